package state

import (
	"iter"

	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/play"
)

// census finds enemies without going through them all, so that a tick's cost keeps in step with their number.
type census struct {
	byID map[play.Instance]*enemy.Enemy
	// By tile, as at the last GatherCrowd: a chain of places in listed, counted from 1.
	first  [floor.Height][floor.Width]int16
	next   []int16
	listed []*enemy.Enemy
	large  []*enemy.Enemy
}

// Enemy returns the enemy with that number, or nil.
func (s *State) Enemy(id play.Instance) *enemy.Enemy { return s.census.byID[id] }

func (s *State) addEnemy(e *enemy.Enemy) {
	s.Enemies = append(s.Enemies, e)
	s.census.byID[e.Facts.ID] = e
	s.lay(e)
}

// Lift takes an enemy's body out of the crowd, before it moves.
func (s *State) Lift(e *enemy.Enemy) {
	for p := range e.Body() {
		s.Crowd.Remove(p)
	}
}

func (s *State) lay(e *enemy.Enemy) {
	for p := range e.Body() {
		s.Crowd.Add(p)
	}
}

// recount follows a change of all the enemies at once.
func (s *State) recount() {
	s.census.byID = make(map[play.Instance]*enemy.Enemy, len(s.Enemies))
	for _, e := range s.Enemies {
		s.census.byID[e.Facts.ID] = e
	}
	s.GatherCrowd()
}

// GatherCrowd notes where every body stands.
func (s *State) GatherCrowd() {
	c := &s.census
	clear(c.first[:])
	s.Crowd, c.next, c.listed = floor.Mask{}, c.next[:0], append(c.listed[:0], s.Enemies...)
	c.large = c.large[:0]
	for i, e := range s.Enemies {
		if !e.Hidden {
			s.lay(e)
		}
		if e.Species.Size > 0 {
			c.large = append(c.large, e)
		}
		head := &c.first[e.Pos.Y][e.Pos.X]
		c.next, *head = append(c.next, *head), int16(i+1)
	}
	for h := range s.Party() {
		if h.Standing() {
			s.Crowd.Add(h.Status.Pos)
		}
	}
}

// Near yields the enemies that stood Within a radius of a tile when the crowd was last gathered.
func (s *State) Near(at floor.Point, radius int) iter.Seq[*enemy.Enemy] {
	c := &s.census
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

// Covering yields the enemies with a part of their body on a tile, as when the crowd was last gathered.
func (s *State) Covering(at floor.Point) iter.Seq[*enemy.Enemy] {
	return func(yield func(*enemy.Enemy) bool) {
		for e := range s.Near(at, 0) {
			if e.Species.Size == 0 && !e.Hidden && !yield(e) {
				return
			}
		}
		for _, e := range s.census.large {
			if e.Covers(at) && !yield(e) {
				return
			}
		}
	}
}
