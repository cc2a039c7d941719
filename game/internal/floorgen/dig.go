package floorgen

import (
	"image"
	"math/rand/v2"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

const (
	minRooms = 9
	loops    = 4 // passages beyond those that connect everything, so there is a way round
	// minBesideArena is how many rooms must be left beside an arena.
	minBesideArena = 5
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

// digger is a floor being made, with the tools that all layouts share.
type digger struct {
	*Plan
	cat          *content.Catalogue
	biome        *content.Biome
	depth, party int
	rng          *rand.Rand
	finder       floor.Finder
	// rooms has the stairs first and the start last.
	rooms          []chamber
	arena          chamber       // empty if the floor has none
	drawn          *content.Room // or nil
	site           chamber       // of that
	reached, taken floor.Mask
}

func (d *digger) between(low, high int) int { return low + d.rng.IntN(high-low+1) }

// storey is the floor's place in its biome, from 1.
func storey(depth int) int { return (depth-1)%content.FloorsPerBiome + 1 }

func (d *digger) hasBoss() bool { return storey(d.depth) == content.FloorsPerBiome }

// dig reports false for a layout that should be thrown away.
func (d *digger) dig() bool {
	[...]func(){
		content.Cellars: d.cellars, content.Cistern: d.cistern, content.Caverns: d.caverns,
		content.Foundry: d.foundry, content.Islands: d.islands,
	}[d.biome.Layout]()
	if len(d.rooms) < minRooms {
		return false
	}
	if d.hasArena() {
		d.clearForArena()
	}
	if d.drawn != nil {
		d.clearForRoom()
	}
	d.fillDeadEnds()
	if len(d.rooms) <= minBesideArena || !d.chooseStart() || d.drawn != nil && !d.reached.Has(d.doorstep()) {
		return false
	}
	d.overgrow()
	return true
}

// place carves a room of that size somewhere, unless another is in the way.
func (d *digger) place(width, height int, carve func(chamber)) {
	corner := image.Pt(d.between(1, floor.Width-width-1), d.between(1, floor.Height-height-1))
	room := chamber{image.Rectangle{corner, corner.Add(image.Pt(width, height))}}
	if !slices.ContainsFunc(d.rooms, func(o chamber) bool { return o.Inset(-2).Overlaps(room.Rectangle) }) {
		d.rooms = append(d.rooms, room)
		carve(room)
	}
}

func (d *digger) clear(room chamber, keep func(floor.Point) bool) { d.lay(floor.Ground, room, keep) }

func (d *digger) lay(tile floor.Tile, room chamber, keep func(floor.Point) bool) {
	for _, p := range room.tiles() {
		if keep(p) {
			d.Terrain.Set(p, tile)
		}
	}
}

func everywhere(floor.Point) bool { return true }

func (c chamber) corners(inset int) []floor.Point {
	r := c.Inset(inset)
	return []floor.Point{
		{X: r.Min.X, Y: r.Min.Y}, {X: r.Max.X - 1, Y: r.Max.Y - 1},
		{X: r.Max.X - 1, Y: r.Min.Y}, {X: r.Min.X, Y: r.Max.Y - 1},
	}
}

// oval reports whether a tile lies in the largest oval that fits the room.
func (c chamber) oval(p floor.Point) bool {
	w, h := c.Dx(), c.Dy()
	x, y := 2*(p.X-c.Min.X)+1-w, 2*(p.Y-c.Min.Y)+1-h
	return x*x*h*h+y*y*w*w <= w*w*h*h
}

func around(centre floor.Point, width, height int) chamber {
	corner := image.Pt(centre.X-width/2, centre.Y-height/2)
	return chamber{image.Rectangle{corner, corner.Add(image.Pt(width, height))}}
}

// connect joins each room to the nearest of those already joined, then adds loops.
func (d *digger) connect(join func(from, to floor.Point)) {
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
		join(from.centre(), rest[to].centre())
		joined = append(joined, rest[to])
		rest = slices.Delete(rest, to, to+1)
	}
	for made, try := 0, 0; made < loops && try < 40; try++ {
		a, b := joined[d.between(1, len(joined)-1)], joined[d.between(1, len(joined)-1)]
		if apart(a, b) < 24 && len(d.finder.Path(a.centre(), b.centre(), d.Terrain.Plain)) > 2*apart(a, b) {
			join(a.centre(), b.centre())
			made++
		}
	}
}

// bend returns the tiles of an L from one place to another.
func (d *digger) bend(from, to floor.Point) []floor.Point {
	bend := floor.Point{X: from.X, Y: to.Y}
	if d.rng.IntN(2) == 0 {
		bend = floor.Point{X: to.X, Y: from.Y}
	}
	return slices.Concat([]floor.Point{from}, slices.Collect(floor.Line(from, bend)),
		slices.Collect(floor.Line(bend, to)))
}

// tunnel digs a way of that width, through whatever is solid.
func (d *digger) tunnel(way []floor.Point, width int, tile floor.Tile) {
	for _, p := range way {
		d.lay(tile, around(p, width, width), d.solid)
	}
}

// solid reports whether a tile can be dug. The edge of the map cannot, nor an arena or a drawn room.
func (d *digger) solid(p floor.Point) bool {
	tile := d.Terrain.At(p)
	return (tile == floor.Rock || tile == floor.Chasm) && !d.arena.holds(p) && !d.site.holds(p) &&
		floor.Inside(p.Shift(-1, -1)) && floor.Inside(p.Shift(1, 1))
}

// fillIn makes a tile solid, of a kind with what lies beside it.
func (d *digger) fillIn(p floor.Point) {
	d.Terrain.Set(p, floor.Rock)
	for _, q := range floor.Around(p) {
		if d.Terrain.At(q) == floor.Chasm {
			d.Terrain.Set(p, floor.Chasm)
		}
	}
}

// fillDeadEnds leaves every tile two ways out, so one step always escapes one attacker.
func (d *digger) fillDeadEnds() {
	for again := true; again; {
		again = false
		for p := range floor.Points() {
			if d.Terrain.Walkable(p) && d.Terrain.Exits(p) < 2 {
				d.fillIn(p)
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
	ragged := func(p floor.Point) bool { return d.Terrain.Walkable(p) && d.rng.IntN(5) > 0 }
	for _, growth := range d.biome.Growths {
		for range growth.Patches {
			tiles := d.rooms[d.rng.IntN(len(d.rooms))].tiles()
			for reach := range d.finder.Flood(tiles[d.rng.IntN(len(tiles))], ragged) {
				if reach.Steps > growth.Extent {
					break
				}
				// Embers lie only where there is a way round them.
				fits := growth.Tile != floor.Embers ||
					d.inTheOpen(reach.Point) && !floor.Within(reach.Point, d.Start, 3)
				if d.Terrain.At(reach.Point).Bare() && reach.Steps <= growth.Extent-d.rng.IntN(2) && fits {
					d.Terrain.Set(reach.Point, growth.Tile)
				}
			}
		}
	}
}

// chooseStart orders the rooms by their distance from the stairs, and fills in what cannot be reached.
// It reports false if a room cannot be.
func (d *digger) chooseStart() bool {
	var steps [floor.Height][floor.Width]int
	for reach := range d.finder.Flood(d.rooms[0].centre(), d.Terrain.Walkable) {
		steps[reach.Y][reach.X] = reach.Steps
		d.reached.Add(reach.Point)
	}
	for p := range floor.Points() {
		if d.Terrain.Walkable(p) && !d.reached.Has(p) {
			d.fillIn(p)
		}
	}
	d.Fixtures = slices.DeleteFunc(d.Fixtures, func(f Fixture) bool {
		return f.Kind == play.Door && !d.Terrain.Walkable(f.Pos)
	})
	far := func(c chamber) int { return steps[c.centre().Y][c.centre().X] }
	slices.SortStableFunc(d.rooms, func(a, b chamber) int { return far(a) - far(b) })
	d.Start = d.rooms[len(d.rooms)-1].centre()
	return !slices.ContainsFunc(d.rooms, func(c chamber) bool { return !d.Terrain.Walkable(c.centre()) })
}
