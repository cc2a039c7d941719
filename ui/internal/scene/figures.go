package scene

import (
	"image"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/theme"
)

// What actors stand on.
const (
	shadow     canvas.Colour = 0x040406
	ownPlate   canvas.Colour = 0xfff6dc // the only light fill on the map
	hurtPlate  canvas.Colour = 0xffc840
	bossPlate  canvas.Colour = 0x6a10a8
	struckFill canvas.Colour = 0x4c4c4c
	fallenFill canvas.Colour = 0x182870
)

// figure is an actor as it is drawn: its body in a tile's first cell, and something about it in the second.
type figure struct {
	body, aside mark
	backing     canvas.Colour
	attr        canvas.Attr // of both cells
}

func (f figure) style(m mark) canvas.Style {
	return canvas.Style{Fg: m.ink, Bg: f.backing, Attr: m.attr | f.attr}
}

// place draws a figure. On a tile that is about to be hit, its second cell stays red.
func (s *Scene) place(p floor.Point, f figure) {
	at, _ := s.CellOf(p)
	aside := f.style(f.aside)
	if threat := s.threats[p]; threat != nil {
		aside = dangerStyle(threat)
	}
	s.put(at, f.body.glyph, f.style(f.body), byActor)
	s.put(at.Add(beside), f.aside.glyph, aside, byAside)
}

// backing is dark, with a tinge of the actor's ailments and of any aim that covers it.
func (s *Scene) backing(p floor.Point, ailments content.Ailments) canvas.Colour {
	colour := shadow
	for a := range content.BuiltIn().Each(ailments) {
		if !a.Boon && s.canvas.Look.Depth == canvas.TrueColour {
			colour = canvas.Mix(shadow, a.Colour, 0.16)
		}
	}
	if s.Aim != nil && slices.Contains(s.Aim.Tiles, p) {
		colour = canvas.Mix(aimFill, 0, 0.35)
	}
	return NotRed(canvas.Split(colour)).Colour()
}

func (s *Scene) drawEnemies() {
	for i := range s.view.Enemies {
		e := &s.view.Enemies[i]
		f := figure{body: mark{rune(e.Species.Glyph), vivid(e.Species.Colour), canvas.Bold}, aside: s.quarry(e), backing: s.backing(e.Pos, e.Ailments)}
		if e.Shrouded {
			f.body.ink, f.body.attr = theme.Paper, 0
		}
		if e.ID == s.view.Me.Target {
			f.attr = canvas.Underline
		}
		if e.Species.Elite != nil {
			f.body.ink, f.backing = theme.White, elitePlate
			if s.canvas.Look.Depth != canvas.Mono {
				f.attr |= canvas.Solid
			}
		}
		if e.Species.Apes {
			f.body, f.aside = mark{'@', theme.Seat(e.Apes), 0}, mark{'?', theme.Violet, canvas.Bold}
		}
		if e.ID == s.view.Lantern.Bearer {
			f.aside = s.lanternMark()
		}
		if e.Species.Boss {
			f.body.ink, f.backing = theme.White, bossPlate
			if e.Armoured {
				f.backing = armourPlate
			}
			if s.canvas.Look.Depth != canvas.Mono {
				f.attr |= canvas.Solid
			}
		}
		if s.flashing(play.EnemyHurt, e.Pos) && !e.Species.Boss { // a boss is hit all the time
			f.body.ink, f.backing = theme.White, struckFill
		}
		s.drawBulk(e, f)
		s.place(e.Pos, f)
	}
}

// vivid returns a colour at full brightness.
func vivid(c canvas.Colour) canvas.Colour { return hue(c, 1).Colour() }

// quarry shows whom an enemy is after: « for the viewer, and a friend's badge for that friend.
// An elite shows its trait instead while it sleeps, and while its shield turns the viewer's blows.
func (s *Scene) quarry(e *play.Enemy) mark {
	switch {
	case content.BuiltIn().Effect(e.Ailments).Stuns:
		return mark{'*', theme.Flame, 0}
	case e.Species.Elite != nil && (e.After == play.NoSeat || e.Turns):
		return mark{rune(e.Species.Elite.Glyph), vivid(e.Species.Elite.Colour), canvas.Bold}
	case e.Species.Dummy || e.After == play.NoSeat:
		return blank
	case e.After == s.view.Me.Seat:
		return mark{'«', theme.White, canvas.Bold}
	default:
		return mark{theme.Badge(e.After), canvas.Mix(theme.Seat(e.After), 0, 0.25), 0}
	}
}

// drawHeroes gives each hero a cell. The viewer has its own tile, and then whoever came first.
func (s *Scene) drawHeroes() {
	v := s.view
	if !v.Watching() {
		s.drawHero(&v.Me.Hero)
	}
	var crowded []*play.Hero
	for i := range v.Heroes {
		if h := &v.Heroes[i]; h.ID != v.Me.ID && !s.drawHero(h) {
			crowded = append(crowded, h)
		}
	}
	for _, h := range crowded {
		f := s.heroFigure(h)
		s.put(s.cellNear(s.edgeToward(h.Pos)), f.body.glyph, f.style(f.body), byActor)
	}
}

// drawHero reports false, and draws nothing, if a friend's tile is taken.
// One who is off the screen is drawn at its edge, with an arrow.
func (s *Scene) drawHero(h *play.Hero) bool {
	f, tile := s.heroFigure(h), s.edgeToward(h.Pos)
	switch at, _ := s.CellOf(tile); {
	case s.claimAt(at) == byActor && h.ID != s.view.Me.ID:
		return false
	case tile != h.Pos:
		f.aside = mark{s.arrow(floor.Toward(tile, h.Pos)), f.body.ink, canvas.Bold}
	case s.threats[tile] != nil:
		f.aside = mark{'!', dangerInk, canvas.Bold}
	}
	s.place(tile, f)
	return true
}

// cellNear returns where a hero goes whose tile is taken: its second cell, unless that warns of danger, or else the nearest that hides least.
func (s *Scene) cellNear(p floor.Point) image.Point {
	at, _ := s.CellOf(p)
	if s.threats[p] == nil && s.claimAt(at.Add(beside)) != byActor {
		return at.Add(beside)
	}
	best := at.Add(image.Pt(-1, 0))
	for _, d := range []image.Point{{2, 0}, {0, -1}, {0, 1}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}, {3, 0}} {
		if cell := at.Add(d); s.claimAt(cell) < s.claimAt(best) && s.claimAt(best) >= byAside {
			best = cell
		}
	}
	return best
}

func (s *Scene) heroFigure(h *play.Hero) figure {
	ink := theme.Seat(h.Seat)
	f := figure{body: mark{'@', ink, canvas.Bold}, aside: held(h), backing: s.backing(h.Pos, h.Ailments)}
	if h.ID == s.view.Lantern.Bearer {
		f.aside = s.lanternMark()
	}
	if borne, ok := s.borneBy(h); ok {
		f.aside = borne
	}
	hurt := s.flashing(play.HeroHurt, h.Pos)
	switch {
	case h.ID == s.view.Me.ID:
		f.body.ink, f.aside.ink, f.backing, f.attr = 0, 0, ownPlate, canvas.Solid
		if hurt {
			f.backing = hurtPlate
		}
		if s.canvas.Look.Depth == canvas.Mono { // two cells in reverse would pass for danger
			f.body.attr, f.attr = canvas.Solid, 0
		}
	case h.Fallen():
		f.backing = fallenFill
	case hurt:
		f.body.ink = theme.Ember
	case s.canvas.Look.Depth == canvas.Mono:
		f.aside = mark{theme.Badge(h.Seat), ink, 0}
	}
	if h.Fallen() {
		f.aside = mark{'†', f.body.ink, canvas.Bold}
	}
	return f
}

// held returns whichever hand's item lies more to the east, where the tile's second cell is.
func held(h *play.Hero) mark {
	item := h.Hands[0]
	if other := h.Hands[1]; item.Kind == nil || other.Kind != nil && other.Offset.X > item.Offset.X {
		item = other
	}
	if item.Kind == nil {
		return blank
	}
	glyph := rune(item.Kind.Glyph)
	if glyph == '/' {
		glyph = rune(`-\|/`[item.Turn%4]) // a blade or a rod turns with the hand
	}
	return mark{glyph, item.Kind.Colour, 0}
}
