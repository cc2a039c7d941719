package pilot

import (
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// risk is something that exploring stops short of, so that the player can choose.
type risk struct {
	Kind play.CueKind `json:"kind"`
	At   floor.Point  `json:"at"`
	Name string       `json:"name"`
}

// dares tells the player of a risk and reports false. Asked again, it takes that for a yes. A bot needs no telling.
func (l *legs) dares(r risk) bool {
	if l.Status.Auto || slices.Contains(l.Warned, r) {
		return true
	}
	l.Warned = append(l.Warned, r)
	l.tell(play.Cue{Kind: r.Kind, Name: r.Name})
	return false
}

// daresStep is dares for a tile that a route takes only because there is no way round.
func (l *legs) daresStep(to floor.Point) bool {
	w, f := l.world, l.world.FixtureAt(to)
	switch {
	case w.Ground.Terrain.At(to) == floor.Embers && w.Ground.Terrain.At(l.Status.Pos) != floor.Embers:
		return l.dares(risk{Kind: play.EmbersAhead, At: to})
	case f == nil || f.Spent || f.Kind.Leaves():
		return true
	case f.Does().Dangerous:
		return l.dares(risk{Kind: play.TrapAhead, At: to})
	case f.Does().Skirted != nil && f.Does().Skirted(f):
		lures := l.lures()
		return lures.Has(to) || l.dares(risk{Kind: play.PriceAhead, At: to})
	default:
		return true
	}
}
