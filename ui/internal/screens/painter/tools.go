package painter

import (
	"math"

	"charm.land/bubbles/v2/key"

	"lanternfall/game/doll"
	"lanternfall/game/mode/hide"
	"lanternfall/game/mode/studio"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
)

const turnBy = 45 // degrees

func sizes() []float64 { return append(doll.FineRadii(), doll.Radii()...) }

func (p *Model) tools() []Tool {
	return p.with(
		once("space", "pen down or up", p.togglePen),
		once("x", "line: start, then end", p.line),
		once("f", "flood fill", p.fill),
		once("/", "fill the part at the cursor", p.fillPart),
		once("i", "type on the doll", p.startTyping),
		once("#", "a glyph to paint with", p.openGlyphs),
		cycle("b", "next size; also 1 to 6", func(by int) { p.Brush.Radius = menu.Cycle(sizes(), p.Brush.Radius, by) }),
		cycle(";", "near side, through, round", func(by int) {
			p.Brush.Wrap = menu.Round(p.Brush.Wrap, by, doll.Wraps)
		}),
		again("u", "undo", func() { p.step(studio.Brushwork{Verb: studio.Undo}) }),
		again("r", "redo", func() { p.step(studio.Brushwork{Verb: studio.Redo}) }),
		once("e", "take a colour; right click", p.eyedrop),
		again(",", "turn left", func() { p.turn(turnBy, 0) }),
		again(".", "turn right", func() { p.turn(-turnBy, 0) }),
		again("pgup", "see from above", func() { p.turn(0, turnBy) }),
		again("pgdown", "see from below", func() { p.turn(0, -turnBy) }),
		again("+", "zoom in; also the wheel", func() { p.zoom(2) }),
		again("-", "zoom out", func() { p.zoom(0.5) }),
		cycle("p", "next pose", p.nextPose),
	)
}

// step ends any stroke first, so that undo takes back one thing at a time.
func (p *Model) step(work studio.Brushwork) {
	p.pen = nil
	p.sitter.Paint(work)
}

func (p *Model) togglePen() {
	if p.pen != nil {
		p.pen = nil
	} else {
		p.lowerPen()
	}
}

func (p *Model) line() {
	if p.anchor == nil {
		p.anchor, p.pen = new(p.aim()), nil
		return
	}
	end := cursor{p.aim(), p.cursor.onPixel}
	p.cursor.Spot = *p.anchor
	p.lowerPen()
	p.moveTo(end)
	p.Lift()
}

// fill floods the patch of one paint under the cursor. Off the doll, that is all of it.
func (p *Model) fill() {
	if hit, onDoll := p.backdrop.Viewer().At(p.aim()); onDoll {
		if dots, whole := p.Brush.Flood(doll.Baked(p.sitter.Doll().Dots), hit); !whole {
			p.pen = nil
			p.lay(dots, new(false))
			return
		}
	}
	p.remember()
	p.step(studio.Brushwork{Verb: studio.FillDoll, Colour: p.Brush.Colour})
	p.lay(p.Brush.FillAll()[1:], new(true))
}

func (p *Model) fillPart() {
	hit, onDoll := p.backdrop.Viewer().At(p.aim())
	if !onDoll {
		p.env.Say("Put the cursor on the head, the body or a limb, and press / to fill it.")
		return
	}
	p.pen = nil
	p.lay(p.Brush.FillPart(hit), new(false))
}

// turn lifts the pen, or the stroke would jump round the doll.
func (p *Model) turn(yaw, pitch float64) {
	p.Lift()
	p.Framing.Yaw, p.Framing.Pitch = math.Mod(p.Framing.Yaw+yaw+360, 360), min(max(p.Framing.Pitch+pitch, -90), 90)
}

func (p *Model) nextPose(by int) {
	known := doll.PosesKnown(p.party.View.Me.Bosses)
	if p.party.Mode == hide.ID {
		known = doll.CommonPoses
	}
	p.step(studio.Brushwork{Verb: studio.Strike, Pose: menu.Round(p.sitter.Doll().Pose, by, int(known))})
}

func (p *Model) eyedrop() {
	if paint, ok := p.backdrop.PaintAt(p.aim()); ok {
		p.Brush.Colour, p.Brush.Glyph = paint.Colour, paint.Glyph
	}
}

// Advice says what a tool that is half used is waiting for, and with which keys. It is empty if there is none.
func (p *Model) Advice() (string, []key.Binding) {
	switch {
	case p.typing != nil:
		return "Type on the doll. The arrows or a click move the cursor.",
			[]key.Binding{
				panel.Tip("enter", "next line"), panel.Tip("backspace", "rub out"),
				panel.Tip("tab", "ink"), panel.Tip("esc", "stop typing"),
			}
	case p.anchor != nil:
		return "Move to the other end of the line, and press x or click.", []key.Binding{
			panel.Tip("x", "end the line here (or click)"), panel.Tip("esc", "no line"),
		}
	case p.pen != nil && !p.pen.byMouse:
		return "The pen is down, so the arrows paint.", []key.Binding{
			panel.Tip("space", "pen up"), panel.Tip("tab", "ink"), panel.Tip("b", "size"), panel.Tip("u", "undo"),
		}
	default:
		return "", nil
	}
}
