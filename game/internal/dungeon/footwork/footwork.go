// Package footwork says when a strike is true: how a hero must move, or where it must stand, for each kind of weapon.
package footwork

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/tick"
)

// The descriptions of the kinds of weapon quote these.
const (
	// A move is forgotten after a pause of flowTime, which is long enough for a slow hand.
	flowTime = 3 * tick.Second / 2
	aimTime  = tick.Second / 2
	aimFrom  = 2 // tiles
	strideOf = 3
	circleOf = 2
)

// Feet is how a hero has been moving since it was last ready for a true strike.
type Feet struct {
	Dir      floor.Dir  `json:"dir"`       // of its last step
	StillFor tick.Count `json:"still_for"` // since that
	// Count is how many of its steps have gone toward its weapon's footwork.
	Count int `json:"count"`
}

// Rest ends a tick.
func (f *Feet) Rest() {
	if f.StillFor++; f.StillFor > flowTime {
		f.Count = 0
	}
}

// Duel is a hero's weapon and one enemy.
type Duel struct {
	Terrain *floor.Map
	// Solid reports whether a tile has a wall or a body on it.
	Solid  func(floor.Point) bool
	Weapon *content.Item

	Foe    floor.Point
	Girth  int
	Facing floor.Dir
}

func (d Duel) nearest(to floor.Point) floor.Point { return floor.Clamp(to, d.Foe, d.Girth) }

func (d Duel) beside(p floor.Point) bool { return floor.Within(p, d.nearest(p), 1) }

func (d Duel) inLine(p floor.Point) bool { return p.X == d.nearest(p).X || p.Y == d.nearest(p).Y }

func (d Duel) footwork() content.Footwork { return d.Weapon.Kind.Get().Footwork }

func (d Duel) reaches(from floor.Point) bool {
	return d.Terrain.InReach(from, d.nearest(from), d.Weapon.Range)
}

// Counts reports whether a step from a tile goes toward the weapon's footwork, for a hero who has been moving so.
func (d Duel) Counts(from floor.Point, dir floor.Dir, feet Feet) bool {
	to := from.Add(dir.Delta())
	switch d.footwork() {
	case content.Lunge:
		return d.nearest(from) == from.Sub(dir.Delta())
	case content.Passing:
		return d.beside(from) && d.beside(to) && (feet.Count == 0 || dir != feet.Dir.Turned(2))
	case content.Striding:
		return d.reaches(from) && d.reaches(to)
	default:
		return d.placed(to)
	}
}

// placed reports whether a tile is one that the weapon wants its hero to step onto.
func (d Duel) placed(at floor.Point) bool {
	switch foe := d.nearest(at); {
	case !d.reaches(at):
		return false
	case d.footwork() == content.Flanking:
		return floor.Toward(d.Foe, at) != d.Facing
	case d.footwork() == content.Tip:
		return !floor.Within(at, foe, d.Weapon.Range-1)
	case d.footwork() == content.Anvil:
		return d.Solid(foe.Add(foe.Sub(at)))
	default:
		return d.inLine(at) && floor.Steps(at, foe) >= aimFrom
	}
}

// True reports whether a strike from a tile would be true.
func (d Duel) True(at floor.Point, feet Feet) bool {
	foe := d.nearest(at)
	switch d.footwork() {
	case content.Lunge:
		return feet.Count > 0 && feet.StillFor == 0 && foe == at.Add(feet.Dir.Delta())
	case content.Passing:
		return feet.Count >= circleOf && d.beside(at)
	case content.Striding:
		return feet.Count >= strideOf && d.reaches(at)
	default:
		return feet.Count > 0 && d.placed(at) && (d.footwork() != content.Aiming || feet.StillFor >= aimTime)
	}
}

// Leads reports whether going to a tile is the next thing to do for a true strike. It may be the enemy's own.
func (d Duel) Leads(at floor.Point, feet Feet, to floor.Point) bool {
	foe, next := d.nearest(at), floor.Steps(at, to) == 1
	switch footwork := d.footwork(); {
	case footwork == content.Lunge && feet.Count > 0 && d.inLine(at):
		return to == at.Add(floor.Toward(at, foe).Delta())
	case d.Solid(to) && to != at:
		return false
	case footwork == content.Lunge, footwork == content.Passing, footwork == content.Striding:
		return next && d.Counts(at, floor.Toward(at, to), feet)
	default:
		return d.placed(to) && (to == at) == (feet.Count > 0 && d.placed(at))
	}
}
