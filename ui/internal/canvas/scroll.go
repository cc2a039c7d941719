package canvas

import (
	"image"
	"slices"
)

// window is an area of the canvas that shows part of something larger, from origin on.
type window struct {
	area   image.Rectangle
	origin image.Point
}

// Scrolls says that an area shows part of something larger, whose cell at origin is at its top left.
// When that changes between frames, the terminal can move what it has, and be sent only what is new.
func (c *Canvas) Scrolls(area image.Rectangle, origin image.Point) {
	c.window = window{area.Intersect(c.Bounds()), origin}
}

// worthMoving is about the bytes that a move takes.
const worthMoving = 24

// scroll uses only the insertions and deletions of a VT102, and takes nothing for granted about the cells that they free.
func (s *Screen) scroll(c *Canvas) {
	area, by := c.window.area, c.window.origin.Sub(s.window.origin)
	same := area == s.window.area
	if s.window = c.window; !same {
		return
	}
	if by.Y != 0 && 2*max(by.Y, -by.Y) < area.Dy() {
		s.scrollRows(c, area, by)
	}
	if by.X != 0 && 2*max(by.X, -by.X) < area.Dx() {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			s.scrollCells(c, y, area.Min.X, area.Max.X, by.X)
		}
	}
}

// painted is about the cost of making a row out of another that is first moved left by that many cells:
// one for each cell that differs, and more where it starts a new style.
func painted(want, have []cell, by int) (cost int) {
	const newStyle = 15
	last := unknown
	for x, cell := range want {
		if from := x + by; from >= 0 && from < len(have) && have[from] == cell {
			continue
		}
		if cost++; cell.fg != last.fg || cell.bg != last.bg {
			cost += newStyle
		}
		last = cell
	}
	return cost
}

// scrollRows moves whole rows, so whatever is beside the area has to be painted again.
func (s *Screen) scrollRows(c *Canvas, area image.Rectangle, by image.Point) {
	gain := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		if from := y + by.Y; from >= area.Min.Y && from < area.Max.Y {
			gain += painted(c.row(y), s.row(y), 0) - painted(c.row(y), s.row(from), by.X)
		} else {
			gain += painted(c.row(y), s.row(y), 0) - painted(c.row(y), nil, 0)
		}
	}
	if gain < worthMoving {
		return
	}
	s.command('r', area.Min.Y+1, area.Max.Y)
	s.command('H', area.Min.Y+1)
	if by.Y > 0 {
		s.command('M', by.Y)
	} else {
		s.command('L', -by.Y)
	}
	s.command('r')
	s.cursor = nowhere
	slide(s.cells[area.Min.Y*s.width:area.Max.Y*s.width], by.Y*s.width)
}

func (s *Screen) scrollCells(c *Canvas, y, from, to, by int) {
	have, want := s.row(y)[from:to], c.row(y)[from:to]
	if painted(want, have, 0)-painted(want, have, by) < worthMoving ||
		slices.ContainsFunc(s.row(y), func(c cell) bool { return c.glyph == rightHalf }) { // terminals differ on moving wide characters
		return
	}
	n, cut, pad := by, from, to-by
	if by < 0 {
		n, cut, pad = -by, to+by, from
	}
	s.moveTo(image.Pt(cut, y))
	s.command('P', n)
	s.moveTo(image.Pt(pad, y))
	s.command('@', n)
	slide(have, by)
}

// slide moves cells toward the start, or for a negative count toward the end.
func slide(cells []cell, by int) {
	freed := cells[:max(0, -by)]
	if by > 0 {
		copy(cells, cells[by:])
		freed = cells[len(cells)-by:]
	} else {
		copy(cells[-by:], cells)
	}
	fill(freed, unknown)
}
