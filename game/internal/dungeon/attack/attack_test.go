package attack

import (
	"math/rand/v2"
	"slices"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/floorgen"
)

// Every attack on heroes is laid from every tile of real floors, in every direction that its move allows.
func TestOneStepEscapesAnyAttack(t *testing.T) {
	cat, checked := content.BuiltIn(), 0
	reach := map[*content.Script]int{}
	for _, species := range cat.Species {
		for _, move := range species.Moves {
			for i := range move.Beats {
				reach[&move.Beats[i].Script] = move.Range
			}
		}
	}
	var pool Pool
	for seed := range uint64(3) {
		dice := rand.New(rand.NewPCG(seed, 0))
		terrain := &floorgen.Itinerary{}.Floor(cat, int(seed)+1, 1, dice).Terrain
		for origin := range floor.Points() {
			for _, script := range cat.Scripts {
				step := script.Steps[len(script.Steps)-1]
				if kind := step.Attack.Get(); kind == nil || !kind.Hostile() || !terrain.Walkable(origin) {
					continue
				}
				for _, dir := range floor.Dirs() {
					aim, far := origin, reach[script]
					if far > 0 {
						aim = origin.Add(dir.Rotate(floor.Point{X: 1 + (origin.X+origin.Y)%far, Y: origin.Y % far / 2}))
					}
					if !terrain.Walkable(aim) || !terrain.InLine(origin, aim) {
						continue
					}
					o, err := pool.Launch(cat, terrain, Spec{
						TypeID: step.Attack.Get().ID, BodyID: step.Body.Get().ID, Origin: origin, Aim: aim,
					})
					if err != nil {
						t.Fatal(err)
					}
					marked := o.mask()
					for _, tile := range o.Tiles {
						around := floor.Around(tile.Point)
						if !slices.ContainsFunc(around[:], func(p floor.Point) bool {
							return terrain.Walkable(p) && !marked.Has(p) && (p != origin || far == 0)
						}) {
							t.Fatalf("%s from %v at %v leaves no way off %v on floor %d",
								script.Title, origin, aim, tile.Point, seed)
						}
					}
					if o.Body.Shape == content.Disc && !marked.Has(aim) {
						t.Fatalf("%s spares its own aim", script.Title)
					}
					checked += len(o.Tiles)
					pool.End(func(*Object) bool { return true })
				}
			}
		}
	}
	if checked < 100_000 {
		t.Fatalf("only %d tiles were checked", checked)
	}
}
