// Package painter is the tools that paint a doll, in the studio and in a round of hide-and-seek.
package painter

import (
	"image"
	"math"
	"slices"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/doll"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/party"
)

const (
	recentColours = 8
	turnBy        = 45 // degrees
	maxZoom       = 4
)

// Subject is a doll that is being painted, and where it stands.
type Subject interface {
	Doll() play.Doll
	Paint(play.Brushwork)
	// Viewer is the view that strokes are laid through.
	Viewer() doll.Viewer
	// ColourAt is what the eyedropper takes at a spot of the picture.
	ColourAt(doll.Spot) (dotlog.Colour, bool)
	// Swatch returns a cell that shows a paint as the picture would.
	Swatch(dotlog.Colour) (rune, canvas.Style)
	InkName(dotlog.Colour) string
}

// Model is the brush, the cursor and the tools. It is part of a screen, which draws the picture and sets the Framing's area.
type Model struct {
	Framing easel.Framing
	Brush   doll.Brush

	env     *screen.Env
	party   *party.Party
	subject Subject
	own     Tool   // the screen's
	note    string // ends the help

	recent []dotlog.Colour
	// spot is the cursor. It is on the picture and not on the screen, so a resize does not move it.
	spot    doll.Spot
	stroke  *doll.Stroke // nil while the pen is up
	inked   bool         // the stroke has laid a dot
	byMouse bool
	anchor  *doll.Spot // where a line starts
}

// picked is the message of a click on a swatch.
type picked dotlog.Colour

// New returns a painter with one more tool of its screen's own, and a note for the end of its help.
func New(env *screen.Env, p *party.Party, subject Subject, own Tool, note string) *Model {
	return &Model{
		Framing: easel.Framing{Zoom: 1}, Brush: doll.Brush{Colour: doll.Inks()[4].Colour, Radius: doll.Radii()[1]},
		env: env, party: p, subject: subject, own: own, note: note,
	}
}

// PenDown reports whether moving the cursor paints.
func (p *Model) PenDown() bool { return p.stroke != nil }

// Lining reports whether a line has been begun.
func (p *Model) Lining() bool { return p.anchor != nil }

// Lift raises the pen, and forgets a line that was begun.
func (p *Model) Lift() { p.stroke, p.anchor = nil, nil }

// Reset makes ready for another doll.
func (p *Model) Reset() { p.recent, p.spot = nil, doll.Spot{} }

// Update takes the keys and the mouse. It reports whether Esc was pressed with the pen already up, which is for the screen.
func (p *Model) Update(msg tea.Msg) (escaped bool) {
	switch msg := msg.(type) {
	case keys.Press:
		escaped = msg.Name == "esc" && !p.PenDown() && !p.Lining()
		p.press(msg.Name)
	case picked:
		p.Brush.Colour = dotlog.Colour(msg)
	case tea.MouseClickMsg:
		p.click(msg)
	case tea.MouseMotionMsg:
		p.hover(msg)
	case tea.MouseReleaseMsg:
		p.liftMouse()
	}
	return escaped
}

func (p *Model) press(name string) {
	if name == "=" {
		name = "+" // the same key, without Shift
	}
	action, tools := p.env.Keys.Action(name), p.tools()
	dir, moves := action.Dir()
	size, tool := slices.Index(keys.Skills(), action), slices.IndexFunc(tools, func(t Tool) bool { return t.Key == name })
	switch {
	case moves:
		p.nudge(dir)
	case size >= 0:
		p.Brush.Radius = doll.Radii()[size]
	case name == "esc":
		p.Lift()
	case tool >= 0:
		tools[tool].Use()
	}
}

// hover follows the mouse. A drag keeps it wherever it goes, and a pen that the keyboard lowered ignores it.
func (p *Model) hover(msg tea.MouseMotionMsg) {
	if msg.Button != tea.MouseLeft {
		p.liftMouse() // its release may have happened outside the window
	}
	cell := image.Pt(msg.X, msg.Y)
	if p.PenDown() && p.byMouse || !p.PenDown() && cell.In(p.Framing.Area) {
		p.moveTo(p.Framing.SpotOf(cell))
	}
}

func (p *Model) click(msg tea.MouseClickMsg) {
	cell := image.Pt(msg.X, msg.Y)
	if !cell.In(p.Framing.Area) {
		return
	}
	p.stroke = nil
	p.moveTo(p.Framing.SpotOf(cell))
	switch {
	case msg.Button == tea.MouseRight:
		p.eyedrop()
	case p.Lining():
		p.line()
	default:
		p.beginStroke()
		p.byMouse = true
	}
}

func (p *Model) liftMouse() {
	if p.byMouse {
		p.stroke, p.byMouse = nil, false
	}
}

// nudge moves the cursor a cell, and the picture when the cursor reaches its edge.
func (p *Model) nudge(dir floor.Dir) {
	d := dir.Delta()
	cell := p.Framing.CellOf(p.spot).Add(image.Pt(d.X, d.Y))
	to := p.Framing.SpotOf(cell)
	// The mouse may have left the cursor beyond the doll's span, and the keys must be able to bring it back.
	out := func(to, from float64) bool {
		return math.Abs(to) > max(doll.Span/2, math.Abs(from)+p.Framing.Pixel()/2)
	}
	inside := cell.In(p.Framing.Area)
	if out(to.X, p.spot.X) || out(to.Y, p.spot.Y) || !inside && p.Framing.Zoom == 1 {
		return
	}
	if !inside {
		p.Framing.Centre.X += float64(d.X) * p.Framing.Pixel()
		p.Framing.Centre.Y -= float64(d.Y) * 2 * p.Framing.Pixel()
	}
	p.moveTo(to)
}

func (p *Model) moveTo(spot doll.Spot) {
	p.spot = spot
	if p.stroke == nil {
		return
	}
	dots := p.stroke.To(spot, p.subject.Viewer(), p.Brush)
	if len(dots) == 0 {
		return
	}
	verb := play.GoOn
	if !p.inked {
		verb, p.inked = play.BeginStroke, true
	}
	p.remember()
	p.subject.Paint(play.Brushwork{Verb: verb, Dots: dots})
}

func (p *Model) beginStroke() {
	p.stroke, p.inked, p.byMouse = &doll.Stroke{}, false, false
	p.moveTo(p.Framing.SpotOf(p.Framing.CellOf(p.spot)))
}
