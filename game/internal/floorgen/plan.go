// Package floorgen draws floors. Only the host runs it: the result travels as events.
package floorgen

import (
	"math/rand/v2"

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
	Twist    content.ID
	Cold     floor.Mask // braziers that start unlit
	Arena    play.Arena
	Room     play.RoomFacts
}

// Fixture is a door, a chest, a trap or the like.
type Fixture struct {
	Kind  play.FixtureKind
	Pos   floor.Point
	Which content.ID // the trap, the shrine or the stall's ware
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

// Floor generates a floor that has all of the itinerary, for a party of that size.
// Outside its room no tile is a dead end, and every one can be reached.
func (it Itinerary) Floor(cat *content.Catalogue, depth, party int, rng *rand.Rand) *Plan {
	for {
		d := &digger{
			Plan: &Plan{}, cat: cat, biome: cat.Biome(depth), depth: depth, party: party, rng: rng, drawn: it.Room,
		}
		if d.dig() {
			d.populate()
			d.follow(it)
			return d.Plan
		}
	}
}
