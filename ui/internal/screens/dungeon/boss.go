package dungeon

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
)

// The colours of a boss's bar.
const openBar, armouredBar canvas.Colour = 0x7a20c0, 0x485068

func (m *Model) drawBossBar(f *panel.Frame, bar image.Rectangle) {
	boss := &m.view.Boss
	state, ink := "armoured", armouredBar
	switch {
	case boss.Hidden:
		state = "hidden"
	case m.view.Arena.Open:
		state, ink = "OPEN", openBar
	}
	if boss.Furious() {
		state += " · FURY"
	} else if boss.FuryIn < 60*tick.Second {
		state += fmt.Sprintf(" · fury in %d", boss.FuryIn.Seconds())
	}
	phase := boss.Species.Phase(boss.Health, boss.MaxHealth)
	label := fmt.Sprintf("%s · phase %d/%d · %s", boss.Species.Name, phase, len(boss.Species.Phases)+1, state)
	f.Gauge(bar, panel.Gauge{Have: boss.Health, Of: boss.MaxHealth, Label: label, Ink: ink})
}

// bossAdvice says what to do about a boss now, or is empty.
func (m *Model) bossAdvice() string {
	v, move, name := m.view, m.view.Boss.Move, ""
	if move != nil && !v.Boss.Hidden {
		name = strings.ToUpper(move.Name[:1]) + move.Name[1:]
	}
	switch hated := slices.IndexFunc(v.Heroes, func(h play.Hero) bool { return h.Seat == v.Boss.Hates }); {
	case v.Boss.Species == nil:
		return ""
	case name != "" && move.Breakable && canStun(&v.Me):
		return name + ": stun it to break it!"
	case name != "" && move.Charges() && v.Boss.Hates == v.Me.Seat:
		return name + " at YOU: stand in line with a pillar!"
	case name != "" && move.Charges() && hated >= 0:
		return name + " at " + v.Heroes[hated].Name
	case v.Arena.Carrier == v.Me.ID:
		return "Carry the pail to her. One blow spills it."
	case v.Arena.Act == play.Fighting && !v.Arena.Open:
		return v.Boss.Species.Advice
	default:
		return ""
	}
}

// markAdvice says what a party mark asks, and how long is left. It is empty if there is none.
func (m *Model) markAdvice() string {
	v := m.view
	if len(v.PartyMarks) == 0 {
		return ""
	}
	mine := func(p play.PartyMark) bool { return p.On == v.Me.ID || p.Other == v.Me.ID }
	mark := &v.PartyMarks[max(0, slices.IndexFunc(v.PartyMarks, mine))]
	alone := !slices.ContainsFunc(v.Heroes, func(h play.Hero) bool { return h.ID != v.Me.ID && !h.Fallen() })
	asks := mark.Kind.Description
	switch rule := mark.Kind.Rule; {
	case rule == content.Tether && mark.Apart:
		asks = "Get FAR from the other end."
	case rule == content.Tether:
		asks = "Get NEAR the other end."
	case rule == content.Pass && mark.On == v.Me.ID && mark.Next == [play.Seats]bool{}:
		asks = mark.Kind.Alone
	case rule == content.Pass && mark.On == v.Me.ID:
		asks = "You have it! Touch a friend who has not."
	case alone:
		asks = mark.Kind.Alone
	}
	return fmt.Sprintf("%s %d: %s", strings.ToUpper(mark.Kind.Name), max(1, mark.Left.Seconds()), asks)
}

func (m *Model) lanternKeyFor(boss *content.Species) string {
	if !boss.ByLantern {
		return ""
	}
	return " Its key is " + m.env.Keys.Label(keys.Lantern) + "."
}

func canStun(me *play.Me) bool {
	return slices.ContainsFunc(me.Skills[:], func(s *content.Skill) bool {
		if s == nil {
			return false
		}
		blow, _ := s.Blow()
		return blow != nil && slices.ContainsFunc(blow.Inflicts,
			func(a content.Ref[content.Ailment]) bool { return a.Get().Stuns })
	})
}
