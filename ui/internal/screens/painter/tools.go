package painter

import (
	"math"
	"slices"

	"charm.land/bubbles/v2/key"

	"lanternfall/game/doll"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/dialog"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/theme"
)

// Tool is something that a key does. No layout walks with any of these keys.
type Tool struct {
	Key, Does string
	Use       func()
}

func (p *Model) tools() []Tool {
	return []Tool{
		{"space", "pen down or up", p.togglePen},
		{"enter", "one dot", func() { p.beginStroke(); p.stroke = nil }},
		{"x", "line: start, then end", p.line},
		{"f", "fill", func() { p.remember(); p.step(play.Brushwork{Verb: play.FillDoll, Colour: p.Brush.Colour}) }},
		{"m", "mirror", func() { p.Brush.Mirror = !p.Brush.Mirror }},
		{"u", "undo", func() { p.step(play.Brushwork{Verb: play.Undo}) }},
		{"r", "redo", func() { p.step(play.Brushwork{Verb: play.Redo}) }},
		{"b", "next brush size", func() { p.Brush.Radius = menu.Cycle(doll.Radii(), p.Brush.Radius, 1) }},
		{"tab", "next colour", p.nextColour},
		{"y", "a recent colour", p.recallColour},
		{"c", "mix a colour", p.openPicker},
		{"e", "eyedropper", p.eyedrop},
		{",", "turn left", func() { p.turn(turnBy, 0) }},
		{".", "turn right", func() { p.turn(-turnBy, 0) }},
		{"pgup", "see from above", func() { p.turn(0, turnBy) }},
		{"pgdown", "see from below", func() { p.turn(0, -turnBy) }},
		{"+", "zoom in", func() { p.zoom(2) }},
		{"-", "zoom out", func() { p.zoom(0.5) }},
		{"p", "next pose", func() { p.step(play.Brushwork{Verb: play.Strike, Pose: (p.subject.Doll().Pose + 1) % doll.Poses}) }},
		{"v", "ASCII look, or back", p.env.ToggleASCII},
		p.own,
		{"t", "chat", p.party.OpenChat},
		{"o", "who is here", p.party.OpenRoster},
		{"?", "help", p.openHelp},
	}
}

// step ends any stroke first, so that undo takes back one thing at a time.
func (p *Model) step(work play.Brushwork) {
	p.stroke = nil
	p.subject.Paint(work)
}

func (p *Model) togglePen() {
	if p.stroke != nil {
		p.stroke = nil
	} else {
		p.beginStroke()
	}
}

func (p *Model) line() {
	if p.anchor == nil {
		p.anchor, p.stroke = new(p.spot), nil
		return
	}
	end := p.spot
	p.spot = *p.anchor
	p.beginStroke()
	p.moveTo(end)
	p.Lift()
}

// turn lifts the pen, or the stroke would jump round the doll.
func (p *Model) turn(yaw, pitch float64) {
	p.Lift()
	p.Framing.Yaw, p.Framing.Pitch = math.Mod(p.Framing.Yaw+yaw+360, 360), min(max(p.Framing.Pitch+pitch, -90), 90)
}

func (p *Model) zoom(by float64) {
	p.Framing.Zoom, p.Framing.Centre = min(max(p.Framing.Zoom*by, 1), maxZoom), p.spot
	if p.Framing.Zoom == 1 {
		p.Framing.Centre = doll.Spot{}
	}
}

func (p *Model) nextColour() {
	inks := doll.Inks()
	p.Brush.Colour = menu.Cycle(inks, doll.NearestInk(p.Brush.Colour), 1).Colour
}

func (p *Model) recallColour() {
	if len(p.recent) > 0 {
		p.Brush.Colour = menu.Cycle(p.recent, p.Brush.Colour, 1)
	}
}

// remember puts the brush's colour first among the recent ones.
func (p *Model) remember() {
	p.recent = slices.Insert(slices.DeleteFunc(p.recent, func(c dotlog.Colour) bool { return c == p.Brush.Colour }), 0, p.Brush.Colour)
	p.recent = p.recent[:min(len(p.recent), recentColours)]
}

func (p *Model) eyedrop() {
	if colour, ok := p.subject.ColourAt(p.Framing.SpotOf(p.Framing.CellOf(p.spot))); ok {
		p.Brush.Colour = colour
	}
}

func (p *Model) openHelp() {
	const width = 68
	var bindings []key.Binding
	for _, t := range p.tools() {
		bindings = append(bindings, panel.Tip(t.Key, t.Does))
	}
	rest := panel.Ink(theme.Ash, "The arrows move the cursor, and paint while the pen is down. 1 to 4 pick a brush size. "+
		"Drag to paint with the mouse, and right-click to take a colour. "+p.note)
	p.env.Open(dialog.NewPage(p.env, "Studio help", width, panel.KeyTable(width, bindings), panel.Render(panel.Wrap(width, rest)...)))
}
