package dungeon

import (
	"fmt"
	"image"

	"lanternfall/game/content"
	"lanternfall/game/mode/hide"
	"lanternfall/game/play"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/almanac"
	"lanternfall/ui/internal/screens/codes"
	"lanternfall/ui/internal/screens/relics"
	"lanternfall/ui/internal/screens/settings"
	"lanternfall/ui/internal/words"
)

const menuWidth = 56

func (m *Model) openMenu() {
	env := m.env
	env.Open(&menu.Model{Env: env, Title: "Menu", Width: menuWidth, Entries: menu.Of(
		menu.Entry{Label: "Back to the game", Choose: env.Close},
		m.group("Your hero", "Job, talents, hats, name, doll and codes.", m.ownEntries),
		m.group("The party", "Who is here, messages, and other games to play.", m.partyEntries),
		m.group("The run", "How it has gone, its pace, difficulty and vows.", m.runEntries),
		m.newRunEntry(),
		menu.Entry{Label: "Help", About: "The keys, and what things mean.", Choose: func() { env.Open(newHelp(env)) }},
		almanac.GuideEntry(env),
		settings.Entry(env),
		m.party.LeaveEntry("Ctrl+C saves and quits from anywhere."),
	)})
}

// group returns a line that opens a menu of its own.
func (m *Model) group(title, about string, entries func() []menu.Entry) menu.Entry {
	return menu.Entry{Label: title, Value: "►", About: about, Choose: func() {
		m.env.Open(&menu.Model{Env: m.env, Title: title, Width: menuWidth, Entries: entries})
	}}
}

func (m *Model) ownEntries() []menu.Entry {
	v, env := m.view, m.env
	return []menu.Entry{
		{Label: "Job and talents", Choose: m.openHero},
		m.keepsakesEntry(),
		m.renameEntry(),
		{
			Label: "Paint your doll", Off: !v.Camp && !v.Watching(),
			About: "The studio is open at camps, and to those who only watch.",
			Choose: func() {
				env.Send(screen.CloseOver{Screen: m})
				env.Open(m.studio)
			},
		},
		{
			Label: "Your hero's code", About: "Take this hero to another machine.",
			Choose: func() { env.Open(codes.ShowHero(env, m.party.Session.Hero())) },
		},
		{
			Label: "Load a code", Off: !v.Camp, About: "At a camp: play another hero. This one stays saved.",
			Choose: func() { env.Open(codes.AskForHero(env, m.swap)) },
		},
	}
}

func (m *Model) partyEntries() []menu.Entry {
	v, company := m.view, len(m.party.Members) > 1
	entries := []menu.Entry{m.party.RosterEntry(), m.party.HistoryEntry()}
	if company || v.Watching() {
		entries = append(entries, menu.Entry{
			Label: "Play, and not only watch", Value: menu.YesNo(v.Me.WantsSeat), About: "Seats change hands at camps.",
			Turn: func(int) { m.party.Do(play.Intent{Verb: play.Sit, On: !v.Me.WantsSeat}) },
		})
	}
	if m.party.Host && v.Camp {
		entries = append(entries, m.hideEntry())
	}
	if m.party.Host && v.Camp && company {
		entries = append(entries, m.party.OtherModes(hide.ID)...)
	}
	return entries
}

func (m *Model) hideEntry() menu.Entry {
	match := m.party.ModeEntry(hide.ID)
	match.About = "Hide-and-seek at this camp wins everyone an item. The run waits, and then goes on."
	if !m.party.Host {
		match.About = "Only the host can start a match, so ask them. It wins everyone an item."
	}
	return match
}

func (m *Model) runEntries() []menu.Entry {
	v := m.view
	rules := v.Rules
	set := func() { m.party.Do(play.Intent{Verb: play.SetRules, Rules: rules}) }
	entries := []menu.Entry{
		{Label: "The run so far", Choose: func() { m.env.Open(newSummary(m.env, v)) }},
		{
			Label: "Pace", Value: v.Pace.String(), Off: !m.party.Host, About: "The host picks how fast time runs.",
			Turn: func(by int) {
				rules.Pace = menu.Cycle([]play.Pace{play.Calm, play.Steady, play.Brisk}, v.Pace, by)
				set()
			},
		},
		{
			Label: "Difficulty", Value: v.Difficulty.String(), Off: !m.party.Host,
			About: "The host picks how strong enemies are, from the next floor on. On gentle, no wick burns.",
			Turn: func(by int) {
				rules.Difficulty = menu.Cycle([]play.Difficulty{play.Gentle, play.Normal, play.Harsh}, v.Difficulty, by)
				set()
			},
		},
	}
	if v.Me.Vows|v.VowsOpen != 0 {
		entries = append(entries, relics.VowsEntry(m.env, m.party))
	}
	if m.party.Host && v.Camp && !v.Begun() && v.DeepestCamp > 1 {
		entries = append(entries, menu.Entry{
			Label: "Start from", Value: fmt.Sprint("floor ", v.Depth), About: "Any camp that someone here has reached.",
			Turn: func(by int) {
				m.party.Do(play.Intent{Verb: play.MoveCamp, Slot: v.Depth + by*content.FloorsPerBiome})
			},
		})
	}
	return append(entries, menu.Entry{
		Label: "Supplies of this run", About: "Each run has only a few kinds to find.",
		Choose: func() { m.env.Open(m.suppliesPage()) },
	})
}

func (m *Model) suppliesPage() screen.Model {
	var entries []menu.Entry
	for _, kind := range m.view.Supplies {
		entries = append(entries, itemEntry(m.env.Art, m.view, content.Piece{Item: kind}, false))
	}
	return &menu.Model{
		Env: m.env, Title: "Supplies of this run", Width: 76, Aside: image.Pt(24, 14), Entries: menu.Of(entries...),
	}
}

func (m *Model) newRunEntry() menu.Entry {
	end := func() {
		m.env.Send(screen.CloseOver{Screen: m})
		m.party.Do(play.Intent{Verb: play.EndRun})
	}
	e := menu.Entry{Label: "New run", About: "End this run, and take its light home. You keep your hero.",
		Choose: func() {
			m.env.Open(&menu.Model{Env: m.env, Title: "End this run?", Width: menuWidth, Entries: menu.Of(
				menu.Entry{Label: "No, play on", Choose: m.env.Close},
				menu.Entry{Label: "Yes, go home", About: "Everyone keeps their gear, gold and levels.", Choose: end},
			)})
		}}
	e.Value = "ends this one"
	if !m.view.Begun() {
		e.Value, e.About, e.Choose = "", "Start from the town, with another seed.", end
	}
	if !m.party.Host {
		e.Off, e.About = true, "Only the host can end the party's run."
	}
	return e
}

func (m *Model) swap(hero play.Record) error {
	slot := m.env.Store.Adopt(hero)
	if err := m.party.Session.Swap(slot); err != nil {
		slot.Release()
		return err
	}
	m.env.Send(screen.CloseOver{Screen: m})
	m.party.Tell(words.Success("You now play " + codes.Describe(m.env, hero) + "."))
	return nil
}
