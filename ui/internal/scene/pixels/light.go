package pixels

import (
	"image"
	"math"
	"time"

	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
)

const (
	// Light is worked out at points this many pixels apart, four to a tile, and blended between them.
	lightGap                = tile / 2
	lightColumns, lightRows = 2 * floor.Width, 2 * floor.Height
	// lightEase is how long light takes to follow a change, so that shadows move and do not jump.
	lightEase = 90 * time.Millisecond
)

// remembered is the light on ground that is out of sight.
var remembered = glow{0.25, 0.28, 0.44, 0.45}

// glow is red, green and blue light, and then how brightly whatever gives its own light shows.
type glow [4]float32

// lighting is the light on the part of the floor that is on screen.
type lighting struct {
	area  image.Rectangle // of the points that are up to date
	cast  [lightRows][lightColumns]canvas.RGB
	shown [lightRows][lightColumns]glow
}

// castLights lights what is on screen, some time after the last frame. The light of a figure glides with it.
func (p *Painter) castLights(since time.Duration) {
	l, style, part := &p.light, p.list.Style, p.bitmap.Bounds().Add(p.camera)
	before, all := l.area, image.Rect(0, 0, lightColumns, lightRows)
	l.area = image.Rectangle{part.Min.Div(lightGap), part.Max.Div(lightGap)}.Inset(-2).Intersect(all)
	clear(l.cast[:])
	for _, light := range p.list.Lights {
		at, strength := scene.MiddleOf(light.Pos), min(1.7, 0.6+0.17*float32(light.Radius))
		if light.Flickers {
			strength *= 0.9 + 0.05*float32(hash(light.Pos.X+p.list.Beat(5), light.Pos.Y)%4)
		} else if a := p.on(light.Pos); a != nil {
			at = a.At
		}
		p.shine(at, light.Pos, light.Radius, light.Colour, strength)
	}
	for pos := range p.seenTiles(scene.SconceRadius) {
		if p.list.Sconce(pos) {
			p.shine(scene.MiddleOf(pos), pos.Shift(0, 1), scene.SconceRadius, style.SconceLight, 1.1)
		}
	}
	for _, e := range p.list.Effects {
		if e.Kind == scene.Flourish && e.Age >= 0 {
			p.shine(scene.MiddleOf(e.Pos), e.Pos, e.Radius+1, e.Colour, 2*(1-e.Progress))
		}
	}
	l.follow(p.list, before, since)
}

// follow eases what is shown toward what has been cast. Points that were not lit before take it at once.
func (l *lighting) follow(v *scene.List, before image.Rectangle, since time.Duration) {
	ease := float32(since) / float32(lightEase)
	for y := l.area.Min.Y; y < l.area.Max.Y; y++ {
		for x := l.area.Min.X; x < l.area.Max.X; x++ {
			var want glow
			if p := (floor.Point{X: x / 2, Y: y / 2}); v.Visible.Has(p) {
				want = lit(v.Style.Ambient, l.cast[y][x])
			} else if v.Seen.Has(p) {
				want = remembered
			}
			now := &l.shown[y][x]
			if ease >= 1 || !image.Pt(x, y).In(before) {
				*now = want
			}
			for i := range now {
				now[i] = lerp(now[i], want[i], min(ease, 1))
			}
		}
	}
}

// lit adds lamps to the ambient light. Lamps that pile up keep their hue, and never wash out what stands in them.
func lit(ambient, cast canvas.RGB) glow {
	cast[1] = max(cast[1], min(cast[0]*0.68, cast[0]-cast[2]*0.5)) // red is for danger, so firelight is amber
	by := 1 / (1 + 0.72*cast.Top())
	cast[2] -= 0.45 * min(cast[0], cast[2]) // the ambient light is blue enough
	return glow{ambient[0] + cast[0]*by, ambient[1] + cast[1]*by, ambient[2] + cast[2]*by, 1}
}

// shine casts a light from a pixel of the floor, with the shadows of one on a tile. Its radius is in tiles.
func (p *Painter) shine(at image.Point, from floor.Point, radius int, ink canvas.Colour, strength float32) {
	l, reach := &p.light, (radius+1)*tile
	area := image.Rectangle{at.Div(lightGap), at.Div(lightGap)}.Inset(-reach/lightGap - 1).Intersect(l.area)
	if area.Empty() {
		return
	}
	reached, colour := p.list.Reach(from, radius+2), canvas.Split(ink).Scale(strength)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			dx, dy := x*lightGap+lightGap/2-at.X, y*lightGap+lightGap/2-at.Y
			if dx*dx+dy*dy >= reach*reach || !reached.Has(floor.Point{X: x / 2, Y: y / 2}) {
				continue
			}
			near := 1 - float32(math.Sqrt(float64(dx*dx+dy*dy)))/float32(reach)
			sum := &l.cast[y][x]
			for i := range sum {
				sum[i] += colour[i] * near * near * (0.4 + near)
			}
		}
	}
}

// at returns the light at a pixel of the floor.
func (l *lighting) at(p image.Point) canvas.RGB {
	g := l.point(p.X/lightGap, p.Y/lightGap)
	return canvas.RGB{g[0], g[1], g[2]}.Plus(canvas.RGB{0.01, 0.01, 0.01})
}

func (l *lighting) point(x, y int) glow {
	if !image.Pt(x, y).In(l.area) {
		return glow{}
	}
	return l.shown[y][x]
}
