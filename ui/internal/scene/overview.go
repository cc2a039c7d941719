package scene

import (
	"image"

	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/theme"
)

// OverviewSize is the cells that the whole floor takes, at two tiles a cell.
var OverviewSize = image.Pt(floor.Width, floor.Height/2)

// Overview draws all that the party has seen of the floor.
func Overview(c *canvas.Canvas, corner image.Point, v *play.View, pings []play.Cue) {
	for y := range OverviewSize.Y {
		for x := range OverviewSize.X {
			top, bottom := floor.Point{X: x, Y: 2 * y}, floor.Point{X: x, Y: 2*y + 1}
			if c.Look.ASCII || !c.Look.Shaded() {
				glyph := rune(` ",#`[bit(v.Terrain.Walkable(top))+2*bit(v.Terrain.Walkable(bottom))])
				c.Set(corner.X+x, corner.Y+y, glyph, theme.Void.Ink(theme.Iron).With(canvas.Faint))
			} else {
				c.Set(corner.X+x, corner.Y+y, '▀', canvas.Style{Fg: pixel(v, top), Bg: pixel(v, bottom)})
			}
		}
	}
	put := func(p floor.Point, glyph rune, ink canvas.Colour) {
		c.Set(corner.X+p.X, corner.Y+p.Y/2, glyph, theme.Void.Ink(ink).With(canvas.Bold))
	}
	for _, it := range v.Items {
		put(it.Pos, rune(it.Kind.Glyph), it.Kind.Colour)
	}
	for _, f := range v.Fixtures {
		if look := appearanceOf(v, f); look.glyphs != "" && !f.Spent && f.Kind != play.Trap && f.Kind != play.Brazier {
			put(f.Pos, []rune(look.glyphs)[0], look.ink)
		}
	}
	for _, e := range v.Enemies {
		put(e.Pos, rune(e.Species.Glyph), theme.Ember)
	}
	for _, ping := range pings {
		put(ping.Pos, '?', theme.Seat(ping.Seat))
	}
	for _, h := range v.Heroes {
		put(h.Pos, theme.Badge(h.Seat), theme.Seat(h.Seat))
	}
	if !v.Watching() {
		put(v.Me.Pos, '@', theme.Seat(v.Me.Seat))
	}
}

func pixel(v *play.View, p floor.Point) canvas.Colour {
	if !v.Seen.Has(p) {
		return theme.Night
	}
	surface := v.Biome.Surfaces[v.Terrain.At(p)]
	colour := canvas.Mix(surface.Back, surface.Colour, 0.3)
	if !v.Visible.Has(p) {
		return canvas.Mix(colour, theme.Night, 0.35)
	}
	return colour
}

func bit(on bool) int {
	if on {
		return 1
	}
	return 0
}
