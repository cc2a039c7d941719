package pixels

import "lanternfall/ui/internal/scene"

// pattern is how bright a surface is at a pixel of the floor, about 1.
type pattern func(x, y int) float32

// patterns have the names that a biome's style uses.
var patterns = map[string]pattern{
	"flagstones": flagstones, "glazed tiles": glazedTiles, "earth": earth, "iron plates": ironPlates,
	"chequers": chequers, "glacier": glacier,
	"bricks": bricks(8, 4), "long bricks": bricks(16, 5), "small bricks": bricks(6, 3), "blocks": bricks(16, 8),
}

func patternNamed(name string) pattern {
	if known := patterns[name]; known != nil {
		return known
	}
	return speckled
}

func hash(x, y int) int { return scene.Hash(x, y) }

// noise runs from 0 to 1, and changes smoothly over that many pixels. Its arguments are not negative.
func noise(x, y, size int) float32 {
	column, row := x/size, y/size
	at := func(dx, dy int) float32 { return float32(hash(column+dx, row+dy)&255) / 255 }
	u, v := float32(x-column*size)/float32(size), float32(y-row*size)/float32(size)
	return lerp(lerp(at(0, 0), at(1, 0), u), lerp(at(0, 1), at(1, 1), u), v)
}

func lerp(a, b, share float32) float32 { return a + (b-a)*share }

// slab is one of a grid of stones, each with a joint, a lit edge and a shade of its own.
func slab(x, y, width, height int, joint float32) float32 {
	u, v, own := x%width, y%height, 0.92+0.05*float32(hash(x/width, y/height)%4)
	switch {
	case u == width-1 || v == height-1:
		return joint
	case v == 0 || u == 0:
		return own * 1.13
	default:
		return own
	}
}

func speckled(x, y int) float32 {
	if hash(x, y)%31 == 0 {
		return 0.88
	}
	return 1
}

func flagstones(x, y int) float32 {
	const joint = 0.62
	switch kind := hash(x/tile, y/tile) % 7; {
	case kind < 3:
		return slab(x+y/8%2*4, y, 8, 8, joint) * speckled(x, y)
	case kind == 3 && x%tile == 4+y%tile/2+hash(x/tile, y/2)%2 && y%tile < 10: // a crack
		return 0.76
	default:
		return slab(x, y, tile, tile, joint) * speckled(x, y)
	}
}

func glazedTiles(x, y int) float32 {
	if x%tile == tile-1 || y%tile == tile-1 {
		return 0.72
	}
	return slab(x, y, 8, 8, 0.86) * (0.92 + 0.08*float32(int(noise(x, 2*y, 19)*3)))
}

func earth(x, y int) float32 {
	if (x%tile == tile-1 || y%tile == tile-1) && hash(x/3, y/3)%3 > 0 { // enough of a grid to count steps by
		return 0.84
	}
	return (0.9 + 0.07*float32(int(noise(x, 2*y, 9)*4))) * speckled(x, y)
}

func ironPlates(x, y int) float32 {
	u, v := x%tile, y%tile
	switch rivet, grating := u == 2 || u == 12, hash(x/tile, y/tile)%9 == 0; {
	case rivet && (v == 2 || v == 12):
		return 1.3
	case rivet && (v == 3 || v == 13), grating && u > 3 && u < 11 && v > 3 && v < 11 && v%2 == 0:
		return 0.72
	default:
		return slab(x, y, tile, tile, 0.66)
	}
}

func chequers(x, y int) float32 {
	shade := slab(x, y, tile, tile, 0.8) * (0.86 + 0.2*float32((x/tile+y/tile)%2))
	if vein := noise(x+y, y, 11); vein > 0.48 && vein < 0.52 {
		return shade * 1.1
	}
	return shade
}

func bricks(width, height int) pattern {
	return func(x, y int) float32 {
		v := y % tile
		shade := slab(x+v/height%2*width/2, y/tile*height*8+v, width, height, 0.5)
		return 1 + (shade-1)*1.15
	}
}

func glacier(x, y int) float32 {
	return 0.66 + 0.14*float32(int(noise(3*x+y/2, y, 12)*5))
}
