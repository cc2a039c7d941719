package dungeon

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	restTime     tick.Count = 4 // before thinking again, when there was nothing to do
	dashRecovery            = tick.Second / 2
	kiteDistance            = 4
	fleeSteps               = 5
	longestWalk             = 8 // steps to one destination
	crowdRadius             = 3
	crowdCost               = 8
)

// think is an owner's turn for one enemy: carry on a move, start one, or walk.
func (w *World) think(e *enemy.Enemy, effect *content.Modifiers) {
	target := w.hero(e.Facts.Target)
	if move := e.Move(); move != nil {
		if e.Elapsed < move.Lasts && target != nil {
			w.fireCues(e, move, target)
			return
		}
	} else if e.Mind.RestFor.Down(); e.StepIn > 0 || e.Mind.RestFor > 0 {
		return
	}
	if target != nil && target.Standing() {
		if !effect.Scares && w.startMove(e, target, effect) {
			return
		}
		if !effect.Roots && e.Species.Gait != content.Rooted && !w.hemmedIn(e) {
			if goal := w.goal(e, target, effect.Scares); goal != e.Pos && w.walk(e, goal) {
				return
			}
		}
	}
	e.Mind.RestFor = restTime
	if e.Facts.Animation != enemy.Idle {
		w.animate(e, enemy.Idle, e.Pos, e.Facing)
	}
}

func (w *World) animate(e *enemy.Enemy, a enemy.Animation, at floor.Point, facing floor.Dir) {
	w.send(event{Execute: doAnimate, Main: e.Facts.ID, Ints: ints{int32(a)}, Vector: vector(at), Rotation: rotation(facing)})
}

func (w *World) hemmedIn(e *enemy.Enemy) bool {
	around := floor.Around(e.Pos)
	return !slices.ContainsFunc(around[:], w.free)
}

func (w *World) startMove(e *enemy.Enemy, target *hero.Hero, effect *content.Modifiers) bool {
	for i := range e.Species.Moves {
		move := &e.Species.Moves[i]
		if e.Cooldowns[i] > 0 || len(move.Phases) > 0 && !slices.Contains(move.Phases, e.Phase()) {
			continue
		}
		if effect.Silences && move.Range > 1 || move.Beyond > 0 && floor.Steps(e.Pos, target.Status.Pos) <= move.Beyond {
			continue
		}
		if aim, ok := w.aim(e, move, target, 0); ok {
			w.animate(e, enemy.FirstMove+enemy.Animation(i), e.Pos, floor.Toward(e.Pos, aim))
			w.fireCues(e, move, target)
			return true
		}
	}
	return false
}

// fireCues sends the scripts whose time has come. Cued is a fact, so a new owner neither repeats nor skips one.
func (w *World) fireCues(e *enemy.Enemy, move *content.Move, target *hero.Hero) {
	for i := e.Facts.Cued; i < len(move.Cues) && move.Cues[i].At <= e.Elapsed; i++ {
		aim, ok := w.aim(e, move, target, i)
		if !ok {
			aim = w.slide(e.Pos, e.Pos.Add(e.Facing.Delta().Mul(move.Range)), move.Range)
		}
		power := (100 + w.Catalogue.Effect(e.Facts.Ailments).Might).Of(e.Facts.Power)
		w.send(action(&move.Cues[i].Script, e.Facts.ID, target.ID, e.Pos, aim, power))
	}
}

// aim returns where a move's cue would go, if anything is in its reach.
func (w *World) aim(e *enemy.Enemy, move *content.Move, target *hero.Hero, cue int) (floor.Point, bool) {
	reaches := func(p floor.Point) bool {
		return w.inReach(e.Pos, p, move.Range) && (!move.Straight || p.X == e.Pos.X || p.Y == e.Pos.Y)
	}
	switch move.Aim {
	case content.AtAlly:
		var worst *enemy.Enemy
		lost := func(o *enemy.Enemy) int { return o.Facts.MaxHealth - o.Facts.Health }
		for o := range w.census.near(e.Pos, move.Range) {
			if o != e && lost(o) > 0 && (worst == nil || lost(o) > lost(worst)) && reaches(o.Pos) {
				worst = o
			}
		}
		if worst == nil {
			return e.Pos, false
		}
		return worst.Pos, true
	case content.AtLight:
		lit := first(w.Ground.Fixtures, func(f *Fixture) bool { return f.Kind == play.Brazier && !f.Spent && reaches(f.Pos) })
		if lit == nil {
			return e.Pos, false
		}
		return lit.Pos, true
	case content.AtEach:
		// Those at the back get it first.
		others := slices.DeleteFunc(slices.Collect(w.party()), func(h *hero.Hero) bool {
			return h == target || !h.Standing() || !reaches(h.Status.Pos)
		})
		if cue < len(others) {
			target = others[(cue+int(e.Facts.Epoch))%len(others)]
		}
	case content.AtTarget:
	}
	return target.Status.Pos, reaches(target.Status.Pos)
}

// inReach is the one rule of range, for heroes and enemies alike. A reach of 1 or 2 runs along a row or a column.
func (w *World) inReach(from, to floor.Point, reach int) bool {
	if reach <= 2 && from.X != to.X && from.Y != to.Y {
		return false
	}
	return floor.Within(from, to, reach) && w.Ground.Terrain.InLine(from, to)
}

// goal is where an enemy wants to be, by its species' gait.
func (w *World) goal(e *enemy.Enemy, target *hero.Hero, scared bool) floor.Point {
	prey := target.Status.Pos
	distance := floor.Steps(e.Pos, prey)
	flee := func() floor.Point { return w.farthest(e.Pos, prey, fleeSteps, w.free, w.free) }
	if scared {
		return flee()
	}
	switch e.Species.Gait {
	case content.Kite:
		if distance < kiteDistance {
			return flee()
		}
		if w.inReach(e.Pos, prey, kiteDistance+1) {
			return e.Pos
		}
	case content.Steal:
		if e.Stolen != [play.Seats]int{} {
			return flee()
		}
	case content.Flit:
		if n := len(e.Cooldowns); n > 0 && e.Cooldowns[n-1] > tick.Second/2 { // its last move is its attack
			return flee()
		}
	case content.Flank:
		back := prey.Sub(target.Status.Facing.Delta().Mul(2))
		if (back == e.Pos || w.free(back)) && w.Ground.Terrain.InLine(prey, back) {
			return back
		}
	case content.Chase, content.Rooted:
	}
	if distance == 1 {
		return e.Pos
	}
	return prey
}

// walk keeps an enemy going toward a goal, and reports false if it cannot take a step.
func (w *World) walk(e *enemy.Enemy, goal floor.Point) bool {
	// A far goal that has moved a little is not worth an event yet.
	if len(e.Route) > 0 && w.free(e.Route[0]) && 2*floor.Steps(goal, e.Mind.Goal) <= len(e.Route) {
		return true
	}
	e.Mind.Goal = goal
	terrain := &w.Ground.Terrain
	path := w.finder.Path(e.Pos, goal, func(p floor.Point) int {
		// Bodies farther off will have moved by the time that it gets there.
		if w.crowd.Has(p) && floor.Within(e.Pos, p, crowdRadius) {
			return crowdCost
		}
		return terrain.Plain(p)
	})
	// The others know only the destination, and walk there ignoring bodies. So
	// it is the farthest tile of the path whose plain route is clear too.
	for i := min(len(path), longestWalk) - 1; i >= 0; i-- {
		if w.free(path[i]) && !slices.ContainsFunc(w.finder.Path(e.Pos, path[i], terrain.Plain), w.crowd.Has) {
			w.send(event{
				Execute: doWalk, Main: e.Facts.ID, Target: e.Facts.Target,
				Ints: ints{int32(e.Pos.X), int32(e.Pos.Y)}, Vector: vector(path[i]),
			})
			return true
		}
	}
	return false
}
