package attack

import (
	"iter"
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// Struck yields the tiles being struck now, by the objects that pass the test.
func (p *Pool) Struck(pass func(*Object) bool) iter.Seq2[*Object, floor.Point] {
	return func(yield func(*Object, floor.Point) bool) {
		for _, o := range p.Live {
			if o.Pending() || !pass(o) {
				continue
			}
			for _, t := range o.Tiles {
				if o.Strikes(t) && !yield(o, t.Point) {
					return
				}
			}
		}
	}
}

// Hazards returns the tiles that are marked by attacks which would harm a hero.
func (p *Pool) Hazards() (tiles floor.Mask) {
	for _, o := range p.Live {
		if !o.Type.Hostile() {
			continue
		}
		for _, t := range o.Tiles {
			if phase, _, _ := o.Phase(t); phase != play.Fading {
				tiles.Add(t.Point)
			}
		}
	}
	return tiles
}

// HazardAt reports whether a tile is among the Hazards.
func (p *Pool) HazardAt(at floor.Point) bool {
	hazards := p.Hazards()
	return hazards.Has(at)
}

// LandsWithin reports whether a harmful attack is about to strike a tile.
func (p *Pool) LandsWithin(at floor.Point, soon tick.Count) bool {
	return slices.ContainsFunc(p.Live, func(o *Object) bool {
		return o.Type.Hostile() && slices.ContainsFunc(o.Tiles, func(t Tile) bool {
			left := o.Type.Warn + t.Delay - o.Age
			return t.Point == at && left >= 0 && left <= soon
		})
	})
}
