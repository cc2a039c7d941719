package doll

import "lanternfall/net/dotlog"

// Spot is a place on the picture, in metres right of and above the doll's middle.
type Spot struct{ X, Y float64 }

// Camera looks at a posed doll from one side, with no perspective.
type Camera struct {
	Pose Pose
	// Yaw and Pitch are in degrees: round the doll, and down onto it.
	Yaw, Pitch float64
}

// Span is a height and a width that hold the doll in any pose, from any side.
const Span = 1.72

// Viewer finds the skin under a spot of a picture.
type Viewer interface{ At(Spot) (Hit, bool) }

// Lens is a Camera made ready for many rays.
type Lens struct {
	pose   Pose
	turn   turn
	middle Vec
}

// Lens prepares the camera.
func (c Camera) Lens() Lens {
	return Lens{c.Pose, turnBy(Vec{X: -c.Pitch, Y: c.Yaw}), Vec{Y: figures[c.Pose%Poses].height / 2}}
}

// At returns the skin under a spot. The normal is in the picture's frame, with z toward the viewer.
func (l Lens) At(s Spot) (Hit, bool) {
	hit, ok := l.pose.Cast(l.middle.Plus(l.turn.apply(Vec{s.X, s.Y, Span})), l.turn.apply(Vec{Z: -1}))
	hit.Normal = l.turn.undo(hit.Normal)
	return hit, ok
}

// Find returns the spot that shows a point of the rest pose, and whether it can be seen from this side.
func (l Lens) Find(rest Vec) (Spot, bool) {
	at := l.turn.undo(figures[l.pose%Poses].Posed(rest).Minus(l.middle))
	hit, ok := l.At(Spot{at.X, at.Y})
	return Spot{at.X, at.Y}, ok && hit.Shows(rest)
}

// Light returns how brightly a lamp above and left of the viewer shows the hit, from 0 to 1.
func (h Hit) Light() float64 { return min(1, 0.55+0.5*max(0, h.Normal.Dot(Vec{-0.36, 0.48, 0.8}))) }

// PaintedSide returns how far round from its front a doll has most of its strokes: 0 or 180 degrees.
func PaintedSide(dots []dotlog.Dot) float64 {
	lean := 0.0
	for _, d := range dots {
		lean += float64(d.Z)
	}
	if lean < 0 {
		return 180
	}
	return 0
}
