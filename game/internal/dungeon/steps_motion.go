package dungeon

import (
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
)

// These are the steps that move whoever acts, other than by walking.

// dash carries a hero toward the aim, or an enemy the way that it faces, until something is in the way.
func (w *World) dash(c *call) error {
	tiles := c.Amount
	w.onHero(c, func(p *pilot) {
		w.gatherCrowd()
		w.moveTo(p, w.slide(p.Status.Pos, c.pos, tiles))
	})
	w.onEnemy(c, func(e *enemy.Enemy) { w.land(e, w.slide(e.Pos, e.Pos.Add(e.Facing.Delta().Mul(tiles)), tiles)) })
	return nil
}

// land puts an enemy down somewhere else, which ends its move and takes it a moment to get over.
func (w *World) land(e *enemy.Enemy, at floor.Point) {
	w.crowd.Remove(e.Pos)
	w.crowd.Add(at)
	w.animate(e, enemy.Idle, at, e.Facing)
	e.Mind.RestFor = dashRecovery
}

func (w *World) slide(from, toward floor.Point, most int) floor.Point {
	for p := range floor.Line(from, toward) {
		if most--; most < 0 || !w.free(p) {
			break
		}
		from = p
	}
	return from
}

// shove returns where a body ends when it is thrown from a tile, or with a negative distance pulled to it. Ice doubles a throw.
func (w *World) shove(body, from floor.Point, tiles int) floor.Point {
	w.gatherCrowd()
	if tiles < 0 {
		return w.slide(body, from, -tiles)
	}
	if w.Ground.Terrain.At(body) == floor.Ice {
		tiles *= 2
	}
	return w.slide(body, body.Add(body.Sub(from).Mul(tiles)), tiles)
}

// retreat jumps to the tile within reach that is farthest from the aim.
func (w *World) retreat(c *call) error {
	steps, terrain := c.Amount, &w.Ground.Terrain
	w.onHero(c, func(p *pilot) { w.moveTo(p, w.farthest(p.Status.Pos, c.pos, steps, terrain.Walkable, w.safeTiles())) })
	w.onEnemy(c, func(e *enemy.Enemy) { w.land(e, w.farthest(e.Pos, c.pos, steps, terrain.Walkable, w.free)) })
	return nil
}

// safeTiles returns a test for where a hero would want to land.
func (w *World) safeTiles() func(floor.Point) bool {
	w.gatherCrowd()
	hazards := w.pitfalls()
	return func(p floor.Point) bool { return w.free(p) && !hazards.Has(p) }
}

// farthest returns the fit tile, within so many steps over open ones, that is farthest from a threat.
func (w *World) farthest(from, threat floor.Point, steps int, open, fit func(floor.Point) bool) floor.Point {
	best := from
	for reach := range w.finder.Flood(from, open) {
		if reach.Steps > steps {
			break
		}
		if floor.Steps(reach.Point, threat) > floor.Steps(best, threat) && fit(reach.Point) {
			best = reach.Point
		}
	}
	return best
}

// beside returns the fit tile next to a place that is farthest from where the traveller is, or else where they are.
func (w *World) beside(place, traveller floor.Point, fit func(floor.Point) bool) floor.Point {
	best := traveller
	for _, p := range floor.Around(place) {
		if fit(p) && floor.Steps(p, traveller) > floor.Steps(best, traveller) {
			best = p
		}
	}
	return best
}

// blink jumps to the far side of the aim.
func (w *World) blink(c *call) error {
	w.onHero(c, func(p *pilot) { w.moveTo(p, w.beside(c.pos, p.Status.Pos, w.safeTiles())) })
	w.onEnemy(c, func(e *enemy.Enemy) { w.land(e, w.beside(c.pos, e.Pos, w.free)) })
	return nil
}

// join takes a hero to the friend who has least health.
func (w *World) join(c *call) error {
	w.onHero(c, func(p *pilot) {
		var needy *hero.Hero
		for h := range w.party() {
			if h != p.Hero && (needy == nil || h.Status.Health < needy.Status.Health) {
				needy = h
			}
		}
		if needy != nil {
			w.moveTo(p, w.beside(needy.Status.Pos, p.Status.Pos, w.safeTiles()))
		}
	})
	return nil
}

// descend takes a hero to the stairs.
func (w *World) descend(c *call) error {
	w.onHero(c, func(p *pilot) {
		if stairs := w.stairs(); stairs != nil {
			w.moveTo(p, w.beside(stairs.Pos, p.Status.Pos, w.safeTiles()))
		}
	})
	return nil
}
