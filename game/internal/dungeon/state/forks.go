package state

import (
	"iter"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// voteTime is how long friends have to reach a fork once one of them stands on its stairs.
const voteTime = 10 * tick.Second

// Twist returns the floor's twist, or nil.
func (s *State) Twist() *content.Twist {
	if s.Ground.Place.Camp || s.Ground.Place.Depth < 1 {
		return nil
	}
	return s.Catalogue.Twists.ByID(s.Ground.Path.At(s.Ground.Place.Depth))
}

// TwistInForce is Twist, but nil while the boss is fought.
func (s *State) TwistInForce() *content.Twist {
	twist := s.Twist()
	if twist != nil && s.Boss() != nil && s.Boss().Awake() {
		return nil
	}
	return twist
}

// OnStairs reports whether a tile has stairs.
func OnStairs(s *State, p floor.Point) bool {
	f := s.FixtureAt(p)
	return f != nil && f.Kind.Leaves()
}

// voters yields the heroes who have a say in where the party goes. Bots have none while a person plays.
func voters(s *State) iter.Seq[*hero.Hero] {
	return func(yield func(*hero.Hero) bool) {
		anyPerson := s.PersonPlays()
		for h := range s.Party() {
			if h.Standing() && (!h.Bot || !anyPerson) && !yield(h) {
				return
			}
		}
	}
}

// Fork returns the floor's two ways on, with their votes, or nil if its stairs do not fork.
func Fork(s *State) (ways []play.Way) {
	mayGoHome := s.Floor().Find(play.WayHome, false) != nil && s.Boss() == nil
	for _, f := range s.Ground.Fixtures {
		if !f.Kind.Leaves() || f.Which == 0 && !mayGoHome {
			continue
		}
		way := play.Way{Pos: f.Pos, Twist: s.Catalogue.Twists.ByID(f.Which), Home: f.Kind == play.WayHome}
		for h := range voters(s) {
			if h.Status.Ready && h.Status.Pos == f.Pos {
				way.Votes++
			}
		}
		ways = append(ways, way)
	}
	return ways
}

// voteIsOpen reports whether the stairs fork, and someone has yet to stand on either.
func voteIsOpen(s *State) bool {
	for h := range voters(s) {
		if !h.Status.Ready {
			return Fork(s) != nil
		}
	}
	return false
}
