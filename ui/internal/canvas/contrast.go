package canvas

import (
	"math"

	"github.com/charmbracelet/x/ansi"
)

// Readable is the least contrast at which a glyph can be read at a glance, as WCAG counts it.
const Readable = 4.5

// luminance is the light that a colour gives, from 0 to 1.
func luminance(c Colour) (sum float64) {
	weights := [...]float64{0.2126, 0.7152, 0.0722}
	for i, channel := range Split(c) {
		if v := float64(channel); v <= 0.04045 {
			sum += weights[i] * v / 12.92
		} else {
			sum += weights[i] * math.Pow((v+0.055)/1.055, 2.4)
		}
	}
	return sum
}

// Contrast returns WCAG's ratio between two colours, from 1 to 21.
func Contrast(a, b Colour) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x, y) / min(x, y)
}

// Shown returns the colours in which a terminal with the usual palette shows a style.
func (l Look) Shown(s Style) (fg, bg Colour) {
	p := l.pen(s)
	switch {
	case l.Depth == TrueColour:
		return Colour(p.fg), Colour(p.bg)
	case l.Depth == Colours256:
		return colourOf(ansi.IndexedColor(p.fg), 0), colourOf(ansi.IndexedColor(p.bg), 0)
	case l.Depth == Colours16:
		return ANSI(p.fg), ANSI(p.bg)
	case s.Attr&Solid != 0:
		return ANSI(black), ANSI(white)
	default:
		return ANSI(white), ANSI(black)
	}
}

// Legible returns the style with its ink made paler, or on a light ground darker, until it is Readable in this look.
func (l Look) Legible(s Style) Style {
	const steps = 8
	own, toward := s.Fg, Colour(0xffffff)
	if _, bg := l.Shown(s); Contrast(0, bg) > Contrast(toward, bg) {
		toward = 0
	}
	for step := 1; step <= steps && Contrast(l.Shown(s)) < Readable; step++ {
		s.Fg = Mix(own, toward, float32(step)/steps)
	}
	return s
}
