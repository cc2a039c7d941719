package floorgen

import (
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// platesApart is how many steps lie between a vault's two plates: far enough to want a friend, and near enough to run.
const platesApart = 11

// setPieces gives the floor a vault, a shrine and a chest. On all but the first of a biome, that is an ambush.
// Nothing that the party needs is ever in a vault, so no lock can trap it.
func (d *digger) setPieces() {
	if gate, found := d.digVault(); found && storey(d.depth) == 2 && d.layPlates(gate) {
		d.furnish(play.PlateGate, gate)
	} else if found {
		d.furnish(play.LockedGate, gate)
		d.putAnywhere(func(p floor.Point) { d.furnish(play.Key, p) })
	}
	d.putAnywhere(func(p floor.Point) {
		d.Fixtures = append(d.Fixtures, Fixture{play.Shrine, p, d.cat.Shrines[d.rng.IntN(len(d.cat.Shrines))].ID})
		d.taken.AddDisc(p, 1)
	})
	prize := play.Hoard
	if storey(d.depth) == 1 {
		prize = play.Chest
	}
	d.putAnywhere(func(p floor.Point) { d.furnish(prize, p) })
}

// digVault walls a small room into solid ground beside the floor, behind bars.
func (d *digger) digVault() (gate floor.Point, found bool) {
	gate, centre, found := d.digCloset(everywhere)
	if found {
		d.Terrain.Set(gate, floor.Gate)
		d.furnish(play.Trove, centre)
	}
	return gate, found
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

// layPlates puts one plate near a gate, and its twin a run away.
func (d *digger) layPlates(gate floor.Point) bool {
	from, plates := gate, []floor.Point{}
	for _, least := range []int{2, platesApart} {
		for reach := range d.finder.Flood(from, d.reached.Has) {
			if reach.Steps >= least && reach.Steps <= least+3 && d.vacant(reach.Point) {
				from, plates = reach.Point, append(plates, reach.Point)
				break
			}
		}
	}
	if len(plates) < 2 || floor.Steps(gate, plates[0]) > 5 {
		return false
	}
	for _, p := range plates {
		d.furnish(play.Plate, p)
		d.taken.Add(p)
	}
	return true
}
