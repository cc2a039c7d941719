package attack

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/tick"
)

// conductReach is how many steps thunder runs through water.
const conductReach = 8

func (o *Object) add(p floor.Point, distance int) {
	o.Tiles = append(o.Tiles, Tile{p, tick.Count(distance) * o.Body.Travel})
}

// lay works out the tiles of the body. Walls stop every shape.
func (o *Object) lay(terrain *floor.Map, finder *floor.Finder) {
	centre, size, ahead := o.Aim, o.Body.Size, floor.Toward(o.Origin, o.Aim)
	if o.Body.Centred {
		centre = o.Origin
	}
	switch o.Body.Shape {
	case content.Disc:
		o.layDisc(terrain, centre, func(floor.Point) bool { return true })
	case content.Ring:
		o.layDisc(terrain, centre, func(p floor.Point) bool { return !floor.Within(centre, p, size-1) })
	case content.Checker:
		o.layDisc(terrain, centre, func(p floor.Point) bool { return floor.Steps(centre, p)%2 == 1 })
	case content.Cloud:
		for reach := range finder.Flood(centre, terrain.Walkable) {
			if reach.Steps > size {
				break
			}
			o.add(reach.Point, reach.Steps)
		}
	case content.Cross:
		o.add(centre, 0)
		for _, dir := range floor.Dirs() {
			o.layLine(terrain, centre, centre.Add(dir.Delta().Mul(size)), size)
		}
	case content.Arc:
		for side := -size; side <= size; side++ {
			o.add(o.Origin.Add(ahead.Rotate(floor.Point{X: 1, Y: side})), 0)
		}
	case content.Cone:
		o.layDisc(terrain, o.Origin, func(p floor.Point) bool { return inCone(p.Sub(o.Origin), o.Aim.Sub(o.Origin)) })
	case content.Wall:
		o.add(centre, 0)
		for _, turn := range []floor.Dir{1, 3} {
			o.layLine(terrain, centre, centre.Add(ahead.Turned(turn).Delta().Mul(size)), size)
		}
	case content.Beam:
		o.layLine(terrain, o.Origin, o.Origin.Add(o.Aim.Sub(o.Origin).Mul(size)), size)
	case content.Bolt:
		o.layLine(terrain, o.Origin, o.Aim, floor.Width)
	}
	o.Tiles = slices.DeleteFunc(o.Tiles, func(t Tile) bool {
		return !terrain.Walkable(t.Point) || o.underMaker(t.Point)
	})
	if o.Type.Element == content.Shock {
		o.conduct(terrain, finder)
	}
	if o.Type.Hostile() {
		o.leaveWayOut(terrain)
	}
	for _, t := range o.Tiles {
		o.EndsAt = max(o.EndsAt, o.Type.Warn+t.Delay+max(1, o.Type.Linger)+fadeTime)
	}
}

func (o *Object) underMaker(p floor.Point) bool {
	return o.Girth > 0 && floor.Clamp(p, o.Core, o.Girth) == p
}

// inCone reports whether an offset lies within about 40° of an axis.
func inCone(offset, axis floor.Point) bool {
	along, across := offset.X*axis.X+offset.Y*axis.Y, offset.X*axis.Y-offset.Y*axis.X
	return along > 0 && 6*max(across, -across) <= 5*along
}

// Source returns the tile that the attack throws a body away from.
func (o *Object) Source(body floor.Point) floor.Point {
	round := o.Body.Shape == content.Disc || o.Body.Shape == content.Ring
	if round && !o.Body.Centred && body != o.Aim {
		return o.Aim
	}
	return o.Origin
}

func (o *Object) layDisc(terrain *floor.Map, centre floor.Point, keep func(floor.Point) bool) {
	for y := -o.Body.Size; y <= o.Body.Size; y++ {
		for x := -o.Body.Size; x <= o.Body.Size; x++ {
			if p := centre.Shift(x, y); floor.Within(centre, p, o.Body.Size) && keep(p) && terrain.InLine(centre, p) {
				o.add(p, max(x, -x, y, -y))
			}
		}
	}
}

func (o *Object) layLine(terrain *floor.Map, from, to floor.Point, most int) {
	distance := 0
	for p := range floor.Line(from, to) {
		if distance == most || terrain.At(p) == floor.Rock {
			return
		}
		o.add(p, distance)
		distance++
	}
}

func (o *Object) mask() (m floor.Mask) {
	for _, t := range o.Tiles {
		m.Add(t.Point)
	}
	return m
}

func (o *Object) conduct(terrain *floor.Map, finder *floor.Finder) {
	wet := func(p floor.Point) bool { return terrain.At(p) == floor.Water }
	struck := o.mask()
	for _, t := range slices.Clone(o.Tiles) {
		if !wet(t.Point) {
			continue
		}
		for reach := range finder.Flood(t.Point, wet) {
			if reach.Steps <= conductReach && !struck.Has(reach.Point) {
				struck.Add(reach.Point)
				o.add(reach.Point, 0)
			}
		}
	}
}

// leaveWayOut opens gaps until one step from any marked tile leads to an
// unmarked one, so a line down a corridor becomes a dashed line. The aim
// itself is never spared, and an enemy's own tile is no way out.
func (o *Object) leaveWayOut(terrain *floor.Map) {
	marked := o.mask()
	open := func(p floor.Point) bool {
		return terrain.Walkable(p) && !o.underMaker(p) && (p != o.Origin || o.Origin == o.Aim)
	}
	for _, t := range o.Tiles {
		around := floor.Around(t.Point)
		safe := func(p floor.Point) bool { return open(p) && !marked.Has(p) }
		if !marked.Has(t.Point) || slices.ContainsFunc(around[:], safe) {
			continue
		}
		if i := slices.IndexFunc(around[:], func(p floor.Point) bool { return open(p) && p != o.Aim }); i >= 0 {
			marked.Remove(around[i])
		} else if t.Point != o.Aim {
			marked.Remove(t.Point)
		}
	}
	o.Tiles = slices.DeleteFunc(o.Tiles, func(t Tile) bool { return !marked.Has(t.Point) })
}
