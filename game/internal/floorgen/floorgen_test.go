package floorgen

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

var cat = content.BuiltIn()

func generate(seed int) *Plan {
	depth := 1 + seed%cat.LastFloor()
	return Itinerary{Room: roomOf(cat, uint64(seed), depth)}.Floor(cat, depth, 1+seed%play.Seats,
		rand.New(rand.NewPCG(uint64(seed), 0)))
}

// reachable floods by a method of its own, so that it does not share a mistake with the generator.
func reachable(m *floor.Map, from floor.Point, seen map[floor.Point]bool) map[floor.Point]bool {
	if !seen[from] && m.Walkable(from) {
		seen[from] = true
		for _, p := range floor.Around(from) {
			reachable(m, p, seen)
		}
	}
	return seen
}

func count(plan *Plan, kind play.FixtureKind) (n int) {
	for _, f := range plan.Fixtures {
		if f.Kind == kind {
			n++
		}
	}
	return n
}

// checkPlan requires all that is outside the drawn room, and that room's doorway, to be in reach with every gate shut.
func checkPlan(t *testing.T, name int, plan *Plan) {
	t.Helper()
	reached := reachable(&plan.Terrain, plan.Start, map[floor.Point]bool{})
	room := play.Room{RoomFacts: plan.Room, Drawn: cat.Rooms.ByID(plan.Room.ID)}
	for p := range floor.Points() {
		edge := p.X == 0 || p.Y == 0 || p.X == floor.Width-1 || p.Y == floor.Height-1
		if plan.Terrain.Walkable(p) && !room.Holds(p) && (!reached[p] || plan.Terrain.Exits(p) < 2 || edge) {
			t.Fatalf("floor %d: %v is cut off, a dead end or on the edge", name, p)
		}
	}
	for _, f := range plan.Fixtures {
		solid := f.Kind == play.Brazier || f.Kind == play.Campfire || f.Kind == play.Pillar || f.Kind == play.Lamp
		if !solid && !room.Holds(f.Pos) && !reached[f.Pos] {
			t.Fatalf("floor %d: fixture %+v is cut off", name, f)
		}
	}
	if count(plan, play.Key) != count(plan, play.LockedGate) {
		t.Fatalf("floor %d has a gate that nothing opens", name)
	}
	stairs := count(plan, play.Stairs)
	if stairs != 1 || slices.ContainsFunc(plan.Enemies,
		func(e Enemy) bool { return !reached[e.Pos] || floor.Within(e.Pos, plan.Start, 2) }) ||
		slices.ContainsFunc(plan.Items, func(it Item) bool { return !reached[it.Pos] }) {
		t.Fatalf("floor %d: %d stairs, or an enemy or an item is misplaced", name, stairs)
	}
}

func TestAThousandFloorsAreFullyReachable(t *testing.T) {
	type piece struct {
		biome string
		kind  play.FixtureKind
	}
	floorsWith := map[piece]int{}
	for seed := range 1000 {
		plan := generate(seed)
		for _, kind := range []play.FixtureKind{play.Trove, play.Shrine} {
			floorsWith[piece{cat.Biome(1 + seed%cat.LastFloor()).Name, kind}] += count(plan, kind)
		}
		checkPlan(t, seed, plan)
		hasBoss := slices.ContainsFunc(plan.Enemies, func(e Enemy) bool { return e.Species.Boss })
		if hasBoss != (seed%content.FloorsPerBiome == 2) || len(plan.Enemies) < 8 {
			t.Fatalf("floor %d has %d enemies; boss: %v", seed, len(plan.Enemies), hasBoss)
		}
	}
	for piece, n := range floorsWith {
		if n < 40 {
			t.Errorf("only %d of 200 floors of %s have a fixture of kind %d", n, piece.biome, piece.kind)
		}
	}
}

func TestNoRoomComesTwiceInARun(t *testing.T) {
	offered := map[*content.Room]bool{}
	for seed := range uint64(100) {
		had := map[*content.Room]bool{nil: true}
		for depth := 1; depth <= cat.LastFloor(); depth++ {
			room := ItineraryOf(cat, seed, depth).Room
			if had[room] || room.Biome.Get() != cat.Biome(depth) {
				t.Fatalf("seed %d, floor %d has %+v", seed, depth, room)
			}
			had[room], offered[room] = true, true
		}
	}
	if len(offered) != len(cat.Rooms) {
		t.Errorf("only %d rooms ever come", len(offered))
	}
}

func TestCampsAreFullyReachable(t *testing.T) {
	for depth := 1; depth <= cat.LastFloor(); depth += content.FloorsPerBiome {
		camp := Camp(cat, depth, rand.New(rand.NewPCG(1, 0)))
		checkPlan(t, depth, camp)
		if count(camp, play.Stall) != 8 {
			t.Errorf("the camp before floor %d has %d stalls", depth, count(camp, play.Stall))
		}
	}
}

func BenchmarkFloor(b *testing.B) {
	for i, biome := range cat.Biomes {
		b.Run(biome.Name, func(b *testing.B) {
			var slowest time.Duration
			for seed := 0; b.Loop(); seed++ {
				began := time.Now()
				generate(seed/3*cat.LastFloor() + 3*i + seed%3)
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}

func TestEveryLessonCanBeReached(t *testing.T) {
	cat := content.BuiltIn()
	plan := School(cat)
	reached := reachable(&plan.Terrain, plan.Start, map[floor.Point]bool{})
	for _, f := range plan.Fixtures {
		if f.Kind != play.Brazier && !reached[f.Pos] {
			t.Errorf("%+v is cut off", f)
		}
	}
	if count(plan, play.Signpost) != len(cat.Lessons) || count(plan, play.Stairs) != 2 {
		t.Error("a lesson has no signpost, or there is no way to skip them")
	}
}
