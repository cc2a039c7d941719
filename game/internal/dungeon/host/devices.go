package host

import (
	"cmp"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/fixture"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	// What a statue brings hits this much harder for each floor down, since the party chose that fight.
	statueMight content.Percent = 4
	watchRadius                 = 4
	ventEvery                   = 3 * tick.Second
	// bridgeGrace is how long a bridge outlasts its condition, so that a slow link drops nobody.
	bridgeGrace = tick.Second / 2
)

// works is the devices of a room, for one tick.
type works struct {
	*Host
	room     play.Room
	fixtures []*fixture.Fixture
	heroes   int // who stand, so that a room fits whoever is left
}

func newWorks(h *Host) works {
	k := works{Host: h, room: h.world.Room()}
	for _, f := range h.world.Ground.Fixtures {
		if k.room.Holds(f.Pos) && k.deviceOf(f) != nil {
			k.fixtures = append(k.fixtures, f)
		}
	}
	for o := range h.world.Party() {
		if o.Standing() {
			k.heroes++
		}
	}
	return k
}

func (k works) deviceOf(f *fixture.Fixture) *content.Device {
	return k.room.Drawn.Device(byte(f.Which))
}

func (k works) run() {
	for _, f := range k.fixtures {
		if on := k.isDue(f, k.deviceOf(f)); on != f.Spent {
			k.Switch(f, on, 0)
		}
	}
}

func (k works) on(letter byte) bool {
	return slices.ContainsFunc(k.fixtures, func(f *fixture.Fixture) bool { return byte(f.Which) == letter && f.Spent })
}

func (k works) heroOn(f *fixture.Fixture) *hero.Hero {
	return pick.First(k.world.Heroes, func(h *hero.Hero) bool { return h.Standing() && h.Status.Pos == f.Pos })
}

// isDue reports whether a device should be on now. Once the room is solved, its ways stay open and the rest is still.
func (k works) isDue(f *fixture.Fixture, d *content.Device) bool {
	switch {
	case k.room.Solved:
		return d.Kind == content.Gate || d.Kind == content.Bridge || f.Spent && d.Kind != content.Pit
	case d.With > k.heroes:
		return true
	case d.If != nil:
		return k.answers(f, d, d.If.Holds(k.on))
	default:
		return k.senses(f, d)
	}
}

func (k works) senses(f *fixture.Fixture, d *content.Device) bool {
	lantern, trodden, time := k.world.Lantern(), k.heroOn(f) != nil, d.Time(k.heroes)
	switch d.Kind {
	case content.Plate:
		return k.lingers(f, trodden || lantern.SetDown() && lantern.Pos == f.Pos, time)
	case content.Perch, content.Bones:
		return k.lingers(f, trodden, time)
	case content.Lever:
		return k.lingers(f, trodden, time) || f.Spent && time == 0
	case content.Switch, content.Mirror:
		return f.Spent != k.newlyTrodden(f, trodden)
	case content.Stand:
		return k.lingers(f, floor.Within(lantern.Pos, f.Pos, 1), time)
	case content.Watcher:
		return k.lingers(f, k.room.Holds(lantern.Pos) && floor.Within(lantern.Pos, f.Pos, watchRadius), time)
	case content.Torch:
		return k.lingers(f, k.fireBeside(f.Pos), time) || k.world.Floor().Find(play.Torch, false) == nil
	case content.Eye:
		return f.Spent || k.room.Drawn.Lights(d.Letter, k.turned)
	case content.Burden, content.Idol, content.Altar:
		return k.carries(f, d)
	default:
		return f.Spent
	}
}

func (k works) answers(f *fixture.Fixture, d *content.Device, holds bool) bool {
	w := k.world
	switch d.Kind {
	case content.Gate:
		blocked := w.EnemyAt(f.Pos) != nil || slices.ContainsFunc(w.Heroes, func(h *hero.Hero) bool {
			return h.Seated() && h.Status.Pos == f.Pos
		})
		return k.lingers(f, holds || blocked, d.For)
	case content.Bridge:
		return k.lingers(f, holds || w.EnemyAt(f.Pos) != nil, max(d.For, bridgeGrace))
	case content.Hourglass:
		if holds && !f.Spent && w.Clock%tick.Second == 0 {
			k.changeRoom(func(r *play.RoomFacts) { r.Sand++ })
		}
		return w.Ground.Room.Sand >= d.Time(k.heroes).Seconds()
	case content.Vent:
		if turn := tick.Count(f.Pos.X) * tick.Second / 4; holds && (w.Clock+turn)%ventEvery == 0 {
			k.SetOff(f, &d.Trap.Get().Script, 0)
		}
		return holds
	case content.Guard, content.Champion:
		return f.Spent || holds && k.wakes(f, d)
	default:
		return k.lingers(f, holds, d.For)
	}
}

// lingers reports whether something holds, or did so within a time.
func (k works) lingers(f *fixture.Fixture, holds bool, time tick.Count) bool {
	if holds || !f.Spent {
		delete(k.SpentFor, f.ID)
		return holds
	}
	k.SpentFor[f.ID]++
	return k.SpentFor[f.ID] <= time
}

// newlyTrodden needs to have seen the tile bare first, so that a new host turns nothing that a hero stands on.
func (k works) newlyTrodden(f *fixture.Fixture, trodden bool) bool {
	wasBare := k.SpentFor[f.ID] > 0
	if k.SpentFor[f.ID] = 1; trodden {
		delete(k.SpentFor, f.ID)
	}
	return trodden && wasBare
}

func (k works) turned(p floor.Point) bool {
	mirror := k.world.FixtureAt(k.room.Corner.Add(p))
	return mirror != nil && mirror.Spent
}

func (k works) fireBeside(at floor.Point) bool {
	for _, p := range k.world.Attacks.Struck(func(o *attack.Object) bool { return o.Type.Element == content.Fire }) {
		if floor.Steps(p, at) <= 1 {
			return true
		}
	}
	return false
}

// carries has a hero take up the burden or the idol, and lay it on the altar.
func (k works) carries(f *fixture.Fixture, d *content.Device) bool {
	carrier, on := &k.world.Ground.Room.Carrier, k.heroOn(f)
	delivered := k.world.Floor().Find(play.Altar, true) != nil
	if d.Kind == content.Altar {
		return delivered || on != nil && on.ID == *carrier
	}
	if delivered {
		k.changeRoom(func(r *play.RoomFacts) { r.Carrier = 0 })
	} else if on != nil && *carrier == 0 {
		k.changeRoom(func(r *play.RoomFacts) { r.Carrier = on.ID })
	}
	return delivered || *carrier != 0
}

// wakes counts a guard's time, and at the end of it brings its enemies.
func (k works) wakes(f *fixture.Fixture, d *content.Device) bool {
	w, dice := k.world, k.chance.Dice
	if k.SpentFor[f.ID]++; k.SpentFor[f.ID] <= d.For {
		return false
	}
	band := floorgen.Ambushers(w.Catalogue, w.Ground.Place.Depth, k.heroes, dice)[:1+2*k.heroes/3]
	if d.Kind == content.Champion {
		band[0] = cmp.Or(floorgen.Champion(w.Catalogue, w.Ground.Place.Depth, dice), band[0])
	}
	k.reserve(len(band) + 1)
	w.GatherCrowd()
	for i, at := range w.FreeNear(f.Pos, 0, len(band)) {
		fierce := *band[i]
		fierce.Power = (100 + statueMight*content.Percent(min(w.Ground.Place.Depth,
			w.Catalogue.LastFloor())-1)).Of(fierce.Power)
		k.Spawn(&fierce, at)
	}
	return true
}
