package floorgen

import (
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// cistern is a grid of pillared halls and round basins, joined by canals with a walk on each side.
func (d *digger) cistern() {
	const columns, rows, across, down, unbuilt = 5, 3, 12, 11, 3
	for _, cell := range d.rng.Perm(columns * rows)[unbuilt:] {
		centre := floor.Point{X: 8 + cell%columns*across, Y: 7 + cell/columns*down}
		room := around(centre, 9, 7+2*d.rng.IntN(2))
		carve := []func(chamber){d.colonnade, d.basin, d.sump}[d.rng.IntN(3)]
		d.rooms = append(d.rooms, room)
		carve(room)
	}
	d.connect(func(from, to floor.Point) {
		way := d.bend(from, to)
		if d.rng.IntN(3) == 0 {
			d.tunnel(way, 1, floor.Ground)
			return
		}
		d.tunnel(way, 1, floor.Water)
		d.tunnel(way, 3, floor.Ground)
	})
	d.fillDeadEnds()
	d.hangDoors()
}

func (d *digger) colonnade(room chamber) {
	d.clear(room, everywhere)
	for _, p := range room.corners(2) {
		d.Terrain.Set(p, floor.Plinth)
	}
	d.furnish(play.Brazier, room.corners(0)[d.rng.IntN(4)])
}

func (d *digger) basin(room chamber) {
	d.clear(room, room.oval)
	pool := chamber{room.Inset(2)}
	d.lay(floor.Water, pool, pool.oval)
}

// sump is flooded, but for an island.
func (d *digger) sump(room chamber) {
	d.lay(floor.Water, room, everywhere)
	d.clear(room, func(p floor.Point) bool { return floor.Steps(p, room.centre()) <= 3 })
}
