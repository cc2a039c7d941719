package doll

import (
	"math"

	"lanternfall/net/dotlog"
)

// White is an unpainted doll.
var White = dotlog.Colour{255, 255, 255}

// The skin is a grid of cells round the body at rest.
const (
	cellSize               = 0.025
	cellsX, cellsY, cellsZ = 43, 62, 15

	// BakeDots bounds the dots painted in one call of Bake, and bakeCells the cells that they may cover.
	BakeDots  = 1000
	bakeCells = 300_000
)

var gridCorner = Vec{-cellsX * cellSize / 2, -cellSize / 2, -cellsZ * cellSize / 2}

type grid [cellsX * cellsY * cellsZ]dotlog.Colour

func whiteGrid() *grid {
	g := new(grid)
	for i := range g {
		g[i] = White
	}
	return g
}

func cellOf(p Vec) (x, y, z int) {
	p = p.Minus(gridCorner).Times(1 / cellSize)
	index := func(at float64, cells int) int { return min(max(int(math.Floor(at)), 0), cells-1) }
	return index(p.X, cellsX), index(p.Y, cellsY), index(p.Z, cellsZ)
}

// paint covers the cells that a dot reaches into, and returns how many it looked at.
func (g *grid) paint(d dotlog.Dot) (work int) {
	centre, reach := Vec{float64(d.X), float64(d.Y), float64(d.Z)}, float64(d.Radius)+cellSize/4
	x0, y0, z0 := cellOf(centre.Minus(Vec{reach, reach, reach}))
	x1, y1, z1 := cellOf(centre.Plus(Vec{reach, reach, reach}))
	for x := x0; x <= x1; x++ {
		for y := y0; y <= y1; y++ {
			for z := z0; z <= z1; z++ {
				if off := gridCorner.Plus(Vec{float64(x) + 0.5, float64(y) + 0.5, float64(z) + 0.5}.Times(cellSize)).Minus(centre); off.Dot(off) <= reach*reach {
					g[(x*cellsY+y)*cellsZ+z] = d.Colour
				}
			}
		}
	}
	return (x1 - x0 + 1) * (y1 - y0 + 1) * (z1 - z0 + 1)
}

// Skin is a log baked into colours, so that drawing costs the same however long the log is. The zero value is white.
type Skin struct {
	shown *grid
	// next is being baked afresh after an undo or a clear, while the old picture stays.
	next     *grid
	revision int
	baked    int
}

// Bake paints a bounded number of the picture's dots, and reports whether it has caught up.
func (s *Skin) Bake(p dotlog.Picture) (done bool) {
	if p.Revision != s.revision || len(p.Dots) < s.baked {
		s.next, s.revision, s.baked = whiteGrid(), p.Revision, 0
	}
	if s.shown == nil && len(p.Dots) > 0 {
		s.shown = whiteGrid()
	}
	onto := s.next
	if onto == nil {
		onto = s.shown
	}
	for end, work := min(len(p.Dots), s.baked+BakeDots), 0; s.baked < end && work < bakeCells; s.baked++ {
		work += onto.paint(p.Dots[s.baked])
	}
	if s.baked < len(p.Dots) {
		return false
	}
	s.shown, s.next = onto, nil
	return true
}

// Baked returns the skin of a whole log.
func Baked(dots []dotlog.Dot) *Skin {
	s := &Skin{shown: whiteGrid(), baked: len(dots)}
	for _, d := range dots {
		s.shown.paint(d)
	}
	return s
}

// At returns the unlit colour at a point of the rest pose.
func (s *Skin) At(rest Vec) dotlog.Colour {
	if s.shown == nil {
		return White
	}
	x, y, z := cellOf(rest)
	return s.shown[(x*cellsY+y)*cellsZ+z]
}
