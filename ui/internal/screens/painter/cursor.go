package painter

import (
	"image"
	"math"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/doll"
	"lanternfall/game/floor"
	"lanternfall/net/dotlog"
)

const maxZoom = 8

// cursor is on the picture and not on the screen, so a resize does not move it.
type cursor struct {
	doll.Spot
	// onPixel says that it points at one half of its cell. A mouse cannot, so it points at both.
	onPixel bool
}

// pen is a stroke that is being drawn.
type pen struct {
	doll.Stroke
	inked   bool // it has laid a dot
	byMouse bool
}

func (p *Model) cell() image.Point { return p.Framing.CellOf(p.cursor.Spot) }

// aim returns the middle of the pixel or the cell that the cursor is in.
func (p *Model) aim() doll.Spot {
	if p.cursor.onPixel {
		return p.Framing.SpotAt(p.Framing.PixelOf(p.cursor.Spot))
	}
	return p.Framing.SpotOf(p.cell())
}

// hover follows the mouse. A drag keeps it wherever it goes, and a pen that the keyboard lowered ignores it.
func (p *Model) hover(cell image.Point, button tea.MouseButton) {
	if button != tea.MouseLeft {
		p.liftMouse() // its release may have happened outside the window
	}
	if p.pen != nil && p.pen.byMouse || p.pen == nil && p.typing == nil && cell.In(p.Framing.Area) {
		p.moveTo(cursor{Spot: p.Framing.SpotOf(cell)})
	}
}

func (p *Model) click(cell image.Point, button tea.MouseButton) {
	if !cell.In(p.Framing.Area) {
		return
	}
	p.pen = nil
	if small := p.smallFraming(); cell.In(small.Area) {
		p.Framing.Centre = small.SpotOf(cell)
		return
	}
	p.moveTo(cursor{Spot: p.Framing.SpotOf(cell)})
	switch {
	case button == tea.MouseRight:
		p.eyedrop()
	case p.typing != nil:
		p.startTyping()
	case p.anchor != nil:
		p.line()
	default:
		p.lowerPen()
		p.pen.byMouse = true
	}
}

func (p *Model) liftMouse() {
	if p.pen != nil && p.pen.byMouse {
		p.pen = nil
	}
}

// wheel zooms, and keeps what is under the mouse there.
func (p *Model) wheel(cell image.Point, down int) {
	if down == 0 || !cell.In(p.Framing.Area) {
		return
	}
	p.pen, p.typing = nil, nil
	before := p.Framing.SpotOf(cell)
	p.zoom(math.Pow(math.Sqrt2, -float64(down)))
	if after := p.Framing.SpotOf(cell); p.Framing.Zoom > 1 {
		onDoll := func(x float64) float64 { return min(max(x, -doll.Span/2), doll.Span/2) }
		p.Framing.Centre = doll.Spot{
			X: onDoll(p.Framing.Centre.X + before.X - after.X), Y: onDoll(p.Framing.Centre.Y + before.Y - after.Y),
		}
	}
	p.cursor = cursor{Spot: p.Framing.SpotOf(cell)}
}

// zoom puts the cursor in the middle, or else shows the whole doll.
func (p *Model) zoom(by float64) {
	p.Framing.Zoom, p.Framing.Centre = min(p.Framing.Zoom*by, maxZoom), p.cursor.Spot
	if p.Framing.Zoom < 1.01 {
		p.Framing.Zoom, p.Framing.Centre = 1, doll.Spot{}
	}
}

// nudge moves the cursor a pixel, or a cell where each is one glyph. At the picture's edge it moves the picture.
func (p *Model) nudge(dir floor.Dir) {
	look, step := p.env.Look, image.Pt(dir.Delta().X, dir.Delta().Y)
	to := cursor{Spot: p.Framing.SpotOf(p.cell().Add(step))}
	if look.Shaded() && !look.ASCII && p.Brush.Glyph == 0 && p.typing == nil {
		to = cursor{p.Framing.SpotAt(p.Framing.PixelOf(p.cursor.Spot).Add(step)), true}
	}
	// The mouse may have left the cursor beyond the doll's span, and the keys must be able to bring it back.
	out := func(to, from float64) bool {
		return math.Abs(to) > max(doll.Span/2, p.Framing.Pose.Width()/2, math.Abs(from)+p.Framing.Pixel()/2)
	}
	inside := p.Framing.CellOf(to.Spot).In(p.Framing.Area)
	if step.X != 0 && out(to.X, p.cursor.X) || step.Y != 0 && out(to.Y, p.cursor.Y) || !inside && p.Framing.Zoom == 1 {
		return
	}
	if !inside {
		p.Framing.Centre.X += float64(step.X) * p.Framing.Pixel()
		p.Framing.Centre.Y -= float64(step.Y) * 2 * p.Framing.Pixel()
	}
	p.moveTo(to)
}

func (p *Model) moveTo(to cursor) {
	p.cursor = to
	if p.pen == nil {
		return
	}
	brush := p.Brush
	brush.Radius = p.radius()
	if !to.onPixel && !p.env.Look.HasPictures() && brush.Radius < p.Framing.Pixel() {
		to.Y += p.Framing.Pixel() / 2 // between a cell's two halves, it would show in neither
	}
	p.lay(p.pen.To(to.Spot, p.backdrop.Viewer(), brush), &p.pen.inked)
}

// radius is the brush's, but no finer than the picture can show, so that friends see what the painter sees.
func (p *Model) radius() float64 {
	if p.env.Look.HasPictures() {
		return p.Brush.Radius
	}
	return max(p.Brush.Radius, math.Ceil(p.Framing.Pixel()*550)/1000)
}

func (p *Model) lay(dots []dotlog.Dot, begun *bool) { p.kit.lay(p.sitter.Paint, dots, begun) }

func (p *Model) lowerPen() {
	p.pen = &pen{}
	p.moveTo(cursor{p.aim(), p.cursor.onPixel})
}
