// Package photo draws a canvas as a terminal would, for the pictures that players keep and those of the manual.
package photo

import (
	"bytes"
	"image"
	"image/png"
	"slices"

	"lanternfall/ui/internal/canvas"
)

// Cell is the size of a cell in pixels, unless a Camera has another.
var Cell = image.Pt(9, 18)

// Camera keeps the glyphs that it has drawn. The zero value is ready, for one goroutine at a time.
type Camera struct {
	// Cell, if set, is the size of a cell in pixels.
	Cell image.Point
	// Missing lists the characters that it was asked for and has no glyph of. They are drawn as empty boxes.
	Missing []rune

	font font
}

func (c *Camera) cell() image.Point {
	if c.Cell == (image.Point{}) {
		return Cell
	}
	return c.Cell
}

// Take returns a picture of a canvas, in its look.
func (c *Camera) Take(of *canvas.Canvas) *canvas.Bitmap {
	b, cell, size := new(canvas.Bitmap), c.cell(), of.Bounds().Size()
	b.Resize(image.Pt(size.X*cell.X, size.Y*cell.Y))
	for y := range size.Y {
		for x := range size.X {
			if of.HasText(x, y) {
				c.Print(b, image.Pt(x, y), of.GlyphAt(x, y), shown(of.Look, of.StyleAt(x, y)))
			}
		}
	}
	for n := range of.Pictures() {
		c.develop(b, of, n)
	}
	return b
}

func shown(look canvas.Look, s canvas.Style) canvas.Style {
	s.Fg, s.Bg = look.Shown(s)
	if look.Depth == canvas.Mono && s.Attr&canvas.Faint != 0 {
		s.Fg = canvas.Mix(s.Fg, s.Bg, 0.5)
	}
	return s
}

// Print draws one cell of a picture, in exactly the colours of its style.
func (c *Camera) Print(on *canvas.Bitmap, at image.Point, glyph rune, s canvas.Style) {
	cell := c.cell()
	mask, known := c.font.mask(glyph, s.Attr&canvas.Bold != 0, cell)
	if !known && !slices.Contains(c.Missing, glyph) {
		c.Missing = append(c.Missing, glyph)
	}
	for y := range cell.Y {
		row := on.Row(at.Y*cell.Y + y)[at.X*cell.X:][:cell.X]
		underlined := s.Attr&canvas.Underline != 0 && y == cell.Y-2
		for x, cover := range mask.Pix[y*mask.Stride:][:cell.X] {
			if underlined {
				cover = 255
			}
			row[x] = (canvas.Share(cover) + canvas.Share(cover>>7)).Mix(s.Bg, s.Fg)
		}
	}
}

// develop draws the cells that still show the nth of a canvas's pictures.
func (c *Camera) develop(on *canvas.Bitmap, of *canvas.Canvas, n int) {
	p, cell := of.Pictures()[n], c.cell()
	area := p.Area.Intersect(of.Bounds())
	for y := area.Min.Y * cell.Y; y < area.Max.Y*cell.Y; y++ {
		from, to := p.Bitmap.Row((y-p.Area.Min.Y*cell.Y)*of.Look.Cell.Y/cell.Y/p.Scale), on.Row(y)
		for column := area.Min.X; column < area.Max.X; column++ {
			if !of.Shows(n, column, y/cell.Y) {
				continue
			}
			for x := column * cell.X; x < (column+1)*cell.X; x++ {
				to[x] = of.Look.Palette.Apply(from[(x-p.Area.Min.X*cell.X)*of.Look.Cell.X/cell.X/p.Scale])
				if p.Dim {
					to[x] = canvas.ShareOf(canvas.Dimming).Mix(to[x], 0)
				}
			}
		}
	}
}

// PNG returns a picture as a file.
func PNG(b *canvas.Bitmap) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, b.Image(1)) // a buffer cannot fail
	return file.Bytes()
}
