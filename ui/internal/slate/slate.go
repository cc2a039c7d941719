// Package slate shows boards: on the canvas in any look, small, and as text with colours, which it also reads.
package slate

import (
	"image"

	"lanternfall/game/board"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/easel"
)

// ink and ground stand for the terminal's own.
var ink, ground = dotlog.Colour{210, 205, 196}, dotlog.Colour{0, 0, 0}

func rgbOf(c board.Colour, otherwise dotlog.Colour) dotlog.Colour {
	if c.Set {
		return c.RGB
	}
	return otherwise
}

// Place returns where a board lies in the middle of an area.
func Place(area image.Rectangle) image.Rectangle {
	return board.Bounds.Add(area.Min).Add(area.Size().Sub(board.Bounds.Size()).Div(2))
}

// Draw draws it cell for cell, from a corner.
func Draw(c *canvas.Canvas, corner image.Point, b *board.Board) {
	for p := range board.Points(board.Bounds) {
		DrawCell(c, corner.Add(p), b.At(p))
	}
}

// DrawCell draws one. With no colours, a bright ground is in reverse video.
func DrawCell(c *canvas.Canvas, at image.Point, cell board.Cell) {
	style := canvas.Style{
		Fg: easel.Colour(rgbOf(cell.Ink, ink)), Bg: easel.Colour(rgbOf(cell.Ground, ground)), Attr: canvas.Pixels,
	}
	if cell.Bold {
		style.Attr |= canvas.Bold
	}
	if cell.Glyph == '█' && c.Look.Shaded() && !c.Look.ASCII {
		style.Bg = style.Fg // in many fonts it does not fill its cell
	}
	if c.Look.Depth == canvas.Mono && canvas.Split(style.Bg).Luma() > canvas.Split(style.Fg).Luma()/2 {
		style.Attr |= canvas.Solid
	}
	c.Text(at.X, at.Y, string(max(cell.Glyph, ' ')), style)
}

// DrawSmall draws it whole if the area has room, and otherwise as much smaller as it has to be.
func DrawSmall(c *canvas.Canvas, area image.Rectangle, b *board.Board) {
	if area.Dx() >= board.Width && area.Dy() >= board.Height {
		Draw(c, Place(area).Min, b)
		return
	}
	used := b.Used()
	if used.Empty() || area.Empty() {
		return
	}
	by := max((used.Dx()+area.Dx()-1)/area.Dx(), (used.Dy()+area.Dy()-1)/area.Dy())
	size := used.Size().Add(image.Pt(by-1, by-1)).Div(by)
	corner := area.Min.Add(area.Size().Sub(size).Div(2))
	c.Fill(area, ' ', canvas.Style{Bg: easel.Colour(ground)})
	for p := range board.Points(image.Rectangle{Max: size}) {
		DrawCell(c, corner.Add(p), shrunk(b, image.Rect(0, 0, by, by).Add(used.Min).Add(p.Mul(by))))
	}
}

// shrunk returns one cell for a square of them. Where text is most of it that is text, and otherwise half blocks.
func shrunk(b *board.Board, square image.Rectangle) board.Cell {
	var text board.Cell
	var halves [2]map[board.Colour]int
	var commonest [2]board.Colour
	letters, painted := 0, 0
	for p := range board.Points(square) {
		upper, lower := b.Halves(p)
		if cell := b.At(p); cell.Glyph != 0 && upper == cell.Ground && lower == cell.Ground {
			text, letters = cell, letters+1
		}
		for i, colour := range [...]board.Colour{upper, lower} {
			half := (2*(p.Y-square.Min.Y) + i) / square.Dy()
			if halves[half] == nil {
				halves[half] = map[board.Colour]int{}
			}
			if colour.Set {
				halves[half][colour]++
				painted++
			}
			if halves[half][colour] > halves[half][commonest[half]] {
				commonest[half] = colour
			}
		}
	}
	switch {
	case 2*letters >= painted:
		return text
	case commonest[0].Set:
		return board.Cell{Glyph: '▀', Ink: commonest[0], Ground: commonest[1]}
	default:
		return board.Cell{Glyph: '▄', Ink: commonest[1]}
	}
}
