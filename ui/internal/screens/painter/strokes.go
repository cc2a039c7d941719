package painter

import (
	"image"
	"slices"

	"lanternfall/game/board"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/slate"
)

// shape is what a stroke on the board makes.
type shape uint8

const (
	freehand shape = iota
	line
	box
	oval
	selection
	shapes = iota
)

func (s shape) String() string { return [shapes]string{"pen", "line", "box", "oval", "select"}[s] }

// stroke is one that has begun. A pen's is laid as it goes, and a shape's at its end.
type stroke struct {
	// It is always drawn whole on the board as it was before, so that lines join and a shade is laid once.
	before, laid   *board.Board
	path           []image.Point
	begun, byMouse bool
}

// stamp is a piece that follows the cursor.
type stamp struct {
	*board.Stamp
	grip image.Point // the cell of it that is under the cursor
	// owed says that it was cut from the board, and has yet to be put down or thrown away.
	owed bool
}

// act begins a stroke, ends one, or puts a stamp down.
func (b *Board) act() {
	switch s := b.stroke; {
	case b.stamp != nil:
		// A move is one step for undo, with its cut.
		b.change(b.Picture(), b.preview(), new(b.stamp.owed))
		b.stamp.owed = false
	case s == nil:
		b.stroke = &stroke{before: b.Picture(), laid: b.Picture(), path: []image.Point{b.point()}}
		b.moveTo(b.cursor)
	case b.shape == selection:
		b.pickUp(b.selected())
	default:
		b.change(b.Picture(), b.preview(), &s.begun)
		b.stroke = nil
	}
}

func (b *Board) moveTo(to image.Point) {
	b.cursor = image.Pt(min(max(to.X, 0), board.Width-1), min(max(to.Y, 0), 2*board.Height-1))
	if s := b.stroke; s != nil && b.shape == freehand {
		s.path = append(s.path, board.Line(s.path[len(s.path)-1], b.point())[1:]...)
		next := b.brush().Drawn(s.before, s.path)
		b.change(s.laid, next, &s.begun)
		s.laid = next
	}
}

// preview returns the board as it would be if what is half done were finished here.
func (b *Board) preview() *board.Board {
	outline := map[shape]func(from, to image.Point) []image.Point{line: board.Line, box: board.Box, oval: board.Oval}
	switch {
	case b.stamp != nil:
		pressed := *b.Picture()
		pressed.Press(b.stamp.Stamp, b.cell().Sub(b.stamp.grip))
		return &pressed
	case b.stroke != nil && outline[b.shape] != nil:
		return b.brush().Drawn(b.Picture(), outline[b.shape](b.stroke.path[0], b.point()))
	default:
		return b.Picture()
	}
}

func (b *Board) selected() image.Rectangle {
	r := image.Rectangle{b.stroke.path[0], b.point()}.Canon()
	r.Max = r.Max.Add(image.Pt(1, 1))
	return r
}

func (b *Board) pickUp(r image.Rectangle) {
	rest, cut := *b.Picture(), false
	piece := rest.Cut(r)
	b.change(b.Picture(), &rest, &cut)
	if b.stroke = nil; cut {
		b.stamp = &stamp{piece, b.cell().Sub(r.Min), true}
	}
}

func (b *Board) stampTools() []Tool {
	drop := func() { b.stamp = nil }
	return []Tool{
		once("enter", "put down", b.act),
		once("m", "flip", func() { b.stamp.Stamp = b.stamp.Flipped() }),
		once("backspace", "throw away", drop), once("delete", "throw away", drop),
	}
}

// paste takes a board's code or text with colours, and holds it as a stamp.
func (b *Board) paste(text string) {
	dots, err := slate.Load([]byte(text))
	switch {
	case err != nil:
		b.env.Say(screen.Sentence(err.Error()))
	case !board.IsBoard(dots):
		b.env.Say("That is a doll. Load it from the gallery.")
	default:
		b.Lift()
		art, _ := board.Merge(dots)
		piece := art.Cut(art.Used())
		b.stamp = &stamp{Stamp: piece, grip: piece.Size.Div(2)}
		// It comes at the cursor, or as near as the whole of it fits.
		least, most := b.stamp.grip, board.Bounds.Max.Sub(piece.Size).Add(b.stamp.grip)
		b.cursor = image.Pt(min(max(b.cell().X, least.X), most.X), 2*min(max(b.cell().Y, least.Y), most.Y))
	}
}

const notOneCell = "A glyph must be one cell wide."

// boardTyping is text being typed on the board.
type boardTyping struct {
	margin         int // where each line starts
	begun, wrapped bool
}

func (b *Board) startTyping() {
	b.Lift()
	b.typing = &boardTyping{margin: b.cursor.X}
}

// pressWhileTyping reports false for a key that keeps its usual meaning.
func (b *Board) pressWhileTyping(k keys.Press) bool {
	wrapped := b.typing.wrapped
	b.typing.wrapped = false
	switch {
	case k.Event.Text != "":
		for _, r := range k.Event.Text {
			b.print(r)
			b.advance()
		}
	case k.Name == "enter" && wrapped: // a line that was just full has been ended already
	case k.Name == "enter":
		b.moveTo(image.Pt(b.typing.margin, b.cursor.Y+2))
	case k.Name == "backspace":
		b.moveTo(b.cursor.Sub(image.Pt(1, 0)))
		b.print(' ')
	case k.Name == "delete":
		b.print(' ')
	case slices.Contains([]string{"up", "down", "left", "right", "tab"}, k.Name):
		return false
	default: // Esc, or a click on a tool
		b.typing = nil
		return k.Name == "i"
	}
	return true
}

// advance moves on from a typed glyph. At the edge it begins another line, or the next would be typed over it.
func (b *Board) advance() {
	if b.cursor.X < board.Width-1 {
		b.moveTo(b.cursor.Add(image.Pt(1, 0)))
	} else {
		b.moveTo(image.Pt(b.typing.margin, b.cursor.Y+2))
		b.typing.wrapped = true
	}
}

func (b *Board) print(r rune) {
	if !board.Fits(r) {
		b.env.Say(notOneCell)
		return
	}
	typed := *b.Picture()
	b.brush().Put(&typed, b.cell(), r)
	b.change(b.Picture(), &typed, &b.typing.begun)
}
