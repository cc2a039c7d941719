package floorgen

import (
	"math/rand/v2"
	"slices"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

var cat = content.BuiltIn()

func generate(seed int) *Plan {
	return Floor(cat, 1+seed%content.FloorsPerBiome, 1+seed%play.Seats, rand.New(rand.NewPCG(uint64(seed), 0)))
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

func checkPlan(t *testing.T, name int, plan *Plan) {
	t.Helper()
	reached := reachable(&plan.Terrain, plan.Start, map[floor.Point]bool{})
	for p := range floor.Points() {
		edge := p.X == 0 || p.Y == 0 || p.X == floor.Width-1 || p.Y == floor.Height-1
		if plan.Terrain.Walkable(p) && (!reached[p] || plan.Terrain.Exits(p) < 2 || edge) {
			t.Fatalf("floor %d: %v is cut off, a dead end or on the edge", name, p)
		}
	}
	stairs := 0
	for _, f := range plan.Fixtures {
		if f.Kind == play.Stairs {
			stairs++
		}
		if !reached[f.Pos] && f.Kind != play.Brazier && f.Kind != play.Campfire {
			t.Fatalf("floor %d: fixture %+v cannot be reached", name, f)
		}
	}
	if stairs != 1 || slices.ContainsFunc(plan.Enemies, func(e Enemy) bool { return !reached[e.Pos] || floor.Within(e.Pos, plan.Start, 2) }) ||
		slices.ContainsFunc(plan.Items, func(it Item) bool { return !reached[it.Pos] }) {
		t.Fatalf("floor %d: %d stairs, or an enemy or an item is misplaced", name, stairs)
	}
}

func TestAThousandFloorsAreFullyReachable(t *testing.T) {
	for seed := range 1000 {
		plan := generate(seed)
		checkPlan(t, seed, plan)
		hasBoss := slices.ContainsFunc(plan.Enemies, func(e Enemy) bool { return e.Species.Boss })
		if hasBoss != (seed%content.FloorsPerBiome == 2) || len(plan.Enemies) < 8 {
			t.Fatalf("floor %d has %d enemies; boss: %v", seed, len(plan.Enemies), hasBoss)
		}
	}
}

func TestCampsAreFullyReachable(t *testing.T) {
	for i, biome := range cat.Biomes {
		checkPlan(t, i, Camp(biome))
	}
}

func BenchmarkFloor(b *testing.B) {
	for seed := 0; b.Loop(); seed++ {
		generate(seed)
	}
}
