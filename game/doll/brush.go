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
	// Glyph, if set, is shown wherever the paint is drawn in cells.
	Glyph Glyph
	Wrap  Wrap
}

// Wrap is how much of a limb a brush reaches.
type Wrap uint8

// Wraps.
const (
	NearSide Wrap = iota
	Through       // and where the ray leaves the limb
	Round         // a ring
	Wraps    = iota
)

func (w Wrap) String() string { return [Wraps]string{"near", "through", "round"}[w%Wraps] }

// Radii are the sizes of the broad brushes, in metres.
func Radii() []float64 { return []float64{0.02, 0.04, 0.08, 0.15} }

// FineRadii are the sizes of the brushes for a face, which are 1 and 2 cm across.
func FineRadii() []float64 { return []float64{0.005, 0.01} }

const (
	spacing = 0.8   // between dots, in radii
	stride  = 0.004 // the most between the rays along a stroke, in metres
)

// Stroke lays dots at an even spacing along wherever it is drawn.
type Stroke struct {
	at      Spot
	last    Vec // the newest dot, or the middle of the newest ring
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
	steps := max(1, int(math.Hypot(spot.X-from.X, spot.Y-from.Y)/min(stride, max(brush.Radius/5, stride/4))))
	for i := 1; i <= steps; i++ {
		share := float64(i) / float64(steps)
		hit, ok := lens.At(Spot{from.X + share*(spot.X-from.X), from.Y + share*(spot.Y-from.Y)})
		at := hit.Rest
		if brush.Wrap == Round {
			at = hit.onAxis()
		}
		if ok && (!s.onDoll || at.Minus(s.last).Length() >= spacing*brush.Radius) {
			s.last, dots = at, append(dots, brush.touch(hit)...)
		}
		s.onDoll = ok
	}
	s.at = spot
	return dots
}

func (h Hit) axis() Vec { return body[h.limb].to.Minus(body[h.limb].from).Unit() }

// onAxis returns the middle of the ring that goes round the limb through the hit.
func (h Hit) onAxis() Vec {
	from := body[h.limb].from
	return from.Plus(h.axis().Times(h.Rest.Minus(from).Dot(h.axis())))
}

// touch returns the dots that the brush leaves at one place.
func (b Brush) touch(h Hit) []dotlog.Dot {
	dots := b.dab(h.Rest)
	switch b.Wrap {
	case Through:
		beyond := h.Rest.Plus(h.way.Times(Span))
		if back := body[h.limb].enter(beyond, h.way.Times(-1)); back < Span-spacing*b.Radius {
			dots = append(dots, b.dab(beyond.Minus(h.way.Times(back)))...)
		}
	case Round:
		middle := h.onAxis()
		spoke := h.Rest.Minus(middle)
		count := math.Ceil(2 * math.Pi * spoke.Length() / (spacing * max(b.Radius, stride)))
		for i := 1.0; i < count; i++ {
			sin, cos := math.Sincos(2 * math.Pi * i / count)
			dots = append(dots, b.dab(middle.Plus(spoke.Times(cos)).Plus(h.axis().cross(spoke).Times(sin)))...)
		}
	default:
	}
	return dots
}

// Dots are rounded, which keeps a doll's code short. These are the steps, in millimetres.
const fineGrid, broadGrid = 1, 10

func dotAt(p Vec, grid int) dotlog.Dot {
	round := func(metres float64) float32 { return Millimetres(grid * int(math.Round(metres*(1000/float64(grid))))) }
	return dotlog.Dot{X: round(p.X), Y: round(p.Y), Z: round(p.Z)}
}

func (b Brush) dab(at Vec) []dotlog.Dot {
	millimetres, grid := int(math.Round(b.Radius*1000)), fineGrid
	if millimetres >= 2*broadGrid && millimetres%broadGrid == 0 {
		grid = broadGrid
	}
	dot := dotAt(at, grid)
	dot.Radius, dot.Colour = stepsOver(millimetres, int(b.Glyph)), b.Colour
	if twin := dot; b.Mirror && dot.X != 0 {
		twin.X = -dot.X
		return []dotlog.Dot{dot, twin}
	}
	return []dotlog.Dot{dot}
}

// FillAll returns the log of a doll that is all of the brush's paint.
func (b Brush) FillAll() []dotlog.Dot {
	dots := []dotlog.Dot{dotlog.Fill(b.Colour)}
	if b.Glyph != 0 { // a fill has the largest radius there is, and no room for a glyph
		b.Radius = dotlog.Reach / 2
		dots = append(dots, b.dab(Vec{})...)
	}
	return dots
}

// Centimetres returns a whole number of them as a dot holds it.
func Centimetres(n int) float32 { return float32(n) / 100 }
