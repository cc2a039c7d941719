package pixels

import (
	"image"
	"math"
	"slices"

	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/theme"
)

// The reds of danger. Nothing else is filled with any.
const (
	dangerNear canvas.Colour = 0xf82828
	dangerRim  canvas.Colour = 0xff7060
)

const aimFill canvas.Colour = 0x3880f0

// drawDanger turns the ground of each warning red, and rims the whole. A brighter red grows in it as time runs out.
func (p *Painter) drawDanger() {
	for i := range p.list.Threats {
		t := &p.list.Threats[i]
		r := p.rectOf(t.Pos).Intersect(p.bitmap.Bounds())
		for y := r.Min.Y; y < r.Max.Y; y++ {
			row := p.bitmap.Row(y)
			for x := r.Min.X; x < r.Max.X; x++ {
				row[x] = reddened(row[x], t.Full(p.camera.Add(image.Pt(x, y))))
			}
		}
		p.rim(t.Pos, dangerRim, p.list.Dangerous)
	}
}

// reddened keeps how light a pixel is, so that the floor shows through.
func reddened(c canvas.Colour, full bool) canvas.Colour {
	light := min((3*(c>>16&255)+6*(c>>8&255)+c&255)/10, 150)
	if full {
		return (150+light*7/10)<<16 | (12+light*3/8)<<8 | (16 + light/3)
	}
	return (80+light*2/3)<<16 | (8+light/3)<<8 | (14 + light/3)
}

// rim draws those edges of a tile that are the edge of an area.
func (p *Painter) rim(pos floor.Point, colour canvas.Colour, inside func(floor.Point) bool) {
	r := p.rectOf(pos)
	for _, dir := range floor.Dirs() {
		if d := dir.Delta(); !inside(pos.Add(d)) {
			p.fill(r.Intersect(r.Add(image.Pt(d.X, d.Y).Mul(tile-1))), colour)
		}
	}
}

// heading is in eighths of a turn from north.
func heading(way image.Point) int {
	return int(math.Round(math.Atan2(float64(way.X), float64(-way.Y))/(math.Pi/4))+8) % 8
}

// drawArea fills and rims some tiles.
func (p *Painter) drawArea(tiles []floor.Point, fill canvas.Colour, share float32, rim canvas.Colour) {
	var area floor.Mask
	for _, pos := range tiles {
		area.Add(pos)
	}
	for _, pos := range tiles {
		p.bitmap.Tint(p.rectOf(pos), fill, share)
		p.rim(pos, rim, area.Has)
	}
}

func (p *Painter) drawSpots() {
	for _, pos := range p.list.Spots {
		if !p.list.Dangerous(pos) {
			p.ring(p.middleOf(pos), tile/3, tile/4, scene.TrueColour, 0.8)
		}
	}
}

func (p *Painter) drawAim() {
	if aim := p.list.Aim; aim != nil {
		p.drawArea(aim.Tiles, aimFill, 0.4, theme.Sky)
		p.brackets(p.rectOf(aim.At).Inset(-1), theme.White)
	}
}

func (p *Painter) drawZones() {
	const cycle = 20
	for _, z := range p.list.Zones {
		colour, middle, reach := z.Mark.Ink, p.middleOf(z.Pos), z.Radius*tile+tile/2
		if z.Shape != scene.Line {
			p.drawArea(z.Tiles, scene.Harmless(colour), 0.3, colour)
		}
		switch radius := 2 + (reach-2)*((p.list.Beat(1)+cycle/2)%cycle)/cycle; z.Shape {
		case scene.Growing:
			p.ring(middle, radius, radius, colour, 0.9)
		case scene.Shrinking:
			p.ring(middle, reach+2-radius, reach+2-radius, colour, 0.9)
		case scene.Target:
			p.brackets(p.rectOf(z.Pos), theme.White)
		case scene.Line:
			p.drawBeads(middle, p.middleOf(z.To).Sub(middle), colour)
		default:
		}
		if z.Staked {
			p.brackets(p.rectOf(z.To), colour)
		}
	}
}

func (p *Painter) drawBeads(from, way image.Point, colour canvas.Colour) {
	const beadGap = 4
	beads := 1 + max(way.X, -way.X, way.Y, -way.Y)/beadGap
	for i := range beads + 1 {
		bead := image.Rect(-1, -1, 2, 2).Add(from.Add(way.Mul(i).Div(beads)))
		p.fill(bead.Inset(-1), outline)
		p.fill(bead, colour)
	}
}

// drawFlourishes throws out rings of sparks. Many on one tile would be a blot, so only the newest there shows.
func (p *Painter) drawFlourishes() {
	var drawn floor.Mask
	for _, f := range slices.Backward(p.list.Effects) {
		if f.Kind != scene.Flourish || f.Age < 0 || !p.list.Visible.Has(f.Pos) || drawn.Has(f.Pos) {
			continue
		}
		drawn.Add(f.Pos)
		middle, progress := p.middleOf(f.Pos), f.Progress
		reach := float64(f.Radius*tile+tile/4) * math.Sqrt(float64(progress))
		if f.Radius > 2 {
			p.ring(middle, int(reach)+1, int(reach*0.8)+1, f.Colour, 0.7*(1-progress))
		}
		for i := range 5 + 5*f.Radius {
			luck := hash(i, f.Pos.X+f.Pos.Y)
			sin, cos := math.Sincos(float64(luck%628) / 100)
			far := reach * (0.5 + float64(luck/628%50)/100)
			at := middle.Add(image.Pt(int(far*cos), int(far*sin)))
			p.bitmap.Tint(image.Rect(-1, -1, 1, 1).Add(at), canvas.Mix(theme.White, f.Colour, progress), 1.4-progress)
		}
	}
}
