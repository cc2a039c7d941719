package dungeon

import (
	"strings"

	"lanternfall/game/play"
)

// offers fills in the relics that the hero may choose from, and its vows.
func (r viewer) offers() {
	r.view.VowsOpen = r.world.VowsOpen()
	if r.me == nil {
		return
	}
	me := &r.view.Me
	me.Vows, me.RelicsOwed = r.me.Status.Vows, r.me.RelicsOwed()
	if me.RelicsOwed == 0 {
		return
	}
	me.Builds, me.Offers = r.me.Builds(), r.me.Table()
}

func (w *World) tellRecast() {
	var titles []string
	for _, held := range w.Catalogue.Holding(w.Relics()) {
		titles = append(titles, held.Title())
	}
	w.state.Cue(play.Cue{Kind: play.RelicsRecast, Name: strings.Join(titles, ", ")})
}
