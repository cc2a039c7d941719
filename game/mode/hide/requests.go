package hide

import (
	"errors"

	"lanternfall/game/mode"
	"lanternfall/game/mode/studio"
	"lanternfall/game/play"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

const (
	// maxWaiting is how many requests of one member may wait for the host.
	maxWaiting = 32
	maxPending = 2 * maxWaiting * MaxContestants
)

type asking uint8

const (
	askShot asking = iota
	askWhistle
	askReady
	askUnready
	askVote
	askEyes
	askDecoy
	askings = iota
)

// request is something that a contestant did, for the host to judge.
type request struct {
	_      struct{} `cbor:",toarray"`
	From   room.PlayerID
	Number int // from 1, for each stay in the room
	// It counts only in the round and the phase that it was made in.
	Seed    uint32
	Phase   Phase
	What    asking
	Who     room.PlayerID // was hit, or gets the vote
	At      point         // where a miss landed
	Nearest uint8         // metres from a taunt to a hunter
	Eyes    Eyes
	Decoy   place
}

// Do acts on the intent of this peer's player.
func (g *Game) Do(intent mode.Intent) {
	switch in := intent.(Intent); in.Verb {
	case Rest:
		g.resting = in.On
	case SetEyes:
		g.eyes = in.Eyes
	case SetRules:
		g.rule(func(m *match) { g.setRules(m, in.Rules) })
	case BeginMatch:
		g.rule(func(m *match) { g.beginMatch(m, in.On) })
	case EndMatch:
		g.rule(g.cutShort)
	default:
		g.do(g.Room.Self(), in)
	}
}

func (g *Game) do(id room.PlayerID, in Intent) {
	p := g.find(id)
	if p == nil || !g.Open {
		return
	}
	switch b := g.body(id); in.Verb {
	case Move:
		b.push(in.Motion, g.speed(p.Contestant))
	case WalkTo:
		b.motion, b.route, b.snug = stage.Motion{}, g.scene.Route(b.Feet, in.To), in.On
		if b.snug {
			b.route = append(b.route, in.To)
		}
	case StandFast:
		b.motion, b.route = stage.Motion{}, nil
	case Spin:
		if g.inDoll(p.Contestant) {
			b.Doll.Heading, b.movedAt = stage.Turn(0, b.Doll.Heading+in.Motion.Turn), g.clock
		}
	case Daub:
		g.daub(p.Contestant, in.Work)
	case Shoot:
		g.shoot(p.Contestant, in)
	case Call:
		g.ask(request{From: id, What: askWhistle, Nearest: g.nearestHunter(id)})
	case LeaveDecoy:
		g.ask(request{From: id, What: askDecoy, Decoy: g.placeOf(id)})
	case BeReady:
		what := askUnready
		if in.On {
			what = askReady
		}
		g.ask(request{From: id, What: what})
	case VoteFor:
		g.ask(request{From: id, What: askVote, Who: in.Who})
	default:
	}
}

func (g *Game) daub(c Contestant, work studio.Brushwork) {
	switch b := g.body(c.ID); {
	case !g.inDoll(c):
	case work.Verb == studio.Strike:
		b.Doll.Pose, b.movedAt = work.Pose, g.clock
	default:
		g.dolls.DoFor(g.dollID(c.ID), work)
	}
}

// shoot finds what was aimed at here, where the picture is. The host only keeps count.
func (g *Game) shoot(c Contestant, in Intent) {
	b := g.body(c.ID)
	if g.Phase != Hunt || !c.Hunts || g.shotsLeft(c) == 0 || g.clock < b.loadedAt {
		return
	}
	if in.Sight.Scene == nil {
		in.Sight = stage.Sight{Scene: g.scene, Camera: b.Eyes(), Figures: g.figures(c, nil)}
	}
	if in.Sight.Scene.Seed != g.Seed { // the screen still showed the last round
		return
	}
	target := in.Sight.Aimed(in.Aim)
	if target == c.ID || target == DecoyOf(c.ID) {
		if !c.Bot() {
			g.Tell(play.Cue{Kind: ShotOwnDoll})
		}
		return
	}
	b.loadedAt = g.clock + ReloadTime
	g.ask(request{From: c.ID, What: askShot, Who: target, At: pointOf(g.scene.Meet(in.Sight.Camera, in.Aim).At)})
}

// shotsLeft counts the misses that the host has yet to hear of.
func (g *Game) shotsLeft(c Contestant) int {
	for _, r := range g.pending {
		if r.From == c.ID && r.What == askShot && r.Who == 0 && r.Seed == g.Seed && !g.Practice {
			c.Shots--
		}
	}
	return max(0, c.Shots)
}

func (g *Game) waiting(from room.PlayerID) (n int) {
	for _, r := range g.pending {
		if r.From == from {
			n++
		}
	}
	return n
}

// tellEyes keeps the host's record of this player's window true.
func (g *Game) tellEyes() {
	me := g.find(g.Room.Self())
	if me != nil && g.eyes != (Eyes{}) && g.eyes.valid() && me.Eyes != g.eyes && g.waiting(me.ID) == 0 {
		g.ask(request{From: me.ID, What: askEyes, Eyes: g.eyes})
	}
}

func (g *Game) ask(r request) {
	r.Seed, r.Phase = g.Seed, g.Phase
	switch {
	case g.IsHost():
		g.rule(func(m *match) { m.judge(r) })
	case g.waiting(r.From) < maxWaiting:
		g.asked++
		r.Number = g.asked
		g.pending = append(g.pending, r)
		g.Room.Send(topicAsk, wire.Marshal(r))
	}
}

func (g *Game) takeRequest(msg mode.Message) error {
	r, err := wire.Unmarshal[request](msg.Payload)
	if err != nil || r.From != msg.Sender || r.What >= askings ||
		!r.Eyes.valid() || g.waiting(r.From) >= 2*maxWaiting {
		return errors.Join(errors.New("an impossible request, or too many"), err)
	}
	if p := g.find(r.From); p == nil || r.Number > p.Answered {
		g.pending = append(g.pending, r)
	}
	g.settle(false)
	return nil
}

const whistleRest = 10 * tick.Second

func (m *match) judge(r request) {
	p, other := m.find(r.From), m.find(r.Who)
	if p == nil {
		return
	}
	p.Answered = max(p.Answered, r.Number)
	if r.Seed != m.Seed || r.Phase != m.Phase {
		return
	}
	switch r.What {
	case askShot:
		if m.Phase == Hunt && p.Hunts && p.Shots > 0 {
			m.judgeShot(p, r)
		}
	case askWhistle:
		if m.Phase == Hunt && p.Hidden() && m.Elapsed >= p.MayWhistleAt {
			p.Whistles, p.MayWhistleAt = p.Whistles+1, m.Elapsed+whistleRest
			m.earn(p, Taunting, tauntPoints(r.Nearest))
		}
	case askReady, askUnready:
		p.Ready = r.What == askReady
	case askEyes:
		if r.Eyes.valid() {
			p.Eyes = r.Eyes
		}
	case askDecoy:
		m.judgeDecoy(p, r.Decoy)
	case askVote:
		if m.Phase == Reveal && m.Elapsed >= VotesOpen && !m.Practice && other != nil && other != p && other.Hides {
			p.Vote = other.ID
		}
	}
}

// judgeShot costs nothing if the doll was found, or its player left, while the shot was on its way.
func (m *match) judgeShot(hunter *player, r request) {
	switch target, fooler := m.find(r.Who), m.ownerOfDecoy(r.Who); {
	case r.Who == 0 || fooler != nil:
		if fooler != nil {
			m.springDecoy(fooler)
		}
		hunter.Misses++
		m.Splats = append(m.Splats[max(0, len(m.Splats)-maxSplats+1):], splat{At: r.At, By: hunter.ID})
		if !m.Practice {
			hunter.Shots--
		}
	case target != nil && target != hunter && target.Hidden():
		target.FoundBy, target.Lasted = hunter.ID, m.Elapsed
		hunter.Finds, hunter.Shots = hunter.Finds+1, min(hunter.Shots+1, FullShots)
		m.earn(hunter, Finding, m.findWorth())
		if m.Style == Infection {
			target.Hunts, target.Shots = true, FullShots
		}
	}
}
