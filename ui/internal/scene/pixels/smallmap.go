package pixels

import (
	"image"

	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/theme"
)

// drawSmallMap shows all that has been seen in the top right corner, a pixel to a tile, once that is more than the
// picture shows. Anything that matters is drawn over it.
func (p *Painter) drawSmallMap() {
	v, known := p.list, p.ground.known
	fits := known.Dx()*tile <= p.bitmap.Size.X && known.Dy()*tile <= p.bitmap.Size.Y
	if v.Shot.Camp || v.Shot.Shut || fits || p.fixed != nil || p.bitmap.Size.X < 4*floor.Width {
		return
	}
	corner := image.Pt(p.bitmap.Size.X-4-known.Max.X, 4-known.Min.Y)
	p.bitmap.Tint(known.Add(corner).Inset(-3), theme.Iron, 0.7)
	p.bitmap.Tint(known.Add(corner).Inset(-2), theme.Night, 0.9)
	dot := func(pos floor.Point, size int, colour canvas.Colour) {
		p.fill(image.Rect(0, 0, size, size).Add(corner).Add(image.Pt(pos.X-size/2, pos.Y-size/2)), colour)
	}
	for pos := range floor.Points() {
		if v.Terrain.Walkable(pos) {
			dot(pos, 1, [...]canvas.Colour{0x4c4c68, 0x8484a0}[bit(v.Visible.Has(pos))])
		}
	}
	for i := range v.Props {
		if prop := &v.Props[i]; prop.Landmark {
			dot(prop.Pos, 3, aimFill)
		} else if prop.Prize {
			dot(prop.Pos, 1, theme.Flame)
		}
	}
	for _, a := range p.actors {
		switch {
		case a.Foe():
			dot(a.Pos, 1, enemyHealth)
		case a.Role == scene.Viewer:
			dot(a.Pos, 2, theme.White)
		case a.Hero():
			dot(a.Pos, 2, a.Colour)
		}
	}
}
