package floorgen

import (
	"math/rand/v2"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

const (
	forkWidth  = 4 // steps between a fork's two stairs
	calmRadius = 6 // round an event, within which no enemy starts
)

// follow adds an itinerary to a floor that has been populated.
func (d *digger) follow(it Itinerary) {
	if it.Fork != nil {
		d.fork(it.Fork)
	}
	if it.Encounter != nil {
		d.stage(it.Encounter)
	}
	if it.Captive != nil {
		d.putAnywhere(func(p floor.Point) { d.add(play.Captive, p, it.Captive.ID) })
	}
	if it.Twist != nil {
		d.twist(it.Twist)
	}
	d.promote(it.Elites)
}

func (d *digger) add(kind play.FixtureKind, at floor.Point, which content.ID) {
	d.Fixtures = append(d.Fixtures, Fixture{Kind: kind, Pos: at, Which: which})
	d.taken.AddDisc(at, 1)
}

// unused reports whether a tile can be walked on and has nothing on it.
func (d *digger) unused(p floor.Point) bool {
	return d.Terrain.At(p).Soil() && d.Terrain.At(p) != floor.Embers &&
		!slices.ContainsFunc(d.Fixtures, func(f Fixture) bool { return f.Pos == p }) &&
		!slices.ContainsFunc(d.Items, func(it Item) bool { return it.Pos == p })
}

// fork digs a second stair in sight of the first: level with it, if there is room.
func (d *digger) fork(ways []*content.Twist) {
	first := slices.IndexFunc(d.Fixtures, func(f Fixture) bool { return f.Kind == play.Stairs })
	at := d.Fixtures[first].Pos
	places := []floor.Point{at.Shift(forkWidth, 0), at.Shift(-forkWidth, 0)}
	for reach := range d.finder.Flood(at, d.reached.Has) {
		if reach.Steps >= forkWidth-1 {
			places = append(places, reach.Point)
		}
	}
	for _, p := range places {
		if d.reached.Has(p) && d.unused(p) && d.inTheOpen(p) && d.Terrain.InLine(at, p) {
			d.Fixtures[first].Which = ways[0].ID
			d.Terrain.Set(p, floor.Ground)
			d.add(play.Stairs, p, ways[1].ID)
			return
		}
	}
}

// stage sets an event behind a secret door, if it is hidden and there is rock to dig, or else in a quiet place.
func (d *digger) stage(e *content.Encounter) {
	if e.Hidden {
		if door, centre, found := d.digCloset(d.showsWall); found {
			d.add(play.SecretDoor, door, 0)
			d.add(play.Encounter, centre, e.ID)
			return
		}
	}
	d.putAnywhere(func(at floor.Point) {
		d.add(play.Encounter, at, e.ID)
		d.Enemies = slices.DeleteFunc(d.Enemies, func(o Enemy) bool {
			return d.roams(o) && floor.Within(at, o.Pos, calmRadius)
		})
	})
}

// showsWall reports whether a tile is in a room,
// where a crack in the wall beside it can be seen and is not brushed past.
func (d *digger) showsWall(porch floor.Point) bool {
	return d.Terrain.Exits(porch) == 3 &&
		slices.ContainsFunc(d.wildRooms(), func(c chamber) bool { return c.holds(porch) })
}

// roams reports whether an enemy is one of the biome's dwellers, outside the lair.
func (d *digger) roams(e Enemy) bool {
	return !d.inLair(e.Pos) && slices.ContainsFunc(d.biome.Dwellers, func(w content.Dweller) bool {
		return w.Species.Get().ID == e.Species.ID
	})
}

// promote makes elites of so many of the floor's enemies, each with another trait.
// It draws a species first, or those that come in the largest packs would be most of the elites.
func (d *digger) promote(count int) {
	traits := d.rng.Perm(len(d.cat.Elites))
	for _, trait := range traits[:min(count, len(traits))] {
		var fit []*Enemy // one of each species
		for _, i := range d.rng.Perm(len(d.Enemies)) {
			e := &d.Enemies[i]
			listed := slices.ContainsFunc(fit, func(o *Enemy) bool { return o.Species.ID == e.Species.ID })
			if !listed && d.roams(*e) && e.Species.Elite == nil && e.Species.CanBeElite() {
				fit = append(fit, e)
			}
		}
		if fit != nil {
			e := fit[d.rng.IntN(len(fit))]
			e.Species = d.cat.Elites[trait].Promote(d.cat.Species.ByID(e.Species.ID))
		}
	}
}

// Champion draws an elite for a floor, or returns nil if none of its dwellers can be one.
func Champion(cat *content.Catalogue, depth int, rng *rand.Rand) *content.Species {
	plain := dweller(cat.Biome(depth), depth, rng, (*content.Species).CanBeElite)
	if plain == nil || len(cat.Elites) == 0 {
		return nil
	}
	return cat.Elites[rng.IntN(len(cat.Elites))].Promote(plain)
}
