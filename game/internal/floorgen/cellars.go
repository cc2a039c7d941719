package floorgen

import (
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// cellars are storerooms, vaults and caves, scattered through the rock and joined by passages with doors.
func (d *digger) cellars() {
	const most = 13
	for try := 0; try < 300 && len(d.rooms) < most; try++ {
		carve := []func(chamber){d.storeroom, d.storeroom, d.rotunda, d.cave, d.cave, d.hall}[d.rng.IntN(6)]
		d.place(d.between(7, 13), d.between(5, 9), carve)
	}
	// Half of the passages are two tiles wide, so that friends can fight abreast.
	d.connect(func(from, to floor.Point) { d.tunnel(d.bend(from, to), d.between(1, 2), floor.Ground) })
	d.fillDeadEnds()
	d.hangDoors()
}

func (d *digger) rotunda(room chamber) { d.clear(room, room.oval) }

func (d *digger) storeroom(room chamber) {
	d.clear(room, everywhere)
	for _, p := range room.corners(0) {
		if d.rng.IntN(2) == 0 {
			d.Terrain.Set(p, floor.Plinth)
		}
	}
	if d.rng.IntN(3) > 0 {
		d.furnish(play.Brazier, room.centre().Shift(-2, -room.Dy()/2))
	}
}

func (d *digger) cave(room chamber) {
	tiles := room.tiles()
	for range 5 {
		for p := range floor.Line(room.centre(), tiles[d.rng.IntN(len(tiles))]) {
			d.clear(room, func(q floor.Point) bool { return floor.Within(p, q, 1) })
		}
	}
}

func (d *digger) hall(room chamber) {
	d.clear(room, everywhere)
	if room.Dy() < 7 {
		return
	}
	for i, p := range room.corners(2) {
		if i < 2 {
			d.furnish(play.Brazier, p)
		} else {
			d.Terrain.Set(p, floor.Rock)
		}
	}
}
