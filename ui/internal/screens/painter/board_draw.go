package painter

import (
	"image"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"lanternfall/game/board"
	"lanternfall/game/doll"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/slate"
	"lanternfall/ui/internal/theme"
)

// Draw draws the board in the middle of an area, and the tools beside it from one row down to another.
func (b *Board) Draw(f *panel.Frame, area image.Rectangle, top, bottom int) {
	b.Area = slate.Place(area)
	shown := b.preview()
	if edge := b.Area.Inset(-1); edge.In(area) {
		f.Box(edge, panel.Box{})
	}
	slate.Draw(&f.Canvas, b.Area.Min, shown)
	b.drawGuides(f, shown)
	b.drawCursor(f)
	b.drawTools(newRack(f, top, bottom))
}

// drawGuides marks the corners of a blank board, the mirror's line, and a selection.
func (b *Board) drawGuides(f *panel.Frame, shown *board.Board) {
	for p := range board.Points(board.Bounds) {
		corner := p.X%(board.Width-1) == 0 && p.Y%(board.Height-1) == 0
		if at := b.Area.Min.Add(p); shown.At(p) == (board.Cell{}) &&
			(corner || b.Brush.Mirror && p.X == board.Width/2) {
			f.Set(at.X, at.Y, '·', canvas.Style{Fg: theme.Iron, Attr: canvas.Faint})
		}
	}
	if b.stroke == nil || b.shape != selection {
		return
	}
	for p := range board.Points(b.selected().Add(b.Area.Min)) {
		f.Restyle(p.X, p.Y, func(s canvas.Style) canvas.Style {
			return canvas.Style{Fg: canvas.Mix(s.Fg, theme.Sky, 0.3), Bg: canvas.Mix(s.Bg, theme.Sky, 0.4),
				Attr: canvas.Solid}
		})
	}
}

// drawCursor leaves the cell's own glyph to be read, or with halves marks the half that it is on.
func (b *Board) drawCursor(f *panel.Frame) {
	at := b.Area.Min.Add(b.cell())
	glyph, style := f.GlyphAt(at.X, at.Y), cursorStyle
	if b.rows() == 2 && f.Look.Shaded() && !f.Look.ASCII {
		upper, lower := b.preview().Halves(b.cell())
		other := [...]board.Colour{lower, upper}[b.cursor.Y%2]
		glyph = []rune("▀▄")[b.cursor.Y%2]
		style = canvas.Style{Fg: theme.Flame, Bg: easel.Colour(other.RGB), Attr: canvas.Pixels}
	} else if glyph == ' ' || glyph == '█' {
		glyph = '+'
	}
	f.Set(at.X, at.Y, glyph, style)
}

func (b *Board) drawTools(r *rack) {
	b.drawColours(r, doll.NearestInk(b.Brush.Colour).Name)
	ground := "none"
	if b.ground.Set {
		ground = doll.NearestInk(b.ground.RGB).Name
	}
	r.tool("/", "ground", ground)
	r.choices("b", "brush", board.Tips, int(b.tip),
		func(i int) (string, tea.Msg) { return board.Tip(i).String(), pickedTip(i) })
	r.tool("#", "glyph", glyphName(b.glyph))
	r.choices("x", "shape", shapes, int(b.shape),
		func(i int) (string, tea.Msg) { return shape(i).String(), pickedShape(i) })
	r.tool("m", "mirror", menu.YesNo(b.Brush.Mirror))
	r.pair("f", "fill", "i", "type")
	r.pair("u", "undo", "r", "redo")
}

// choices draws them two to a row, after the key that goes through them.
func (r *rack) choices(name, does string, count, chosen int, choice func(i int) (label string, click tea.Msg)) {
	if r.column.Roomy {
		r.column.Next()
	}
	left, right := r.halves()
	r.button(left, name, does, "")
	for i := range count {
		area, style := right, theme.Text
		if i%2 == 1 {
			area, right = r.halves()
		}
		if i == chosen {
			style = theme.Selected
		}
		label, click := choice(i)
		r.Line(area, panel.Line{Text: panel.In(style, " "+label)})
		r.Offer(panel.Hotspot{Area: area, Click: click})
	}
}

// Advice says what the tool in hand does or is waiting for, and with which keys. The keys are nil if it is at rest.
func (b *Board) Advice() (string, []key.Binding) {
	switch {
	case b.typing != nil:
		return "Type. The arrows or a click move the cursor.", []key.Binding{
			panel.Tip("enter", "next line"), panel.Tip("tab", "ink"), panel.Tip("esc", "stop typing"),
		}
	case b.stamp != nil:
		return "Move the piece, and put it down as often as you like.", []key.Binding{
			panel.Tip("space", "put down (or click)"), panel.Tip("m", "flip"), panel.Tip("backspace", "throw away"),
			panel.Tip("esc", "done"),
		}
	case b.stroke != nil && !b.stroke.byMouse && b.shape == freehand:
		return "The pen is down, so the arrows draw. With Shift they go five steps.",
			[]key.Binding{panel.Tip("space", "pen up"), panel.Tip("u", "undo")}
	case b.stroke != nil && !b.stroke.byMouse:
		return "Move to its other end. With Shift the arrows go five steps.",
			[]key.Binding{panel.Tip("space", "end it here (or click)"), panel.Tip("esc", "never mind")}
	case b.shape == selection:
		return "Drag round a piece to pick it up.", nil
	case b.shape != freehand:
		return "Drag from one end of the " + b.shape.String() + " to the other, or press Space at each.", nil
	default:
		return [board.Tips]string{
			board.Halves: "Drag to draw in half cells: the left button above, and the right below.",
			board.Glyphs: "Drag to draw with the glyph. # picks another.",
			board.Lines:  "Drag to draw lines that join.",
			board.Shades: "Drag to shade. Each stroke over the last is denser.",
			board.Rubber: "Drag to rub out, or press f to clear a patch.",
		}[b.tip], nil
	}
}
