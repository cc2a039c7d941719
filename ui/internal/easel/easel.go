// Package easel draws dolls: on the canvas in any look, and as a PNG.
package easel

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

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

func (f Framing) spot(x, pixelRow int) doll.Spot {
	return doll.Spot{
		X: f.Centre.X + (float64(x)+0.5-float64(f.Area.Dx())/2)*f.Pixel(),
		Y: f.Centre.Y - (float64(pixelRow)+0.5-float64(f.Area.Dy()))*f.Pixel(),
	}
}

// SpotOf returns what a cell points at: its upper pixel.
func (f Framing) SpotOf(cell image.Point) doll.Spot {
	return f.spot(cell.X-f.Area.Min.X, 2*(cell.Y-f.Area.Min.Y))
}

// CellOf undoes SpotOf.
func (f Framing) CellOf(s doll.Spot) image.Point {
	corner := f.spot(0, 0)
	round := func(cells float64) int { return int(cells+0.5+1000) - 1000 }
	return f.Area.Min.Add(image.Pt(round((s.X-corner.X)/f.Pixel()), round((corner.Y-s.Y)/f.Pixel()/2)))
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
			if hit, ok := lens.At(f.spot(x, row)); ok {
				s = sample{hit.Rest, float32(hit.Light())}
			}
			p.samples = append(p.samples, s)
		}
	}
}

// Draw bakes a little more of the log, and draws the doll.
func (p *Picture) Draw(c *canvas.Canvas, f Framing, log dotlog.Picture) {
	p.Skin.Bake(log)
	p.frame(f)
	width := f.Area.Dx()
	for y := range f.Area.Dy() {
		for x := range width {
			glyph, style := p.cell(c.Look, p.samples[2*y*width+x], p.samples[(2*y+1)*width+x])
			c.Set(f.Area.Min.X+x, f.Area.Min.Y+y, glyph, style)
		}
	}
}

func (p *Picture) cell(look canvas.Look, upper, lower sample) (rune, canvas.Style) {
	switch {
	case look.Shaded() && !look.ASCII:
		if top, bottom := p.lit(upper), p.lit(lower); top != bottom {
			return '▀', canvas.Style{Fg: top, Bg: bottom}
		}
		return ' ', canvas.Style{Bg: p.lit(upper)}
	case upper.light == 0:
		return ' ', canvas.Style{Bg: inkGround}
	}
	return Swatch(look, p.Skin.At(upper.rest), upper.light)
}

func (p *Picture) lit(s sample) canvas.Colour {
	if s.light == 0 {
		return Ground
	}
	return canvas.Split(Colour(p.Skin.At(s.rest))).Scale(s.light).Colour()
}

// inkGround is darker than Ground, so that thin glyphs stand out.
const inkGround canvas.Colour = 0x0c0c14

// Swatch returns a cell that shows a paint in a look. Where colours are few, each ink has a glyph or an ANSI colour of its own.
func Swatch(look canvas.Look, paint dotlog.Colour, light float32) (rune, canvas.Style) {
	if look.Shaded() && !look.ASCII {
		return ' ', canvas.Style{Bg: Colour(paint)}
	}
	ink := doll.NearestInk(paint)
	glyph, style := ink.Glyph, canvas.Style{Fg: canvas.ANSI(ink.ANSI), Bg: inkGround}
	switch {
	case look.Shaded():
		lit := canvas.Split(Colour(paint)).Scale(light)
		style.Fg, style.Bg, style.Attr = lit.Plus(canvas.RGB{0.2, 0.2, 0.2}).Colour(), lit.Scale(0.3).Plus(canvas.Split(inkGround)).Colour(), canvas.Bold
	case !look.ASCII && (ink.Name == "soot" || ink.Name == "sand"): // each shares its ANSI colour with another
		glyph = '░'
	case !look.ASCII:
		glyph = '█'
	}
	return glyph, style
}

// Colour returns a paint as the canvas takes it.
func Colour(c dotlog.Colour) canvas.Colour {
	return canvas.Colour(c[0])<<16 | canvas.Colour(c[1])<<8 | canvas.Colour(c[2])
}

// Text returns a doll as lines of ANSI text.
func Text(dots []dotlog.Dot, camera doll.Camera, look canvas.Look, rows int) string {
	c, p := canvas.Canvas{Look: look}, Picture{Skin: *doll.Baked(dots)}
	c.Reset(2*rows, rows, canvas.Style{})
	p.Draw(&c, Framing{Camera: camera, Area: c.Bounds(), Zoom: 1}, dotlog.Picture{Dots: dots})
	return c.String() + "\n"
}

// PNG returns a doll as a picture, with smooth edges on a clear ground.
func PNG(dots []dotlog.Dot, camera doll.Camera) []byte {
	const size, fine = 512, 2 // rays a pixel, each way
	p := Picture{Skin: *doll.Baked(dots)}
	f, lens := Framing{Camera: camera, Area: image.Rect(0, 0, size*fine, size*fine/2), Zoom: 1}, camera.Lens()
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	for y := range size {
		for x := range size {
			var sum canvas.RGB
			covered := 0
			for i := range fine * fine {
				if hit, ok := lens.At(f.spot(x*fine+i%fine, y*fine+i/fine)); ok {
					sum, covered = sum.Plus(canvas.Split(p.lit(sample{hit.Rest, float32(hit.Light())}))), covered+1
				}
			}
			c := sum.Scale(1.0 / (fine * fine)).Colour()
			picture.SetRGBA(x, y, color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), uint8(255 * covered / (fine * fine))})
		}
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a buffer cannot fail
	return file.Bytes()
}
