package stage

import (
	"math"

	"lanternfall/game/doll"
	"lanternfall/net/dotlog"
	"lanternfall/net/messenger"
)

// Surface is what a ray meets.
type Surface struct {
	At, Normal Vec
	Distance   float64
	Paint      Colour // unlit
	glows, sky bool
	moves      bool
}

// body is a place made ready for many rays.
type body struct {
	Place
	box
	facing Vec
	shape  *doll.Shape
}

func bodyIn(p Place, m doll.Movement) body {
	shape := p.Pose.Shape(m)
	width, height := shape.Size()
	half := Vec{X: width / 2, Z: width / 2}
	return body{p, box{p.At.Minus(half), p.At.Plus(half).Plus(Vec{Y: height})}, Toward(p.Heading), shape}
}

// inRoom returns where a point of the doll's own space is.
func (b *body) inRoom(p Vec) Vec { return b.At.Plus(turned(p, b.facing.X, b.facing.Z)) }

func turned(v Vec, sin, cos float64) Vec {
	return Vec{X: v.X*cos + v.Z*sin, Y: v.Y, Z: v.Z*cos - v.X*sin}
}

// own returns a direction of the room in the doll's own space.
func (b *body) own(v Vec) Vec { return turned(v, -b.facing.X, b.facing.Z) }

func (b *body) cast(from, dir Vec) (doll.Hit, bool) {
	hit, ok := b.shape.Cast(b.own(from.Minus(b.At)), b.own(dir), doll.AllLimbs)
	hit.Normal = turned(hit.Normal, b.facing.X, b.facing.Z)
	return hit, ok
}

// shell returns where a ray leaves the room. From outside, the near walls are not there.
func (s *Scene) shell(r *ray) float64 {
	room := box{high: s.Size}
	if in, out := room.span(r); in <= out && out > 0 {
		return out
	}
	return never
}

func (s *Scene) shellSurface(r *ray, t float64) Surface {
	if t == never {
		return Surface{At: r.from, Distance: never, Paint: Colour{12, 12, 20}, glows: true}
	}
	room, m := box{high: s.Size}, s.walls
	f, out := room.face(r.at(t))
	switch {
	case out.Y < 0:
		m = s.floor
	case out.Y > 0 && s.ceiling == nil:
		return Surface{At: r.at(t), Normal: out.Times(-1), Distance: t, Paint: night(r.dir), glows: true, sky: true}
	case out.Y > 0:
		m = s.ceiling
	}
	return Surface{r.at(t), out.Times(-1), t, m.at(f, r.seconds), m.glow, false, m.motion != still}
}

func (s *solid) surfaceAt(r *ray, t float64) Surface {
	paint, normal := s.surface(r.at(t), r.seconds)
	return Surface{r.at(t), normal, t, paint, s.material.glow, false, s.material.motion != still}
}

func (m *material) onDoll(hit doll.Hit) doll.Paint {
	return doll.Paint{Colour: m.at(face{hit.Rest.X + 0.5, hit.Rest.Y, 1, 1.5}, 0)}
}

// Cast follows one ray of unit direction through the empty room.
func (s *Scene) Cast(from, dir Vec) Surface {
	r := newRay(from, dir)
	found := s.shellSurface(&r, s.shell(&r))
	for i := range s.solids {
		if t := s.solids[i].enter(&r); t < found.Distance {
			found = s.solids[i].surfaceAt(&r, t)
		}
	}
	for _, st := range s.statues {
		b := bodyIn(st.Place, doll.Movement{})
		if in, out := b.span(&r); in > out {
			continue
		}
		if hit, ok := b.cast(from, dir); ok && hit.Distance < found.Distance {
			found = Surface{
				At: r.at(hit.Distance), Normal: hit.Normal, Distance: hit.Distance,
				Paint: st.material.onDoll(hit).Colour,
			}
		}
	}
	return found
}

// Clear reports whether nothing of the room lies between two points.
func (s *Scene) Clear(from, to Vec) bool {
	off := to.Minus(from)
	return off == Vec{} || s.Cast(from, off.Unit()).Distance >= off.Length()
}

// Figure is a player in the room: a painted doll, or a hunter.
type Figure struct {
	ID messenger.PlayerID
	Place
	// Paint is a hunter's own doll. One with none wears a cloak.
	Paint    dotlog.Picture
	Hunter   bool
	Movement doll.Movement
	// Name, if set, is for a tag over its head.
	Name string
	// Outline is the colour of a line round it. Black is none.
	Outline Colour
}

// Splat is the paint that a shot has left on the room.
type Splat struct {
	At     Vec
	Colour Colour
}

// Sight is all that a picture is made from.
type Sight struct {
	Scene   *Scene
	Camera  Camera
	Figures []Figure
	Splats  []Splat
	// Seconds is the clock by which fire, water and leaves move.
	Seconds float64
}

// forgiveness is how far off a shot may be: one cell of the smallest window.
const forgiveness = 2.0 / 80

// Aimed returns the doll that shows at a point of the picture, or zero.
func (s Sight) Aimed(at Aim) messenger.PlayerID {
	f := s.Camera.frame()
	for _, off := range [...]Aim{{}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
		dir := f.through(Aim{at.X + off.X*forgiveness, at.Y + off.Y*forgiveness})
		who, nearest := messenger.PlayerID(0), s.Scene.Cast(f.Eye, dir).Distance
		for _, figure := range s.Figures {
			b := bodyIn(figure.Place, figure.Movement)
			if hit, ok := b.cast(f.Eye, dir); ok && !figure.Hunter && hit.Distance < nearest {
				who, nearest = figure.ID, hit.Distance
			}
		}
		if who != 0 {
			return who
		}
	}
	return 0
}

// Shows reports whether the middle of a doll is in the camera's picture, with nothing before it.
func (s *Scene) Shows(c Camera, p Place) bool {
	const tallest = 0.6
	at, ahead := c.Project(p.Middle())
	return ahead && math.Abs(at.X) < 1 && math.Abs(at.Y) < tallest && s.Clear(c.Eye, p.Middle())
}
