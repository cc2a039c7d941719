package floorgen

import (
	"math/rand/v2"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
)

var (
	siteTiles = map[rune]floor.Tile{
		'#': floor.Rock, ',': floor.Moss, '"': floor.Grass, '~': floor.Water, 'o': floor.Plinth, ':': floor.Glowcap,
		'=': floor.Ice, '%': floor.Ash, '_': floor.Chasm, ';': floor.Oil, '+': floor.Door, 'L': floor.Plinth,
	}
	siteFixtures = map[rune]play.FixtureKind{
		'*': play.Campfire, 'B': play.Brazier, '>': play.Stairs, '+': play.Door, 'C': play.Chest,
	}
)

// lay draws a site, and leaves the marks that it does not know to its caller.
func (p *Plan) lay(site content.Site, other func(at floor.Point, mark rune)) {
	for at, mark := range site.Drawing.Marks() {
		tile, drawn := siteTiles[mark]
		if !drawn {
			tile = floor.Ground
		}
		p.Terrain.Set(at, tile)
		switch kind, isFixture := siteFixtures[mark]; {
		case isFixture:
			p.furnish(kind, at)
		case mark == '@':
			p.Start = at
		default:
			other(at, mark)
		}
	}
}

// Camp returns the camp before a floor, in the middle of the map.
func Camp(cat *content.Catalogue, depth int, rng *rand.Rand) *Plan {
	plan, site, lamps := &Plan{}, cat.Camp(depth), cat.Lamps
	wares := stock(cat, depth, site.Drawing.Count('$'), rng)
	plan.lay(site, func(at floor.Point, mark rune) {
		switch mark {
		case '$':
			plan.Fixtures, wares = append(plan.Fixtures, Fixture{play.Stall, at, wares[0].ID}), wares[1:]
		case 'L':
			plan.Fixtures, lamps = append(plan.Fixtures, Fixture{play.Lamp, at, lamps[0].ID}), lamps[1:]
		case 'Y':
			plan.Enemies = append(plan.Enemies, Enemy{cat.Biome(depth).Dummy.Get(), at})
		}
	})
	return plan
}

// School returns the floor of lessons.
func School(cat *content.Catalogue) *Plan {
	plan := &Plan{}
	flask := pick.First(cat.Items, func(it *content.Item) bool {
		blow, _ := it.Blow()
		return Supplies(it) && blow != nil && blow.Element == content.Fire
	})
	plan.lay(cat.School, func(at floor.Point, mark rune) {
		dweller := pick.First(cat.Species, func(s *content.Species) bool { return rune(s.Glyph) == mark })
		switch lesson := cat.Lessons.ByID(content.ID(mark - '0')); {
		case lesson != nil:
			plan.Fixtures = append(plan.Fixtures, Fixture{play.Signpost, at, lesson.ID})
		case mark == '!':
			plan.Items = append(plan.Items, Item{flask, at})
		case mark == 'p':
			plan.Items = append(plan.Items, Item{cat.Potion(), at})
		case dweller != nil:
			plan.Enemies = append(plan.Enemies, Enemy{dweller, at})
		}
	})
	slices.Reverse(plan.Fixtures) // so that the stairs key leads to the last stairs, and skips nothing
	return plan
}

// stock draws a shop's wares, all different: the plainest healing potion, other supplies, and then gear.
func stock(cat *content.Catalogue, depth, stalls int, rng *rand.Rand) []*content.Item {
	wares := []*content.Item{cat.Potion()}
	for len(wares) < stalls {
		wares = append(wares, Loot(cat, depth, rng, func(it *content.Item) bool {
			if 2*len(wares) < stalls {
				return Supplies(it) && !slices.Contains(wares, it)
			}
			return Gear(it) && it.Rarity > content.Common && !slices.Contains(wares, it)
		}))
	}
	return wares
}
