package floorgen

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// safeRadius keeps enemies and traps away from where the party arrives.
const safeRadius = 9

// populate stocks the rooms. The storey is the floor's place in its biome, from 1.
func (d *digger) populate(cat *content.Catalogue, biome *content.Biome, storey, party int) {
	stairs, rooms := d.rooms[0].centre(), d.rooms[:len(d.rooms)-1]
	d.taken.AddDisc(d.Start, 2)
	d.taken.AddDisc(stairs, 1)
	d.Terrain.Set(stairs, floor.Ground)
	d.furnish(play.Stairs, stairs)
	if storey == content.FloorsPerBiome {
		d.Enemies = append(d.Enemies, Enemy{biome.Boss.Get(), stairs})
		rooms = rooms[1:]
	}
	anyRoom := func() chamber { return rooms[d.rng.IntN(len(rooms))] }
	for range 2 {
		d.put(anyRoom(), func(p floor.Point) { d.furnish(play.Chest, p) })
	}
	for range 3 + party {
		d.put(anyRoom(), func(p floor.Point) { d.Items = append(d.Items, Item{Loot(cat, d.rng, Supplies), p}) })
	}
	d.taken.AddDisc(d.Start, safeRadius)
	for range 3 + storey {
		d.put(anyRoom(), func(p floor.Point) {
			trap := biome.Traps[d.rng.IntN(len(biome.Traps))].Get()
			d.Fixtures = append(d.Fixtures, Fixture{Kind: play.Trap, Pos: p, Trap: trap})
			d.taken.AddDisc(p, 1) // so that traps never wall off a room
		})
	}
	for _, room := range rooms {
		for range 1 + d.rng.IntN(2) + (storey+party)/4 {
			d.putPack(room, weighted(d.rng, biome.Dwellers, func(w content.Dweller) int {
				if w.From > storey {
					return 0
				}
				return w.Weight
			}).Species.Get())
		}
	}
}

func (d *digger) putPack(room chamber, species *content.Species) {
	for range 1 + d.between(species.Pack/2, species.Pack) {
		d.put(room, func(p floor.Point) { d.Enemies = append(d.Enemies, Enemy{species, p}) })
	}
}

// put calls use with a free tile of the room that is in the open, if there is one.
func (d *digger) put(room chamber, use func(floor.Point)) {
	tiles := room.tiles()
	for _, i := range d.rng.Perm(len(tiles)) {
		if p := tiles[i]; d.inTheOpen(p) && !d.taken.Has(p) {
			d.taken.Add(p)
			use(p)
			return
		}
	}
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
