package glyphs

import (
	"math"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
)

const (
	rippleEvery               = 2 * int(tick.Second)
	memoryInk   canvas.Colour = 0x505050 // in a look without shades
	lampInk     canvas.Colour = 0xb09030 // of a lit wall there
	// In luma: what a floor's brightness tends to, where a wall's stops, and how far ink may be from either.
	brightestFloor, brightestWall, groundInkApart = 0.6, 0.46, 0.2
)

func (p *Painter) drawTerrain() {
	v := p.list
	for y := range p.size.Y {
		for x := range p.size.X {
			pos := p.camera.Shift(x, y)
			if !v.Seen.Has(pos) {
				continue
			}
			surface, grain := &v.Biome.Surfaces[v.Terrain.At(pos)], noise(pos, 0)
			if (surface.Tile == floor.Water || molten(surface)) && v.Visible.Has(pos) {
				grain = noise(pos, (v.Beat(1)+int(grain%uint32(rippleEvery)))/rippleEvery)
			}
			style, cell := p.surfaceStyle(pos, surface, grain), p.area.Min.X+2*x
			glyphs := surface.Glyphs[grain>>8%uint32(len(surface.Glyphs))]
			if p.canvas.Look.Shaded() {
				glyphs = p.dress(pos, glyphs, &style)
			}
			for _, glyph := range glyphs {
				p.canvas.Set(cell, p.area.Min.Y+y, glyph, style)
				cell++
			}
		}
	}
}

// dress gives a wall a darker face. Few tiles have furniture or a speck, so that figures stand out.
func (p *Painter) dress(pos floor.Point, glyphs string, style *canvas.Style) string {
	tile, face, sparse := p.list.Terrain.At(pos), p.list.Face(pos), noise(pos, 2)%3 == 0
	if face {
		style.Bg = canvas.Split(style.Bg).Scale(0.85).Colour()
		style.Fg = calm(canvas.Split(style.Fg), canvas.Split(style.Bg)).Colour()
	}
	switch piece := p.list.Piece(pos); {
	case piece != nil && sparse && p.list.Visible.Has(pos):
		ink := calm(lit(canvas.Split(piece.Ink), p.lightAt(pos)), canvas.Split(style.Bg))
		style.Fg = ink.Colour()
		return piece.Glyphs
	case tile.Bare() && !sparse && !p.list.Dangerous(pos):
		return "  "
	default:
		return glyphs
	}
}

func (p *Painter) surfaceStyle(pos floor.Point, surface *content.Surface, grain uint32) canvas.Style {
	visible := p.list.Visible.Has(pos)
	if !p.canvas.Look.Shaded() {
		return plainStyle(surface, visible, p.canvas.Look.Depth)
	}
	texture := 0.96 + 0.02*float32(grain%5)
	ink, ground := canvas.Split(surface.Colour), canvas.Split(surface.Back).Scale(texture)
	switch {
	case visible:
		light := p.lightAt(pos)
		ink, ground = lit(ink, light), lit(ground, light)
	case surface.Light > 0: // what glows is remembered in its own colour
		ink, ground = ink.Scale(0.45), ground.Scale(0.3)
	default:
		ink, ground = remembered(ink, 0.46), remembered(ground, 0.35)
	}
	if surface.Tile.Walkable() {
		ground = ground.Scale(1 / (1 + ground.Luma()/brightestFloor))
	}
	if luma := ground.Luma(); luma > brightestWall {
		ground = ground.Scale(brightestWall / luma)
	}
	ground = scene.NotRed(ground)
	ink = calm(ink, ground)
	if p.canvas.Look.Depth == canvas.Colours256 {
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
	case molten(surface): // or it would pass for a wall
		return canvas.Split(surface.Colour).Hue(0.7), canvas.Split(surface.Back).Hue(dimHue)
	case surface.Tile == floor.Rock:
		return canvas.Split(surface.Back).Hue(dimHue), grey(ground)
	default:
		return canvas.Split(surface.Colour).Hue(dimHue), grey(ground)
	}
}

func molten(surface *content.Surface) bool { return surface.Tile == floor.Chasm && surface.Light > 0 }

func grey(c canvas.RGB) canvas.RGB { return canvas.RGB{1, 1, 1}.Scale(c.Luma()) }

// calm draws ink toward its ground, until the two are close in brightness.
func calm(ink, ground canvas.RGB) canvas.RGB {
	apart := float32(math.Abs(float64(ink.Luma() - ground.Luma())))
	if apart <= groundInkApart {
		return ink
	}
	share := groundInkApart / apart
	return ink.Scale(share).Plus(ground.Scale(1 - share))
}

// plainStyle is for looks without shades.
// What is in sight has a dim colour, and bare floor and what is remembered are grey.
func plainStyle(surface *content.Surface, visible bool, depth canvas.Depth) canvas.Style {
	bare := surface.Tile.Bare() || depth == canvas.Mono && surface.Tile.Soil() && surface.Tile != floor.Embers
	switch {
	case visible && surface.Tile == floor.Rock:
		return canvas.Style{Fg: lampInk}
	case !visible || bare:
		return canvas.Style{Fg: memoryInk, Attr: canvas.Faint}
	default:
		return canvas.Style{Fg: canvas.Split(surface.Colour).Hue(0.75).Colour()}
	}
}
