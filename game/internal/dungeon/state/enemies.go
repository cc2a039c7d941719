package state

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
)

const (
	// Each hero after the first makes enemies this much tougher. It makes them stronger too, by a share
	// for each floor down to steepestFloor, so that a full party is hit less than half as hard again.
	healthPerHero, powerPerHeroAndFloor = 125, 2
	steepestFloor                       = 8
	// A boss gains more, since a party can fight it and open it at the same time.
	bossHealthPerHero = 150
)

// PartyMight returns how much harder enemies and their marks hit this party than a lone hero, as a share of that.
func PartyMight(s *State) content.Percent { return s.might(s.PartySize()) }

func (s *State) might(party int) content.Percent {
	return content.Percent(100 + powerPerHeroAndFloor*min(s.Ground.Place.Depth, steepestFloor)*max(0, party-1))
}

// yardstick returns the figures of a new enemy, scaled to the floor, a party of that size and the difficulty.
func (s *State) yardstick(species *content.Species, party int) Yardstick {
	alone, scale := s.Catalogue.Strength(species, s.Ground.Place.Depth), s.Ground.Rules.Difficulty.Strength()
	friends, perHero := content.Percent(max(0, party-1)), content.Percent(healthPerHero)
	if species.Boss {
		perHero = bossHealthPerHero
	}
	return Yardstick{
		Health: scale.Of((100 + perHero*friends).Of(alone.Health)),
		Power:  s.might(party).Of(scale.Of(alone.Power)),
	}
}

// Birth returns a new enemy for this party.
func (s *State) Birth(species *content.Species, at floor.Point) event.Birth {
	figures := s.yardstick(species, s.PartySize())
	born := event.Birth{Species: species.ID, At: at, Facing: floor.South, Health: figures.Health, Power: figures.Power}
	if species.Elite != nil {
		born.Elite = species.Elite.ID
	}
	return born
}

// Age runs an enemy's timers for one tick, and returns those of its ailments that go on.
// Every peer does so, so that any of them can take the enemy over.
func (s *State) Age(e *enemy.Enemy) (lasting content.Ailments) {
	if e.Hidden {
		return e.Facts.Ailments
	}
	e.StepIn.Down()
	e.ComboIn.Down()
	e.Elapsed++
	for i := range e.Cooldowns {
		e.Cooldowns[i].Down()
	}
	return e.Timers.Tick(s.Catalogue, e.Facts.Ailments, s.Ground.Terrain.At(e.Pos) == floor.Water)
}

// WalkOn takes the next step of an enemy's route, if one is due and its ailments allow.
func (s *State) WalkOn(e *enemy.Enemy, effect *content.Modifiers) {
	if e.StepIn == 0 && !effect.Stuns && !effect.Roots {
		advance(s, e)
	}
}

func advance(s *State, e *enemy.Enemy) {
	if len(e.Route) == 0 {
		return
	}
	s.Lift(e)
	e.Facing = floor.Toward(e.Pos, e.Route[0])
	e.Pos, e.Route = e.Route[0], e.Route[1:]
	e.StepIn = s.Catalogue.Effect(e.Facts.Ailments).Speed.Hasten(e.Species.Step)
	s.lay(e)
}
