package floorgen

import (
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// setPieces gives the floor a shrine, and on the first of a biome a chest.
func (d *digger) setPieces() {
	d.putAnywhere(func(p floor.Point) {
		d.Fixtures = append(d.Fixtures, Fixture{play.Shrine, p, d.cat.Shrines[d.rng.IntN(len(d.cat.Shrines))].ID})
		d.taken.AddDisc(p, 1)
	})
	if storey(d.depth) == 1 {
		d.putAnywhere(func(p floor.Point) { d.furnish(play.Chest, p) })
	}
}

// digCloset walls a small room into solid ground, and leaves rock where its door will be, beside a tile that fits.
func (d *digger) digCloset(fits func(porch floor.Point) bool) (gate, centre floor.Point, found bool) {
	for _, i := range d.rng.Perm(floor.Width * floor.Height) {
		porch := floor.Point{X: i % floor.Width, Y: i / floor.Width}
		if !d.reached.Has(porch) || d.Terrain.At(porch) == floor.Door || d.inLair(porch) || !fits(porch) {
			continue
		}
		for _, dir := range floor.Dirs() {
			gate = porch.Add(dir.Delta())
			walls := around(porch.Add(dir.Delta().Mul(3)), 5, 5)
			if !d.solid(gate) || slices.ContainsFunc(walls.tiles(), func(p floor.Point) bool { return !d.solid(p) }) {
				continue
			}
			d.lay(floor.Rock, walls, everywhere)
			d.lay(floor.Moss, chamber{walls.Inset(1)}, everywhere)
			d.taken.AddDisc(walls.centre(), 3)
			return gate, walls.centre(), true
		}
	}
	return gate, centre, false
}

func (d *digger) inLair(p floor.Point) bool {
	return d.hasBoss() && chamber{d.rooms[0].Inset(-1)}.holds(p)
}
