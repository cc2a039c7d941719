// Package vista draws a stage on the canvas.
package vista

import (
	"image"
	"math"
	"slices"

	"lanternfall/game/stage"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/theme"
)

// LookOf returns the best look of a stage that a canvas can show.
func LookOf(l canvas.Look) stage.Look {
	switch {
	case l.Depth == canvas.Mono:
		return stage.Mono
	case l.ASCII:
		return stage.ASCII
	case l.Depth == canvas.Colours16:
		return stage.Colours16
	case l.Depth == canvas.Colours256:
		return stage.Colours256
	default:
		return stage.TrueColour
	}
}

// Vista is a picture of a stage from frame to frame. One larger than a stage allows is stretched, and shows no more.
type Vista struct {
	Eye stage.Eye
	// Shown is what was last drawn, and Area where. Its Scene is nil if there was no picture.
	Shown stage.Sight
	Area  image.Rectangle
}

func formatOf(area image.Rectangle, look stage.Look) stage.Format {
	width, height := float64(area.Dx()), float64(area.Dy())
	stretch := max(1, width/stage.MostColumns, height/stage.MostRows)
	return stage.Format{Look: look, Columns: max(1, int(math.Round(width/stretch))), Rows: max(1, int(math.Round(height/stretch)))}
}

// Draw reports false, and leaves the area blank, while a doll's paint is still being baked.
func (v *Vista) Draw(c *canvas.Canvas, area image.Rectangle, sight stage.Sight, look stage.Look) bool {
	format := formatOf(area, max(look, LookOf(c.Look)))
	if v.Area = area; !v.Eye.Draw(sight, format) {
		v.Shown = stage.Sight{}
		c.Fill(area, ' ', theme.Void)
		return false
	}
	v.Shown = stage.Sight{Scene: sight.Scene, Camera: sight.Camera, Figures: slices.Clone(sight.Figures)}
	size := format.Pixels()
	row := func(halves int) []stage.Pixel { return v.Eye.Pixels[(2*halves+1)*size.Y/(4*area.Dy())*size.X:] }
	for y := range area.Dy() {
		upper, lower := row(2*y), row(2*y+1)
		var top, bottom stage.Pixel
		for x := range area.Dx() {
			at := (2*x + 1) * size.X / (2 * area.Dx())
			if format.Look == stage.TrueColour && x > 0 {
				bottom = reuse(lower[at], bottom)
				top = reuse(upper[at], bottom, top)
			} else {
				top, bottom = upper[at], lower[at]
			}
			glyph, style := cell(c.Look, format.Look, top, bottom)
			c.Set(area.Min.X+x, area.Min.Y+y, glyph, style)
		}
	}
	return true
}

// reuse returns the first of some pixels that no eye could tell from p, or else p.
// The terminal is sent every change of colour, and it is the terminal that limits the frame rate.
func reuse(p stage.Pixel, sent ...stage.Pixel) stage.Pixel {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 4 }
	for _, old := range sent {
		if near(p.Colour[0], old.Colour[0]) && near(p.Colour[1], old.Colour[1]) && near(p.Colour[2], old.Colour[2]) {
			return old
		}
	}
	return p
}

func cell(terminal canvas.Look, look stage.Look, upper, lower stage.Pixel) (rune, canvas.Style) {
	switch {
	case upper.Line:
		return rune(upper.Glyph), theme.Void.Ink(theme.White).With(canvas.Bold)
	case upper.Far:
		return rune(upper.Glyph), theme.Void.Ink(theme.Ash).With(canvas.Faint)
	case look == stage.Mono:
		return rune(upper.Glyph), theme.Void
	case look == stage.ASCII && terminal.Shaded():
		lit := canvas.Split(easel.Colour(upper.Colour))
		return rune(upper.Glyph), canvas.Style{Fg: lit.Plus(canvas.RGB{0.2, 0.2, 0.2}).Colour(), Bg: lit.Scale(0.55).Colour()}
	case look == stage.ASCII:
		return rune(upper.Glyph), canvas.Style{Fg: canvas.ANSI(int(upper.ANSI))}
	default:
		return '▀', canvas.Style{Fg: easel.Colour(upper.Colour), Bg: easel.Colour(lower.Colour), Attr: canvas.Pixels}
	}
}

// Swatch returns a cell that shows a paint as a stage would in that look.
func Swatch(terminal canvas.Look, look stage.Look, s *stage.Stage, paint stage.Colour) (rune, canvas.Style) {
	look = max(look, LookOf(terminal))
	p := s.Show(look, paint)
	return cell(terminal, look, p, p)
}

// AimAt returns the point of the picture in the middle of a cell.
func (v *Vista) AimAt(cell image.Point) stage.Aim {
	whole := stage.Format{Look: stage.Mono, Columns: v.Area.Dx(), Rows: v.Area.Dy()}
	return whole.AimAt(cell.Sub(v.Area.Min))
}

// Middle returns the cell that the sights are on.
func (v *Vista) Middle() image.Point { return v.Area.Min.Add(v.Area.Size().Div(2)) }
