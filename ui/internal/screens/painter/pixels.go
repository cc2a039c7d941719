package painter

import (
	"math"

	"lanternfall/game/doll"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/theme"
)

// inPixels reports whether the cursor is over a picture in real pixels.
func (p *Model) inPixels(f *panel.Frame) bool { return p.Framing.PixelAt(&f.Canvas, p.aim()) != nil }

// drawPixelCursor draws the brush's edge, a cross with an open middle, and any line that has been begun.
// They are light on dark paint, and dark on light.
func (p *Model) drawPixelCursor(f *panel.Frame) {
	const steps = 360
	aim, unit, done := p.aim(), p.Framing.Pixel(), map[*canvas.Colour]bool{nil: true}
	mark := func(dx, dy float64, share float32) {
		pixel := p.Framing.PixelAt(&f.Canvas, doll.Spot{X: aim.X + dx, Y: aim.Y + dy})
		if done[pixel] {
			return
		}
		toward := theme.Flame
		if canvas.Split(*pixel).Luma() > 0.45 {
			toward = theme.Night
		}
		*pixel, done[pixel] = canvas.Mix(*pixel, toward, share), true
	}
	for i := range steps {
		part := float64(i) / steps
		sin, cos := math.Sincos(2 * math.Pi * part)
		arm := unit * (0.6 + 1.2*part)
		switch {
		case p.typing != nil:
			mark(unit*(2*part-1), -unit, 1)
			continue
		case p.anchor != nil:
			mark((p.anchor.X-aim.X)*part, (p.anchor.Y-aim.Y)*part, 0.8)
		}
		for _, side := range [...]float64{-1, 1} {
			if p.pen != nil { // a pen that is down has its cross aslant
				mark(arm*side*0.7, arm*0.7, 1)
				mark(arm*side*0.7, -arm*0.7, 1)
			} else {
				mark(arm*side, 0, 1)
				mark(0, arm*side, 1)
			}
		}
		mark(p.Brush.Radius*cos, p.Brush.Radius*sin, 0.55)
	}
}
