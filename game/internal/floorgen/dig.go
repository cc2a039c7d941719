package floorgen

import (
	"image"
	"math/rand/v2"
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/play"
)

const (
	minRooms = 9
	maxRooms = 13
	loops    = 4 // passages beyond those that connect everything, so there is a way round
)

type chamber struct{ image.Rectangle }

func (c chamber) centre() floor.Point {
	return floor.Point{X: (c.Min.X + c.Max.X) / 2, Y: (c.Min.Y + c.Max.Y) / 2}
}

func (c chamber) holds(p floor.Point) bool { return image.Pt(p.X, p.Y).In(c.Rectangle) }

func (c chamber) tiles() (tiles []floor.Point) {
	for y := c.Min.Y; y < c.Max.Y; y++ {
		for x := c.Min.X; x < c.Max.X; x++ {
			tiles = append(tiles, floor.Point{X: x, Y: y})
		}
	}
	return tiles
}

// digger makes cellars: storerooms, vaults and caves, joined by passages and overgrown.
type digger struct {
	*Plan
	rng    *rand.Rand
	finder floor.Finder
	// rooms has the stairs first and the start last.
	rooms []chamber
	taken floor.Mask
}

func (d *digger) between(low, high int) int { return low + d.rng.IntN(high-low+1) }

// dig reports false for a layout that should be thrown away.
func (d *digger) dig(withLair bool) bool {
	if withLair {
		d.place(15, 11, d.lair)
	}
	for try := 0; try < 300 && len(d.rooms) < maxRooms; try++ {
		carve := []func(chamber){d.storeroom, d.storeroom, d.vault, d.cave, d.cave, d.hall}[d.rng.IntN(6)]
		d.place(d.between(7, 13), d.between(5, 9), carve)
	}
	if len(d.rooms) < minRooms {
		return false
	}
	d.connect()
	d.fillDeadEnds()
	d.hangDoors()
	d.overgrow()
	return d.chooseStart()
}

func (d *digger) place(width, height int, carve func(chamber)) {
	corner := image.Pt(d.between(1, floor.Width-width-1), d.between(1, floor.Height-height-1))
	room := chamber{image.Rectangle{corner, corner.Add(image.Pt(width, height))}}
	if !slices.ContainsFunc(d.rooms, func(o chamber) bool { return o.Inset(-2).Overlaps(room.Rectangle) }) {
		d.rooms = append(d.rooms, room)
		carve(room)
	}
}

func (d *digger) clear(room chamber, keep func(floor.Point) bool) {
	for _, p := range room.tiles() {
		if keep(p) {
			d.Terrain.Set(p, floor.Ground)
		}
	}
}

func everywhere(floor.Point) bool { return true }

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

func (c chamber) corners(inset int) []floor.Point {
	r := c.Inset(inset)
	return []floor.Point{{X: r.Min.X, Y: r.Min.Y}, {X: r.Max.X - 1, Y: r.Max.Y - 1}, {X: r.Max.X - 1, Y: r.Min.Y}, {X: r.Min.X, Y: r.Max.Y - 1}}
}

// vault is an oval.
func (d *digger) vault(room chamber) {
	w, h := room.Dx(), room.Dy()
	d.clear(room, func(p floor.Point) bool {
		x, y := 2*(p.X-room.Min.X)+1-w, 2*(p.Y-room.Min.Y)+1-h
		return x*x*h*h+y*y*w*w <= w*w*h*h
	})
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

func (d *digger) lair(room chamber) {
	d.clear(room, func(p floor.Point) bool { return floor.Steps(p, room.centre()) <= 10 })
	for _, p := range room.corners(2) {
		d.furnish(play.Brazier, p)
	}
}

// connect joins each room to the nearest of those already joined, then adds loops.
func (d *digger) connect() {
	apart := func(a, b chamber) int { return floor.Steps(a.centre(), b.centre()) }
	joined, rest := []chamber{d.rooms[0]}, slices.Clone(d.rooms[1:])
	for len(rest) > 0 {
		from, to := joined[0], 0
		for _, a := range joined {
			for i, b := range rest {
				if apart(a, b) < apart(from, rest[to]) {
					from, to = a, i
				}
			}
		}
		d.tunnel(from.centre(), rest[to].centre())
		joined = append(joined, rest[to])
		rest = slices.Delete(rest, to, to+1)
	}
	for made, try := 0, 0; made < loops && try < 40; try++ {
		a, b := joined[d.between(1, len(joined)-1)], joined[d.between(1, len(joined)-1)]
		if apart(a, b) < 24 && len(d.finder.Path(a.centre(), b.centre(), d.Terrain.Plain)) > 2*apart(a, b) {
			d.tunnel(a.centre(), b.centre())
			made++
		}
	}
}

// tunnel digs an L. Half are two tiles wide, so that friends can fight abreast.
func (d *digger) tunnel(from, to floor.Point) {
	bend := floor.Point{X: from.X, Y: to.Y}
	if d.rng.IntN(2) == 0 {
		bend = floor.Point{X: to.X, Y: from.Y}
	}
	brush := []floor.Point{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}}[:1+3*d.rng.IntN(2)]
	for _, p := range slices.Concat([]floor.Point{from}, slices.Collect(floor.Line(from, bend)), slices.Collect(floor.Line(bend, to))) {
		for _, offset := range brush {
			if d.Terrain.At(p.Add(offset)) == floor.Rock {
				d.Terrain.Set(p.Add(offset), floor.Ground)
			}
		}
	}
}

// fillDeadEnds leaves every tile two ways out, so one step always escapes one attacker.
func (d *digger) fillDeadEnds() {
	for again := true; again; {
		again = false
		for p := range floor.Points() {
			if d.Terrain.Walkable(p) && d.Terrain.Exits(p) < 2 {
				d.Terrain.Set(p, floor.Rock)
				again = true
			}
		}
	}
}

func (d *digger) hangDoors() {
	for _, room := range d.rooms {
		for _, p := range (chamber{room.Inset(-1)}).tiles() {
			if !room.holds(p) && d.fitsDoor(p) && d.rng.IntN(4) > 0 {
				d.Terrain.Set(p, floor.Door)
				d.furnish(play.Door, p)
			}
		}
	}
}

func (d *digger) fitsDoor(p floor.Point) bool {
	var beside [4]floor.Tile
	opensOut := false
	for i, q := range floor.Around(p) {
		beside[i] = d.Terrain.At(q)
		opensOut = opensOut || beside[i] == floor.Ground && d.Terrain.Exits(q) > 2
	}
	return d.Terrain.At(p) == floor.Ground && opensOut &&
		(beside == [4]floor.Tile{floor.Ground, floor.Rock, floor.Ground, floor.Rock} ||
			beside == [4]floor.Tile{floor.Rock, floor.Ground, floor.Rock, floor.Ground})
}

func (d *digger) overgrow() {
	for _, growth := range []struct {
		tile            floor.Tile
		patches, extent int
	}{{floor.Moss, 12, 6}, {floor.Water, 4, 5}, {floor.Grass, 8, 5}, {floor.Glowcap, 12, 0}} {
		for range growth.patches {
			tiles := d.rooms[d.rng.IntN(len(d.rooms))].tiles()
			ragged := func(p floor.Point) bool { return d.Terrain.Walkable(p) && d.rng.IntN(5) > 0 }
			for reach := range d.finder.Flood(tiles[d.rng.IntN(len(tiles))], ragged) {
				if reach.Steps > growth.extent {
					break
				}
				if d.bare(reach.Point) && reach.Steps <= growth.extent-d.rng.IntN(2) {
					d.Terrain.Set(reach.Point, growth.tile)
				}
			}
		}
	}
}

func (d *digger) bare(p floor.Point) bool {
	return d.Terrain.At(p) == floor.Ground || d.Terrain.At(p) == floor.Moss
}

// chooseStart orders the rooms by their distance from the stairs, and reports whether all can be reached.
func (d *digger) chooseStart() bool {
	steps := map[floor.Point]int{}
	for reach := range d.finder.Flood(d.rooms[0].centre(), d.Terrain.Walkable) {
		steps[reach.Point] = reach.Steps
	}
	for p := range floor.Points() {
		if _, reached := steps[p]; reached != d.Terrain.Walkable(p) {
			return false
		}
	}
	slices.SortStableFunc(d.rooms, func(a, b chamber) int { return steps[a.centre()] - steps[b.centre()] })
	d.Start = d.rooms[len(d.rooms)-1].centre()
	return !slices.ContainsFunc(d.rooms, func(c chamber) bool { return !d.Terrain.Walkable(c.centre()) })
}
