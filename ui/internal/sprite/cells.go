package sprite

import (
	"image"

	"lanternfall/ui/internal/canvas"
)

// Print draws the sprite in the middle of an area of cells, for a menu in any look. A cell holds two pixels.
func (s *Sprite) Print(c *canvas.Canvas, area image.Rectangle, back canvas.Colour, p Paint) {
	var b canvas.Bitmap
	b.Resize(image.Pt(area.Dx(), 2*area.Dy()))
	for i := range b.Pix {
		b.Pix[i] = back
	}
	p.Bare = true
	s.Centre(&b, b.Size.Div(2), p)
	for y := range area.Dy() {
		for x := range area.Dx() {
			if upper, lower := b.Row(2 * y)[x], b.Row(2*y + 1)[x]; upper != back || lower != back {
				glyph, style := cellOf(c.Look, upper, lower, back)
				c.Set(area.Min.X+x, area.Min.Y+y, glyph, style)
			}
		}
	}
}

func cellOf(look canvas.Look, upper, lower, back canvas.Colour) (rune, canvas.Style) {
	const ramp = ":+*#@"
	switch {
	case look.Shaded() && !look.ASCII:
		return '▀', canvas.Style{Fg: upper, Bg: lower, Attr: canvas.Solid}
	case upper == back:
		return '.', canvas.Style{Fg: lower, Bg: back}
	case lower == back:
		return '"', canvas.Style{Fg: upper, Bg: back}
	default:
		ink := canvas.Mix(upper, lower, 0.5)
		return rune(ramp[min(int(canvas.Split(ink).Luma()*float32(len(ramp))), len(ramp)-1)]),
			canvas.Style{Fg: ink, Bg: back}
	}
}
