package pilot

import (
	"lanternfall/game/content"
	"lanternfall/game/play"
)

// Earned returns the keepsakes that the hero may wear, and how many bosses it has got past.
func (a actor) Earned() (keepsakes content.Set, bosses int) {
	bosses = a.world.Catalogue.BossesPassed(a.Status.Camp, a.Status.Vows)
	return a.world.Catalogue.KeepsakesEarned(a.Status.Light, bosses), bosses
}

func (a actor) wear(keepsakes content.Set) {
	earned, _ := a.Earned()
	a.Status.Keepsakes = a.world.Catalogue.Finery(keepsakes & earned).Set()
}

// announceKeepsakes waits for a camp, where there is time to try them on.
func (p *Pilot) announceKeepsakes() {
	if !p.world.Ground.Place.Camp {
		return
	}
	earned, _ := p.Earned()
	for _, k := range p.world.Catalogue.Keepsakes.In(earned &^ p.keepsakes) {
		p.tell(play.Cue{Kind: play.EarnedKeepsake, Name: k.Name, Other: k.Giver()})
	}
	p.keepsakes = earned
}
