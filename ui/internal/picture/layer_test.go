package picture_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/picture"
	"lanternfall/ui/internal/picture/picturetest"
	"lanternfall/ui/internal/theme"
)

var protocols = map[string]picture.Protocol{"kitty": picture.Kitty, "sixel": picture.Sixel}

// bench is a canvas, a layer and a terminal.
type bench struct {
	testing.TB
	canvas.Canvas
	layer    *picture.Layer
	emulator *vt.Emulator
	display  *picturetest.Display
}

func newBench(tb testing.TB, protocol picture.Protocol, size, cell image.Point) *bench {
	b := &bench{TB: tb, layer: picture.NewLayer(protocol), emulator: vt.NewEmulator(size.X, size.Y)}
	b.display = picturetest.Attach(b.emulator, protocol, cell)
	b.Look = canvas.Look{Depth: canvas.TrueColour, Cell: cell}
	b.clear()
	return b
}

func (b *bench) clear() { b.Reset(b.emulator.Width(), b.emulator.Height(), theme.Text) }

func (b *bench) paint(area image.Rectangle, scale int, colour func(x, y int) canvas.Colour) *canvas.Bitmap {
	bitmap := new(canvas.Bitmap)
	bitmap.Resize(b.Look.BitmapSize(area, scale))
	for i := range bitmap.Pix {
		bitmap.Pix[i] = colour(i%bitmap.Size.X, i/bitmap.Size.X)
	}
	b.Show(area, bitmap, scale)
	return bitmap
}

func (b *bench) send() *image.RGBA {
	b.Helper()
	_, _ = b.emulator.WriteString("\x1b[H" + strings.ReplaceAll(b.String(), "\n", "\r\n"))
	_, _ = b.emulator.Write(b.layer.Frame(&b.Canvas, false))
	pixels, err := b.display.Pixels()
	if _, faults := b.display.Fit(); err != nil || faults > 0 {
		b.Fatalf("%d cells have a scrap or a gap; %v", faults, err)
	}
	return pixels
}

// worst returns the largest difference in any channel between what was drawn and what shows.
func (b *bench) worst(shown *image.RGBA, n int, want func(canvas.Colour) canvas.Colour) (worst int) {
	p, cell := b.Pictures()[n], b.Look.Cell
	for y := range p.Area.Dy() * cell.Y {
		for x := range p.Area.Dx() * cell.X {
			if !b.Shows(n, p.Area.Min.X+x/cell.X, p.Area.Min.Y+y/cell.Y) {
				continue
			}
			got := shown.RGBAAt(p.Area.Min.X*cell.X+x, p.Area.Min.Y*cell.Y+y)
			drawn := want(p.Bitmap.Row(y / p.Scale)[x/p.Scale])
			for shift, channel := range map[int]uint8{16: got.R, 8: got.G, 0: got.B} {
				off := int(channel) - int(drawn>>shift&255)
				worst = max(worst, off, -off)
			}
		}
	}
	return worst
}

func asDrawn(c canvas.Colour) canvas.Colour { return c }

// patchwork has 125 colours, with runs and single pixels.
func patchwork(x, y int) canvas.Colour {
	return canvas.Colour((x/7+y)%5*60<<16 | (x*y/3)%5*60<<8 | y/4%5*60)
}

// rounding is what six bits a channel, and sixel's hundred steps, may cost.
const rounding = 4

func TestOthersDecodersFindTheFrameThatWasDrawn(t *testing.T) {
	for name, protocol := range protocols {
		for _, c := range []struct {
			cell  image.Point
			scale int
		}{
			{image.Pt(8, 17), 1}, {image.Pt(8, 17), 2}, {image.Pt(7, 15), 2},
			{image.Pt(9, 18), 3}, {image.Pt(80, 32), 8},
		} {
			t.Run(fmt.Sprint(name, c), func(t *testing.T) {
				b := newBench(t, protocol, image.Pt(20, 9), c.cell)
				b.paint(image.Rect(1, 1, 17, 7), c.scale, patchwork)
				b.paint(image.Rect(17, 2, 20, 4), c.scale, patchwork)
				b.Text(4, 3, "dialog", theme.Text)
				shown := b.send()
				if worst := max(b.worst(shown, 0, asDrawn), b.worst(shown, 1, asDrawn)); worst > rounding {
					t.Errorf("a channel is off by %d", worst)
				}
				if pictured, _ := b.display.Fit(); pictured != 16*6+3*2-len("dialog") {
					t.Errorf("%d cells show a picture", pictured)
				}
			})
		}
	}
}

func TestTextBesideAPictureOutlastsIt(t *testing.T) {
	for name, protocol := range protocols {
		b := newBench(t, protocol, image.Pt(12, 5), image.Pt(8, 16))
		b.paint(image.Rect(0, 0, 10, 4), 2, patchwork)
		b.Text(3, 1, "│menu│", theme.Selected)
		b.Text(3, 2, "界", theme.Text)
		b.Text(10, 3, "hp", theme.Text)
		b.send()
		want := vt.NewEmulator(12, 5)
		_, _ = want.WriteString(strings.ReplaceAll(b.String(), "\n", "\r\n"))
		if b.emulator.Render() != want.Render() {
			t.Errorf("%s: the text is\n%s", name, b.emulator.String())
		}
	}
}

func TestThePaletteFollowsThePicture(t *testing.T) {
	b := newBench(t, picture.Kitty, image.Pt(16, 9), image.Pt(8, 16))
	for _, shift := range []int{16, 8, 0} {
		b.clear()
		b.paint(image.Rect(0, 0, 16, 8), 1, func(x, y int) canvas.Colour {
			return canvas.Colour(2*x<<shift | y/2<<((shift+8)%24))
		})
		if worst := b.worst(b.send(), 0, asDrawn); worst > 24 {
			t.Errorf("a gradient of thousands of colours is off by %d", worst)
		}
	}
}

func TestPicturesAreDimmedAndRecolouredAsTextIs(t *testing.T) {
	for name, protocol := range protocols {
		b := newBench(t, protocol, image.Pt(8, 4), image.Pt(8, 16))
		b.Look.Palette = theme.Palette("red-green")
		b.paint(image.Rect(0, 0, 8, 3), 2, func(x, _ int) canvas.Colour {
			return []canvas.Colour{theme.Seat(3), theme.Leaf, 0x30a030, 0xc02020}[x%4]
		})
		b.Dim()
		want := func(c canvas.Colour) canvas.Colour { return canvas.Mix(b.Look.Palette.Apply(c), 0, canvas.Dimming) }
		if worst := b.worst(b.send(), 0, want); worst > rounding {
			t.Errorf("%s: a channel is off by %d", name, worst)
		}
	}
}

func TestAStillPictureIsSentOnceAndAGoneOneIsFreed(t *testing.T) {
	for name, protocol := range protocols {
		b := newBench(t, protocol, image.Pt(8, 4), image.Pt(8, 16))
		bitmap := b.paint(image.Rect(0, 0, 8, 3), 2, patchwork)
		for i := range 5 {
			bitmap.Pix[i] = 0xffffff
			b.send()
		}
		if again := b.layer.Frame(&b.Canvas, false); len(again) > 0 || b.display.Received != 5 || b.display.Held() > 1 {
			t.Errorf("%s: %d bytes for no change; %d pictures came and %d are held",
				name, len(again), b.display.Received, b.display.Held())
		}
		b.clear()
		b.send()
		if b.display.Held() > 0 || b.layer.Showing() {
			t.Errorf("%s: the picture is still there", name)
		}
	}
}

func TestAPictureOfFewColoursKeepsThemAfterAnother(t *testing.T) {
	var inks picture.Inks
	pixels, index := make([]canvas.Colour, 40_000), make([]uint8, 40_000)
	for i := range pixels { // a camp, with pale greens and pinks
		pixels[i] = canvas.Colour(i%200+40)*0x010101 + canvas.Colour(i/200%2*0x0a0000+i/400%2*0x000a00+0x040004)
	}
	inks.Index(index, pixels)
	for i := range pixels {
		pixels[i] = canvas.Colour(200+i%40)*0x010101 + 0x00000c
	}
	colours := inks.Index(index, pixels)
	for i, want := range pixels {
		if got := colours[index[i]]; int(got&255)-int(want&255) > 4 || int(want&255)-int(got&255) > 4 {
			t.Fatalf("%06x shows as %06x", want, got)
		}
	}
}
