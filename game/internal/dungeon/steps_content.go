package dungeon

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/play"
)

// These are the steps that skills, items, moves and traps are made of. All of
// their events have one layout, which action builds.

// action is the event of a script in which someone at origin acts toward aim.
func action(script *content.Script, who, target play.Instance, origin, aim floor.Point, power int) event {
	return event{
		Execute: script.Execute, Main: who, Target: target,
		Ints:   ints{int32(origin.X), int32(origin.Y), int32(power)},
		Vector: vector(aim), Rotation: rotation(floor.Toward(origin, aim)),
	}
}

func (c *call) origin() floor.Point { return floor.Point{X: int(c.Ints[0]), Y: int(c.Ints[1])} }

func (w *World) launch(c *call) error {
	_, err := w.attacks.Launch(w.Catalogue, &w.Ground.Terrain, attack.Spec{
		ID: c.Instance(), TypeID: c.Attack.Get().ID, BodyID: c.Body.Get().ID,
		Maker: c.Main, Judge: c.sender, Origin: c.origin(), Aim: c.pos, Power: int(c.Ints[2]),
		Breakable: c.main.enemy != nil && c.main.enemy.Facts.Health > 0,
	})
	// When time waits for the hero, it stops at once for a mark underfoot: no slow blow may cost the chance to dodge.
	if p := w.ownPilot(); p != nil && w.waitsForActs() && w.hazardAt(p.Status.Pos) {
		p.order, p.spending = order{}, 0
	}
	return err
}

// spend marks an item as used. The host then removes it.
func (w *World) spend(c *call) error {
	it := c.target.item
	switch {
	case it == nil:
		return nil // lost with the old floor
	case it.Bag != c.Main || w.kindOf(it).Execute != c.Execute || slices.Contains(w.Spent, it.ID):
		return errNotTheirs
	}
	w.Spent = append(w.Spent, it.ID)
	w.say(play.Note, w.nameOf(c.main)+" uses: "+w.kindOf(it).Name+".")
	return nil
}

// heal restores a share of the hero's health. Like all steps on a hero, it acts on the hero's own peer.
func (w *World) heal(c *call) error {
	if p := w.pilotOf(c.main.hero); p != nil {
		amount := content.Percent(c.Amount).Of(w.figures(p.Hero).MaxHealth)
		w.later(func() { w.restore(p, amount, 0) })
	}
	return nil
}

func (w *World) ail(c *call) error {
	if p := w.pilotOf(c.main.hero); p != nil {
		w.afflict(p, c.Ailment.Get().Flag())
	}
	return nil
}

func (w *World) cure(c *call) error {
	if p := w.pilotOf(c.main.hero); p != nil {
		p.Status.Ailments = w.Catalogue.Boons(p.Status.Ailments)
	}
	return nil
}

// dash carries a hero toward the aim, or an enemy the way that it faces, until something is in the way.
func (w *World) dash(c *call) error {
	if p := w.pilotOf(c.main.hero); p != nil {
		w.moveTo(p, w.slide(p.Status.Pos, c.pos, c.Amount))
	}
	if e := c.main.enemy; e != nil && w.owns(e) {
		end := w.slide(e.Pos, e.Pos.Add(e.Facing.Delta().Mul(c.Amount)), c.Amount)
		w.later(func() { w.animate(e, enemy.Idle, end, e.Facing) })
		e.Mind.RestFor = dashRecovery
	}
	return nil
}

func (w *World) slide(from, toward floor.Point, most int) floor.Point {
	w.gatherCrowd()
	for p := range floor.Line(from, toward) {
		if most--; most < 0 || !w.free(p) {
			break
		}
		from = p
	}
	return from
}

// retreat carries a hero to the tile within reach that is farthest from the aim.
func (w *World) retreat(c *call) error {
	if p := w.pilotOf(c.main.hero); p != nil {
		hazards := w.hazards()
		w.moveTo(p, w.farthest(p.Status.Pos, c.pos, c.Amount, w.Ground.Terrain.Walkable, func(q floor.Point) bool {
			return !hazards.Has(q) && w.enemyAt(q) == nil
		}))
	}
	return nil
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

func (w *World) reveal(*call) error {
	for p := range floor.Points() {
		if w.Ground.Terrain.At(p) != floor.Rock {
			w.Seen.AddDisc(p, 1)
		}
	}
	return nil
}

// snuff has the host put out the braziers near the aim.
func (w *World) snuff(c *call) error {
	radius := c.Amount
	w.later(func() {
		for _, f := range w.Ground.Fixtures {
			if w.isHost() && f.Kind == play.Brazier && !f.Spent && floor.Within(c.pos, f.Pos, radius) {
				w.switchFixture(f, true, 0)
			}
		}
	})
	return nil
}

// summon has the owner call up more enemies, each by an event of its own.
func (w *World) summon(c *call) error {
	e, species, count := c.main.enemy, c.Species.Get(), c.Amount
	if e == nil || !w.owns(e) {
		return nil
	}
	w.later(func() {
		var places []floor.Point
		for reach := range w.finder.Flood(e.Pos, w.Ground.Terrain.Walkable) {
			if w.free(reach.Point) {
				if places = append(places, reach.Point); len(places) == count {
					break
				}
			}
		}
		for _, at := range places {
			call := w.spawn(species, at)
			call.Execute, call.Main = doSummon, e.Facts.ID
			w.send(call)
		}
	})
	return nil
}
