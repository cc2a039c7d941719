package scene

import (
	"math"

	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/canvas"
)

const (
	flickerEvery = tick.Second / 5
	// A tile's light comes in steps of brightness and of hue, so that a hero's step
	// repaints only the tiles that cross one, and many of them in the same colours.
	lightSteps = 5
	hueSteps   = 6
	// Ink is thin, so three bits a channel will do for it.
	inkMask, inkMiddle = 0xe0e0e0, 0x101010
	maxShadows         = 512
)

var ambient = canvas.RGB{0.26, 0.27, 0.40}

// flicker counts the changes of whatever flickers. It stands still for a player who wants none.
func (s *Scene) flicker() int {
	if s.canvas.Look.Steady {
		return 0
	}
	return int(s.view.Clock / flickerEvery)
}

// lighting is the colour of the light on each tile. It is for show: what can be seen is in the view.
type lighting struct {
	tiles      [floor.Height][floor.Width]canvas.RGB
	eye        floor.Eye
	terrain    floor.Map
	shadows    map[beam]*floor.Mask
	fewColours bool
}

type beam struct {
	from   floor.Point
	radius int
}

func (l *lighting) update(v *play.View, corner, size floor.Point, flicker int, depth canvas.Depth) {
	l.fewColours = depth == canvas.Colours256
	if l.shadows == nil || l.terrain != v.Terrain || len(l.shadows) > maxShadows {
		l.terrain, l.shadows = v.Terrain, map[beam]*floor.Mask{}
	}
	clear(l.tiles[:])
	for _, light := range v.Lights {
		r := light.Radius + 1
		low := floor.Point{X: max(0, corner.X, light.Pos.X-r), Y: max(0, corner.Y, light.Pos.Y-r)}
		high := floor.Point{X: min(floor.Width, corner.X+size.X, light.Pos.X+r+1), Y: min(floor.Height, corner.Y+size.Y, light.Pos.Y+r+1)}
		if low.X < high.X && low.Y < high.Y && v.Seen.Has(light.Pos) {
			l.cast(light, low, high, flicker)
		}
	}
}

func (l *lighting) cast(light play.Light, low, high floor.Point, flicker int) {
	b := beam{light.Pos, light.Radius + 1}
	reach := l.shadows[b]
	if reach == nil {
		reach = new(l.eye.Sees(&l.terrain, b.from, b.radius))
		l.shadows[b] = reach
	}
	strength := min(1.25, 0.5+0.11*float32(light.Radius))
	if light.Flickers {
		strength *= 0.94 + 0.04*float32(noise(light.Pos, flicker)%4)
	}
	colour := canvas.Split(light.Colour)
	for y := low.Y; y < high.Y; y++ {
		for x := low.X; x < high.X; x++ {
			if p := (floor.Point{X: x, Y: y}); reach.Has(p) {
				d := p.Sub(light.Pos)
				near := max(0, 1-float32(math.Sqrt(float64(d.X*d.X+d.Y*d.Y)))/float32(b.radius+1))
				l.tiles[y][x] = l.tiles[y][x].Plus(colour.Scale(strength * near * (0.45 + 0.55*near)))
			}
		}
	}
}

// stepped rounds a light. Each tile rounds at a point of its own, which breaks up the rings.
func stepped(light canvas.RGB, grain uint32) canvas.RGB {
	top := max(light[0], light[1], light[2])
	if top == 0 {
		return light
	}
	// Lights that pile up keep their hue, and never wash out what stands in them.
	brightness := float32(int(1.75*top/(1+1.15*top)*lightSteps+0.25+float32(grain%16)/32)) / lightSteps
	for i, upFrom := range [...]float32{0.5, 0.4, 0.65} { // so that firelight errs toward amber, and not pink
		light[i] = brightness * float32(int(light[i]/top*hueSteps+1-upFrom)) / hueSteps
	}
	return light
}

// shade returns a surface's ink and ground under the light of a tile.
func (l *lighting) shade(p floor.Point, ink, ground canvas.RGB) (fg, bg canvas.Colour) {
	light := stepped(l.tiles[p.Y][p.X], noise(p, 1))
	all, haze := light.Plus(ambient), light.Under(light).Scale(0.085)
	fg = ink.Under(all.Plus(canvas.RGB{0.08, 0.08, 0.08})).Plus(haze).Colour()
	if l.fewColours {
		return fg, plainGround(ground, max(light[0], light[1], light[2]))
	}
	return fg&inkMask | inkMiddle, ground.Under(all).Plus(haze).Colour()
}

// plainGround is for 256 colours, which would break mixed lights into blotches. A surface keeps
// its own hue, and pale stone takes the amber of a lantern, which that palette has in many shades.
func plainGround(ground canvas.RGB, brightness float32) canvas.Colour {
	top, low := max(ground[0], ground[1], ground[2]), min(ground[0], ground[1], ground[2])
	if top > 0.3 && top-low < top/5 && brightness > 0.3 {
		return canvas.RGB{1, 0.75, 0.45}.Scale(top * (0.85 + 0.6*brightness)).Colour()
	}
	return ground.Scale(0.5 + 0.8*brightness).Colour()
}

// remembered returns how a colour looks on ground that is out of sight: dim and blue.
func remembered(c canvas.RGB, strength float32) canvas.Colour {
	grey := c.Luma()
	return c.Scale(0.25).Plus(canvas.RGB{0.55 * grey, 0.62 * grey, 1.05 * grey}).Scale(strength).Plus(canvas.RGB{0.02, 0.02, 0.04}).Colour()
}
