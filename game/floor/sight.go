package floor

import (
	"math/bits"

	"codeberg.org/anaseto/gruid/rl"
)

// Mask is a set of tiles.
type Mask [Height]uint64

// Has reports whether p is in the set.
func (m *Mask) Has(p Point) bool { return Inside(p) && m[p.Y]>>p.X&1 != 0 }

// Add puts p in the set, if it is on the floor.
func (m *Mask) Add(p Point) {
	if Inside(p) {
		m[p.Y] |= 1 << p.X
	}
}

// Remove takes p out of the set.
func (m *Mask) Remove(p Point) {
	if Inside(p) {
		m[p.Y] &^= 1 << p.X
	}
}

// AddDisc adds every tile Within the radius of centre.
func (m *Mask) AddDisc(centre Point, radius int) {
	for rise, half := 0, radius; rise <= radius; rise++ {
		for !Within(Point{}, Point{X: half, Y: rise}, radius) {
			half--
		}
		left, right := max(0, centre.X-half), min(Width-1, centre.X+half)
		for _, y := range [...]int{centre.Y - rise, centre.Y + rise} {
			if y >= 0 && y < Height {
				m[y] |= ^uint64(0) >> (Width - 1 - right + left) << left
			}
		}
	}
}

// Union adds the tiles of another set.
func (m *Mask) Union(other *Mask) {
	for y := range m {
		m[y] |= other[y]
	}
}

// Intersect keeps only the tiles that another set has too.
func (m *Mask) Intersect(other *Mask) {
	for y := range m {
		m[y] &= other[y]
	}
}

// Eye works out fields of view. It reuses its memory, so keep one.
type Eye struct{ fov *rl.FOV }

// Sees returns the tiles in line of sight from a point, walls included. Sight
// is symmetric: whoever can be seen from a tile can see it.
func (e *Eye) Sees(m *Map, from Point, radius int) (seen Mask) {
	if e.fov == nil {
		e.fov = rl.NewFOV(bounds())
	}
	for _, p := range e.fov.SSCVisionMap(from, radius, func(p Point) bool { return m.At(p).Clear() }, true) {
		if Within(from, p, radius) {
			seen.Add(p)
		}
	}
	return seen
}

// Keep turns to rock every tile that is not in the set.
func (m *Map) Keep(set *Mask) {
	for y, row := range set {
		for rest := ^row; rest != 0; {
			start := bits.TrailingZeros64(rest)
			end := start + bits.TrailingZeros64(^(rest >> start))
			clear(m[y*Width+start : y*Width+end])
			rest = rest >> end << end
		}
	}
}
