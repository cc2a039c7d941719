// Package boss runs a boss's fight. A boss has one idea, which says how the party makes it drop its armour.
// Each idea is one file here, and enters itself under the name that the catalogue knows it by.
package boss

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/verb"
	"lanternfall/game/play"
)

// idea is all that is special about one boss. Any of its functions may be nil.
// Its state is the arena's Open, Count and Carrier, which every peer has, and the referee's Timer.
type idea struct {
	startsOpen bool
	needs      string // the letters that the drawing of its arena must have

	// The host calls these while the fight is on.
	tick  func(Referee)
	trick func(Referee, state.Deed) // for the step "trick" in one of the boss's moves
	hear  func(Referee, state.Chore)

	// checkTrick refuses a step whose arguments the trick cannot work with.
	checkTrick func(content.Step) error
	// changed runs on every peer when the host has changed the arena. Like any step, it sends nothing.
	changed func(s *state.State, was play.Arena)
	// hint returns what a bot should do about the idea, or nil. The boss is nil while it is out of sight.
	hint func(b Bot, boss *play.Enemy) *play.Intent
}

var ideas = map[content.Idea]idea{content.NoIdea: {startsOpen: true}}

// Changed is the idea's part of the step that changes an arena. It runs after the boss's death too.
func Changed(s *state.State, was play.Arena) {
	boss := s.Catalogue.Biome(s.Ground.Place.Depth).Boss.Get()
	if changed := ideas[boss.Idea].changed; changed != nil {
		changed(s, was)
	}
}

// Check says which species of a catalogue lack what their ideas need.
func Check(cat *content.Catalogue) error {
	var problems []error
	for _, s := range cat.Species {
		if err := check(cat, s); err != nil {
			problems = append(problems, fmt.Errorf("%s: %s: %w", s.File(), s.Name, err))
		}
	}
	return errors.Join(problems...)
}

func check(cat *content.Catalogue, s *content.Species) error {
	idea, known := ideas[s.Idea]
	if !known {
		return fmt.Errorf("the idea %q is not one of %q", s.Idea, slices.Sorted(maps.Keys(ideas))[1:])
	}
	for _, biome := range cat.Biomes {
		for _, letter := range idea.needs {
			if biome.Boss.Get() == s && biome.Arena.Count(letter) == 0 {
				return fmt.Errorf("its arena has no %c", letter)
			}
		}
	}
	for _, script := range s.Scripts() {
		for _, step := range script.Steps {
			if err := idea.checkStep(step); err != nil {
				return err
			}
		}
	}
	return nil
}

func (i idea) checkStep(step content.Step) error {
	switch {
	case step.Do != verb.Trick:
		return nil
	case i.trick == nil:
		return errors.New("it has no idea with a trick")
	case i.checkTrick != nil:
		return i.checkTrick(step)
	default:
		return nil
	}
}
