package canvas

import (
	"cmp"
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

	out     []byte
	strokes []stroke
	brush
}

// brush is where and how the terminal would paint next.
type brush struct {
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
		*s = Screen{look: c.Look, width: c.width, height: c.height, cells: slices.Repeat([]cell{unknown}, len(c.cells)), out: out, brush: brush{noPen, nowhere}}
	}
	s.scroll(c)
	s.findStrokes(c)
	s.paintCheapest(c)
	out, s.out = s.out, nil
	return out
}

func (s *Screen) row(y int) []cell { return s.cells[y*s.width : (y+1)*s.width] }

// stroke is cells side by side that one pen can paint.
type stroke struct {
	pen
	y, from, to int
}

// findStrokes lists what has to be painted, in reading order.
func (s *Screen) findStrokes(c *Canvas) {
	s.strokes = s.strokes[:0]
	for y := range s.height {
		have := s.row(y)
		for x, want := range c.row(y) {
			was := have[x]
			if was == want {
				continue
			}
			if have[x] = want; want.glyph == rightHalf {
				continue // the terminal fills it in with the left
			}
			glyph, p := s.look.resolve(want)
			if was != unknown && was.marks == want.marks {
				if oldGlyph, old := s.look.resolve(was); oldGlyph == glyph && old == p {
					continue
				}
			}
			if n := len(s.strokes); n == 0 || !s.strokes[n-1].extend(x, y, p) {
				s.strokes = append(s.strokes, stroke{p, y, x, x + 1})
			}
		}
	}
}

func (k *stroke) extend(x, y int, p pen) bool {
	blankOn := func(blank, other pen) bool {
		return blank.attr == anyWeight && blank.bg == other.bg && other.attr&(Underline|Solid) == 0
	}
	switch {
	case y != k.y || x != k.to:
		return false
	case p == k.pen || blankOn(p, k.pen):
	case blankOn(k.pen, p):
		k.pen = p
	default:
		return false
	}
	k.to++
	return true
}

// paintCheapest tries reading order, which moves the cursor least, and colour by colour, which changes the pen least.
func (s *Screen) paintCheapest(c *Canvas) {
	const mostSorted = 1000 // more are most of the screen, which is best read in order
	start, before := len(s.out), s.brush
	if s.paint(c); len(s.strokes) > mostSorted || len(s.strokes) < 4 {
		return
	}
	middle, after := len(s.out), s.brush
	slices.SortFunc(s.strokes, func(a, b stroke) int {
		return cmp.Or(cmp.Compare(a.attr, b.attr), a.fg-b.fg, a.bg-b.bg, a.y-b.y, a.from-b.from)
	})
	s.brush = before
	if s.paint(c); len(s.out)-middle < middle-start {
		s.out = slices.Delete(s.out, start, middle)
	} else {
		s.out, s.brush = s.out[:middle], after
	}
}

func (s *Screen) paint(c *Canvas) {
	for _, k := range s.strokes {
		s.out, s.pen = s.look.change(s.out, s.pen, k.pen)
		for x := k.from; x < k.to; x++ {
			cell := c.row(k.y)[x]
			if cell.glyph == '▀' {
				cell.glyph, _ = s.look.resolve(cell)
			}
			s.moveTo(image.Pt(x, k.y))
			s.out = c.appendGlyph(s.out, cell.glyph, cell.marks)
			if s.cursor.X++; cell.marks != 0 || cell.glyph >= firstWide && !isNarrowSymbol(cell.glyph) {
				s.cursor = nowhere // terminals disagree on how wide such things are
			}
		}
	}
}

// firstWide is the first character that takes two cells.
const firstWide = 0x1100

func isNarrowSymbol(r rune) bool { return r >= '←' && r <= '⋿' || r >= '─' && r <= '▟' }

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
