package scene

import (
	"slices"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/likeness"
	"lanternfall/ui/internal/sprite"
	"lanternfall/ui/internal/theme"
)

// Role is what a figure is to the viewer.
type Role uint8

// Roles.
const (
	Slain Role = iota // an enemy that is still going down
	Enemy
	Boss
	Friend
	Viewer
)

// Figure is a hero or an enemy.
type Figure struct {
	motion
	Role   Role
	Colour canvas.Colour // its seat's or its species'

	// In glyphs it has a cell for itself, and one for what it holds or whom it is after.
	Mark, Aside Mark
	Body        *Body // if it is larger than a tile
	SeatBadge   rune

	// In pixels it is drawn as its job if it has one, and else as its species.
	Costume
	Species  *content.Species
	Facing   floor.Dir
	Hands    [2]play.Held
	Crest    Sign
	Overhead string // the sprite of what it carries

	// Motion is what it is doing, and Phase how far through that it is, from 0 to 1.
	Motion sprite.Motion
	Phase  float32
	// Gathers is the colour of the attack that it is winding up.
	Gathers canvas.Colour

	MaxHealth int
	Rescue    content.Percent
	Ailments  []*content.Ailment
	Tinge     canvas.Colour // of an ailment that is no boon, or 0

	// Flashing is a blow that has just landed on its tile, and Flinching a loss of health.
	// A boss is hit too often for either.
	Flashing, Flinching                     bool
	Stunned, Chasing, AfterViewer, Targeted bool
	Armoured, Shrouded, HasLantern, Fallen  bool
}

// motion is what a figure keeps from frame to frame.
type motion struct {
	Glide
	ID                       play.Instance
	Eastward                 bool
	Health                   int
	strides                  int
	hurtAt, struckAt, downAt time.Time
}

// Hero reports whether it is one of the party.
func (f *Figure) Hero() bool { return f.Role >= Friend }

// Foe reports whether it is a living enemy.
func (f *Figure) Foe() bool { return f.Role == Enemy || f.Role == Boss }

// Vivid returns a colour at full brightness.
func Vivid(c canvas.Colour) canvas.Colour { return canvas.Split(c).Hue(1).Colour() }

func (s *Scene) listFigures() {
	s.before, s.Figures = s.Figures, s.before[:0]
	for i := range s.view.Heroes {
		s.addHero(&s.view.Heroes[i])
	}
	for i := range s.view.Enemies {
		s.addEnemy(&s.view.Enemies[i])
	}
	for i := range s.before {
		if was := &s.before[i]; was.Species != nil && s.view.Enemy(was.ID) == nil {
			s.addIfSlain(was.motion, was.Species)
		}
	}
	if i := slices.IndexFunc(s.Figures, func(f Figure) bool { return f.Role == Boss }); i >= 0 {
		s.Shot.Boss = &s.Figures[i]
	}
}

// add lists a figure with what heroes and enemies both have, and returns it.
func (s *Scene) add(id play.Instance, at floor.Point, health int, ailments content.Ailments) *Figure {
	m := motion{Glide: restingOn(at), ID: id}
	for i := range s.before {
		if s.before[i].ID == id {
			m = s.before[i].motion
		}
	}
	if at.X != m.Pos.X {
		m.Eastward = at.X > m.Pos.X
	}
	if health < m.Health {
		m.hurtAt = s.Now
	}
	if at != m.Pos {
		m.strides++
	}
	if health > 0 {
		m.downAt = time.Time{}
	} else if m.downAt.IsZero() {
		m.downAt = s.Now
	}
	m.Health = health
	m.goTo(at, s.Now)
	f := Figure{
		motion: m, Aside: Blank, Flinching: s.Now.Sub(m.hurtAt) < flinchTime, HasLantern: id == s.view.Lantern.Bearer,
	}
	for a := range s.catalogue.Each(ailments) {
		f.Ailments, f.Stunned = append(f.Ailments, a), f.Stunned || a.Stuns
		if !a.Boon {
			f.Tinge = a.Colour
		}
	}
	s.animate(&f)
	s.Figures = append(s.Figures, f)
	return &s.Figures[len(s.Figures)-1]
}

// animate picks a figure's motion, from what it has just done.
func (s *Scene) animate(f *Figure) {
	for _, stroke := range s.Strokes {
		a := &stroke.Tiles[0]
		if a.Maker == f.ID && a.Origin == f.Pos && a.Age-a.Attack.Warn < 2 && s.Now.Sub(f.struckAt) >= strikeTime {
			f.struckAt = s.Now
			if a.Aim.X != f.Pos.X {
				f.Eastward = a.Aim.X > f.Pos.X
			}
		}
	}
	const breath = 36 // ticks
	switch struck := s.Now.Sub(f.struckAt); {
	case !f.downAt.IsZero():
		f.Motion, f.Phase = sprite.Die, min(1, share(s.Now.Sub(f.downAt), fallTime))
	case struck < strikeTime:
		f.Motion, f.Phase = sprite.Strike, share(struck, strikeTime)
	case f.Step < 1:
		f.Motion, f.Phase = sprite.Walk, (float32(f.strides%2)+f.Step)/2
	case !f.Stunned && !s.steady:
		f.Phase = float32((s.Beat(1)+Hash(int(f.ID), 0))%breath) / breath
	}
}

// likenessOf returns what a hero wears.
func (s *Scene) likenessOf(h *play.Hero) *likeness.Likeness {
	if worn := s.Likenesses[h.Seat]; worn != nil {
		return worn
	}
	return s.art.Outfit(h.Job)
}

func (s *Scene) addHero(h *play.Hero) {
	f := s.add(h.ID, h.Pos, h.Health, h.Ailments)
	f.Role, f.Colour, f.SeatBadge = Friend, theme.Seat(h.Seat), theme.Badge(h.Seat)
	if h.ID == s.view.Me.ID {
		f.Role = Viewer
	}
	f.Mark, f.Aside = Bold('@', f.Colour), s.borneBy(h)
	f.Costume, f.Hands, f.Facing = Costume{h.Job, h.Finery, s.likenessOf(h)}, h.Hands, h.Facing
	if f.Role == Viewer && s.view.Me.Poised && s.view.Me.Target != 0 && f.Motion == sprite.Stand {
		f.Motion = sprite.WindUp
	}
	f.MaxHealth, f.Rescue, f.Fallen, f.Flashing = h.MaxHealth, h.Rescue, h.Fallen(), s.flashing(heroStruck, h.Pos)
	if f.Motion != sprite.Strike && (h.Facing == floor.East || h.Facing == floor.West) {
		f.Eastward = h.Facing == floor.East
	}
	if h.ID == s.view.Arena.Carrier {
		f.Overhead = pail
	}
}

const pail = "pail"

// borneBy returns what matters most of all that a hero carries.
// For the viewer that is at least the item in whichever hand lies more to the east, where the second cell is.
func (s *Scene) borneBy(h *play.Hero) Mark {
	for _, m := range s.view.PartyMarks {
		if m.On == h.ID && m.Kind.Rule == content.Pass {
			return Bold(rune(m.Kind.Glyph), m.Kind.Colour)
		}
	}
	held, other := h.Hands[0], h.Hands[1]
	if held.Kind == nil || other.Kind != nil && other.Offset.X > held.Offset.X {
		held = other
	}
	switch {
	case h.ID == s.view.Arena.Carrier:
		return s.thing(h.Pos, pail, content.Symbol{}).Marks[0]
	case h.ID == s.view.Room.Carrier:
		return Bold('&', gold)
	case h.ID == s.view.Lantern.Bearer:
		return s.Lantern.Marks[0]
	case held.Kind == nil, h.ID != s.view.Me.ID: // a friend's weapon would only crowd the fight
		return Blank
	case held.Kind.Glyph == '/': // a blade or a rod turns with the hand
		return Mark{Glyph: rune(`-\|/`[held.Turn%4]), Ink: held.Kind.Colour}
	default:
		return Mark{Glyph: rune(held.Kind.Glyph), Ink: held.Kind.Colour}
	}
}

func (s *Scene) addEnemy(e *play.Enemy) {
	f, kind := s.add(e.ID, e.Pos, e.Health, e.Ailments), e.Species
	f.Role, f.Species, f.Colour, f.Mark = Enemy, kind, kind.Colour, Bold(rune(kind.Glyph), Vivid(kind.Colour))
	f.MaxHealth, f.Armoured, f.Shrouded = e.MaxHealth, e.Armoured, e.Shrouded
	f.Flashing = s.flashing(enemyStruck, e.Pos)
	f.Chasing, f.Targeted = e.After != play.NoSeat && !kind.Dummy, e.ID == s.view.Me.Target
	f.AfterViewer = f.Chasing && e.After == s.view.Me.Seat
	windUp(f, e)
	if kind.Size > 0 {
		f.Body = s.looks.body(kind)
	}
	if e.Shrouded {
		f.Mark.Ink, f.Mark.Attr = theme.Paper, 0
	}
	if kind.Boss {
		f.Role, f.Flashing, f.Flinching = Boss, false, false
	}
	if kind.Boss || kind.Elite != nil {
		f.Mark.Ink = theme.White
	}
	switch {
	case f.Stunned:
		f.Aside = Mark{Glyph: '*', Ink: theme.Flame}
	case f.AfterViewer:
		f.Aside = Bold('«', theme.White)
	}
	if kind.Elite != nil {
		crown(f, kind.Elite, e.Turns)
	}
	if kind.Apes {
		f.Mark, f.Aside = Mark{Glyph: '@', Ink: theme.Seat(e.Apes)}, Bold('?', theme.Violet)
	}
	if f.HasLantern {
		f.Aside = s.Lantern.Marks[0]
	}
	for i := range s.view.Heroes {
		h := &s.view.Heroes[i]
		if h.Seat == e.After && h.Pos.X != e.Pos.X {
			f.Eastward = h.Pos.X > e.Pos.X
		}
		if h.Seat == e.Apes && kind.Apes {
			f.Costume = Costume{h.Job, h.Finery, s.likenessOf(h).Mistaken()}
		}
	}
}

// windUp shows an enemy's move until its first blow lands.
func windUp(f *Figure, e *play.Enemy) {
	if e.Move == nil || len(e.Move.Beats) == 0 || f.Motion == sprite.Strike {
		return
	}
	first, lands := e.Move.Beats[0], e.Move.Lasts
	if blow, body := first.Blow(); blow != nil {
		lands, f.Gathers = first.At+blow.Warn, body.Colour
	}
	if e.Elapsed < lands {
		f.Motion, f.Phase = sprite.WindUp, float32(e.Elapsed)/float32(lands)
	}
}

// crown marks an elite. With only one cell to spare, its trait shows while it sleeps or turns the viewer's blows.
func crown(f *Figure, trait *content.Elite, turns bool) {
	f.Crest = Sign{"crown", trait.Colour}
	if turns {
		f.Crest.Sprite = "turned"
	}
	if !f.Stunned && (turns || !f.Chasing) {
		f.Aside = Bold(rune(trait.Glyph), Vivid(trait.Colour))
	}
}

// addIfSlain lets an enemy that has left the view go down, if it left in a burst.
func (s *Scene) addIfSlain(m motion, kind *content.Species) {
	if m.downAt.IsZero() && s.bursting(m.Pos) {
		m.downAt = s.Now
	}
	m.advance(s.Now)
	if age := s.Now.Sub(m.downAt); age < 2*fallTime {
		s.Figures = append(s.Figures, Figure{
			motion: m, Role: Slain, Species: kind, Motion: sprite.Die, Phase: share(age, fallTime),
		})
	}
}
