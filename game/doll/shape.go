package doll

import (
	"iter"
	"math"
	"math/bits"
)

// Shape is the body as it is held, standing on y = 0 with its middle over the origin.
type Shape struct {
	limbs         [limbCount]capsule
	turns         [limbCount]turn
	bounds        [limbCount]ball
	height, width float64 // the width is the most from any side
}

var figures = func() (all [Poses]Shape) {
	for p := range all {
		all[p] = bend(poses[p].bends, noTurn())
	}
	return all
}()

// Movement is what a doll is doing on top of its pose. The zero value keeps still.
type Movement struct {
	// Walked is how many metres it has come since it last stood.
	Walked float64
	// Toppled runs from 0, upright, to 1, on its side.
	Toppled float64
}

// pace is how far two steps go, in metres.
const pace = 1.3

// Shape returns the body in this pose, and in that moment of a movement.
func (p Pose) Shape(m Movement) *Shape {
	if m == (Movement{}) {
		return &figures[p%Poses]
	}
	swing := math.Sin(2 * math.Pi * m.Walked / pace)
	b := bends{
		leftThigh: {X: -30 * swing}, leftShin: {X: 40 * max(0, -swing)}, leftArm: {X: 28 * swing},
		rightThigh: {X: 30 * swing}, rightShin: {X: 40 * max(0, swing)}, rightArm: {X: -28 * swing},
	}
	for limb, angles := range poses[p%Poses].bends {
		b[limb] = b[limb].Plus(angles.Times(1 - m.Toppled)) // it goes limp as it falls
	}
	// It falls sideways, as there is often a wall behind it, and ends on its back.
	return new(bend(b, turnBy(Vec{Z: 90 * m.Toppled}).after(turnBy(Vec{Y: 60 * m.Toppled}))))
}

func bend(b bends, whole turn) (f Shape) {
	f.turns[torso], f.limbs[torso] = whole, body[torso].capsule
	low, high := Vec{math.Inf(1), math.Inf(1), math.Inf(1)}, Vec{math.Inf(-1), math.Inf(-1), math.Inf(-1)}
	for i, l := range body {
		joint := f.limbs[l.parent].from.Plus(f.turns[l.parent].apply(l.from.Minus(body[l.parent].from)))
		switch i {
		case head:
			joint = joint.Plus(f.turns[torso].apply(Vec{Y: headLift}))
		case neck:
			l.radius = neckRadius
		}
		f.turns[i] = f.turns[l.parent].after(turnBy(b[i]))
		f.limbs[i] = capsule{joint, joint.Plus(f.turns[i].apply(l.to.Minus(l.from))), l.radius}
		for _, p := range []Vec{joint, f.limbs[i].to} {
			low = Vec{min(low.X, p.X-l.radius), min(low.Y, p.Y-l.radius), min(low.Z, p.Z-l.radius)}
			high = Vec{max(high.X, p.X+l.radius), max(high.Y, p.Y+l.radius), max(high.Z, p.Z+l.radius)}
		}
	}
	base := Vec{(low.X + high.X) / 2, low.Y, (low.Z + high.Z) / 2}
	for i := range f.limbs {
		f.limbs[i].from, f.limbs[i].to = f.limbs[i].from.Minus(base), f.limbs[i].to.Minus(base)
		f.bounds[i] = f.limbs[i].bound()
		for _, p := range []Vec{f.limbs[i].from, f.limbs[i].to} {
			f.width = max(f.width, 2*(math.Hypot(p.X, p.Z)+f.limbs[i].radius))
		}
	}
	f.height = high.Y - low.Y
	return f
}

// Size returns how wide it can look, and how tall it is, in metres.
func (f *Shape) Size() (width, height float64) { return f.width, f.height }

// Bone is the line down the middle of a limb, and how thick the limb is round it.
type Bone struct {
	From, To Vec
	Radius   float64
}

// Bones yields one for each limb that carries paint.
func (f *Shape) Bones() iter.Seq[Bone] {
	return func(yield func(Bone) bool) {
		for _, l := range f.limbs[:paintedLimbs] {
			if !yield(Bone{l.from, l.to, l.radius}) {
				return
			}
		}
	}
}

// Posed returns where a point of the skin at rest shows, which may be out on a hand or a foot.
func (f *Shape) Posed(rest Vec) Vec {
	const beyond = 0.25 // of any of those
	i := limbAt(rest)
	at := f.limbs[i].from.Plus(f.turns[i].apply(rest.Minus(body[i].from)))
	out, depth := at.Minus(f.limbs[i].nearest(at)).Unit(), beyond
	for k := leftHand; k < limbCount; k++ {
		if t := f.limbs[k].enter(at.Plus(out.Times(beyond)), out.Times(-1)); body[k].parent == i && t > 0 {
			depth = min(depth, t)
		}
	}
	return at.Plus(out.Times(beyond - depth))
}

// Hit is where a ray meets the doll.
type Hit struct {
	// Rest is that point of the skin in the rest pose, where dots are kept.
	Rest     Vec
	Normal   Vec
	Distance float64

	limb int
	way  Vec // the ray's direction in the rest pose
}

// Shows reports whether the ray met that point of the rest pose, and not something before it.
func (h Hit) Shows(rest Vec) bool { return h.Rest.Minus(rest).Length() < 0.03 }

// Limbs is a set of them.
type Limbs uint32

// AllLimbs is the whole doll.
const AllLimbs Limbs = 1<<limbCount - 1

// Within returns the limbs that a cone of rays may meet. It widens by spread with each metre.
func (f *Shape) Within(origin, dir Vec, spread float64) (limbs Limbs) {
	for i, b := range f.bounds {
		wider := spread * (b.centre.Minus(origin).Length() + b.radius)
		b.radius += wider
		if b.missedBy(origin, dir) {
			continue
		}
		if l := f.limbs[i]; !math.IsInf(capsule{l.from, l.to, l.radius + wider}.enter(origin, dir), 1) {
			limbs |= 1 << i
		}
	}
	return limbs
}

// Cast follows a ray of unit direction, which starts outside the doll, and may meet only some limbs.
func (f *Shape) Cast(origin, dir Vec, among Limbs) (Hit, bool) {
	nearest, distance := -1, math.Inf(1)
	for ; among != 0; among &= among - 1 {
		i := bits.TrailingZeros32(uint32(among))
		if f.bounds[i].missedBy(origin, dir) {
			continue
		}
		if t := f.limbs[i].enter(origin, dir); t > 0 && t < distance {
			nearest, distance = i, t
		}
	}
	if nearest < 0 {
		return Hit{}, false
	}
	l, at := &f.limbs[nearest], origin.Plus(dir.Times(distance))
	hit := Hit{
		Rest:     body[nearest].from.Plus(f.turns[nearest].undo(at.Minus(l.from))),
		Normal:   at.Minus(l.nearest(at)).Times(1 / l.radius),
		Distance: distance,
		limb:     nearest,
		way:      f.turns[nearest].undo(dir),
	}
	if nearest >= paintedLimbs {
		shown := body[nearest].skinToward(hit.Rest)
		hit.limb = limbAt(shown)
		hit.Rest = body[hit.limb].skinToward(shown)
	}
	return hit, true
}
