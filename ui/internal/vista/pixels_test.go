package vista

import (
	"image"
	"slices"
	"testing"

	"lanternfall/game/pack/packtest"
	"lanternfall/game/stage"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/picture"
	"lanternfall/ui/internal/theme"
)

// window returns a canvas of 120×40 with pictures, and the area of a stage in it.
func window() (*canvas.Canvas, image.Rectangle) {
	c := &canvas.Canvas{Look: canvas.Look{Depth: canvas.TrueColour, UTF8: true, Cell: image.Pt(8, 17)}}
	c.Reset(120, 40, theme.Text)
	return c, image.Rect(0, 1, 120, 38)
}

// fromTheDoor has four dolls in view.
func fromTheDoor(s *stage.Stage) stage.Sight {
	sight := stage.Sight{Scene: s.Arrange(1)}
	sight.Camera = stage.Standing(sight.Scene.Door, 14, 0)
	for i := range 4 {
		at := sight.Scene.Door.Plus(stage.Toward(float64(20*i - 16)).Times(2.5))
		sight.Figures = append(sight.Figures, stage.Figure{Place: stage.Place{At: at}})
	}
	return sight
}

func TestUnderACapPixelsShowNoMorePointsThanCells(t *testing.T) {
	sight := fromTheDoor(packtest.BuiltIn().Stages.Stages[0])
	for _, sharpest := range []stage.Sharpness{stage.LeastSharpness, 200, 240, 320} {
		c, area := window()
		new(Vista).Draw(c, area, sight, Limit{Cap: sharpest})
		shown := c.Pictures()[0].Bitmap
		across, down := 0, 1
		for y := 1; y < shown.Size.Y; y++ {
			across = max(across, len(slices.Compact(slices.Clone(shown.Row(y)))))
			if !slices.Equal(shown.Row(y), shown.Row(y-1)) {
				down++
			}
		}
		// In cells a point is twice as tall as it is wide. One more row and column may be cut by the edge.
		inCells := int(sharpest) * int(sharpest) * area.Dy() * 17 / (2 * area.Dx() * 8)
		if points := (across - 1) * (down - 1); points > inCells || points < inCells*2/3 {
			t.Errorf("a cap of %d shows %d×%d points, and cells %d", sharpest, across, down, inCells)
		}
	}
}

func TestAWindowsOwnSharpnessCapsNothingAndAPoorerLookGetsCells(t *testing.T) {
	c, area := window()
	sight := fromTheDoor(packtest.BuiltIn().Stages.Stages[0])
	for _, limit := range []Limit{{}, {Cap: SharpnessOf(c.Look, area)}, {Look: stage.Colours256}} {
		new(Vista).Draw(c, area, sight, limit)
	}
	all := c.Pictures()
	if len(all) != 2 || all[0].Bitmap.Size != image.Pt(320, 210) ||
		!slices.Equal(all[0].Bitmap.Pix, all[1].Bitmap.Pix) {
		t.Errorf("%d pictures, the first of %v", len(all), all[0].Bitmap.Size)
	}
}

// pace moves the clock on, and has one of the figures walk.
func pace(sight *stage.Sight, frame int) {
	walker := &sight.Figures[0]
	sight.Seconds, walker.Movement.Walked = float64(frame/3)/10, float64(frame)*0.08
	walker.At.X += 0.08 * float64(frame/10%2*2-1)
}

func TestAPictureThatIsKeptFromFrameToFrameIsTheOneThatIsCastAfresh(t *testing.T) {
	for i, s := range packtest.BuiltIn().Stages.Stages {
		c, area := window()
		sight, limit := fromTheDoor(s), Limit{Cap: stage.Sharpness(i % 2 * 240)}
		sight.Figures[0].Outline = stage.Colour{255, 0, 0}
		var kept, fresh Vista
		for frame := range 4 {
			pace(&sight, 3*frame)
			kept.Draw(c, area, sight, limit)
		}
		if fresh.Draw(c, area, sight, limit); !slices.Equal(kept.Eye.Pixels, fresh.Eye.Pixels) {
			t.Errorf("%s differs", s.Name)
		}
	}
}

// BenchmarkPixelFrame casts and encodes each stage in turn at 320×210, while a doll walks.
// The camera turns, as a hunter's does, or stands still.
func BenchmarkPixelFrame(b *testing.B) {
	stages := packtest.BuiltIn().Stages.Stages
	for name, protocol := range map[string]picture.Protocol{"kitty": picture.Kitty, "sixel": picture.Sixel} {
		for camera, turn := range map[string]float64{"turning": 2, "still": 0} {
			b.Run(name+"/"+camera, func(b *testing.B) {
				c, area := window()
				sights, layers := make([]stage.Sight, len(stages)), make([]*picture.Layer, len(stages))
				vistas, bytes := make([]Vista, len(stages)), 0
				for i, s := range stages {
					sights[i], layers[i] = fromTheDoor(s), picture.NewLayer(protocol)
					vistas[i].Draw(c, area, sights[i], Limit{})
				}
				for i := 0; b.Loop(); i++ {
					n, frame := i%len(stages), i/len(stages)
					c.Reset(120, 40, theme.Text)
					sights[n].Camera.Heading = turn * float64(frame%20-3)
					pace(&sights[n], frame)
					vistas[n].Draw(c, area, sights[n], Limit{})
					bytes += len(layers[n].Frame(c, true))
				}
				b.ReportMetric(float64(bytes/b.N)/1000, "kB/frame")
			})
		}
	}
}
