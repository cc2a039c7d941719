package scene

import (
	"image"

	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
)

// mark is a glyph and how it is inked. It takes its background from the tile.
type mark struct {
	glyph rune
	ink   canvas.Colour
	attr  canvas.Attr
}

var blank = mark{glyph: ' '}

// claim says what a cell of this frame shows, so that nothing quieter is written over it.
type claim uint8

const (
	unclaimed claim = iota
	bySign          // a fixture or an item
	byText          // a number or a label
	byDanger
	byAside // what an actor holds, or whom it is after
	byActor
	offScreen
)

var beside = image.Pt(1, 0)

func (s *Scene) claimAt(cell image.Point) claim {
	if !cell.In(s.area) {
		return offScreen
	}
	d := cell.Sub(s.area.Min)
	return s.claims[d.Y*s.area.Dx()+d.X]
}

// put draws one cell so that it can be read, and claims it.
func (s *Scene) put(cell image.Point, glyph rune, style canvas.Style, by claim) {
	s.set(cell, glyph, s.canvas.Look.Legible(style), by)
}

func (s *Scene) set(cell image.Point, glyph rune, style canvas.Style, by claim) {
	if !cell.In(s.area) {
		return
	}
	s.canvas.Set(cell.X, cell.Y, glyph, style)
	d := cell.Sub(s.area.Min)
	s.claims[d.Y*s.area.Dx()+d.X] = by
}

// stand draws something on a tile, over its background.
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

// sign stands a fixture or an item on a tile, where no number or label will cover it.
func (s *Scene) sign(p floor.Point, left, right mark) {
	s.stand(p, left, right)
	if at, ok := s.CellOf(p); ok {
		d := at.Sub(s.area.Min)
		first := d.Y*s.area.Dx() + d.X
		s.claims[first], s.claims[first+1] = bySign, bySign
	}
}

// free reports whether a tile is on screen, with nothing but ground on it.
func (s *Scene) free(p floor.Point) bool {
	at, _ := s.CellOf(p)
	return s.claimAt(at) == unclaimed && s.claimAt(at.Add(beside)) == unclaimed
}

// tint moves a tile's background toward a colour, but never to red. If solid, every look shows it.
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
			style.Bg = NotRed(canvas.Split(canvas.Mix(style.Bg, toward, share))).Colour()
			if solid {
				style.Attr = style.Attr&^canvas.Faint | canvas.Solid
			}
			return style
		})
	}
}

// NotRed turns a red fill to amber, or to purple if that is nearer. Other colours stay as they are.
func NotRed(c canvas.RGB) canvas.RGB {
	low := min(c[1], c[2])
	switch {
	case c[0] <= max(c[1], c[2]):
	case c[1] >= c[2]:
		c[1] = max(c[1], low+0.55*(c[0]-low))
	default:
		c[2] = max(c[2], low+0.8*(c[0]-low))
	}
	return c
}

// arrow returns the glyph of a direction. The usual one for south in ASCII is a letter, and would be taken for an enemy.
func (s *Scene) arrow(dir floor.Dir) rune {
	if dir == floor.South && s.canvas.Look.ASCII {
		return '|'
	}
	return []rune("→↓←↑")[dir]
}

// room reports whether text fits from a cell on, over bare ground, with a gap between it and any actor or other text.
func (s *Scene) room(at image.Point, width int) bool {
	for x := at.X - 1; x <= at.X+width; x++ {
		inside := x >= at.X && x < at.X+width
		switch here := s.claimAt(image.Pt(x, at.Y)); {
		case inside && here != unclaimed, here == byText, here == byAside, here == byActor:
			return false
		case s.claimAt(image.Pt(x, at.Y-1)) == byText, s.claimAt(image.Pt(x, at.Y+1)) == byText:
			return false
		}
	}
	return true
}

// write puts the game's own text on the map, on a shadow.
func (s *Scene) write(at image.Point, text string, ink canvas.Colour, attr canvas.Attr) {
	for _, glyph := range text {
		shadow := canvas.Mix(s.canvas.StyleAt(at.X, at.Y).Bg, 0, 0.6)
		s.put(at, glyph, canvas.Style{Fg: ink, Bg: shadow, Attr: attr}, byText)
		at.X++
	}
}
