package dungeon

import (
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	botPatience = 6 * tick.Second
	darkCost    = 4  // a hero will feel its way through the dark to something that it has seen
	detourCost  = 25 // how many steps a route spends to go round a trap, a mark or the stairs
)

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
		switch {
		case f.Spent:
		case f.Kind.Holds() || f.Kind == play.Key || f.Kind == play.Shrine && !w.Catalogue.Shrines.ByID(f.Which).Costs():
			lures.Add(f.Pos)
		case f.Kind == play.LockedGate && w.hasKey():
			lures.AddDisc(f.Pos, 1)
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
		if !worthwhile(reach.Point) {
			continue
		}
		if f := w.fixtureAt(reach.Point); f == nil || f.Kind != play.Trap || lures.Has(f.Pos) {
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

// pitfalls returns the tiles that nobody would slide or jump onto by choice.
func (w *World) pitfalls() floor.Mask {
	tiles := w.hazards()
	for _, f := range w.Ground.Fixtures {
		if f.Kind == play.Trap {
			tiles.Add(f.Pos)
		}
	}
	for p := range floor.Points() {
		if w.Ground.Terrain.At(p) == floor.Embers {
			tiles.Add(p)
		}
	}
	return tiles
}

func (w *World) known(p floor.Point) bool { return w.Seen.Has(p) && w.Ground.Terrain.Walkable(p) }

// stepToward follows a route. It waits rather than step into an attack, though a bot does not wait for ever.
func (w *World) stepToward(p *pilot, goal floor.Point) {
	at, o, hazards := p.Status.Pos, &p.order, w.hazards()
	if len(o.route) == 0 || o.pos != goal || floor.Steps(at, o.route[0]) != 1 || hazards.Has(o.route[0]) || w.enemyAt(o.route[0]) != nil {
		o.pos, o.route = goal, nil
		if w.Seen.Has(goal) || o.verb != play.GoTo { // an enemy may be sensed where nobody has looked
			o.route = w.route(at, goal, hazards)
		}
	}
	switch {
	case len(o.route) == 0:
		p.order = order{}
	case hazards.Has(o.route[0]) && !hazards.Has(at) && (!p.Status.Auto || p.waitedFor < botPatience):
		p.stepIn, p.waitedFor = 1, p.waitedFor+1
	case w.step(p, floor.Toward(at, o.route[0])):
		if o.route = o.route[1:]; !hazards.Has(p.Status.Pos) && !hazards.Has(at) {
			p.waitedFor = 0
		}
	}
}

func (w *World) route(from, to floor.Point, avoid floor.Mask) []floor.Point {
	for _, f := range w.Ground.Fixtures {
		if f.Kind == play.Trap || f.Kind == play.Stairs || f.Kind == play.Shrine && !f.Spent {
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
		case !w.Ground.Terrain.Walkable(q):
			return floor.Blocked
		case !w.Seen.Has(q):
			return darkCost
		case q != to && (avoid.Has(q) || w.Ground.Terrain.At(q) == floor.Embers):
			return detourCost
		default:
			return 1
		}
	})
}
