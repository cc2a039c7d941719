package pilot

import (
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/fixture"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	// mothRange is how far from the party a moth can stray before it is drawn back.
	mothRange = 12
	flapTime  = tick.Second / 5
	// A moth's dust and its embers each take this long to come again, so that a cloud of moths wins no fight.
	dustEvery, emberEvery = 15 * tick.Second, 10 * tick.Second
	dustAilment           = "Exposed"
)

// wings is the part of a pilot that flies the moth of a hero who has fallen, or has no seat.
type wings struct {
	actor `json:"-"`

	Order   order      `json:"order"`
	FlapIn  tick.Count `json:"flap_in"`
	DustIn  tick.Count `json:"dust_in"`
	EmberIn tick.Count `json:"ember_in"`
}

// perch returns the nearest hero who stands, or nil.
func (g *wings) perch(from floor.Point) *hero.Hero {
	return pick.Nearest(g.world.Heroes, from, func(h *hero.Hero) (floor.Point, bool) {
		return h.Status.Pos, h.Standing()
	})
}

// take reports whether an intent is one that flies a moth.
func (g *wings) take(in play.Intent) bool {
	if in.Verb == play.Follow { // the body crawls, and is watched again
		g.Status.Moth, g.Order = play.Moth{}, order{}
	}
	moves := in.Verb == play.Step || in.Verb == play.Walk || in.Verb == play.GoTo
	perch := g.perch(g.Status.Pos)
	if g.Standing() || !moves || perch == nil || !g.world.Ground.Begun || g.world.Ground.Paused {
		return false
	}
	if moth := &g.Status.Moth; !moth.Flies() && g.Seated() {
		moth.Pos = g.Status.Pos
	} else if !moth.Flies() {
		moth.Pos = perch.Status.Pos
	}
	g.Order = order{Verb: in.Verb, Dir: in.Dir % 4, Pos: in.Pos}
	return true
}

func (g *wings) halt() {
	if g.Order.Verb != play.Step {
		g.Order = order{}
	}
}

func (g *wings) tick() {
	g.FlapIn.Down()
	g.DustIn.Down()
	g.EmberIn.Down()
	moth := &g.Status.Moth
	if !moth.Flies() {
		return
	}
	perch := g.perch(moth.Pos)
	switch {
	case g.Standing() || perch == nil:
		*moth, g.Order = play.Moth{}, order{}
		return
	case !floor.Within(moth.Pos, perch.Status.Pos, mothRange):
		moth.Pos = perch.Status.Pos
	case g.FlapIn == 0 && g.Order.Verb != play.Halt:
		g.flap(moth)
	}
	g.dust(moth.Pos)
	g.ferry(moth)
}

// flap flies one tile, over anything but rock.
func (g *wings) flap(moth *play.Moth) {
	dir := g.Order.Dir
	if g.Order.Verb == play.GoTo {
		dir = floor.Toward(moth.Pos, g.Order.Pos)
	}
	to := moth.Pos.Add(dir.Delta())
	arrived := g.Order.Verb == play.GoTo && moth.Pos == g.Order.Pos
	if open := g.world.Ground.Terrain.At(to) != floor.Rock; open && !arrived {
		moth.Pos, g.FlapIn = to, flapTime
	}
	if g.Order.Verb == play.Step || moth.Pos != to {
		g.Order = order{}
	}
}

// dust marks an enemy in the fight that the moth has flown onto.
func (g *wings) dust(at floor.Point) {
	e, dust := g.world.EnemyAt(at), g.world.Catalogue.Ailments.ByName(dustAilment)
	if e != nil && dust != nil && g.DustIn == 0 && e.Fighting() && !e.Facts.Ailments.Has(dust) {
		g.DustIn = dustEvery
		g.send(&event.Hit{Hit: enemy.Hit{Enemy: e.Facts.ID, Ailments: dust.Flag()}})
	}
}

// ferry takes an ember from a flame, and gives it to the Lantern.
func (g *wings) ferry(moth *play.Moth) {
	flame := func(f *fixture.Fixture) bool { return f.Burns() && floor.Within(moth.Pos, f.Pos, 1) }
	switch lantern := g.world.Lantern().Pos; {
	case moth.Ember && floor.Within(moth.Pos, lantern, 1):
		moth.Ember, g.EmberIn = false, emberEvery
		g.send(&event.HeroAction{Execute: event.Ember, Who: g.ID, Origin: moth.Pos, Aim: lantern})
	case !moth.Ember && g.EmberIn == 0:
		moth.Ember = slices.ContainsFunc(g.world.Ground.Fixtures, flame)
	}
}
