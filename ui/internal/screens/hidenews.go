package screens

import (
	"image"
	"slices"
	"time"

	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/theme"
)

const (
	newsShows, chatShows = 4 * time.Second, 10 * time.Second
	bannerShows          = 2 * time.Second
	newsRows             = 3
)

// news is what has just happened, shown over the picture for a moment.
type news struct {
	lines       []newsLine
	banner      string
	bannerUntil time.Time
	// pointsBefore is what the player had about a second ago.
	pointsBefore, pointsThen int
}

type newsLine struct {
	journalLine
	until time.Time
}

func (n *news) take(cue play.Cue, now time.Time) {
	var j journal
	if j.take(cue); len(j.lines) == 0 {
		return
	}
	line := newsLine{j.lines[0], now.Add(newsShows)}
	if line.chat {
		line.until = now.Add(chatShows)
	}
	n.lines = append(n.lines[max(0, len(n.lines)-newsRows+1):], line)
}

func (n *news) draw(c *canvas.Canvas, area image.Rectangle, now time.Time) {
	y := area.Max.Y
	for _, line := range slices.Backward(n.lines) {
		if now.After(line.until) {
			continue
		}
		for _, text := range slices.Backward(canvas.Wrap(line.text, area.Dx()-2)) {
			y--
			c.Right(area.Max.X, y, " "+text+" ", theme.Text.Ink(line.ink))
		}
	}
	if now.Before(n.bannerUntil) {
		width := canvas.Width(n.banner) + 8
		corner := area.Min.Add(image.Pt((area.Dx()-width)/2, area.Dy()/8))
		inside := c.Box(image.Rectangle{corner, corner.Add(image.Pt(width, 3))}, "", theme.Heading, theme.Heading)
		c.Centre(inside, inside.Min.Y, n.banner, theme.Heading)
	}
}

// announce shows how the view differs from the last one.
func (h *hideScreen) announce(now time.Time) {
	v, was := &h.Hide, &h.was
	when := func(happened bool, banner string) {
		if happened {
			h.news.banner, h.news.bannerUntil = banner, now.Add(bannerShows)
		}
	}
	if v.Scene != was.Scene {
		h.news.lines = slices.DeleteFunc(h.news.lines, func(l newsLine) bool { return !l.chat })
	}
	for _, cue := range h.Cues {
		if v.Scene == was.Scene || cue.Kind == play.Bad || cue.Kind == play.Chat { // the rest are of what has just ended
			h.news.take(cue, now)
		}
	}
	if v.Phase != was.Phase || v.Scene != was.Scene {
		h.news.bannerUntil = now
		when(v.Phase == play.Hiding, v.Scene.Name+map[bool]string{true: ": hide!"}[v.Me.Hides])
		when(v.Phase == play.Hunt, "Ready or not!")
		return
	}
	if v.Clock/tick.Second != was.Clock/tick.Second {
		h.news.pointsBefore, h.news.pointsThen = h.news.pointsThen, was.Me.Points
	}
	if v.Me.Misses > was.Me.Misses {
		h.news.take(play.Cue{Kind: play.Bad, Text: "A miss."}, now)
	}
	when(v.Me.FoundBy != was.Me.FoundBy, map[bool]string{true: "Found! Now you hunt.", false: "Your doll is found!"}[v.Style == play.Infection])
	for _, c := range v.Players {
		when(c.FoundBy == v.Me.ID && was.Player(c.ID).FoundBy == 0, "You found "+c.Name+"!")
	}
}
