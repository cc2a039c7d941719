package floorgen

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

func TestNewThingsComeOneAtATime(t *testing.T) {
	first := map[string]int{}
	for depth := cat.LastFloor(); depth >= 1; depth-- {
		it := ItineraryOf(cat, 1, depth)
		for name, has := range map[string]bool{
			"event": it.Encounter != nil, "twist": depth > 1 && ItineraryOf(cat, 1, depth-1).Fork != nil,
			"elite": it.Elites > 0, "secret": it.Encounter != nil && it.Encounter.Hidden,
		} {
			if has {
				first[name] = depth
			}
		}
	}
	if want := map[string]int{"event": 2, "twist": 3, "elite": 4, "secret": 5}; !reflect.DeepEqual(first, want) {
		t.Errorf("they come first on %v", first)
	}
}

func TestASeedFixesItsForksAndEventsAndRepeatsNoEvent(t *testing.T) {
	offered := map[string]bool{}
	for seed := range uint64(20) {
		var events []*content.Encounter
		for depth := 1; depth <= cat.LastFloor(); depth++ {
			it := ItineraryOf(cat, seed, depth)
			if !reflect.DeepEqual(it, ItineraryOf(cat, seed, depth)) || it.Fork != nil && it.Fork[0] == it.Fork[1] ||
				slices.Contains(events, it.Encounter) {
				t.Fatalf("seed %d, floor %d: %+v", seed, depth, it)
			}
			for _, way := range it.Fork {
				offered[way.Name] = true
			}
			if it.Encounter != nil {
				events, offered[it.Encounter.Name] = append(events, it.Encounter), true
			}
		}
	}
	if len(offered) != len(cat.Twists)+len(cat.Encounters) {
		t.Errorf("twenty runs offer only %v", offered)
	}
}

func TestEveryTwistLeavesEveryFloorPassableAndTheLairAlone(t *testing.T) {
	for i := range len(cat.Twists) * cat.LastFloor() {
		depth, dice := 1+i%cat.LastFloor(), func() *rand.Rand { return rand.New(rand.NewPCG(uint64(i), 1)) }
		it := ItineraryOf(cat, uint64(i), depth)
		it.Twist, it.Captive = cat.Twists[i/cat.LastFloor()], cat.Folk[0]
		plan := it.Floor(cat, depth, 2, dice())
		if count(plan, play.Stairs) != max(1, len(it.Fork)) || count(plan, play.Captive) != 1 ||
			(count(plan, play.Encounter) == 1) != (it.Encounter != nil) {
			t.Fatalf("%s floor %d lacks some of %+v", it.Twist.Name, depth, it)
		}
		if boss := slices.IndexFunc(plan.Enemies, func(e Enemy) bool { return e.Species.Boss }); boss >= 0 {
			plain := Itinerary{Room: it.Room}.Floor(cat, depth, 2, dice())
			for _, p := range around(plan.Enemies[boss].Pos, 7, 7).tiles() {
				if plan.Terrain.At(p) != plain.Terrain.At(p) {
					t.Fatalf("%s changes the lair of floor %d", it.Twist.Name, depth)
				}
			}
		}
		for _, f := range plan.Fixtures {
			if f.Kind == play.SecretDoor {
				plan.Terrain.Set(f.Pos, floor.Doorway)
			}
		}
		reached := reachable(&plan.Terrain, plan.Start, map[floor.Point]bool{})
		for _, f := range plan.Fixtures {
			if slices.Contains([]play.FixtureKind{play.Stairs, play.Encounter, play.Captive, play.Stall}, f.Kind) &&
				!reached[f.Pos] {
				t.Fatalf("%s floor %d: %+v is cut off", it.Twist.Name, depth, f)
			}
		}
	}
}
