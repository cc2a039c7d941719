package dungeon

import (
	"iter"

	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/play"
)

// census finds enemies without going through them all, so that a tick's cost keeps in step with their number.
type census struct {
	byID map[play.Instance]*enemy.Enemy
	// By tile, as at the last gatherCrowd: a chain of places in listed, counted from 1.
	first  [floor.Height][floor.Width]int16
	next   []int16
	listed []*enemy.Enemy
}

func (w *World) enemy(n play.Instance) *enemy.Enemy { return w.census.byID[n] }

func (w *World) addEnemy(e *enemy.Enemy) {
	w.Enemies, w.census.byID[e.Facts.ID] = append(w.Enemies, e), e
	w.crowd.Add(e.Pos)
}

// recount follows a change of all the enemies at once.
func (w *World) recount() {
	w.census.byID = make(map[play.Instance]*enemy.Enemy, len(w.Enemies))
	for _, e := range w.Enemies {
		w.census.byID[e.Facts.ID] = e
	}
	w.gatherCrowd()
}

// gatherCrowd notes where every body stands.
func (w *World) gatherCrowd() {
	c := &w.census
	clear(c.first[:])
	w.crowd, c.next, c.listed = floor.Mask{}, c.next[:0], append(c.listed[:0], w.Enemies...)
	for i, e := range w.Enemies {
		w.crowd.Add(e.Pos)
		head := &c.first[e.Pos.Y][e.Pos.X]
		c.next, *head = append(c.next, *head), int16(i+1)
	}
	for h := range w.party() {
		if h.Standing() {
			w.crowd.Add(h.Status.Pos)
		}
	}
}

// near yields the enemies that stood Within a radius of a tile when the crowd was last gathered.
func (c *census) near(at floor.Point, radius int) iter.Seq[*enemy.Enemy] {
	return func(yield func(*enemy.Enemy) bool) {
		for y := max(0, at.Y-radius); y <= min(floor.Height-1, at.Y+radius); y++ {
			for x := max(0, at.X-radius); x <= min(floor.Width-1, at.X+radius); x++ {
				for i := c.first[y][x]; i != 0; i = c.next[i-1] {
					if floor.Within(at, floor.Point{X: x, Y: y}, radius) && !yield(c.listed[i-1]) {
						return
					}
				}
			}
		}
	}
}

func (w *World) free(p floor.Point) bool { return w.Ground.Terrain.Walkable(p) && !w.crowd.Has(p) }

// freeNear returns up to so many free tiles, the nearest first, of those at least some steps from a tile.
func (w *World) freeNear(at floor.Point, least, count int) (places []floor.Point) {
	for reach := range w.finder.Flood(at, w.Ground.Terrain.Walkable) {
		if len(places) == count || reach.Steps > least+sightOfFoes {
			break
		}
		if reach.Steps >= least && w.free(reach.Point) {
			places = append(places, reach.Point)
		}
	}
	return places
}
