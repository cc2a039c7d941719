package stage

import (
	"math"

	"lanternfall/game/doll"
)

const (
	// EyeHeight is a hunter's.
	EyeHeight = 1.35
	// wideSpread makes a view 80° across, whatever the window.
	wideSpread = 0.84
	// easelDistance is where a painter stands: about where a hunter begins to wonder.
	easelDistance = 3.5
)

// Camera is a point of view. The zero value sees nothing.
type Camera struct {
	Eye            Vec
	Heading, Pitch float64 // in degrees; a positive pitch looks up
	// Spread is half the picture's width, and Shift its middle, one metre ahead.
	Spread float64
	Shift  doll.Spot
	// Near cuts away the room, but not dolls, up to that far ahead of the eye.
	Near float64
}

// Aim is a point of a picture, right of and above its middle. The left and right edges are at -1 and 1.
type Aim struct{ X, Y float64 }

// Standing returns the view of a hunter.
func Standing(at Vec, heading, pitch float64) Camera {
	return Camera{Eye: at.Plus(Vec{Y: EyeHeight}), Heading: heading, Pitch: pitch, Spread: wideSpread}
}

// Facing returns a wide view from one point toward another.
func Facing(eye, target Vec) Camera {
	off := target.Minus(eye)
	return Camera{
		Eye: eye, Heading: HeadingOf(off), Pitch: math.Atan2(off.Y, math.Hypot(off.X, off.Z)) * 180 / math.Pi,
		Spread: wideSpread,
	}
}

// Middle is the centre of a doll in that place.
func (p Place) Middle() Vec { return p.At.Plus(Vec{Y: p.Pose.Height() / 2}) }

// Round returns a view of a point along a heading, from that far off and that high, or from as far as the room allows.
func (s *Scene) Round(target Vec, heading, distance, height float64) Camera {
	const margin = 0.15
	eye := target.Minus(Toward(heading).Times(distance))
	eye.Y = height
	back := eye.Minus(target)
	free := max(s.Cast(target, back.Unit()).Distance-margin, 0.01)
	if free < back.Length() {
		eye = target.Plus(back.Unit().Times(free))
		eye.Y = max(eye.Y, min(target.Y+1.3-free/2, s.Size.Y-margin)) // hemmed in, it rises to keep out of the doll
	}
	return Facing(eye, target)
}

// OverShoulder returns a walker's view from behind, as far off as the room allows.
// With its back to a wall the view is from its own eyes, and near is true.
func (s *Scene) OverShoulder(feet Vec, heading float64) (c Camera, near bool) {
	const shoulder, behind, above, margin, least = 1.15, 2.5, 0.45, 0.15, 1
	target := feet.Plus(Vec{Y: shoulder})
	back := Toward(heading).Times(-behind).Plus(Vec{Y: above})
	headroom := (s.Size.Y - target.Y) / back.Unit().Y // for a stage with no ceiling
	free := min(min(s.Cast(target, back.Unit()).Distance, headroom)-margin, back.Length())
	if free < least {
		target.Y = min(target.Y, s.Size.Y-margin)
		return Facing(target, target.Minus(back)), true
	}
	return Facing(target.Plus(back.Unit().Times(free)), target), false
}

// Vantage returns what a hunter sees of a doll, along a heading and from that far off. If no
// hunter could stand there and see it, the view is from the nearest place where one could.
func (s *Scene) Vantage(p Place, heading, distance float64) Camera {
	const closest = 1.2
	level := Vec{X: p.At.X, Z: p.At.Z}
	sees := func(feet Vec) bool {
		return feet.Minus(level).Length() >= closest && s.Clear(feet.Plus(Vec{Y: EyeHeight}), p.Middle())
	}
	wish, plan := level.Minus(Toward(heading).Times(distance)), s.plan()
	feet := wish
	if nearest := plan.point(plan.nearest(wish)); nearest.Minus(wish).Length() > planCell || !sees(wish) {
		feet = nearest
		least := never
		for _, i := range plan.reachable {
			if away := plan.point(i).Minus(wish).Length(); away < least && sees(plan.point(i)) {
				feet, least = plan.point(i), away
			}
		}
	}
	return Facing(feet.Plus(Vec{Y: EyeHeight}), p.Middle())
}

// BestSide returns the heading along which a doll is seen with most room, up to that far off.
func (s *Scene) BestSide(p Place, distance float64) (best float64) {
	most := 0.0
	for heading := 0.0; heading < 360; heading += 30 {
		room := 0.0
		for _, off := range [...]float64{-60, -15, 0, 0, 0, 15, 60} {
			room += min(s.Cast(p.Middle(), Toward(heading+180+off).Plus(Vec{Y: 0.1}).Unit()).Distance, distance)
		}
		if room > most {
			best, most = heading, room
		}
	}
	return best
}

// OpenSide returns the heading if a hunter has room to see the doll along it, and otherwise the best one.
func (s *Scene) OpenSide(p Place, heading float64) float64 {
	const room = 1.5
	if s.Clear(p.Middle(), p.At.Minus(Toward(heading).Times(room)).Plus(Vec{Y: EyeHeight})) {
		return heading
	}
	return s.BestSide(p, easelDistance)
}

// Meet returns the part of the room that shows at a point of a camera's picture.
func (s *Scene) Meet(c Camera, at Aim) Surface {
	f := c.frame()
	dir := f.through(at)
	return s.Cast(f.Eye.Plus(dir.Times(f.Near/dir.Dot(f.ahead))), dir)
}

// frame is a camera's axes.
type frame struct {
	Camera
	ahead, right, up Vec
}

func (c Camera) frame() frame {
	sin, cos := math.Sincos(c.Pitch * math.Pi / 180)
	level := Toward(c.Heading)
	return frame{
		c, level.Times(cos).Plus(Vec{Y: sin}), Vec{X: -level.Z, Z: level.X}, level.Times(-sin).Plus(Vec{Y: cos}),
	}
}

func (f *frame) through(a Aim) Vec {
	return f.ahead.Plus(f.right.Times(f.Shift.X + a.X*f.Spread)).Plus(f.up.Times(f.Shift.Y + a.Y*f.Spread)).Unit()
}

// Through returns the direction of a point of the picture.
func (c Camera) Through(a Aim) Vec {
	f := c.frame()
	return f.through(a)
}

// Project undoes Through. It reports false for a point behind the eye.
func (c Camera) Project(p Vec) (Aim, bool) {
	f := c.frame()
	return f.project(p)
}

func (f *frame) project(p Vec) (Aim, bool) {
	off := p.Minus(f.Eye)
	depth := off.Dot(f.ahead)
	return Aim{(off.Dot(f.right)/depth - f.Shift.X) / f.Spread, (off.Dot(f.up)/depth - f.Shift.Y) / f.Spread},
		depth > 0.05
}

// Easel is a painter's view of a doll in its place.
// It is a [doll.Viewer], whose spots are metres from the doll's middle.
type Easel struct {
	scene *Scene
	body  body
	frame frame
}

// Easel looks at a doll along a heading: from a hunter's height, or that many degrees above it.
func (s *Scene) Easel(p Place, heading, above float64) *Easel {
	rise := min(max(math.Asin((EyeHeight-p.Middle().Y)/easelDistance)*180/math.Pi+above, -20), 85)
	c := Camera{Heading: heading, Pitch: -rise, Spread: 1 / easelDistance, Near: easelDistance - 0.5}
	c.Eye = p.Middle().Minus(c.frame().ahead.Times(easelDistance))
	return &Easel{s, bodyIn(p, doll.Movement{}), c.frame()}
}

// Camera returns the view that is so many metres wide, round a spot.
func (e *Easel) Camera(centre doll.Spot, width float64) Camera {
	c := e.frame.Camera
	c.Spread, c.Shift = width/2/easelDistance, doll.Spot{X: centre.X / easelDistance, Y: centre.Y / easelDistance}
	return c
}

// At returns the skin under a spot.
func (e *Easel) At(s doll.Spot) (doll.Hit, bool) {
	return e.body.cast(e.frame.Eye, e.frame.through(Aim(s)))
}

// Behind returns the unlit colour of the room at a spot, as if the doll were not there.
func (e *Easel) Behind(s doll.Spot) Colour {
	return e.scene.Meet(e.frame.Camera, Aim(s)).Paint
}

// PixelAt undoes AimAt, in pixels and parts of one.
func (f Format) PixelAt(a Aim) (x, y float64) {
	size, step := f.Pixels(), f.step(f.Pixels())
	return a.X/step.X + float64(size.X)/2, float64(size.Y)/2 - a.Y/step.Y
}
