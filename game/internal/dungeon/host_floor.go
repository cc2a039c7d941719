package dungeon

import (
	"math/rand/v2"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	wipeDelay     = 3 * tick.Second
	trapResetTime = 5 * tick.Second
	spreadEvery   = tick.Second / 3
	hazardPower   = 8 // of traps and fire, on floor 1
)

// hostTimers are not handed on: a new host just starts them again.
type hostTimers struct {
	allFallenFor tick.Count
	sprungFor    map[play.Instance]tick.Count
}

// depthScale is how much stronger, and more rewarding, a floor is than the first.
func depthScale(depth int) content.Percent { return content.Percent(100 + 15*(depth-1)) }

func (w *World) sendRules(seed uint64, rules play.Rules) {
	w.send(event{Execute: doRules, Ints: ints{int32(seed), int32(seed >> 32), int32(rules.Pace), int32(rules.Difficulty)}})
}

// travel takes the party to a floor or a camp.
func (w *World) travel(to play.Place, wiped bool) {
	if to.Camp {
		w.build(to, wiped, floorgen.Camp(w.Catalogue.Biome(to.Depth)))
		return
	}
	dice := rand.New(rand.NewPCG(w.Ground.Seed, uint64(w.Ground.Wipes)<<32|uint64(to.Depth)))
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
		e := event{Execute: doFixture, Ints: ints{int32(f.Kind)}, Vector: vector(f.Pos)}
		if f.Trap != nil {
			e.Ints[1] = int32(f.Trap.ID)
		}
		w.send(e)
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
	scale := content.Percent(w.Ground.Rules.Difficulty.Strength().Of(int(depthScale(w.Ground.Place.Depth))))
	crowding := content.Percent(100 + 55*max(0, w.partySize()-1))
	return event{
		Execute: doSpawn, Vector: vector(at), Rotation: rotation(floor.South),
		Ints: ints{int32(species.ID), int32(crowding.Of(scale.Of(species.Health))), int32(scale.Of(species.Power))},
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

// tread is a foot on a tile: a hero's, or an enemy's if h is nil.
func (w *World) tread(at floor.Point, h *hero.Hero) {
	upright := h != nil && h.Standing()
	for _, f := range w.Ground.Fixtures {
		switch {
		case f.Kind == play.Brazier && f.Spent && upright && floor.Within(at, f.Pos, 1):
			w.switchFixture(f, false, h.ID)
		case f.Pos != at || f.Spent:
		case f.Kind == play.Door:
			w.switchFixture(f, true, 0)
		case f.Kind == play.Trap && (upright || h == nil):
			w.switchFixture(f, true, 0)
			w.send(action(&w.Catalogue.Traps.ByID(f.Trap).Script, f.ID, 0, at, at, w.hazardPower()))
		case f.Kind == play.Chest && upright:
			w.switchFixture(f, true, h.ID)
			w.dropForEach(floorgen.Gear, at)
		}
	}
}

func (w *World) switchFixture(f *Fixture, spent bool, by play.Instance) {
	w.send(event{Execute: doSwitch, Main: f.ID, Target: by, Ints: ints{flag(spent)}})
}

func (w *World) hazardPower() int { return depthScale(w.Ground.Place.Depth).Of(hazardPower) }

func (w *World) tickFloor() {
	if w.Ground.Countdown == play.Counting {
		w.LeavesIn.Down()
	}
	if !w.isHost() {
		return
	}
	for _, e := range w.Enemies {
		if e.Facts.Animation == enemy.Walking {
			w.tread(e.Pos, nil)
		}
	}
	w.resetTraps()
	w.spreadFire()
	if !w.wipeIfAllFallen() {
		w.countDown()
	}
}

func (w *World) resetTraps() {
	for _, f := range w.Ground.Fixtures {
		if f.Kind != play.Trap || !f.Spent {
			continue
		}
		if w.host.sprungFor == nil {
			w.host.sprungFor = map[play.Instance]tick.Count{}
		}
		if w.host.sprungFor[f.ID]++; w.host.sprungFor[f.ID] >= trapResetTime {
			delete(w.host.sprungFor, f.ID)
			w.switchFixture(f, false, 0)
		}
	}
}

// spreadFire sets alight the grass under flames, and by chance the grass beside them.
func (w *World) spreadFire() {
	var catching []floor.Point
	for o, t := range w.struck(func(o *attack.Object) bool { return o.Type.Ignites }) {
		catching = append(catching, t)
		if o.Type.Spreads && o.Age%spreadEvery == 0 {
			catching = append(catching, floor.Around(t)[w.Dice.IntN(4)], floor.Around(t)[w.Dice.IntN(4)])
		}
	}
	for _, p := range catching {
		if w.Ground.Terrain.At(p) == floor.Grass {
			w.send(action(w.Catalogue.Scripts[doBurn], 0, 0, p, p, w.hazardPower()))
		}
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
	anyPerson := first(w.Heroes, func(h *hero.Hero) bool { return h.Seated() && !h.Bot }) != nil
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
