package glyphs

import (
	"image"

	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/theme"
)

// The reds of danger, and the ink on them.
const (
	dangerFar      canvas.Colour = 0x80101a
	dangerNear     canvas.Colour = 0xc01c22
	dangerInk      canvas.Colour = 0xffffff
	groundOnDanger canvas.Colour = 0xffb0a0
)

const aimFill canvas.Colour = 0x2858b8

// fuse is the second glyph of a warning, which fills as time runs out.
var fuse = []rune(" ▂▅!")

// drawDanger turns the ground of each warning red, and a brighter red grows in it as time runs out.
// Each tile has a mark beside its floor. One has a fuse there, and with no colour each has.
func (p *Painter) drawDanger() {
	for i := range p.list.Threats {
		t := &p.list.Threats[i]
		at, _ := p.CellOf(t.Pos)
		for x, mark := range [...]rune{'!', fuse[min(len(fuse)-1, int(t.Progress)*len(fuse)/100)]} {
			cell := at.Add(image.Pt(x, 0))
			style, glyph := dangerStyle(t, x), p.canvas.GlyphAt(cell.X, cell.Y)
			switch {
			case p.mono() || x == 0 && p.claimAt(cell) != bySign || t.Marked && (x == 0 || t.Phase == scene.Warning):
				p.put(cell, mark, style, byDanger)
			case p.claimAt(cell) == bySign:
				p.put(cell, glyph, style, byDanger)
			default:
				style.Fg, style.Attr = canvas.Mix(style.Bg, groundOnDanger, 0.25), canvas.Solid
				p.set(cell, glyph, style, byDanger)
			}
		}
	}
}

// dangerStyle returns that of a threat's first or second cell.
func dangerStyle(t *scene.Threat, cell int) canvas.Style {
	style := canvas.Style{Fg: dangerInk, Bg: dangerFar, Attr: canvas.Bold | canvas.Solid}
	if t.Full(scene.MiddleOf(t.Pos).Add(image.Pt((2*cell-1)*scene.Tile/4, 0))) {
		style.Bg = dangerNear
	}
	return style
}

// drawZones tints each, and fills it with its own glyph, since a tint alone is lost on grass.
// Without colour, one that is kept shows by having its glyph twice.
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
