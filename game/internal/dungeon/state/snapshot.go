package state

import (
	"errors"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/deal"
	"lanternfall/game/internal/dungeon/fixture"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/internal/dungeon/mark"
	"lanternfall/game/play"
	"lanternfall/net/wire"
)

// snapshot is the whole dungeon as it travels.
type snapshot struct {
	State   Facts
	Attacks []attack.Spec
}

var errImpossible = errors.New("it describes an impossible dungeon")

// Snapshot returns the whole dungeon, for a newcomer.
func (s *State) Snapshot() []byte {
	whole := snapshot{State: s.Facts}
	for _, o := range s.Attacks.Live {
		whole.Attacks = append(whole.Attacks, o.Spec)
	}
	return wire.Marshal(whole)
}

// Copy is a snapshot that has been read and checked.
type Copy struct {
	facts   Facts
	attacks attack.Pool
}

// ReadSnapshot checks a snapshot, whatever bytes it came from.
func ReadSnapshot(cat *content.Catalogue, data []byte) (*Copy, error) {
	whole, err := wire.Unmarshal[snapshot](data)
	if err != nil {
		return nil, err
	}
	c := &Copy{facts: whole.State}
	if err := Check(cat, &c.facts); err != nil {
		return nil, err
	}
	for _, spec := range whole.Attacks {
		if _, err := c.attacks.Launch(cat, &c.facts.Ground.Terrain, spec); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// Restore replaces the dungeon with a copy of another peer's.
func (s *State) Restore(c *Copy) {
	s.Facts, s.Attacks, s.chores = c.facts, c.attacks, nil
	s.recount()
	s.terrainChanged()
	announcePlace(s)
}

// Check makes sure that no later lookup in the facts can fail.
func Check(cat *content.Catalogue, f *Facts) error {
	badErrand := slices.ContainsFunc(f.Errands, func(e Errand) bool { return !e.valid(cat) })
	if badErrand || !validGround(cat, &f.Ground) || len(f.Heroes) > MaxHeroes {
		return errImpossible
	}
	for _, h := range f.Heroes {
		if h == nil || !validSeat(h.Seat) || h.Name != CleanName(h.Name) || h.Status.Check(cat) != nil {
			return errImpossible
		}
		if slices.ContainsFunc(h.Deals, func(d deal.Deal) bool { return !d.Valid(cat) }) {
			return errImpossible
		}
	}
	for _, e := range f.Enemies {
		if e == nil || e.Link(cat) != nil {
			return errImpossible
		}
	}
	if slices.ContainsFunc(f.Marks, func(m *mark.Mark) bool { return !validMark(cat, m) }) {
		return errImpossible
	}
	if slices.ContainsFunc(f.Corpses, func(c Corpse) bool { return cat.Species.ByID(c.Species) == nil }) {
		return errImpossible
	}
	return nil
}

func validGround(cat *content.Catalogue, g *Ground) bool {
	return g.Place.Depth >= 1 && g.Place.Depth <= play.MaxDepth && g.Rules.Valid() &&
		validLantern(g.Lantern) && validArena(&g.Arena) && validRoom(cat, g.Room) &&
		!slices.ContainsFunc(g.Terrain[:], func(t floor.Tile) bool { return !t.Valid() }) &&
		!slices.ContainsFunc(g.Fixtures, func(f *fixture.Fixture) bool { return !fixture.Valid(cat, f) }) &&
		!slices.ContainsFunc(g.Store.Items, func(it *item.Item) bool { return !validItem(cat, it) })
}

func validSeat(seat play.Seat) bool { return seat >= play.NoSeat && seat < play.Seats }

func validItem(cat *content.Catalogue, it *item.Item) bool {
	if it == nil {
		return false
	}
	_, known := cat.Piece(it.Kind, it.Affixes)
	return known
}
