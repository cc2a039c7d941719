package doll

import "math"

// The limbs. Each comes after the one that it hangs from, and each left one just before its right.
const (
	torso = iota
	head
	leftArm
	rightArm
	leftForearm
	rightForearm
	leftThigh
	rightThigh
	leftShin
	rightShin
	limbCount
)

// limb is a capsule in the rest pose, which turns about its from end.
type limb struct {
	capsule
	parent int
}

// At rest the arms stand off the body, so that paint on one does not reach the other.
var body = [limbCount]limb{
	torso:        {capsule{Vec{0, 0.76, 0}, Vec{0, 1.03, 0}, 0.17}, torso},
	head:         {capsule{Vec{0, 1.32, 0}, Vec{0, 1.35, 0}, 0.16}, torso},
	leftArm:      {capsule{Vec{0.17, 1.09, 0}, Vec{0.33, 0.91, 0}, 0.068}, torso},
	rightArm:     {capsule{Vec{-0.17, 1.09, 0}, Vec{-0.33, 0.91, 0}, 0.068}, torso},
	leftForearm:  {capsule{Vec{0.33, 0.91, 0}, Vec{0.44, 0.69, 0}, 0.064}, leftArm},
	rightForearm: {capsule{Vec{-0.33, 0.91, 0}, Vec{-0.44, 0.69, 0}, 0.064}, rightArm},
	leftThigh:    {capsule{Vec{0.09, 0.65, 0}, Vec{0.13, 0.37, 0}, 0.088}, torso},
	rightThigh:   {capsule{Vec{-0.09, 0.65, 0}, Vec{-0.13, 0.37, 0}, 0.088}, torso},
	leftShin:     {capsule{Vec{0.13, 0.37, 0}, Vec{0.15, 0.08, 0}, 0.08}, leftThigh},
	rightShin:    {capsule{Vec{-0.13, 0.37, 0}, Vec{-0.15, 0.08, 0}, 0.08}, rightThigh},
}

// Pose is how the doll holds itself. The numbers go on the wire and into codes.
type Pose uint8

// Poses is how many there are. Pose 0 is the rest pose.
const Poses = Pose(len(poses))

// bends are a pose's angles, in degrees about x, y and z.
type bends map[int]Vec

// mirrored gives each right limb the mirror image of its left one's bend.
func mirrored(b bends) bends {
	for left := leftArm; left < limbCount; left += 2 {
		b[left+1] = Vec{b[left].X, -b[left].Y, -b[left].Z}
	}
	return b
}

var poses = [...]struct {
	name string
	bends
}{
	{"stand", nil},
	{"star", mirrored(bends{leftArm: {Z: 80}, leftForearm: {Z: 15}, leftThigh: {Z: 24}})},
	{"crouch", mirrored(bends{torso: {X: 28}, head: {X: -20}, leftArm: {X: -60, Z: -20}, leftThigh: {X: -115, Z: 14}, leftShin: {X: 125}})},
	{"ball", mirrored(bends{torso: {X: 20}, head: {X: 60}, leftArm: {X: -70, Z: -22}, leftForearm: {Z: -85}, leftThigh: {X: -150}, leftShin: {X: 150}})},
	{"lie", mirrored(bends{torso: {X: -90, Y: 90}, leftArm: {Z: -28}})},
	{"flat", mirrored(bends{leftArm: {Z: 50}, leftForearm: {Z: 100}, leftThigh: {Z: -5}})},
	{"sit", mirrored(bends{leftArm: {X: -25, Z: -15}, leftThigh: {X: -90, Z: 16}})},
	{"pillar", mirrored(bends{leftArm: {Z: -33}, leftForearm: {Z: 10}, leftThigh: {Z: -8}, leftShin: {Z: 4}})},
	{"wave", bends{head: {Z: 12}, rightArm: {Z: -75}, rightForearm: {Z: -65}, leftForearm: {Z: -85}, leftThigh: {Z: 8}}},
	{"run", bends{
		torso: {X: 12}, leftArm: {X: 50, Z: -20}, leftForearm: {X: -70}, rightArm: {X: -55, Z: 20}, rightForearm: {X: -70},
		leftThigh: {X: -65}, leftShin: {X: 60}, rightThigh: {X: 25}, rightShin: {X: 55},
	}},
}

func (p Pose) String() string { return poses[p%Poses].name }

// figure is the body in a pose, standing on y = 0 with its middle over the origin.
type figure struct {
	limbs         [limbCount]capsule
	turns         [limbCount]turn
	bounds        [limbCount]ball
	height, width float64 // the width is the most from any side
}

var figures = func() (all [Poses]figure) {
	for p := range all {
		all[p] = pose(poses[p].bends)
	}
	return all
}()

func pose(b bends) (f figure) {
	f.turns[torso], f.limbs[torso] = noTurn(), body[torso].capsule
	low, high := Vec{math.Inf(1), math.Inf(1), math.Inf(1)}, Vec{math.Inf(-1), math.Inf(-1), math.Inf(-1)}
	for i, l := range body {
		joint := f.limbs[l.parent].from.Plus(f.turns[l.parent].apply(l.from.Minus(body[l.parent].from)))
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

// Width returns how wide the pose can look, in metres.
func (p Pose) Width() float64 { return figures[p%Poses].width }

// Height returns how tall the pose is, in metres.
func (p Pose) Height() float64 { return figures[p%Poses].height }

// Hit is where a ray meets the doll.
type Hit struct {
	// Rest is that point of the skin in the rest pose, where dots are kept.
	Rest     Vec
	Normal   Vec
	Distance float64
}

// Cast follows a ray of unit direction, which starts outside the doll.
func (p Pose) Cast(origin, dir Vec) (Hit, bool) {
	f, nearest, distance := &figures[p%Poses], -1, math.Inf(1)
	for i := range f.limbs {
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
	l, at := f.limbs[nearest], origin.Plus(dir.Times(distance))
	return Hit{
		Rest:     body[nearest].from.Plus(f.turns[nearest].undo(at.Minus(l.from))),
		Normal:   at.Minus(l.nearest(at)).Times(1 / l.radius),
		Distance: distance,
	}, true
}
