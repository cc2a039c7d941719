package canvas

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"
)

const testWidth, testHeight = 40, 12

var testArea = image.Rect(0, 1, 30, 10)

// drawMap draws a world of noise from an origin, with a panel round it.
func drawMap(c *Canvas, origin image.Point) {
	c.Reset(testWidth, testHeight, Style{Fg: 0xffffff, Bg: 0x202020})
	c.Scrolls(testArea, origin)
	for y := testArea.Min.Y; y < testArea.Max.Y; y++ {
		c.Text(32, y, 8, "panel"[y%5:], Style{Fg: 0xff0000, Bg: 0x202020})
		for x := testArea.Min.X; x < testArea.Max.X; x++ {
			dice := rand.New(rand.NewPCG(uint64(x+origin.X), uint64(y+origin.Y)))
			c.Set(x, y, []rune(" #·▀")[dice.IntN(4)], Style{Colour(dice.IntN(1 << 24)), Colour(dice.IntN(1 << 24)), Attr(dice.IntN(16))})
		}
	}
}

func emulate(e *vt.Emulator, out []byte) *vt.Emulator {
	if e == nil {
		e = vt.NewEmulator(testWidth, testHeight)
		_, _ = e.WriteString(ansi.ResetModeAutoWrap)
	}
	_, _ = e.Write(out)
	return e
}

func TestUpdatesLeaveTheTerminalAsAWholeFrameWould(t *testing.T) {
	words := rapid.SampledFrom([]string{"灯り", "a灯", "plain", "  ", "한x"})
	rapid.Check(t, func(t *rapid.T) {
		c := Canvas{Look: Look{Depth: Depth(rapid.IntRange(0, 3).Draw(t, "depth")), UTF8: true}}
		var screen Screen
		var updated *vt.Emulator
		var origin image.Point
		for range 4 {
			origin = origin.Add(image.Pt(rapid.IntRange(-4, 4).Draw(t, "dx"), rapid.IntRange(-2, 2).Draw(t, "dy")))
			drawMap(&c, origin)
			for range rapid.IntRange(0, 4).Draw(t, "words") {
				c.Text(rapid.IntRange(0, testWidth).Draw(t, "x"), rapid.IntRange(0, 3).Draw(t, "y"), 9, words.Draw(t, "word"), Style{Fg: 0xffff00})
			}
			updated = emulate(updated, screen.Update(nil, &c))
			whole := emulate(nil, new(Screen).Update(nil, &c))
			for i := range testWidth * testHeight {
				got, want := *updated.CellAt(i%testWidth, i/testWidth), *whole.CellAt(i%testWidth, i/testWidth)
				if _, p := c.Look.resolve(c.cells[i]); p.attr == anyWeight || c.cells[i].glyph == rightHalf {
					got.Style.Fg, got.Style.Attrs = want.Style.Fg, want.Style.Attrs
				}
				if !got.Equal(&want) {
					t.Fatalf("cell %d,%d is %+v, not %+v", i%testWidth, i/testWidth, got, want)
				}
			}
			if again := screen.Update(nil, &c); len(again) > 0 {
				t.Fatalf("an unchanged canvas wrote %q", again)
			}
		}
	})
}

func TestAScrollSendsLittleMoreThanWhatIsNew(t *testing.T) {
	for _, by := range []image.Point{{2, 0}, {-2, 0}, {0, 1}, {0, -1}} {
		c, screen := Canvas{Look: Look{Depth: TrueColour, UTF8: true}}, Screen{}
		drawMap(&c, image.Point{})
		whole := len(screen.Update(nil, &c))
		drawMap(&c, by)
		if sent := len(screen.Update(nil, &c)); sent > whole/5 {
			t.Errorf("a scroll by %v took %d bytes, and the whole frame %d", by, sent, whole)
		}
	}
}
