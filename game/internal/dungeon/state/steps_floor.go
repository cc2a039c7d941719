package state

import (
	"cmp"
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	// CountdownTime is the warning that the party gets before it goes down.
	CountdownTime = 3 * tick.Second
	// LongestWait is how long an open menu can hold the party, with the countdown.
	LongestWait = 15 * tick.Second
	// LongestHold is the same for a friend who is in a fight or a room.
	LongestHold = 90 * tick.Second
)

func enterFloor(s *State, _ *Call, e *event.Enter) error {
	g := &s.Ground
	if e.Epoch != g.Epoch+1 || e.Place.Depth < 1 || e.Place.Depth > play.MaxDepth {
		return ErrBadFields
	}
	if e.Wiped {
		burnWick(s)
		forfeit(s)
	}
	if e.Anew {
		endRun(s)
	} else if e.Wiped {
		s.Cue(play.Cue{Kind: play.Wiped})
	}
	countFloor(s, e.Place)
	g.Epoch, g.Place = e.Epoch, e.Place
	if !e.Place.Camp {
		g.Path = g.Path.With(e.Place.Depth, e.Twist)
	}
	s.Dealings.moveOn(e.Place)
	clearFloor(s)
	bank(s)
	for _, h := range s.Heroes {
		carryDown(s, h, e)
		bringWaiting(s, h)
	}
	s.notify(FloorLeft{})
	return nil
}

func clearFloor(s *State) {
	g := &s.Ground
	g.Begun, g.Countdown, g.Terrain, g.Fixtures = false, play.NotCalled, floor.Map{}, nil
	s.Enemies, s.Slain, s.Hits, s.Requests, s.Corpses = nil, nil, nil, nil, nil
	g.Store.Discard(func(it *item.Item) bool { return it.Bag == 0 && !it.WaitsFor(it.For) })
	carryErrands(s)
	g.Arena, g.Room, s.Marks = play.Arena{}, play.RoomFacts{}, nil
	s.Seen, s.calls = floor.Mask{}, nil
	s.Attacks.End(func(*attack.Object) bool { return true })
	s.recount()
	s.terrainChanged()
}

// countFloor notes in the tally that the party is about to come to a place.
func countFloor(s *State, to play.Place) {
	s.Tally.From = cmp.Or(s.Tally.From, to.Depth)
	if !to.Camp {
		s.Tally.Deepest = max(s.Tally.Deepest, to.Depth)
	}
	s.CameAt = s.Tally.Time
	stampTrail(s)
}

func stampTrail(s *State) {
	s.Trail = s.Trail.With(play.Stamp(s.Roster().Members[0].Key) + play.Stamp(s.Ground.Epoch))
}

// carryDown sets a hero on the new floor. Its own peer does the same, and its next status confirms it.
func carryDown(s *State, h *hero.Hero, e *event.Enter) {
	status := &h.Status
	status.Pos, status.Ready, status.Rescue, status.Moth = e.Start, false, 0, play.Moth{}
	status.Ailments = s.Catalogue.Boons(status.Ailments)
	h.LeftFallen = false
	full := s.Figures(h).MaxHealth
	status.Health = max(status.Health, full/2)
	if e.Place.Camp || e.Wiped {
		status.Health = full
	}
	if e.Place.Camp && h.Seated() {
		status.Camp = max(status.Camp, e.Place.Depth)
	}
}

func layTerrain(s *State, _ *Call, e *event.Terrain) error {
	if s.Ground.Begun || slices.ContainsFunc(e.Tiles[:], func(t byte) bool { return !floor.Tile(t).Valid() }) {
		return ErrBadFields
	}
	for i, t := range e.Tiles {
		s.Ground.Terrain.Set(e.From.Shift(i, 0), floor.Tile(t))
	}
	return nil
}

func beginFloor(s *State, _ *Call, _ *event.Begin) error {
	s.Ground.Begun = true
	s.terrainChanged()
	// The party spreads out from the one tile that it arrived on.
	for h := range s.Party() {
		skip := h.Seat
		for reach := range s.Finder.Flood(h.Status.Pos, s.Ground.Terrain.Walkable) {
			if skip == 0 {
				h.Status.Pos = reach.Point
				break
			}
			skip--
		}
	}
	if g := &s.Ground; s.Dealings.Charted || g.Rules.Lessons && g.Place == (play.Place{Depth: 1}) {
		mapFloor(s)
	}
	announcePlace(s)
	return nil
}

func announcePlace(s *State) {
	place := s.Ground.Place
	biome := s.Catalogue.Biome(place.Depth)
	arrival := play.Cue{Kind: play.Arrived, Name: biome.Name, Place: place}
	if place.Camp {
		arrival.Name = s.Catalogue.Camp(place.Depth).Name
	}
	s.Cue(arrival)
	if twist := s.Twist(); twist != nil {
		s.Cue(play.Cue{Kind: play.Narrated, Name: twist.Name, Quote: twist.Description})
	}
}

func scorch(s *State, _ *Call, e *event.Action) error {
	if !s.Ground.Terrain.At(e.Aim).Burns() {
		return ErrBadFields
	}
	SetSoil(s, e.Aim, floor.Ash)
	return nil
}

func shiftTile(s *State, _ *Call, e *event.Shift) error {
	var tiles []floor.Point
	for i := range event.PatchSize * event.PatchSize {
		if e.Tiles>>i&1 != 0 {
			tiles = append(tiles, e.At.Shift(i%event.PatchSize, i/event.PatchSize))
		}
	}
	if !e.To.Soil() || slices.ContainsFunc(tiles, func(p floor.Point) bool { return !s.Ground.Terrain.At(p).Soil() }) {
		return ErrBadFields
	}
	for _, p := range tiles {
		SetSoil(s, p, e.To)
	}
	return nil
}

// SetSoil changes a tile for one that blocks no more sight than it did, though it may glow.
func SetSoil(s *State, at floor.Point, to floor.Tile) {
	surfaces := s.Catalogue.Biome(s.Ground.Place.Depth).Surfaces
	if surfaces[s.Ground.Terrain.At(at)].Light+surfaces[to].Light > 0 {
		s.lightsChanged()
	}
	s.Ground.Terrain.Set(at, to)
}

// endAttack ends the target, which on this peer may have run its course already.
func endAttack(s *State, c *Call, _ *event.Quench) error {
	s.Attacks.End(func(o *attack.Object) bool { return o == c.Target.Attack })
	return nil
}

func setRules(s *State, _ *Call, e *event.Rules) error {
	if !e.Rules.Valid() {
		return ErrBadFields
	}
	switch {
	case !s.Ground.Begun:
	case e.Rules.Vows != s.Ground.Rules.Vows:
		s.Cue(play.Cue{Kind: play.VowsChanged, Rules: e.Rules})
	case e.Rules != s.Ground.Rules:
		s.Cue(play.Cue{Kind: play.RulesChanged, Rules: e.Rules})
	}
	s.Ground.Seed, s.Ground.Rules = e.Seed, e.Rules
	return nil
}

func requestPause(s *State, _ *Call, e *event.AskPause) error {
	s.Later(PauseAsked{Hero: e.Hero, On: e.On})
	return nil
}

func setPause(s *State, c *Call, e *event.Pause) error {
	if s.Ground.Waits && len(s.People()) > 1 {
		stampTrail(s) // here it parts from the friends' copies, unless they join
	}
	s.Ground.Paused, s.Ground.Waits = e.On, false
	news := play.Resumed
	if e.On {
		news = play.Paused
	}
	s.Cue(play.Cue{Kind: news, Name: c.Main.name(s.Catalogue)})
	return nil
}

func setCountdown(s *State, _ *Call, e *event.Countdown) error {
	if e.State > play.Detained {
		return ErrBadFields
	}
	s.Ground.Countdown, s.LeavesIn = e.State, CountdownTime
	if voteIsOpen(s) {
		s.LeavesIn = voteTime
	}
	switch {
	case e.State == play.Waiting:
		s.LeavesIn = LongestWait
	case e.State == play.Detained:
		s.LeavesIn = LongestHold
	case s.Alone():
		s.LeavesIn = tick.Second // there is nobody to warn
	}
	return nil
}
