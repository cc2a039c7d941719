package draw

import (
	"cmp"
	"slices"

	"lanternfall/game/mode"
	"lanternfall/game/mode/studio"
	"lanternfall/game/pack"
	"lanternfall/net/room"
)

// Artist is a person in a match of Draw it.
type Artist struct {
	ID   room.PlayerID
	Name string
	// Paints is false for one who came during the round, and Writes is true while words are wanted of them.
	Paints, Writes bool
	// Done says that nobody has to wait for them.
	Done bool
	// Gained is their part of the Total that this verdict gave.
	Total, Gained int
}

// Entry is a picture. What the player may not know of it yet is empty.
type Entry struct {
	studio.Doll
	// Seed and Step tell it from all others of the painter's.
	Seed   uint32
	Step   int
	Prompt pack.Prompt
	// In a telephone, Chain counts from 1, Began is its first words, and Title is what the Describer saw in it.
	Chain                   int
	Began, Title, Describer string
	// MayVote says that the player may vote for it.
	MayVote bool
	Votes   int
	Won     bool
	// Whole says that all the paint that was on it when the time was up has arrived.
	Whole bool
}

// Title is one that a picture may have. The rest is for the verdict.
type Title struct {
	Text            string
	Mine, MayChoose bool

	True              bool
	Writers, Guessers []string
}

// View is what one player may know of Draw it.
type View struct {
	// Open is false while the room is playing something else.
	Open  bool
	Rules Rules
	Style Style
	Phase Phase
	mode.Clock
	Round, Turn int
	// Seed is another for each round.
	Seed uint32
	// Prompt is what the player is to paint, or in the same style everyone.
	Prompt pack.Prompt

	Me      Artist
	Artists []Artist
	Own     studio.Doll
	// Written and Choice are the player's answer.
	Written string
	Choice  int

	// Shown is the picture that is being titled, guessed or paraded, if there is one, of Shows in all.
	Shown *Entry
	Shows int
	// Entries are those to vote on.
	Entries  []Entry
	Titles   []Title
	Reacting []Reacting
	// Album has every picture of the match whose painter has been named.
	Album []Entry
}

// Plays implements mode.View. One who cannot paint still votes.
func (v *View) Plays(room.PlayerID) bool { return true }

// View returns what this peer's player may know. Their own ballot shows before the host has counted it.
func (g *Game) View() mode.View {
	if !g.match.Open {
		return &View{}
	}
	m, self := g.match.clone(), g.Room.Self()
	m.count(self, g.ballot)
	v := &View{
		Open: true, Rules: m.Rules, Style: m.Style, Phase: m.Phase, Clock: m.Clock, Round: m.Round, Turn: m.Turn,
		Seed: m.Seed, Prompt: m.Prompt, Shows: len(m.shows()),
		Reacting: slices.Clone(g.reacting), Album: slices.Clone(g.album),
	}
	for i, p := range m.People {
		artist := Artist{
			ID: p.ID, Name: p.Name, Paints: m.entryBy(&p) != nil, Writes: m.writes(&p), Done: m.done(&p),
			Total: p.Total, Gained: p.Gained,
		}
		if !p.Gone {
			v.Artists = append(v.Artists, artist)
		}
		if p.ID == self && !p.Gone {
			v.Me, v.Written, v.Choice = artist, p.Text.Text, p.Choice
			g.showPictures(v, &m, &m.People[i])
		}
	}
	return v
}

func (g *Game) showPictures(v *View, m *Match, me *person) {
	switch own := m.entryBy(me); {
	case m.Phase == Painting && own != nil:
		v.Prompt = m.promptOf(own)
		v.Own = studio.Doll{ID: me.ID, Pose: g.ballot.Pose, Picture: g.picture(own), Mine: true}
	case m.Phase <= Painting || m.Phase == Album:
	case m.Phase == Titling && m.Style == Telephone:
		if e := m.toDescribe(me); e != nil {
			v.Shown = new(g.entryFor(m, me, e))
		}
	case m.Phase == Parade || m.Style == Bluff:
		if e := m.onShow(); e != nil {
			v.Shown, v.Titles = new(g.entryFor(m, me, e)), m.titlesFor(me)
		}
	default:
		for i, e := range m.shows() {
			v.Entries = append(v.Entries, g.entryFor(m, me, e))
			v.Entries[i].MayVote = m.mayChoose(me, i+1)
		}
	}
}

func (g *Game) entryFor(m *Match, me *person, e *entry) Entry {
	shown := Entry{
		Doll: studio.Doll{ID: e.ID, Pose: e.Pose, Picture: g.picture(e), Mine: me != nil && e.Pass == me.Pass},
		Seed: m.Seed, Step: e.Step, Prompt: pack.Prompt{For: m.promptOf(e).For},
	}
	shown.Whole = len(shown.Dots) >= e.Dots
	if shown.Mine || m.Style == Same || m.Phase >= Parade {
		shown.Prompt = m.promptOf(e)
	}
	if m.Phase >= Verdict || m.Style == Telephone && m.Phase >= Parade {
		shown.Name, shown.Votes, shown.Won = e.Name, e.Votes, m.won(e)
	}
	if m.Style == Telephone && m.Phase >= Parade {
		i := slices.Index(m.Entries, *e)
		shown.Chain, shown.Title, shown.Describer = 1+i%len(m.cast(0)), e.Title, m.describerOf(i).Name
		shown.Began = m.Entries[shown.Chain-1].Prompt.Text
	}
	return shown
}

func (m *Match) titlesFor(me *person) (titles []Title) {
	for i, text := range m.Titles {
		t := Title{Text: text, Mine: m.wrote(me, text), MayChoose: m.mayChoose(me, i+1)}
		for _, p := range m.People {
			if m.Phase == Verdict && m.wrote(&p, text) {
				t.Writers = append(t.Writers, p.Name)
			}
			if m.Phase == Verdict && p.Choice == i+1 {
				t.Guessers = append(t.Guessers, p.Name)
			}
		}
		t.True = m.Phase == Verdict && m.isTrue(text)
		titles = append(titles, t)
	}
	return titles
}

// fillAlbum takes in the pictures whose verdict is in, again and again, since their paint may still be coming.
func (g *Game) fillAlbum() {
	m := &g.match
	for turn, e := range m.shows() {
		if m.Phase < Verdict || m.Phase == Verdict && m.Style == Bluff && turn > m.Turn {
			return
		}
		page := g.entryFor(m, m.person(g.Room.Self()), e)
		same := func(o Entry) bool { return o.Seed == page.Seed && o.Step == page.Step && o.ID == page.ID }
		if old := find(g.album, same); old != nil {
			*old = page
		} else if len(page.Dots) > 0 {
			g.album = append(g.album, page)
		}
	}
}

// Winner returns the album's picture with most votes. Among equals, as in the styles with no vote, it is the last
// by whoever has most points. With no album it is nil.
func (v *View) Winner() (best *Entry) {
	points := func(e *Entry) int {
		if a := find(v.Artists, func(a Artist) bool { return a.Name == e.Name }); a != nil {
			return a.Total
		}
		return 0
	}
	for i := range v.Album {
		if e := &v.Album[i]; best == nil || cmp.Or(e.Votes-best.Votes, points(e)-points(best)) >= 0 {
			best = e
		}
	}
	return best
}
