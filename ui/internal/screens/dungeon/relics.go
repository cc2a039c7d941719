package dungeon

import (
	"slices"

	"lanternfall/game/mode"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// offerRelic opens the choice once on each floor or camp, at the first moment when nothing else needs the player.
func (m *Model) offerRelic() {
	v := m.view
	fighting := !v.Camp && slices.ContainsFunc(v.Enemies, func(e play.Enemy) bool { return e.After != play.NoSeat })
	if m.offeredOn == v.Stage || v.Loading || v.Me.Bot || m.browsing || m.covered ||
		m.unnamed || m.usher.Showing() || fighting || m.party.Mode != mode.Dungeon {
		return
	}
	if m.choice.Open() {
		m.offeredOn = v.Stage
		m.send(m.walker.Stop())
	}
}

// openBuild shows the relics on offer, or else the hero's sheet.
func (m *Model) openBuild() {
	m.send(m.walker.Stop())
	if m.choice.Endangered() || !m.choice.Open() {
		m.openHero()
	}
}

// actingRelic names one that has just acted, if any, so that a player sees their build at work with no row spent on it.
func actingRelic(v *play.View) string {
	const shownFor = 3 * tick.Second / 2
	heading, latest := "", v.Clock-shownFor
	for _, r := range v.Me.Relics {
		if r.Acts > 0 && r.ActedAt > latest {
			heading, latest = "* "+r.Name, r.ActedAt
		}
	}
	return heading
}
