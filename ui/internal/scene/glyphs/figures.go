package glyphs

import (
	"image"
	"slices"

	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/sprite"
	"lanternfall/ui/internal/theme"
)

// What figures stand on.
const (
	shadow      canvas.Colour = 0x040406
	ownPlate    canvas.Colour = 0xfff6dc // the only light fill on the map
	hurtPlate   canvas.Colour = 0xffc840
	bossPlate   canvas.Colour = 0x6a10a8
	armourPlate canvas.Colour = 0x3c4458
	elitePlate  canvas.Colour = 0x6a5200
	windUpPlate canvas.Colour = 0x301800
	struckFill  canvas.Colour = 0x4c4c4c
	fallenFill  canvas.Colour = 0x182870
)

// token is a figure's two cells.
type token struct {
	mark, aside scene.Mark
	backing     canvas.Colour
	attr        canvas.Attr // of both cells
}

func (t token) style(m scene.Mark) canvas.Style {
	return canvas.Style{Fg: m.Ink, Bg: t.backing, Attr: m.Attr | t.attr}
}

// place draws a token. On a tile that is about to be hit, its second cell stays red.
func (p *Painter) place(pos floor.Point, t token) {
	at, _ := p.CellOf(pos)
	aside := t.style(t.aside)
	if threat := p.list.Threat(pos); threat != nil {
		aside = dangerStyle(threat, 1)
	}
	p.put(at, t.mark.Glyph, t.style(t.mark), byActor)
	p.put(at.Add(beside), t.aside.Glyph, aside, byAside)
}

// plainToken has a dark backing, with a tinge of the figure's ailments or of any aim that covers it.
func (p *Painter) plainToken(f *scene.Figure) token {
	backing := shadow
	if aim := p.list.Aim; aim != nil && slices.Contains(aim.Tiles, f.Pos) {
		backing = canvas.Mix(aimFill, 0, 0.35)
	} else if f.Tinge != 0 && p.canvas.Look.Depth == canvas.TrueColour {
		backing = canvas.Mix(shadow, f.Tinge, 0.08)
	}
	return token{mark: f.Mark, aside: f.Aside, backing: scene.Harmless(backing)}
}

func (p *Painter) drawEnemies() {
	for i := range p.list.Figures {
		if f := &p.list.Figures[i]; f.Foe() {
			t := p.enemyToken(f)
			p.drawBody(f, t)
			p.place(f.Pos, t)
		}
	}
}

func (p *Painter) enemyToken(f *scene.Figure) token {
	t, boss, elite := p.plainToken(f), f.Role == scene.Boss, f.Species.Elite != nil
	if f.Targeted {
		t.attr = canvas.Underline
	}
	if (boss || elite) && !p.mono() {
		t.attr |= canvas.Solid
	}
	switch {
	case f.Flashing:
		t.mark.Ink, t.backing = theme.White, struckFill
	case boss && f.Armoured:
		t.backing = armourPlate
	case boss:
		t.backing = bossPlate
	case elite:
		t.backing = elitePlate
	}
	if f.Motion == sprite.WindUp && !boss && !p.mono() && !f.Flashing {
		t.aside.Ink, t.backing, t.attr = theme.Flame, windUpPlate, t.attr|canvas.Solid
	}
	return t
}

// drawBody fills the tiles round the middle of a large enemy.
func (p *Painter) drawBody(f *scene.Figure, t token) {
	if f.Body == nil {
		return
	}
	style := canvas.Style{Fg: scene.Vivid(f.Colour), Bg: t.backing, Attr: t.attr&canvas.Solid | canvas.Bold}
	for pos := range floor.Square(f.Pos, f.Species.Size) {
		at, _ := p.CellOf(pos)
		part := floor.Clamp(pos.Sub(f.Pos), floor.Point{}, 1).Shift(1, 1)
		for i, glyph := range []rune(f.Body[part.Y])[2*part.X:][:2] {
			if pos != f.Pos && (i == 0 || !p.list.Dangerous(pos)) {
				p.put(at.Add(image.Pt(i, 0)), glyph, style, byAside)
			}
		}
	}
}

// drawHeroes gives each hero a cell. The viewer has its own tile, and then whoever came first.
func (p *Painter) drawHeroes() {
	var crowded []*scene.Figure
	for _, role := range [...]scene.Role{scene.Viewer, scene.Friend} {
		for i := range p.list.Figures {
			if f := &p.list.Figures[i]; f.Role == role && !p.drawHero(f) {
				crowded = append(crowded, f)
			}
		}
	}
	for _, f := range crowded {
		t := p.heroToken(f)
		p.put(p.cellNear(p.edgeToward(f.Pos)), t.mark.Glyph, t.style(t.mark), byActor)
	}
}

// drawHero reports false, and draws nothing, if a friend's tile is taken.
// One who is off the screen is drawn at its edge, with an arrow.
func (p *Painter) drawHero(f *scene.Figure) bool {
	t, tile := p.heroToken(f), p.edgeToward(f.Pos)
	switch at, _ := p.CellOf(tile); {
	case p.claimAt(at) == byActor && f.Role != scene.Viewer:
		return false
	case tile != f.Pos:
		t.aside = p.arrow(floor.Toward(tile, f.Pos), t.mark.Ink)
	case p.list.Dangerous(tile):
		t.aside = scene.Bold('!', dangerInk)
	}
	p.place(tile, t)
	return true
}

// cellNear returns where a hero goes whose tile is taken:
// its second cell, unless that warns of danger, or else the nearest that hides least.
func (p *Painter) cellNear(pos floor.Point) image.Point {
	at, _ := p.CellOf(pos)
	if !p.list.Dangerous(pos) && p.claimAt(at.Add(beside)) != byActor {
		return at.Add(beside)
	}
	best := at.Add(image.Pt(-1, 0))
	for _, d := range []image.Point{{2, 0}, {0, -1}, {0, 1}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}, {3, 0}} {
		if cell := at.Add(d); p.claimAt(cell) < p.claimAt(best) && p.claimAt(best) >= byAside {
			best = cell
		}
	}
	return best
}

func (p *Painter) heroToken(f *scene.Figure) token {
	t := p.plainToken(f)
	switch {
	case f.Role == scene.Viewer:
		t.mark.Ink, t.aside.Ink, t.backing, t.attr = 0, 0, ownPlate, canvas.Solid
		if f.Flashing {
			t.backing = hurtPlate
		}
		if p.mono() { // two cells in reverse would pass for danger
			t.mark.Attr, t.attr = canvas.Solid, 0
		}
	case f.Fallen:
		t.backing = fallenFill
	case f.Flashing:
		t.mark.Ink = theme.Ember
	case p.mono():
		t.aside = scene.Mark{Glyph: f.SeatBadge, Ink: f.Colour}
	}
	if p.canvas.Look.Shaded() && !f.Fallen { // its doll's colours mark it
		if coat := scene.Harmless(f.Likeness.Coat); f.Role == scene.Friend {
			t.backing = canvas.Mix(coat, shadow, 0.82)
		} else {
			t.aside = scene.Bold(t.aside.Glyph, canvas.Mix(coat, shadow, 0.3))
		}
	}
	if f.Fallen {
		t.aside = scene.Bold('†', t.mark.Ink)
	}
	return t
}
