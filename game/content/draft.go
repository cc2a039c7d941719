package content

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
)

const (
	// MostPicks is how many times a hero can take a relic, however deep the party goes: once for each floor of a run.
	MostPicks = 14
	// CrownAt is how many different relics of a family bring its crown. Each CrownAt picks of it are a rank of that.
	CrownAt = 3
)

// Draft is the ids of the relics that a hero has taken, in that order. One that comes again has a higher rank.
type Draft [MostPicks]byte

// DraftOf returns the draft of those picks.
func DraftOf(ids ...ID) (d Draft) {
	for _, id := range ids {
		d = d.With(id)
	}
	return d
}

func (d *Draft) picks() []byte { return bytes.TrimRight(d[:], "\x00") }

// Len counts the picks.
func (d Draft) Len() int { return len(d.picks()) }

// With returns the draft with one more pick, if there is room.
func (d Draft) With(id ID) Draft {
	if n := d.Len(); n < MostPicks {
		d[n] = byte(id)
	}
	return d
}

// Before returns the draft as it was when a round began. Rounds count from 0.
func (d Draft) Before(round int) Draft {
	clear(d[round:])
	return d
}

// Rank returns how often a relic has been taken.
func (d Draft) Rank(r *Relic) Rank { return Rank(bytes.Count(d[:], []byte{byte(r.ID)})) }

// MarshalBinary leaves off the empty end, since every status of a hero carries a draft.
func (d Draft) MarshalBinary() ([]byte, error) { return d.picks(), nil }

// UnmarshalBinary reads what MarshalBinary wrote.
func (d *Draft) UnmarshalBinary(data []byte) error {
	*d = Draft{}
	if copy(d[:], data) < len(data) {
		return errors.New("a hero has too many relics")
	}
	return nil
}

// MarshalJSON writes a list of ids.
func (d Draft) MarshalJSON() ([]byte, error) {
	ids := []ID{}
	for _, id := range d.picks() {
		ids = append(ids, ID(id))
	}
	return json.Marshal(ids)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (d *Draft) UnmarshalJSON(data []byte) error {
	var ids []ID
	err := json.Unmarshal(data, &ids)
	*d = DraftOf(ids...)
	return err
}

// Allows reports whether the draft could have been made.
func (c *Catalogue) Allows(d Draft) bool {
	return !slices.ContainsFunc(d.picks(), func(id byte) bool {
		r := c.Relics.ByID(ID(id))
		return r == nil || r.Crown || d.Rank(r) > TopRank
	})
}

// Kin counts the different relics of a family in a draft, and its picks of them.
func (c *Catalogue) Kin(d Draft, family string) (different, picks int) {
	for i, id := range d.picks() {
		if c.Relics.ByID(ID(id)).Family != family {
			continue
		}
		if picks++; bytes.IndexByte(d[:], id) == i {
			different++
		}
	}
	return different, picks
}

// CrownOf returns a family's crown, at the rank that a draft has earned, which may be 0.
func (c *Catalogue) CrownOf(d Draft, family string) (crown Held) {
	if i := slices.IndexFunc(c.Relics, func(r *Relic) bool { return r.Crown && r.Family == family }); i >= 0 {
		crown.Relic = c.Relics[i]
	}
	if different, picks := c.Kin(d, family); different >= CrownAt && crown.Relic != nil {
		crown.Rank = min(TopRank, Rank(picks/CrownAt))
	}
	return crown
}

// Holding returns the relics of a draft, and then its crowns.
func (c *Catalogue) Holding(d Draft) (held []Held) {
	for _, r := range c.Relics {
		rank := d.Rank(r)
		if r.Crown {
			rank = c.CrownOf(d, r.Family).Rank
		}
		if rank > 0 {
			held = append(held, Held{r, rank})
		}
	}
	return held
}
