package dungeon

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const spreadEvery = tick.Second / 3

// workElements is what attacks do to the floor and to each other. The host alone
// decides it, and sends each change, so the floor is the same on every peer.
func (w *World) workElements() {
	var struck [content.Elements]floor.Mask
	var catching []floor.Point
	acts := func(o *attack.Object) bool { return o.Type.Element != content.Plain || o.Type.Lays != floor.Rock }
	for o, at := range w.struck(acts) {
		struck[o.Type.Element].Add(at)
		if was := w.Ground.Terrain.At(at); o.Type.Leaves(was) != was {
			w.send(event{Execute: doShift, Ints: ints{int32(o.Type.Leaves(was))}, Vector: vector(at)})
		}
		if o.Type.Element == content.Fire {
			catching = append(catching, at)
		}
		if o.Type.Spreads && o.Age%spreadEvery == 0 {
			catching = append(catching, w.spreadFrom(at)...)
		}
	}
	if struck == [content.Elements]floor.Mask{} {
		return
	}
	w.workBraziers(&struck[content.Fire], &struck[content.Water])
	struck[content.Water].Union(&struck[content.Frost])
	w.workAttacks(&struck[content.Fire], &struck[content.Water])
	for _, p := range catching {
		if w.Ground.Terrain.At(p).Burns() && !struck[content.Water].Has(p) {
			w.send(action(w.Catalogue.Scripts[doBurn], 0, 0, p, p, w.hazardPower()))
		}
	}
}

// spreadFrom returns where a flame reaches: all the oil beside it, and by chance some of the rest.
func (w *World) spreadFrom(flame floor.Point) (tiles []floor.Point) {
	for _, p := range floor.Around(flame) {
		if w.Ground.Terrain.At(p) == floor.Oil || w.Dice.IntN(16) < 7 {
			tiles = append(tiles, p)
		}
	}
	return tiles
}

func (w *World) workBraziers(fire, water *floor.Mask) {
	for _, f := range w.Ground.Fixtures {
		around := floor.Around(f.Pos)
		if f.Kind == play.Brazier && (f.Spent && slices.ContainsFunc(around[:], fire.Has) || !f.Spent && slices.ContainsFunc(around[:], water.Has)) {
			w.switchFixture(f, !f.Spent, 0)
		}
	}
}

// workAttacks puts out the flames that water or frost touches, and sets off the gas that fire does.
func (w *World) workAttacks(fire, wet *floor.Mask) {
	var changes []event
	for _, o := range w.attacks.Live {
		wetted := func(t attack.Tile) bool { return wet.Has(t.Point) }
		lit := func(t attack.Tile) bool { return fire.Has(t.Point) && o.Strikes(t) }
		switch {
		case o.Type.Linger == 0:
		case o.Type.Element == content.Fire && slices.ContainsFunc(o.Tiles, wetted):
			changes = append(changes, event{Execute: doQuench, Target: o.ID})
		case o.Type.Element == content.Gas && slices.ContainsFunc(o.Tiles, lit):
			centre := o.Tiles[0].Point
			changes = append(changes, action(w.Catalogue.Scripts[doBlast], 0, o.ID, centre, centre, w.hazardPower()))
		}
	}
	for _, change := range changes {
		w.send(change)
	}
}
