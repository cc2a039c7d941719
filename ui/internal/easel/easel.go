// Package easel draws dolls: on the canvas in any look, and as a PNG.
package easel

import (
	"image"
	"math"

	"lanternfall/game/doll"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/canvas"
)

// Ground is the plain colour behind a doll.
const Ground canvas.Colour = 0x303444

// Framing is how a doll is laid on a part of the screen. A cell is two pixels, one over the other.
type Framing struct {
	doll.Camera
	Area image.Rectangle
	// Zoom is 1 for the whole doll. Centre is the spot in the middle of the area.
	Zoom   float64
	Centre doll.Spot
}

// Pixel returns how many metres one pixel covers.
func (f Framing) Pixel() float64 {
	return max(doll.Span/float64(max(1, 2*f.Area.Dy())), f.Pose.Width()/float64(max(1, f.Area.Dx()))) / f.Zoom
}

// SpotAt returns the middle of a pixel, counted from the area's corner.
func (f Framing) SpotAt(pixel image.Point) doll.Spot {
	return doll.Spot{
		X: f.Centre.X + (float64(pixel.X)+0.5-float64(f.Area.Dx())/2)*f.Pixel(),
		Y: f.Centre.Y - (float64(pixel.Y)+0.5-float64(f.Area.Dy()))*f.Pixel(),
	}
}

// place returns how many pixels a spot is from the area's corner.
func (f Framing) place(s doll.Spot) (x, y float64) {
	const hair = 1e-6 // a spot on the line between two pixels is always in the same one
	return (s.X-f.Centre.X)/f.Pixel() + float64(f.Area.Dx())/2 + hair,
		(f.Centre.Y-s.Y)/f.Pixel() + float64(f.Area.Dy()) + hair
}

// PixelOf undoes SpotAt.
func (f Framing) PixelOf(s doll.Spot) image.Point {
	x, y := f.place(s)
	return image.Pt(int(math.Floor(x)), int(math.Floor(y)))
}

// SpotOf returns the middle of a cell of the window, which is between its two pixels.
func (f Framing) SpotOf(cell image.Point) doll.Spot {
	spot := f.SpotAt(image.Pt(cell.X-f.Area.Min.X, 2*(cell.Y-f.Area.Min.Y)))
	spot.Y -= f.Pixel() / 2
	return spot
}

// CellOf returns the cell of the window that a spot is in.
func (f Framing) CellOf(s doll.Spot) image.Point {
	pixel := f.PixelOf(s)
	return f.Area.Min.Add(image.Pt(pixel.X, pixel.Y>>1))
}

// sample is what a pixel's ray found. It does not depend on the paint.
type sample struct {
	rest  doll.Vec
	light float32 // zero for a miss
}

// Picture draws one doll from frame to frame. It casts its rays again only when the framing changes.
type Picture struct {
	Skin    doll.Skin
	framing Framing
	samples []sample
	raster  raster
}

func (p *Picture) frame(f Framing) {
	if f == p.framing {
		return
	}
	p.framing, p.samples = f, p.samples[:0]
	lens := f.Lens()
	for row := range 2 * f.Area.Dy() {
		for x := range f.Area.Dx() {
			var s sample
			if hit, ok := lens.At(f.SpotAt(image.Pt(x, row))); ok {
				s = sample{hit.Rest, float32(hit.Light())}
			}
			p.samples = append(p.samples, s)
		}
	}
}

// Draw bakes a little more of the log, and draws the doll.
func (p *Picture) Draw(c *canvas.Canvas, f Framing, log dotlog.Picture) {
	p.Skin.Bake(log)
	if c.Look.HasPictures() {
		p.raster.draw(c, &p.Skin, f)
	} else {
		p.drawCells(c, f)
	}
	lens := f.Lens()
	for _, l := range doll.Typeset(p.Skin.Letters(), func(l doll.Letter) (doll.Placing, bool) {
		spot, seen := lens.Find(l.At)
		x, y := f.place(spot)
		return doll.Placing{Column: x, Row: y / 2, Span: l.Width / f.Pixel()}, seen
	}) {
		DrawLetter(c, f.Area, l)
	}
}

func (p *Picture) drawCells(c *canvas.Canvas, f Framing) {
	p.frame(f)
	width := f.Area.Dx()
	for y := range f.Area.Dy() {
		for x := range width {
			glyph, style := p.cell(c.Look, p.samples[2*y*width+x], p.samples[(2*y+1)*width+x])
			c.Set(f.Area.Min.X+x, f.Area.Min.Y+y, glyph, style)
		}
	}
}

// DrawLetter puts a letter on the picture that is in an area, in a colour that can be read there.
func DrawLetter(c *canvas.Canvas, area image.Rectangle, l doll.Printed) {
	at := area.Min.Add(l.Cell)
	if !at.In(area) {
		return
	}
	style := canvas.Style{Fg: Colour(l.Colour), Bg: c.StyleAt(at.X, at.Y).Bg, Attr: canvas.Bold}
	if !c.Look.Shaded() {
		style.Fg, style.Bg = canvas.ANSI(doll.NearestInk(l.Colour).ANSI), inkGround
	}
	const legible = 0.25
	ink, ground := canvas.Split(style.Fg).Luma(), canvas.Split(style.Bg).Luma()
	if max(ink-ground, ground-ink) < legible && ground < 0.5 {
		style.Fg = canvas.Mix(style.Fg, Colour(doll.White), 0.6)
	} else if max(ink-ground, ground-ink) < legible {
		style.Fg = canvas.Mix(style.Fg, 0, 0.6)
	}
	c.Set(at.X, at.Y, rune(l.Glyph), style)
}

func (p *Picture) cell(look canvas.Look, upper, lower sample) (rune, canvas.Style) {
	shown, paint := upper, doll.Paint{}
	if upper.light == 0 {
		shown = lower
	}
	if shown.light > 0 {
		paint = p.Skin.PaintAt(shown.rest)
	}
	switch {
	case look.Shaded() && !look.ASCII && paint.Glyph == 0:
		if top, bottom := p.lit(upper), p.lit(lower); top != bottom {
			return '▀', canvas.Style{Fg: top, Bg: bottom}
		}
		return ' ', canvas.Style{Bg: p.lit(upper)}
	case shown.light == 0:
		return ' ', canvas.Style{Bg: inkGround}
	}
	return Swatch(look, paint, shown.light)
}

func (p *Picture) lit(s sample) canvas.Colour {
	if s.light == 0 {
		return Ground
	}
	return canvas.Split(Colour(p.Skin.At(s.rest))).Scale(s.light).Colour()
}

// inkGround is darker than Ground, so that thin glyphs stand out.
const inkGround canvas.Colour = 0x0c0c14

// Swatch returns a cell that shows a paint in a look.
// Where colours are few, each ink has a glyph or an ANSI colour of its own.
func Swatch(look canvas.Look, paint doll.Paint, light float32) (rune, canvas.Style) {
	if look.Shaded() && !look.ASCII && paint.Glyph == 0 {
		return ' ', canvas.Style{Bg: Colour(paint.Colour)}
	}
	ink := doll.NearestInk(paint.Colour)
	glyph, style := ink.Glyph, canvas.Style{Fg: canvas.ANSI(ink.ANSI), Bg: inkGround}
	switch {
	case look.Shaded():
		style = glyphStyle(paint.Colour, light)
	case !look.ASCII && (ink.Name == "soot" || ink.Name == "sand"): // each shares its ANSI colour with another
		glyph = '░'
	case !look.ASCII:
		glyph = '█'
	}
	if paint.Glyph != 0 {
		glyph = rune(paint.Glyph)
	}
	return glyph, style
}

// glyphStyle is a bright glyph on a dark ground of the same paint.
func glyphStyle(paint dotlog.Colour, light float32) canvas.Style {
	lit := canvas.Split(Colour(paint)).Scale(light)
	return canvas.Style{
		Fg: lit.Plus(canvas.RGB{0.2, 0.2, 0.2}).Colour(), Bg: lit.Scale(0.3).Plus(canvas.Split(inkGround)).Colour(),
		Attr: canvas.Bold,
	}
}

// Colour returns a paint as the canvas takes it.
func Colour(c dotlog.Colour) canvas.Colour {
	return canvas.Colour(c[0])<<16 | canvas.Colour(c[1])<<8 | canvas.Colour(c[2])
}

// Text returns a doll as lines of ANSI text.
func Text(dots []dotlog.Dot, camera doll.Camera, look canvas.Look, rows int) string {
	look.Cell = image.Point{} // text has no pixels
	c, p := canvas.Canvas{Look: look}, Picture{Skin: *doll.Baked(dots)}
	c.Reset(2*rows, rows, canvas.Style{})
	p.Draw(&c, Framing{Camera: camera, Area: c.Bounds(), Zoom: 1}, dotlog.Picture{Dots: dots})
	return c.String() + "\n"
}
