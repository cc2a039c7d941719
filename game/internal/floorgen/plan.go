// Package floorgen draws floors. Only the host runs it: the result travels as events.
package floorgen

import (
	"math/rand/v2"
	"strings"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// Plan is a floor before anything has happened on it.
type Plan struct {
	Terrain  floor.Map
	Start    floor.Point
	Fixtures []Fixture
	Enemies  []Enemy
	Items    []Item
}

// Fixture is a door, a chest, a trap or the like.
type Fixture struct {
	Kind play.FixtureKind
	Pos  floor.Point
	Trap *content.Trap
}

// Enemy is where a species starts.
type Enemy struct {
	Species *content.Species
	Pos     floor.Point
}

// Item lies on the ground from the start.
type Item struct {
	Kind *content.Item
	Pos  floor.Point
}

func (p *Plan) furnish(kind play.FixtureKind, at floor.Point) {
	p.Fixtures = append(p.Fixtures, Fixture{Kind: kind, Pos: at})
	if kind == play.Brazier || kind == play.Campfire {
		p.Terrain.Set(at, floor.Plinth)
	}
}

// Camp returns a biome's camp, in the middle of the floor.
func Camp(biome *content.Biome) *Plan {
	tiles := map[rune]floor.Tile{
		'#': floor.Rock, ',': floor.Moss, '"': floor.Grass, '~': floor.Water, 'o': floor.Plinth, ':': floor.Glowcap,
	}
	fixtures := map[rune]play.FixtureKind{'*': play.Campfire, 'B': play.Brazier, '>': play.Stairs}
	rows := strings.Fields(biome.Camp)
	corner := floor.Point{X: (floor.Width - len(rows[0])) / 2, Y: (floor.Height - len(rows)) / 2}
	plan := &Plan{}
	for y, row := range rows {
		for x, mark := range row {
			at := corner.Shift(x, y)
			tile, drawn := tiles[mark]
			if !drawn {
				tile = floor.Ground
			}
			plan.Terrain.Set(at, tile)
			if kind, ok := fixtures[mark]; ok {
				plan.furnish(kind, at)
			} else if mark == 'Y' {
				plan.Enemies = append(plan.Enemies, Enemy{biome.Dummy.Get(), at})
			} else if mark == '@' {
				plan.Start = at
			}
		}
	}
	return plan
}

// Floor generates a floor for a party of that size. Every walkable tile can be
// reached, and none is a dead end.
func Floor(cat *content.Catalogue, depth, party int, rng *rand.Rand) *Plan {
	storey := (depth-1)%content.FloorsPerBiome + 1
	for {
		d := &digger{Plan: &Plan{}, rng: rng}
		if d.dig(storey == content.FloorsPerBiome) {
			d.populate(cat, cat.Biome(depth), storey, party)
			return d.Plan
		}
	}
}

// Loot draws an item by rarity, from those that pass the test.
func Loot(cat *content.Catalogue, rng *rand.Rand, pass func(*content.Item) bool) *content.Item {
	return weighted(rng, cat.Items, func(it *content.Item) int {
		if !pass(it) {
			return 0
		}
		return it.Rarity.Weight()
	})
}

// Supplies passes what lies about and what enemies drop: things to use up.
func Supplies(it *content.Item) bool { return it.Slot == content.Consumable }

// Gear passes what chests hold.
func Gear(it *content.Item) bool { return it.Slot != content.Consumable }

// Treasure passes what bosses hold.
func Treasure(it *content.Item) bool { return Gear(it) && it.Rarity >= content.Rare }

func weighted[T any](rng *rand.Rand, choices []T, weight func(T) int) (chosen T) {
	total := 0
	for _, c := range choices {
		if w := weight(c); w > 0 {
			if total += w; rng.IntN(total) < w {
				chosen = c
			}
		}
	}
	return chosen
}

// Affixes rolls what a newly found item has: half of all equipment has one, and an eighth has two.
func Affixes(cat *content.Catalogue, rng *rand.Rand, kind *content.Item) (rolled content.Affixes) {
	if !Gear(kind) {
		return rolled
	}
	order := rng.Perm(len(cat.Affixes))
	for i, odds := range []int{2, 4} {
		if rng.IntN(odds) != 0 {
			break
		}
		rolled[i] = cat.Affixes[order[i]].ID
	}
	return rolled
}
