package stage

import "math"

// never is the distance to what a ray misses.
const never = math.MaxFloat64

// ray has a unit direction. It meets nothing nearer than near.
type ray struct {
	from, dir, inverse Vec
	near               float64
	seconds            float64 // on the room's clock, by which its patterns move
}

func newRay(from, dir Vec) ray {
	const tiny = 1e-12 // keeps an axis-aligned ray clear of 0 × ∞
	return ray{from: from, dir: dir, inverse: Vec{X: 1 / (dir.X + tiny), Y: 1 / (dir.Y + tiny), Z: 1 / (dir.Z + tiny)}}
}

func (r *ray) at(t float64) Vec { return r.from.Plus(r.dir.Times(t)) }

// box has its sides along the axes.
type box struct{ low, high Vec }

func (b *box) middle() Vec { return b.low.Plus(b.high).Times(0.5) }

func (b *box) size() Vec { return b.high.Minus(b.low) }

// span returns where a ray's line enters and leaves the box. It misses if in > out.
// This is the hottest code of all, and min and max are slower than these branches.
func (b *box) span(r *ray) (in, out float64) {
	in, out = (b.low.X-r.from.X)*r.inverse.X, (b.high.X-r.from.X)*r.inverse.X
	if in > out {
		in, out = out, in
	}
	y0, y1 := (b.low.Y-r.from.Y)*r.inverse.Y, (b.high.Y-r.from.Y)*r.inverse.Y
	if y0 > y1 {
		y0, y1 = y1, y0
	}
	z0, z1 := (b.low.Z-r.from.Z)*r.inverse.Z, (b.high.Z-r.from.Z)*r.inverse.Z
	if z0 > z1 {
		z0, z1 = z1, z0
	}
	if y0 > in {
		in = y0
	}
	if z0 > in {
		in = z0
	}
	if y1 < out {
		out = y1
	}
	if z1 < out {
		out = z1
	}
	return in, out
}

// face returns the side that a point of the surface is on, and its outward normal.
func (b *box) face(p Vec) (face, Vec) {
	const on = 1e-6
	at, size := p.Minus(b.low), b.size()
	switch {
	case at.Y < on:
		return face{at.X, at.Z, size.X, size.Z}, Vec{Y: -1}
	case at.Y > size.Y-on:
		return face{at.X, at.Z, size.X, size.Z}, Vec{Y: 1}
	case at.X < on:
		return face{at.Z, at.Y, size.Z, size.Y}, Vec{X: -1}
	case at.X > size.X-on:
		return face{at.Z, at.Y, size.Z, size.Y}, Vec{X: 1}
	case at.Z < on:
		return face{at.X, at.Y, size.X, size.Y}, Vec{Z: -1}
	default:
		return face{at.X, at.Y, size.X, size.Y}, Vec{Z: 1}
	}
}

type shape uint8

const (
	block shape = iota
	ball
	drum
	cone
)

var shapeNames = []string{"box", "ball", "drum", "cone"}

// solid is a shape stretched to fill a box.
type solid struct {
	box
	shape    shape
	material *material
}

// local returns a point and a direction in the frame where the solid's box runs from -1 to 1.
func (s *solid) local(p, dir Vec) (Vec, Vec) {
	size := s.size()
	k := Vec{X: 2 / size.X, Y: 2 / size.Y, Z: 2 / size.Z}
	p = p.Minus(s.middle())
	return Vec{X: p.X * k.X, Y: p.Y * k.Y, Z: p.Z * k.Z}, Vec{X: dir.X * k.X, Y: dir.Y * k.Y, Z: dir.Z * k.Z}
}

// enter returns how far along the ray the solid begins, or never, as also from inside it.
func (s *solid) enter(r *ray) float64 {
	in, out := s.span(r)
	if in > out || out < r.near {
		return never
	}
	if s.shape != block {
		in = s.enterRound(r, in, out)
	}
	if in < r.near {
		return never
	}
	return in
}

func (s *solid) enterRound(r *ray, in, out float64) float64 {
	o, d := s.local(r.at(in), r.dir)
	a, b, c := d.X*d.X+d.Z*d.Z, o.X*d.X+o.Z*d.Z, o.X*o.X+o.Z*o.Z
	switch s.shape {
	case ball:
		a, b, c = a+d.Y*d.Y, b+o.Y*d.Y, c+o.Y*o.Y-1
	case cone:
		radius, slope := (1-o.Y)/2, -d.Y/2
		a, b, c = a-slope*slope, b-radius*slope, c-radius*radius
	default:
		c--
	}
	if c <= 0 {
		return in // through a flat end
	}
	if square := b*b - a*c; square >= 0 {
		if t := (-b - math.Sqrt(square)) / a; t >= 0 && in+t <= out {
			return in + t
		}
	}
	return never
}

// surface returns the paint and the normal at a point of the solid.
func (s *solid) surface(p Vec, seconds float64) (Colour, Vec) {
	f, normal := s.face(p)
	if s.material.pattern == picture && (normal.X > 0 || normal.Z < 0) { // it reads the same way from every side
		f.u = f.width - f.u
	}
	if s.shape == block || normal.Y != 0 {
		return s.material.at(f, seconds), normal
	}
	normal, _ = s.local(p, Vec{})
	if s.material.pattern != plain {
		round := s.size().X / 2
		f = face{(math.Atan2(normal.X, normal.Z) + math.Pi) * round, p.Y - s.low.Y, 2 * math.Pi * round, s.size().Y}
	}
	switch s.shape {
	case drum:
		normal.Y = 0
	case cone:
		normal.Y = (1 - normal.Y) / 4
	default:
	}
	_, normal = s.local(p, normal)
	return s.material.at(f, seconds), normal.Unit()
}

// away returns how far a point of the floor plan is from the solid's footprint, which is negative inside a round one.
func (s *solid) away(x, z float64) float64 {
	if size := s.size(); s.shape != block && math.Abs(size.X-size.Z) < 0.01 {
		dx, dz := x-s.middle().X, z-s.middle().Z
		return math.Sqrt(dx*dx+dz*dz) - size.X/2
	}
	dx, dz := max(s.low.X-x, x-s.high.X, 0), max(s.low.Z-z, z-s.high.Z, 0)
	return math.Sqrt(dx*dx + dz*dz)
}
