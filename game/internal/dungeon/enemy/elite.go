package enemy

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
)

// mirrorReach is how near a hero must be to get past a shield against blows from afar.
const mirrorReach = 2

// Turns reports whether an elite's shield turns the blows of a hero who stands on a tile.
func (e *Enemy) Turns(cat *content.Catalogue, from floor.Point) bool {
	if e.Species.Elite == nil {
		return false
	}
	switch e.Species.Elite.Shield {
	case content.InFront:
		return floor.Toward(e.Pos, from) == e.Facing && !cat.Effect(e.Facts.Ailments).Stuns
	case content.FromAfar:
		return !floor.Within(e.Pos, from, mirrorReach)
	case content.Unailing:
		return e.Facts.Ailments == cat.Boons(e.Facts.Ailments)
	default:
		return false
	}
}
