package floorgen

import (
	"math/rand/v2"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// safeRadius keeps enemies and traps away from where the party arrives.
const safeRadius = 9

func (d *digger) populate() {
	d.taken.AddDisc(d.Start, 2)
	if d.hasArena() {
		d.furnishArena()
	} else {
		d.putStairs()
	}
	d.setPieces()
	d.furnishRoom()
	for range 3 * d.party / 4 {
		d.putAnywhere(func(p floor.Point) { d.Items = append(d.Items, Item{Loot(d.cat, d.depth, d.rng, Supplies), p}) })
	}
	d.taken.AddDisc(d.Start, safeRadius)
	for range 3 + storey(d.depth) {
		d.putAnywhere(func(p floor.Point) {
			d.Fixtures = append(d.Fixtures, Fixture{
				play.Trap, p, d.biome.Traps[d.rng.IntN(len(d.biome.Traps))].Get().ID,
			})
			d.taken.AddDisc(p, 1) // so that traps never wall off a room
		})
	}
	d.putTeachers()
	for _, room := range d.wildRooms() {
		packs := 1 + d.rng.IntN(2) + (min(d.depth, 3)+d.party)/4 + d.party/3
		if packs >= 2 && d.putBand(room) {
			packs -= 2
		}
		for range packs {
			d.putPack(room, dweller(d.biome, d.depth, d.rng, func(*content.Species) bool { return true }))
		}
	}
}

// putStairs also stands on them a boss that has no arena.
func (d *digger) putStairs() {
	stairs := d.rooms[0].centre()
	d.taken.AddDisc(stairs, 1)
	d.Terrain.Set(stairs, floor.Ground)
	d.furnish(play.Stairs, stairs)
	if d.hasBoss() {
		d.Enemies = append(d.Enemies, Enemy{Species: d.biome.Boss.Get(), Pos: stairs})
	}
}

// wildRooms are all but the one where the party arrives, and the boss's.
func (d *digger) wildRooms() []chamber {
	rooms := d.rooms[:len(d.rooms)-1]
	if d.hasBoss() {
		return rooms[1:]
	}
	return rooms
}

func dweller(biome *content.Biome, depth int, rng *rand.Rand, pass func(*content.Species) bool) *content.Species {
	return weighted(rng, biome.Dwellers, func(w content.Dweller) int {
		if w.From > storey(depth) || !pass(w.Species.Get()) {
			return 0
		}
		return w.Weight
	}).Species.Get()
}

// Ambushers draws the band that a trap or an event calls down on a party of that size.
func Ambushers(cat *content.Catalogue, depth, party int, rng *rand.Rand) (band []*content.Species) {
	for range 3 + party/2 {
		band = append(band, dweller(cat.Biome(depth), depth, rng, func(s *content.Species) bool {
			return !s.Disguised && s.Gait != content.Rooted
		}))
	}
	return band
}

func (d *digger) putPack(room chamber, species *content.Species) {
	for range 1 + d.between(species.Pack/2, species.Pack) {
		d.put(room, func(p floor.Point) { d.Enemies = append(d.Enemies, Enemy{species, p}) })
	}
}

func (d *digger) putAnywhere(use func(floor.Point)) {
	rooms := d.wildRooms()
	for _, i := range d.rng.Perm(len(rooms)) {
		if d.put(rooms[i], use) {
			return
		}
	}
}

// put calls use with a vacant tile of the room, and reports whether there was one.
func (d *digger) put(room chamber, use func(floor.Point)) bool {
	tiles := room.tiles()
	for _, i := range d.rng.Perm(len(tiles)) {
		if p := tiles[i]; d.vacant(p) {
			d.taken.Add(p)
			use(p)
			return true
		}
	}
	return false
}

func (d *digger) vacant(p floor.Point) bool {
	return d.reached.Has(p) && !d.taken.Has(p) && d.Terrain.At(p) != floor.Embers && d.inTheOpen(p)
}

// inTheOpen reports whether a hero can walk all round a tile, so that nothing on it blocks the way.
func (d *digger) inTheOpen(p floor.Point) bool {
	for i := range 9 {
		if !d.Terrain.Walkable(p.Shift(i%3-1, i/3-1)) {
			return false
		}
	}
	return true
}
