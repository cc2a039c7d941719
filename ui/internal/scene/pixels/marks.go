package pixels

import (
	"image"
	"math"
	"slices"

	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/sprite"
	"lanternfall/ui/internal/theme"
)

// The reds of danger. Nothing else is filled with any.
const (
	dangerFar  canvas.Colour = 0xb41222
	dangerNear canvas.Colour = 0xf82828
	dangerRim  canvas.Colour = 0xffb098
)

const aimFill canvas.Colour = 0x3880f0

// drawDanger fills each tile that a hero should get off. A brighter red rises in it as time runs out.
func (p *Painter) drawDanger() {
	for _, m := range p.list.Threats {
		r := p.rectOf(m.Pos)
		risen := image.Rect(r.Min.X, r.Max.Y-tile*int(m.Progress)/100, r.Max.X-1, r.Max.Y)
		if m.Phase == scene.Striking {
			risen.Min.Y = r.Min.Y + tile*bit(m.Attack.Linger > 0)
		}
		const share = 0.66
		p.bitmap.Tint(r, outline, 0.45) // so that it is the same red on any ground
		p.bitmap.Tint(r, dangerFar, share)
		p.bitmap.Tint(risen, dangerNear, share)
		p.rim(m.Pos, dangerRim, p.list.Dangerous)
		if m.Phase == scene.Striking {
			p.drawSpell(m, 0)
		}
	}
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

// drawSpells draws the attacks that cannot hurt a hero. They are thin, so that what stands in them stays plain.
func (p *Painter) drawSpells() {
	for _, m := range p.list.Spells {
		switch m.Phase {
		case scene.Warning:
			p.bitmap.Tint(p.rectOf(m.Pos).Inset(1), scene.Harmless(m.Body.Colour), 0.16)
		case scene.Fading:
			p.drawSpell(m, 1-0.6*(1-float32(m.Progress)/100))
		default:
			p.drawSpell(m, 0.15+0.25*float32(bit(m.Body.Size > 1 || m.Attack.Linger > 0)))
		}
	}
}

func (p *Painter) drawSpell(m *scene.Attack, faded float32) {
	art, luck := p.book.Spell(m.Body, m.Attack.Element), hash(m.Pos.X, m.Pos.Y)
	paint := sprite.Paint{Bare: true, Faded: faded, Frame: p.list.Beat(4) + luck%8}
	paint.Main = scene.Harmless(m.Body.Colour)
	at := p.middleOf(m.Pos)
	if art.Turns {
		paint.Frame = p.headingOf(m)
	} else {
		at, paint.Flip = at.Add(image.Pt(luck%5-2, luck/5%5-2)), luck/25%2 == 0
	}
	art.Centre(&p.bitmap, at, paint)
}

// headingOf guesses which way a blow is going, away from the nearest who could have dealt it.
func (p *Painter) headingOf(m *scene.Attack) int {
	var from floor.Point
	nearest := math.MaxInt
	for _, a := range p.actors {
		if steps := floor.Steps(a.Pos, m.Pos); a.Hero() != m.Attack.Hostile() && steps > 0 && steps < nearest {
			from, nearest = a.Pos, steps
		}
	}
	return heading(scene.MiddleOf(m.Pos).Sub(scene.MiddleOf(from)))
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
		p.ring(p.middleOf(pos), tile/3, tile/4, scene.TrueColour, 0.8)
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
		if f.Radius > 1 {
			p.ring(middle, int(reach)+1, int(reach*0.8)+1, f.Colour, 0.7*(1-progress))
		}
		for i := range 8 + 6*f.Radius {
			luck := hash(i, f.Pos.X+f.Pos.Y)
			sin, cos := math.Sincos(float64(luck%628) / 100)
			far := reach * (0.5 + float64(luck/628%50)/100)
			at := middle.Add(image.Pt(int(far*cos), int(far*sin)))
			p.bitmap.Tint(image.Rect(-1, -1, 1, 1).Add(at), canvas.Mix(theme.White, f.Colour, progress), 1.4-progress)
		}
	}
}
