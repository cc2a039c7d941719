package party

import (
	"fmt"
	"image"
	"slices"
	"time"

	"charm.land/lipgloss/v2"

	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/theme"
	"lanternfall/ui/internal/words"
)

const (
	maxJournal = 200
	// chatStays is how many later lines it takes to push chat off a short log.
	chatStays = 12
	newsTime  = 8 * time.Second
)

// entry is a line, and how often it has come again at once.
type entry struct {
	words.Line
	seat    play.Seat
	repeats int
	at      time.Time
}

func (l entry) span() panel.Span {
	span := panel.Ink(l.Ink, l.Text)
	if l.repeats > 0 {
		span.Text = fmt.Sprintf("%s (×%d)", l.Text, l.repeats+1)
	}
	if l.Chat {
		span.Style = span.Style.With(canvas.Bold)
	}
	return span
}

// Journal is the log of what happened and what was said.
type Journal struct {
	lines []entry
	old   int // of the lines
	// page is how many of the newest lines are of the game that is on. Only those are drawn.
	page int
	// shouted is a line that is on the screen already.
	shouted string
	// rows are the newest lines as they were last fitted to a place of that size, or nil.
	rows []panel.Span
	size image.Point
}

// Take adds a cue, if it has words.
func (j *Journal) Take(cue play.Cue, now time.Time) {
	switch line, n := words.Of(cue), len(j.lines); {
	case line.Text == "":
		return
	case j.page > 0 && j.lines[n-1].Text == line.Text:
		j.lines[n-1].repeats, j.lines[n-1].at = j.lines[n-1].repeats+1, now
		j.old = min(j.old, n-1)
	default:
		j.old = max(0, j.old-max(0, n-maxJournal))
		j.lines = append(j.lines[max(0, n-maxJournal):], entry{Line: line, seat: cue.Seat, at: now})
		j.page = min(j.page+1, len(j.lines))
	}
	j.rows = nil
}

// Speaker returns the seat of whoever spoke last, while that is news.
func (j *Journal) Speaker() play.Seat {
	for _, line := range slices.Backward(j.lines[max(j.old, len(j.lines)-min(j.page, chatStays)):]) {
		if line.Chat {
			return line.seat
		}
	}
	return play.NoSeat
}

// Omit leaves out a line while it shows elsewhere.
func (j *Journal) Omit(text string) {
	if text != j.shouted {
		j.shouted, j.rows = text, nil
	}
}

func (j *Journal) turnPage() { j.page, j.rows = 0, nil }

// Draw shows the newest lines at the foot of an area. They turn grey once they are old news.
func (j *Journal) Draw(f *panel.Frame, area image.Rectangle, now time.Time) {
	for ; j.old < len(j.lines) && now.Sub(j.lines[j.old].at) > newsTime; j.old++ {
		j.rows = nil
	}
	if j.rows == nil || j.size != area.Size() {
		j.rows, j.size = j.newest(area.Size()), area.Size()
	}
	area.Min.Y = area.Max.Y - len(j.rows)
	f.Labels(area, lipgloss.Left, j.rows)
}

// newest returns the rows that fit. A fight cannot push a friend's last words off at once.
func (j *Journal) newest(size image.Point) (rows []panel.Span) {
	if size.Y == 1 && j.old == len(j.lines) { // old news in a row by itself would pass for the state of things
		return nil
	}
	lines := slices.Clone(j.lines[len(j.lines)-min(j.page, max(chatStays, size.Y)):])
	for i := range len(lines) - (len(j.lines) - j.old) {
		if !lines[i].Chat {
			lines[i].Ink = canvas.Mix(theme.Iron, theme.Ash, 0.5)
		}
	}
	lines = slices.DeleteFunc(lines, func(l entry) bool { return l.Text == j.shouted })
	for {
		rows = rows[:0]
		for _, line := range lines {
			rows = append(rows, panel.Wrap(size.X, line.span())...)
		}
		switch {
		case len(rows) <= size.Y:
			return rows
		case len(lines) == 1 && size.Y == 1: // wrapped, it might show only who spoke
			return []panel.Span{lines[0].span()}
		case len(lines) == 1:
			return rows[:size.Y]
		}
		// A line goes whole, since its last words alone would mislead.
		oldest := max(0, slices.IndexFunc(lines[:len(lines)-1], func(l entry) bool { return !l.Chat }))
		lines = slices.Delete(lines, oldest, oldest+1)
	}
}
