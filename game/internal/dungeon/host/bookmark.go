package host

import (
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/play"
)

// Reopen takes the party of a new room to a floor as its founder left it. The bookmark has been checked.
func (h *Host) Reopen(place play.Place, b *play.Bookmark, founder *hero.Hero) {
	plan := &floorgen.Plan{Terrain: b.Terrain, Start: b.Pos, Twist: h.world.Ground.Path.At(place.Depth)}
	for _, f := range b.Fixtures {
		plan.Fixtures = append(plan.Fixtures, floorgen.Fixture{Kind: f.Kind, Which: f.Which, Pos: f.Pos})
	}
	for _, e := range b.Enemies {
		species := h.world.Catalogue.Species.ByID(e.Species)
		if elite := h.world.Catalogue.Elites.ByID(e.Elite); elite != nil {
			species = elite.Promote(species)
		}
		plan.Enemies = append(plan.Enemies, floorgen.Enemy{Species: species, Pos: e.Pos})
	}
	h.Build(place, false, plan)
	for _, it := range b.Items {
		h.send(&event.Item{GUID: it.GUID, Kind: it.Kind, Affixes: it.Affixes, At: it.Pos, Found: true})
	}
	state.Reopen(h.world, b, founder)
}
