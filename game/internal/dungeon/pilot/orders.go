package pilot

import (
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/play"
)

const followDistance = 2

// order is the one thing that a hero is doing over time. A new one replaces it, so nothing ever queues.
type order struct {
	Verb   play.Verb     `json:"verb"`
	Dir    floor.Dir     `json:"dir"`
	Pos    floor.Point   `json:"pos"` // the goal, or the last one
	Friend play.Instance `json:"friend"`
	Route  []floor.Point `json:"route"`
}

func (l *legs) takeOrder(in play.Intent) {
	next := order{Verb: in.Verb, Dir: in.Dir % 4, Pos: in.Pos}
	switch in.Verb {
	case play.Explore:
		if !l.Status.Auto {
			break
		}
		if l.attacking() {
			return // the way to an enemy may lead out of sight of it
		}
		if foe := l.eyes.nearestDanger(); foe != nil {
			next.Verb, l.eyes.Target = play.Attack, foe.Facts.ID
		}
	case play.Attack:
		if l.world.Enemy(in.Object) != nil {
			l.eyes.Target = in.Object
		} else {
			l.eyes.chooseTarget(l.attacking())
			l.eyes.lookFarther()
		}
		if l.eyes.Target == 0 || !l.Standing() {
			next, l.arms.Spending = order{}, momentTime
		}
	case play.Follow:
		next.Friend = l.friendToFollow(in.Object)
		if next.Friend == 0 {
			next = order{}
		}
	case play.Ready:
		next = l.getReady()
	default:
	}
	if next.Verb == l.Order.Verb && next.Friend == l.Order.Friend && next.Verb != play.GoTo {
		next.Pos, next.Route = l.Order.Pos, l.Order.Route
	}
	l.Order = next
}

func (l *legs) friendToFollow(chosen play.Instance) play.Instance {
	if chosen != 0 {
		return chosen
	}
	friends := slices.DeleteFunc(slices.Collect(l.world.Party()), func(h *hero.Hero) bool { return h == l.Hero })
	if len(friends) == 0 {
		l.tell(play.Cue{Kind: play.NobodyToFollow})
		return 0
	}
	current := slices.IndexFunc(friends, func(h *hero.Hero) bool { return h.ID == l.Order.Friend })
	friend := friends[(current+1)%len(friends)]
	l.tell(play.Cue{Kind: play.Following, Name: friend.Name})
	return friend.ID
}

// getReady changes the hero's readiness at a camp.
// On a floor it returns the order to go to the stairs, if they can be used.
func (l *legs) getReady() order {
	switch w, stairs := l.world, l.world.Stairs(); {
	case w.Ground.Place.Camp:
		l.Status.Ready = !l.Status.Ready
	case stairs == nil || !w.Seen.Has(stairs.Pos):
		l.tell(play.Cue{Kind: play.StairsUnseen})
	case w.Boss() != nil:
		l.tell(play.Cue{Kind: play.StairsSealed, Name: w.Boss().Species.Name})
	case state.Fork(w) != nil:
		return order{Verb: play.GoTo, Pos: between(w, state.Fork(w))}
	default:
		return order{Verb: play.GoTo, Pos: stairs.Pos}
	}
	return order{}
}

// follow takes the order's next step, if one is due.
func (l *legs) follow() {
	if l.StepIn > 0 {
		return
	}
	if slid := l.slideOn(); slid {
		return
	}
	switch l.Order.Verb {
	case play.Halt:
	case play.Step:
		l.stepByHand(l.Order.Dir)
		l.stop()
	case play.Walk:
		l.stepByHand(l.Order.Dir)
	default:
		if goal, arrived := l.destination(); !arrived {
			l.stepToward(goal)
		}
	}
}

// destination returns where the order leads now. One that is done is ended.
func (l *legs) destination() (goal floor.Point, arrived bool) {
	w, at := l.world, l.Status.Pos
	switch l.Order.Verb {
	case play.Attack:
		if e := w.Enemy(l.eyes.Target); e != nil && l.Standing() && !e.Hidden {
			reached := w.InReach(at, e.Nearest(at), l.figures().Weapon.Range) && w.Shows(e)
			if reached && l.timeWaits() && l.arms.StrikeIn == 0 {
				l.arms.Strike(e)
				l.stop()
				l.arms.Spending = l.arms.StrikeIn
			}
			return e.Nearest(at), reached
		}
	case play.Follow:
		if h := w.Hero(l.Order.Friend); h != nil && h.Seated() {
			near := followDistance
			if !h.Standing() || !l.Standing() {
				near = 1 // close enough to help
			}
			return h.Status.Pos, floor.Steps(at, h.Status.Pos) <= near && w.Ground.Terrain.InLine(at, h.Status.Pos)
		}
	case play.Explore:
		if goal, ok := l.exploreOn(); ok {
			return goal, goal == at
		}
	default:
		if l.Order.Pos != at {
			return l.Order.Pos, false
		}
		l.bag.lookDown(true)
	}
	l.stop()
	return at, true
}
