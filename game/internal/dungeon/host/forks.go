package host

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/fixture"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// goDown takes the party by the stairs that it has chosen, and pays what it has earned on the way.
func (h *Host) goDown() {
	w := h.world
	survived, wagers := w.Twist(), slices.Clone(w.Dealings.Wagers)
	if way, to := h.chosenWay(), placeAfter(w.Ground.Place); way.Home {
		h.goHome(false)
	} else {
		h.Build(event.Enter{Place: to}, h.plan(to, way.Twist))
	}
	if survived != nil && survived.Reward != nil {
		h.send(h.hazard(survived.Reward.Execute, 0, 0, h.meetingPlace()))
	}
	for _, id := range wagers {
		if winner := w.Hero(id); winner != nil && w.Ground.Place.Camp {
			h.give(winner, h.loot(func(it *content.Item) bool {
				return floorgen.Gear(it) && it.Rarity == content.Legendary
			}))
		}
	}
}

// chosenWay returns the one with most votes, or a plain one if there is no fork. The dice settle a tie.
func (h *Host) chosenWay() play.Way {
	ways := state.Fork(h.world)
	if ways == nil {
		return play.Way{}
	}
	h.chance.Dice.Shuffle(len(ways), func(i, k int) { ways[i], ways[k] = ways[k], ways[i] })
	return slices.MaxFunc(ways, func(a, b play.Way) int { return a.Votes - b.Votes })
}

// itinerary adds what depends on the party to what the seed has fixed for a floor.
func (h *Host) itinerary(depth int, twist *content.Twist) floorgen.Itinerary {
	w := h.world
	it := floorgen.ItineraryOf(w.Stock(), w.Ground.Seed, depth)
	it.Twist, it.Elites = twist, it.Elites+len(w.Dealings.Bounties)
	it.Captive = pick.First(w.Catalogue.Folk, func(f *content.Folk) bool {
		return f.From <= depth && slices.ContainsFunc(w.Heroes, func(o *hero.Hero) bool {
			return o.Seated() && !o.Bot && !o.Status.Folk.Has(f.ID)
		})
	})
	return it
}

// prepareFloor sets the fixtures that do not start as their kind does.
func (h *Host) prepareFloor(plan *floorgen.Plan) {
	for _, f := range h.world.Ground.Fixtures {
		if plan.Cold.Has(f.Pos) || f.Kind == play.SecretDoor && h.world.Dealings.Charted {
			h.Switch(f, true, 0)
		}
	}
}

// pulseSpread is how far apart heroes must be to draw a pulse each, so that there is always a way out.
const pulseSpread = 3

// pulses times a twist's pulse.
type pulses struct {
	Since tick.Count `json:"since"`
	Count int        `json:"count"`
}

// pulse sets off the twist's script when it is due. It spares those who read a menu or make a choice.
func (h *Host) pulse() {
	twist := h.world.TwistInForce()
	if twist == nil || twist.Pulse == nil || twist.Pulse.Times > 0 && h.Pulses.Count >= twist.Pulse.Times {
		return
	}
	h.Pulses.Since++
	if h.Pulses.Since < twist.Pulse.Every {
		return
	}
	h.Pulses = pulses{Count: h.Pulses.Count + 1}
	var struck []*hero.Hero
	for target := range h.world.Party() {
		crowded := slices.ContainsFunc(struck, func(o *hero.Hero) bool {
			return !twist.Pulse.Each || floor.Within(o.Status.Pos, target.Status.Pos, pulseSpread)
		})
		if s := &target.Status; target.Standing() && !s.Browsing && !choosing(h.world, s.Pos) && !crowded {
			struck = append(struck, target)
			h.send(h.hazard(twist.Pulse.Execute, 0, 0, s.Pos))
		}
	}
}

// choosing reports whether a tile is by the stairs or an event.
func choosing(w *state.State, at floor.Point) bool {
	return slices.ContainsFunc(w.Ground.Fixtures, func(f *fixture.Fixture) bool {
		return (f.Kind.Leaves() || f.Kind == play.Encounter) && floor.Within(at, f.Pos, play.MeetingReach)
	})
}

// markDeath leaves an elite's prizes, and sets off what the twist makes of a corpse.
func (h *Host) markDeath(c state.Corpse) {
	w := h.world
	if twist := w.TwistInForce(); twist != nil && twist.OnDeath != nil && !w.Catalogue.Species.ByID(c.Species).Boss {
		h.send(h.hazard(twist.OnDeath.Execute, 0, 0, c.Pos))
	}
	elite := w.Catalogue.Elites.ByID(c.Elite)
	if elite == nil {
		return
	}
	for member := range w.Party() {
		h.Drop(elite.Prize.Get(), c.Pos, member.ID)
		if slices.Contains(w.Dealings.Bounties, member.ID) {
			h.Drop(h.loot(floorgen.Treasure), c.Pos, member.ID)
		}
	}
}
