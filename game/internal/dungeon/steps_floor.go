package dungeon

import (
	"fmt"

	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/room"
)

const countdownTime = 3 * tick.Second

// enterFloor wipes the floor for the next one, whose terrain and objects follow.
func (w *World) enterFloor(c *call) error {
	stage, depth, camp, wiped := room.Stage(c.Ints[0]), int(c.Ints[1]), c.Ints[2] != 0, c.Ints[3] != 0
	if stage != w.Ground.Stage+1 || depth < 1 || depth > play.MaxDepth {
		return errBadFields
	}
	g := &w.Ground
	w.countFloor(play.Place{Depth: depth, Camp: camp})
	for _, h := range w.Heroes {
		if g.Place.Camp {
			h.CampGold = h.Status.Gold // after its shopping
		}
	}
	g.Stage, g.Place = stage, play.Place{Depth: depth, Camp: camp}
	g.Begun, g.Countdown, g.Terrain, g.Fixtures = false, play.NotCalled, floor.Map{}, nil
	g.Store.Destroy(func(it *item.Item) bool { return it.Bag == 0 || wiped && it.Found })
	for _, it := range g.Store.Items {
		it.Found = it.Found && !camp
	}
	w.Enemies, w.Slain, w.Hits, w.Requests, w.Corpses = nil, nil, nil, nil, nil
	w.recount()
	w.attacks.End(func(*attack.Object) bool { return true })
	w.Seen, w.host = floor.Mask{}, hostTimers{}
	w.sight.terrainChanged()
	for _, h := range w.Heroes {
		w.carryDown(h, c.pos, wiped)
	}
	for _, p := range w.pilots {
		p.reset()
	}
	if wiped {
		g.Wipes++
		w.Tally.Wipes++
		w.say(play.Wiped, "All have fallen. You wake by the fire, without what you found since.")
	}
	return nil
}

// countFloor notes in the tally that the party is about to come to a place. Going from one camp to another starts a new run.
func (w *World) countFloor(to play.Place) {
	if from := w.Ground.Place; w.Tally.From == 0 || from.Camp && to.Camp && from != to {
		w.Tally = play.Tally{Feats: play.Feats{From: to.Depth}, Wipes: w.Tally.Wipes}
	}
	if !to.Camp {
		w.Tally.Deepest = max(w.Tally.Deepest, to.Depth)
	}
	w.Before = w.Tally.Feats
}

// carryDown sets a hero on the new floor. Its own peer does the same, and its next status confirms it.
func (w *World) carryDown(h *hero.Hero, start floor.Point, wiped bool) {
	s := &h.Status
	s.Pos, s.Ready, s.Rescue, s.Ailments = start, false, 0, w.Catalogue.Boons(s.Ailments)
	if wiped {
		s.Gold = min(s.Gold, h.CampGold)
	}
	if full := w.figures(h).MaxHealth; w.Ground.Place.Camp {
		s.Health, h.CampGold = full, s.Gold
		if h.Seated() {
			s.Camp = max(s.Camp, w.Ground.Place.Depth)
		}
	} else {
		s.Health = max(s.Health, full/2)
	}
}

func (w *World) layTerrain(c *call) error {
	tiles := item.Unpack(c.Ints)
	for _, t := range tiles {
		if !floor.Tile(t).Valid() || w.Ground.Begun {
			return errBadFields
		}
	}
	for i, t := range tiles {
		w.Ground.Terrain.Set(c.pos.Shift(i, 0), floor.Tile(t))
	}
	return nil
}

func (w *World) beginFloor(*call) error {
	w.Ground.Begun = true
	w.sight.terrainChanged()
	// The party spreads out from the one tile that it arrived on.
	for h := range w.party() {
		steps := h.Seat
		for reach := range w.finder.Flood(h.Status.Pos, w.Ground.Terrain.Walkable) {
			if steps--; steps < 0 {
				h.Status.Pos = reach.Point
				break
			}
		}
	}
	w.announcePlace()
	return nil
}

func (w *World) announcePlace() {
	place := w.Ground.Place
	biome := w.Catalogue.Biome(place.Depth)
	arrival := play.Cue{Kind: play.Arrived, Name: biome.Name, Text: fmt.Sprint("Floor ", place.Depth)}
	if place.Camp {
		arrival.Name, arrival.Text = biome.CampName, fmt.Sprint("The camp before floor ", place.Depth)
	}
	w.cue(arrival)
}

func (w *World) scorch(c *call) error {
	if !w.Ground.Terrain.At(c.pos).Burns() {
		return errBadFields
	}
	w.Ground.Terrain.Set(c.pos, floor.Ash)
	return nil
}

func (w *World) shiftTile(c *call) error {
	was, tile := w.Ground.Terrain.At(c.pos), floor.Tile(c.Ints[0])
	if !was.Soil() || !tile.Soil() {
		return errBadFields
	}
	w.Ground.Terrain.Set(c.pos, tile)
	if surfaces := w.Catalogue.Biome(w.Ground.Place.Depth).Surfaces; surfaces[was].Light+surfaces[tile].Light > 0 {
		w.sight.lightsChanged()
	}
	return nil
}

// endAttack ends the target, which on this peer may have run its course already.
func (w *World) endAttack(c *call) error {
	w.attacks.End(func(o *attack.Object) bool { return o == c.target.attack })
	return nil
}

func (w *World) setRules(c *call) error {
	rules := play.Rules{Pace: play.Pace(c.Ints[2]), Difficulty: play.Difficulty(c.Ints[3])}
	if !rules.Valid() {
		return errBadFields
	}
	if w.Ground.Begun && rules != w.Ground.Rules {
		w.say(play.Note, fmt.Sprintf("The pace is %s; new floors are %s.", rules.Pace, rules.Difficulty))
	}
	w.Ground.Seed, w.Ground.Rules = uint64(uint32(c.Ints[0]))|uint64(c.Ints[1])<<32, rules
	return nil
}

func (w *World) requestPause(c *call) error {
	w.later(func() {
		if w.isHost() && w.Ground.Paused != (c.Ints[0] != 0) {
			w.send(event{Execute: doPause, Main: c.Main, Ints: c.Ints})
		}
	})
	return nil
}

func (w *World) setPause(c *call) error {
	if w.Ground.Paused = c.Ints[0] != 0; w.Ground.Paused {
		w.say(play.Note, w.nameOf(c.main)+" pauses the game.")
	} else {
		w.say(play.Note, w.nameOf(c.main)+" resumes the game.")
	}
	return nil
}

func (w *World) setCountdown(c *call) error {
	if c.Ints[0] < 0 || c.Ints[0] > int32(play.Waiting) {
		return errBadFields
	}
	w.Ground.Countdown, w.LeavesIn = play.Countdown(c.Ints[0]), countdownTime
	if len(w.Room.Roster().Members) == 1 {
		w.LeavesIn = tick.Second // there is nobody to warn
	}
	return nil
}
