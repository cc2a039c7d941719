package hide

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/mode"
	"lanternfall/game/mode/studio"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

// maxPlayers counts those who have gone, whose totals are kept in case they come back.
const maxPlayers = 3 * MaxContestants

// match is the host's facts.
type match struct {
	_     struct{} `cbor:",toarray"`
	Rules Rules
	Style Style
	Phase Phase
	mode.Clock
	Round, Rounds int
	Practice      bool
	Stage         uint8
	// Seed sets the props out, and names the round.
	Seed    uint32
	Players []player
	// Eyes are the best that a hunter has.
	Eyes   Eyes
	Splats []splat

	// Open is true while the room is playing, and Over once a camp's match has ended.
	Open, Over bool
	Scored     int
	LastScores wire.Digest

	// From is where the room came from, and Paid the last such place whose prizes were won.
	From, Paid mode.Origin
	Due        []prize
	// Payer, if set, is about to award the first prize that is due.
	Payer room.PlayerID
}

type prize struct {
	_      struct{} `cbor:",toarray"`
	To     room.Pass
	Rarity content.Rarity
}

type player struct {
	_ struct{} `cbor:",toarray"`
	Contestant
	Pass room.Pass
	// Answered is the number of its newest request that this match takes in.
	Answered       int
	Played, Hunted int // rounds
	Whistles       int
	MayWhistleAt   tick.Count
	Eyes           Eyes // of its window
	// Prized says that this match has won it a Prize.
	Prized bool
	Prize  content.Rarity
	part
}

// part is what a round keeps for a player who leaves it.
type part struct {
	// Doll is the id of its doll, or 0 if it has none.
	Doll       room.PlayerID
	WasHunting bool
	DecoyAt    place
	// AwaitedUntil keeps a phase from ending early for want of it.
	AwaitedUntil tick.Count
}

// maxSplats is how many a room keeps. The oldest go first.
const maxSplats = 24

// splat is where a shot has missed.
type splat struct {
	_  struct{} `cbor:",toarray"`
	At point
	By room.PlayerID
}

func (m *match) find(id room.PlayerID) *player {
	if i := slices.IndexFunc(m.Players, func(p player) bool { return p.ID == id }); i >= 0 {
		return &m.Players[i]
	}
	return nil
}

func (m *match) count(pass func(*player) bool) (n int) {
	for i := range m.Players {
		if p := &m.Players[i]; !p.Gone && pass(p) {
			n++
		}
	}
	return n
}

func (m *match) any(pass func(*player) bool) bool { return m.count(pass) > 0 }

func (m *match) hiders() (ids []room.PlayerID) {
	for _, p := range m.Players {
		if p.Hides {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// dollTags are those of the round, with those that are kept for hiders who have gone.
func (m *match) dollTags() (tags []studio.Tag) {
	for _, p := range m.Players {
		if p.Doll != 0 {
			tags = append(tags, studio.Tag{ID: p.Doll, Pass: p.Pass})
		}
	}
	return tags
}

// person finds one by their pass, which stays the same when they come back with another id.
func (m *match) person(pass room.Pass) *player {
	if i := slices.IndexFunc(m.Players, func(p player) bool { return !p.Bot() && p.Pass == pass }); i >= 0 {
		return &m.Players[i]
	}
	return nil
}

func (m *match) clone() match {
	c := *m
	c.Players, c.Due, c.Splats = slices.Clone(m.Players), slices.Clone(m.Due), slices.Clone(m.Splats)
	return c
}

// tidy makes a match from another peer safe to show, and reports whether it is possible at all.
func (m *match) tidy(stages int) bool {
	for i := range m.Players {
		p := &m.Players[i]
		p.Name, p.Shots = play.CleanName(p.Name), min(max(p.Shots, 0), FullShots)
		if p.ID == 0 || m.find(p.ID) != p || !p.Eyes.valid() || p.Prize > content.Rare {
			return false
		}
	}
	if !m.Open && (m.Phase != Lobby || len(m.hiders()) > 0) {
		return false
	}
	return m.Rules.Valid() && m.Style < Styles && m.Phase < Phases &&
		m.Rules.Stage <= stages && int(m.Stage) < stages &&
		m.Possible() && len(m.Players) <= maxPlayers && len(m.hiders()) <= MaxContestants &&
		len(m.Due) <= maxPlayers &&
		m.Eyes.valid() && len(m.Splats) <= maxSplats
}

// adopt puts a match in force, on the host as on any other peer.
func (g *Game) adopt(next match) {
	was := g.match
	g.match = next
	g.pending = slices.DeleteFunc(g.pending, func(r request) bool {
		p := g.find(r.From)
		return p != nil && r.Number <= p.Answered
	})
	me, before := g.find(g.Room.Self()), was.find(g.Room.Self())
	if me != nil && before != nil && me.Prized && !before.Prized {
		g.Tell(play.Cue{Kind: WonPrize, Rarity: me.Prize})
	}
	g.dolls.Cast(g.Seed, g.dollTags())
	if was.Seed != next.Seed || was.Stage != next.Stage || was.Open != next.Open {
		g.setStage()
		return
	}
	for _, p := range next.Players {
		before := was.find(p.ID)
		if old := was.person(p.Pass); before == nil && old != nil && !p.Bot() {
			before, g.bodies[p.ID] = old, g.bodies[old.ID]
		}
		if before == nil || next.Phase < Hunt {
			continue
		}
		if next.Phase == Hunt && p.Hunts && (was.Phase == Hiding || !before.Hunts) {
			g.body(p.ID).enter(g.atDoor(p.ID))
		}
		if next.Phase == Hunt && was.Phase == Hiding && g.inDoll(p.Contestant) &&
			p.ID == g.Room.Self() && !g.Autoplay() {
			g.body(p.ID).faceRoom(g.scene)
		}
		if before.FoundBy == 0 && p.FoundBy != 0 {
			g.tellOfFind(p)
		}
		if before.Decoy == DecoyOut && p.Decoy == DecoyShot {
			g.Tell(play.Cue{Kind: DecoySprung, Name: p.Name})
		}
		if p.Whistles > before.Whistles {
			g.hearWhistle(p.ID)
		}
	}
}

func (g *Game) tellOfFind(found player) {
	switch self, finder := g.Room.Self(), g.find(found.FoundBy); {
	case finder == nil:
	case found.ID == self:
		g.Tell(play.Cue{Kind: WasFound, Name: finder.Name})
	case finder.ID == self:
		g.Tell(play.Cue{Kind: FoundDoll, Other: found.Name})
	default:
		g.Tell(play.Cue{Kind: OtherFound, Name: finder.Name, Other: found.Name})
	}
}
