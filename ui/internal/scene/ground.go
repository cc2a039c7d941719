package scene

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/theme"
)

const (
	rippleEvery               = 2 * tick.Second
	memoryInk   canvas.Colour = 0x505050 // in a look without shades
	lampInk     canvas.Colour = 0xb09030 // of a lit wall there
	warningInk  canvas.Colour = 0xc81e28
)

func (s *Scene) drawTerrain() {
	v := s.view
	for y := range s.size.Y {
		for x := range s.size.X {
			p := s.camera.Shift(x, y)
			if !v.Seen.Has(p) {
				continue
			}
			surface, grain := &v.Biome.Surfaces[v.Terrain.At(p)], noise(p, 0)
			if (surface.Tile == floor.Water || surface.Tile == floor.Chasm && surface.Light > 0) && v.Visible.Has(p) && !s.canvas.Look.Steady {
				grain = noise(p, int((v.Clock+tick.Count(grain%uint32(rippleEvery)))/rippleEvery))
			}
			style, cell := s.surfaceStyle(p, surface, grain), s.area.Min.X+2*x
			glyphs := surface.Glyphs[grain>>8%uint32(len(surface.Glyphs))]
			if surface.Tile == floor.Rock && !s.canvas.Look.Shaded() {
				glyphs = "##" // with no colour behind it, a wall must be the same in every biome
			}
			for _, glyph := range glyphs {
				s.canvas.Set(cell, s.area.Min.Y+y, glyph, style)
				cell++
			}
		}
	}
}

func (s *Scene) surfaceStyle(p floor.Point, surface *content.Surface, grain uint32) (style canvas.Style) {
	visible := s.view.Visible.Has(p)
	if !visible {
		style.Attr = canvas.Faint
	}
	texture := 0.9 + 0.05*float32(grain%5)
	ink, ground := canvas.Split(surface.Colour).Scale(texture), canvas.Split(surface.Back).Scale(texture)
	switch {
	case s.canvas.Look.Shaded() && visible:
		style.Fg, style.Bg = s.light.shade(p, ink, ground)
	case s.canvas.Look.Shaded() && surface.Light > 0: // what glows is remembered in its own colour
		style.Fg, style.Bg = ink.Scale(0.45).Colour(), ground.Scale(0.3).Colour()
	case s.canvas.Look.Shaded():
		style.Fg, style.Bg = remembered(ink, 0.5), remembered(ground, 0.36)
	case !visible:
		style.Fg = memoryInk
	case surface.Tile == floor.Rock:
		style.Fg = lampInk
	default:
		own := canvas.Split(surface.Colour)
		style.Fg = own.Scale(0.75 / max(own[0], own[1], own[2])).Colour()
	}
	return style
}

// seen returns a glyph in its own colour on a tile in sight, and dimmed on a remembered one.
func (s *Scene) seen(p floor.Point, glyph rune, ink canvas.Colour) mark {
	if s.view.Visible.Has(p) {
		return mark{glyph, ink, canvas.Bold}
	}
	return mark{glyph, canvas.Mix(ink, 0x30365a, 0.45), 0}
}

func (s *Scene) drawItems() {
	for _, it := range s.view.Items {
		beside := blank
		if it.Mine {
			beside = mark{'*', theme.Seat(s.view.Me.Seat), 0}
		}
		s.stand(it.Pos, s.seen(it.Pos, rune(it.Kind.Glyph), it.Kind.Colour), beside)
	}
}

// drawMarks draws strikes first, so that a warning is never hidden under one.
func (s *Scene) drawMarks() {
	for i := range s.view.Marks {
		m := &s.view.Marks[i]
		glyph, colour, progress := rune(m.Body.Glyph), m.Body.Colour, float32(m.Progress/25)/4
		switch m.Phase {
		case play.Striking:
			ink := canvas.Mix(colour, theme.White, 0.5)
			second := glyph
			if m.Attack.Linger > 0 && noise(m.Pos, s.flicker())%2 == 0 {
				ink, second = colour, '\''
			}
			s.tint(m.Pos, canvas.Mix(colour, 0, 0.35), 0.65-0.25*progress, m.Attack.Hostile())
			s.stand(m.Pos, mark{glyph, ink, canvas.Bold}, mark{second, ink, canvas.Bold})
		case play.Fading:
			s.tint(m.Pos, colour, 0.4*(1-progress), false)
			if m.Progress < 60 {
				s.stand(m.Pos, mark{glyph, colour, 0}, blank)
			}
		case play.Warning:
		}
	}
	for i := range s.view.Marks {
		switch m := &s.view.Marks[i]; {
		case m.Phase != play.Warning:
		case m.Attack.Hostile():
			s.tint(m.Pos, warningInk, 0.45+0.15*float32(m.Progress/25), true)
			second := rune("..:!"[min(3, m.Progress/25)]) // it fills as time runs out
			s.stand(m.Pos, mark{'!', 0xffd0c8, canvas.Bold}, mark{second, 0xffd0c8, 0})
		default:
			s.tint(m.Pos, m.Body.Colour, 0.25, false)
		}
	}
}
