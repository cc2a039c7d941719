package doll

import (
	"math"

	"lanternfall/net/dotlog"
)

// Brush is what a stroke is made with.
type Brush struct {
	Colour dotlog.Colour
	Radius float64
	// Mirror paints the other side of the body too.
	Mirror bool
}

// Radii are the brush sizes, in metres.
func Radii() []float64 { return []float64{0.02, 0.04, 0.08, 0.15} }

const (
	spacing = 0.8   // between dots, in radii
	stride  = 0.004 // between the rays along a stroke, in metres
)

// Stroke lays dots at an even spacing along wherever it is drawn.
type Stroke struct {
	at      Spot
	last    Vec // the newest dot
	started bool
	onDoll  bool
}

// To draws straight on to a spot, or begins there, and returns the new dots.
// However far apart the spots are, there is no gap between them.
func (s *Stroke) To(spot Spot, lens Viewer, brush Brush) (dots []dotlog.Dot) {
	if !s.started {
		s.at, s.started = spot, true
	}
	from := s.at
	steps := max(1, int(math.Hypot(spot.X-from.X, spot.Y-from.Y)/stride))
	for i := 1; i <= steps; i++ {
		share := float64(i) / float64(steps)
		hit, ok := lens.At(Spot{from.X + share*(spot.X-from.X), from.Y + share*(spot.Y-from.Y)})
		if ok && (!s.onDoll || hit.Rest.Minus(s.last).Length() >= spacing*brush.Radius) {
			s.last, dots = hit.Rest, append(dots, brush.dab(hit.Rest)...)
		}
		s.onDoll = ok
	}
	s.at = spot
	return dots
}

// dab rounds to the centimetre, which is finer than the skin and keeps a doll's code short.
func (b Brush) dab(at Vec) []dotlog.Dot {
	round := func(metres float64) float32 { return Centimetres(int(math.Round(metres * 100))) }
	dot := dotlog.Dot{X: round(at.X), Y: round(at.Y), Z: round(at.Z), Radius: round(b.Radius), Colour: b.Colour}
	if twin := dot; b.Mirror && dot.X != 0 {
		twin.X = -dot.X
		return []dotlog.Dot{dot, twin}
	}
	return []dotlog.Dot{dot}
}

// Centimetres returns a whole number of them as a dot holds it.
func Centimetres(n int) float32 { return float32(n) / 100 }
