package painter

import (
	"fmt"
	"image"
	"math"

	"lanternfall/game/doll"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/theme"
)

// ToolsWidth is the columns at the left of the window that the tools take.
const ToolsWidth = 19

var cursorStyle = canvas.Style{Bg: theme.Flame, Attr: canvas.Solid | canvas.Bold}

// Draw draws the cursor on the picture, and the tools beside it from one row down to another.
func (p *Model) Draw(f *panel.Frame, top, bottom int) {
	if p.inPixels(f) {
		p.drawPixelCursor(f)
	} else {
		p.drawOutline(f)
		p.drawCursor(f)
	}
	p.drawWhole(f)
	p.drawTools(newRack(f, top, bottom))
}

func (p *Model) drawTools(r *rack) {
	sides := []string{"front", "45°", "left", "135°", "back", "225°", "right", "315°"}
	p.drawColours(r, p.backdrop.InkName(p.Brush.Colour))
	r.rule("Brush")
	r.tool("b", "size", fmt.Sprintf("%.0f cm", 200*p.radius()))
	r.tool("#", "glyph", glyphName(rune(p.Brush.Glyph)))
	r.tool(";", "side", p.Brush.Wrap.String())
	r.tool("m", "mirror", menu.YesNo(p.Brush.Mirror))
	r.pair("x", "line", "i", "type")
	r.pair("f", "fill", "/", "part")
	r.pair("u", "undo", "r", "redo")
	r.rule(fmt.Sprintf("Dots: %d", len(p.sitter.Doll().Dots)))
	r.tool(".", "turn", sides[int(p.Framing.Yaw)/turnBy])
	r.tool("+", "zoom", fmt.Sprintf("×%.2g", p.Framing.Zoom))
	r.tool("p", "pose", p.sitter.Doll().Pose.String())
	r.tool("v", "ASCII", menu.YesNo(r.Look.ASCII))
}

func (p *Model) mark(f *panel.Frame, cell image.Point, glyph rune, style canvas.Style) {
	if cell.In(p.Framing.Area) {
		f.Set(cell.X, cell.Y, glyph, style)
	}
}

func (p *Model) drawCursor(f *panel.Frame) {
	at := p.cell()
	if p.anchor != nil {
		from := p.Framing.CellOf(*p.anchor)
		d := at.Sub(from)
		for i, steps := 0, max(d.X, -d.X, d.Y, -d.Y); i < steps; i += 2 {
			p.mark(f, from.Add(d.Mul(i).Div(steps)), '·', cursorStyle)
		}
	}
	switch {
	case p.typing != nil:
		p.mark(f, at, '_', cursorStyle)
	case p.cursor.onPixel && !f.Look.ASCII && at.In(p.Framing.Area):
		style := canvas.Style{Fg: theme.Flame, Bg: f.StyleAt(at.X, at.Y).Bg, Attr: canvas.Pixels}
		if canvas.Split(style.Bg).Luma() > 0.45 {
			style.Fg = theme.Night
		}
		p.mark(f, at, []rune("▀▄")[p.Framing.PixelOf(p.cursor.Spot).Y&1], style)
	case p.pen != nil:
		p.mark(f, at, '*', cursorStyle)
	default:
		p.mark(f, at, '+', cursorStyle)
	}
}

// drawOutline tints the cells that the brush's edge goes through, so that the paint still shows in them.
func (p *Model) drawOutline(f *panel.Frame) {
	if p.typing != nil {
		return
	}
	const steps = 720
	aim, done := p.aim(), map[image.Point]bool{p.cell(): true}
	tint := func(c canvas.Colour) canvas.Colour {
		if canvas.Split(c).Luma() > 0.5 {
			return canvas.Mix(c, theme.Night, 0.25)
		}
		return canvas.Mix(c, theme.White, 0.22)
	}
	for i := 0; i < steps && p.Brush.Radius > p.Framing.Pixel(); i++ {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / steps)
		cell := p.Framing.CellOf(doll.Spot{X: aim.X + p.Brush.Radius*cos, Y: aim.Y + p.Brush.Radius*sin})
		switch {
		case done[cell] || !cell.In(p.Framing.Area):
		case f.Look.Shaded():
			f.Restyle(cell.X, cell.Y, func(s canvas.Style) canvas.Style {
				return canvas.Style{Fg: tint(s.Fg), Bg: tint(s.Bg), Attr: s.Attr}
			})
		default:
			f.Restyle(cell.X, cell.Y, func(canvas.Style) canvas.Style { return cursorStyle })
		}
		done[cell] = true
	}
}

// smallFraming is that of the whole doll in the picture's corner. Its area is empty unless the picture is zoomed.
func (p *Model) smallFraming() easel.Framing {
	small, area := easel.Framing{Camera: p.Framing.Camera, Zoom: 1}, p.Framing.Area
	if rows := area.Dy() * 2 / 5; p.Framing.Zoom > 1 {
		small.Area = image.Rect(area.Max.X-min(rows*3/2, area.Dx()/4), area.Min.Y, area.Max.X, area.Min.Y+rows)
	}
	return small
}

func (p *Model) drawWhole(f *panel.Frame) {
	small := p.smallFraming()
	if small.Area.Empty() {
		return
	}
	p.whole.Draw(&f.Canvas, small, p.sitter.Doll().Picture)
	for y := small.Area.Min.Y; y < small.Area.Max.Y; y++ {
		p.mark(f, image.Pt(small.Area.Min.X-1, y), '│', theme.Frame)
	}
	for x := small.Area.Min.X; x < small.Area.Max.X; x++ {
		p.mark(f, image.Pt(x, small.Area.Max.Y), '─', theme.Frame)
	}
	p.mark(f, image.Pt(small.Area.Min.X-1, small.Area.Max.Y), '╰', theme.Frame)
	// The cursor's place is shown on the frame, where it hides nothing.
	at := small.CellOf(p.cursor.Spot)
	if at.In(small.Area) {
		p.mark(f, image.Pt(small.Area.Min.X-1, at.Y), '►', theme.Heading)
		p.mark(f, image.Pt(at.X, small.Area.Max.Y), '↑', theme.Heading)
	}
}
