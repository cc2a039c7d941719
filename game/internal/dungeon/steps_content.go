package dungeon

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/play"
	"lanternfall/game/tick"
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

// onHero has the hero's own peer act on it. A shrine acts on the hero who woke it, who is the event's target.
func (w *World) onHero(c *call, act func(*pilot)) {
	h := c.main.hero
	if c.main.fixture != nil {
		h = c.target.hero
	}
	if p := w.pilotOf(h); p != nil {
		act(p)
	}
}

// onEnemy has the enemy's owner act on it, if it still can once the batch has run.
func (w *World) onEnemy(c *call, act func(*enemy.Enemy)) {
	if e := c.main.enemy; e != nil && w.owns(e) {
		w.later(func() {
			if w.enemy(e.Facts.ID) == e && w.owns(e) {
				act(e)
			}
		})
	}
}

// asHost has the host act once the batch has run.
func (w *World) asHost(act func()) {
	if w.isHost() {
		w.later(act)
	}
}

// heal restores a share of full health.
func (w *World) heal(c *call) error {
	share := content.Percent(c.Amount)
	w.onHero(c, func(p *pilot) { w.later(func() { w.restore(p, share.Of(w.figures(p.Hero).MaxHealth), 0) }) })
	w.onEnemy(c, func(e *enemy.Enemy) { w.hit(e, enemy.Hit{Raw: -share.Of(e.Facts.MaxHealth)}) })
	return nil
}

// bleed takes a share of the health that a hero has left, and so never fells it.
func (w *World) bleed(c *call) error {
	w.onHero(c, func(p *pilot) {
		p.Status.Health -= min(content.Percent(c.Amount).Of(p.Status.Health), max(0, p.Status.Health-1))
	})
	return nil
}

func (w *World) ail(c *call) error {
	ailment := c.Ailment.Get().Flag()
	w.onHero(c, func(p *pilot) { w.afflict(p, ailment) })
	w.onEnemy(c, func(e *enemy.Enemy) { w.hit(e, enemy.Hit{Ailments: ailment}) })
	return nil
}

func (w *World) cure(c *call) error {
	w.onHero(c, func(p *pilot) { p.Status.Ailments = w.Catalogue.Boons(p.Status.Ailments) })
	return nil
}

// refresh takes so many seconds off the wait for each skill.
func (w *World) refresh(c *call) error {
	w.onHero(c, func(p *pilot) {
		for i, left := range p.cooldowns {
			p.cooldowns[i] = max(0, left-tick.Count(c.Amount)*tick.Second)
		}
	})
	return nil
}

// enrich gives gold to the whole party.
func (w *World) enrich(c *call) error {
	w.earnAll(0, w.scale().Of(c.Amount))
	return nil
}

// teach gives experience to the whole party.
func (w *World) teach(c *call) error {
	w.earnAll(w.scale().Of(c.Amount), 0)
	return nil
}

func (w *World) earnAll(xp, gold int) {
	for _, p := range w.pilots {
		w.earn(p, xp, gold)
	}
}

// bestow has the host leave a treasure for each hero.
func (w *World) bestow(c *call) error {
	w.asHost(func() { w.dropForEach(floorgen.Treasure, c.origin()) })
	return nil
}

func (w *World) reveal(*call) error {
	for p := range floor.Points() {
		if w.Ground.Terrain.Walkable(p) {
			w.Seen.AddDisc(p, 1)
		}
	}
	return nil
}

// snuff puts out the braziers near the aim.
func (w *World) snuff(c *call) error { return w.switchAll(c, c.pos, true, play.Brazier) }

// kindle lights the braziers near whoever acts.
func (w *World) kindle(c *call) error { return w.switchAll(c, c.origin(), false, play.Brazier) }

// unlock opens the gates near whoever acts.
func (w *World) unlock(c *call) error {
	return w.switchAll(c, c.origin(), true, play.LockedGate, play.PlateGate)
}

func (w *World) switchAll(c *call, centre floor.Point, spent bool, kinds ...play.FixtureKind) error {
	radius := c.Amount
	w.asHost(func() {
		for _, f := range w.Ground.Fixtures {
			if slices.Contains(kinds, f.Kind) && f.Spent != spent && floor.Within(centre, f.Pos, radius) {
				w.switchFixture(f, spent, 0)
			}
		}
	})
	return nil
}

// summon has the owner call up more enemies, each by an event of its own.
func (w *World) summon(c *call) error {
	species, brood := c.Species.Get(), c.Amount
	w.onEnemy(c, func(e *enemy.Enemy) {
		// One that lives keeps two broods about it at most.
		room := 2 * brood
		for o := range w.census.near(e.Pos, sightOfFoes) {
			room -= int(flag(o.Species == species && e.Facts.Health > 0))
		}
		for _, at := range w.freeNear(e.Pos, 0, min(brood, max(0, room))) {
			call := w.spawn(species, at)
			call.Execute, call.Main = doSummon, e.Facts.ID
			w.send(call)
		}
	})
	return nil
}

// perish has an enemy die by its own doing.
func (w *World) perish(c *call) error {
	w.onEnemy(c, func(e *enemy.Enemy) { w.sendResult(e, enemy.Hit{}, enemy.Result{Damage: e.Facts.Health}) })
	return nil
}
