package attack

import (
	"iter"

	"lanternfall/game/floor"
	"lanternfall/game/play"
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
