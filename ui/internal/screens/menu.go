package screens

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/theme"
)

// entry is a line of a menu.
type entry struct {
	label, value string
	about        string // shown while it is selected
	notes        []note // follow about
	glyph        rune
	ink          canvas.Colour // of the glyph
	off          bool          // it cannot be chosen now; about says why
	choose       func()
	turn         func(by int) // for a value that left and right change
	field        *field
}

// note is a paragraph in a colour of its own.
type note struct {
	text string
	ink  canvas.Colour
}

// menu is a framed list. Its entries are made afresh for each frame, so they are never out of date.
type menu struct {
	*app
	title   string
	width   int
	intro   func() string
	entries func() []entry
	// aside, if set, is the size of a list that has the description beside it and not under it. It grows to fit the entries.
	aside   image.Point
	tips    []tip
	other   func(key string) // takes the keys that the menu does not
	onClose func()
	// portrait, if set, draws in a frame of its own on the left.
	portrait func(image.Rectangle)
	// message is the outcome of the last thing done.
	message string
	failed  bool

	cursor, scroll int
	page           int // of a description too long for its place
}

const (
	aboutRows     = 3
	portraitWidth = 18
)

func (m *menu) closed() {
	if m.onClose != nil {
		m.onClose()
	}
}

func (m *menu) tell(message string) { m.message, m.failed = message, false }

func (m *menu) fail(err error) { m.message, m.failed = sentence(err), true }

// sentence words an error for the screen.
func sentence(err error) string {
	text := err.Error()
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

func (m *menu) current() entry {
	entries := m.entries()
	if len(entries) == 0 {
		return entry{}
	}
	m.cursor = min(m.cursor, len(entries)-1)
	return entries[m.cursor]
}

func (m *menu) move(by int) {
	if n := len(m.entries()); n > 0 {
		m.cursor, m.message, m.page = (m.cursor+by+n)%n, "", 0
	}
}

func (m *menu) typing() bool { return m.current().field != nil }

func (m *menu) paste(text string) { m.current().field.paste(text) }

func (m *menu) press(key string, msg tea.KeyPressMsg) {
	e, action := m.current(), m.keymap.Action(key)
	if e.field != nil && !slices.Contains([]string{"esc", "enter", "tab", "up", "down"}, key) {
		e.field.press(msg)
		return
	}
	switch {
	case key == "esc" && len(m.stack) > 1:
		m.close()
	case key == "up" || action == keys.Up:
		m.move(-1)
	case key == "down" || key == "tab" || action == keys.Down:
		m.move(1)
	case e.turn != nil && !e.off && (key == "left" || action == keys.Left):
		e.turn(-1)
	case e.turn != nil && !e.off && (key == "right" || action == keys.Right):
		e.turn(1)
	case key == "enter" || key == "space":
		m.activate(e)
	case key == "pgdown":
		m.page++
	case m.other != nil:
		m.other(key)
	}
}

func (m *menu) activate(e entry) {
	switch {
	case e.off:
	case e.choose != nil:
		e.choose()
	case e.turn != nil:
		e.turn(1)
	case e.field != nil:
		m.move(1)
	}
}

func (m *menu) draw() {
	entries := m.entries()
	var intro []string
	if m.intro != nil {
		intro = append(canvas.Wrap(m.intro(), m.width-4), "")
	}
	rows, below := max(len(entries), m.aside.Y), aboutRows+1
	if m.aside.X > 0 {
		below = 0
	}
	box := m.middle(m.width, len(intro)+rows+below+2)
	if m.portrait != nil {
		box = box.Add(image.Pt(portraitWidth/2, 0))
		m.portrait(m.canvas.Box(image.Rect(box.Min.X-portraitWidth, box.Min.Y, box.Min.X, box.Max.Y), "Portrait", theme.Frame, theme.Heading))
	}
	inside := m.canvas.Box(box, m.title, theme.Frame, theme.Heading)
	for i, line := range intro {
		m.canvas.Text(inside.Min.X, inside.Min.Y+i, inside.Dx(), line, theme.Text)
	}
	list := image.Rect(inside.Min.X, inside.Min.Y+len(intro), inside.Max.X, inside.Max.Y-below)
	about := image.Rect(inside.Min.X, inside.Max.Y-aboutRows, inside.Max.X, inside.Max.Y)
	if m.aside.X > 0 {
		list.Max.X = inside.Min.X + m.aside.X
		about = image.Rect(list.Max.X+3, list.Min.Y, inside.Max.X, inside.Max.Y)
	}
	m.drawList(list, entries)
	m.drawAbout(about)
	m.canvas.Set(inside.Min.X, box.Max.Y-1, ' ', theme.Frame)
	m.drawTips(inside.Min.X+1, box.Max.Y-1, inside.Dx()-2, m.footer())
}

func (m *menu) footer() []tip {
	tips := m.tips
	if tips == nil {
		tips = []tip{{"enter", "choose"}}
	}
	return append(slices.Clip(tips), tip{"esc", "back"})
}

func (m *menu) drawAbout(area image.Rectangle) {
	switch {
	case m.message == "":
		m.drawNotes(area, m.current())
	case m.failed:
		m.canvas.Paragraph(area, m.message, theme.Bad)
	default:
		m.canvas.Paragraph(area, m.message, theme.Good)
	}
}

func (m *menu) drawNotes(area image.Rectangle, e entry) {
	var lines []note
	for _, n := range append([]note{{e.about, theme.Ash}}, e.notes...) {
		for _, line := range canvas.Wrap(n.text, area.Dx()) {
			lines = append(lines, note{line, n.ink})
		}
	}
	if rows := area.Dy() - 1; len(lines) > area.Dy() && e.notes != nil && rows > 0 {
		pages := (len(lines) + rows - 1) / rows
		lines = lines[m.page%pages*rows:]
		lines = append(lines[:min(rows, len(lines))], note{fmt.Sprintf("… PgDn turns the page (%d of %d)", m.page%pages+1, pages), theme.Flame})
	}
	for i, line := range lines[:min(len(lines), area.Dy())] {
		m.canvas.Text(area.Min.X, area.Min.Y+i, area.Dx(), line.text, theme.Text.Ink(line.ink))
	}
}

func (m *menu) drawList(area image.Rectangle, entries []entry) {
	m.cursor = max(0, min(m.cursor, len(entries)-1))
	m.scroll = max(0, min(m.scroll, m.cursor, len(entries)-area.Dy()), m.cursor-area.Dy()+1)
	for i := m.scroll; i < min(len(entries), m.scroll+area.Dy()); i++ {
		y := area.Min.Y + i - m.scroll
		row := image.Rect(area.Min.X-1, y, area.Max.X+1, y+1)
		m.drawEntry(row, entries[i], i == m.cursor)
		m.hotspots = append(m.hotspots, hotspot{row, func() { m.cursor = i }, func() { m.activate(m.current()) }})
	}
	if m.scroll > 0 {
		m.canvas.Set(area.Max.X+1, area.Min.Y, '↑', theme.Heading)
	}
	if m.scroll+area.Dy() < len(entries) {
		m.canvas.Set(area.Max.X+1, area.Max.Y-1, '↓', theme.Heading)
	}
}

func (m *menu) drawEntry(row image.Rectangle, e entry, selected bool) {
	c, y := &m.canvas, row.Min.Y
	label, value, glyph := theme.Text, theme.Text.Ink(theme.Sky), theme.Text.Ink(e.ink)
	switch {
	case selected && e.field != nil:
		label = theme.Heading
	case selected:
		label, value, glyph = theme.Selected, theme.Selected, theme.Selected
	case e.off:
		label, value = theme.Dim.Ink(theme.Iron), theme.Dim.Ink(theme.Iron)
	}
	c.Fill(row, ' ', label)
	x := row.Min.X + 1
	if e.glyph != 0 {
		c.Set(x, y, e.glyph, glyph)
		x += 2
	}
	if e.turn != nil && !e.off {
		e.value = "◄ " + e.value + " ►"
	}
	x = c.Text(x, y, row.Max.X-x-canvas.Width(e.value)-2, e.label, label)
	if e.field != nil {
		e.field.draw(c, image.Rect(x+2, y, row.Max.X-1, y+1), selected)
	}
	c.Right(row.Max.X-1, y, e.value, value)
}

// cycle returns the choice so many places on from the current one.
func cycle[T comparable](choices []T, current T, by int) T {
	return choices[(slices.Index(choices, current)+by+len(choices))%len(choices)]
}

func yesNo(on bool) string {
	if on {
		return "yes"
	}
	return "no"
}

// field is one line of text being typed. Bubbles does the editing, and the canvas the drawing.
type field struct {
	input  textinput.Model
	secret bool
	// pasted, if set, takes a paste whole instead.
	pasted func(text string)
}

func newField(text string, limit int) *field {
	f := &field{input: textinput.New()}
	f.input.CharLimit = limit
	f.input.SetValue(text)
	f.input.Focus()
	return f
}

func (f *field) text() string { return f.input.Value() }

func (f *field) press(msg tea.KeyPressMsg) { f.input, _ = f.input.Update(msg) }

func (f *field) paste(text string) {
	if f.pasted != nil {
		f.pasted(text)
		return
	}
	f.input, _ = f.input.Update(tea.PasteMsg{Content: text})
}

func (f *field) draw(c *canvas.Canvas, row image.Rectangle, focused bool) {
	style := theme.Text.Ink(theme.White).With(canvas.Underline)
	text, cursor := []rune(f.text()), f.input.Position()
	if f.secret {
		text = []rune(strings.Repeat("*", len(text)))
	}
	start := max(0, cursor-row.Dx())
	for canvas.Width(string(text[start:cursor])) >= row.Dx()-1 && start < cursor {
		start++
	}
	c.Fill(row, ' ', style.Ink(theme.Iron))
	c.Text(row.Min.X, row.Min.Y, row.Dx(), string(text[start:]), style)
	if focused {
		c.Restyle(row.Min.X+canvas.Width(string(text[start:cursor])), row.Min.Y, func(canvas.Style) canvas.Style { return theme.Selected })
	}
}

// notice is a message that any of Enter, Space and Esc puts away.
type notice struct {
	*app
	title, text string
	onClose     func()
}

func (n *notice) closed() {
	if n.onClose != nil {
		n.onClose()
	}
}

func (n *notice) press(key string, _ tea.KeyPressMsg) {
	if key == "enter" || key == "space" || key == "esc" {
		n.close()
	}
}

func (n *notice) draw() {
	const width = 62
	box := n.middle(width, len(canvas.Wrap(n.text, width-4))+4)
	inside := n.canvas.Box(box, n.title, theme.Frame, theme.Heading)
	n.canvas.Paragraph(inside.Add(image.Pt(0, 1)), n.text, theme.Text)
	n.canvas.Set(inside.Min.X, box.Max.Y-1, ' ', theme.Frame)
	n.drawTips(inside.Min.X+1, box.Max.Y-1, inside.Dx(), []tip{{"esc", "close"}})
}
