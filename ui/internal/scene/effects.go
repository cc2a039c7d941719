package scene

import (
	"slices"
	"time"

	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
)

// How long things last.
const (
	flashTime  = 110 * time.Millisecond
	flinchTime = 130 * time.Millisecond
	strikeTime = 240 * time.Millisecond
	fallTime   = 450 * time.Millisecond
	healTime   = 500 * time.Millisecond
	numberTime = 650 * time.Millisecond
	pingTime   = 4 * time.Second
)

const maxEffects = 64

// EffectKind is what an effect shows.
type EffectKind uint8

// Kinds of effect.
const (
	Flourish EffectKind = iota // a ring of sparks and a swell of light, for a moment that matters
	Heal
	Ping
	enemyStruck // these show in whoever stands there
	heroStruck
)

// Effect is what still shows of a cue.
type Effect struct {
	Kind   EffectKind
	Pos    floor.Point
	Colour canvas.Colour
	Radius int
	// Age is negative until it begins. Progress runs from 0 to 1, and in a steady list it stays in the middle.
	Age      time.Duration
	Progress float32

	since time.Time
	lasts time.Duration
}

// Celebrate starts a flourish.
func (s *Scene) Celebrate(at floor.Point, colour canvas.Colour, radius int, now time.Time) {
	lasts := time.Duration(2+radius) * 130 * time.Millisecond
	s.start(Effect{Kind: Flourish, Pos: at, Colour: colour, Radius: radius}, now, lasts)
}

func (s *Scene) start(e Effect, now time.Time, lasts time.Duration) {
	e.since, e.lasts = now, lasts
	s.Effects = append(s.Effects[max(0, len(s.Effects)-maxEffects):], e)
}

func (s *Scene) ageEffects() {
	for i := range s.Effects {
		e := &s.Effects[i]
		e.Age = s.Now.Sub(e.since)
		e.Progress = share(e.Age, e.lasts)
		if s.steady {
			e.Progress = 0.5
		}
	}
	s.Effects = slices.DeleteFunc(s.Effects, func(e Effect) bool { return e.Age >= e.lasts })
}

func share(part, whole time.Duration) float32 { return float32(part) / float32(whole) }

// flashing reports whether a blow has just landed on a tile.
func (s *Scene) flashing(kind EffectKind, p floor.Point) bool {
	return !s.steady && slices.ContainsFunc(s.Effects, func(e Effect) bool { return e.Kind == kind && e.Pos == p })
}

// bursting reports whether a flourish has just begun on a tile, or beside it.
func (s *Scene) bursting(p floor.Point) bool {
	return slices.ContainsFunc(s.Effects, func(e Effect) bool {
		return e.Kind == Flourish && floor.Steps(e.Pos, p) <= 1 && share(e.Age, e.lasts) < 0.3
	})
}
