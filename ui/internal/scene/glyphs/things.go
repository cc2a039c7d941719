package glyphs

import (
	"image"
	"time"

	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
)

func (p *Painter) drawProps() {
	for _, props := range [...][]scene.Prop{p.list.Props, p.list.Loot} {
		for i := range props {
			p.drawProp(&props[i])
		}
	}
	if p.list.Lantern.SetDown {
		p.drawProp(&p.list.Lantern.Prop)
	}
}

func (p *Painter) drawProp(prop *scene.Prop) {
	if prop.Glow != 0 {
		p.tint(prop.Pos, prop.Glow, 0.8, prop.Landmark && !p.mono())
	}
	marks := prop.Marks
	for i, m := range marks {
		switch flask := m.Glyph == '!' || m.Glyph == '¡'; { // ! is kept for danger
		case flask && p.canvas.Look.ASCII:
			marks[i].Glyph = '%'
		case flask:
			marks[i].Glyph = '¡'
		case m.Glyph == '^' && prop.Burns:
			marks[i].Glyph = rune(`^*^^`[noise(prop.Pos.Shift(i, 0), p.flicker())%4])
		}
	}
	p.sign(prop.Pos, marks[0], marks[1])
}

func (p *Painter) drawEffects() {
	for _, e := range p.list.Effects {
		switch e.Kind {
		case scene.Flourish:
			p.drawRing(e)
		case scene.Heal:
			p.spark(e.Pos.Shift(0, -1), p.arrow(floor.North, e.Colour))
		case scene.Ping:
			p.drawPing(e)
		default:
		}
	}
}

// spark draws a glyph on a tile in sight that has nothing else to show.
func (p *Painter) spark(pos floor.Point, m scene.Mark) {
	if p.list.Visible.Has(pos) && p.list.Terrain.At(pos).Clear() {
		p.strew(pos, m, scene.Blank)
	}
}

func (p *Painter) drawRing(e scene.Effect) {
	radius := int(e.Progress * float32(e.Radius+1))
	spark := scene.Bold('*', canvas.Mix(e.Colour, 0, 0.5*e.Progress))
	for pos := range floor.Square(e.Pos, radius) {
		onRim := floor.Within(e.Pos, pos, radius) && (radius == 0 || !floor.Within(e.Pos, pos, radius-1))
		if onRim && floor.Steps(e.Pos, pos)%2 == 0 && (e.Radius > 2 || !p.canvas.Look.Shaded()) {
			p.spark(pos, spark)
		}
	}
}

func (p *Painter) drawPing(e scene.Effect) {
	const beat = 250 * time.Millisecond
	if edge := p.edgeToward(e.Pos); edge != e.Pos {
		if p.free(edge) {
			p.sign(edge, scene.Bold('?', e.Colour), p.arrow(floor.Toward(edge, e.Pos), e.Colour))
		}
		return
	}
	distance := 2 - int(e.Age/beat)%2
	if p.canvas.Look.Steady {
		distance = 1
	}
	for _, dir := range floor.Dirs() {
		if pos := e.Pos.Sub(dir.Delta().Mul(distance)); p.free(pos) {
			p.sign(pos, p.arrow(dir, e.Colour), scene.Blank)
		}
	}
}

// numberSpots are where a number may go, from its victim's cell, the best first.
var numberSpots = []image.Point{
	{0, -1}, {0, -2}, {-3, -1}, {3, -1}, {0, 1}, {-3, -2}, {3, -2}, {0, -3}, {0, 2}, {-3, 1}, {3, 1},
}

func (p *Painter) drawNumbers() {
	for _, n := range p.list.Numbers {
		from, _ := p.CellOf(n.Pos)
		from.X -= (len(n.Text) - 1) / 2
		n.Place(len(numberSpots), func(spot int) bool {
			return p.write(from.Add(numberSpots[spot]), n.Text, n.Ink, n.Attr)
		})
	}
}

// drawLabels writes each over its tile, or else under it or to one side.
func (p *Painter) drawLabels() {
	for _, label := range p.list.Labels {
		at, onScreen := p.CellOf(label.Pos)
		width := canvas.Width(label.Text)
		for _, d := range [...]image.Point{{1 - width/2, -1}, {1 - width/2, 1}, {3, 0}, {-1 - width, 0}} {
			if !onScreen || p.write(at.Add(d), label.Text, label.Ink, 0) {
				break
			}
		}
	}
}
