package dungeon

import (
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	trapResetTime = 5 * tick.Second
	// plateTime is how long a plate stays down after the foot has left it: just enough for one fast hero to reach the other.
	plateTime      = 2 * tick.Second
	ambushDistance = 4
)

// tread is a foot on a tile: a hero's, or an enemy's if h is nil.
func (w *World) tread(at floor.Point, h *hero.Hero) {
	upright := h != nil && h.Standing()
	for _, f := range w.Ground.Fixtures {
		switch {
		case !floor.Within(at, f.Pos, 1):
		case f.Kind == play.Brazier && f.Spent && upright:
			w.switchFixture(f, false, h.ID)
		case f.Kind == play.LockedGate && !f.Spent && upright && w.hasKey():
			w.switchFixture(f, true, h.ID)
		case f.Pos != at:
		case f.Spent:
			if f.Kind == play.Plate && upright {
				delete(w.host.sprungFor, f.ID)
			}
		case f.Kind == play.Door:
			w.switchFixture(f, true, 0)
		case f.Kind == play.Trap && (h == nil || upright && !w.figures(h).Surefoot):
			w.switchFixture(f, true, 0)
			w.send(action(&w.Catalogue.Traps.ByID(f.Which).Script, f.ID, 0, at, at, w.hazardPower()))
		case upright:
			w.handle(f, h)
		}
	}
}

// handle is a hero stepping onto what only heroes can use.
func (w *World) handle(f *Fixture, h *hero.Hero) {
	switch f.Kind {
	case play.Chest:
		w.switchFixture(f, true, h.ID)
		w.dropForEach(floorgen.Gear, f.Pos)
	case play.Trove:
		w.switchFixture(f, true, h.ID)
		w.dropForEach(floorgen.Treasure, f.Pos)
	case play.Hoard:
		w.switchFixture(f, true, h.ID)
		w.dropForEach(floorgen.Gear, f.Pos)
		w.ambush(f.Pos)
	case play.Key:
		w.switchFixture(f, true, h.ID)
	case play.Shrine:
		w.switchFixture(f, true, h.ID)
		w.send(action(&w.Catalogue.Shrines.ByID(f.Which).Script, f.ID, h.ID, f.Pos, f.Pos, w.hazardPower()))
	case play.Plate:
		w.switchFixture(f, true, h.ID)
		if gate := w.fixture(play.PlateGate, false); gate != nil && w.fixture(play.Plate, false) == nil {
			w.switchFixture(gate, true, h.ID)
		}
	default:
	}
}

func (w *World) ambush(at floor.Point) {
	w.gatherCrowd()
	band := floorgen.Ambushers(w.Catalogue, w.Ground.Place.Depth, w.partySize(), w.Dice)
	places := w.freeNear(at, ambushDistance, 3*len(band))
	w.Dice.Shuffle(len(places), func(i, k int) { places[i], places[k] = places[k], places[i] })
	for i, species := range band[:min(len(band), len(places))] {
		w.send(w.spawn(species, places[i]))
	}
}

func (w *World) switchFixture(f *Fixture, spent bool, by play.Instance) {
	w.send(event{Execute: doSwitch, Main: f.ID, Target: by, Ints: ints{flag(spent)}})
}

// resetFixtures sets traps again, and lets plates rise until their gate is open.
func (w *World) resetFixtures() {
	for _, f := range w.Ground.Fixtures {
		after := trapResetTime
		switch {
		case !f.Spent:
			continue
		case f.Kind == play.Plate && w.fixture(play.PlateGate, false) != nil:
			after = plateTime
		case f.Kind != play.Trap:
			continue
		}
		if w.host.sprungFor == nil {
			w.host.sprungFor = map[play.Instance]tick.Count{}
		}
		if w.host.sprungFor[f.ID]++; w.host.sprungFor[f.ID] >= after {
			delete(w.host.sprungFor, f.ID)
			w.switchFixture(f, false, 0)
		}
	}
}
