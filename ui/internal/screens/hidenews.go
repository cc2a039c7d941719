package screens

import (
	"image"
	"math"
	"slices"
	"time"

	"lanternfall/game/play"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/sound"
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
	heard       []play.Whistle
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

func (n *news) proclaim(text string, now time.Time) {
	n.banner, n.bannerUntil = text, now.Add(bannerShows)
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

// announce shows and sounds how the view differs from the last one.
func (h *hideScreen) announce(now time.Time) {
	v, was := &h.Hide, &h.was
	h.speaker.Enter(sound.Hide)
	when := func(happened bool, effect sound.Effect, banner string) {
		if happened {
			if h.speaker.Play(effect, now); banner != "" {
				h.news.proclaim(banner, now)
			}
		}
	}
	for _, cue := range h.Cues {
		if was.Scene == nil && cue.Kind != play.Bad {
			continue // it is of the mode that the room has left
		}
		h.news.take(cue, now)
		when(cue.Kind == play.Chat, sound.Chat, "")
	}
	if v.Phase != was.Phase || v.Scene != was.Scene {
		if h.news.bannerUntil = now; v.Scene != was.Scene && was.Scene != nil {
			h.news.lines = slices.DeleteFunc(h.news.lines, func(l newsLine) bool { return !l.chat })
		}
		when(v.Phase == play.Hiding && v.Me.Hides, sound.Scatter, v.Scene.Name+": hide!")
		when(v.Phase == play.Hiding && !v.Me.Hides, sound.Scatter, v.Scene.Name)
		when(v.Phase == play.Hunt, sound.Gong, "Ready or not!")
		when(v.Phase == play.Reveal, sound.Unveil, "")
		when(v.Phase == play.Podium, sound.Victory, "")
		return
	}
	if v.Clock/tick.Second != was.Clock/tick.Second {
		h.news.pointsBefore, h.news.pointsThen = h.news.pointsThen, was.Me.Points
	}
	when(v.Me.FoundBy != was.Me.FoundBy, sound.Caught, map[bool]string{true: "Found! Now you hunt.", false: "Your doll is found!"}[v.Style == play.Infection])
	when(v.Me.Misses > was.Me.Misses, sound.Splat, "")
	if v.Me.Misses > was.Me.Misses {
		h.news.take(play.Cue{Kind: play.Bad, Text: "A miss."}, now)
	}
	for _, c := range v.Players {
		if c.FoundBy != was.Player(c.ID).FoundBy && c.ID != v.Me.ID {
			when(true, sound.Found, map[bool]string{true: "You found " + c.Name + "!"}[c.FoundBy == v.Me.ID])
		}
	}
	when(v.Reload > was.Reload, sound.Shot, "")
	when(v.Me.Ready && !was.Me.Ready || v.Me.Vote != was.Me.Vote, sound.Ready, "")
	when(v.Length > 0 && v.Phase <= play.Hunt && v.Left() <= hurry/2 && v.Left().Seconds() < was.Left().Seconds(), sound.Countdown, "")
	when(v.Body.Feet != was.Body.Feet && v.Clock/stepEvery != was.Clock/stepEvery && v.Hunting(), sound.Step, "")
	// Only hunters hear whistles, since friends may share a table.
	for _, w := range v.Whistles {
		if !slices.Contains(h.news.heard, w) {
			h.speaker.PlayFrom(sound.Whistle, -math.Sin(stage.Turn(v.Body.Heading, w.Heading)*math.Pi/180), w.Near, now)
		}
	}
	h.news.heard = append(h.news.heard[:0], v.Whistles...)
}

const stepEvery = tick.Second * 2 / 5
