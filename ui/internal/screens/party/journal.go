package party

import (
	"fmt"
	"image"
	"slices"

	"charm.land/lipgloss/v2"

	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/words"
)

const (
	maxJournal = 200
	// chatStays is how many later lines it takes to push chat off a short log.
	chatStays = 12
)

// entry is a line, and how often it has come again at once.
type entry struct {
	words.Line
	repeats int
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
	// rows are the newest lines as they were last fitted to a place of that size, or nil.
	rows []panel.Span
	size image.Point
}

// Take adds a cue, if it has words.
func (j *Journal) Take(cue play.Cue) {
	switch line, n := words.Of(cue), len(j.lines); {
	case line.Text == "":
		return
	case n > 0 && j.lines[n-1].Text == line.Text:
		j.lines[n-1].repeats++
	default:
		j.lines = append(j.lines[max(0, n-maxJournal):], entry{Line: line})
	}
	j.rows = nil
}

// Draw shows the newest lines at the foot of an area.
func (j *Journal) Draw(f *panel.Frame, area image.Rectangle) {
	if j.rows == nil || j.size != area.Size() {
		j.rows, j.size = j.newest(area.Size()), area.Size()
	}
	area.Min.Y = area.Max.Y - len(j.rows)
	f.Labels(area, lipgloss.Left, j.rows)
}

// newest returns the rows that fit. A fight cannot push a friend's last words off at once.
func (j *Journal) newest(size image.Point) (rows []panel.Span) {
	lines := slices.Clone(j.lines[max(0, len(j.lines)-max(chatStays, size.Y)):])
	for {
		rows = rows[:0]
		for _, line := range lines {
			rows = append(rows, panel.Wrap(size.X, line.span())...)
		}
		if len(rows) <= size.Y || len(lines) == 1 {
			return rows[max(0, len(rows)-size.Y):]
		}
		// A line goes whole, since its last words alone would mislead.
		oldest := max(0, slices.IndexFunc(lines[:len(lines)-1], func(l entry) bool { return !l.Chat }))
		lines = slices.Delete(lines, oldest, oldest+1)
	}
}
