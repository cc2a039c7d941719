package sim

import (
	"slices"
	"time"

	"lanternfall/game/input"
	"lanternfall/game/mode"
	"lanternfall/game/play"
)

// Fault is a kind of thing that goes wrong.
type Fault string

// Faults.
const (
	Delay     Fault = "delay"      // one way of a link is slow and uneven
	Stall     Fault = "stall"      // one way carries nothing, for less time than it takes to be dropped
	CutLink   Fault = "cut_link"   // two peers cannot reach each other
	Firewall  Fault = "firewall"   // a peer cannot be dialled
	Split     Fault = "split"      // the room is cut in two, and heals
	SleepHost Fault = "sleep_host" // the host stops, and later runs on
	DropGuest Fault = "drop_guest" // a process dies, perhaps halfway through a broadcast
	DropHost  Fault = "drop_host"
	DropTwo   Fault = "drop_two"
	Quit      Fault = "quit" // with a goodbye
	LateJoin  Fault = "late_join"
	// PlayElsewhere has a hero sell and buy in a game of its own before it comes back.
	PlayElsewhere Fault = "play_elsewhere"
	Wipe          Fault = "wipe"    // all who are in one room fall
	GiveUp        Fault = "give_up" // the host ends the run, and a new one begins
	// LeaveEarly has a player quit some time before the rest, and host the run the next evening.
	LeaveEarly Fault = "leave_early"
	HostOn     Fault = "host_on" // a room is opened in a saved run

	// Outside the dungeon, dot packets also go astray, and the host takes the room to the dungeon and back.
	DropDots    Fault = "drop_dots"
	ReorderDots Fault = "reorder_dots"
	SwitchMode  Fault = "switch_mode"
)

const paintTrouble = 8 // percent

// misbehave starts a fault every few seconds, so that they often overlap.
func (r *run) misbehave() {
	r.endEvening()
	r.shuffleItems()
	r.useWhatNeedsHost()
	if r.network.Now() < r.faultAt {
		return
	}
	r.faultAt = r.network.Now() + r.upTo(9*time.Second)
	players := r.those((*player).playing)
	if len(players) < 2 {
		for _, p := range players {
			p.node.BlocksInbound = false // or nobody could ever come back, and the faults would end
		}
		return
	}
	r.dice.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
	kinds := []Fault{
		Delay, Delay, Stall, Stall, CutLink, CutLink, Firewall, Split, SleepHost, DropGuest, DropHost, DropTwo, Quit,
	}
	if r.Mode != mode.Dungeon {
		kinds = append(kinds, SwitchMode)
	} else if r.Limit > 0 {
		kinds = append(kinds, Wipe, Wipe, Wipe, GiveUp, LeaveEarly) // without a limit, these would end the run
	}
	if fault := kinds[r.dice.IntN(len(kinds))]; r.inflict(fault, players) {
		r.Result.Faults[fault]++
	}
}

// inflict reports false if the fault does not fit the players, who come in random order.
func (r *run) inflict(fault Fault, players []*player) bool {
	a, b, now := players[0], players[1], r.network.Now()
	host := a
	for _, p := range players {
		if p.peer.Room().IsHost() {
			host = p
		}
	}
	switch fault {
	case Delay:
		r.network.Between(a.node, b.node).Jitter = r.upTo(600 * time.Millisecond)
	case Stall:
		way := r.network.Between(a.node, b.node)
		way.BlockedUntil = max(way.BlockedUntil, now+r.upTo(4500*time.Millisecond))
	case CutLink:
		r.network.Cut(a.node, b.node, r.upTo(25*time.Second))
	case Firewall:
		a.node.BlocksInbound = !a.node.BlocksInbound
	case Split:
		side, length := max(1, len(players)/2-r.dice.IntN(2)), 3*time.Second+r.upTo(15*time.Second)
		for _, x := range players[:side] {
			for _, y := range players[side:] {
				r.network.Cut(x.node, y.node, length)
			}
		}
	case SleepHost:
		host.node.AsleepUntil = now + r.upTo(12*time.Second)
	case SwitchMode:
		host.peer.Apply(input.Move{To: r.Mode - host.peer.Mode()})
	case Wipe:
		for _, p := range players {
			if sameRoom(p, host) {
				p.fall()
			}
		}
	case GiveUp:
		host.peer.Apply(play.Intent{Verb: play.EndRun})
	case LeaveEarly:
		if r.early.nextHost != nil || !a.node.Awake() {
			return false
		}
		r.leaveEarly(a)
	case DropHost:
		r.drop(host)
	case DropGuest:
		if a == host {
			a = b
		}
		r.drop(a)
	case DropTwo:
		if len(players) < 3 {
			return false
		}
		r.drop(a)
		r.drop(b)
	default:
		a.peer.Apply(input.Leave{})
	}
	return true
}

func (r *run) drop(p *player) { p.node.KillAfter(r.dice.IntN(40)) }

// fall fells the heroes that the player's game plays.
func (p *player) fall() {
	w := p.peer.World()
	for _, id := range append(w.Bots(), w.Own()) {
		if h := p.hero(id); h.Seated() && !w.Run().Place.Camp {
			h.Status.Health = 0
		}
	}
}

// useWhatNeedsHost has a player use such an item now and then, while the host is gone and nobody knows it yet.
func (r *run) useWhatNeedsHost() {
	p := anyOf(r.dice, r.players)
	if !p.playing() || !p.node.Awake() || r.hostOf(p) != nil || r.dice.IntN(30) != 0 {
		return
	}
	p.peer.View(&r.glance)
	if i := slices.IndexFunc(r.glance.Me.Bag, func(it play.Carried) bool { return needsHost(it.Kind.Item) }); i >= 0 {
		p.peer.Apply(play.Intent{Verb: play.Use, Object: r.glance.Me.Bag[i].ID})
	}
}

// shuffleItems has players drop, give and use things, which bots seldom do, so that those races are run too.
func (r *run) shuffleItems() {
	p := r.players[r.dice.IntN(len(r.players))]
	if !p.playing() || !p.node.Awake() || r.dice.IntN(45) != 0 {
		return
	}
	p.peer.View(&r.glance)
	if bag := r.glance.Me.Bag; len(bag) > 0 {
		if it := bag[r.dice.IntN(len(bag))]; !it.Equipped {
			verbs := []play.Verb{play.Drop, play.Give, play.Use}
			// Two at once, as an impatient finger would.
			for range 2 {
				p.peer.Apply(play.Intent{Verb: verbs[r.dice.IntN(len(verbs))], Object: it.ID})
			}
		}
	}
}
