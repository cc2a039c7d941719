// Package canvas is a grid of cells that every screen is drawn on, and that
// can be written out in any look. Nothing drawn on it can reach the terminal
// as a control sequence.
package canvas

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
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
	glyph  rune // or rightHalf
	marks  marksID
	attr   uint16
}

func newCell(glyph rune, s Style) cell {
	return cell{fg: s.Fg, bg: s.Bg, glyph: glyph, attr: uint16(s.Attr)}
}

func (c *cell) style() Style { return Style{c.fg, c.bg, Attr(c.attr)} }

func (c *cell) restyle(s Style) { c.fg, c.bg, c.attr = s.Fg, s.Bg, uint16(s.Attr) }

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
	window        window
}

// Reset sizes the canvas and fills it with blanks.
func (c *Canvas) Reset(width, height int, s Style) {
	c.width, c.height = max(0, width), max(0, height)
	if n := c.width * c.height; n > cap(c.cells) {
		c.cells = make([]cell, n)
	} else {
		c.cells = c.cells[:n]
	}
	c.window = window{}
	fill(c.cells, newCell(' ', s))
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

// put replaces a cell, and blanks the other half of a wide character that it cuts.
func (c *Canvas) put(x, y int, with cell) {
	old := c.at(x, y)
	if old == nil {
		return
	}
	if left := c.at(x-1, y); old.glyph == rightHalf && with.glyph != rightHalf && left != nil {
		left.glyph, left.marks = ' ', 0
	}
	if right := c.at(x+1, y); right != nil && right.glyph == rightHalf {
		right.glyph = ' '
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

// Dim pushes all that is drawn into the background, for something to be drawn over it.
func (c *Canvas) Dim() {
	for i := range c.cells {
		s := c.cells[i].style()
		if c.Look.Shaded() {
			s.Fg, s.Bg = Mix(s.Fg, 0, 0.45), Mix(s.Bg, 0, 0.45)
		}
		s.Attr = s.Attr&^Bold | Faint
		c.cells[i].restyle(s)
	}
}

// StyleAt returns how a cell is painted.
func (c *Canvas) StyleAt(x, y int) Style {
	if cell := c.at(x, y); cell != nil {
		return cell.style()
	}
	return Style{}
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

// Text draws one line from any source, cut with an ellipsis to at most that many cells. It returns where it ended.
func (c *Canvas) Text(x, y, most int, text string, s Style) int {
	end := min(x+most, c.width)
	cut := Width(text) > end-x
	if cut {
		end--
	}
	for ch := range characters(text) {
		if !c.Look.UTF8 {
			if ch.marks = ""; c.Look.glyph(ch.glyph) > unicode.MaxASCII {
				ch.glyph = '?'
			}
		}
		if x+ch.width > end {
			break
		}
		drawn := newCell(c.Look.glyph(ch.glyph), s)
		drawn.marks = c.marksID(ch.marks)
		c.put(x, y, drawn)
		if ch.width == 2 && ch.glyph == '?' {
			c.Set(x+1, y, '?', s)
		} else if ch.width == 2 {
			c.put(x+1, y, newCell(rightHalf, s))
		}
		x += ch.width
	}
	if cut && x <= end {
		c.Set(x, y, '…', s)
		x++
	}
	return x
}

// Centre draws a line in the middle of a span.
func (c *Canvas) Centre(r image.Rectangle, y int, text string, s Style) {
	c.Text(r.Min.X+max(0, r.Dx()-Width(text))/2, y, r.Dx(), text, s)
}

// Right draws a line that ends at x.
func (c *Canvas) Right(x, y int, text string, s Style) {
	c.Text(x-Width(text), y, Width(text), text, s)
}

// Wrap breaks text into lines of at most that many cells.
func Wrap(text string, width int) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines = append(lines, strings.Split(ansi.WrapWc(plain(paragraph), max(2, width), ""), "\n")...)
	}
	return lines
}

// Paragraph draws wrapped text from the top of a rectangle, and returns the first row below it.
func (c *Canvas) Paragraph(r image.Rectangle, text string, s Style) int {
	y := r.Min.Y
	for _, line := range Wrap(text, r.Dx()) {
		if y < r.Max.Y {
			c.Text(r.Min.X, y, r.Dx(), line, s)
			y++
		}
	}
	return y
}

// Box draws a titled frame, clears it, and returns the space inside its padding.
func (c *Canvas) Box(r image.Rectangle, title string, frame, heading Style) image.Rectangle {
	border := lipgloss.RoundedBorder()
	if c.Look.ASCII {
		border = lipgloss.ASCIIBorder()
	}
	c.Fill(r, ' ', frame)
	edge := func(y int, left, middle, right string) {
		c.Text(r.Min.X, y, r.Dx(), left+strings.Repeat(middle, max(0, r.Dx()-2))+right, frame)
	}
	edge(r.Min.Y, border.TopLeft, border.Top, border.TopRight)
	for y := r.Min.Y + 1; y < r.Max.Y-1; y++ {
		c.Text(r.Min.X, y, 1, border.Left, frame)
		c.Text(r.Max.X-1, y, 1, border.Right, frame)
	}
	edge(r.Max.Y-1, border.BottomLeft, border.Bottom, border.BottomRight)
	if title != "" {
		c.Text(r.Min.X+2, r.Min.Y, r.Dx()-4, " "+title+" ", heading)
	}
	return image.Rect(r.Min.X+2, r.Min.Y+1, r.Max.X-2, r.Max.Y-1)
}

// Gauge draws a bar with a label over it.
func (c *Canvas) Gauge(x, y, width, have, of int, label string, full, empty Style) {
	filled := min(width, (max(0, have)*width+of-1)/max(1, of))
	c.Fill(image.Rect(x, y, x+width, y+1), ' ', empty)
	if c.Look.Depth <= Colours16 {
		c.Fill(image.Rect(x+filled, y, x+width, y+1), '·', empty)
	}
	c.Text(x+1, y, width-1, label, empty)
	for i := range filled {
		c.Restyle(x+i, y, func(Style) Style { return full.With(Solid) })
	}
}
