package state

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/fixture"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
)

// Room returns the floor's room.
func (s *State) Room() play.Room {
	if s.Ground.Room.ID == 0 {
		return play.Room{}
	}
	return play.Room{RoomFacts: s.Ground.Room, Drawn: s.Catalogue.Rooms.ByID(s.Ground.Room.ID)}
}

// Laden reports whether a boss's idea or a room has filled a hero's hands.
func (s *State) Laden(h *hero.Hero) bool {
	return h.ID == s.Ground.Arena.Carrier || h.ID == s.Ground.Room.Carrier
}

// Hunted reports whether any enemy is after a hero.
func (s *State) Hunted(h *hero.Hero) bool {
	return slices.ContainsFunc(s.Enemies, func(e *enemy.Enemy) bool { return e.Fighting() && e.Facts.Target == h.ID })
}

// Busy reports whether a hero is in a fight, or in a room that has yet to be solved.
func (s *State) Busy(h *hero.Hero) bool {
	return h.Standing() && (s.Room().Engages(h.Status.Pos) || s.Hunted(h))
}

// CutOff reports whether a tile is in a room that has yet to be solved, with no walk from it to the doorway.
func (s *State) CutOff(at floor.Point) bool {
	room := s.Room()
	if !room.Engages(at) {
		return false
	}
	var finder floor.Finder // its own, since a view may ask
	for reach := range finder.Flood(at, s.Ground.Terrain.Walkable) {
		if !room.Holds(reach.Point) {
			return false
		}
	}
	return true
}

func validRoom(cat *content.Catalogue, r play.RoomFacts) bool {
	drawn := cat.Rooms.ByID(r.ID)
	return r.ID == 0 || drawn != nil && floor.Inside(r.Corner) && floor.Inside(r.Corner.Add(drawn.Size()).Shift(-1, -1))
}

func setRoom(s *State, _ *Call, e *event.Room) error {
	if e.ID == 0 || !validRoom(s.Catalogue, e.RoomFacts) {
		return ErrBadFields
	}
	was := s.Ground.Room
	s.Ground.Room = e.RoomFacts
	switch room := s.Room(); {
	case e.Met && !was.Met:
		s.Tally.RoomsMet++
		s.Cue(play.Cue{Kind: play.RoomMet, Name: room.Drawn.Name})
	case e.Solved && !was.Solved:
		s.Tally.RoomsSolved++
		s.Cue(play.Cue{Kind: play.RoomSolved, Name: room.Drawn.Name, Pos: room.Find(content.PrizeMark)})
	}
	return nil
}

// showRoom lights the whole of a room while anyone is at it, so that it shows its prize first.
func showRoom(s *State, v *Sight, lit *floor.Mask) {
	const lampGap = 6
	room := s.Room()
	at := func(h *hero.Hero) bool {
		return h.Seated() && room.Near(h.Status.Pos, 1) &&
			(room.Holds(h.Status.Pos) || floor.Within(h.Status.Pos, room.Porch(), 1))
	}
	if !slices.ContainsFunc(s.Heroes, at) {
		return
	}
	for p := range room.Drawn.Marks() {
		if p.X%lampGap == lampGap/2 && p.Y == room.Drawn.Size().Y/2 {
			v.Lights = append(v.Lights, play.Light{Pos: room.Corner.Add(p), Radius: lampGap, Colour: candleColour})
		}
		v.InLine.Add(room.Corner.Add(p))
		lit.Add(room.Corner.Add(p))
	}
}

// clearRoom is for a saved floor whose room came from a pack that is gone. Its works go, and its ways are all open.
func (g *Ground) clearRoom() {
	var site floor.Mask
	for i := range content.RoomWidth * content.RoomHeight {
		if p := g.Room.Corner.Shift(i%content.RoomWidth, i/content.RoomWidth); floor.Inside(p) {
			site.Add(p)
			if tile := g.Terrain.At(p); tile == floor.Gate || tile == floor.Chasm {
				g.Terrain.Set(p, floor.Ground)
			}
		}
	}
	g.Fixtures = slices.DeleteFunc(g.Fixtures, func(f *fixture.Fixture) bool {
		made := func(kind content.DeviceKind) bool { return kind != content.Chest && play.FixtureOf(kind) == f.Kind }
		return f != nil && site.Has(f.Pos) && slices.ContainsFunc(content.DeviceKinds(), made)
	})
	g.Room = play.RoomFacts{}
}

// SetCatalogue changes it for one with other rooms.
func (s *State) SetCatalogue(cat *content.Catalogue) { s.Catalogue, s.stock = cat, stock{} }
