package menu

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/cards"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/theme"
)

const (
	aboutRows      = 3
	widestPortrait = 30
)

// Draw implements screen.Model.
func (m *Model) Draw(f *panel.Frame) {
	entries := m.Entries()
	if m.Cards {
		m.drawCards(f, entries)
		return
	}
	var intro []panel.Span
	if m.Intro != nil {
		intro = panel.Wrap(m.Width-panel.BoxMargin.X, panel.In(theme.Text, m.Intro()+"\n"))
	}
	below := aboutRows + 1
	if m.Aside.X > 0 {
		below = 0
	}
	box := f.Middle(m.Width, len(intro)+max(len(entries), m.Aside.Y)+below+panel.BoxMargin.Y)
	if m.Portrait != nil {
		portraitWidth := min(widestPortrait, screen.MinWidth-m.Width)
		box = box.Add(image.Pt(portraitWidth/2, 0))
		frame := image.Rect(box.Min.X-portraitWidth, box.Min.Y, box.Min.X, box.Max.Y)
		m.Portrait(f, panel.Pad(f.Box(frame, panel.Box{}), -1))
	}
	inside := f.Box(box, panel.Box{Title: m.Title, Tips: m.tips()})
	f.Labels(inside, lipgloss.Left, intro)

	list := image.Rect(inside.Min.X, inside.Min.Y+len(intro), inside.Max.X, inside.Max.Y-below)
	about := image.Rect(inside.Min.X, inside.Max.Y-aboutRows, inside.Max.X, inside.Max.Y)
	if m.Aside.X > 0 {
		list.Max.X = inside.Min.X + m.Aside.X
		about = image.Rect(list.Max.X+3, list.Min.Y, inside.Max.X, inside.Max.Y)
	}
	m.DrawList(f, list)
	if picture := m.Current().Picture; picture != nil && m.Aside.X > 0 {
		const columns, rows = 11, 6
		picture.Print(&f.Canvas, image.Rect(about.Max.X-columns, about.Max.Y-rows, about.Max.X, about.Max.Y),
			theme.Slate)
	}
	f.Labels(about, lipgloss.Left, m.description(about.Size()))
}

func (m *Model) drawCards(f *panel.Frame, entries []Entry) {
	const described = 11 // rows
	inside := f.Box(f.Middle(m.Width, cards.Rows+described+panel.BoxMargin.Y),
		panel.Box{Title: m.Title, Tips: m.tips()})
	var row []cards.Card
	for _, e := range entries {
		row = append(row, cards.Card{Name: e.Label, Note: e.Value, Ink: e.LabelInk, Picture: e.Picture, Off: e.Off})
	}
	cards.Draw(f, panel.Pad(inside, -1), row, m.Cursor, func(i int, at image.Rectangle) {
		f.Offer(panel.Hotspot{Area: at, Hover: hovered(i), Click: clicked(i)})
	})
	inside.Min.Y += cards.Rows
	f.Labels(inside, lipgloss.Left, m.description(inside.Size()))
}

// drawIcons puts the entries' pictures where their glyphs are, as one strip.
func drawIcons(f *panel.Frame, column image.Rectangle, entries []Entry) {
	const side = 12 // pixels that a picture may need
	scale, strip := max(1, f.Look.Cell.Y/side), new(canvas.Bitmap)
	strip.Resize(f.Look.BitmapSize(column, scale))
	strip.Tint(strip.Bounds(), theme.Slate, 1)
	for i, e := range entries {
		if e.Picture != nil {
			e.Picture(strip, image.Pt(strip.Size.X/2, (2*i+1)*f.Look.Cell.Y/2/scale))
		}
	}
	f.Show(column, strip, scale)
}

func (m *Model) tips() []key.Binding {
	tips := m.Tips
	if tips == nil {
		tips = []key.Binding{panel.Tip("enter", "choose")}
	}
	return append(slices.Clip(tips), panel.Tip("esc", "back"))
}

// Message returns the outcome of the last thing done, which may be empty.
func (m *Model) Message() panel.Span {
	if m.failed {
		return panel.In(theme.Bad, m.message)
	}
	return panel.In(theme.Good, m.message)
}

// description returns the lines to show about the current entry, in a place of that size.
func (m *Model) description(size image.Point) []panel.Span {
	if m.message != "" {
		return panel.Wrap(size.X, m.Message())
	}
	e := m.Current()
	lines := panel.Wrap(size.X, append([]panel.Span{panel.Ink(theme.Ash, e.About)}, e.Notes...)...)
	rows := size.Y - 1
	if len(lines) <= size.Y || e.Notes == nil || rows <= 0 {
		return lines
	}
	pages := slices.Collect(slices.Chunk(lines, rows))
	page := m.page % len(pages)
	return append(pages[page],
		panel.Ink(theme.Flame, fmt.Sprintf("… PgDn turns the page (%d of %d)", page+1, len(pages))))
}

// DrawList draws only the entries, for a screen that has the menu as one of its parts.
func (m *Model) DrawList(f *panel.Frame, area image.Rectangle) {
	entries := m.Entries()
	m.Cursor = max(0, min(m.Cursor, len(entries)-1))
	m.scroll = max(0, min(m.scroll, m.Cursor, len(entries)-area.Dy()), m.Cursor-area.Dy()+1)
	for i := m.scroll; i < min(len(entries), m.scroll+area.Dy()); i++ {
		row := panel.Pad(panel.Row(area, i-m.scroll), -1)
		drawEntry(f, row, entries[i], i == m.Cursor)
		f.Offer(panel.Hotspot{Area: row, Hover: hovered(i), Click: clicked(i)})
	}
	if shown := entries[m.scroll:min(len(entries), m.scroll+area.Dy())]; f.Look.HasPictures() &&
		slices.ContainsFunc(shown, func(e Entry) bool { return e.Picture != nil && e.Glyph != 0 }) &&
		!slices.ContainsFunc(shown, func(e Entry) bool { return e.Glyph == 0 }) {
		drawIcons(f, image.Rect(-1, 0, 2, len(shown)).Add(area.Min), shown)
	}
	if m.scroll > 0 {
		f.Set(area.Max.X+1, area.Min.Y, '↑', theme.Heading)
	}
	if m.scroll+area.Dy() < len(entries) {
		f.Set(area.Max.X+1, area.Max.Y-1, '↓', theme.Heading)
	}
}

func drawEntry(f *panel.Frame, row image.Rectangle, e Entry, selected bool) {
	label := theme.Text.Ink(cmp.Or(e.LabelInk, theme.Paper))
	value, glyph := theme.Text.Ink(theme.Sky), theme.Text.Ink(e.Ink)
	switch {
	case selected && e.Field != nil:
		label = theme.Heading
	case selected:
		label, value, glyph = theme.Selected, theme.Selected, theme.Selected
	case e.Off:
		label, value = theme.Dim.Ink(theme.Iron), theme.Dim.Ink(theme.Iron)
	}
	line := panel.Line{Text: panel.In(label, e.Label), Value: panel.In(value, e.Value), Padding: 1}
	if e.Glyph != 0 {
		line.Lead = panel.In(glyph, string(e.Glyph)+" ")
	}
	if e.Turn != nil && !e.Off {
		line.Value.Text = "◄ " + e.Value + " ►"
	}
	f.Line(row, line)
	if e.Field != nil {
		row = panel.Pad(row, 1)
		row.Min.X += canvas.Width(e.Label) + 2
		e.Field.Draw(f, row, selected)
	}
}
