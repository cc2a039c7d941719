// Package glyphs paints a scene's list in characters. A tile is two cells wide, so that it looks square.
//
// Red fills and the glyph ! are for danger, letters for enemies, and digits for damage.
package glyphs

import (
	"image"

	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/theme"
)

// Painter remembers its camera from frame to frame.
type Painter struct {
	floor  uint32
	camera floor.Point // the tile at the top left
	size   floor.Point // in tiles

	// These are of the frame being drawn.
	canvas *canvas.Canvas
	area   image.Rectangle
	list   *scene.List
	light  [floor.Height][floor.Width]canvas.RGB
	claims []claim // by cell of the area
}

// layers are drawn in this order. Those before the figures paint whole tiles, over each other.
// Those after them write only in cells that nothing louder has claimed.
var layers = []func(*Painter){
	(*Painter).castLights,
	(*Painter).drawTerrain,
	(*Painter).drawProps,
	(*Painter).drawStrokes,
	(*Painter).drawSpots,
	(*Painter).drawZones,
	(*Painter).drawAim,
	(*Painter).drawDanger,
	(*Painter).drawEnemies,
	(*Painter).drawHeroes,
	(*Painter).drawEffects,
	(*Painter).drawNumbers,
	(*Painter).drawLabels,
}

// Draw paints a list into an area of the canvas.
func (p *Painter) Draw(c *canvas.Canvas, area image.Rectangle, list *scene.List) {
	p.canvas, p.area, p.list = c, area, list
	c.Fill(area, ' ', theme.Void)
	if list.Loading {
		return
	}
	p.follow(&list.Shot)
	p.claims = append(p.claims[:0], make([]claim, area.Dx()*area.Dy())...)
	for _, layer := range layers {
		layer(p)
	}
}

// Highlight shows a cursor on a tile.
func (p *Painter) Highlight(pos floor.Point) {
	const cursorFill canvas.Colour = 0x3050b0
	at, ok := p.CellOf(pos)
	for x := at.X; ok && x < at.X+2; x++ {
		p.canvas.Restyle(x, at.Y, func(style canvas.Style) canvas.Style {
			if p.claimAt(image.Pt(x, at.Y)) != byDanger {
				style.Bg = cursorFill
			}
			return p.canvas.Look.Legible(style.With(canvas.Solid | canvas.Underline))
		})
	}
}

func (p *Painter) mono() bool { return p.canvas.Look.Depth == canvas.Mono }

// noise is a fixed random number for a tile.
func noise(pos floor.Point, salt int) uint32 {
	h := uint32(pos.X)*0x9e3779b1 ^ uint32(pos.Y)*0x85ebca77 ^ uint32(salt)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	return h ^ h>>13
}
