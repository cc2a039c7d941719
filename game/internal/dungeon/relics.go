package dungeon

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
	me.Builds = r.me.Builds()
	for _, offered := range r.me.Offer() {
		me.Offers = append(me.Offers, r.me.Weigh(offered))
	}
}
