package scene

import (
	"image"
	"math"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
)

// Form is the motion that an attack makes.
type Form uint8

// Forms.
const (
	Slash Form = iota // a crescent sweeps across the way from From to To
	Spin              // crescents go right round From
	Burst             // a ring runs out from From
	Fan               // part of a ring does, toward To
	Ray               // a line from From to To
	Bolt              // a head at To, with a trail
	Field             // it lies on its tiles
)

// Stroke is an attack that has begun to strike, as one motion. Its places are in pixels.
type Stroke struct {
	Form     Form
	From, To image.Point
	Reach    float64
	// Progress runs from 0 to 1. A bolt's stays at 0 until it has landed.
	Progress float32
	Colour   canvas.Colour
	Element  content.Element
	Glyph    rune
	Seed     int
	Tiles    []Attack // of which some may still be warnings
}

// Heading returns the angle from From to To, clockwise from east.
func (s *Stroke) Heading() float64 { return Heading(s.To.Sub(s.From)) }

// Heading returns an angle, clockwise from east.
func Heading(way image.Point) float64 { return math.Atan2(float64(way.Y), float64(way.X)) }

// Length returns that of a way, in pixels.
func Length(way image.Point) float64 { return math.Sqrt(float64(way.X*way.X + way.Y*way.Y)) }

// Front returns how far a ring has run. It starts fast, and slows.
func (s *Stroke) Front() float64 { return s.Reach * (0.3 + 0.7*math.Sqrt(float64(s.Progress))) }

// attacks yields the tiles of each attack in a view.
func attacks(marks []Attack) func(func([]Attack) bool) {
	return func(yield func([]Attack) bool) {
		for len(marks) > 0 {
			n := 1
			for n < len(marks) && marks[n].ID == marks[0].ID {
				n++
			}
			if !yield(marks[:n]) {
				return
			}
			marks = marks[n:]
		}
	}
}

// sourceOf returns the tile that an attack spreads from.
func sourceOf(a *Attack) floor.Point {
	switch a.Body.Shape {
	case content.Arc, content.Beam, content.Bolt, content.Cone:
		return a.Origin
	default:
		if a.Body.Centred {
			return a.Origin
		}
		return a.Aim
	}
}

func formOf(a *Attack) Form {
	edged := a.Body.Glyph == '/' && a.Body.Shape == content.Disc
	switch shape := a.Body.Shape; {
	case edged && a.Body.Size > 0 && a.Body.Size <= 2 && (a.Attack.Linger == 0 || a.Body.Size == 1):
		return Spin
	case a.Attack.Linger > 0 || shape == content.Cloud || shape == content.Checker:
		return Field
	case shape == content.Arc || edged && a.Body.Size == 0:
		return Slash
	case shape == content.Bolt:
		return Bolt
	case shape == content.Cone:
		return Fan
	case shape == content.Disc || shape == content.Ring:
		return Burst
	default:
		return Ray
	}
}

func (s *Scene) addStrokes(tiles []Attack) {
	a := &tiles[0]
	if a.Age < a.Attack.Warn {
		return
	}
	stroke := Stroke{
		Form: formOf(a), From: MiddleOf(sourceOf(a)), To: MiddleOf(a.Aim), Reach: (float64(a.Body.Size) + 0.5) * Tile,
		Progress: (float32(a.Age-a.Attack.Warn) + 0.5) / float32(max(1, a.Lasts-a.Attack.Warn)),
		Colour:   Harmless(a.Body.Colour), Element: a.Attack.Element, Glyph: rune(a.Body.Glyph), Seed: int(a.ID),
		Tiles: tiles,
	}
	switch stroke.Form {
	case Slash:
		way := stroke.To.Sub(MiddleOf(a.Origin))
		if a.Body.Shape == content.Arc || way == (image.Point{}) {
			way = image.Point(floor.Toward(a.Origin, a.Aim).Delta()).Mul(Tile)
			stroke.To = MiddleOf(a.Origin).Add(way)
		}
		stroke.From = stroke.To.Sub(way.Mul(Tile).Div(int(Length(way))))
		stroke.Reach = Tile + 5 + 5*float64(a.Body.Size)
	case Ray, Bolt:
		s.addLines(stroke)
		return
	default:
	}
	s.Strokes = append(s.Strokes, stroke)
}

// addLines adds a stroke for each arm of an attack, as far as that has struck.
func (s *Scene) addLines(stroke Stroke) {
	first := &stroke.Tiles[0]
	source, arms := sourceOf(first), [4]*Attack{}
	for i := range stroke.Tiles {
		t, arm := &stroke.Tiles[i], floor.Toward(first.Origin, first.Aim)
		if first.Body.Shape == content.Cross || first.Body.Shape == content.Wall {
			arm = floor.Toward(source, t.Pos)
		}
		if t.Phase != play.Warning &&
			(arms[arm] == nil || floor.Steps(source, t.Pos) > floor.Steps(source, arms[arm].Pos)) {
			arms[arm] = t
		}
	}
	for _, end := range arms {
		if end == nil {
			continue
		}
		stroke.To, stroke.Progress = MiddleOf(end.Pos), 0
		if end.Phase == play.Fading {
			stroke.Progress = 0.1 + 0.9*float32(end.Progress)/100
		}
		s.Strokes = append(s.Strokes, stroke)
	}
}
