package canvas

import "lanternfall/game/content"

// Colour is 0xRRGGBB.
type Colour = content.Colour

// RGB is a colour or a light, with 1 as full strength. It may go above.
type RGB [3]float32

// Split returns a colour's channels.
func Split(c Colour) RGB {
	return RGB{float32(c>>16&255) / 255, float32(c>>8&255) / 255, float32(c&255) / 255}
}

// Colour clips the channels and packs them.
func (v RGB) Colour() (c Colour) {
	for _, channel := range v {
		c = c<<8 | Colour(min(max(channel, 0), 1)*255+0.5)
	}
	return c
}

// Scale multiplies every channel.
func (v RGB) Scale(by float32) RGB { return RGB{v[0] * by, v[1] * by, v[2] * by} }

// Plus adds two lights.
func (v RGB) Plus(o RGB) RGB { return RGB{v[0] + o[0], v[1] + o[1], v[2] + o[2]} }

// Under returns how a surface looks under a light.
func (v RGB) Under(light RGB) RGB { return RGB{v[0] * light[0], v[1] * light[1], v[2] * light[2]} }

// Luma returns how bright it looks.
func (v RGB) Luma() float32 { return 0.3*v[0] + 0.59*v[1] + 0.11*v[2] }

// Mix returns a colour that share of the way from a to b.
func Mix(a, b Colour, share float32) Colour {
	return Split(a).Scale(1 - share).Plus(Split(b).Scale(share)).Colour()
}

func channels(c Colour) (r, g, b int) { return int(c >> 16 & 255), int(c >> 8 & 255), int(c & 255) }

// to256 picks the nearer of the colour cube and the grey ramp. The cube has
// nothing between black and 95, so a dark but plainly coloured surface is
// lifted into it, or water and grass would both turn grey. A faint tint
// goes to grey, since the cube would break it into blotches.
func to256(c Colour) int {
	r, g, b := channels(c)
	top, low := max(r, g, b), min(r, g, b)
	if top >= 56 && top < 95 && top > 2*low+8 {
		r, g, b = r*95/top, g*95/top, b*95/top
	}
	level := func(v int) (index, value int) {
		if v < 60 {
			return 0, 0
		}
		index = max(1, (v-35)/40)
		return index, 55 + 40*index
	}
	ri, rv := level(r)
	gi, gv := level(g)
	bi, bv := level(b)
	grey := min(23, max(0, ((r+g+b)/3-3)/10))
	away := func(x, y, z int) int { return (r-x)*(r-x) + (g-y)*(g-y) + (b-z)*(b-z) }
	if v := 8 + 10*grey; away(v, v, v) < away(rv, gv, bv) || 3*(top-low) < top && top < 220 {
		return 232 + grey
	}
	return 16 + 36*ri + 6*gi + bi
}

// ANSI colours. Adding bright gives the light one.
const (
	black = iota
	red
	green
	yellow
	blue
	magenta
	cyan
	white
	bright
)

// ANSI returns a colour that the 16-colour look shows as that one of its own.
func ANSI(index int) Colour {
	switch index {
	case black + bright:
		return 0x555555
	case white:
		return 0xaaaaaa
	}
	level := Colour(0xaa + index/bright*0x55)
	return level * Colour(index&1<<16|index&2<<7|index&4>>2)
}

// to16 keeps a colour's hue, where the nearest of 16 would turn a dim scene grey.
func to16(c Colour) int {
	r, g, b := channels(c)
	top, low := max(r, g, b), min(r, g, b)
	switch {
	case top < 40:
		return black
	case (top-low)*4 < top && top < 130:
		return black + bright
	case (top-low)*4 < top && top < 215:
		return white
	case (top-low)*4 < top:
		return white + bright
	}
	hue := 0
	for bit, channel := range [...]int{r, g, b} {
		if 100*(channel-low) > 42*(top-low) {
			hue |= 1 << bit
		}
	}
	if top >= 205 {
		hue += bright
	}
	return hue
}
