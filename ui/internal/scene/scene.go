// Package scene draws the dungeon itself: lit terrain, whatever stands on it,
// and passing effects. A tile is two cells wide, so that it looks square.
package scene

import (
	"image"
	"time"

	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/theme"
)

// Scene remembers the camera and the effects from frame to frame.
type Scene struct {
	stage   uint32
	camera  floor.Point // the tile at the top left
	size    floor.Point // in tiles
	light   lighting
	effects []effect

	canvas *canvas.Canvas
	area   image.Rectangle
	view   *play.View
}

// Draw paints the view into an area of the canvas, keeping the focus in sight.
func (s *Scene) Draw(c *canvas.Canvas, area image.Rectangle, v *play.View, focus floor.Point, now time.Time) {
	s.canvas, s.area, s.view = c, area, v
	c.Fill(area, ' ', theme.Void)
	if v.Loading {
		return
	}
	s.follow(focus)
	if c.Look.Shaded() {
		s.light.update(v, s.camera, s.size, s.flicker(), c.Look.Depth)
	}
	s.drawTerrain()
	s.drawFixtures()
	s.drawItems()
	s.drawMarks()
	s.drawEnemies()
	s.drawHeroes()
	s.drawEffects(now)
}

// follow moves the camera only when the focus nears an edge.
func (s *Scene) follow(focus floor.Point) {
	size := floor.Point{X: s.area.Dx() / 2, Y: s.area.Dy()}
	if s.stage != s.view.Stage || size != s.size {
		s.stage, s.size, s.camera = s.view.Stage, size, focus.Sub(size.Div(2))
		if s.view.Camp {
			s.camera = floor.Point{X: floor.Width, Y: floor.Height}.Sub(size).Div(2)
		}
	}
	axis := func(camera, focus, size, extent int) int {
		if size >= extent {
			return (extent - size) / 2
		}
		margin := min(size/3, 9)
		if s.view.Camp {
			margin = 2 // it fits, so it need not move
		}
		return min(max(min(max(camera, focus+margin+1-size), focus-margin), -1), extent-size+1)
	}
	s.camera.X, s.camera.Y = axis(s.camera.X, focus.X, size.X, floor.Width), axis(s.camera.Y, focus.Y, size.Y, floor.Height)
}

// CellOf returns the left cell of a tile, and whether it is on screen.
func (s *Scene) CellOf(p floor.Point) (image.Point, bool) {
	d := p.Sub(s.camera)
	return s.area.Min.Add(image.Pt(2*d.X, d.Y)), d.X >= 0 && d.X < s.size.X && d.Y >= 0 && d.Y < s.size.Y
}

// TileAt returns the tile under a cell of the last frame.
func (s *Scene) TileAt(cell image.Point) (floor.Point, bool) {
	d := cell.Sub(s.area.Min)
	p := s.camera.Shift(d.X/2, d.Y)
	return p, cell.In(s.area) && floor.Inside(p)
}

// mark is a glyph and how it is inked. It takes its background from the tile.
type mark struct {
	glyph rune
	ink   canvas.Colour
	attr  canvas.Attr
}

var blank = mark{glyph: ' '}

// stand draws something on a tile.
func (s *Scene) stand(p floor.Point, left, right mark) {
	at, ok := s.CellOf(p)
	if !ok {
		return
	}
	for i, m := range [...]mark{left, right} {
		under := s.canvas.StyleAt(at.X+i, at.Y)
		s.canvas.Set(at.X+i, at.Y, m.glyph, canvas.Style{Fg: m.ink, Bg: under.Bg, Attr: under.Attr&canvas.Solid | m.attr})
	}
}

// tint moves a tile's background toward a colour. If solid, every look shows it.
func (s *Scene) tint(p floor.Point, toward canvas.Colour, share float32, solid bool) {
	at, ok := s.CellOf(p)
	if !ok {
		return
	}
	if !s.canvas.Look.Shaded() {
		share = 1
	}
	for i := range 2 {
		s.canvas.Restyle(at.X+i, at.Y, func(style canvas.Style) canvas.Style {
			if style.Bg = canvas.Mix(style.Bg, toward, share); solid {
				style.Attr = style.Attr&^canvas.Faint | canvas.Solid
			}
			return style
		})
	}
}

// Highlight shows a cursor on a tile.
func (s *Scene) Highlight(p floor.Point) { s.tint(p, 0x4f6fb0, 0.7, true) }

// noise is a fixed random number for a tile.
func noise(p floor.Point, salt int) uint32 {
	h := uint32(p.X)*0x9e3779b1 ^ uint32(p.Y)*0x85ebca77 ^ uint32(salt)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	return h ^ h>>13
}
