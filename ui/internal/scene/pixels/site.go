package pixels

import (
	"image"
	"math"

	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
)

// site is a tile among its neighbours, which is all that its picture depends on.
// Its methods take a pixel of the tile, as u and v from its top left corner.
type site struct {
	*scene.Style
	paving, masonry pattern

	corner image.Point
	phase  int
	molten bool // its pits are full of slag
	// around starts one tile up and to the left. It reaches two down, since a wall shows its face to the south.
	around [4][3]floor.Tile
	has    [floor.TileKinds]bool
}

// patch is a kind of terrain that lies over the paving with a ragged edge.
type patch struct {
	tile  floor.Tile
	paint func(s *site, u, v int, cover float32, under canvas.Colour) canvas.Colour
}

// patches are painted in this order.
var patches = []patch{
	{floor.Moss, (*site).paintMoss},
	{floor.Ash, (*site).paintAsh},
	{floor.Grass, (*site).paintGrass},
	{floor.Oil, (*site).paintOil},
	{floor.Water, (*site).paintWater},
	{floor.Ice, (*site).paintIce},
	{floor.Embers, (*site).paintEmbers},
	{floor.Chasm, (*site).paintSlag},
}

func (s *site) own() floor.Tile { return s.around[1][1] }

func (s *site) moves() bool {
	return s.own() != floor.Rock && (s.has[floor.Water] || s.has[floor.Embers] || s.has[floor.Chasm] && s.molten)
}

// tileAt returns the tile under a pixel, which may be in a neighbour.
func (s *site) tileAt(u, v int) floor.Tile { return s.around[(v+tile)/tile][(u+tile)/tile] }

func (s *site) paint(to *texels) {
	texel := s.paintFloor
	if s.own() == floor.Rock {
		texel = s.paintWall
	} else if s.own() == floor.Chasm && !s.molten {
		texel = s.paintPit
	}
	for i := range to {
		to[i] = texel(i%tile, i/tile)
	}
}

func shaded(c canvas.Colour, by float32) canvas.Colour {
	channel := func(shift int) canvas.Colour { return canvas.Colour(min(255, float32(c>>shift&255)*by)) << shift }
	return channel(16) | channel(8) | channel(0) | c&glows
}

func (s *site) paintWall(u, v int) canvas.Colour {
	x, y := s.corner.X+u, s.corner.Y+v
	if s.tileAt(u, v+tile) != floor.Rock {
		if v < len(coping) {
			return shaded(s.Wall, coping[v]*jointAt(x, v))
		}
		return shaded(s.Wall, s.masonry(x, y)*(0.98-0.022*float32(v)))
	}
	// Seen from above, a wall is rough and dark but for a rim.
	open := func(du, dv int) bool {
		return s.tileAt(u+du, v+dv) != floor.Rock || s.tileAt(u+du, v+dv+tile) != floor.Rock
	}
	for i, shade := range [...]float32{1.3, 1.05, 0.95, 0.45} {
		switch d := i + 1; {
		case open(0, d) || open(0, -d):
			return shaded(s.Wall, shade*jointAt(x, i))
		case open(d, 0) || open(-d, 0) || open(d, d) || open(-d, d) || open(d, -d) || open(-d, -d):
			return shaded(s.Wall, shade*jointAt(y, i))
		}
	}
	return shaded(s.Wall, 0.26+0.07*float32(int(noise(x, 2*y, 6)*3)))
}

// coping is the top of a wall's face, row by row: it juts out, and shades what is under it.
var coping = [...]float32{1.35, 1.15, 0.5}

func jointAt(along, depth int) float32 {
	if along%8 == 7 && depth > 0 {
		return 0.65
	}
	return 1
}

// paintPit shows the cliff under the floor to the north, and then nothing.
func (s *site) paintPit(u, v int) canvas.Colour {
	x, y := s.corner.X+u, s.corner.Y+v
	switch depth := 7 + hash(x/2, s.corner.Y)%4; {
	case v < depth && s.tileAt(u, -1) != floor.Chasm:
		return shaded(s.Wall, s.masonry(x, y)*0.62*(1-float32(v)/float32(depth+2)))
	case s.Starry && hash(x, y)%331 == 0:
		return shaded(0xb8b0ff, 0.35+0.1*float32(hash(y, x)%4)) | glows
	default:
		return 0
	}
}

func (s *site) paintFloor(u, v int) canvas.Colour {
	c := shaded(s.Floor, s.paving(s.corner.X+u, s.corner.Y+v))
	for _, p := range patches {
		if s.has[p.tile] && (p.tile != floor.Chasm || s.molten) {
			c = p.paint(s, u, v, s.cover(p.tile, u, v), c)
		}
	}
	if c&glows != 0 {
		return c
	}
	if over := v - (tile - 2); over >= 0 && s.tileAt(u, tile) == floor.Rock { // the wall to the south overhangs
		return shaded(s.Wall, [...]float32{0.25, 1.3}[over])
	}
	if v < 5 && s.tileAt(u, -1) == floor.Rock {
		c = shaded(c, 0.58+0.085*float32(v))
	}
	if s.tileAt(u-3, v) == floor.Rock || s.tileAt(u+3, v) == floor.Rock {
		c = shaded(c, 0.76)
	}
	if !s.molten && s.beside(u, v, 1, func(t floor.Tile) bool { return t == floor.Chasm }) {
		c = shaded(s.Wall, 1.25)
	}
	return c
}

// beside reports whether a pixel is within some pixels of a tile that passes a test.
func (s *site) beside(u, v, within int, is func(floor.Tile) bool) bool {
	across := is(s.tileAt(u-within, v)) || is(s.tileAt(u+within, v))
	return across || is(s.tileAt(u, v-within)) || is(s.tileAt(u, v+within))
}

// cover is how far inside a patch a pixel is: over a half is within it. It rounds the corners, and runs up to walls.
func (s *site) cover(kind floor.Tile, u, v int) float32 {
	const half = tile / 2
	v = max(v, -half)
	left, top := (u+half)/tile, (v+half)/tile
	in := func(dx, dy int) float32 {
		if t := s.around[top+dy][left+dx]; t == kind || t == floor.Rock && s.own() == kind {
			return 1
		}
		return 0
	}
	across, down := (float32((u+half)%tile)+0.5)/tile, (float32((v+half)%tile)+0.5)/tile
	smooth := lerp(lerp(in(0, 0), in(1, 0), across), lerp(in(0, 1), in(1, 1), across), down)
	if smooth == 0 || smooth == 1 {
		return smooth
	}
	return smooth + 0.06 + (noise(s.corner.X+u, s.corner.Y+v+tile, 5)-0.5)*0.2
}

// mottled returns one of three shades of a colour, in blotches.
func (s *site) mottled(c canvas.Colour, u, v int, contrast float32) canvas.Colour {
	return shaded(c, 1+contrast*float32(min(2, int(noise(s.corner.X+u, 2*(s.corner.Y+v), 7)*3))-1))
}

func (s *site) chance(u, v, oneIn int) bool { return hash(s.corner.X+u, s.corner.Y+v)%oneIn == 0 }

func (s *site) paintMoss(u, v int, cover float32, under canvas.Colour) canvas.Colour {
	bare := func(t floor.Tile) bool { return t != floor.Moss }
	switch {
	case s.Carpeted && s.own() != floor.Moss, !s.Carpeted && cover < 0.5:
		return under
	case !s.Carpeted:
		return canvas.Mix(s.mottled(s.Moss, u, v, 0.06), under, 0.25)
	case s.beside(u, v, 2, bare) && !s.beside(u, v, 1, bare):
		return 0xa08c50
	case (u+v)%8 == 0 || (u-v+tile)%8 == 0:
		return shaded(s.Moss, 1.15)
	default:
		return s.Moss
	}
}

func (s *site) paintAsh(u, v int, cover float32, under canvas.Colour) canvas.Colour {
	switch {
	case cover < 0.5:
		return under
	case s.chance(u, v, 17):
		return 0x686468
	default:
		return s.mottled(0x403c44, u, v, 0.12)
	}
}

func (s *site) paintGrass(u, v int, cover float32, under canvas.Colour) canvas.Colour {
	switch {
	case cover < 0.42:
		return under
	case cover < 0.52:
		return shaded(s.Grass, 0.72)
	case s.chance(u, v&^1, 13):
		return shaded(s.Grass, 1.35)
	default:
		return s.mottled(s.Grass, u, v, 0.13)
	}
}

func (s *site) paintOil(u, v int, cover float32, under canvas.Colour) canvas.Colour {
	switch sheen := noise(s.corner.X+u, 2*(s.corner.Y+v), 10); {
	case cover < 0.5:
		return under
	case sheen > 0.70 && sheen < 0.75:
		return 0x60489c
	case sheen > 0.75 && sheen < 0.79:
		return 0x387088
	default:
		return 0x201830
	}
}

func (s *site) paintWater(u, v int, cover float32, under canvas.Colour) canvas.Colour {
	const foam canvas.Colour = 0xb0ecff
	if cover < 0.5 {
		return under
	}
	sway := [phases]int{0, 1, 2, 1}[s.phase]
	y := s.corner.Y + v
	switch x := s.corner.X + u + hash(0, y)%tile + sway*(y%2*2-1) + tile; {
	case s.cover(floor.Water, u, v-2) < 0.5: // the bank
		return shaded(s.Floor, 0.5)
	case cover < 0.56 || s.cover(floor.Water, u, v-3) < 0.5:
		return canvas.Mix(s.Water, foam, 0.55)
	case hash(x/5, y)%19 == 0:
		return canvas.Mix(s.Water, foam, 0.35)
	default:
		return canvas.Mix(s.Water, foam, 0.08*float32(int((1-min(1, cover))*6)))
	}
}

func (s *site) paintIce(u, v int, cover float32, under canvas.Colour) canvas.Colour {
	const ice canvas.Colour = 0x64a4c8
	switch x, y := s.corner.X+u, s.corner.Y+v; {
	case cover < 0.5:
		return under
	case cover < 0.58:
		return shaded(ice, 1.3)
	case hash(x+y, 0)%11 == 0 && hash(x+y, y/5)%3 == 0: // a glint
		return shaded(ice, 1.25)
	default:
		return canvas.Mix(s.mottled(ice, u, v, 0.04), under, 0.2)
	}
}

func (s *site) paintEmbers(u, v int, cover float32, under canvas.Colour) canvas.Colour {
	switch coal := hash((s.corner.X+u+v/2%2)/2, (s.corner.Y+v)/2); {
	case cover < 0.5:
		return under
	case coal%3 == 0:
		return [phases]canvas.Colour{0xa05810, 0xe08818, 0xffc048, 0xe08818}[(coal/3+s.phase)%phases] | glows
	default:
		return s.mottled(0x302420, u, v, 0.2) | glows
	}
}

// paintSlag keeps to amber and gold, since red is for danger.
func (s *site) paintSlag(u, v int, cover float32, under canvas.Colour) canvas.Colour {
	switch {
	case cover < 0.4:
		return under
	case cover < 0.54:
		return 0x282024
	}
	// Plates of crust float on it, and it shows in the cracks between them.
	const plate = 7
	x, y := s.corner.X+u, s.corner.Y+v
	nearest, next, own := math.MaxInt, math.MaxInt, 0
	for i := range 9 {
		column, row := x/plate+i%3-1, y/plate+i/3-1
		luck := hash(column, row)
		dx, dy := column*plate+luck%plate-x, row*plate+luck/plate%plate-y
		if away := dx*dx + dy*dy; away < nearest {
			nearest, next, own = away, nearest, luck
		} else {
			next = min(next, away)
		}
	}
	hot := [phases]canvas.Colour{0xffb030, 0xffcc58, 0xffe488, 0xffcc58}[(own/64+s.phase)%phases]
	switch crack := next - nearest; {
	case crack < 7:
		return hot | glows
	case own%3 == 0 || crack < 12:
		return 0xd87814 | glows
	default:
		return 0x58300c | glows
	}
}
