package canvas

import (
	"image"
	"slices"
	"strconv"
)

// Screen is what a terminal shows. The zero value knows nothing, so its first update paints every cell.
type Screen struct {
	look          Look
	width, height int
	cells         []cell
	window        window

	out    []byte
	pen    pen
	cursor image.Point
}

// unknown is a cell that matches none that can be drawn.
var unknown = cell{glyph: -1}

var nowhere = image.Pt(-1, -1)

// Update appends the bytes that make the terminal show the canvas: none, if it does already.
func (s *Screen) Update(out []byte, c *Canvas) []byte {
	s.out = out
	if s.look != c.Look || s.width != c.width || s.height != c.height {
		*s = Screen{look: c.Look, width: c.width, height: c.height, cells: slices.Repeat([]cell{unknown}, len(c.cells)), out: out, pen: noPen, cursor: nowhere}
	}
	s.scroll(c)
	for y := range s.height {
		have, want := s.row(y), c.row(y)
		for x := 0; x < len(want); x++ {
			if have[x] == want[x] {
				continue
			}
			if want[x].glyph == rightHalf { // the terminal fills it in with the left
				have[x] = want[x]
				continue
			}
			glyph, p := s.look.resolve(want[x])
			if was, old := s.look.resolve(have[x]); was != glyph || old != p || have[x].marks != want[x].marks {
				s.paint(image.Pt(x, y), c, want[x], glyph, p)
			}
			have[x] = want[x]
		}
	}
	out, s.out = s.out, nil
	return out
}

func (s *Screen) row(y int) []cell { return s.cells[y*s.width : (y+1)*s.width] }

func (s *Screen) paint(at image.Point, c *Canvas, cell cell, glyph rune, p pen) {
	s.moveTo(at)
	s.out, s.pen = s.look.change(s.out, s.pen, p)
	s.out = c.appendGlyph(s.out, glyph, cell.marks)
	if s.cursor.X++; cell.marks != 0 || glyph >= firstWide && !isLineOrBlock(glyph) {
		s.cursor = nowhere // terminals disagree on how wide such things are
	}
}

// firstWide is the first character that takes two cells.
const firstWide = 0x1100

func isLineOrBlock(r rune) bool { return r >= '─' && r <= '▟' }

func (s *Screen) moveTo(to image.Point) {
	switch {
	case to == s.cursor:
	case to.Y == s.cursor.Y && to.X > s.cursor.X:
		s.command('C', to.X-s.cursor.X)
	default:
		s.command('H', to.Y+1, to.X+1)
	}
	s.cursor = to
}

func (s *Screen) command(final byte, numbers ...int) {
	s.out = append(s.out, "\x1b["...)
	for i, n := range numbers {
		if i > 0 {
			s.out = append(s.out, ';')
		}
		s.out = strconv.AppendInt(s.out, int64(n), 10)
	}
	s.out = append(s.out, final)
}
