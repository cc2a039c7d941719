package dungeon

import (
	"math/rand/v2"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	wipeDelay   = 3 * tick.Second
	hazardPower = 8 // of traps, shrines and fire, on floor 1
	// Each hero after the first makes enemies this much tougher, and stronger by a share that grows
	// with depth, since a party that has learnt to raise its fallen is hard to stop.
	healthPerHero, powerPerHeroAndFloor = 100, 5
	steepestFloor                       = 15
)

// hostTimers are not handed on: a new host just starts them again.
type hostTimers struct {
	allFallenFor tick.Count
	sprungFor    map[play.Instance]tick.Count
}

func (w *World) sendRules(seed uint64, rules play.Rules) {
	w.send(event{Execute: doRules, Ints: ints{int32(seed), int32(seed >> 32), int32(rules.Pace), int32(rules.Difficulty)}})
}

// travel takes the party to a floor or a camp.
func (w *World) travel(to play.Place, wiped bool) {
	dice := rand.New(rand.NewPCG(w.Ground.Seed, uint64(w.Ground.Wipes)<<32|uint64(to.Depth)))
	if to.Camp {
		w.build(to, wiped, floorgen.Camp(w.Catalogue, to.Depth, dice))
		return
	}
	w.build(to, wiped, floorgen.Floor(w.Catalogue, to.Depth, max(1, w.partySize()), dice))
}

// build sends a whole floor as events, so that no other peer needs the generator.
func (w *World) build(place play.Place, wiped bool, plan *floorgen.Plan) {
	w.send(event{
		Execute: doEnter, Vector: vector(plan.Start),
		Ints: ints{int32(w.Ground.Stage + 1), int32(place.Depth), flag(place.Camp), flag(wiped)},
	})
	for start := 0; start < len(plan.Terrain); start += 16 {
		var run [16]byte
		for i := range run {
			run[i] = byte(plan.Terrain[start+i])
		}
		if run != [16]byte{} {
			w.send(event{Execute: doTerrain, Ints: item.Pack(run), Vector: vector(floor.Point{X: start % floor.Width, Y: start / floor.Width})})
		}
	}
	for _, f := range plan.Fixtures {
		w.send(event{Execute: doFixture, Ints: ints{int32(f.Kind), int32(f.Which)}, Vector: vector(f.Pos)})
	}
	for _, e := range plan.Enemies {
		w.send(w.spawn(e.Species, e.Pos))
	}
	for _, it := range plan.Items {
		w.drop(it.Kind, it.Pos, 0)
	}
	w.send(event{Execute: doBegin})
}

// spawn is the event that makes an enemy, scaled to the floor, the party and the difficulty.
func (w *World) spawn(species *content.Species, at floor.Point) event {
	scale := content.Percent(w.Ground.Rules.Difficulty.Strength().Of(int(w.scale())))
	friends := content.Percent(max(0, w.partySize()-1))
	floors := content.Percent(min(w.Ground.Place.Depth, steepestFloor))
	health, power := (100 + healthPerHero*friends).Of(species.Health), (100 + powerPerHeroAndFloor*floors*friends).Of(scale.Of(species.Power))
	return event{
		Execute: doSpawn, Vector: vector(at), Rotation: rotation(floor.South),
		Ints: ints{int32(species.ID), int32(scale.Of(health)), int32(power)},
	}
}

// settleAsHost answers whatever waits for the host. It works from state, so a new host carries on where the old one stopped.
func (w *World) settleAsHost() {
	if w.Ground.Stage == 0 {
		return // still being founded
	}
	if !w.Ground.Begun {
		w.travel(w.Ground.Place, false) // the old host was lost while it sent the floor
	}
	w.arrangeSeats()
	w.settleItems()
	roster := w.Room.Roster()
	for _, e := range w.Enemies {
		if !w.owns(e) && !roster.Has(e.Facts.Owner) {
			w.send(event{Execute: doTake, Main: e.Facts.ID, Ints: ints{int32(w.self), int32(e.Facts.Epoch + 1)}})
		}
	}
	for h := range w.party() {
		w.tread(h.Status.Pos, h)
	}
}

func (w *World) hazardPower() int { return w.scale().Of(hazardPower) }

func (w *World) tickFloor() {
	if w.Ground.Countdown == play.Counting {
		w.LeavesIn.Down()
	}
	if !w.isHost() {
		return
	}
	var fixtures floor.Mask
	for _, f := range w.Ground.Fixtures {
		fixtures.Add(f.Pos)
	}
	for _, e := range w.Enemies {
		if e.Awake() && fixtures.Has(e.Pos) {
			w.tread(e.Pos, nil)
		}
	}
	w.resetFixtures()
	w.workElements()
	if !w.wipeIfAllFallen() {
		w.countDown()
	}
}

func (w *World) wipeIfAllFallen() bool {
	w.host.allFallenFor++
	if w.partySize() == 0 || first(w.Heroes, (*hero.Hero).Standing) != nil {
		w.host.allFallenFor = 0
	}
	if w.host.allFallenFor < wipeDelay {
		return false
	}
	w.travel(play.CampBefore(w.Ground.Place.Depth), true)
	return true
}

func (w *World) countDown() {
	if due := w.countdownDue(); due != w.Ground.Countdown {
		w.send(event{Execute: doCountdown, Ints: ints{int32(due)}})
	}
	if place := w.Ground.Place; w.Ground.Countdown == play.Counting && w.LeavesIn == 0 {
		next := play.Place{Depth: place.Depth}
		if !place.Camp && place.Depth < play.MaxDepth {
			next = play.Place{Depth: place.Depth + 1, Camp: place.Depth%content.FloorsPerBiome == 0}
		}
		w.travel(next, false)
	}
}

// countdownDue reads the party's statuses. A camp waits for all, and a floor for one; bots have no say while a person plays.
func (w *World) countdownDue() play.Countdown {
	anyPerson := first(w.Heroes, func(h *hero.Hero) bool { return h.Seated() && !h.Status.Auto }) != nil
	voters, ready, browsing := 0, 0, false
	for h := range w.party() {
		if h.Bot && anyPerson {
			continue
		}
		voters++
		ready += int(flag(h.Status.Ready))
		browsing = browsing || h.Status.Browsing
	}
	switch {
	case ready == 0 || w.Ground.Place.Camp && ready < voters || w.boss() != nil:
		return play.NotCalled
	case browsing:
		return play.Waiting
	default:
		return play.Counting
	}
}

func (w *World) deepestCamp() int {
	deepest := 1
	for _, h := range w.Heroes {
		if !h.Away {
			deepest = max(deepest, h.Status.Camp)
		}
	}
	return deepest
}
