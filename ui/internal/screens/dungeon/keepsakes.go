package dungeon

import (
	"fmt"
	"image"

	"lanternfall/game/content"
	"lanternfall/game/doll"
	"lanternfall/game/play"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/theme"
)

func (m *Model) keepsakesEntry() menu.Entry {
	return menu.Entry{
		Label: "Hats and props", Value: fmt.Sprint(m.view.Me.Keepsakes.Len(), " of ", len(m.view.Catalogue.Keepsakes)),
		About:  "Lamps and bosses give them. They show in the list of who is here, at a run's end, and in pixels.",
		Choose: m.openKeepsakes,
	}
}

// openKeepsakes shows each on the hero as the cursor comes to it, also those that are still to be earned.
func (m *Model) openKeepsakes() {
	me, all := &m.view.Me, m.view.Catalogue.Keepsakes
	page := &menu.Model{Env: m.env, Title: "Hats and props", Width: 44, Aside: image.Pt(0, scene.HeroSize.Y)}
	page.Portrait = func(f *panel.Frame, area image.Rectangle) {
		tried, k := me.Finery, all[page.Cursor]
		tried[k.Kind] = k
		if me.Job != nil {
			m.party.Figure(me.Seat, me.Job, tried).Print(&f.Canvas, area, theme.Slate)
		}
	}
	page.Entries = func() (entries []menu.Entry) {
		for _, k := range all {
			entries = append(entries, m.keepsakeEntry(k))
		}
		return entries
	}
	m.env.Open(page)
}

func (m *Model) keepsakeEntry(k *content.Keepsake) menu.Entry {
	me, worn := &m.view.Me, m.view.Me.Finery
	e := menu.Entry{Label: k.Name, Value: k.Kind.String(), About: k.Description + " " + k.Giver() + " gives it."}
	for i, biome := range m.view.Catalogue.Biomes {
		if biome.Boss.Get() == k.Boss.Get() {
			e.About += fmt.Sprintf(" Your doll learns to %s, too.", doll.PosesKnown(i))
		}
	}
	switch {
	case !me.Keepsakes.Has(k.ID):
		e.Value, e.Off = "not yet", true
	case worn[k.Kind] == k:
		e.Value, worn[k.Kind] = "√ worn", nil
	default:
		worn[k.Kind] = k
	}
	e.Choose = func() { m.party.Do(play.Intent{Verb: play.Wear, Keepsakes: worn.Set()}) }
	return e
}
