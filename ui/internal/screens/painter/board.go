package painter

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/board"
	"lanternfall/game/doll"
	"lanternfall/game/mode/studio"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/party"
)

// Sheet is a board that is being drawn on.
type Sheet interface {
	// Logs has one for each of its painters.
	Logs() []studio.Doll
	// Paint acts on the player's own.
	Paint(studio.Brushwork)
}

// Board is the tools that draw on one. It is part of a screen.
type Board struct {
	kit
	// Area is where the board was last drawn.
	Area image.Rectangle

	sheet  Sheet
	tip    board.Tip
	shape  shape
	glyph  rune
	ground board.Colour
	// cursor counts half cells down, whatever the tip.
	cursor image.Point

	// At most one of these is not nil.
	stroke *stroke
	stamp  *stamp
	typing *boardTyping

	merged     *board.Board
	nextStroke board.Stroke
	mergedFrom []logState
}

type logState struct{ dots, revision int }

// The messages of a click on a tip or a shape.
type (
	pickedTip   board.Tip
	pickedShape shape
)

// NewBoard returns the tools for one.
func NewBoard(env *screen.Env, p *party.Party, sheet Sheet) *Board {
	swatch := func(paint doll.Paint) (rune, canvas.Style) { return easel.Swatch(env.Look, paint, 1) }
	return &Board{
		kit:   kit{Brush: doll.Brush{Colour: doll.White}, env: env, party: p, swatch: swatch},
		sheet: sheet, glyph: '█', cursor: image.Pt(board.Width/2, board.Height),
	}
}

// Picture returns the board as it is now. It must not be changed.
func (b *Board) Picture() *board.Board {
	var states []logState
	var logs [][]dotlog.Dot
	for _, log := range b.sheet.Logs() {
		states, logs = append(states, logState{len(log.Dots), log.Revision}), append(logs, log.Dots)
	}
	if b.merged == nil || !slices.Equal(states, b.mergedFrom) {
		b.merged, b.nextStroke = board.Merge(logs...)
		b.mergedFrom = states
	}
	return b.merged
}

// Replace draws another picture over the whole board, as one step for undo.
func (b *Board) Replace(with *board.Board) {
	b.Lift()
	b.change(b.Picture(), with, new(false))
}

// Reset makes ready for another board.
func (b *Board) Reset() {
	b.stroke, b.stamp, b.typing, b.merged = nil, nil, nil, nil
}

// Lift ends whatever is half done. A piece that was picked up and never put down goes back.
func (b *Board) Lift() {
	if b.stamp != nil && b.stamp.owed {
		b.sheet.Paint(studio.Brushwork{Verb: studio.Undo})
	}
	b.stroke, b.stamp, b.typing = nil, nil, nil
}

// change lays the dots that make the difference, as one step with those before them if that has begun.
func (b *Board) change(from, to *board.Board, begun *bool) {
	b.Picture()
	dots := board.Changes(from, to, b.nextStroke)
	if len(dots) == 0 {
		return
	}
	for _, log := range b.sheet.Logs() {
		if log.Mine && len(log.Dots)+len(dots) > dotlog.MaxDots {
			b.sheet.Paint(studio.Brushwork{Verb: studio.Replace, Dots: board.Thinned(log.Dots)})
		}
	}
	b.lay(b.sheet.Paint, dots, begun)
}

func (b *Board) brush() board.Brush {
	return board.Brush{
		Tip: b.tip, Glyph: b.glyph, Ink: board.Of(b.Brush.Colour), Ground: b.ground, Mirror: b.Brush.Mirror,
	}
}

func (b *Board) cell() image.Point { return image.Pt(b.cursor.X, b.cursor.Y/2) }

// rows returns how many steps of the cursor make a cell.
func (b *Board) rows() int {
	if b.stamp != nil || b.typing != nil || b.shape == selection {
		return 1
	}
	return b.brush().Rows()
}

// point returns the cursor in the grid of the tool in hand.
func (b *Board) point() image.Point { return image.Pt(b.cursor.X, b.cursor.Y*b.rows()/2) }

// Traits are those of a screen that is drawing.
func (b *Board) Traits() screen.Traits {
	traits := b.traits(b.typing != nil)
	traits.Pastes = true
	return traits
}

// Update takes the keys and the mouse.
// It reports whether Esc was pressed with nothing left to end, which is for the screen.
func (b *Board) Update(msg tea.Msg) (escaped bool) {
	switch msg := msg.(type) {
	case keys.Press:
		escaped = msg.Name == "esc" && b.stroke == nil && b.stamp == nil && b.typing == nil
		b.press(msg)
	case tea.PasteMsg:
		b.paste(msg.Content)
	case picked:
		b.Brush.Colour = dotlog.Colour(msg)
	case pickedTip:
		b.Lift()
		b.tip = board.Tip(msg)
	case pickedShape:
		b.Lift()
		b.shape = shape(msg)
	case tea.MouseClickMsg:
		b.click(tea.Mouse(msg))
	case tea.MouseMotionMsg:
		b.hover(tea.Mouse(msg))
	case tea.MouseReleaseMsg:
		b.release()
	}
	return escaped
}

func (b *Board) press(k keys.Press) {
	if b.typing != nil && b.pressWhileTyping(k) {
		return
	}
	switch dir, moves := b.env.Keys.Action(k.Name).Dir(); {
	case moves:
		by := image.Pt(dir.Delta().X, dir.Delta().Y*2/b.rows())
		if k.Event.Mod.Contains(tea.ModShift) {
			by = by.Mul(stride)
		}
		b.moveTo(b.cursor.Add(by))
	case b.numbered(k) >= 0 && b.numbered(k) < board.Tips:
		b.Update(pickedTip(b.numbered(k)))
	case k.Name == "esc":
		b.Lift()
	case b.stamp != nil:
		b.use(append(b.stampTools(), b.tools()...), k)
	default:
		b.use(b.tools(), k)
	}
}

// stride is how many steps an arrow goes with Shift.
const stride = 5

func (b *Board) tools() []Tool {
	step := func(verb studio.Verb) func() {
		return func() {
			b.stroke, b.stamp = nil, nil
			b.sheet.Paint(studio.Brushwork{Verb: verb})
		}
	}
	return b.with(
		once("space", "begin a stroke, or end it", b.act),
		cycle("b", "next brush; also 1 to 5", func(by int) { b.Update(pickedTip(menu.Round(b.tip, by, board.Tips))) }),
		cycle("x", "pen, line, box, oval, select",
			func(by int) { b.Update(pickedShape(menu.Round(b.shape, by, shapes))) }),
		once("f", "flood fill", b.flood),
		once("i", "type", b.startTyping),
		once("#", "a glyph to draw with", b.openGlyphs),
		once("/", "this colour as ground, or none", b.toggleGround),
		again("u", "undo", step(studio.Undo)),
		again("r", "redo", step(studio.Redo)),
		once("e", "take a glyph and colours", b.eyedrop),
	)
}

func (b *Board) toggleGround() {
	if colour := board.Of(b.Brush.Colour); b.ground != colour {
		b.ground = colour
	} else {
		b.ground = board.Colour{}
	}
}

func (b *Board) flood() {
	b.Lift()
	at := image.Pt(b.cursor.X, b.cursor.Y*b.brush().Rows()/2)
	b.change(b.Picture(), b.brush().Flooded(b.Picture(), at), new(false))
}

func (b *Board) eyedrop() {
	cell := b.Picture().At(b.cell())
	ink, lower := b.Picture().Halves(b.cell())
	switch {
	case b.tip == board.Halves && b.cursor.Y%2 == 1:
		ink = lower
	case b.tip != board.Halves && cell.Glyph != 0:
		ink, b.tip, b.glyph, b.ground = cell.Ink, board.Glyphs, cell.Glyph, cell.Ground
	}
	if ink.Set {
		b.Brush.Colour = ink.RGB
	}
}

// under returns the cursor's place for the mouse. It cannot point at half a cell, so its right button means the lower.
func (b *Board) under(m tea.Mouse) image.Point {
	at := image.Pt(m.X-b.Area.Min.X, 2*(m.Y-b.Area.Min.Y))
	if m.Button == tea.MouseRight {
		at.Y++
	}
	return at
}

func (b *Board) click(m tea.Mouse) {
	if !image.Pt(m.X, m.Y).In(b.Area) {
		return
	}
	b.moveTo(b.under(m))
	switch {
	case m.Button == tea.MouseRight && b.tip != board.Halves:
		b.eyedrop()
	case b.typing != nil:
		b.typing.margin = b.cursor.X
	default:
		if b.act(); b.stroke != nil {
			b.stroke.byMouse = true
		}
	}
}

// hover follows the mouse. A pen that the keyboard lowered ignores it.
func (b *Board) hover(m tea.Mouse) {
	if m.Button == tea.MouseNone {
		b.release() // which may have happened outside the window
	}
	dragging, penDown := b.stroke != nil && b.stroke.byMouse, b.stroke != nil && b.shape == freehand
	if dragging || !penDown && b.typing == nil && image.Pt(m.X, m.Y).In(b.Area) {
		b.moveTo(b.under(m))
	}
}

// release ends a drag. A shape that was only clicked waits for a second click.
func (b *Board) release() {
	switch s := b.stroke; {
	case s == nil || !s.byMouse:
	case b.shape != freehand && b.point() == s.path[0]:
		s.byMouse = false
	default:
		b.act()
	}
}
