package state

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/fixture"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	// Once it is furious, a boss hits this much harder for each furyStep.
	furyStep                 = 10 * tick.Second
	furyGain content.Percent = 25
	// Each hero who falls brings its fury this much nearer for each floor down, unless the game is gentle.
	fallCostPerFloor = 3 * tick.Second
)

// Rammed is a chore for the host: a boss has charged into a pillar.
type Rammed struct {
	chore
	Pillar *fixture.Fixture
}

// CarrierStruck is a chore for the host: a blow has landed on the carrier of an arena or a room.
type CarrierStruck struct {
	chore
	Hero play.Instance
}

// Opened is a chore for the boss's owner: it has just dropped its armour.
type Opened struct{ chore }

// Dormant reports whether an enemy is a boss that can neither act nor be hurt: before its fight, or while it hides.
func (s *State) Dormant(e *enemy.Enemy) bool {
	waits := e.Species.Boss && s.Ground.Arena.Exists() && s.Ground.Arena.Act != play.Fighting
	return waits || e.Hidden
}

// Armoured reports whether an enemy's armour counts now.
func (s *State) Armoured(e *enemy.Enemy) bool {
	return e.Species.Armour > 0 && (!e.Species.Boss || s.Ground.Arena.Exists() && !s.Ground.Arena.Open)
}

// Fury returns how much harder everything in an arena hits, for a fight that has gone on too long.
// While it is above zero, nobody who has fallen can rise.
func (s *State) Fury() content.Percent {
	if s.Ground.Arena.Act != play.Fighting || s.ActFor < play.FuryAfter {
		return 0
	}
	return furyGain * content.Percent(1+(s.ActFor-play.FuryAfter)/furyStep)
}

func hastenFury(s *State) {
	if s.Ground.Arena.Act == play.Fighting && s.Ground.Rules.Difficulty != play.Gentle {
		s.ActFor += fallCostPerFloor * tick.Count(min(s.Ground.Place.Depth, s.Catalogue.LastFloor()))
	}
}

// Way returns the cost of each tile to an enemy. A large one needs room for its whole body.
func (s *State) Way(e *enemy.Enemy) floor.Cost {
	terrain := &s.Ground.Terrain
	if e.Species.Size == 0 {
		return terrain.Plain
	}
	return func(centre floor.Point) int {
		if !terrain.Fits(centre, e.Species.Size) {
			return floor.Blocked
		}
		return 1
	}
}

func validArena(a *play.Arena) bool {
	return floor.Inside(a.Min) && floor.Inside(a.Max) && floor.Inside(a.Entry) && a.Act <= play.Over
}

func makeArena(s *State, _ *Call, e *event.Arena) error {
	arena := play.Arena{Min: e.Min, Max: e.Max, Entry: e.Entry}
	if !validArena(&arena) {
		return ErrBadFields
	}
	s.Ground.Arena = arena
	return nil
}

// IdeaStep is what a boss's idea does on every peer, when the host has changed the arena.
type IdeaStep func(s *State, was play.Arena)

func (idea IdeaStep) setFight(s *State, _ *Call, e *event.Fight) error {
	a := &s.Ground.Arena
	if !a.Exists() || e.Act > play.Over {
		return ErrBadFields
	}
	was := *a
	a.Act, a.Open, a.Count, a.Carrier = e.Act, e.Open, e.Count, e.Carrier
	if a.Act != was.Act {
		s.ActFor = 0
	}
	if a.Open != was.Open {
		s.OpenFor = 0
	}
	if a.Open && !was.Open && was.Act == play.Fighting {
		s.Later(Opened{})
	}
	if boss := s.Boss(); boss != nil && a.Act == play.Entrance && was.Act != a.Act {
		bank(s) // a party that falls now wakes at the gate
		// It is made a match for the party as that is now. Until it wakes the host owns it, and so may write this.
		birth := s.Birth(boss.Species, boss.Pos)
		boss.Facts.Health, boss.Facts.MaxHealth, boss.Facts.Power = birth.Health, birth.Health, birth.Power
	}
	reportFight(s, was)
	idea(s, was)
	return nil
}

func reportFight(s *State, was play.Arena) {
	switch a := &s.Ground.Arena; {
	case a.Act == play.Gathering && was.Act != a.Act && s.PartySize() > 1:
		s.CueFight(play.GateShutting)
	case a.Act == play.Entrance && was.Act != a.Act:
		s.CueFight(play.BossEnters)
	case was.Act == play.Fighting && a.Open && !was.Open:
		s.CueFight(play.BossOpen)
	case was.Act == play.Fighting && !a.Open && was.Open:
		s.CueFight(play.BossArmoured)
	}
}

// CueFight tells of the boss and the arena's carrier. It says nothing once the boss is slain.
func (s *State) CueFight(kind play.CueKind) {
	if boss := s.Boss(); boss != nil {
		cue := cueOf(kind, boss)
		cue.Other = s.Find(s.Ground.Arena.Carrier).name(s.Catalogue)
		s.Cue(cue)
	}
}

func cueOf(kind play.CueKind, e *enemy.Enemy) play.Cue {
	return play.Cue{Kind: kind, Who: e.Facts.ID, Name: e.Species.Name, Pos: e.Pos, Symbol: e.Species.Symbol}
}

func ram(s *State, c *Call, _ *event.Crash) error {
	if pillar := c.Target.Fixture; pillar != nil && pillar.Kind == play.Pillar {
		s.Later(Rammed{Pillar: pillar})
	}
	return nil
}
