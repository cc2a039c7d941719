package floorgen

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// rankGap is how far a band's back rank stands behind its front.
const rankGap = 2

// putBand draws one of the biome's bands up in a room, and reports whether this floor has any.
func (d *digger) putBand(room chamber) bool {
	bands := slices.DeleteFunc(slices.Clone(d.biome.Bands), func(b content.Band) bool {
		return b.From > storey(d.depth)
	})
	if len(bands) == 0 {
		return false
	}
	band, middle := bands[d.rng.IntN(len(bands))], room.centre()
	ahead := floor.Toward(middle, d.wayIn(room))
	for rank, members := range [][]content.Ref[content.Species]{band.Front, band.Behind} {
		for file, species := range members {
			d.putNear(room, middle.Add(ahead.Rotate(floor.Point{X: -rankGap * rank, Y: file})), func(p floor.Point) {
				d.Enemies = append(d.Enemies, Enemy{species.Get(), p})
				d.spread(band.On, p)
			})
		}
	}
	if trap := band.Near.Get(); trap != nil {
		d.putNear(room, middle.Add(ahead.Rotate(floor.Point{X: 2, Y: -1})), func(p floor.Point) {
			d.Fixtures = append(d.Fixtures, Fixture{play.Trap, p, trap.ID})
			d.taken.AddDisc(p, 1)
		})
	}
	return true
}

// wayIn returns the tile at which the party's shortest walk comes into a room.
func (d *digger) wayIn(room chamber) floor.Point {
	var finder floor.Finder
	tiles := room.tiles()
	for _, p := range finder.Path(d.Start, room.centre(), d.Terrain.Plain) {
		if slices.Contains(tiles, p) {
			return p
		}
	}
	return d.Start
}

// putNear calls use with the room's vacant tile that is nearest to a place, if it has one.
func (d *digger) putNear(room chamber, place floor.Point, use func(floor.Point)) {
	vacant := slices.DeleteFunc(room.tiles(), func(p floor.Point) bool { return !d.vacant(p) })
	if len(vacant) > 0 {
		p := slices.MinFunc(vacant, func(a, b floor.Point) int { return floor.Steps(a, place) - floor.Steps(b, place) })
		d.taken.Add(p)
		use(p)
	}
}

// spread lays a tile, unless it is rock, on the bare floor round a place.
func (d *digger) spread(tile floor.Tile, at floor.Point) {
	for p := range floor.Square(at, 1) {
		if tile != floor.Rock && d.Terrain.At(p).Bare() {
			d.Terrain.Set(p, tile)
		}
	}
}
