package sprite

import (
	"image"

	"lanternfall/ui/internal/canvas"
)

// Drawing is anything that can be drawn round a point of a bitmap.
type Drawing func(on *canvas.Bitmap, middle image.Point)

// Drawing returns the sprite as one, in a paint.
func (s *Sprite) Drawing(p Paint) Drawing {
	return func(on *canvas.Bitmap, middle image.Point) { s.Centre(on, middle, p) }
}

// Print draws in the middle of an area of a menu, in any look. A cell holds two pixels,
// and in a look with pictures they are about as large.
func (d Drawing) Print(c *canvas.Canvas, area image.Rectangle, back canvas.Colour) {
	if area.Empty() {
		return
	}
	b, scale := new(canvas.Bitmap), max(1, min(c.Look.Cell.X, c.Look.Cell.Y/2)*7/8)
	if c.Look.HasPictures() {
		b.Resize(c.Look.BitmapSize(area, scale))
	} else {
		b.Resize(image.Pt(area.Dx(), 2*area.Dy()))
	}
	b.Tint(b.Bounds(), back, 1)
	d(b, b.Size.Div(2))
	if c.Look.HasPictures() {
		c.Show(area, b, scale)
	} else {
		PrintBitmap(c, area, b, back)
	}
}

// PrintBitmap draws two pixels in each cell, and leaves alone the cells that have only the colour back.
func PrintBitmap(c *canvas.Canvas, area image.Rectangle, b *canvas.Bitmap, back canvas.Colour) {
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
	const ramp, unseen = ":+*#@", 0.13
	ink := canvas.Mix(upper, lower, 0.5)
	switch dark := func(c canvas.Colour) bool { return c == back || canvas.Split(c).Luma() < unseen }; {
	case !look.ASCII:
		return '▀', canvas.Style{Fg: upper, Bg: lower, Attr: canvas.Solid | canvas.Pixels}
	case dark(upper) && dark(lower):
		return ' ', canvas.Style{Bg: back}
	case dark(upper):
		return 'o', canvas.Style{Fg: lower, Bg: back, Attr: canvas.Bold}
	case dark(lower):
		return '"', canvas.Style{Fg: upper, Bg: back, Attr: canvas.Bold}
	case look.Shaded():
		return '#', canvas.Style{Fg: upper, Bg: canvas.Mix(lower, back, 0.45), Attr: canvas.Bold}
	default:
		return rune(ramp[int(canvas.Split(ink).Luma()*0.99*float32(len(ramp)))]), canvas.Style{Fg: ink, Bg: back}
	}
}
