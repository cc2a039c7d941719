package pilot

import (
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// risk is something that exploring stops short of, so that the player can choose.
type risk struct {
	what string
	at   floor.Point
}

// dares tells the player of a risk and reports false. Asked again, it takes that for a yes. A bot needs no telling.
func (l *legs) dares(r risk) bool {
	if l.Status.Auto || slices.Contains(l.warned, r) {
		return true
	}
	l.warned = append(l.warned, r)
	l.tell(play.Note, r.what)
	return false
}

// daresStep is dares for a tile that a route takes only because there is no way round.
func (l *legs) daresStep(to floor.Point) bool {
	const again = " Explore again to go on."
	w, f := l.world, l.world.FixtureAt(to)
	switch {
	case w.Ground.Terrain.At(to) == floor.Embers && w.Ground.Terrain.At(l.Status.Pos) != floor.Embers:
		return l.dares(risk{"The way on is over embers." + again, to})
	case f == nil || f.Spent || f.Kind == play.Stairs:
		return true
	case f.Does().Dangerous:
		return l.dares(risk{"The way on is over a trap." + again, to})
	case f.Does().Skirted != nil && f.Does().Skirted(f):
		lures := l.lures()
		return lures.Has(to) || l.dares(risk{"The way on is over something that has a price." + again, to})
	default:
		return true
	}
}

// leftAlone reminds the player of a gamble that exploring has passed by.
func (l *legs) leftAlone() string {
	for _, f := range l.world.Ground.Fixtures {
		if f.Does().Gamble && !f.Spent && l.world.Seen.Has(f.Pos) {
			return " A hoard lies unopened."
		}
	}
	return ""
}
