package doll

import (
	"math"
	"slices"
	"sync"

	"lanternfall/net/dotlog"
)

// White is an unpainted doll.
var White = dotlog.Colour{255, 255, 255}

// The dots are sorted into a grid of cells round the body at rest. A cell lists those that reach into it,
// and forgets all that lie under one which fills it. So a dot's edge is exact, and few are tried for a point.
const (
	cellSize               = 0.025
	cellsX, cellsY, cellsZ = 43, 62, 15
	cellReach              = cellSize * 0.8661 // from its middle to a corner

	// BakeDots bounds the dots painted in one call of Bake, and bakeCells the cells that they may cover.
	BakeDots  = 1000
	bakeCells = 300_000
)

var gridCorner = Vec{-cellsX * cellSize / 2, -cellSize / 2, -cellsZ * cellSize / 2}

func cellOf(p Vec) (x, y, z int) {
	p = p.Minus(gridCorner).Times(1 / cellSize)
	index := func(at float64, cells int) int { return min(max(int(at), 0), cells-1) }
	return index(p.X, cellsX), index(p.Y, cellsY), index(p.Z, cellsZ)
}

func cellMiddle(x, y, z int) Vec {
	return gridCorner.Plus(Vec{float64(x) + 0.5, float64(y) + 0.5, float64(z) + 0.5}.Times(cellSize))
}

// skinCells numbers, from 1, the cells that any skin passes through. The others need no list.
type skinCells struct {
	number [cellsX][cellsY][cellsZ]uint16
	count  uint16
}

var findSkinCells = sync.OnceValue(func() *skinCells {
	cells := new(skinCells)
	for _, l := range body[:paintedLimbs] {
		forCells(l.bound(), func(x, y, z int) {
			if cells.number[x][y][z] == 0 && l.offSkin(cellMiddle(x, y, z)) <= cellReach {
				cells.count++
				cells.number[x][y][z] = cells.count
			}
		})
	}
	return cells
})

// forCells visits the cells in the box round a ball, and returns how many there are.
func forCells(b ball, visit func(x, y, z int)) int {
	corner := Vec{b.radius, b.radius, b.radius}
	x0, y0, z0 := cellOf(b.centre.Minus(corner))
	x1, y1, z1 := cellOf(b.centre.Plus(corner))
	for x := x0; x <= x1; x++ {
		for y := y0; y <= y1; y++ {
			for z := z0; z <= z1; z++ {
				visit(x, y, z)
			}
		}
	}
	return (x1 - x0 + 1) * (y1 - y0 + 1) * (z1 - z0 + 1)
}

// Paint is what a point of the skin is covered with.
type Paint struct {
	Colour dotlog.Colour
	Glyph  Glyph
}

// dab is a dot of paint, ready to be tested against points.
type dab struct {
	ball
	Paint
}

func (b *ball) holds(p Vec) bool {
	off := p.Minus(b.centre)
	return off.Dot(off) <= b.radius*b.radius
}

// bleed is how far the paint of a broad dot spreads, to close the gaps that rounding it to the centimetre leaves.
const bleed = cellSize / 4

func reachOf(radius float32) float64 {
	if radius >= Centimetres(2) {
		return float64(radius) + bleed
	}
	return float64(radius)
}

// coat is a log sorted into cells.
type coat struct {
	cells   *skinCells
	dabs    []dab
	lists   [][]int32 // of dabs, by the cell's number
	letters []Letter
}

func newCoat() *coat {
	cells := findSkinCells()
	return &coat{cells: cells, lists: make([][]int32, cells.count+1)}
}

// add lays a dot over the others, and returns how many cells and letters it looked at.
func (c *coat) add(d dotlog.Dot) (work int) {
	glyph, width := markOf(d)
	b := ball{Vec{float64(d.X), float64(d.Y), float64(d.Z)}, max(reachOf(d.Radius), width/2)}
	work = len(c.letters)
	c.letters = slices.DeleteFunc(c.letters, func(l Letter) bool { return b.holds(l.At) })
	if width > 0 {
		if glyph != ' ' {
			c.letters = append(c.letters, Letter{b.centre, glyph, d.Colour, width})
		}
		return work
	}
	index := int32(len(c.dabs))
	c.dabs = append(c.dabs, dab{b, Paint{d.Colour, glyph}})
	return work + forCells(b, func(x, y, z int) {
		number := c.cells.number[x][y][z]
		if number == 0 {
			return
		}
		off := cellMiddle(x, y, z).Minus(b.centre)
		switch list, away := &c.lists[number], math.Sqrt(off.Dot(off)); {
		case away+cellReach <= b.radius:
			*list = append((*list)[:0], index)
		case away-cellReach <= b.radius:
			*list = append(*list, index)
		}
	})
}

func (c *coat) at(p Vec) Paint {
	x, y, z := cellOf(p)
	number := c.cells.number[x][y][z]
	if number == 0 { // no ray comes to a point off the skin, so this can be slow
		for _, d := range slices.Backward(c.dabs) {
			if d.holds(p) {
				return d.Paint
			}
		}
	}
	for _, i := range slices.Backward(c.lists[number]) {
		if d := &c.dabs[i]; d.holds(p) {
			return d.Paint
		}
	}
	return Paint{Colour: White}
}

// Skin is a log baked for drawing, which then costs about the same however long the log is. The zero value is white.
type Skin struct {
	shown *coat
	// next is being baked afresh after an undo or a clear, while the old picture stays.
	next     *coat
	revision int
	baked    int
}

// Bake paints a bounded number of the picture's dots, and reports whether it has caught up.
func (s *Skin) Bake(p dotlog.Picture) (done bool) {
	if p.Revision != s.revision || len(p.Dots) < s.baked {
		s.next, s.revision, s.baked = newCoat(), p.Revision, 0
	}
	if s.shown == nil && len(p.Dots) > 0 {
		s.shown = newCoat()
	}
	onto := s.next
	if onto == nil {
		onto = s.shown
	}
	for end, work := min(len(p.Dots), s.baked+BakeDots), 0; s.baked < end && work < bakeCells; s.baked++ {
		work += onto.add(p.Dots[s.baked])
	}
	if s.baked < len(p.Dots) {
		return false
	}
	s.shown, s.next = onto, nil
	return true
}

// Baked returns the skin of a whole log.
func Baked(dots []dotlog.Dot) *Skin {
	s := &Skin{shown: newCoat(), baked: len(dots)}
	for _, d := range dots {
		s.shown.add(d)
	}
	return s
}

// At returns the unlit colour at a point of the rest pose.
func (s *Skin) At(rest Vec) dotlog.Colour { return s.PaintAt(rest).Colour }

// PaintAt returns the unlit colour and the glyph at a point of the rest pose.
func (s *Skin) PaintAt(rest Vec) Paint {
	if s.shown == nil {
		return Paint{Colour: White}
	}
	return s.shown.at(rest)
}

// Letters returns those that were typed and not painted over. The slice holds until the next Bake.
func (s *Skin) Letters() []Letter {
	if s.shown == nil {
		return nil
	}
	return s.shown.letters
}
