package floorgen

import (
	"image"
	"math/rand/v2"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// roomOf returns a floor's room, or nil. It is one that the run has not had, and if it can be, of an idea that it has
// not.
// A boss's floor has no puzzle.
func roomOf(cat *content.Catalogue, seed uint64, depth int) (room *content.Room) {
	const oncePerRoom = 100
	rng := rand.New(rand.NewPCG(seed, 32))
	had, ideas := map[*content.Room]int{}, map[string]int{}
	for at := 1; at <= depth; at++ {
		fit := slices.DeleteFunc(slices.Clone(cat.Rooms), func(r *content.Room) bool {
			return r.Biome.Get() != cat.Biome(at) || r.Puzzle() == (storey(at) == content.FloorsPerBiome)
		})
		if room = nil; len(fit) == 0 {
			continue
		}
		rng.Shuffle(len(fit), func(i, k int) { fit[i], fit[k] = fit[k], fit[i] })
		wear := func(r *content.Room) int {
			if r.ID >= content.FirstAddedRoom && had[r] == 0 { // friends want to see their own
				return -1
			}
			return oncePerRoom*had[r] + ideas[r.Idea]
		}
		room = slices.MinFunc(fit, func(a, b *content.Room) int { return wear(a) - wear(b) })
		had[room]++
		ideas[room.Idea]++
	}
	return room
}

// clearForRoom takes a place at the floor's east edge, whatever was dug there. Two passages lead from its door,
// so that it lies on a loop, and a party never has to go back the way that it came.
func (d *digger) clearForRoom() {
	size := d.drawn.Size()
	corner := image.Pt(floor.Width-size.X, d.between(0, floor.Height-size.Y))
	d.site = chamber{image.Rectangle{corner, corner.Add(image.Pt(size.X, size.Y))}}
	rim := chamber{d.site.Inset(-1)}
	d.rooms = slices.DeleteFunc(d.rooms, func(room chamber) bool { return room.Overlaps(d.site.Rectangle) })
	d.Fixtures = slices.DeleteFunc(d.Fixtures, func(f Fixture) bool { return rim.holds(f.Pos) })
	d.lay(floor.Ground, rim, func(p floor.Point) bool { return d.Terrain.At(p) == floor.Door })
	d.lay(floor.Rock, d.site, everywhere)

	step := d.doorstep()
	near := slices.DeleteFunc(slices.Clone(d.rooms), func(room chamber) bool { return room == d.arena })
	slices.SortFunc(near, func(a, b chamber) int {
		return floor.Steps(a.centre(), step) - floor.Steps(b.centre(), step)
	})
	d.tunnel([]floor.Point{step.Shift(-1, 0)}, 3, floor.Ground)
	for _, room := range near[:min(2, len(near))] {
		from, to := step.Shift(-1, 0), room.centre()
		bend := floor.Point{X: from.X, Y: to.Y}
		d.tunnel(slices.Concat(slices.Collect(floor.Line(from, bend)), slices.Collect(floor.Line(bend, to))), 2,
			floor.Ground)
	}
	d.taken.AddDisc(step, 2)
}

// doorstep is the tile outside the drawn room's doorway.
func (d *digger) doorstep() floor.Point {
	wayIn, _ := d.drawn.Find(content.WayInMark)
	return wayIn.Shift(d.site.Min.X-1, d.site.Min.Y)
}

func (d *digger) furnishRoom() {
	if d.drawn == nil {
		return
	}
	d.LayRoom(d.drawn, floor.Point{X: d.site.Min.X, Y: d.site.Min.Y})
	if d.drawn.Has(content.Lock) != nil {
		d.putAnywhere(func(p floor.Point) { d.furnish(play.Key, p) })
	}
}

// Trial returns a floor that is only a room, with a yard and stairs before it.
func Trial(room *content.Room) *Plan {
	plan := &Plan{}
	plan.LayRoom(room, floor.Point{X: 20, Y: 10})
	plan.Start = play.Room{RoomFacts: plan.Room, Drawn: room}.Porch().Shift(-3, 0)
	for p := range floor.Square(plan.Start, 2) {
		plan.Terrain.Set(p, floor.Ground)
	}
	plan.furnish(play.Stairs, plan.Start.Shift(-2, -2))
	if room.Has(content.Lock) != nil {
		plan.furnish(play.Key, plan.Start.Shift(-2, 2))
	}
	return plan
}

// LayRoom draws a room on the plan, with its devices.
func (p *Plan) LayRoom(room *content.Room, corner floor.Point) {
	p.Room = play.RoomFacts{ID: room.ID, Corner: corner}
	for at, mark := range room.Marks() {
		at = corner.Add(at)
		p.Terrain.Set(at, room.Tile(mark))
		switch device := room.Device(mark); {
		case device != nil:
			p.Fixtures = append(p.Fixtures, Fixture{play.FixtureOf(device.Kind), at, content.ID(mark)})
		case mark == content.PrizeMark:
			p.furnish(play.Trove, at)
		case mark == content.FireMark:
			p.furnish(play.Brazier, at)
		}
	}
}
