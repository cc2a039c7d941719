package scene

import (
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

// urgency ranks the threats to one tile. A blow that is about to land matters more than a fire that is already there.
func urgency(a *Attack) int {
	switch {
	case a == nil:
		return -1
	case a.Phase == Warning:
		return 1 + int(a.Progress)
	default:
		return 0
	}
}

func (s *Scene) listAttacks() {
	clear(s.threats[:])
	s.Spells, s.Threats = s.Spells[:0], s.Threats[:0]
	for i := range s.view.Marks {
		if a := &s.view.Marks[i]; !a.Threatens() {
			s.Spells = append(s.Spells, a)
		} else if floor.Inside(a.Pos) && urgency(a) > urgency(s.Threat(a.Pos)) {
			s.threats[a.Pos.Y][a.Pos.X], s.Threats = a, append(s.Threats, a)
		}
	}
	s.Threats = slices.DeleteFunc(s.Threats, func(a *Attack) bool { return s.Threat(a.Pos) != a })
}

// Threat returns the attack that a hero on a tile should most fear, or nil.
func (l *List) Threat(p floor.Point) *Attack {
	if !floor.Inside(p) {
		return nil
	}
	return l.threats[p.Y][p.X]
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
