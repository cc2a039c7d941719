package dungeon

import (
	"fmt"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/dialog"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/almanac"
	"lanternfall/ui/internal/screens/ending"
	"lanternfall/ui/internal/screens/paths"
	"lanternfall/ui/internal/screens/relics"
	"lanternfall/ui/internal/theme"
	"lanternfall/ui/internal/words"
)

const (
	summaryWidth = 66
	partRow      = "%7v%8v%8v%7v%8v  %s"
)

// reckon shows how a run ended, or what a wipe has cost, and keeps the best runs up to date.
func (m *Model) reckon(cue play.Cue) tea.Cmd {
	v := m.view
	switch {
	case cue.Kind == play.BossSlain:
		m.env.Send(screen.Moment{Of: "that"})
	case cue.Kind == play.Wiped, cue.Kind == play.Ended && cue.Ending.Outcome == play.Lost:
		m.env.Send(screen.Moment{Of: "the fall"})
	}
	switch {
	case v.Me.Bot:
	case cue.Kind == play.Wiped && !v.Watching():
		m.interrupt(newWake(m.env, v))
	case cue.Kind == play.Ended:
		m.interrupt(ending.New(m.env, m.party, cue.Ending))
		return m.noteRun(cue.Ending.Run, cue.Ending.Tally)
	case cue.Kind == play.Won, cue.Kind == play.Arrived && v.Tally.Deepest > v.Tally.From:
		return m.noteRun(play.Run{Seed: v.Seed, Rules: v.Rules}, v.Tally)
	}
	return nil
}

func (m *Model) interrupt(with screen.Model) {
	m.party.CloseChat()
	m.env.Send(screen.CloseOver{Screen: m})
	m.env.Open(with)
}

func (m *Model) noteRun(run play.Run, t play.Tally) tea.Cmd {
	v, records := m.view, m.env.Store
	if v.Watching() {
		return nil
	}
	best := store.BestRun{
		Hero: v.Me.Name, Job: v.Me.Job.Name, Party: len(v.Heroes), Seed: run.Seed,
		Difficulty: run.Rules.Difficulty.String(), At: m.env.Now().UTC(),
		From: t.From, Deepest: t.Deepest, Won: t.Won, Seconds: t.Time.Seconds(),
		Kills: t.Kills, Wipes: t.Wipes, Vows: run.Rules.Vows,
	}
	return func() tea.Msg {
		place, err := records.NoteRun(best)
		return ending.Ranked{Place: place, Err: err}
	}
}

// summary is the run's figures at one moment, or what came of a wipe.
type summary struct {
	env   *screen.Env
	title string
	rows  []panel.Span
}

func newWake(env *screen.Env, v *play.View) *summary {
	s := &summary{env: env, title: "A wick burns", rows: append(recap(v.Me.Recap), panel.Span{})}
	left := fmt.Sprintf("Wicks left: %d of %d. When the last burns, the run is over.", play.Wicks-v.Burnt, play.Wicks)
	if v.Burnt == play.Wicks-1 {
		left = "This is the last wick. If all fall again, the run is over."
	}
	if v.Difficulty == play.Gentle {
		s.title, left = "Up again", "On gentle the wicks never run out."
	}
	s.add(panel.Ink(theme.Paper, "You wake at the start of the floor, without what you found on it. "+
		"If a boss felled you, you wake at its gate with all that you brought there.\n"))
	s.add(panel.Ink(theme.Flame, left))
	s.add(panel.Ink(theme.Ash, "\nCtrl+R shows how it happened."))
	return s
}

func newSummary(env *screen.Env, v *play.View) *summary {
	s, t := &summary{env: env, title: "The run so far"}, &v.Tally
	s.add(panel.Ink(theme.Paper,
		fmt.Sprintf("Floors %d to %d in %s · %s · seed %d\nSlain %d · falls %d · wipes %d\n",
			t.From, max(t.From, t.Deepest), almanac.Clock(t.Time.Seconds()), v.Difficulty, v.Seed, t.Kills,
			t.Falls, t.Wipes)))
	if way := paths.Taken(v); way != "" {
		s.add(panel.Ink(theme.Sky, way+"\n"))
	}
	s.rows = append(s.rows,
		panel.Ink(theme.Ash, fmt.Sprintf(partRow, "dealt", "taken", "healed", "slain", "combos", "")))
	for _, h := range v.Heroes {
		part := t.Parts[h.Seat]
		s.rows = append(s.rows, panel.Ink(theme.Seat(h.Seat),
			fmt.Sprintf(partRow, part.Dealt, part.Taken, part.Healed, part.Kills, part.Combos, h.Name+", "+h.Job.Name)))
	}
	for _, line := range relics.Summary(v) {
		s.add(line)
	}
	return s
}

func (s *summary) add(paragraph panel.Span) {
	s.rows = append(s.rows, panel.Wrap(summaryWidth, paragraph)...)
}

func (*summary) Traits() screen.Traits { return screen.Traits{} }

// Update ignores the keys of a fight, which may still be going down.
func (s *summary) Update(msg tea.Msg) tea.Cmd {
	if press, ok := msg.(keys.Press); ok && (press.Name == "enter" || press.Name == "esc") {
		s.env.Close()
	}
	return nil
}

func (s *summary) Draw(f *panel.Frame) {
	f.Labels(f.Dialog(summaryWidth, len(s.rows), dialog.Box(s.title, "")), lipgloss.Left, s.rows)
}

// recap lists the wounds that led to a fall.
func recap(wounds []play.Wound) (lines []panel.Span) {
	const bearing = 20 * tick.Second // older wounds had nothing to do with it
	for i, w := range wounds {
		before := wounds[len(wounds)-1].At - w.At
		line := panel.Ink(theme.Paper,
			fmt.Sprintf("%4.1f s before %4d  %s", before.Duration().Seconds(), w.Damage, words.Cause(w.Cause)))
		if i == len(wounds)-1 {
			line = panel.Ink(theme.Ember, fmt.Sprintf("the last blow %4d  %s", w.Damage, words.Cause(w.Cause)))
		}
		if before <= bearing {
			lines = append(lines, line)
		}
	}
	return lines
}
