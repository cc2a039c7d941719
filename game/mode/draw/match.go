package draw

import (
	"slices"

	"lanternfall/game/doll"
	"lanternfall/game/mode"
	"lanternfall/game/mode/studio"
	"lanternfall/game/pack"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

// maxPeople counts those who have gone, whose totals are kept in case they come back.
const maxPeople = 3 * room.MaxMembers

// Match is the host's facts.
type Match struct {
	_ struct{} `cbor:",toarray"`
	facts
	People  []person
	Entries []entry
	// Titles are those to guess among, and Written the players' prompts that wait for a round.
	Titles  []string
	Written []pack.Prompt
}

// facts is all of a match but its lists.
type facts struct {
	Open  bool
	Rules Rules
	Style Style // that is being played
	moment
	mode.Clock
	Round int
	// Prompt is everyone's, in the same style.
	Prompt pack.Prompt
	// Deck shuffles the prompts, and Dealt counts those used, so none comes twice until all have.
	Deck       uint32
	Dealt      uint
	Scored     int
	LastScores wire.Digest
}

// moment is one phase of one round.
type moment struct {
	// Seed names the round.
	Seed  uint32
	Phase Phase
	// Turn counts the pictures that have been shown, or while a telephone is being made its steps.
	Turn int
}

// person is known by their pass, which is the same when they come back with another id.
type person struct {
	_    struct{} `cbor:",toarray"`
	ID   room.PlayerID
	Pass room.Pass
	Name string
	Gone bool
	answer
	// Gained is their part of the Total that the last verdict gave.
	Total, Gained int
	// AwaitedUntil keeps the painting open for one who was cut off.
	AwaitedUntil tick.Count
}

// answer is what a player has to say.
type answer struct {
	Ready  bool
	Choice int // from 1
	Text   pack.Prompt
}

// entry is a picture of this round. It stays in if its painter leaves, and keeps its id if they come back.
type entry struct {
	_    struct{} `cbor:",toarray"`
	ID   room.PlayerID
	Pass room.Pass
	Name string
	Pose doll.Pose
	// Prompt is its own, except in the same style.
	Prompt pack.Prompt
	// In a telephone, Step counts the pictures before it in its chain, and Title is what the next player saw in it.
	Step  int
	Title string
	// Dots is its length when the time was up.
	Votes, Dots int
}

// ballot is all that one player has to say at a moment.
type ballot struct {
	_ struct{} `cbor:",toarray"`
	moment
	answer
	Pose doll.Pose
}

func closedMatch() Match { return Match{facts: facts{Rules: UsualRules()}} }

// find returns the first of a list that passes, or nil.
func find[T any](list []T, pass func(T) bool) *T {
	if i := slices.IndexFunc(list, pass); i >= 0 {
		return &list[i]
	}
	return nil
}

func (m *Match) person(id room.PlayerID) *person {
	return find(m.People, func(p person) bool { return p.ID == id && !p.Gone })
}

func (m *Match) painterOf(e *entry) *person {
	return find(m.People, func(p person) bool { return p.Pass == e.Pass })
}

// entryBy returns a painter's latest entry, or nil.
func (m *Match) entryBy(painter *person) *entry {
	for i, e := range slices.Backward(m.Entries) {
		if painter != nil && e.Pass == painter.Pass {
			return &m.Entries[i]
		}
	}
	return nil
}

func (m *Match) promptOf(e *entry) pack.Prompt {
	if m.Style == Same {
		return m.Prompt
	}
	return e.Prompt
}

// cast returns the painters of one step.
func (m *Match) cast(step int) (tags []studio.Tag) {
	for _, e := range m.Entries {
		if e.Step == step {
			tags = append(tags, studio.Tag{ID: e.ID, Pass: e.Pass})
		}
	}
	return tags
}

// shows returns the entries in the order in which they are shown: a telephone's chain by chain.
// Where a picture has to be understood, a blank one is left out.
func (m *Match) shows() (shown []*entry) {
	chains := len(m.cast(0))
	for chain := range chains {
		for i := chain; i < len(m.Entries); i += chains {
			if m.Style == Same || m.Entries[i].Dots > 0 {
				shown = append(shown, &m.Entries[i])
			}
		}
	}
	return shown
}

// onShow returns the entry whose turn it is, or nil.
func (m *Match) onShow() *entry {
	if shown := m.shows(); m.Turn < len(shown) {
		return shown[m.Turn]
	}
	return nil
}

func (m *Match) clone() Match {
	return Match{
		facts: m.facts, People: slices.Clone(m.People), Entries: slices.Clone(m.Entries),
		Titles: slices.Clone(m.Titles), Written: slices.Clone(m.Written),
	}
}

// equal leaves out the lists that change only with the phase.
func (m *Match) equal(o *Match) bool {
	return m.facts == o.facts && slices.Equal(m.People, o.People) && slices.Equal(m.Entries, o.Entries)
}

func tidy(p pack.Prompt) pack.Prompt {
	return pack.Prompt{Text: play.Clean(p.Text, pack.LongestPrompt), For: p.For % pack.Subjects}
}

// validate makes a match from another peer safe to show, and reports whether it is possible at all.
func (m *Match) validate() bool {
	chains := len(m.cast(0))
	if len(m.People) > maxPeople || chains > room.MaxMembers || len(m.Entries) > chains*mostSteps ||
		len(m.Titles)+len(m.Written) > 2*maxPeople || m.Turn < 0 || m.Turn > len(m.Entries) {
		return false
	}
	m.Prompt = tidy(m.Prompt)
	for i := range m.People {
		p := &m.People[i]
		p.Name, p.Text = play.CleanName(p.Name), tidy(p.Text)
	}
	for i, title := range m.Titles {
		m.Titles[i] = play.Clean(title, pack.LongestPrompt)
	}
	for i := range m.Entries {
		e := &m.Entries[i]
		e.Name, e.Prompt, e.Title = play.CleanName(e.Name), tidy(e.Prompt), play.Clean(e.Title, pack.LongestPrompt)
		if e.ID <= 0 || e.Step != i/chains || e.Pose >= doll.Poses {
			return false
		}
	}
	showsOne := m.Phase == Parade || m.Style == Bluff && m.Phase > Painting && m.Phase < Album
	return m.Rules.Valid() && m.Style < Styles && m.Phase <= Album && m.Possible() &&
		(m.Phase <= Writing) == (chains == 0) && len(m.Entries)%max(1, chains) == 0 && (!showsOne || m.onShow() != nil)
}

// seat brings the people into line with the roster.
func (m *Match) seat(roster room.Roster, name func(room.Member) string) {
	for i := range m.People {
		if p := &m.People[i]; !p.Gone && !roster.Has(p.ID) {
			p.Gone = true
			if m.Phase == Painting && m.entryBy(p) != nil && !p.Ready {
				p.AwaitedUntil = m.Await(p.Pass, roster)
			}
		}
	}
	for _, member := range roster.Members {
		if m.person(member.ID) != nil {
			continue
		}
		if old := find(m.People, func(p person) bool { return p.Gone && p.Pass == member.Pass }); old != nil {
			old.Name = name(member)
			m.takeBack(old, member.ID)
		} else {
			m.People = append(m.People, person{ID: member.ID, Pass: member.Pass, Name: name(member)})
		}
		if m.Phase == Lobby {
			m.Elapsed = 0
		}
	}
	for len(m.People) > maxPeople {
		oldest := slices.IndexFunc(m.People, func(p person) bool { return p.Gone })
		m.People = slices.Delete(m.People, oldest, oldest+1)
	}
}

// takeBack gives one who has come back their part again. If all began on the same prompt without them, they join in.
func (m *Match) takeBack(p *person, id room.PlayerID) {
	p.ID, p.Gone, p.AwaitedUntil = id, false, 0
	if m.Phase == Painting && m.Style == Same && m.entryBy(p) == nil && len(m.Entries) < room.MaxMembers {
		m.Entries = append(m.Entries, entry{ID: id, Pass: p.Pass, Name: p.Name})
	}
}

// mayChoose forbids one's own picture or title, except between two, who would otherwise always tie.
func (m *Match) mayChoose(p *person, choice int) bool {
	switch shown := m.shows(); {
	case p == nil || choice < 1:
		return false
	case m.Phase == Voting && choice <= len(shown):
		return shown[choice-1].Pass != p.Pass || len(shown) <= 2
	case m.Phase == Guessing && choice <= len(m.Titles):
		return m.toTitle(p) != nil && (!m.wrote(p, m.Titles[choice-1]) || m.isTrue(m.Titles[choice-1]))
	default:
		return false
	}
}

// toTitle returns the picture that a person has to find words for, or nil.
func (m *Match) toTitle(p *person) *entry {
	if m.Style == Telephone {
		return m.toDescribe(p)
	}
	if e := m.onShow(); e != nil && e.Pass != p.Pass {
		return e
	}
	return nil
}

func (m *Match) writes(p *person) bool {
	return m.Phase == Writing || m.Phase == Titling && m.toTitle(p) != nil
}

// count takes in a ballot. What it says of another moment does nothing.
func (m *Match) count(from room.PlayerID, b ballot) {
	p := m.person(from)
	if p == nil || b.Seed != m.Seed {
		return
	}
	if e := m.entryBy(p); e != nil && m.Phase <= Parade { // one struck at the last moment still counts
		e.Pose = b.Pose
	}
	if b.moment != m.moment {
		return
	}
	p.Ready = b.Ready
	if m.writes(p) {
		p.Text = tidy(b.Text)
	}
	if m.mayChoose(p, b.Choice) {
		p.Choice = b.Choice
	}
}

// done reports whether the phase need not wait for someone.
func (m *Match) done(p *person) bool {
	switch m.Phase {
	case Writing, Titling:
		return p.Gone || !m.writes(p) || p.Text.Text != ""
	case Painting:
		return p.Gone || p.Ready || m.entryBy(p) == nil
	case Guessing:
		return p.Gone || p.Choice != 0 || m.toTitle(p) == nil
	case Voting:
		return p.Gone || p.Choice != 0
	default:
		return p.Gone || p.Ready
	}
}

// won reports whether an entry has votes, and none has more.
func (m *Match) won(e *entry) bool {
	return e.Votes > 0 && !slices.ContainsFunc(m.Entries, func(rival entry) bool { return rival.Votes > e.Votes })
}
