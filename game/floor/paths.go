package floor

import (
	"iter"
	"slices"

	"codeberg.org/anaseto/gruid/paths"
)

// Cost is the price of stepping onto a tile, or Blocked.
type Cost func(Point) int

// Blocked is the Cost of a tile that cannot be entered.
const Blocked = 0

// Plain is the Cost on which peers agree: one a step, on anything walkable.
func (m *Map) Plain(p Point) int {
	if m.Walkable(p) {
		return 1
	}
	return Blocked
}

// Finder searches for paths. It reuses its memory, so keep one.
type Finder struct {
	ranger *paths.PathRange
	search search
	queue  []Reach
}

type search struct {
	cost Cost
	next [4]Point
}

func (s *search) Neighbors(p Point) []Point {
	next := s.next[:0]
	for _, q := range Around(p) {
		if Inside(q) && s.cost(q) != Blocked {
			next = append(next, q)
		}
	}
	return next
}

func (s *search) Cost(_, to Point) int { return s.cost(to) }

func (s *search) Estimation(from, to Point) int { return Steps(from, to) }

// Path returns the cheapest steps from one tile to another, without the first
// tile. It is empty if there is no way, or no step to take.
func (f *Finder) Path(from, to Point, cost Cost) []Point {
	if f.ranger == nil {
		f.ranger = paths.NewPathRange(bounds())
	}
	if from == to || !Inside(to) || cost(to) == Blocked {
		return nil
	}
	f.search.cost = cost
	if path := f.ranger.AstarPath(&f.search, from, to); len(path) > 1 {
		return slices.Clone(path[1:])
	}
	return nil
}

// Reach is a tile and how many steps away it is.
type Reach struct {
	Point
	Steps int
}

// Flood yields from, and then the open tiles that connect to it, nearest
// first. It does only as much work as is read. Floods of one Finder cannot nest.
func (f *Finder) Flood(from Point, open func(Point) bool) iter.Seq[Reach] {
	return func(yield func(Reach) bool) {
		var queued Mask
		queued.Add(from)
		f.queue = append(f.queue[:0], Reach{Point: from})
		for i := 0; i < len(f.queue) && yield(f.queue[i]); i++ {
			for _, p := range Around(f.queue[i].Point) {
				if Inside(p) && !queued.Has(p) && open(p) {
					queued.Add(p)
					f.queue = append(f.queue, Reach{p, f.queue[i].Steps + 1})
				}
			}
		}
	}
}
