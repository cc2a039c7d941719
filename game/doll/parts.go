package doll

import (
	"fmt"
	"math"
	"slices"

	"lanternfall/net/dotlog"
)

// Part is what one fill covers. Of a pair, it names the left one.
type Part uint8

// Parts, in their order along each limb.
const (
	Head Part = iota
	Hips
	Chest
	Arm
	Forearm
	Hand
	Thigh
	Shin
	Foot
)

// stretch is a part: a row of balls down a limb, from and to so many metres along it.
type stretch struct {
	name     string
	limb     int
	from, to float64
}

var parts = [...]stretch{
	Head: {"head", head, 0, 0.03}, Hips: {"hips", torso, 0, 0}, Chest: {"chest", torso, 0.06, 0.27},
	Arm: {"arm", leftArm, 0, 0.24}, Forearm: {"forearm", leftForearm, 0, 0.216},
	Hand: {"hand", leftForearm, 0.25, 0.25}, Thigh: {"thigh", leftThigh, 0, 0.283},
	Shin: {"shin", leftShin, 0, 0.22}, Foot: {"foot", leftShin, 0.26, 0.29},
}

// UnmarshalText reads a part's name.
func (p *Part) UnmarshalText(text []byte) error {
	i := slices.IndexFunc(parts[:], func(s stretch) bool { return s.name == string(text) })
	if i < 0 {
		return fmt.Errorf("the doll has no part %q", text)
	}
	*p = Part(i)
	return nil
}

// FillPart returns the dots that cover the part of the body that was hit.
func (b Brush) FillPart(h Hit) []dotlog.Dot {
	left := h.limb
	if left >= leftArm {
		left -= (left - leftArm) % 2
	}
	along := h.Rest.Minus(body[h.limb].from).Dot(h.axis())
	var part stretch
	for _, s := range parts {
		if s.limb == left && (part.name == "" || along > (part.to+s.from)/2) {
			part = s
		}
	}
	part.limb = h.limb
	return b.cover(part)
}

// cover returns a row of balls that are just wider than their limb.
func (b Brush) cover(s stretch) (dots []dotlog.Dot) {
	// The balls stand proud of the skin, by enough to be rounded and to meet each other on it.
	const proud, apart = 0.003, 0.025
	l := body[s.limb]
	b.Radius = l.radius + proud - bleed
	count := math.Ceil((s.to - s.from) / apart)
	for i := 0.0; i <= count; i++ {
		along := s.from + (s.to-s.from)*i/max(1, count)
		dots = append(dots, b.dab(l.from.Plus(l.to.Minus(l.from).Unit().Times(along)))...)
	}
	return dots
}

// Region is the front of the head or the trunk, or of the left arm or leg, for drawing a doll small and flat.
type Region []leg

// leg is a straight run of a region, from and to so many metres along a limb.
type leg struct {
	limb     int
	from, to float64
}

// Regions.
var (
	Face     = Region{{head, 0.175, -0.135}}
	Trunk    = Region{{torso, 0.37, -0.1}}
	WholeArm = Region{{leftArm, 0.04, 0.24}, {leftForearm, 0.04, 0.3}}
	WholeLeg = Region{{leftThigh, 0.08, 0.28}, {leftShin, 0.04, 0.35}}
)

// Point returns the skin at a place in the region. Across runs from -1 to 1, and down from 0 to just under 1.
func (r Region) Point(across, down float64) Vec {
	which, share := math.Modf(down * float64(len(r)))
	run := r[int(which)]
	l := body[run.limb]
	axis := l.to.Minus(l.from).Unit()
	middle := l.from.Plus(axis.Times(run.from + (run.to-run.from)*share))
	at := middle.Plus(Vec{X: math.Abs(axis.Y), Y: axis.X}.Times(across * l.radius))
	off := at.Minus(l.nearest(at))
	at.Z = math.Sqrt(max(l.radius*l.radius-off.Dot(off), l.radius*l.radius/16))
	return l.skinToward(at)
}
