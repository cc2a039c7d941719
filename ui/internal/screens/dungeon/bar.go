package dungeon

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/theme"
)

// The fills of the bar's places.
const (
	readyFill    canvas.Colour = 0x2c4890
	doubleFill   canvas.Colour = 0x5c4810
	chargingFill canvas.Colour = 0x1c2850
	supplyFill   canvas.Colour = 0x3c3028
)

// drawBar has the four skills, which fill as they come ready, and under them the potion and the belt.
func (m *Model) drawBar(f *panel.Frame, area image.Rectangle) {
	if m.view.Watching() || m.view.Me.Job == nil {
		return
	}
	me, width := &m.view.Me, area.Dx()/content.SkillSlots
	place := func(column, row int, action keys.Action, name, note string, g panel.Gauge, click tea.Msg) {
		at := image.Rect(1, 0, width-width/18, 1).Add(area.Min).Add(image.Pt(column*width, row))
		f.Offer(panel.Hotspot{Area: at, Click: click})
		key := panel.In(theme.Dim, m.env.Keys.Label(action))
		if g.Have >= g.Of {
			key.Style = theme.Heading
		}
		at.Min.X = f.Label(at, lipgloss.Left, key).Max.X
		room := at.Dx() - 1 - canvas.Width(note)
		if room < canvas.Width(name) {
			note = strings.TrimSuffix(note, " now")
			room = at.Dx() - 1 - canvas.Width(note)
		}
		name = canvas.Cut(name, room)
		g.Label = name + strings.Repeat(" ", max(0, room-canvas.Width(name))) + note
		f.Gauge(at, g)
	}
	for slot, action := range keys.Skills() {
		g, note := skillGauge(me, slot)
		place(slot, 0, action, me.Skills[slot].Name, note, g, action)
	}
	supply := panel.Gauge{Have: potions(me), Of: 1, Ink: supplyFill}
	place(0, 1, keys.Potion, "Potion", "×"+strconv.Itoa(potions(me)), supply, keys.Potion)
	for slot, action := range keys.Belt() {
		kind, g := m.belt.slots[slot], panel.Gauge{Of: 1, Ink: supplyFill}
		s, carried := m.belt.find(kind)
		if !carried {
			continue
		}
		if g.Have = 1; m.throw.kind == kind {
			g.Ink, g.Text = theme.Flame, theme.Selected.Fg
		}
		place(1+slot, 1, action, kind.Name, s.times(), g, useItem{kind})
	}
}

// skillGauge is gold just after a true strike, when the skill would do double.
func skillGauge(me *play.Me, slot int) (g panel.Gauge, note string) {
	skill, left := me.Skills[slot], me.Cooldowns[slot]
	switch whole := int(max(skill.Cooldown, left)); {
	case left > 0:
		return panel.Gauge{Have: whole - int(left), Of: whole + whole/12, Ink: chargingFill, Text: theme.Ash},
			fmt.Sprintf(" %ds", max(1, left.Seconds()))
	case me.Opening && skill.Purpose == content.Harm:
		return panel.Gauge{Have: 1, Of: 1, Ink: doubleFill, Text: scene.TrueColour}, " ×2 now"
	default:
		return panel.Gauge{Have: 1, Of: 1, Ink: readyFill}, ""
	}
}

func potions(me *play.Me) (count int) {
	for _, it := range me.Bag {
		if it.Kind.Slot == content.Consumable && it.Kind.Purpose == content.Heal {
			count++
		}
	}
	return count
}
