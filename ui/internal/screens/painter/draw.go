package painter

import (
	"fmt"
	"image"
	"slices"

	"lanternfall/game/doll"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/theme"
)

// ToolsWidth is the columns at the left of the window that the tools take.
const ToolsWidth = 19

const swatchWidth, swatchesAcross = 2, 8

// Draw draws the cursor on the picture, and the tools beside it from one row down to another.
func (p *Model) Draw(f *panel.Frame, top, bottom int) {
	p.drawCursor(f)
	c := &panel.Column{Area: image.Rect(1, top, ToolsWidth-1, bottom), Roomy: f.Size().Y >= 30}
	tool := func(name, label, value string) {
		row := c.Next()
		f.Line(row, panel.Line{Lead: panel.In(theme.Heading, name+" "), Text: panel.In(theme.Text, label), Value: panel.Ink(theme.Sky, value)})
		f.Offer(panel.Hotspot{Area: row, Click: keys.Press{Name: name}})
	}
	f.Rule(c, "Colour: "+p.subject.InkName(p.Brush.Colour))
	brush := c.Next()
	brush.Max.X = brush.Min.X + swatchesAcross*swatchWidth
	p.drawSwatch(f, brush, p.Brush.Colour)
	for inks := range slices.Chunk(doll.Inks(), swatchesAcross) {
		colours := make([]dotlog.Colour, len(inks))
		for i, ink := range inks {
			colours[i] = ink.Colour
		}
		p.drawSwatches(f, c.Next(), colours)
	}
	tool("y", "recent", "")
	p.drawSwatches(f, c.Next(), p.recent)
	tool("c", "mix", "")
	tool("e", "eyedropper", "")
	f.Rule(c, "Brush")
	tool("b", "size", fmt.Sprintf("%.0f cm", 200*p.Brush.Radius))
	tool("m", "mirror", menu.YesNo(p.Brush.Mirror))
	tool("x", "line", "")
	tool("f", "fill", "")
	tool("u", "undo", "")
	tool("r", "redo", "")
	f.Rule(c, fmt.Sprintf("Dots: %d", len(p.subject.Doll().Dots)))
	tool(".", "turn", []string{"front", "45°", "left", "135°", "back", "225°", "right", "315°"}[int(p.Framing.Yaw)/turnBy])
	tool("+", "zoom", fmt.Sprintf("×%.0f", p.Framing.Zoom))
	tool("p", "pose", p.subject.Doll().Pose.String())
	tool("v", "ASCII", menu.YesNo(f.Look.ASCII))
}

func (p *Model) drawCursor(f *panel.Frame) {
	mark := func(cell image.Point, glyph rune) {
		if cell.In(p.Framing.Area) {
			style := canvas.Style{Fg: 0, Bg: theme.Flame, Attr: canvas.Solid | canvas.Bold}
			f.Set(cell.X, cell.Y, glyph, style)
		}
	}
	at := p.Framing.CellOf(p.spot)
	if p.anchor != nil {
		from := p.Framing.CellOf(*p.anchor)
		d := at.Sub(from)
		for i, steps := 0, max(d.X, -d.X, d.Y, -d.Y); i < steps; i += 2 {
			mark(from.Add(d.Mul(i).Div(steps)), '·')
		}
	}
	if p.stroke != nil {
		mark(at, '*')
	} else {
		mark(at, '+')
	}
}

func (p *Model) drawSwatch(f *panel.Frame, area image.Rectangle, colour dotlog.Colour) {
	glyph, style := p.subject.Swatch(colour)
	f.Fill(area, glyph, style)
}

func (p *Model) drawSwatches(f *panel.Frame, row image.Rectangle, colours []dotlog.Colour) {
	for i, colour := range colours {
		area := image.Rect(row.Min.X+i*swatchWidth, row.Min.Y, row.Min.X+(i+1)*swatchWidth, row.Max.Y)
		p.drawSwatch(f, area, colour)
		if colour == p.Brush.Colour && !area.Empty() {
			f.Set(area.Max.X-1, area.Min.Y, '◄', theme.Selected)
		}
		f.Offer(panel.Hotspot{Area: area, Click: picked(colour)})
	}
}
