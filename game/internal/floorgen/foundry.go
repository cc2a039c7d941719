package floorgen

import (
	"image"
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// foundry is one building cut into workshops, wall to wall, with a river of slag through it that bridges cross.
func (d *digger) foundry() {
	shops := d.partition(image.Rect(1, 1, floor.Width, floor.Height))
	d.rng.Shuffle(len(shops), func(i, k int) { shops[i], shops[k] = shops[k], shops[i] })
	d.rooms = shops[min(len(shops), 3):] // the rest stay solid
	for _, room := range slices.Backward(d.rooms) {
		d.clear(room, everywhere)
	}
	d.pourSlag()
	for _, room := range d.rooms {
		d.workshop(room)
	}
	if len(d.rooms) >= minRooms {
		d.connect(func(from, to floor.Point) { d.tunnel(d.bend(from, to), 2, floor.Ground) })
	}
}

// partition cuts an area in two, again and again. Each part gives up its east and south edge for a wall.
func (d *digger) partition(area image.Rectangle) []chamber {
	const leastWidth, leastHeight = 9, 8
	one, other := area, area
	switch {
	case area.Dx() >= 2*leastWidth && (area.Dx() > area.Dy() || area.Dy() < 2*leastHeight):
		one.Max.X = d.between(area.Min.X+leastWidth, area.Max.X-leastWidth)
		other.Min.X = one.Max.X
	case area.Dy() >= 2*leastHeight:
		one.Max.Y = d.between(area.Min.Y+leastHeight, area.Max.Y-leastHeight)
		other.Min.Y = one.Max.Y
	default:
		area.Max = area.Max.Sub(image.Pt(1, 1))
		return []chamber{{area}}
	}
	return append(d.partition(one), d.partition(other)...)
}

func (d *digger) pourSlag() {
	for x, y := 0, floor.Height/2; x < floor.Width; x++ {
		if x%3 == 0 {
			y = min(max(y+d.between(-1, 1), floor.Height/2-3), floor.Height/2+2)
		}
		d.lay(floor.Chasm, chamber{image.Rect(x, y-1, x+1, y+2)}, everywhere)
	}
}

// workshop has a vat of slag or a row of anvils, clear of its middle.
func (d *digger) workshop(room chamber) {
	d.clear(around(room.centre(), 3, 3), everywhere)
	corner := room.corners(2)[d.rng.IntN(4)]
	switch {
	case floor.Within(corner, room.centre(), 2):
	case d.rng.IntN(2) == 0:
		d.lay(floor.Chasm, around(corner, 2, 2), everywhere)
	default:
		d.lay(floor.Plinth, around(corner, 3, 1), d.Terrain.Walkable)
	}
	if p := room.corners(0)[d.rng.IntN(4)]; d.Terrain.Walkable(p) {
		d.furnish(play.Brazier, p)
	}
}
