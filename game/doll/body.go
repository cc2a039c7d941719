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
	// The limbs above carry the paint. Those below only give the doll its shape, and each point of
	// them shows the nearest skin of the others. So whatever covers a wrist covers its hand too.
	neck
	hips
	leftHand
	rightHand
	leftThumb
	rightThumb
	leftFoot
	rightFoot
	limbCount
	paintedLimbs = neck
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
	neck:         {capsule{Vec{0, 1.17, 0}, Vec{0, 1.26, 0}, 0.14}, torso},
	hips:         {capsule{Vec{-0.055, 0.71, 0}, Vec{0.055, 0.71, 0}, 0.138}, torso},
	leftHand:     {capsule{Vec{0.47, 0.63, 0}, Vec{0.478, 0.614, 0}, 0.074}, leftForearm},
	rightHand:    {capsule{Vec{-0.47, 0.63, 0}, Vec{-0.478, 0.614, 0}, 0.074}, rightForearm},
	leftThumb:    {capsule{Vec{0.45, 0.63, 0.02}, Vec{0.385, 0.595, 0.045}, 0.028}, leftForearm},
	rightThumb:   {capsule{Vec{-0.45, 0.63, 0.02}, Vec{-0.385, 0.595, 0.045}, 0.028}, rightForearm},
	leftFoot:     {capsule{Vec{0.155, 0.062, 0}, Vec{0.2, 0.062, 0.125}, 0.062}, leftShin},
	rightFoot:    {capsule{Vec{-0.155, 0.062, 0}, Vec{-0.2, 0.062, 0.125}, 0.062}, rightShin},
}

// The head is shown above where its paint is kept, on a neck that is shown thinner than it is above.
const headLift, neckRadius = 0.055, 0.08

// Pose is how the doll holds itself. The numbers go on the wire and into codes.
type Pose uint8

// Poses is how many there are. Pose 0 is the rest pose.
const Poses = Pose(len(poses))

// CommonPoses are those that everyone has, and the only ones to hide in. Each boss teaches one of the rest.
const CommonPoses Pose = 10

// PosesKnown returns how many a hero has who has got past so many bosses.
func PosesKnown(bosses int) Pose { return min(CommonPoses+Pose(bosses), Poses) }

// bends are a pose's angles, in degrees about x, y and z.
type bends map[int]Vec

// mirrored gives each right limb the mirror image of its left one's bend.
func mirrored(b bends) bends {
	for left := leftArm; left < paintedLimbs; left += 2 {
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
	{
		"crouch", mirrored(bends{
			torso: {X: 28}, head: {X: -20}, leftArm: {X: -60, Z: -20}, leftThigh: {X: -115, Z: 14}, leftShin: {X: 125},
		}),
	},
	{
		"ball", mirrored(bends{
			torso: {X: 20}, head: {X: 60}, leftArm: {X: -70, Z: -22}, leftForearm: {Z: -85},
			leftThigh: {X: -150}, leftShin: {X: 150},
		}),
	},
	{"lie", mirrored(bends{torso: {X: -90, Y: 90}, leftArm: {Z: -28}})},
	{"flat", mirrored(bends{leftArm: {Z: 50}, leftForearm: {Z: 100}, leftThigh: {Z: -5}})},
	{"sit", mirrored(bends{leftArm: {X: -25, Z: -15}, leftThigh: {X: -90, Z: 16}})},
	{"pillar", mirrored(bends{leftArm: {Z: -33}, leftForearm: {Z: 10}, leftThigh: {Z: -8}, leftShin: {Z: 4}})},
	{
		"wave",
		bends{head: {Z: 12}, rightArm: {Z: -75}, rightForearm: {Z: -65}, leftForearm: {Z: -85}, leftThigh: {Z: 8}},
	},
	{"run", bends{
		torso: {X: 12}, leftArm: {X: 50, Z: -20}, leftForearm: {X: -70},
		rightArm: {X: -55, Z: 20}, rightForearm: {X: -70},
		leftThigh: {X: -65}, leftShin: {X: 60}, rightThigh: {X: 25}, rightShin: {X: 55},
	}},
	{"bow", bends{
		torso: {X: 50}, leftThigh: {X: -50}, rightThigh: {X: -25}, rightShin: {X: 30},
		leftArm: {X: 30, Z: 45}, rightArm: {X: -45, Z: 25}, rightForearm: {Z: 100},
	}},
	{"dance", bends{
		torso: {Z: -12}, head: {Z: -10}, leftArm: {Z: 95}, leftForearm: {Z: 70}, rightArm: {Z: -45},
		leftThigh: {Z: 60}, leftShin: {Z: -120}, rightThigh: {Z: 18},
	}},
	{"prowl", mirrored(bends{
		torso: {X: 80, Y: 50}, head: {X: -65}, leftArm: {X: -80, Z: -25}, leftThigh: {X: -85}, leftShin: {X: 95},
	})},
	{"flex", mirrored(bends{
		leftArm: {Z: 50}, leftForearm: {Z: 125}, leftThigh: {X: -25, Z: 35}, leftShin: {X: 25, Z: -35},
	})},
	{"handstand", mirrored(bends{torso: {Z: 180}, leftArm: {Z: 115}, leftForearm: {Z: 35}, leftThigh: {Z: 28}})},
}

func (p Pose) String() string { return poses[p%Poses].name }

// Width returns how wide the pose can look, in metres.
func (p Pose) Width() float64 { return figures[p%Poses].width }

// Height returns how tall the pose is, in metres.
func (p Pose) Height() float64 { return figures[p%Poses].height }

// Cast follows a ray of unit direction, which starts outside the doll.
func (p Pose) Cast(origin, dir Vec) (Hit, bool) { return figures[p%Poses].Cast(origin, dir, AllLimbs) }

// limbAt returns the painted limb whose skin is nearest to a point of the rest pose.
func limbAt(rest Vec) (nearest int) {
	least := math.Inf(1)
	for i, l := range body[:paintedLimbs] {
		if away := l.offSkin(rest); away < least {
			nearest, least = i, away
		}
	}
	return nearest
}

func (l limb) offSkin(p Vec) float64 { return math.Abs(p.Minus(l.nearest(p)).Length() - l.radius) }

// skinToward returns the point of a limb's skin that is nearest to another.
func (l limb) skinToward(p Vec) Vec {
	axis := l.nearest(p)
	return axis.Plus(p.Minus(axis).Unit().Times(l.radius))
}
