package dungeon

import (
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	crawlSlowness             = 3
	followDistance            = 2
	slideTiles                = 2
	slideTime      tick.Count = 3 // for each
)

// order is the one thing that a hero is doing over time. A new one replaces it, so nothing ever queues.
type order struct {
	verb   play.Verb
	dir    floor.Dir
	pos    floor.Point // the goal, or the last one
	friend play.Instance
	route  []floor.Point
	foes   int // in sight when a run began
}

func (w *World) giveOrder(p *pilot, in play.Intent) {
	next := order{verb: in.Verb, dir: in.Dir % 4, pos: in.Pos}
	switch in.Verb {
	case play.Sprint:
		next.foes = len(w.foesInSight(p))
	case play.Explore:
		if p.order.verb == play.Attack {
			return // the way to an enemy may lead out of sight of it
		}
		if foe := first(w.foesInSight(p), harmful); foe != nil {
			next.verb, p.target = play.Attack, foe.Facts.ID
		}
	case play.Attack:
		if w.enemy(in.Object) != nil {
			p.target = in.Object
		} else {
			w.chooseTarget(p)
		}
		if p.target == 0 || !p.Standing() {
			next, p.spending = order{}, momentTime
		}
	case play.Follow:
		if next.friend = w.friendToFollow(p, in.Object); next.friend == 0 {
			next = order{}
		}
	case play.Ready:
		next = w.readyOrder(p)
	default:
	}
	if next.verb == p.order.verb && next.friend == p.order.friend && next.verb != play.GoTo {
		next.pos, next.route = p.order.pos, p.order.route
	}
	p.order = next
}

func harmful(e *enemy.Enemy) bool { return !e.Species.Dummy }

func (w *World) friendToFollow(p *pilot, chosen play.Instance) play.Instance {
	if chosen != 0 {
		return chosen
	}
	friends := slices.DeleteFunc(slices.Collect(w.party()), func(h *hero.Hero) bool { return h == p.Hero })
	if len(friends) == 0 {
		w.tell(p.Hero, play.Note, "There is nobody to follow.")
		return 0
	}
	current := slices.IndexFunc(friends, func(h *hero.Hero) bool { return h.ID == p.order.friend })
	friend := friends[(current+1)%len(friends)]
	w.tell(p.Hero, play.Note, "You follow "+friend.Name+".")
	return friend.ID
}

func (w *World) readyOrder(p *pilot) order {
	switch stairs := w.stairs(); {
	case w.Ground.Place.Camp:
		p.Status.Ready = !p.Status.Ready
	case stairs == nil || !w.Seen.Has(stairs.Pos):
		w.tell(p.Hero, play.Note, "You have not found the stairs yet.")
	case w.boss() != nil:
		w.tell(p.Hero, play.Note, "The stairs are sealed while "+w.boss().Species.Name+" lives.")
	default:
		return order{verb: play.GoTo, pos: stairs.Pos}
	}
	return order{}
}

// followOrder takes the order's next step, if one is due.
func (w *World) followOrder(p *pilot) {
	if p.stepIn > 0 || w.slideOn(p) || p.order.verb == play.Halt {
		return
	}
	switch o := &p.order; o.verb {
	case play.Step:
		w.stepByHand(p, o.dir)
		p.order = order{}
	case play.Walk:
		w.stepByHand(p, o.dir)
	case play.Sprint:
		if !w.stepByHand(p, o.dir) || !w.runsOn(p) {
			p.order = order{}
		}
	default:
		if goal, arrived := w.destination(p); !arrived {
			w.stepToward(p, goal)
		}
	}
}

func (w *World) stepByHand(p *pilot, dir floor.Dir) bool {
	moved := w.step(p, dir)
	if moved {
		w.noticeItems(p)
		if w.Ground.Terrain.At(p.Status.Pos) == floor.Ice && !w.figures(p.Hero).Surefoot {
			p.sliding, p.slideDir = slideTiles, dir
		}
	}
	return moved
}

// slideOn carries a hero on over ice. A slide stops short of harm, and at anything worth having.
// Only a step by hand starts one: a hero who follows a route treads with care.
func (w *World) slideOn(p *pilot) bool {
	if p.sliding == 0 {
		return false
	}
	at := p.Status.Pos
	next := at.Add(p.slideDir.Delta())
	if w.Ground.Terrain.At(at) != floor.Ice || w.lootAt(p, at) || w.fixtureAt(at) != nil || !w.safeTiles()(next) {
		p.sliding = 0
		return false
	}
	p.sliding, p.stepIn = p.sliding-1, slideTime
	w.moveTo(p, next)
	return true
}

// step moves a hero one tile, or attacks what stands there. Friends pass through each other.
func (w *World) step(p *pilot, dir floor.Dir) (moved bool) {
	s, figures := &p.Status, w.figures(p.Hero)
	if figures.Stuns {
		p.spending = momentTime
		return false
	}
	s.Facing = dir
	to := s.Pos.Add(dir.Delta())
	if e := w.enemyAt(to); e != nil {
		p.target, p.spending = e.Facts.ID, figures.Weapon.Cooldown
		w.strike(p, e)
		return false
	}
	if !w.Ground.Terrain.Walkable(to) || figures.Roots {
		return false
	}
	// A step is only a few ticks, so what rounding leaves over is carried to the next.
	time := p.lag + figures.Speed.Hasten(100*hero.StepTime)
	if p.stepIn, p.lag = time/100, time%100; !p.Standing() {
		p.stepIn *= crawlSlowness
	}
	w.moveTo(p, to)
	return true
}

func (w *World) moveTo(p *pilot, to floor.Point) {
	if stairs := w.stairs(); stairs != nil && stairs.Pos == p.Status.Pos {
		p.Status.Ready = false
	}
	p.Status.Pos = to
}

// runsOn turns a run round the bends of a passage, and ends it at anything worth a look.
func (w *World) runsOn(p *pilot) bool {
	at, o, terrain := p.Status.Pos, &p.order, &w.Ground.Terrain
	if terrain.Exits(at) == 2 && terrain.Exits(at.Sub(o.dir.Delta())) == 2 {
		for _, turn := range []floor.Dir{1, 3} {
			if terrain.Walkable(at.Add(o.dir.Turned(turn).Delta())) {
				o.dir = o.dir.Turned(turn)
				break
			}
		}
	}
	w.look()
	hazards, ahead := w.hazards(), at.Add(o.dir.Delta())
	if f := w.fixtureAt(ahead); f != nil && f.Kind == play.Trap || hazards.Has(ahead) || terrain.At(ahead) == floor.Embers {
		return false
	}
	f := w.fixtureAt(at)
	opensOut := terrain.Exits(at) > 2 && terrain.Exits(at.Sub(o.dir.Delta())) == 2
	return (f == nil || f.Kind == play.Door) && !opensOut && !w.lootAt(p, at) && len(w.foesInSight(p)) <= o.foes
}

// destination returns where an order leads now. One that is done is ended.
func (w *World) destination(p *pilot) (goal floor.Point, arrived bool) {
	at, o := p.Status.Pos, &p.order
	switch o.verb {
	case play.Attack:
		if e := w.enemy(p.target); e != nil && p.Standing() {
			reached := w.inReach(at, e.Pos, w.figures(p.Hero).Weapon.Range) && w.shows(e)
			if reached && w.waitsForActs() && p.strikeIn == 0 {
				w.strike(p, e)
				p.order, p.spending = order{}, p.strikeIn
			}
			return e.Pos, reached
		}
	case play.Follow:
		if h := w.hero(o.friend); h != nil && h.Seated() {
			near := followDistance
			if !h.Standing() || !p.Standing() {
				near = 1 // close enough to help
			}
			return h.Status.Pos, floor.Steps(at, h.Status.Pos) <= near && w.Ground.Terrain.InLine(at, h.Status.Pos)
		}
	case play.Explore:
		if first(w.foesInSight(p), harmful) == nil {
			if goal, ok := w.nextToExplore(p); ok {
				return goal, goal == at
			}
		}
	default:
		if o.pos != at {
			return o.pos, false
		}
		w.noticeItems(p)
	}
	p.order = order{}
	return at, true
}
