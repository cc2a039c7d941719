package pilot

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
)

// eyes is the part of a pilot that picks out enemies.
type eyes struct {
	actor  `json:"-"`
	Target play.Instance `json:"target"`
}

// foesInSight returns the enemies that the hero can see from where it stands, or is shut in with, nearest first.
func (y *eyes) foesInSight() (foes []*enemy.Enemy) {
	w, at := y.world, y.Status.Pos
	for _, e := range w.Enemies {
		near := floor.Within(at, e.Nearest(at), state.SightOfFoes) && w.Sight.InLineOf(y.Seat, e.Pos)
		if (near || w.Ground.Arena.ShutsIn(e.Pos)) && w.Shows(e) && !w.Dormant(e) {
			foes = append(foes, e)
		}
	}
	slices.SortStableFunc(foes, func(a, b *enemy.Enemy) int { return floor.Steps(at, a.Pos) - floor.Steps(at, b.Pos) })
	return foes
}

// nearestDanger returns the nearest enemy in sight that is no dummy, or nil.
func (y *eyes) nearestDanger() *enemy.Enemy {
	return pick.First(y.foesInSight(), func(e *enemy.Enemy) bool { return !e.Species.Dummy })
}

// chooseTarget keeps the target while it is in sight or pursued, and otherwise takes the nearest enemy.
func (y *eyes) chooseTarget(pursuing bool) {
	if e := y.world.Enemy(y.Target); e != nil && (y.world.Shows(e) || pursuing) {
		return
	}
	y.Target = 0
	if foes := y.foesInSight(); len(foes) > 0 {
		y.Target = foes[0].Facts.ID
	}
}

// lookFarther takes, for want of a target, the nearest enemy that shows at all.
func (y *eyes) lookFarther() {
	w := y.world
	far := pick.Nearest(w.Enemies, y.Status.Pos, func(e *enemy.Enemy) (floor.Point, bool) {
		return e.Pos, w.Shows(e) && !w.Dormant(e) && w.Sight.InLineOf(y.Seat, e.Pos)
	})
	if y.Target == 0 && far != nil {
		y.Target = far.Facts.ID
	}
}

func (y *eyes) nextTarget() {
	if foes := y.foesInSight(); len(foes) > 0 {
		current := slices.IndexFunc(foes, func(e *enemy.Enemy) bool { return e.Facts.ID == y.Target })
		y.Target = foes[(current+1)%len(foes)].Facts.ID
	}
}

// victim returns the target if it is within reach, or else the nearest enemy that is and passes the test.
func (y *eyes) victim(reach int, pass func(*enemy.Enemy) bool) *enemy.Enemy {
	w, at := y.world, y.Status.Pos
	fits := func(e *enemy.Enemy) (floor.Point, bool) {
		return e.Nearest(at), w.InReach(at, e.Nearest(at), reach) && w.Shows(e) && !w.Dormant(e) && pass(e)
	}
	if e := w.Enemy(y.Target); e != nil {
		if _, ok := fits(e); ok {
			return e
		}
	}
	return pick.Nearest(w.Enemies, at, fits)
}

// aimFor returns where an action would go. One that has a range needs an enemy within it.
func (y *eyes) aimFor(a *content.Action, name string) (aim floor.Point, target play.Instance, ok bool) {
	e := y.world.Enemy(y.Target)
	if a.Range > 0 {
		e = y.victim(a.Range, func(*enemy.Enemy) bool { return true })
	}
	switch behind := y.Status.Pos.Sub(y.Status.Facing.Delta()); {
	case e != nil:
		return e.Nearest(y.Status.Pos), e.Facts.ID, true
	case a.Range > 0:
		y.tell(play.Cue{Kind: play.NothingInRange, Name: name})
		return aim, 0, false
	case floor.Inside(behind): // with nothing to flee from, an escape goes the way that the hero faces
		return behind, 0, true
	default:
		return y.Status.Pos, 0, true
	}
}
