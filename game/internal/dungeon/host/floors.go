package host

import (
	"math/rand/v2"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// wipeDelay is how long all must lie fallen before a wick burns.
const wipeDelay = 3 * tick.Second

// Open starts a run in a new room.
func (h *Host) Open(run play.Run) {
	h.send(&event.Rules{Seed: run.Seed, Rules: run.Rules})
	h.world.Ground.Place, h.world.Ground.Lantern.Fuel = run.Place, 100 // the founder is alone, so this needs no event
}

// Travel takes the party to a camp, or to a floor with the twist that its path has.
func (h *Host) Travel(to play.Place) { h.Build(event.Enter{Place: to}, h.plan(to, h.twistOf(to))) }

func (h *Host) twistOf(to play.Place) *content.Twist {
	return h.world.Catalogue.Twists.ByID(h.world.Ground.Path.At(to.Depth))
}

func (h *Host) plan(to play.Place, twist *content.Twist) *floorgen.Plan {
	w := h.world
	dice := rand.New(rand.NewPCG(w.Ground.Seed, uint64(to.Depth)))
	switch {
	case to.Camp:
		return floorgen.Camp(w.Stock(), to.Depth, dice)
	case w.Catalogue.OnTrial != nil:
		return floorgen.Trial(w.Catalogue.OnTrial)
	case to.Depth == 1 && w.Ground.Rules.Lessons:
		return floorgen.School(w.Catalogue)
	default:
		return h.itinerary(to.Depth, twist).Floor(w.Stock(), to.Depth, max(1, w.PartySize()), dice)
	}
}

// goHome ends the run, and starts another in town with a new seed.
func (h *Host) goHome(wiped bool) {
	w := h.world
	next := &event.Rules{Seed: h.chance.Dice.Uint64N(play.MostSeed), Rules: w.Ground.Rules}
	next.Rules.Lessons = next.Rules.Lessons && w.Tally.Deepest <= 1
	town := floorgen.Camp(w.Catalogue.Stock(next.Seed, w.Light()), play.Town.Depth, h.chance.Dice)
	h.Build(event.Enter{Place: play.Town, Wiped: wiped, Anew: true}, town, next)
}

// Build sends a whole floor as events, so that no other peer needs the generator.
// Any further events share a batch with the one that enters it.
func (h *Host) Build(enter event.Enter, plan *floorgen.Plan, with ...event.ByHost) {
	enter.Epoch, enter.Start, enter.Twist = h.world.Ground.Epoch+1, plan.Start, plan.Twist
	h.send(append([]event.ByHost{&enter}, with...)...)
	for start := 0; start < len(plan.Terrain); start += event.ChunkSize {
		var tiles [event.ChunkSize]byte
		for i := range tiles {
			tiles[i] = byte(plan.Terrain[start+i])
		}
		if tiles != [event.ChunkSize]byte{} { // solid rock need not be sent
			h.send(&event.Terrain{From: floor.Point{X: start % floor.Width, Y: start / floor.Width}, Tiles: tiles})
		}
	}
	if a := plan.Arena; a.Exists() {
		h.send(&event.Arena{Min: a.Min, Max: a.Max, Entry: a.Entry})
	}
	if plan.Room.ID != 0 {
		h.send(&event.Room{RoomFacts: plan.Room})
	}
	for _, f := range plan.Fixtures {
		h.send(&event.Fixture{Kind: f.Kind, Which: f.Which, At: f.Pos})
	}
	for _, e := range plan.Enemies {
		h.Spawn(e.Species, e.Pos)
	}
	for _, it := range plan.Items {
		h.Drop(it.Kind, it.Pos, 0)
	}
	h.lantern.carryDown(plan.Start, enter.Place.Camp || enter.Wiped)
	h.prepareFloor(plan)
	h.send(&event.Begin{})
}

// Spawn makes an enemy.
func (h *Host) Spawn(species *content.Species, at floor.Point) {
	h.send(&event.Spawn{Birth: h.world.Birth(species, at)})
}

// WipeIfAllFallen burns the wick of a party that has fallen, without the usual wait.
func (h *Host) WipeIfAllFallen() {
	if h.world.IsHost() && h.allFallen() {
		h.wipe()
	}
}

// wipe has the party try its floor again, or its boss, while it has a wick to spare.
func (h *Host) wipe() {
	g := &h.world.Ground
	again := event.Enter{Place: g.Place, Wiped: true}
	switch {
	case g.OnLastWick():
		h.goHome(true)
	case g.Arena.Act.Shut():
		gate := floorgen.Gate(h.world.Catalogue, g.Place.Depth)
		gate.Twist = g.Path.At(g.Place.Depth)
		h.Build(again, gate)
	case g.Arena.Act == play.Over: // no boss is fought twice
		again.Place = placeAfter(g.Place)
		h.Build(again, h.plan(again.Place, nil))
	default:
		h.Build(again, h.plan(g.Place, h.twistOf(g.Place)))
	}
}

func (h *Host) allFallen() bool {
	return h.world.PartySize() > 0 && !slices.ContainsFunc(h.world.Heroes, (*hero.Hero).Standing)
}

func (h *Host) countFallen() {
	h.AllFallenFor++
	if !h.allFallen() {
		h.AllFallenFor = 0
	}
}

func (h *Host) countDown() {
	g := &h.world.Ground
	switch g.Countdown {
	case play.NotCalled:
		h.WaitedFor = 0
	case play.Waiting, play.Detained:
		h.WaitedFor++
	case play.Counting:
	}
	if due := h.countdownDue(); due != g.Countdown {
		h.send(&event.Countdown{State: due})
	}
	if g.Countdown == play.Counting && h.world.LeavesIn == 0 {
		h.goDown()
	}
}

func placeAfter(place play.Place) play.Place {
	if place.Camp || place.Depth == play.MaxDepth {
		return play.Place{Depth: place.Depth}
	}
	return play.Place{Depth: place.Depth + 1, Camp: place.Depth%content.FloorsPerBiome == 0}
}

// countdownDue reads the party's statuses.
// A camp waits for all, and a floor for one; bots have no say while a person plays.
func (h *Host) countdownDue() play.Countdown {
	anyPerson := h.world.PersonPlays()
	voters, ready, browsing, busy := 0, 0, false, false
	for voter := range h.world.Party() {
		if voter.Bot && anyPerson {
			continue
		}
		voters++
		if voter.Status.Ready {
			ready++
		}
		browsing = browsing || voter.Status.Browsing
		busy = busy || !voter.Status.Ready && h.world.Busy(voter)
	}
	switch {
	case ready == 0 || h.world.Ground.Place.Camp && ready < voters || h.world.Boss() != nil:
		return play.NotCalled
	case busy && h.WaitedFor < state.LongestHold-state.CountdownTime:
		return play.Detained
	case browsing && h.WaitedFor < state.LongestWait-state.CountdownTime:
		return play.Waiting
	default:
		return play.Counting
	}
}
