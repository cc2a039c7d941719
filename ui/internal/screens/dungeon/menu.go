package dungeon

import (
	"fmt"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/almanac"
	"lanternfall/ui/internal/screens/codes"
	"lanternfall/ui/internal/screens/settings"
)

func (m *Model) openMenu() {
	m.env.Open(&menu.Model{Env: m.env, Title: "Menu", Width: 56, Entries: m.menuEntries})
}

func (m *Model) menuEntries() []menu.Entry {
	v, env := m.view, m.env
	entries := []menu.Entry{
		{Label: "Back to the game", Choose: env.Close},
		{Label: "Help", About: "The keys, and what things mean.", Choose: func() { env.Open(newHelp(env)) }},
		almanac.GuideEntry(env),
		{Label: "The run so far", Choose: func() { env.Open(newSummary(env, v, play.Cue{})) }},
		m.party.HistoryEntry(),
		{Label: "Hero, job and talents", Choose: m.openHero},
		{Label: "Paint your doll", Off: !v.Camp && !v.Watching(), About: "At a camp, or while you watch: the studio.", Choose: func() {
			env.Close()
			env.Open(m.studio)
		}},
		m.party.RosterEntry(),
		{Label: "Your hero's code", About: "Take this hero to another machine.", Choose: func() { env.Open(codes.ShowHero(env, m.party.Session.Hero())) }},
		{Label: "Load a code", Off: !v.Camp, About: "At a camp: play another hero. This one stays saved.", Choose: func() { env.Open(codes.AskForHero(env, m.swap)) }},
	}
	if len(m.party.Members) > 1 || v.Watching() {
		entries = append(entries, menu.Entry{
			Label: "Play, and not only watch", Value: menu.YesNo(v.Me.WantsSeat), About: "Seats change hands at camps.",
			Turn: func(int) { m.party.Do(play.Intent{Verb: play.Sit, On: !v.Me.WantsSeat}) },
		})
	}
	entries = append(entries, m.hostEntries()...)
	return append(entries, settings.Entry(env), m.party.LeaveEntry("Ctrl+C saves and quits from anywhere."))
}

func (m *Model) hostEntries() []menu.Entry {
	v := m.view
	set := func(rules play.Rules) { m.party.Do(play.Intent{Verb: play.SetRules, Rules: rules}) }
	entries := []menu.Entry{
		{Label: "Pace", Value: v.Pace.String(), Off: !m.party.Host, About: "The host picks how fast time runs.", Turn: func(by int) {
			set(play.Rules{Pace: menu.Cycle([]play.Pace{play.Calm, play.Steady, play.Brisk}, v.Pace, by), Difficulty: v.Difficulty})
		}},
		{Label: "Difficulty", Value: v.Difficulty.String(), Off: !m.party.Host, About: "The host picks how strong enemies are, from the next floor on.", Turn: func(by int) {
			set(play.Rules{Pace: v.Pace, Difficulty: menu.Cycle([]play.Difficulty{play.Gentle, play.Normal, play.Harsh}, v.Difficulty, by)})
		}},
	}
	if m.party.Host && v.Camp {
		match := m.party.ModeEntry(play.Hide)
		match.About = "A match at this camp wins everyone an item. The run waits, and then goes on."
		entries = append(entries, match)
	}
	if m.party.Host && v.Camp && len(m.party.Members) > 1 {
		entries = append(entries, m.party.ModeEntry(play.Studio))
	}
	if m.party.Host && v.Camp && v.DeepestCamp > 1 {
		entries = append(entries, menu.Entry{
			Label: "Start from", Value: fmt.Sprint("floor ", v.Depth), About: "Any camp that someone here has reached.",
			Turn: func(by int) { m.party.Do(play.Intent{Verb: play.MoveCamp, Slot: v.Depth + by*content.FloorsPerBiome}) },
		})
	}
	return entries
}

func (m *Model) swap(hero play.Record) error {
	slot := m.env.Store.Adopt(hero)
	if err := m.party.Session.Swap(slot); err != nil {
		slot.Release()
		return err
	}
	m.env.Send(screen.CloseOver{Screen: m})
	m.party.Tell(play.Cue{Kind: play.Good, Text: "You now play " + codes.Describe(hero) + "."})
	return nil
}
