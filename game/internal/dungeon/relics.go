package dungeon

import (
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/relic"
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
	var friends []*hero.Figures
	for h := range r.world.Party() {
		if h != r.me.Hero {
			friends = append(friends, r.world.Figures(h))
		}
	}
	for _, offered := range r.me.Offer() {
		me.Offers = append(me.Offers, relic.Weigh(offered, r.world.Figures(r.me.Hero), friends))
	}
}
