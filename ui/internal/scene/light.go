package scene

import (
	"image"
	"math"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/theme"
)

const (
	flickerEvery = tick.Second / 5
	maxShadows   = 512
)

var ambient = canvas.RGB{0.26, 0.27, 0.40}

// flicker counts the changes of whatever flickers. It stands still for a player who wants none.
func (s *Scene) flicker() int {
	if s.canvas.Look.Steady {
		return 0
	}
	return int(s.view.Clock / flickerEvery)
}

// castLights adds to the floor's own lights those that draw the eye: a boss, rare loot, and each flourish.
func (s *Scene) castLights() {
	v := s.view
	for _, light := range v.Lights {
		strength := min(1.25, 0.5+0.11*float32(light.Radius))
		if light.Flickers {
			strength *= 0.94 + 0.04*float32(noise(light.Pos, s.flicker())%4)
		}
		if v.Seen.Has(light.Pos) {
			s.light.cast(light.Pos, light.Radius, canvas.Split(light.Colour).Scale(strength))
		}
	}
	for _, e := range v.Enemies {
		if e.Species.Boss {
			s.light.cast(e.Pos, 2, canvas.Split(bossPlate).Scale(6))
		}
	}
	for _, it := range v.Items {
		if it.Kind.Rarity >= content.Rare {
			s.light.cast(it.Pos, 1, canvas.Split(theme.Rarity(it.Kind.Rarity)).Scale(2))
		}
	}
	for i := range s.effects {
		if e := &s.effects[i]; e.flourish.Radius > 0 && !s.canvas.Look.Steady {
			s.light.cast(e.flourish.Pos, e.flourish.Radius+1, canvas.Split(e.flourish.Colour).Scale(4*(1-s.progress(e))))
		}
	}
}

// lighting is the colour of the light on each tile. It is for show: what can be seen is in the view.
type lighting struct {
	tiles   [floor.Height][floor.Width]canvas.RGB
	window  image.Rectangle // the tiles on screen
	eye     floor.Eye
	terrain floor.Map
	shadows map[beam]*floor.Mask
}

type beam struct {
	from   floor.Point
	radius int
}

func (l *lighting) begin(v *play.View, window image.Rectangle) {
	l.window = window
	if l.shadows == nil || l.terrain != v.Terrain || len(l.shadows) > maxShadows {
		l.terrain, l.shadows = v.Terrain, map[beam]*floor.Mask{}
	}
	clear(l.tiles[:])
}

func (l *lighting) cast(from floor.Point, radius int, colour canvas.RGB) {
	b := beam{from, radius + 1}
	box := image.Rect(from.X, from.Y, from.X+1, from.Y+1).Inset(-b.radius).Intersect(l.window)
	if box.Empty() {
		return
	}
	reach := l.shadows[b]
	if reach == nil {
		reach = new(l.eye.Sees(&l.terrain, b.from, b.radius))
		l.shadows[b] = reach
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if p := (floor.Point{X: x, Y: y}); reach.Has(p) {
				d := p.Sub(from)
				near := max(0, 1-float32(math.Sqrt(float64(d.X*d.X+d.Y*d.Y)))/float32(b.radius+1))
				l.tiles[y][x] = l.tiles[y][x].Plus(colour.Scale(near * (0.45 + 0.55*near)))
			}
		}
	}
}

// at returns the light on a tile. Lights that pile up keep their hue, and never wash out what stands in them.
func (l *lighting) at(p floor.Point) canvas.RGB {
	light := l.tiles[p.Y][p.X]
	return light.Scale(1.6 / (1 + 1.3*top(light)))
}

func top(c canvas.RGB) float32 { return max(c[0], c[1], c[2]) }

// lit returns how a colour looks under a light, with the haze that the light leaves in the air.
func lit(c, light canvas.RGB) canvas.RGB {
	return c.Under(light.Plus(ambient)).Plus(light.Under(light).Scale(0.075))
}

// remembered returns how a colour looks on ground that is out of sight: dim and blue.
func remembered(c canvas.RGB, strength float32) canvas.RGB {
	grey := c.Luma()
	return c.Scale(0.25).Plus(canvas.RGB{0.55 * grey, 0.62 * grey, 1.05 * grey}).Scale(strength).Plus(canvas.RGB{0.02, 0.02, 0.04})
}
