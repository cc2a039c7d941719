package hide

import (
	"fmt"
	"image"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"

	"lanternfall/game/mode/hide"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screens/almanac"
	"lanternfall/ui/internal/theme"
	"lanternfall/ui/internal/vista"
)

// Draw implements screen.Model.
func (h *Model) Draw(f *panel.Frame) {
	v := h.View
	f.Fill(f.Bounds(), ' ', theme.Text)
	if v.Scene == nil {
		return
	}
	area := image.Rect(0, 1, f.Size().X, f.Size().Y-2) // all but a row of status above, and two of advice below
	h.tellEyes(hide.Eyes{Look: vista.LookOf(f.Look), Sharpness: vista.SharpnessOf(f.Look, area)})
	if h.painting {
		h.drawPainting(f, area)
		return
	}
	drawn := h.Vista.Draw(&f.Canvas, area, h.sight(area.Dx()), h.limit())
	if !drawn {
		f.Label(panel.Row(area, area.Dy()/2), lipgloss.Center, panel.In(theme.Void, "The paint is drying…"))
	}
	h.drawNames(f)
	switch {
	case v.Phase == hide.Lobby:
		h.drawLobby(f, area)
	case v.Phase == hide.Reveal:
		h.drawCaption(f, area)
	case v.Phase == hide.Hunt && v.InDoll() && h.walks():
		h.drawHunters(f, area)
	case v.Phase >= hide.Scores:
		h.drawScores(f, area)
	case v.Hunting() && h.walks():
		h.drawSights(f)
		h.drawWhistles(f, area)
	}
	advice, tips := h.advice()
	h.drawSurround(f, area, advice, tips)
}

// drawSurround draws all that is round the picture, and the news over it.
func (h *Model) drawSurround(f *panel.Frame, area image.Rectangle, advice string, tips []key.Binding) {
	h.drawStatus(f)
	h.news.draw(f, area, h.env.Now())
	f.Label(panel.Pad(panel.Row(f.Bounds(), -2), 1), lipgloss.Left, panel.Ink(theme.White, advice))
	h.party.DrawFoot(f, tips)
}

func clockFace(t tick.Count) string { return almanac.Clock(t.Seconds()) }

func (h *Model) count(pass func(hide.Contestant) bool) (n int) {
	for _, c := range h.View.Players {
		if pass(c) {
			n++
		}
	}
	return n
}

// hurry is how much of a phase is left when its clock stands out.
const hurry = 10 * tick.Second

func (h *Model) drawStatus(f *panel.Frame) {
	v := h.View
	title, detail := "Hide-and-seek", v.Scene.Name
	var facts []string
	switch v.Phase {
	case hide.Lobby:
		facts = append(facts, fmt.Sprintf("%d here", len(h.party.Members)))
	case hide.Hiding:
		title = "Hiding"
		facts = append(facts, fmt.Sprintf("%d of %d ready",
			h.count(func(c hide.Contestant) bool { return c.Hides && c.Ready }), len(h.hiders())))
	case hide.Hunt:
		title = "The hunt"
		facts = append(facts, fmt.Sprintf("%d hidden",
			h.count(func(c hide.Contestant) bool { return c.Hidden() && (c.ID != v.Me.ID || !c.Hunts) })))
		if v.Me.Hunts {
			facts = append(facts,
				"shots "+strings.Repeat("*", v.Me.Shots)+strings.Repeat("·", hide.FullShots-v.Me.Shots))
		}
		if (v.Me.Hides || v.Me.Hunts) && !v.Practice && !v.Gallery {
			facts = append(facts, fmt.Sprintf("%d pts", v.Me.Points))
		}
	case hide.Reveal:
		title = "The reveal"
	default:
		title = "Scores"
	}
	switch {
	case v.Practice:
		detail = "practice"
	case v.Gallery:
		title, detail = "The Gallery", strings.ToLower(title)
	case v.Phase != hide.Lobby:
		detail = fmt.Sprintf("round %d of %d · %s", v.Round, v.Rounds, v.Style)
	}
	if name := h.party.Silent(); name != "" {
		detail = name + " is silent"
	}
	row := panel.Row(f.Bounds(), 0)
	row.Min.X++
	if v.Length > 0 {
		clock := panel.In(theme.Heading, " "+clockFace(v.Left())+" ")
		if v.Left() <= hurry && v.Phase <= hide.Hunt {
			clock.Style = theme.Selected
		}
		row.Max.X = f.Label(row, lipgloss.Right, clock).Min.X
	}
	row.Max.X--
	f.Line(row, panel.Line{
		Lead: panel.In(theme.Heading, title), Text: panel.In(theme.Text, " · "+detail),
		Value: panel.Ink(theme.Sky, strings.Join(facts, "   ")),
	})
}

func (h *Model) drawSights(f *panel.Frame) {
	at := h.Vista.Middle()
	mark := func(cell image.Point, glyph rune, ink canvas.Colour) {
		style := canvas.Style{Fg: ink, Bg: theme.Night, Attr: canvas.Bold}
		if h.look().Glyphs() {
			style = theme.Selected
		}
		f.Set(cell.X, cell.Y, glyph, style)
	}
	left, right, ink := '>', '<', theme.White
	if h.View.Reload > 0 || h.View.Me.Shots == 0 {
		left, right, ink = '-', '-', theme.Ash
	}
	mark(at.Sub(image.Pt(2, 0)), left, ink)
	mark(at.Add(image.Pt(2, 0)), right, ink)
	if h.env.Now().Before(h.shot.until) {
		mark(h.shot.cell, '×', theme.Flame)
	}
}
