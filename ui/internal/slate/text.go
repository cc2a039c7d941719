package slate

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"strings"
	"unicode"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"lanternfall/game/board"
	"lanternfall/net/dotlog"
)

// Text returns a board as UTF-8 with colours, which Read turns into the same board. It leaves out the blank ends.
func Text(b *board.Board) string {
	var text strings.Builder
	for _, row := range b[:b.Used().Max.Y] {
		end, pen := len(row), uv.Style{}
		for end > 0 && row[end-1] == (board.Cell{}) {
			end--
		}
		for _, cell := range row[:end] {
			next := styleOf(cell)
			text.WriteString(next.Diff(&pen))
			text.WriteRune(max(cell.Glyph, ' '))
			pen = next
		}
		text.WriteString(new(uv.Style).Diff(&pen) + "\n")
	}
	return text.String()
}

func styleOf(c board.Cell) (s uv.Style) {
	convert := func(c board.Colour) color.Color {
		if !c.Set {
			return nil
		}
		return color.RGBA{c.RGB[0], c.RGB[1], c.RGB[2], 255}
	}
	if c.Bold {
		s.Attrs = uv.AttrBold
	}
	s.Fg, s.Bg = convert(c.Ink), convert(c.Ground)
	return s
}

// Read takes text with colours, as figlet, toilet, cowsay and chafa write it. Other escapes do nothing.
func Read(data []byte) (*board.Board, error) {
	data, _, _ = transform.Bytes(textunicode.BOMOverride(transform.Nop), data) // what is left wrong is found below
	if !utf8.Valid(data) {
		return nil, errors.New("the text is not in UTF-8; convert it first, as with iconv -f cp437")
	}
	var t typist
	parser := ansi.NewParser()
	parser.SetHandler(ansi.Handler{Print: t.print, Execute: t.execute, HandleCsi: t.restyle})
	// A terminal pastes each line's end as a carriage return.
	parser.Parse(norm.NFC.Bytes([]byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)))))
	switch {
	case t.misfit != 0:
		return nil, fmt.Errorf("the text has %q (%U), which is not one cell wide", t.misfit, t.misfit)
	case t.size.X > board.Width || t.size.Y > board.Height:
		return nil, fmt.Errorf("that art is %d by %d, and a board is %d by %d", t.size.X, t.size.Y, board.Width,
			board.Height)
	case t.size == image.Point{}:
		return nil, errors.New("there is nothing in the text to draw")
	}
	return &t.Board, nil
}

// typist writes on a board as a terminal would on its screen.
type typist struct {
	board.Board
	at, size image.Point
	pen      uv.Style
	misfit   rune // the first character that no cell can hold
}

func (t *typist) print(r rune) {
	if unicode.In(r, unicode.Cf, unicode.Cc, unicode.Variation_Selector) {
		return
	}
	if !board.Fits(r) && t.misfit == 0 {
		t.misfit = r
	}
	cell := board.Cell{Glyph: r, Ink: colourOf(t.pen.Fg), Ground: colourOf(t.pen.Bg),
		Bold: t.pen.Attrs&uv.AttrBold != 0}
	if t.pen.Attrs&uv.AttrReverse != 0 {
		cell.Ink, cell.Ground = board.Of(rgbOf(cell.Ground, ground)), board.Of(rgbOf(cell.Ink, ink))
	}
	if r != ' ' || cell.Ground.Set {
		t.size = image.Pt(max(t.size.X, t.at.X+1), t.at.Y+1)
	}
	t.Set(t.at, cell)
	t.at.X++
}

func (t *typist) execute(control byte) {
	const tabStop = 8
	switch control {
	case '\n':
		t.at = image.Pt(0, t.at.Y+1)
	case '\t':
		t.at.X += tabStop - t.at.X%tabStop
	}
}

func (t *typist) restyle(command ansi.Cmd, params ansi.Params) {
	if command == 'm' {
		uv.ReadStyle(params, &t.pen)
	}
}

func colourOf(c color.Color) board.Colour {
	if c == nil {
		return board.Colour{}
	}
	r, g, b, _ := c.RGBA()
	return board.Of(dotlog.Colour{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8)})
}
