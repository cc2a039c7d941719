package dungeon

import (
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
)

const (
	crawlSlowness  = 3
	followDistance = 2
	darkCost       = 4  // a hero will feel its way through the dark to something that it has seen
	detourCost     = 25 // how many steps a route spends to go round a trap, a mark or the stairs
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
		}
		if w.chooseTarget(p); p.target == 0 || !p.Standing() {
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
	if p.stepIn > 0 || p.order.verb == play.Halt {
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
	}
	return moved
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
	if p.stepIn = figures.StepTime(hero.StepTime); !p.Standing() {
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
	if f := w.fixtureAt(ahead); f != nil && f.Kind == play.Trap || hazards.Has(ahead) {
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

func (w *World) lootAt(p *pilot, at floor.Point) bool {
	for _, it := range w.Ground.Store.Items {
		if it.Pos == at && w.wants(p, it) {
			return true
		}
	}
	return false
}

// nextToExplore returns the nearest loot or edge of the known map; after those the boss, and then the stairs.
func (w *World) nextToExplore(p *pilot) (floor.Point, bool) {
	var lures floor.Mask
	for _, it := range w.Ground.Store.Items {
		if w.wants(p, it) {
			lures.Add(it.Pos)
		}
	}
	for _, f := range w.Ground.Fixtures {
		if f.Kind == play.Chest && !f.Spent {
			lures.Add(f.Pos)
		}
	}
	for _, e := range w.Enemies {
		if e.Disguised() {
			lures.Add(e.Pos)
		}
	}
	worthwhile := func(q floor.Point) bool {
		around := floor.Around(q)
		return lures.Has(q) || slices.ContainsFunc(around[:], func(n floor.Point) bool { return floor.Inside(n) && !w.Seen.Has(n) })
	}
	if len(p.order.route) > 0 && worthwhile(p.order.pos) {
		return p.order.pos, true
	}
	for reach := range w.finder.Flood(p.Status.Pos, w.known) {
		if f := w.fixtureAt(reach.Point); worthwhile(reach.Point) && (f == nil || f.Kind != play.Trap || lures.Has(f.Pos)) {
			return reach.Point, true
		}
	}
	if boss := w.boss(); boss != nil {
		return boss.Pos, true
	}
	if stairs := w.stairs(); stairs != nil && stairs.Pos != p.Status.Pos {
		return stairs.Pos, true
	}
	return floor.Point{}, false
}

func (w *World) known(p floor.Point) bool { return w.Seen.Has(p) && w.Ground.Terrain.Walkable(p) }

// stepToward follows a route. It waits rather than step into an attack.
func (w *World) stepToward(p *pilot, goal floor.Point) {
	at, o, hazards := p.Status.Pos, &p.order, w.hazards()
	if len(o.route) == 0 || o.pos != goal || floor.Steps(at, o.route[0]) != 1 || hazards.Has(o.route[0]) || w.enemyAt(o.route[0]) != nil {
		o.pos, o.route = goal, w.route(at, goal, hazards)
	}
	switch {
	case len(o.route) == 0:
		p.order = order{}
	case hazards.Has(o.route[0]) && !hazards.Has(at):
		p.stepIn = 1
	case w.step(p, floor.Toward(at, o.route[0])):
		o.route = o.route[1:]
	}
}

func (w *World) route(from, to floor.Point, avoid floor.Mask) []floor.Point {
	for _, f := range w.Ground.Fixtures {
		if f.Kind == play.Trap || f.Kind == play.Stairs {
			avoid.Add(f.Pos)
		}
	}
	for _, e := range w.Enemies {
		if w.sight.visible.Has(e.Pos) {
			avoid.Add(e.Pos)
		}
	}
	return w.finder.Path(from, to, func(q floor.Point) int {
		switch {
		case !w.Ground.Terrain.Walkable(q) || q == to && !w.Seen.Has(q):
			return floor.Blocked
		case !w.Seen.Has(q):
			return darkCost
		case q != to && avoid.Has(q):
			return detourCost
		default:
			return 1
		}
	})
}
