package state

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
)

type (
	// RunWon is the notice that the last boss is slain.
	RunWon struct{ notice }
	// RuleDue is the chore of a rule that is to act.
	RuleDue struct {
		chore
		Hero        *hero.Hero
		Rule        *content.Rule
		Origin, Aim floor.Point
		True        bool // a true skill has set it off
	}
)

func showRelic(s *State, c *Call, e *event.TookRelic) error {
	relic := s.Catalogue.Relics.ByID(e.Relic)
	if relic == nil || e.Rank > content.TopRank {
		return ErrBadFields
	}
	h, kind := c.Main.Hero, play.TookRelic
	if relic.Crown {
		kind = play.Crowned
	}
	s.Cue(play.Cue{
		Kind: kind, Pos: h.Status.Pos, Name: h.Name, Other: content.Held{Relic: relic, Rank: e.Rank}.Title(),
	})
	return nil
}

// VowsBinding returns the vows that hold here. None does at a camp.
func (s *State) VowsBinding() content.Set {
	if s.Ground.Place.Camp {
		return 0
	}
	return s.Ground.Rules.Vows
}

// VowsOpen returns those that may be in force from now on: any that a hero here has earned
// until the run's first kill, and after it only those that have held all along.
func (s *State) VowsOpen() content.Set {
	open := s.Ground.Rules.Vows
	if s.Tally.Kills == 0 {
		for h := range s.Party() {
			open |= h.Status.Vows
		}
	}
	return open
}
