package glyphs

import (
	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/theme"
)

// The reds of danger, and the ink on them.
const (
	dangerFar  canvas.Colour = 0x8c1014
	dangerNear canvas.Colour = 0xd81820
	dangerInk  canvas.Colour = 0xffffff
	fuseInk    canvas.Colour = 0xffa040
)

const aimFill canvas.Colour = 0x2858b8

// fuse is the second glyph of a warning, which fills as time runs out.
var fuse = []rune(" ▂▅!")

// drawSpells draws the attacks that cannot hurt a hero, as colour on the ground with a thin scatter of glyphs.
func (p *Painter) drawSpells() {
	for _, a := range p.list.Spells {
		fill, left := canvas.Mix(a.Body.Colour, 0, 0.55), 1-float32(a.Progress)/100
		if p.canvas.Look.Depth == canvas.Colours256 {
			fill = grey(canvas.Split(fill)).Colour()
		}
		switch a.Phase {
		case scene.Striking:
			p.tint(a.Pos, fill, 0.45+0.15*left, false)
			if a.Attack.Linger == 0 || (a.Pos.X+a.Pos.Y+p.flicker()/2)%2 == 0 {
				p.stand(a.Pos, scene.Mark{Glyph: rune(a.Body.Glyph), Ink: a.Body.Colour}, scene.Blank)
			}
		case scene.Fading:
			p.tint(a.Pos, fill, 0.6*left, false)
		default:
			p.tint(a.Pos, fill, 0.35, false)
		}
	}
}

// drawDanger fills each tile that a hero should get off.
func (p *Painter) drawDanger() {
	for _, a := range p.list.Threats {
		at, _ := p.CellOf(a.Pos)
		first, second, glyph := dangerStyle(a), dangerStyle(a), fuse[fuseStep(a)]
		switch {
		case a.Phase == scene.Striking:
			second.Fg, glyph = canvas.Mix(a.Body.Colour, theme.White, 0.3), rune(a.Body.Glyph)
		case glyph != '!':
			second.Fg = fuseInk
		}
		p.put(at, '!', first, byDanger)
		p.set(at.Add(beside), glyph, second, byDanger)
	}
}

func fuseStep(a *scene.Attack) int { return min(len(fuse)-1, int(a.Progress)*len(fuse)/100) }

func dangerStyle(a *scene.Attack) canvas.Style {
	style := canvas.Style{Fg: dangerInk, Bg: dangerNear, Attr: canvas.Bold | canvas.Solid}
	switch {
	case a.Phase == scene.Warning:
		style.Bg = canvas.Mix(dangerFar, dangerNear, float32(fuseStep(a))/float32(len(fuse)-1))
	case a.Attack.Linger > 0:
		style.Bg = dangerFar
	}
	return style
}

// drawZones fills each with its own glyph. Without colour, one that is kept shows by having its glyph twice.
func (p *Painter) drawZones() {
	for _, z := range p.list.Zones {
		aside := scene.Blank
		if z.Kept && p.mono() {
			aside = scene.Mark{Glyph: z.Mark.Glyph, Ink: z.Mark.Ink}
		}
		for _, pos := range z.Tiles {
			p.tint(pos, canvas.Mix(z.Mark.Ink, 0, 0.62), 0.85, false)
			p.strew(pos, z.Mark, aside)
		}
		if z.Staked {
			p.brackets(z.To, z.Mark.Ink)
		}
	}
}

func (p *Painter) drawSpots() {
	for _, pos := range p.list.Spots {
		p.strew(pos, scene.Mark{Glyph: '<', Ink: scene.TrueColour}, scene.Mark{Glyph: '>', Ink: scene.TrueColour})
	}
}

func (p *Painter) drawAim() {
	if aim := p.list.Aim; aim != nil {
		for _, pos := range aim.Tiles {
			p.tint(pos, aimFill, 0.75, !p.mono())
			p.strew(pos, scene.Mark{Glyph: '-', Ink: theme.Sky}, scene.Blank)
		}
		p.brackets(aim.At, theme.White)
	}
}

func (p *Painter) brackets(pos floor.Point, ink canvas.Colour) {
	p.sign(pos, scene.Bold('{', ink), scene.Bold('}', ink))
}
