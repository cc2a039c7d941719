package scene

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/likeness"
	"lanternfall/ui/internal/theme"
)

const (
	gold, brass, flameInk canvas.Colour = 0xffd24a, 0x8a6a40, 0xfff0b0
	// In a look, these stand for the glyph and the name of the thing's entry in the catalogue.
	ownGlyph, ownName = '@', "{name}"
)

// Prop is a thing that stands or lies on a tile.
type Prop struct {
	Look          // with its entry's glyph, name and colour filled in
	Name   string // of the look
	Entry  string // the name of its entry in the catalogue, if it has one
	Pos    floor.Point
	Colour canvas.Colour // its entry's
	Marks  [2]Mark
	Chart  Mark // on the whole floor's map, if it has a glyph
	// Bright is the share of full brightness that it has in sight, however little light there is.
	Bright float32
	Item   *content.Item      // that it is, or that it sells
	Statue *likeness.Likeness // that stands on it
	// Labelled is true if a room names it.
	Labelled bool
	Mine     bool // it is kept for the viewer
}

// Lantern is the party's great light. While it is carried, it is drawn with the figure that HasLantern.
type Lantern struct {
	Prop
	SetDown bool
	Radius  int
	Frame   int // of its sprite: bright, burning down, or low
}

// Label is a name for a tile.
type Label struct {
	Pos  floor.Point
	Text string
	Ink  canvas.Colour
}

// entryOf returns the entry in the catalogue that a fixture is one of. For most kinds it is empty.
func entryOf(f play.Fixture) (content.Entry, content.Symbol) {
	switch {
	case f.Trap != nil:
		return f.Trap.Entry, f.Trap.Symbol
	case f.Shrine != nil:
		return f.Shrine.Entry, f.Shrine.Symbol
	case f.Twist != nil:
		return f.Twist.Entry, f.Twist.Symbol
	case f.Lamp != nil:
		return f.Lamp.Entry, content.Symbol{}
	case f.Lesson != nil:
		return f.Lesson.Entry, content.Symbol{}
	case f.Meeting != nil:
		return f.Meeting.Entry, f.Meeting.Symbol
	default:
		return content.Entry{}, content.Symbol{}
	}
}

// lookOf returns a fixture's look and its name. One that is gone once it is spent then has an empty look.
func (l *Looks) lookOf(f play.Fixture, sealed bool) (name string, look Look) {
	name = f.Kind.Name()
	switch {
	case l.Things[name] == nil:
		name = Unknown
	case f.Twist != nil:
		name = "fork"
	case f.Kind.Leaves() && sealed:
		name = "sealed stairs"
	case f.Spent:
		name = "spent " + name
	}
	if found := l.Things[name]; found != nil {
		look = *found
	}
	if f.Kind == play.Stairs && sealed { // a fork's too
		look.Over = l.Things["sealed stairs"].Over
	}
	return name, look
}

// stand returns a prop with a look, whose blanks are filled from an entry's name and symbol.
func stand(at floor.Point, name string, look Look, entry string, own content.Symbol) Prop {
	for _, sprite := range [...]*string{&look.Sprite, &look.Sign} {
		if *sprite == ownName {
			*sprite = entry
		}
	}
	look.Ink = cmp.Or(look.Ink, own.Colour)
	if look.Fade > 0 {
		look.Glow = canvas.Mix(own.Colour, look.Glow, look.Fade)
	}
	p := Prop{Look: look, Name: name, Entry: entry, Pos: at, Colour: own.Colour, Bright: 0.7}
	first, size := utf8.DecodeRuneInString(look.Glyphs)
	second, _ := utf8.DecodeRuneInString(look.Glyphs[size:])
	for i, glyph := range [...]rune{first, second} {
		if glyph == ownGlyph {
			glyph = rune(own.Glyph)
		}
		p.Marks[i] = Bold(glyph, look.Ink)
	}
	return p
}

func (s *Scene) thing(at floor.Point, name string, own content.Symbol) Prop {
	return stand(at, name, *cmp.Or(s.looks.Things[name], s.looks.Things[Unknown]), "", own)
}

// dimmed returns a prop as it is, or as it is remembered if it is out of sight.
func (s *Scene) dimmed(p Prop) Prop {
	for i, m := range p.Marks {
		if m != Blank && !s.Visible.Has(p.Pos) {
			p.Marks[i], p.Burns = Mark{Glyph: m.Glyph, Ink: canvas.Mix(m.Ink, 0x30365a, 0.45)}, false
		}
	}
	return p
}

func (s *Scene) listProps() {
	v := s.view
	s.Props, s.Loot = s.Props[:0], s.Loot[:0]
	for _, f := range v.Fixtures {
		if name, look := s.looks.lookOf(f, v.Sealed); look.Glyphs != "" && !s.unneeded(f.Device) {
			s.Props = append(s.Props, s.fixture(f, name, look))
		}
	}
	for at, station := range v.Stations() {
		p := s.dimmed(s.thing(at, station.Name(), content.Symbol{}))
		if station == play.Plinth {
			p.Statue = s.Statue
		}
		s.Props = append(s.Props, p)
	}
	for _, ware := range v.Wares {
		p := s.thing(ware.Pos, "ware", ware.Kind.Symbol)
		p.Item, p.Marks[1] = ware.Kind, Mark{Glyph: p.Marks[1].Glyph, Ink: gold}
		s.Props = append(s.Props, p)
	}
	for _, it := range v.Items {
		s.Loot = append(s.Loot, s.loot(it))
	}
	s.listBeam()
	s.listCarried()
	s.listMoths()
	s.listLantern(v.Lantern)
}

func (s *Scene) fixture(f play.Fixture, name string, look Look) Prop {
	entry, own := entryOf(f)
	if f.Device != nil {
		own.Colour = wireColour(s.view.Room.Drawn, f.Device)
	}
	p := stand(f.Pos, name, look, entry.Name, own)
	p.Bright, p.Labelled = 0.55, f.Device != nil || f.Kind == play.Trove
	if !f.Spent && !look.Minor {
		p.Chart = p.Marks[0]
	}
	if !look.Landmark && !s.Visible.Has(f.Pos) {
		p.Glow = 0
	}
	return s.dimmed(p)
}

// loot gives an item that is kept for the viewer a star, and all but common ones a glow of their rarity's colour.
func (s *Scene) loot(it play.Item) Prop {
	kind, rarity := it.Kind.Item, theme.Rarity(it.Kind.Rarity)
	mark := Bold(rune(kind.Glyph), kind.Colour)
	p := Prop{
		Pos: it.Pos, Colour: kind.Colour, Marks: [2]Mark{mark, Blank}, Chart: mark,
		Bright: 0.75, Item: kind, Mine: it.Mine,
	}
	if it.Mine {
		p.Marks[1] = Bold('*', rarity)
	}
	if kind.Rarity > content.Common {
		p.Glow = canvas.Mix(rarity, 0, 0.7)
	}
	return s.dimmed(p)
}

func (s *Scene) listLantern(l play.Lantern) {
	s.Lantern = Lantern{Prop: s.thing(l.Pos, "Lantern", content.Symbol{}), Radius: l.Radius()}
	s.Lantern.SetDown, s.Lantern.Marks[1].Ink = l.SetDown() && s.Seen.Has(l.Pos), flameInk
	switch {
	case l.Low():
		s.Lantern.Frame, s.Lantern.Marks[0].Ink = 2, brass
	case !l.Bright():
		s.Lantern.Frame = 1
	}
}

// listLabels names the best loot in sight, and what a camp offers.
// Loot waits until no enemy is in sight, since letters would be taken for more of them.
func (s *Scene) listLabels() {
	const mostLoot = 4
	v := s.view
	s.Labels = s.Labels[:0]
	if !slices.ContainsFunc(v.Enemies, func(e play.Enemy) bool { return !e.Species.Dummy }) {
		loot := slices.DeleteFunc(slices.Clone(v.Items), func(it play.Item) bool { return !v.Visible.Has(it.Pos) })
		slices.SortStableFunc(loot, func(a, b play.Item) int { return cmp.Compare(b.Kind.Rarity, a.Kind.Rarity) })
		for _, it := range loot[:min(len(loot), mostLoot)] {
			s.Labels = append(s.Labels, Label{it.Pos, it.Kind.Title(), theme.Rarity(it.Kind.Rarity)})
		}
		s.labelDevices()
	}
	for at, station := range v.Stations() {
		if p := s.thing(at, station.Name(), content.Symbol{}); station != play.Plinth || s.Statue == nil {
			s.Labels = append(s.Labels, Label{at, p.Title, p.Ink})
		}
	}
	if v.Camp && len(v.Wares) > 1 { // the stalls stand in two rows
		s.Labels = append(s.Labels, Label{v.Wares[1].Pos, "Shop", gold},
			Label{v.Wares[len(v.Wares)-2].Pos, "Shop", gold})
	}
}
