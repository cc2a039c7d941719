package panel

import (
	"cmp"
	"image"
	"math"
	"strings"

	"charm.land/lipgloss/v2"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/theme"
)

// Span is text in one style. The text may come from anywhere.
type Span struct {
	Text  string
	Style canvas.Style
}

// In returns text in a style.
func In(style canvas.Style, text string) Span { return Span{text, style} }

// Ink returns text in a colour, on a panel's background.
func Ink(ink canvas.Colour, text string) Span { return Span{text, theme.Text.Ink(ink)} }

func (s Span) width() int { return canvas.Width(s.Text) }

func (s Span) cut(most int) Span { return Span{canvas.Cut(s.Text, most), s.Style} }

func (s Span) render() string { return s.Style.Gloss().Render(canvas.Safe(s.Text)) }

func (s Span) layers() []*lipgloss.Layer { return oneLayer(s.render()) }

// Wrap breaks paragraphs into lines of at most that many cells.
func Wrap(width int, paragraphs ...Span) (lines []Span) {
	for _, p := range paragraphs {
		for _, line := range canvas.Wrap(p.Text, width) {
			lines = append(lines, Span{line, p.Style})
		}
	}
	return lines
}

// Render returns lines as a block of Lip Gloss's text, for a box's body.
func Render(lines ...Span) string {
	rendered := make([]string, len(lines))
	for i, line := range lines {
		rendered[i] = line.render()
	}
	return lipgloss.JoinVertical(lipgloss.Left, rendered...)
}

// Label draws text in part of a row, cut to fit, and leaves the rest of the row alone.
// It returns the part that it took.
func (f *Frame) Label(row image.Rectangle, align lipgloss.Position, text Span) image.Rectangle {
	if row.Empty() || text.Text == "" {
		return image.Rectangle{row.Min, image.Pt(row.Min.X, row.Max.Y)}
	}
	if f.cellsOf(text).Bounds().Dx() > row.Dx() {
		text = text.cut(row.Dx())
	}
	spare := row.Dx() - f.cellsOf(text).Bounds().Dx()
	return f.place(row.Min.Add(image.Pt(int(math.Floor(float64(align)*float64(spare))), 0)), text)
}

// Labels draws lines down from the top of an area, as many as fit.
func (f *Frame) Labels(area image.Rectangle, align lipgloss.Position, lines []Span) {
	for i, line := range lines {
		f.Label(Row(area, i), align, line)
	}
}

// Paragraph draws wrapped text down from the top of an area.
func (f *Frame) Paragraph(area image.Rectangle, text Span) {
	f.Labels(area, lipgloss.Left, Wrap(area.Dx(), text))
}

// Line is a whole row of a panel. Lead and Text are on the left and Value is on the right.
// Text is cut to leave room for the others, and its style fills the gap.
type Line struct {
	Lead, Text, Value Span
	// Padding is the cells left blank at each end.
	Padding int
}

type sizedLine struct {
	Line
	width int
}

func (l sizedLine) layers() []*lipgloss.Layer {
	inner := l.width - 2*l.Padding
	lead := l.Lead.cut(inner)
	value := l.Value.cut(inner - lead.width())
	room := inner - lead.width() - value.width()
	fill := cmp.Or(l.Text.Style, theme.Text).Gloss().Inline(true)
	text := fill.Width(room).Render(canvas.Safe(canvas.Cut(l.Text.Text, room-min(1, value.width()))))
	edge := fill.Render(strings.Repeat(" ", l.Padding))
	return oneLayer(lipgloss.JoinHorizontal(lipgloss.Top, edge, lead.render(), text, value.render(), edge))
}

// Line fills a row.
func (f *Frame) Line(row image.Rectangle, l Line) {
	if !row.Empty() {
		f.place(row.Min, sizedLine{l, row.Dx()})
	}
}

// Gauge is a bar with a label over it.
type Gauge struct {
	Have, Of int
	Label    string
	// Ink is the fill, and Text the label's colour if that is not the usual one.
	Ink, Text canvas.Colour
}

var emptyGauge = canvas.Style{Fg: theme.Paper, Bg: 0x262634}

// Gauge fills a row.
func (f *Frame) Gauge(row image.Rectangle, g Gauge) {
	if row.Empty() {
		return
	}
	filled := min(row.Dx(), (max(0, g.Have)*row.Dx()+g.Of-1)/max(1, g.Of))
	f.place(row.Min, bar{
		label: " " + g.Label, ink: g.Ink, text: g.Text, filled: filled, width: row.Dx(), dotted: !f.Look.Shaded(),
	})
}

// Meter is a gauge with no label, in pips.
func (f *Frame) Meter(row image.Rectangle, have, of int, ink canvas.Colour) {
	filled := row
	filled.Max.X = row.Min.X + min(row.Dx(), (max(0, have)*row.Dx()+of-1)/max(1, of))
	f.Fill(row, '·', theme.Frame)
	f.Fill(filled, '■', theme.Text.Ink(ink))
}

type bar struct {
	label         string
	ink, text     canvas.Colour
	filled, width int
	dotted        bool // its empty part, in looks that have no colour for that
}

func (b bar) layers() []*lipgloss.Layer {
	text := []rune(canvas.Cut(b.label, b.width)) // the game's own words, one cell to a character
	for x := len(text); x < b.width; x++ {
		if b.dotted && x >= b.filled {
			text = append(text, '·')
		} else {
			text = append(text, ' ')
		}
	}
	full := canvas.Style{Fg: cmp.Or(b.text, theme.White), Bg: b.ink, Attr: canvas.Solid}
	return oneLayer(In(full, string(text[:b.filled])).render() +
		In(emptyGauge.Ink(cmp.Or(b.text, emptyGauge.Fg)), string(text[b.filled:])).render())
}

// Column hands out the rows of a side panel from the top, and then empty ones.
type Column struct {
	Area image.Rectangle
	// Roomy leaves a blank row above each rule.
	Roomy bool
}

// Next takes a row.
func (c *Column) Next() image.Rectangle {
	row := Row(c.Area, 0)
	c.Area.Min.Y++
	return row
}

// Rule begins a section of a column.
func (f *Frame) Rule(c *Column, title string) {
	if c.Roomy {
		c.Next()
	}
	if row := c.Next(); !row.Empty() {
		f.place(row.Min, rule{title, row.Dx()})
	}
}

type rule struct {
	title string
	width int
}

func (r rule) layers() []*lipgloss.Layer {
	return oneLayer(lipgloss.PlaceHorizontal(r.width, lipgloss.Left, In(theme.Dim, r.title+" ").cut(r.width).render(),
		lipgloss.WithWhitespaceChars(lipgloss.NormalBorder().Top), lipgloss.WithWhitespaceStyle(theme.Frame.Gloss())))
}
