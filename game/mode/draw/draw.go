// Package draw is Draw it: everyone paints a doll or a board to a prompt, and then votes, bluffs or passes it on.
//
// The host alone writes the match, and sends it whole at each change. Everyone else
// sends a ballot, and sends it again until the match agrees with it, so a new host
// needs nothing but the match. Each painter writes their own picture.
package draw

import (
	"errors"
	"fmt"
	"time"

	"lanternfall/game/doll"
	"lanternfall/game/mode"
	"lanternfall/game/mode/studio"
	"lanternfall/game/pack"
	"lanternfall/game/tick"
	"lanternfall/net/dotlog"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

const (
	topicMatch mode.Topic = iota
	topicBallot
	topicReaction
)

// repeatEvery keeps a ballot before the host.
const repeatEvery = tick.Second

// ID is the place of Draw it in the list of modes.
const ID mode.ID = 3

// Mode is Draw it.
var Mode = mode.Mode{
	Name: "draw", Title: "Draw it", New: func(table mode.Table) mode.Game { return newGame(table) },
	Flags: []string{"--style", "--paint-for", "--rounds"}, Rules: askedRules,
	SimFor: 100 * time.Second, SimRules: shortRules,
}

// Game is one peer's Draw it. It is not safe for concurrent use.
type Game struct {
	mode.Table
	mode.Defaults
	match Match
	// steps has the pictures of each step of a round. Only a telephone has more than one.
	steps    [mostSteps]*studio.Dolls
	ballot   ballot // this player's
	album    []Entry
	reacting []Reacting
	// restored says that the match is a room's whose roster is yet to come.
	restored bool
	painter  *studio.Bot

	clock, sentAt tick.Count
}

func newGame(table mode.Table) *Game {
	g := &Game{Table: table, match: closedMatch(), painter: studio.NewBot(table.Dice)}
	for i := range g.steps {
		g.steps[i] = studio.NewCast(table)
	}
	return g
}

func (g *Game) picture(e *entry) dotlog.Picture { return g.steps[e.Step].Picture(e.ID) }

// resumeBallot takes up what the room knows of a player whom it has just let in.
func (g *Game) resumeBallot() {
	b, me := ballot{moment: g.match.moment}, g.match.person(g.Room.Self())
	if me != nil {
		b.answer = me.answer
	}
	if e := g.match.entryBy(me); e != nil {
		b.Pose = e.Pose
	}
	if g.ballot.moment != b.moment {
		g.ballot = b
	}
}

// Begin opens the lobby, on the host.
func (g *Game) Begin(mode.Origin) {
	g.rule(func(r referee) {
		r.Open = true
		r.toLobby()
	})
}

// End closes the game, on the host.
func (g *Game) End() {
	g.rule(func(r referee) {
		r.toLobby()
		r.Open, r.People = false, nil
	})
}

// Tick lets one tick pass.
func (g *Game) Tick(now time.Duration) {
	for _, step := range g.steps {
		step.Tick(now)
	}
	if !g.match.Open { // a host was lost halfway through moving the room
		g.Begin(mode.Origin{})
		return
	}
	g.clock++
	g.match.Elapsed++
	g.ageReactions()
	g.fillAlbum()
	if g.Autoplay() && g.clock%studio.PaintEvery == 0 {
		g.playBot()
	}
	if g.IsHost() || g.clock-g.sentAt >= repeatEvery {
		g.submit()
	}
}

// RosterChanged lets a host, perhaps a new one, deal with those who came and went.
func (g *Game) RosterChanged() {
	if g.restored {
		g.restored = false
		g.resumeBallot()
	}
	for _, step := range g.steps {
		step.RosterChanged()
	}
	if g.match.Open {
		g.rule(func(referee) {})
	}
}

// Do acts on the intent of this peer's player.
func (g *Game) Do(intent mode.Intent) {
	switch in := intent.(Intent); in.Verb {
	case SetRules:
		g.rule(func(r referee) { r.setRules(in.Rules) })
	case BeginMatch:
		g.rule(referee.begin)
	case EndMatch:
		g.rule(referee.cutShort)
	case PaintEntry:
		g.paint(in.Work)
	case React:
		g.react(in.Reaction)
	case BeDone:
		g.ballot.Ready = in.On
		g.submit()
	case Write:
		if g.ballot.Text = tidy(pack.Prompt{Text: in.Text, For: pack.ForScene}); in.On {
			g.ballot.Text.For = pack.ForDoll
		}
		g.submit()
	case Choose:
		if g.match.mayChoose(g.match.person(g.Room.Self()), in.Choice) {
			g.ballot.Choice = in.Choice
			g.submit()
		}
	}
}

func (g *Game) paint(work studio.Brushwork) {
	switch own := g.match.entryBy(g.match.person(g.Room.Self())); {
	case g.match.Phase != Painting || own == nil:
	case work.Verb == studio.Strike:
		g.ballot.Pose = work.Pose % doll.Poses
		g.submit()
	default:
		g.steps[own.Step].DoFor(own.ID, work)
	}
}

// submit puts this player's ballot before the host, if the match does not have it yet.
func (g *Game) submit() {
	if g.IsHost() {
		g.rule(func(r referee) { r.count(g.Room.Self(), g.ballot) })
	} else if !g.counted() {
		g.sentAt = g.clock
		g.Room.Send(topicBallot, wire.Marshal(g.ballot))
	}
}

// counted reports whether the ballot would change nothing.
func (g *Game) counted() bool {
	next := g.match.clone()
	next.count(g.Room.Self(), g.ballot)
	return next.equal(&g.match)
}

// rule lets the host change the match, draws the consequences and tells everyone. A guest can do nothing.
func (g *Game) rule(change func(referee)) {
	if !g.IsHost() {
		return
	}
	next := g.match.clone()
	r := referee{&next, &g.Table, func(e *entry) int { return len(g.picture(e).Dots) }}
	next.seat(g.Room.Roster(), g.Name)
	change(r)
	r.advance()
	if !next.equal(&g.match) || next.Length > 0 && g.clock-g.sentAt >= mode.RetellEvery {
		g.sentAt = g.clock
		g.Room.Send(topicMatch, wire.Marshal(next))
		g.adopt(next)
	}
}

// adopt puts a match in force, on the host as on any other peer.
func (g *Game) adopt(next Match) {
	g.fillAlbum()
	was := g.match
	g.match = next
	for i, step := range g.steps {
		step.Cast(next.Seed+uint32(i), next.cast(i))
	}
	if next.moment != was.moment {
		g.ballot.moment, g.ballot.answer = next.moment, answer{}
	}
	if next.moment != was.moment && next.Phase <= Painting {
		g.ballot.Pose, g.painter = 0, studio.NewBot(g.Dice)
	}
	if next.Phase == Lobby {
		g.album = nil
	}
	g.fillAlbum()
}

// Take applies a match, a ballot or a reaction.
func (g *Game) Take(msg mode.Message) error {
	switch msg.Topic {
	case topicReaction:
		return g.takeReaction(msg.Sender, msg.Payload)
	case topicBallot:
		b, err := wire.Unmarshal[ballot](msg.Payload)
		if err != nil || b.Pose >= doll.Poses {
			return errors.Join(errors.New("an impossible ballot"), err)
		}
		if g.match.Open {
			g.rule(func(r referee) { r.count(msg.Sender, b) })
		}
		return nil
	}
	next, err := wire.Unmarshal[Match](msg.Payload)
	if err != nil || msg.Topic != topicMatch || msg.Sender != g.Room.Roster().Host() || !next.validate() {
		return errors.Join(errors.New("an impossible match of Draw it, or not the host's"), err)
	}
	g.adopt(next)
	return nil
}

// TakePaint stores paint for this round's pictures, and drops any other round's.
func (g *Game) TakePaint(from room.PlayerID, paint mode.Paint) (err error) {
	for _, step := range g.steps {
		err = errors.Join(err, step.TakePaint(from, paint))
	}
	return err
}

// snapshot is the game for a newcomer, who fetches the others' paint by asking its owners.
type snapshot struct {
	Match Match
	Yours [mostSteps][]byte
}

// Snapshot is nil unless the game is open.
func (g *Game) Snapshot() []byte {
	if !g.match.Open {
		return nil
	}
	s := snapshot{Match: g.match}
	for i, step := range g.steps {
		s.Yours[i] = step.Kept()
	}
	return wire.Marshal(s)
}

// Restore replaces the game with a room's. RosterChanged must follow.
func (g *Game) Restore(data []byte) (err error) {
	s := snapshot{Match: closedMatch()}
	if len(data) > 0 {
		s, err = wire.Unmarshal[snapshot](data)
	}
	if err != nil || !s.Match.validate() {
		return errors.Join(errors.New("its match of Draw it is impossible"), err)
	}
	paintedOn := s.Match.moment == g.match.moment && s.Match.Phase == Painting
	g.match, g.restored = s.Match, true
	for i, step := range g.steps {
		step.Restore(g.match.Seed+uint32(i), g.match.cast(i), s.Yours[i], paintedOn && i == g.match.Turn)
	}
	return nil
}

// Audit sums up the match but for its clock, and its pictures. It is settled once the host has counted this ballot.
func (g *Game) Audit() mode.Audit {
	if !g.match.Open {
		return mode.Audit{Settled: true}
	}
	m := g.match
	m.Elapsed = 0
	digests := []wire.Digest{wire.Sum(m)}
	for _, step := range g.steps {
		digests = append(digests, step.Digest())
	}
	return mode.Audit{Digest: wire.Sum(digests), Settled: g.counted()}
}

// Check requires that no phase outlasts its time, that no chain is without words, and that nobody sees a secret.
func (g *Game) Check() error {
	switch v := mode.As[View](g.View()); {
	case g.IsHost() && v.Overdue():
		return fmt.Errorf("the round is stalled after %d were scored", g.match.Scored)
	case v.Phase == Painting && v.Me.Paints && v.Prompt.Text == "":
		return fmt.Errorf("it has nothing to paint in round %d", v.Round)
	case v.Phase <= Painting && (v.Shown != nil || len(v.Entries) > 0):
		return fmt.Errorf("it sees the pictures of round %d too soon", v.Round)
	case v.Phase <= Guessing && v.Shown != nil && !v.Shown.Mine && v.Shown.Prompt.Text != "":
		return fmt.Errorf("it sees a secret prompt of round %d", v.Round)
	default:
		return nil
	}
}

// Score implements mode.Game.
func (g *Game) Score() mode.Score {
	return mode.Score{Rounds: g.match.Scored, Last: g.match.LastScores}
}
