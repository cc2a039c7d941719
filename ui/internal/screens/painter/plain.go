package painter

import (
	"image"

	"lanternfall/game/doll"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/party"
)

// Plain is a painter whose doll stands before a plain ground, and not in a room.
type Plain struct {
	*Model
	Picture easel.Picture
}

// NewPlain returns one.
func NewPlain(env *screen.Env, p *party.Party, sitter Sitter) *Plain {
	plain := &Plain{}
	plain.Model = New(env, p, sitter, plain)
	return plain
}

// DrawDoll draws the picture in an area.
func (p *Plain) DrawDoll(f *panel.Frame, area image.Rectangle) {
	d := p.sitter.Doll()
	p.Framing.Area, p.Framing.Pose = area, d.Pose
	p.Picture.Draw(&f.Canvas, p.Framing, d.Picture)
}

// Viewer implements Backdrop.
func (p *Plain) Viewer() doll.Viewer { return p.Framing.Lens() }

// PaintAt implements Backdrop. Of a whole cell it takes the upper half, which is the one that a glyph shows.
func (p *Plain) PaintAt(spot doll.Spot) (doll.Paint, bool) {
	if !p.cursor.onPixel {
		spot.Y += p.Framing.Pixel() / 2
	}
	hit, ok := p.Framing.Lens().At(spot)
	if !ok {
		return doll.Paint{}, false
	}
	return p.Picture.Skin.PaintAt(hit.Rest), true
}

// Swatch implements Backdrop.
func (p *Plain) Swatch(paint doll.Paint) (rune, canvas.Style) {
	return easel.Swatch(p.env.Look, paint, 1)
}

// InkName implements Backdrop.
func (*Plain) InkName(colour dotlog.Colour) string { return doll.NearestInk(colour).Name }
