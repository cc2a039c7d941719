package scene

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/theme"
)

// drawEnemies shows beside each enemy whom it is after: ! for the viewer, a seat's digit for a friend, z for nobody.
func (s *Scene) drawEnemies() {
	v := s.view
	for i := range v.Enemies {
		e := &v.Enemies[i]
		body := mark{rune(e.Species.Glyph), e.Species.Colour, canvas.Bold}
		after := mark{'z', theme.Ash, canvas.Faint}
		switch {
		case e.Species.Dummy:
			after = blank
		case content.BuiltIn().Effect(e.Ailments).Stuns:
			after = mark{'*', theme.Flame, canvas.Bold}
		case e.After != play.NoSeat && e.After == v.Me.Seat:
			after = mark{'!', theme.Seat(e.After), canvas.Bold}
		case e.After != play.NoSeat:
			after = mark{theme.SeatDigit(e.After), theme.Seat(e.After), 0}
		}
		if e.Shrouded {
			body.attr = 0
		}
		if e.ID == v.Me.Target {
			body.attr, after.attr = body.attr|canvas.Underline, after.attr|canvas.Underline
		}
		if s.backlight(e.Pos, e.Ailments); e.Species.Boss {
			body.ink = theme.White
			s.tint(e.Pos, 0xa018c0, 0.9, true)
		}
		s.stand(e.Pos, body, after)
	}
}

// backlight darkens the ground under a figure so that it stands out, and tinges it by its ailments.
func (s *Scene) backlight(p floor.Point, ailments content.Ailments) {
	if !s.canvas.Look.Shaded() {
		return
	}
	s.tint(p, 0, 0.5, false)
	for a := range content.BuiltIn().Each(ailments) {
		if !a.Boon {
			s.tint(p, canvas.Mix(a.Colour, 0, 0.5), 0.4, false)
		}
	}
}

func (s *Scene) drawHeroes() {
	v := s.view
	for i := range v.Heroes {
		if h := &v.Heroes[i]; h.ID != v.Me.ID {
			s.drawHero(h)
		}
	}
	if !v.Watching() {
		s.drawHero(&v.Me.Hero)
	}
}

func (s *Scene) drawHero(h *play.Hero) {
	ink := theme.Seat(h.Seat)
	if _, onScreen := s.CellOf(h.Pos); !onScreen {
		s.pointTo(h.Pos, theme.SeatDigit(h.Seat), ink)
		return
	}
	body, beside := mark{'@', ink, canvas.Bold}, held(h)
	switch {
	case h.Fallen():
		beside = mark{'_', ink, canvas.Bold}
		s.tint(h.Pos, 0x601020, 0.7, true)
	case s.canvas.Look.Depth == canvas.Mono && h.ID != s.view.Me.ID:
		beside = mark{theme.SeatDigit(h.Seat), ink, 0}
	}
	s.backlight(h.Pos, h.Ailments)
	s.stand(h.Pos, body, beside)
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

// pointTo puts an arrow on the edge of the screen, toward a tile beyond it.
func (s *Scene) pointTo(p floor.Point, label rune, ink canvas.Colour) {
	edge := floor.Point{X: min(max(p.X, s.camera.X), s.camera.X+s.size.X-1), Y: min(max(p.Y, s.camera.Y), s.camera.Y+s.size.Y-1)}
	arrow := []rune("→↓←↑")[floor.Toward(edge, p)]
	s.stand(edge, mark{arrow, ink, canvas.Bold}, mark{label, ink, canvas.Bold})
}
