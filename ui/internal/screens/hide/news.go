package hide

import (
	"image"
	"slices"
	"time"

	"charm.land/lipgloss/v2"

	"lanternfall/game/mode/hide"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/theme"
	"lanternfall/ui/internal/words"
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
}

type newsLine struct {
	words.Line
	until time.Time
}

func (n *news) take(cue play.Cue, now time.Time) {
	line := newsLine{words.Of(cue), now.Add(newsShows)}
	if line.Text == "" {
		return
	}
	if line.Chat {
		line.until = now.Add(chatShows)
	}
	n.lines = append(n.lines[max(0, len(n.lines)-newsRows+1):], line)
}

func (n *news) draw(f *panel.Frame, area image.Rectangle, now time.Time) {
	row := 0
	for _, line := range slices.Backward(n.lines) {
		if now.After(line.until) {
			continue
		}
		for _, text := range slices.Backward(canvas.Wrap(line.Text, area.Dx()-2)) {
			row--
			f.Label(panel.Row(area, row), lipgloss.Right, panel.Ink(line.Ink, " "+text+" "))
		}
	}
	if now.Before(n.bannerUntil) {
		width := canvas.Width(n.banner) + 8
		corner := area.Min.Add(image.Pt((area.Dx()-width)/2, area.Dy()/8))
		inside := f.Box(image.Rectangle{corner, corner.Add(image.Pt(width, 3))}, panel.Box{Edge: theme.Flame})
		f.Label(inside, lipgloss.Center, panel.In(theme.Heading, n.banner))
	}
}

// announce shows how the view differs from the last one.
func (h *Model) announce(now time.Time) {
	v, was := h.View, &h.was
	when := func(happened bool, banner string) {
		if happened {
			h.news.banner, h.news.bannerUntil = banner, now.Add(bannerShows)
		}
	}
	if v.Scene != was.Scene {
		h.news.lines = slices.DeleteFunc(h.news.lines, func(l newsLine) bool { return !l.Chat })
	}
	for _, cue := range h.party.Cues {
		// In a new scene, the rest are of what has just ended.
		if line := words.Of(cue); v.Scene == was.Scene || line.Bad || line.Chat {
			h.news.take(cue, now)
		}
	}
	if v.Phase != was.Phase || v.Scene != was.Scene {
		h.news.bannerUntil = now
		when(v.Phase == hide.Hiding, v.Scene.Name)
		when(v.Phase == hide.Hiding && v.Me.Hides, v.Scene.Name+": hide!")
		when(v.Phase == hide.Hiding && v.Me.Hides && v.Gallery, "Hide from the Curator!")
		when(v.Phase == hide.Hunt, "Ready or not!")
		when(v.Phase == hide.Hunt && v.Gallery, "The Curator is coming!")
		return
	}
	if v.Me.Misses > was.Me.Misses {
		h.news.take(words.Warning("A miss."), now)
	}
	when(v.Me.FoundBy != was.Me.FoundBy, "Your doll is found!")
	when(v.Me.FoundBy != was.Me.FoundBy && v.Style == hide.Infection, "Found! Now you hunt.")
	for _, c := range v.Players {
		when(c.FoundBy == v.Me.ID && was.Player(c.ID).FoundBy == 0, "You found "+c.Name+"!")
	}
}

// markMoments offers to show again a find, and a hunter who has walked right past.
func (h *Model) markMoments() {
	const brushes, gone = 1.8, 3.5 // metres
	v := h.View
	for _, cue := range h.party.Cues {
		if cue.Kind == hide.FoundDoll || cue.Kind == hide.WasFound {
			h.env.Send(screen.Moment{Of: "the find"})
		}
	}
	if v.Phase != hide.Hunt || !v.InDoll() {
		h.passedBy = 0
		return
	}
	for _, hunter := range v.Lookouts {
		switch away := hunter.Eye.Minus(v.Body.Doll.Middle()).Length(); {
		case away < brushes:
			h.passedBy = hunter.ID
		case away > gone && hunter.ID == h.passedBy:
			h.passedBy = 0
			h.env.Send(screen.Moment{Of: "that near miss"})
		}
	}
}
