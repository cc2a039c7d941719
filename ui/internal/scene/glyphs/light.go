package glyphs

import (
	"image"
	"math"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/theme"
)

var ambient = canvas.RGB{0.42, 0.42, 0.55}

// flicker counts the changes of whatever flickers.
func (p *Painter) flicker() int { return p.list.Beat(tick.Second / 5) }

// castLights adds to the floor's own lights those that draw the eye: a boss, rare loot, and each flourish.
func (p *Painter) castLights() {
	if !p.canvas.Look.Shaded() {
		return
	}
	clear(p.light[:])
	for _, light := range p.list.Lights {
		strength := min(1.25, 0.5+0.11*float32(light.Radius))
		if light.Flickers {
			strength *= 0.94 + 0.04*float32(noise(light.Pos, p.flicker())%4)
		}
		p.cast(light.Pos, light.Radius, light.Colour, strength)
	}
	for y := range p.size.Y {
		for x := range p.size.X {
			if pos := p.camera.Shift(x, y); p.list.Visible.Has(pos) && p.list.Sconce(pos) {
				p.cast(pos.Shift(0, 1), scene.SconceRadius-1, p.list.Style.SconceLight, 0.6)
			}
		}
	}
	if boss := p.list.Shot.Boss; boss != nil {
		p.cast(boss.Pos, 2, bossPlate, 6)
	}
	for i := range p.list.Loot {
		if it := &p.list.Loot[i]; it.Item.Rarity >= content.Rare {
			p.cast(it.Pos, 1, theme.Rarity(it.Item.Rarity), 2)
		}
	}
	for _, e := range p.list.Effects {
		if e.Kind == scene.Flourish && !p.canvas.Look.Steady {
			p.cast(e.Pos, e.Radius+1, e.Colour, 4*(1-e.Progress))
		}
	}
}

func (p *Painter) cast(from floor.Point, radius int, colour canvas.Colour, strength float32) {
	window := image.Rectangle{image.Point(p.camera), image.Point(p.camera.Add(p.size))}
	box := image.Rect(from.X, from.Y, from.X+1, from.Y+1).Inset(-radius - 1).Intersect(window)
	if box.Empty() {
		return
	}
	reach, light := p.list.Reach(from, radius+1), canvas.Split(colour).Scale(strength)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if pos := (floor.Point{X: x, Y: y}); reach.Has(pos) {
				d := pos.Sub(from)
				near := max(0, 1-float32(math.Sqrt(float64(d.X*d.X+d.Y*d.Y)))/float32(radius+2))
				p.light[y][x] = p.light[y][x].Plus(light.Scale(near * (0.45 + 0.55*near)))
			}
		}
	}
}

// lightAt returns the light on a tile. Lights that pile up keep their hue, and never wash out what stands in them.
func (p *Painter) lightAt(pos floor.Point) canvas.RGB {
	light := p.light[pos.Y][pos.X]
	return light.Scale(1.6 / (1 + 1.3*light.Top()))
}

// lit returns how a colour looks under a light, with the haze that the light leaves in the air.
func lit(c, light canvas.RGB) canvas.RGB {
	return c.Under(light.Plus(ambient)).Plus(light.Under(light).Scale(0.075))
}

// remembered returns how a colour looks on ground that is out of sight: dim and blue.
func remembered(c canvas.RGB, strength float32) canvas.RGB {
	grey := c.Luma()
	blue := canvas.RGB{0.55 * grey, 0.62 * grey, 1.05 * grey}
	return c.Scale(0.25).Plus(blue).Scale(strength).Plus(canvas.RGB{0.02, 0.02, 0.04})
}
