package scene

import (
	"image"
	"slices"
	"strconv"
	"time"

	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/theme"
)

const (
	flashTime  = 110 * time.Millisecond
	numberTime = 750 * time.Millisecond
	burstTime  = 350 * time.Millisecond
	pingTime   = 4 * time.Second
	maxEffects = 64
)

type effect struct {
	play.Cue
	since time.Time
}

func (e effect) lasts() time.Duration {
	switch e.Kind {
	case play.EnemyHurt, play.HeroHurt, play.Healed, play.LevelledUp:
		return numberTime
	case play.Slain:
		return burstTime
	case play.Pinged:
		return pingTime
	default:
		return 0
	}
}

// Take starts the effect of a cue, if it has one.
func (s *Scene) Take(cue play.Cue, now time.Time) {
	if cue.Kind == play.Arrived {
		s.effects = nil
	}
	// Blows that land on one tile together show as one number.
	for i := range s.effects {
		if e := &s.effects[i]; cue.Amount > 0 && e.Kind == cue.Kind && e.Pos == cue.Pos && now.Sub(e.since) < 2*flashTime {
			e.Amount += cue.Amount
			return
		}
	}
	if e := (effect{cue, now}); e.lasts() > 0 {
		s.effects = append(s.effects[max(0, len(s.effects)-maxEffects):], e)
	}
}

func (s *Scene) drawEffects(now time.Time) {
	s.effects = slices.DeleteFunc(s.effects, func(e effect) bool { return now.Sub(e.since) >= e.lasts() })
	for _, e := range s.effects {
		age := now.Sub(e.since)
		if e.Kind == play.Pinged {
			s.drawPing(e, age)
			continue
		}
		if !s.view.Visible.Has(e.Pos) {
			continue
		}
		switch e.Kind {
		case play.EnemyHurt:
			s.flash(e.Pos, 0xd8d0c0, age)
			s.rise(e.Pos, strconv.Itoa(e.Amount), theme.White, age)
		case play.HeroHurt:
			s.flash(e.Pos, 0xff2020, age/2)
			s.rise(e.Pos, "-"+strconv.Itoa(e.Amount), theme.Ember, age)
		case play.Healed:
			s.rise(e.Pos, "+"+strconv.Itoa(e.Amount), theme.Leaf, age)
		case play.LevelledUp:
			s.rise(e.Pos, "LEVEL UP", theme.Flame, age)
		default:
			s.burst(e, age)
		}
	}
}

func (s *Scene) flash(p floor.Point, colour canvas.Colour, age time.Duration) {
	if age < flashTime && !s.canvas.Look.Steady {
		s.tint(p, colour, 0.6, true)
	}
}

// busy reports whether a tile shows something that no effect may cover.
func (s *Scene) busy(p floor.Point) bool {
	v := s.view
	return slices.ContainsFunc(v.Heroes, func(h play.Hero) bool { return h.Pos == p }) ||
		slices.ContainsFunc(v.Enemies, func(e play.Enemy) bool { return e.Pos == p }) ||
		slices.ContainsFunc(v.Marks, func(m play.Mark) bool { return m.Pos == p && m.Threatens() })
}

func (s *Scene) rise(from floor.Point, text string, ink canvas.Colour, age time.Duration) {
	p := from.Shift(0, -1-int(2*age/numberTime))
	for s.busy(p) {
		p.Y--
	}
	at, _ := s.CellOf(p)
	at.X -= (len(text) - 1) / 2
	for i, glyph := range text {
		if tile, ok := s.TileAt(at.Add(image.Pt(i, 0))); ok && !s.busy(tile) {
			s.canvas.Set(at.X+i, at.Y, glyph, canvas.Style{Fg: ink, Bg: canvas.Mix(s.canvas.StyleAt(at.X+i, at.Y).Bg, 0, 0.4), Attr: canvas.Bold})
		}
	}
}

func (s *Scene) burst(e effect, age time.Duration) {
	spark := mark{'*', e.Look.Colour, canvas.Bold}
	places := []floor.Point{e.Pos}
	if age > burstTime/3 {
		spark, places = mark{'·', e.Look.Colour, 0}, []floor.Point{e.Pos.Shift(-1, -1), e.Pos.Shift(1, -1), e.Pos.Shift(-1, 1), e.Pos.Shift(1, 1)}
	}
	for _, p := range places {
		if !s.busy(p) && s.view.Terrain.Walkable(p) {
			s.stand(p, spark, spark)
		}
	}
}

func (s *Scene) drawPing(e effect, age time.Duration) {
	ink := theme.Seat(e.Seat)
	if _, onScreen := s.CellOf(e.Pos); !onScreen {
		s.pointTo(e.Pos, '?', ink)
		return
	}
	distance := 2 - int(age/(250*time.Millisecond))%2
	if s.canvas.Look.Steady {
		distance = 1
	}
	for _, dir := range floor.Dirs() {
		if p := e.Pos.Sub(dir.Delta().Mul(distance)); !s.busy(p) {
			s.stand(p, mark{[]rune("→↓←↑")[dir], ink, canvas.Bold}, blank)
		}
	}
}

// Pings returns the tiles that friends have pointed at lately.
func (s *Scene) Pings() (pings []play.Cue) {
	for _, e := range s.effects {
		if e.Kind == play.Pinged {
			pings = append(pings, e.Cue)
		}
	}
	return pings
}
