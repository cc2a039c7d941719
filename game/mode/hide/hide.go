// Package hide is hide-and-seek: one peer's copy of the match, and of where everyone in it is.
//
// The host alone writes the match, and sends it whole at each change. Everyone
// else asks, by records that every peer keeps until a match answers them, so a
// new host goes on from just where the last one stopped. Each contestant
// writes its own place and paint, and the host those of the bots.
package hide

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"lanternfall/game/mode"
	"lanternfall/game/mode/studio"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

const (
	topicMatch mode.Topic = iota
	topicAsk
)

// ID is the place of hide-and-seek in the list of modes.
const ID mode.ID = 2

// Mode is hide-and-seek.
var Mode = mode.Mode{
	Name: "hide", Title: "hide-and-seek", New: func(table mode.Table) mode.Game { return newGame(table) },
	Flags: []string{"--style", "--rounds", "--hide-for", "--hunt-for"}, Rules: askedRules, Bots: MaxContestants - 1,
	SimFor: 90 * time.Second, SimRules: shortRules,
}

// Game is one peer's hide-and-seek. It is not safe for concurrent use.
type Game struct {
	mode.Table
	match

	pending []request
	asked   int
	eyes    Eyes // of this player's window

	scene  *stage.Scene
	dolls  *studio.Dolls
	bodies map[room.PlayerID]*body
	post   post

	bots map[room.PlayerID]*bot
	// cast is what bots are made of.
	cast func(Strength) knack
	// inPixels has bots see as a hunter with real pixels does, to measure what that finds.
	inPixels bool
	eye      stage.Eye
	glimpse  stage.Glimpse
	glance   View

	clock   tick.Count
	resting bool
}

func newGame(table mode.Table) *Game {
	g := &Game{Table: table, match: match{Rules: UsualRules()}, cast: knackOf, dolls: studio.NewCast(table)}
	g.setStage()
	return g
}

// setStage starts a round afresh, so that nothing of the last one can show in it.
func (g *Game) setStage() {
	if g.scene = nil; g.Open { // the dungeon does not wait for the stages to be read
		g.scene = g.stages()[g.Stage].Arrange(g.Seed)
	}
	g.bodies, g.bots = map[room.PlayerID]*body{}, map[room.PlayerID]*bot{}
}

// Tick lets one tick pass.
func (g *Game) Tick(now time.Duration) {
	g.dolls.Tick(now)
	if !g.Open || g.resting && len(g.Room.Roster().Members) == 1 {
		return
	}
	g.clock++
	g.Elapsed++
	g.playBots()
	for _, p := range g.Players {
		if g.steers(p.ID) {
			g.move(p.Contestant)
		}
		if b := g.bodies[p.ID]; b != nil {
			b.gait.follow(b.Feet, g.clock)
		}
	}
	g.tellEyes()
	g.sendPlaces()
	g.settle(true)
}

// dollID returns that of a contestant's doll, or 0.
func (g *Game) dollID(id room.PlayerID) room.PlayerID { return cmp.Or(g.find(id), &player{}).Doll }

// steers reports whether this peer writes a contestant's place and paint.
func (g *Game) steers(id room.PlayerID) bool { return id == g.Room.Self() || id < 0 && g.IsHost() }

// RosterChanged lets a host, perhaps a new one, deal with those who came and went.
func (g *Game) RosterChanged() {
	roster := g.Room.Roster()
	g.pending = slices.DeleteFunc(g.pending, func(r request) bool { return !roster.Has(r.From) })
	g.dolls.RosterChanged()
	g.settle(false)
}

// Take applies a match or a request.
func (g *Game) Take(msg mode.Message) error {
	if msg.Topic == topicAsk {
		return g.takeRequest(msg)
	}
	next, err := wire.Unmarshal[match](msg.Payload)
	if err != nil || msg.Topic != topicMatch || msg.Sender != g.Room.Roster().Host() || !next.tidy(len(g.stages())) {
		return errors.Join(errors.New("an impossible match, or not the host's"), err)
	}
	g.adopt(next)
	return nil
}

// snapshot is the game for a newcomer, who fetches the others' paint by asking its owners.
type snapshot struct {
	Match   match
	Pending []request
	Places  []place
	Yours   []byte
}

// Snapshot returns the game as it is now.
func (g *Game) Snapshot() []byte {
	places := g.places(func(room.PlayerID) bool { return g.Open })
	return wire.Marshal(snapshot{g.match, g.pending, places, g.dolls.Kept()})
}

// Restore replaces the game with a room's. RosterChanged must follow.
func (g *Game) Restore(data []byte) error {
	s, err := wire.Unmarshal[snapshot](data)
	if err != nil || !s.Match.tidy(len(g.stages())) || len(s.Pending) > maxPending {
		return errors.Join(errors.New("its match of hide-and-seek is impossible"), err)
	}
	// One who played on in the same phase while they were cut off keeps their own place and paint.
	me, own := g.find(g.Room.Self()), g.bodies[g.Room.Self()]
	playedOn := me != nil && s.Match.Seed == g.Seed && s.Match.Phase == g.Phase && g.Phase <= Hunt
	g.match, g.pending, g.asked, g.post = s.Match, s.Pending, 0, post{}
	g.setStage()
	g.dolls.Restore(g.Seed, g.dollTags(), s.Yours, playedOn)
	for _, p := range s.Places {
		g.takePlace(p)
	}
	if playedOn && own != nil && g.person(me.Pass) != nil {
		g.bodies[g.person(me.Pass).ID] = own
	}
	return nil
}

// Audit sums up the match but for its clock, and its dolls.
func (g *Game) Audit() mode.Audit {
	m := g.match
	m.Elapsed = 0
	digest := wire.Sum([]wire.Digest{wire.Sum(m), g.dolls.Digest()})
	return mode.Audit{Digest: digest, Settled: len(g.pending)+len(g.Due) == 0}
}

// Check requires that no phase outlasts its time.
func (g *Game) Check() error {
	if g.IsHost() && g.Overdue() && !g.Over {
		return fmt.Errorf("the round is stalled after %d were scored", g.Scored)
	}
	return nil
}

// Score implements mode.Game.
func (g *Game) Score() mode.Score {
	score := mode.Score{Rounds: g.Scored, Last: g.LastScores}
	if p := g.find(g.Room.Self()); p != nil {
		score.Played = p.Played
	}
	return score
}

func (g *Game) stages() []*stage.Stage { return g.Pack.Stages.Stages }
