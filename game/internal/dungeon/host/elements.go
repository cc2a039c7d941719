package host

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/tick"
)

const (
	// Fire tries to spread this often, and takes each tile beside it so many times in so many tries.
	spreadEvery                = tick.Second / 3
	spreadCatches, spreadTries = 7, 16
)

// workElements is what attacks do to the floor and to each other. The host alone
// decides it, and sends each change, so the floor is the same on every peer.
func (h *Host) workElements() {
	terrain := &h.world.Ground.Terrain
	var struck [content.Elements]floor.Mask
	after := *terrain
	var catching []floor.Point
	if lantern := h.world.Lantern(); lantern.SetDown() && terrain.At(lantern.Pos) == floor.Oil {
		h.send(h.hazard(event.Burn, 0, 0, lantern.Pos))
	}
	acts := func(o *attack.Object) bool { return o.Type.Element != content.Plain || o.Type.Lays != floor.Rock }
	for o, at := range h.world.Attacks.Struck(acts) {
		struck[o.Type.Element].Add(at)
		after.Set(at, o.Type.Leaves(after.At(at)))
		if o.Type.Element == content.Fire {
			catching = append(catching, at)
		}
		if o.Type.Spreads && o.Age%spreadEvery == 0 {
			catching = append(catching, h.spreadFrom(at)...)
		}
	}
	if struck == [content.Elements]floor.Mask{} {
		return
	}
	h.reshape(&after)
	fire, wet := &struck[content.Fire], &struck[content.Water]
	h.workBraziers(fire, wet)
	wet.Union(&struck[content.Frost])
	h.workAttacks(fire, wet)
	for _, p := range catching {
		if terrain.At(p).Burns() && !wet.Has(p) {
			h.send(h.hazard(event.Burn, 0, 0, p))
		}
	}
}

// reshape sends the tiles in which a map differs from the floor, a patch at a time.
func (h *Host) reshape(to *floor.Map) {
	if *to == h.world.Ground.Terrain {
		return
	}
	var shifts []*event.Shift
	for p := range floor.Points() {
		if to.At(p) == h.world.Ground.Terrain.At(p) {
			continue
		}
		x, y := p.X%event.PatchSize, p.Y%event.PatchSize
		corner := p.Shift(-x, -y)
		i := slices.IndexFunc(shifts, func(s *event.Shift) bool { return s.At == corner && s.To == to.At(p) })
		if i < 0 {
			i, shifts = len(shifts), append(shifts, &event.Shift{At: corner, To: to.At(p)})
		}
		shifts[i].Tiles |= 1 << (y*event.PatchSize + x)
	}
	for _, shift := range shifts {
		h.send(shift)
	}
}

// spreadFrom returns where a flame reaches: all the oil beside it, and by chance some of the rest.
func (h *Host) spreadFrom(flame floor.Point) (tiles []floor.Point) {
	for _, p := range floor.Around(flame) {
		if h.world.Ground.Terrain.At(p) == floor.Oil || h.chance.Dice.IntN(spreadTries) < spreadCatches {
			tiles = append(tiles, p)
		}
	}
	return tiles
}

// workBraziers lights those that fire is beside, and puts out those that water is.
func (h *Host) workBraziers(fire, water *floor.Mask) {
	for _, f := range h.world.Ground.Fixtures {
		around, opposite := floor.Around(f.Pos), water
		if f.Spent {
			opposite = fire
		}
		if f.Does().Kindles && slices.ContainsFunc(around[:], opposite.Has) {
			h.Switch(f, !f.Spent, 0)
		}
	}
}

// workAttacks puts out the flames that water or frost touches, and sets off the gas that fire does.
func (h *Host) workAttacks(fire, wet *floor.Mask) {
	var changes []event.ByHost // sent afterwards, since each changes the list of attacks
	for _, o := range h.world.Attacks.Live {
		wetted := func(t attack.Tile) bool { return wet.Has(t.Point) }
		lit := func(t attack.Tile) bool { return fire.Has(t.Point) && o.Strikes(t) }
		switch {
		case o.Type.Linger == 0:
		case o.Type.Element == content.Fire && slices.ContainsFunc(o.Tiles, wetted):
			changes = append(changes, &event.Quench{Attack: o.ID})
		case o.Type.Element == content.Gas && slices.ContainsFunc(o.Tiles, lit):
			changes = append(changes, h.hazard(event.Blast, 0, o.ID, o.Tiles[0].Point))
		}
	}
	for _, change := range changes {
		h.send(change)
	}
}
