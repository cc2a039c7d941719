package draw

import (
	"fmt"
	"slices"

	"lanternfall/game/mode"
	"lanternfall/game/mode/draw"
	"lanternfall/game/mode/hide"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/dialog"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screens/almanac"
	"lanternfall/ui/internal/screens/settings"
	"lanternfall/ui/internal/theme"
)

var styleAbout = [draw.Styles]string{
	draw.Same:      "All paint the same prompt, and vote for the best.",
	draw.Bluff:     "Each paints a secret. The others make up titles, and all guess the true one.",
	draw.Telephone: "A phrase is painted, described and painted again. Then see what it became.",
}

var howToPlay = [draw.Styles]string{
	draw.Same: "Everyone gets the same prompt, and a doll or a board to paint it on. " +
		"The pictures then come out one by one, with no names on.\n\n" +
		"Vote for one that is not your own; between two players, either may have the vote. Each vote is a point.",
	draw.Bluff: fmt.Sprintf("Everyone paints a secret prompt. For each picture the others write a false title, "+
		"and then look for the true one among them.\n\n"+
		"Finding it scores %d, and %d for the painter. Each friend who falls for your title scores you %d.",
		draw.ForTruth, draw.ForBeingClear, draw.ForFooling),
	draw.Telephone: "Everyone paints a secret phrase. The next player says what they see, and the one after paints " +
		"those words.\n\nAt the end each chain is shown, and all vote for the best picture. Each vote is a point.",
}

func (m *Model) openHelp() {
	const width = 64
	m.env.Open(dialog.NewPage(m.env, "How to play Draw it", width,
		panel.Render(panel.Wrap(width, panel.In(theme.Text, howToPlay[m.view.Rules.Style]))...)))
}

func (m *Model) openMenu() {
	m.env.Open(&menu.Model{Env: m.env, Title: "Draw it", Width: 56, Entries: func() []menu.Entry {
		entries := []menu.Entry{
			{Label: "Back to the game", Choose: m.env.Close},
			{Label: "How to play", Choose: m.openHelp},
			m.party.HistoryEntry(),
			m.party.RosterEntry(),
			{
				Label: "End the match", Off: !m.party.Host || m.view.Phase == draw.Lobby,
				About:  "The host ends it for all, with the album so far.",
				Choose: func() { m.intend(draw.Intent{Verb: draw.EndMatch}) },
			},
			m.party.ModeEntry(mode.Dungeon),
			m.party.ModeEntry(hide.ID),
		}
		entries = append(entries, m.party.OtherModes(mode.Dungeon, hide.ID)...)
		return append(entries, settings.Entry(m.env), m.party.LeaveEntry("The others play on."))
	}})
}

func (m *Model) lobbyEntries() []menu.Entry {
	rules, guest := m.view.Rules, !m.party.Host
	set := func() { m.intend(draw.Intent{Verb: draw.SetRules, Rules: rules}) }
	start := menu.Entry{
		Label: "Start", About: styleAbout[rules.Style], Off: guest,
		Choose: func() { m.intend(draw.Intent{Verb: draw.BeginMatch}) },
	}
	if len(m.view.Artists) < 2 {
		start.Label, start.About = "Start alone", "Draw it is for 2 to 16. Alone, it is only practice."
	}
	style, writers := styleAbout[rules.Style], "the game"
	switch few := len(m.view.Artists) < draw.FewestToBluff; {
	case few && rules.Style != draw.Same:
		style = "This takes three. Until a third comes, all paint the same prompt."
	case !few && rules.Style == draw.Same:
		start.About += " Or try the bluff style."
	}
	if rules.OwnPrompts {
		writers = "the players"
	}
	clock, rounds := almanac.Clock(rules.PaintTime.Seconds()), fmt.Sprint(rules.Rounds)
	return []menu.Entry{
		start,
		{Label: "Style", Value: rules.Style.String(), About: style, Off: guest, Turn: func(by int) {
			usual := rules.Rounds == rules.Style.UsualRounds()
			if rules.Style = menu.Round(rules.Style, by, draw.Styles); usual {
				rules.Rounds = rules.Style.UsualRounds()
			}
			set()
		}},
		{Label: "Prompts by", Value: writers, About: "Who thinks of what to paint.", Off: guest, Turn: func(int) {
			rules.OwnPrompts = !rules.OwnPrompts
			set()
		}},
		{Label: "Time to paint", Value: clock, About: "It ends when all are done.", Off: guest, Turn: func(by int) {
			times := []tick.Count{rules.PaintTime}
			for _, seconds := range []tick.Count{5, 15, 30, 60, 90, 120, 180, 300, 600} {
				times = append(times, seconds*tick.Second)
			}
			slices.Sort(times)
			rules.PaintTime = menu.Cycle(slices.Compact(times), rules.PaintTime, by)
			set()
		}},
		{Label: "Rounds", Value: rounds, About: "Each has a prompt of its own.", Off: guest, Turn: func(by int) {
			rules.Rounds = min(max(rules.Rounds+by, 1), mode.MaxRounds)
			set()
		}},
	}
}
