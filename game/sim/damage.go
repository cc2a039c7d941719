package sim

import (
	"slices"

	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// Damage is what the heroes dealt, and for how long enemies were after them.
type Damage struct {
	Dealt int
	// Fought counts each tick once for each hero.
	Fought tick.Count

	tallied int // in the run's own figures, which start again when it ends
}

func (d *Damage) follow(lead *player) {
	w, total := lead.peer.World(), 0
	for _, part := range w.Tally.Parts {
		total += part.Dealt
	}
	d.Dealt, d.tallied = d.Dealt+max(0, total-d.tallied), total
	if !slices.ContainsFunc(w.Enemies, (*enemy.Enemy).Fighting) {
		return
	}
	for _, h := range w.Heroes {
		if h.Seat != play.NoSeat {
			d.Fought++
		}
	}
}

// ASecond returns one hero's.
func (d Damage) ASecond() float64 {
	return float64(d.Dealt) * float64(tick.Second) / float64(max(1, d.Fought))
}
