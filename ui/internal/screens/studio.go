package screens

import (
	"image"
	"math"
	"slices"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/doll"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/net/room"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/keys"
)

const (
	recentColours = 8
	turnBy        = 45 // degrees
	maxZoom       = 4
)

// studio is the screen on which a player paints their doll, with friends' dolls beside it.
type studio struct {
	*game
	// round is set if this is not the portrait, but the doll that hides in a round of hide-and-seek.
	round    *hideScreen
	framing  easel.Framing
	own      easel.Picture
	portrait easel.Picture
	friends  map[room.PlayerID]*easel.Picture

	brush  doll.Brush
	recent []dotlog.Colour
	// spot is the cursor. It is on the picture and not on the screen, so a resize does not move it.
	spot       doll.Spot
	stroke     *doll.Stroke // nil while the pen is up
	inked      bool         // the stroke has laid a dot
	byMouse    bool
	anchor     *doll.Spot // where a line starts
	lookBefore string     // to go back to from the ASCII look
}

func newStudio(g *game) *studio {
	return &studio{
		game: g, framing: easel.Framing{Zoom: 1}, friends: map[room.PlayerID]*easel.Picture{},
		brush: doll.Brush{Colour: doll.Inks()[4].Colour, Radius: doll.Radii()[1]},
	}
}

func (s *studio) closed() { s.stroke, s.anchor = nil, nil }

func (s *studio) mine() play.Doll {
	if s.round != nil {
		return s.Hide.Own
	}
	if i := slices.IndexFunc(s.Dolls, func(d play.Doll) bool { return d.Mine }); i >= 0 {
		return s.Dolls[i]
	}
	return play.Doll{}
}

func (s *studio) paint(work play.Brushwork) {
	if s.round != nil {
		s.round.intend(play.HideIntent{Verb: play.Daub, Work: work})
	} else {
		s.session.Paint(work)
	}
	s.refresh()
}

func (s *studio) viewer() doll.Viewer {
	if s.round != nil {
		return s.round.stand()
	}
	return s.framing.Lens()
}

// tool is something that a key does in the studio. No layout walks with any of these keys.
type tool struct {
	key, does string
	use       func()
}

func (s *studio) tools() []tool {
	tools := []tool{
		{"space", "pen down or up", s.togglePen},
		{"enter", "one dot", func() { s.beginStroke(); s.stroke = nil }},
		{"x", "line: start, then end", s.line},
		{"f", "fill", func() { s.remember(); s.step(play.Brushwork{Verb: play.FillDoll, Colour: s.brush.Colour}) }},
		{"m", "mirror", func() { s.brush.Mirror = !s.brush.Mirror }},
		{"u", "undo", func() { s.step(play.Brushwork{Verb: play.Undo}) }},
		{"r", "redo", func() { s.step(play.Brushwork{Verb: play.Redo}) }},
		{"b", "next brush size", func() { s.brush.Radius = cycle(doll.Radii(), s.brush.Radius, 1) }},
		{"tab", "next colour", s.nextColour},
		{"y", "a recent colour", s.recallColour},
		{"c", "mix a colour", s.openPicker},
		{"e", "eyedropper", s.eyedrop},
		{",", "turn left", func() { s.turn(turnBy, 0) }},
		{".", "turn right", func() { s.turn(-turnBy, 0) }},
		{"pgup", "see from above", func() { s.turn(0, turnBy) }},
		{"pgdown", "see from below", func() { s.turn(0, -turnBy) }},
		{"+", "zoom in", func() { s.zoom(2) }},
		{"-", "zoom out", func() { s.zoom(0.5) }},
		{"p", "next pose", func() { s.step(play.Brushwork{Verb: play.Strike, Pose: (s.mine().Pose + 1) % doll.Poses}) }},
		{"v", "ASCII look, or back", s.toggleASCII},
		{"g", "gallery and sharing", s.openGallery},
		{"t", "chat", func() { s.act(keys.Chat) }},
		{"o", "who is here", s.openRoster},
		{"?", "help", func() { s.open(studioHelp{s}) }},
	}
	if s.round != nil {
		return s.round.roundTools(tools)
	}
	return tools
}

func (s *studio) press(key string, msg tea.KeyPressMsg) {
	action := s.keymap.Action(key)
	dir, moves := action.Dir()
	switch size := slices.Index(keys.Skills(), action); {
	case s.chat != nil:
		s.pressInChat(key, msg)
		s.refresh()
	case moves:
		s.nudge(dir)
	case size >= 0:
		s.brush.Radius = doll.Radii()[size]
	case key == "esc" && (s.anchor != nil || s.stroke != nil):
		s.closed()
	case key == "esc" && s.round != nil:
		s.close()
	case key == "esc":
		s.openStudioMenu()
	default:
		if key == "=" {
			key = "+" // the same key, without Shift
		}
		tools := s.tools()
		if i := slices.IndexFunc(tools, func(t tool) bool { return t.key == key }); i >= 0 {
			tools[i].use()
		}
	}
}

// step ends any stroke first, so that undo takes back one thing at a time.
func (s *studio) step(work play.Brushwork) {
	s.stroke = nil
	s.paint(work)
}

// nudge moves the cursor a cell, and the picture when the cursor reaches its edge.
func (s *studio) nudge(dir floor.Dir) {
	d := dir.Delta()
	cell := s.framing.CellOf(s.spot).Add(image.Pt(d.X, d.Y))
	to := s.framing.SpotOf(cell)
	// The mouse may have left the cursor beyond the doll's span, and the keys must be able to bring it back.
	out := func(to, from float64) bool {
		return math.Abs(to) > max(doll.Span/2, math.Abs(from)+s.framing.Pixel()/2)
	}
	if inside := cell.In(s.framing.Area); out(to.X, s.spot.X) || out(to.Y, s.spot.Y) || !inside && s.framing.Zoom == 1 {
		return
	} else if !inside {
		s.framing.Centre.X += float64(d.X) * s.framing.Pixel()
		s.framing.Centre.Y -= float64(d.Y) * 2 * s.framing.Pixel()
	}
	s.moveTo(to)
}

func (s *studio) moveTo(spot doll.Spot) {
	if s.spot = spot; s.stroke == nil {
		return
	}
	dots := s.stroke.To(spot, s.viewer(), s.brush)
	if len(dots) == 0 {
		return
	}
	verb := play.GoOn
	if !s.inked {
		verb, s.inked = play.BeginStroke, true
	}
	s.remember()
	s.paint(play.Brushwork{Verb: verb, Dots: dots})
}

func (s *studio) beginStroke() {
	s.stroke, s.inked, s.byMouse = &doll.Stroke{}, false, false
	s.moveTo(s.framing.SpotOf(s.framing.CellOf(s.spot)))
}

func (s *studio) togglePen() {
	if s.stroke != nil {
		s.stroke = nil
	} else {
		s.beginStroke()
	}
}

func (s *studio) line() {
	if s.anchor == nil {
		s.anchor, s.stroke = new(s.spot), nil
		return
	}
	end := s.spot
	s.spot = *s.anchor
	s.beginStroke()
	s.moveTo(end)
	s.closed()
}

// point takes the mouse, and reports false if it is for the panels. A drag keeps it wherever it goes.
func (s *studio) point(cell image.Point, clicked bool, button tea.MouseButton) bool {
	if button != tea.MouseLeft {
		s.liftMouse() // its release may have happened outside the window
	}
	dragging := s.stroke != nil && s.byMouse && !clicked
	if !dragging && !cell.In(s.framing.Area) {
		return false
	}
	if !dragging && !clicked && s.stroke != nil {
		return true // a pen that the keyboard lowered does not follow the mouse
	}
	if clicked {
		s.stroke = nil
	}
	s.moveTo(s.framing.SpotOf(cell))
	switch {
	case clicked && button == tea.MouseRight:
		s.eyedrop()
	case clicked && s.anchor != nil:
		s.line()
	case clicked:
		s.beginStroke()
		s.byMouse = true
	}
	return true
}

func (s *studio) liftMouse() {
	if s.byMouse {
		s.stroke, s.byMouse = nil, false
	}
}

// turn lifts the pen, or the stroke would jump round the doll.
func (s *studio) turn(yaw, pitch float64) {
	s.closed()
	s.framing.Yaw, s.framing.Pitch = math.Mod(s.framing.Yaw+yaw+360, 360), min(max(s.framing.Pitch+pitch, -90), 90)
}

func (s *studio) zoom(by float64) {
	s.framing.Zoom, s.framing.Centre = min(max(s.framing.Zoom*by, 1), maxZoom), s.spot
	if s.framing.Zoom == 1 {
		s.framing.Centre = doll.Spot{}
	}
}

func (s *studio) eyedrop() {
	spot := s.framing.SpotOf(s.framing.CellOf(s.spot))
	if s.round != nil {
		s.brush.Colour = s.round.colourBehind(spot)
	} else if hit, ok := s.framing.Lens().At(spot); ok {
		s.brush.Colour = s.own.Skin.At(hit.Rest)
	}
}

func (s *studio) nextColour() {
	inks := doll.Inks()
	s.brush.Colour = cycle(inks, doll.NearestInk(s.brush.Colour), 1).Colour
}

func (s *studio) recallColour() {
	if len(s.recent) > 0 {
		s.brush.Colour = cycle(s.recent, s.brush.Colour, 1)
	}
}

// remember puts the brush's colour first among the recent ones.
func (s *studio) remember() {
	s.recent = slices.Insert(slices.DeleteFunc(s.recent, func(c dotlog.Colour) bool { return c == s.brush.Colour }), 0, s.brush.Colour)
	s.recent = s.recent[:min(len(s.recent), recentColours)]
}

func (s *studio) toggleASCII() {
	if s.Look == "ascii" {
		s.Look = s.lookBefore
	} else {
		s.Look, s.lookBefore = "ascii", s.Look
	}
	s.applySettings()
}

func (s *studio) openStudioMenu() {
	m := &menu{app: s.app, title: "Studio", width: 56}
	m.entries = func() []entry {
		leave := entry{label: "Back to the dungeon", choose: s.closeAll}
		if s.Mode == play.Studio {
			leave = s.modeEntry(play.Dungeon)
		}
		match := s.modeEntry(play.Hide)
		match.off = match.off || !s.View.Camp
		return []entry{
			{label: "Go on painting", choose: s.close},
			{label: "Gallery and sharing", choose: s.openGallery},
			{label: "Who is here", choose: s.openRoster},
			leave,
			match,
			{label: "Settings", choose: s.openSettings},
			{label: "Save and leave", about: "Back to the title. Your doll is saved as you paint.", choose: s.toTitle},
		}
	}
	s.open(m)
}
