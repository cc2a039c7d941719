package dungeon

import (
	"strings"
	"time"

	"lanternfall/game/mode/draw"
	"lanternfall/game/play"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/screens/ending"
)

// stopTime is how long a hero stands at a station before it opens. Walking across one does nothing.
const stopTime = 250 * time.Millisecond

// visit is the hero's stay at a station.
type visit struct {
	station play.Station
	since   time.Time
	opened  bool
}

// visitStation opens what the hero has stopped at, once.
func (m *Model) visitStation(now time.Time) {
	var here play.Station
	for at, station := range m.view.Stations() {
		if at == m.view.Me.Pos && !m.view.Watching() && !m.view.Me.Bot {
			here = station
		}
	}
	if m.stallUnderfoot() >= 0 && !m.view.Watching() && !m.view.Me.Bot {
		here = play.Shop
	}
	banner := m.bannerOverhead()
	if here == 0 && banner != nil && !m.view.Watching() && !m.view.Me.Bot {
		here = play.Pole
	}
	if here != m.visit.station {
		m.visit = visit{station: here, since: now}
	}
	if m.visit.opened || m.browsing || now.Sub(m.visit.since) < stopTime {
		return
	}
	m.visit.opened = true
	switch here {
	case play.JobRack:
		m.openHero()
	case play.Shop:
		m.openShop()
	case play.Board:
		m.env.Open(ending.Board(m.env, m.view))
	case play.Pole:
		m.viewExhibit(banner)
	case play.Plinth:
		m.viewExhibit(m.party.Winner)
	case play.Easel:
		m.env.Open(m.studio)
	case play.Wardrobe:
		m.env.Open(&menu.Model{Env: m.env, Title: "Paint games", Width: menuWidth, Entries: menu.Of(
			m.hideEntry(), m.party.ModeEntry(draw.ID), menu.Entry{Label: "Stay here", Choose: m.env.Close},
		)})
	}
}

func (m *Model) campBanner() string {
	text := "Press " + m.env.Keys.Label(keys.Stairs) + " when you are ready to go down."
	if m.view.Place == play.Town && m.view.Me.Light > 0 {
		text = ending.NextLamp(m.view.Catalogue, m.view.Me.Light) + "\n" + text
	}
	if m.view.Me.Ready {
		text = "Ready."
		if late := heroNames(m.view, func(h play.Hero) bool { return !h.Ready && !h.Bot }); late != "" {
			text += " Waiting for " + late + "."
		}
	}
	return m.invite(text)
}

// invite puts how friends get in before a banner.
func (m *Model) invite(text string) string {
	if line := m.party.Invitation.SSH; line != "" {
		text = "Or: " + line + "\n" + text
	}
	if addrs := m.party.Invitation.Addresses; m.party.Host && len(addrs) > 0 {
		text = "Friends type: lanternfall --join " + addrs[0] + "\n" + text
	}
	return text
}

// heroNames lists the heroes that pass a test.
func heroNames(v *play.View, pass func(play.Hero) bool) string {
	var names []string
	for _, h := range v.Heroes {
		if pass(h) {
			names = append(names, h.Name)
		}
	}
	return strings.Join(names, ", ")
}
