package screens

import (
	"fmt"
	"image"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/theme"
)

// reckon keeps the best runs up to date, and shows how a run went when it is won or lost.
func (g *game) reckon(cue play.Cue) {
	v := &g.View
	ended := cue.Kind == play.Won || cue.Kind == play.Wiped
	if !ended && cue.Kind != play.Arrived || v.Watching() || v.Me.Bot {
		return
	}
	s := g.summarise(cue)
	if ended {
		g.closeAll()
		g.open(s)
	}
	if run := g.bestRun(); run.Deepest > run.From || ended {
		g.background(func() done {
			place, err := g.Store.NoteRun(run)
			return func() { s.place, s.err = place, err }
		})
	}
}

func (g *game) bestRun() store.BestRun {
	v, t := &g.View, &g.View.Tally
	return store.BestRun{
		Hero: v.Me.Name, Job: v.Me.Job.Name, Party: len(v.Heroes), Seed: v.Seed, Difficulty: v.Difficulty.String(), At: g.now().UTC(),
		From: t.From, Deepest: t.Deepest, Won: t.Won, Seconds: t.Time.Seconds(), Kills: t.Kills, Wipes: t.Wipes,
	}
}

// summary is the run's figures at one moment.
type summary struct {
	*app
	title string
	lines []note
	// place is the run's among the best, once it has been noted.
	place int
	err   error
}

const (
	summaryWidth = 66
	partRow      = "%7v%9v%9v%7v   %s"
)

func (g *game) summarise(cue play.Cue) *summary {
	v, t := &g.View, &g.View.Tally
	s := &summary{app: g.app, title: "The run so far"}
	switch cue.Kind {
	case play.Won:
		s.title, s.lines = "Victory", []note{{cue.Text + "\n", theme.Flame}}
	case play.Wiped:
		s.title, s.lines = "The last lantern is down", append([]note{{cue.Text + "\n", theme.Ember}}, recap(v.Me.Recap)...)
		s.lines = append(s.lines, note{})
	default:
	}
	s.lines = append(s.lines,
		note{fmt.Sprintf("Floors %d to %d in %s · %s · seed %d", t.From, max(t.From, t.Deepest), clockTime(t.Time.Seconds()), v.Difficulty, v.Seed), theme.Paper},
		note{fmt.Sprintf("Slain %d · falls %d · fresh starts %d\n", t.Kills, t.Falls, t.Wipes), theme.Paper},
		note{fmt.Sprintf(partRow, "dealt", "taken", "healed", "slain", ""), theme.Ash})
	for _, h := range v.Heroes {
		part := t.Parts[h.Seat]
		s.lines = append(s.lines, note{fmt.Sprintf(partRow, part.Dealt, part.Taken, part.Healed, part.Kills, h.Name+", "+h.Job.Name), theme.Seat(h.Seat)})
	}
	return s
}

func clockTime(seconds int) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) }

// recap lists the wounds that led to a fall.
func recap(wounds []play.Wound) (lines []note) {
	const bearing = 20 * tick.Second // older wounds had nothing to do with it
	for i, w := range wounds {
		before := wounds[len(wounds)-1].At - w.At
		line := note{fmt.Sprintf("%4.1f s before %4d  %s", before.Duration().Seconds(), w.Damage, w.Cause), theme.Paper}
		if i == len(wounds)-1 {
			line = note{fmt.Sprintf("the last blow %4d  %s", w.Damage, w.Cause), theme.Ember}
		}
		if before <= bearing {
			lines = append(lines, line)
		}
	}
	return lines
}

// press ignores the keys of a fight, which may still be going down.
func (s *summary) press(key string, _ tea.KeyPressMsg) {
	if key == "enter" || key == "esc" {
		s.close()
	}
}

func (s *summary) draw() {
	var rows []note
	for _, line := range s.lines {
		if canvas.Width(line.text) <= summaryWidth && !strings.Contains(line.text, "\n") {
			rows = append(rows, line) // as it is, to keep its columns
			continue
		}
		for _, text := range canvas.Wrap(line.text, summaryWidth) {
			rows = append(rows, note{text, line.ink})
		}
	}
	switch {
	case s.err != nil:
		rows = append(rows, note{}, note{"The best runs cannot be saved; their list says why.", theme.Ember})
	case s.place > 0:
		rows = append(rows, note{}, note{fmt.Sprintf("This is number %d among your best runs.", s.place), theme.Leaf})
	}
	drawRows(&s.canvas, s.page(s.title, summaryWidth, len(rows)), rows)
}

func drawRows(c *canvas.Canvas, area image.Rectangle, rows []note) {
	for i, row := range rows[:min(len(rows), area.Dy())] {
		c.Text(area.Min.X, area.Min.Y+i, area.Dx(), row.text, theme.Text.Ink(row.ink))
	}
}

// drawRecap tells a fallen hero why, in a corner of the map that leaves it free to crawl.
func (g *game) drawRecap(field image.Rectangle) {
	rows := recap(g.View.Me.Recap)
	if g.View.Watching() || !g.View.Me.Fallen() || len(rows) == 0 {
		return
	}
	box := image.Rect(field.Min.X, field.Max.Y-len(rows)-2, field.Min.X+min(field.Dx(), 56), field.Max.Y)
	if at, _ := g.scene.CellOf(g.View.Me.Pos); at.Y >= box.Min.Y-1 {
		box = box.Sub(image.Pt(0, box.Min.Y-field.Min.Y-2))
	}
	drawRows(&g.canvas, g.canvas.Box(box, "What felled you", theme.Frame, theme.Heading), rows)
}

func (a *app) openBestRuns() {
	runs, err := a.Store.BestRuns()
	m := &menu{app: a, title: "Best runs", width: 72, tips: []tip{}}
	m.entries = func() (entries []entry) {
		for i, run := range runs {
			entries = append(entries, bestRunEntry(i+1, run))
		}
		if len(runs) == 0 {
			return []entry{{label: "None yet", about: "A run counts once it has left its first floor.", off: true}}
		}
		return entries
	}
	if err != nil {
		m.fail(err)
	}
	a.open(m)
}

func bestRunEntry(place int, run store.BestRun) entry {
	e := entry{
		label: fmt.Sprintf("%2d  %s, %s", place, run.Hero, run.Job), value: fmt.Sprintf("floor %d · %s", run.Deepest, clockTime(run.Seconds)),
		about: fmt.Sprintf("%s · %s · a party of %d, from floor %d · slain %d · fresh starts %d. To play it again: --seed %d",
			run.At.Local().Format(time.DateOnly), run.Difficulty, run.Party, run.From, run.Kills, run.Wipes, run.Seed),
	}
	if run.Won {
		e.value = "won · " + e.value
	}
	if run.Seed == play.DailySeed(run.At.Local()) {
		e.value = "daily · " + e.value
	}
	return e
}
