package photo

import (
	"image"
	"slices"
	"testing"

	"lanternfall/ui/internal/canvas"
)

func TestCellsAndPicturesAreWhereTheTerminalHasThem(t *testing.T) {
	const ink, ground, pixel canvas.Colour = 0xff0000, 0x0000ff, 0x00ff00
	c := &canvas.Canvas{Look: canvas.Look{Depth: canvas.TrueColour, UTF8: true, Cell: image.Pt(4, 8)}}
	c.Reset(3, 1, canvas.Style{})
	c.Show(c.Bounds(), &canvas.Bitmap{Size: image.Pt(3, 2), Pix: slices.Repeat([]canvas.Colour{pixel}, 6)}, 4)
	c.Set(1, 0, '▀', canvas.Style{Fg: ink, Bg: ground})
	b := new(Camera).Take(c)
	got := []canvas.Colour{b.Row(0)[0], b.Row(0)[Cell.X], b.Row(Cell.Y - 1)[Cell.X], b.Row(Cell.Y - 1)[3*Cell.X-1]}
	if !slices.Equal(got, []canvas.Colour{pixel, ink, ground, pixel}) {
		t.Errorf("the corners are %06x", got)
	}
}

func TestAGlyphThatTheFontLacksIsReported(t *testing.T) {
	c, camera := &canvas.Canvas{Look: canvas.Look{Depth: canvas.TrueColour, UTF8: true}}, new(Camera)
	c.Reset(20, 1, canvas.Style{})
	c.Text(0, 0, "a╭▅♣Φ灯▚", canvas.Style{})
	if camera.Take(c); string(camera.Missing) != "灯" {
		t.Errorf("it lacks %q", string(camera.Missing))
	}
}
