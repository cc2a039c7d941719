// Package painter is the tools that paint a doll or a board: in the studio, in hide-and-seek and in Draw it.
package painter

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/doll"
	"lanternfall/game/mode/studio"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/party"
)

// Sitter is a doll that is being painted.
type Sitter interface {
	Doll() studio.Doll
	Paint(studio.Brushwork)
}

// Backdrop is where the doll stands, and how it is seen there.
type Backdrop interface {
	// Viewer is the view that strokes are laid through.
	Viewer() doll.Viewer
	// PaintAt is what the eyedropper takes at a spot of the picture.
	PaintAt(doll.Spot) (doll.Paint, bool)
	// Swatch returns a cell that shows a paint as the picture would.
	Swatch(doll.Paint) (rune, canvas.Style)
	InkName(dotlog.Colour) string
}

// Model is the brush, the cursor and the tools.
// It is part of a screen, which draws the picture and sets the Framing's area.
type Model struct {
	kit
	Framing easel.Framing

	sitter   Sitter
	backdrop Backdrop

	cursor cursor
	pen    *pen          // nil while it is up
	anchor *doll.Spot    // where a line starts
	typing *typing       // nil unless keys are letters
	whole  easel.Picture // the small doll that shows while zoomed
}

// New returns a painter.
func New(env *screen.Env, p *party.Party, sitter Sitter, backdrop Backdrop) *Model {
	brush := doll.Brush{Colour: doll.Inks()[4].Colour, Radius: doll.Radii()[1]}
	return &Model{
		kit:     kit{Brush: brush, env: env, party: p, swatch: backdrop.Swatch},
		Framing: easel.Framing{Zoom: 1}, sitter: sitter, backdrop: backdrop,
	}
}

// PenDown reports whether moving the cursor paints.
func (p *Model) PenDown() bool { return p.pen != nil }

// Lift raises the pen, ends any typing, and forgets a line that was begun.
func (p *Model) Lift() { p.pen, p.anchor, p.typing = nil, nil, nil }

// Reset makes ready for another doll.
func (p *Model) Reset() {
	p.Lift()
	p.recent, p.cursor = nil, cursor{}
	p.Framing, p.whole = easel.Framing{Area: p.Framing.Area, Zoom: 1}, easel.Picture{}
}

// Traits are those of a screen that is painting.
func (p *Model) Traits() screen.Traits { return p.traits(p.typing != nil) }

// Update takes the keys and the mouse.
// It reports whether Esc was pressed with nothing left to end, which is for the screen.
func (p *Model) Update(msg tea.Msg) (escaped bool) {
	switch msg := msg.(type) {
	case keys.Press:
		escaped = msg.Name == "esc" && p.pen == nil && p.anchor == nil && p.typing == nil
		p.press(msg)
	case tea.PasteMsg:
		p.typeText(msg.Content)
	case picked:
		p.Brush.Colour = dotlog.Colour(msg)
	case tea.MouseClickMsg:
		p.click(image.Pt(msg.X, msg.Y), msg.Button)
	case tea.MouseMotionMsg:
		p.hover(image.Pt(msg.X, msg.Y), msg.Button)
	case tea.MouseReleaseMsg:
		p.liftMouse()
	case tea.MouseWheelMsg:
		p.wheel(image.Pt(msg.X, msg.Y), menu.WheelSteps(msg))
	}
	return escaped
}

func (p *Model) press(k keys.Press) {
	if p.typing != nil && p.pressWhileTyping(k) {
		return
	}
	switch dir, moves := p.env.Keys.Action(k.Name).Dir(); {
	case moves:
		p.nudge(dir)
	case p.numbered(k) >= 0:
		p.Brush.Radius = sizes()[p.numbered(k)]
	case k.Name == "esc":
		p.Lift()
	default:
		p.use(p.tools(), k)
	}
}
