// Package canvas is the grid of cells where a frame comes together: the map, dolls and stages
// cell by cell, and panels as Lip Gloss lays them out. It is the one place that applies the
// look, and nothing drawn on it can reach the terminal as a control sequence.
package canvas

import (
	"image"
	"slices"
	"unicode"
)

// Attr is a set of text attributes.
type Attr uint8

// Attributes.
const (
	Bold Attr = 1 << iota
	Underline
	// Solid says that the background carries meaning. Looks with few colours keep only such backgrounds.
	Solid
	// Faint says that the text is in the background. It shows only where colour cannot say so.
	Faint
	// Pixels says that both colours are a picture's, and are not to be changed to keep text legible.
	Pixels
)

// Style is how a cell is painted.
type Style struct {
	Fg, Bg Colour
	Attr   Attr
}

// With returns the style with more attributes.
func (s Style) With(a Attr) Style {
	s.Attr |= a
	return s
}

// Ink returns the style in another foreground colour.
func (s Style) Ink(fg Colour) Style {
	s.Fg = fg
	return s
}

// cell is 16 bytes with no pointer, as every frame writes and compares thousands.
type cell struct {
	fg, bg Colour
	glyph  rune // or rightHalf, or a pictureGlyph
	marks  marksID
	attr   Attr
	joined bool // to the cell before, as one cluster
}

func newCell(glyph rune, s Style) cell {
	return cell{fg: s.Fg, bg: s.Bg, glyph: glyph, attr: s.Attr}
}

func (c *cell) style() Style { return Style{c.fg, c.bg, c.attr} }

func (c *cell) restyle(s Style) { c.fg, c.bg, c.attr = s.Fg, s.Bg, s.Attr }

// marksID names the combining characters after a glyph. Zero is none.
type marksID uint16

// mostMarks bounds the runs of combining characters that a canvas keeps. Further ones are left out.
const mostMarks = 1024

func (c *Canvas) marksID(marks string) marksID {
	if marks == "" {
		return 0
	}
	i := slices.Index(c.marks, marks)
	if i < 0 && len(c.marks) < mostMarks {
		i, c.marks = len(c.marks), append(c.marks, marks)
	}
	return marksID(i + 1)
}

// rightHalf is the cell that a wide character covers beside its own.
const rightHalf = 0

// Canvas is one screenful.
type Canvas struct {
	Look          Look
	width, height int
	cells         []cell
	marks         []string
	pictures      []Picture
}

// Reset sizes the canvas and fills it with blanks.
func (c *Canvas) Reset(width, height int, s Style) {
	c.width, c.height = max(0, width), max(0, height)
	if n := c.width * c.height; n > cap(c.cells) {
		c.cells = make([]cell, n)
	} else {
		c.cells = c.cells[:n]
	}
	fill(c.cells, newCell(' ', s))
	c.pictures = c.pictures[:0]
}

func fill(cells []cell, with cell) {
	for i := range cells {
		cells[i] = with
	}
}

func (c *Canvas) row(y int) []cell { return c.cells[y*c.width : (y+1)*c.width] }

// Bounds returns the whole canvas.
func (c *Canvas) Bounds() image.Rectangle { return image.Rect(0, 0, c.width, c.height) }

func (c *Canvas) at(x, y int) *cell {
	if x < 0 || x >= c.width || y < 0 || y >= c.height {
		return nil
	}
	return &c.cells[y*c.width+x]
}

// put replaces a cell, and blanks the rest of a wide character or a cluster that it cuts.
func (c *Canvas) put(x, y int, with cell) {
	old := c.at(x, y)
	if old == nil {
		return
	}
	if left := c.at(x-1, y); old.glyph == rightHalf && with.glyph != rightHalf && left != nil {
		left.glyph, left.marks, left.joined = ' ', 0, false
	}
	if right := c.at(x+1, y); right != nil && right.glyph == rightHalf {
		right.glyph = ' '
	}
	for next := x + 1; next < c.width && c.at(next, y).joined; next++ {
		*c.at(next, y) = newCell(' ', c.at(next, y).style())
	}
	*old = with
}

// Set draws one of the game's own glyphs, which are all one cell wide.
func (c *Canvas) Set(x, y int, glyph rune, s Style) {
	c.put(x, y, newCell(c.Look.glyph(max(glyph, ' ')), s))
}

// Restyle changes how a cell is painted and keeps its character.
func (c *Canvas) Restyle(x, y int, change func(Style) Style) {
	if cell := c.at(x, y); cell != nil {
		cell.restyle(change(cell.style()))
	}
}

// Dimming is how far toward black Dim takes a colour.
const Dimming = 0.45

// Dim pushes all that is drawn into the background, for something to be drawn over it.
func (c *Canvas) Dim() {
	for i := range c.pictures {
		c.pictures[i].Dim = true
	}
	for i := range c.cells {
		s := c.cells[i].style()
		if c.Look.Shaded() {
			s.Fg, s.Bg = Mix(s.Fg, 0, Dimming), Mix(s.Bg, 0, Dimming)
		}
		if c.Look.Depth == Colours256 { // its few dark hues would turn skin green
			s.Fg, s.Bg = greyOf(s.Fg), greyOf(s.Bg)
		}
		s.Attr = s.Attr&^Bold | Faint
		c.cells[i].restyle(s)
	}
}

func greyOf(c Colour) Colour { return RGB{1, 1, 1}.Scale(Split(c).Luma()).Colour() }

// StyleAt returns how a cell is painted. A picture's has the colour of its middle behind it.
func (c *Canvas) StyleAt(x, y int) Style {
	switch cell := c.at(x, y); {
	case cell == nil:
		return Style{}
	case cell.glyph < 0:
		return Style{Bg: *c.PixelAt(float64(x)+0.5, float64(y)+0.5)}
	default:
		return cell.style()
	}
}

// GlyphAt returns a cell's character. That of a picture, or of the second half of a wide one, is a space.
func (c *Canvas) GlyphAt(x, y int) rune {
	if cell := c.at(x, y); cell != nil {
		return max(cell.glyph, ' ')
	}
	return ' '
}

// Fill paints a rectangle with one glyph.
func (c *Canvas) Fill(r image.Rectangle, glyph rune, s Style) {
	r = r.Intersect(c.Bounds())
	with := newCell(c.Look.glyph(max(glyph, ' ')), s)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		c.put(r.Min.X, y, with) // the ends may cut wide characters
		c.put(r.Max.X-1, y, with)
		fill(c.row(y)[r.Min.X:r.Max.X], with)
	}
}

// Text draws one line from any source, and returns where it ended.
func (c *Canvas) Text(x, y int, text string, s Style) int {
	for ch := range characters(text) {
		if x+ch.width > c.width {
			break
		}
		drawn := newCell(c.Look.glyph(ch.glyph), s)
		second := newCell(rightHalf, s)
		if c.Look.UTF8 {
			drawn.marks, drawn.joined = c.marksID(ch.marks), ch.joined
		} else if drawn.glyph > unicode.MaxASCII {
			drawn.glyph, second.glyph = '?', '?'
		}
		c.put(x, y, drawn)
		if ch.width == 2 {
			c.put(x+1, y, second)
		}
		x += ch.width
	}
	return x
}

// Paste draws another canvas, of the same look, with its top left corner at a cell.
func (c *Canvas) Paste(at image.Point, from *Canvas) {
	area := from.Bounds().Add(at).Intersect(c.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		c.put(area.Min.X, y, cell{glyph: ' '}) // the ends may cut wide characters
		c.put(area.Max.X-1, y, cell{glyph: ' '})
		source, row := from.row(y - at.Y)[area.Min.X-at.X:], c.row(y)[area.Min.X:area.Max.X]
		copy(row, source)
		for x := 0; x < len(row) && len(from.marks) > 0; x++ {
			if row[x].marks != 0 {
				row[x].marks = c.marksID(from.marks[row[x].marks-1])
			}
		}
		if row[0].glyph == rightHalf {
			row[0].glyph = ' '
		}
		if last := len(row) - 1; len(source) > len(row) && source[last+1].glyph == rightHalf {
			row[last].glyph, row[last].marks = ' ', 0
		}
	}
}
