package dungeon

import (
	"fmt"

	"lanternfall/game/floor"
	"lanternfall/game/play"
)

const (
	maxFixtures = 512
	chestGold   = 15 // for each floor of depth
)

func (w *World) makeFixture(c *call) error {
	f := &Fixture{ID: c.Instance(), Kind: play.FixtureKind(c.Ints[0]), Pos: c.pos, Which: idOf(c.Ints[1])}
	if !w.validFixture(f) || len(w.Ground.Fixtures) >= maxFixtures {
		return errBadFields
	}
	w.Ground.Fixtures = append(w.Ground.Fixtures, f)
	return nil
}

func (w *World) validFixture(f *Fixture) bool {
	if f == nil || !floor.Inside(f.Pos) {
		return false
	}
	switch f.Kind {
	case play.Trap:
		return w.Catalogue.Traps.ByID(f.Which) != nil
	case play.Shrine:
		return w.Catalogue.Shrines.ByID(f.Which) != nil
	case play.Stall:
		return w.Catalogue.Items.ByID(f.Which) != nil
	default:
		return f.Kind < play.FixtureKinds
	}
}

func (w *World) setFixture(c *call) error {
	f, who := c.main.fixture, w.nameOf(c.target)
	if f == nil {
		return errBadFields
	}
	f.Spent = c.Ints[0] != 0
	switch f.Kind {
	case play.Door:
		w.open(f)
	case play.LockedGate, play.PlateGate:
		w.open(f)
		w.say(play.Good, "The bars of a vault grind open.")
	case play.Key:
		w.say(play.Good, who+" finds the vault's key. It is the whole party's.")
	case play.Brazier:
		w.sight.lightsChanged()
	case play.Shrine:
		shrine := w.Catalogue.Shrines.ByID(f.Which)
		w.say(play.Good, fmt.Sprintf("%s wakes the %s. %s", who, shrine.Name, shrine.Description))
	case play.Chest, play.Trove, play.Hoard:
		gold := chestGold * w.Ground.Place.Depth
		w.say(play.Good, fmt.Sprintf("%s opens a chest: %d gold each, and something for everyone.", who, gold))
		if w.earnAll(0, gold); f.Kind == play.Hoard {
			w.say(play.Bad, "It was bait. Ambush!")
		}
	default:
	}
	return nil
}

func (w *World) open(f *Fixture) {
	w.Ground.Terrain.Set(f.Pos, floor.Doorway)
	w.sight.terrainChanged()
}
