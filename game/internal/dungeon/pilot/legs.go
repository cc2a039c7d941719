package pilot

import (
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	crawlSlowness            = 3
	slideTiles               = 2
	slideTime     tick.Count = 3 // for each
)

// legs is the part of a pilot that moves its hero.
type legs struct {
	actor `json:"-"`
	eyes  *eyes
	arms  *arms
	bag   *bag
	turns *bool // the player wants time to move only when their hero acts

	Visited   floor.Mask `json:"visited"`  // the events that it has stood at
	Explored  bool       `json:"explored"` // all but the choice at a fork
	Warned    []risk     `json:"warned"`   // of this floor
	Order     order      `json:"order"`
	StepIn    tick.Count `json:"step_in"`
	Lag       tick.Count `json:"lag"`     // hundredths of a tick
	Sliding   int        `json:"sliding"` // tiles of ice that it has yet to slide
	SlideDir  floor.Dir  `json:"slide_dir"`
	WaitedFor tick.Count `json:"waited_for"` // for an attack to clear its route
}

func (l *legs) busy() bool { return l.Order.Verb != play.Halt || l.StepIn > 0 || l.Sliding > 0 }

func (l *legs) attacking() bool { return l.Order.Verb == play.Attack }

// timeWaits reports whether time moves only when the hero acts. That needs the room to oneself.
func (l *legs) timeWaits() bool { return *l.turns && l.world.Alone() }

func (l *legs) stop() { l.Order = order{} }

// step moves the hero one tile, or attacks what stands there. Friends pass through each other.
func (l *legs) step(dir floor.Dir) (moved bool) {
	s, figures := &l.Status, l.figures()
	if figures.Stuns {
		l.arms.Spending = momentTime
		return false
	}
	s.Facing = dir
	to := s.Pos.Add(dir.Delta())
	if e := l.world.EnemyAt(to); e != nil {
		l.eyes.Target, l.arms.Spending = e.Facts.ID, figures.Weapon.Cooldown
		l.arms.Feet.Dir, l.arms.Feet.StillFor = dir, 0 // so an enemy that follows spoils no lunge
		l.arms.strikeTrue(true)
		l.arms.Strike(e)
		return false
	}
	if !l.world.Ground.Terrain.Walkable(to) || figures.Roots {
		return false
	}
	// A step is only a few ticks, so what rounding leaves over is carried to the next.
	speed := figures.Speed
	speed -= l.load()
	hundredths := l.Lag + speed.Hasten(100*hero.StepTime)
	l.StepIn, l.Lag = hundredths/100, hundredths%100
	if !l.Standing() {
		l.StepIn *= crawlSlowness
	}
	from := s.Pos
	l.moveTo(to)
	l.arms.stepped(from)
	return true
}

// stepByHand is a step that the player chose. Only that starts a slide: a hero who follows a route treads with care.
func (l *legs) stepByHand(dir floor.Dir) {
	if moved := l.step(dir); moved {
		l.bag.lookDown(false)
		if l.world.Ground.Terrain.At(l.Status.Pos) == floor.Ice && !l.figures().Surefoot {
			l.Sliding, l.SlideDir = slideTiles, dir
		}
	}
}

// slideOn carries the hero on over ice. A slide stops short of harm, and at anything worth having.
func (l *legs) slideOn() (slid bool) {
	if l.Sliding == 0 {
		return false
	}
	w, at := l.world, l.Status.Pos
	next := at.Add(l.SlideDir.Delta())
	caught := l.bag.lootAt(at) != nil || w.FixtureAt(at) != nil
	if w.Ground.Terrain.At(at) != floor.Ice || caught || !safeTiles(w)(next) {
		l.Sliding = 0
		return false
	}
	l.Sliding, l.StepIn = l.Sliding-1, slideTime
	l.moveTo(next)
	return true
}

func (l *legs) moveTo(to floor.Point) {
	if state.OnStairs(l.world, l.Status.Pos) {
		l.Status.Ready = false
	}
	l.Status.Pos = to
}

// jumpBeside lands on the far side of a place, if that is safe.
func (l *legs) jumpBeside(place floor.Point) {
	l.moveTo(state.Beside(place, l.Status.Pos, safeTiles(l.world)))
}

// safeTiles returns a test for where a hero would want to slide or land.
func safeTiles(w *state.State) func(floor.Point) bool {
	w.GatherCrowd()
	pitfalls := w.Attacks.Hazards()
	for _, f := range w.Ground.Fixtures {
		if f.Does().Dangerous {
			pitfalls.Add(f.Pos)
		}
	}
	return func(p floor.Point) bool {
		return w.Free(p) && !pitfalls.Has(p) && w.Ground.Terrain.At(p) != floor.Embers
	}
}
