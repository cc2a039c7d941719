package scene

import (
	"image"
	"math"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
)

// Attack is one tile of an attack. It is drawn as the view gives it.
type Attack = play.AttackTile

// How far an attack has got.
const (
	Warning  = play.Warning
	Striking = play.Striking
	Fading   = play.Fading
)

// Threat is a tile that a hero should get off.
type Threat struct {
	*Attack
	// A warning fills from its Source as time runs out, and has got so many pixels from there.
	Source image.Point
	Filled float64
	// Marked is true of one tile of each attack, on its edge nearest the viewer.
	Marked bool
}

// Full reports whether the fill has reached a pixel.
func (t *Threat) Full(at image.Point) bool { return Length(at.Sub(t.Source)) <= t.Filled }

// urgency ranks the threats to one tile. A blow that is about to land matters more than a fire that is already there.
func urgency(a *Attack) int {
	if a.Phase == Warning {
		return 1 + int(a.Progress)
	}
	return 0
}

func (s *Scene) listAttacks() {
	clear(s.threats[:])
	s.Strokes, s.Threats = s.Strokes[:0], s.Threats[:0]
	for tiles := range attacks(s.view.Marks) {
		s.addStrokes(tiles)
		s.addThreats(tiles)
	}
}

func (s *Scene) addThreats(tiles []Attack) {
	source, near, far := MiddleOf(sourceOf(&tiles[0])), math.Inf(1), 0.0
	var marked *Attack
	// The mark keeps off whoever stands there, if it can.
	unfit := func(a *Attack) int {
		steps := floor.Steps(a.Pos, s.view.Me.Pos)
		if steps == 0 || s.view.EnemyAt(a.Pos) != nil {
			steps += floor.Width
		}
		return steps
	}
	for i := range tiles {
		away := Length(MiddleOf(tiles[i].Pos).Sub(source))
		near, far = min(near, max(0, away-Tile/2)), max(far, away+0.7*Tile)
		if a := &tiles[i]; a.Threatens() && (marked == nil || unfit(a) < unfit(marked)) {
			marked = a
		}
	}
	for i := range tiles {
		a := &tiles[i]
		if !a.Threatens() || !floor.Inside(a.Pos) {
			continue
		}
		t := Threat{a, source, near + (far-near)*float64(a.Progress)/100, a == marked}
		if a.Phase == Striking {
			t.Filled = far
		}
		if a.Phase == Striking && a.Attack.Linger > 0 {
			t.Filled = -1
		}
		if was := s.Threat(a.Pos); was == nil {
			s.Threats = append(s.Threats, t)
			s.threats[a.Pos.Y][a.Pos.X] = int16(len(s.Threats))
		} else if urgency(a) > urgency(was.Attack) {
			*was = t
		}
	}
}

// Threat returns what a hero on a tile should most fear, or nil.
func (l *List) Threat(p floor.Point) *Threat {
	if !floor.Inside(p) || l.threats[p.Y][p.X] == 0 {
		return nil
	}
	return &l.Threats[l.threats[p.Y][p.X]-1]
}

// Dangerous reports whether a hero should get off a tile.
func (l *List) Dangerous(p floor.Point) bool { return l.Threat(p) != nil }

// Aim is where a throw would land, and the tiles that it would touch.
type Aim struct {
	At    floor.Point
	Tiles []floor.Point
}

// Shape tells zones apart by more than their colour.
type Shape uint8

// Shapes.
const (
	Area      Shape = iota
	Growing         // a ring runs out from its middle
	Shrinking       // a ring runs in
	Target          // its middle is marked
	Line            // from its middle to its far end
)

var shapes = map[content.MarkRule]Shape{
	content.Spread: Growing, content.Pass: Growing, content.Gather: Shrinking,
	content.Post: Target, content.Tether: Line,
}

// Zone is a party mark.
type Zone struct {
	Shape       Shape
	Pos, To     floor.Point
	Radius      int
	Tiles       []floor.Point
	Mark        Mark // on each tile. It is green while the zone is Kept
	Kept        bool
	Staked      bool // the far end of a line is no hero
	Held        Sign // by whoever is in its middle
	Left, Lasts int  // in ticks
}

// TrueColour is all that has to do with true strikes.
const TrueColour canvas.Colour = 0xffd848

// KeptColour is a party mark that is being kept.
const KeptColour canvas.Colour = 0x50e070

func (s *Scene) listZones() {
	s.Zones = s.Zones[:0]
	for _, m := range s.view.PartyMarks {
		kind := m.Kind
		z := Zone{
			Shape: shapes[kind.Rule], Pos: m.Pos, To: m.To, Radius: kind.Radius, Tiles: s.tilesOf(m),
			Mark: Bold(rune(kind.Glyph), kind.Colour), Left: int(m.Left), Lasts: int(m.Age + m.Left),
			Kept:   m.Kept && kind.Rule != content.Shadow, // whose glare is never safe
			Staked: kind.Rule == content.Tether && m.Other == 0,
		}
		if z.Kept {
			z.Mark.Ink = KeptColour
		}
		if kind.Rule == content.Pass {
			z.Held = Sign{"bomb", kind.Colour}
		}
		s.Zones = append(s.Zones, z)
	}
}

func (s *Scene) tilesOf(m play.PartyMark) []floor.Point {
	if m.Kind.Rule == content.Tether {
		return slices.Collect(floor.Line(m.Pos, m.To))
	}
	return slices.DeleteFunc(slices.Collect(floor.Square(m.Pos, m.Kind.Radius)), func(p floor.Point) bool {
		if m.Kind.Rule == content.Shadow {
			return !s.view.Exposed.Has(p)
		}
		return !floor.Within(m.Pos, p, m.Kind.Radius) || !s.Terrain.Walkable(p)
	})
}

// NotRed turns a red fill to amber, or to purple if that is nearer, since red is for danger. Other colours stay.
func NotRed(c canvas.RGB) canvas.RGB {
	low := min(c[1], c[2])
	switch {
	case c[0] <= max(c[1], c[2]):
	case c[1] >= c[2]:
		c[1] = max(c[1], low+0.55*(c[0]-low))
	default:
		c[2] = max(c[2], low+0.8*(c[0]-low))
	}
	return c
}

// Harmless is NotRed for a packed colour.
func Harmless(c canvas.Colour) canvas.Colour { return NotRed(canvas.Split(c)).Colour() }
