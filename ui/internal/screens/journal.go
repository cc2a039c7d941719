package screens

import (
	"fmt"
	"image"
	"slices"
	"time"

	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/theme"
)

const (
	maxJournal   = 200
	headlineTime = 3 * time.Second
)

// journal is the log of what happened and what was said.
type journal struct{ lines []journalLine }

type journalLine struct {
	text    string
	ink     canvas.Colour
	repeats int
	chat    bool
}

func (j *journal) take(cue play.Cue) {
	line := journalLine{text: cue.Text, ink: theme.Paper}
	switch cue.Kind {
	case play.Good, play.LevelledUp, play.Won:
		line.ink = theme.Leaf
	case play.Bad, play.Wiped:
		line.ink = theme.Ember
	case play.Chat:
		line = journalLine{text: cue.Name + ": " + cue.Text, ink: theme.Seat(cue.Seat), chat: true}
	case play.Speech:
		line.text, line.ink = cue.Name+": "+cue.Text, theme.Violet
	case play.Arrived:
		line.text, line.ink = cue.Name+". "+cue.Text+".", theme.Flame
	case play.Slain:
		line.ink = theme.Ash
	default:
	}
	if n := len(j.lines); n > 0 && j.lines[n-1].text == line.text {
		j.lines[n-1].repeats++
	} else if line.text != "" {
		j.lines = append(j.lines[max(0, n-maxJournal):], line)
	}
}

func (l journalLine) String() string {
	if l.repeats > 0 {
		return fmt.Sprintf("%s (×%d)", l.text, l.repeats+1)
	}
	return l.text
}

// chatStays is how many later lines it takes to push chat off a short log.
const chatStays = 12

// draw shows the newest lines. A fight cannot push a friend's last words off at once.
func (j *journal) draw(c *canvas.Canvas, area image.Rectangle) {
	recent := j.lines[max(0, len(j.lines)-max(chatStays, area.Dy())):]
	var rows []journalLine
	for _, line := range recent {
		for _, text := range canvas.Wrap(line.String(), area.Dx()) {
			rows = append(rows, journalLine{text: text, ink: line.ink, chat: line.chat})
		}
	}
	for len(rows) > area.Dy() {
		oldest := slices.IndexFunc(rows[:len(rows)-1], func(row journalLine) bool { return !row.chat })
		rows = slices.Delete(rows, max(0, oldest), max(0, oldest)+1)
	}
	for i, row := range rows {
		style := theme.Text.Ink(row.ink)
		if row.chat {
			style = style.With(canvas.Bold)
		}
		c.Text(area.Min.X, area.Max.Y-len(rows)+i, area.Dx(), row.text, style)
	}
}

// headline is a moment that is shown over the map.
type headline struct {
	text  string
	ink   canvas.Colour
	until time.Time
}

func (h *headline) take(cue play.Cue, now time.Time) {
	if cue.Kind == play.Speech {
		*h = headline{`"` + cue.Text + `"`, theme.Violet, now.Add(headlineTime)}
	}
}

func (h *headline) showing(now time.Time) bool { return now.Before(h.until) }
