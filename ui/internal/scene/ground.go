package scene

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/canvas"
)

const (
	rippleEvery               = 2 * tick.Second
	memoryInk   canvas.Colour = 0x505050 // in a look without shades
	lampInk     canvas.Colour = 0xb09030 // of a lit wall there
	// In luma: what a floor's brightness tends to, where a wall's stops, and how far ink may be from either.
	brightestFloor, brightestWall, groundInkApart = 0.55, 0.42, 0.17
)

func (s *Scene) drawTerrain() {
	v := s.view
	for y := range s.size.Y {
		for x := range s.size.X {
			p := s.camera.Shift(x, y)
			if !v.Seen.Has(p) {
				continue
			}
			surface, grain := &v.Biome.Surfaces[v.Terrain.At(p)], noise(p, 0)
			if (surface.Tile == floor.Water || surface.Tile == floor.Chasm && surface.Light > 0) && v.Visible.Has(p) && !s.canvas.Look.Steady {
				grain = noise(p, int((v.Clock+tick.Count(grain%uint32(rippleEvery)))/rippleEvery))
			}
			style, cell := s.surfaceStyle(p, surface, grain), s.area.Min.X+2*x
			glyphs := surface.Glyphs[grain>>8%uint32(len(surface.Glyphs))]
			for _, glyph := range glyphs {
				s.canvas.Set(cell, s.area.Min.Y+y, glyph, style)
				cell++
			}
		}
	}
}

func (s *Scene) surfaceStyle(p floor.Point, surface *content.Surface, grain uint32) canvas.Style {
	visible := s.view.Visible.Has(p)
	if !s.canvas.Look.Shaded() {
		return plainStyle(surface, visible, s.canvas.Look.Depth)
	}
	texture := 0.96 + 0.02*float32(grain%5)
	ink, ground := canvas.Split(surface.Colour), canvas.Split(surface.Back).Scale(texture)
	switch light := s.light.at(p); {
	case visible:
		ink, ground = lit(ink, light), lit(ground, light)
	case surface.Light > 0: // what glows is remembered in its own colour
		ink, ground = ink.Scale(0.45), ground.Scale(0.3)
	default:
		ink, ground = remembered(ink, 0.5), remembered(ground, 0.36)
	}
	if surface.Tile.Walkable() {
		ground = ground.Scale(1 / (1 + ground.Luma()/brightestFloor))
	}
	ground = NotRed(ground.Scale(min(1, brightestWall/ground.Luma())))
	ink = calm(ink, ground)
	if s.canvas.Look.Depth == canvas.Colours256 {
		ink, ground = inGreys(surface, visible, ink, ground)
	}
	return canvas.Style{Fg: ink.Colour(), Bg: ground.Colour()}
}

// inGreys is for 256 colours, which have many dark greys and hardly a dark hue. Light is shown in the greys,
// and a surface in sight is told by the hue of its ink.
func inGreys(surface *content.Surface, visible bool, ink, ground canvas.RGB) (fg, bg canvas.RGB) {
	const dimHue = 0.5
	switch {
	case !visible || surface.Tile.Bare():
		return grey(ink), grey(ground)
	case surface.Tile == floor.Chasm && surface.Light > 0: // or it would pass for a wall
		return hue(surface.Colour, 0.7), hue(surface.Back, dimHue)
	case surface.Tile == floor.Rock:
		return hue(surface.Back, dimHue), grey(ground)
	default:
		return hue(surface.Colour, dimHue), grey(ground)
	}
}

func grey(c canvas.RGB) canvas.RGB { return canvas.RGB{1, 1, 1}.Scale(c.Luma()) }

// hue returns a colour at a brightness, where 1 is full.
func hue(c canvas.Colour, brightness float32) canvas.RGB {
	rgb := canvas.Split(c)
	return rgb.Scale(brightness / max(top(rgb), 0.1))
}

// calm draws ink toward its ground, until the two are close in brightness.
func calm(ink, ground canvas.RGB) canvas.RGB {
	apart := ink.Luma() - ground.Luma()
	share := min(1, groundInkApart/max(apart, -apart))
	return ink.Scale(share).Plus(ground.Scale(1 - share))
}

// plainStyle is for looks without shades. What is in sight has a dim colour, and bare floor and what is remembered are grey.
func plainStyle(surface *content.Surface, visible bool, depth canvas.Depth) canvas.Style {
	switch {
	case visible && surface.Tile == floor.Rock:
		return canvas.Style{Fg: lampInk}
	case !visible || surface.Tile.Bare() || depth == canvas.Mono && surface.Tile.Soil() && surface.Tile != floor.Embers:
		return canvas.Style{Fg: memoryInk, Attr: canvas.Faint}
	default:
		return canvas.Style{Fg: hue(surface.Colour, 0.75).Colour()}
	}
}

// seen returns a glyph in its own colour on a tile in sight, and dimmed on a remembered one.
func (s *Scene) seen(p floor.Point, glyph rune, ink canvas.Colour) mark {
	if s.view.Visible.Has(p) {
		return mark{glyph, ink, canvas.Bold}
	}
	return mark{glyph, canvas.Mix(ink, 0x30365a, 0.45), 0}
}
