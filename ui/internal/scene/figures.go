package scene

import (
	"slices"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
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
	Job          *content.Job
	Species      *content.Species
	Dyes         sprite.Dyes
	Hands        [2]play.Held
	Badge, Crest Sign
	Overhead     string // the sprite of what it carries

	MaxHealth int
	Rescue    content.Percent
	Ailments  []*content.Ailment
	Tinge     canvas.Colour // of an ailment that is no boon, or 0
	Faded     float32       // from 0 to 1, once it is slain

	// Flashing is a blow that has just landed on its tile, and Flinching a loss of health.
	// A boss is hit too often for either.
	Flashing, Flinching                    bool
	Stunned, WindsUp, Chasing, Targeted    bool
	Armoured, Shrouded, HasLantern, Fallen bool
}

// motion is what a figure keeps from frame to frame.
type motion struct {
	Glide
	ID              play.Instance
	Eastward        bool
	Health          int
	hurtAt, slainAt time.Time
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
	m.Health, m.slainAt = health, time.Time{}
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
	s.Figures = append(s.Figures, f)
	return &s.Figures[len(s.Figures)-1]
}

func (s *Scene) addHero(h *play.Hero) {
	f := s.add(h.ID, h.Pos, h.Health, h.Ailments)
	f.Role, f.Colour, f.SeatBadge = Friend, theme.Seat(h.Seat), theme.Badge(h.Seat)
	if h.ID == s.view.Me.ID {
		f.Role = Viewer
	}
	f.Mark, f.Aside = Bold('@', f.Colour), s.borneBy(h)
	f.Job, f.Dyes, f.Hands = h.Job, s.Wardrobe.dyes(h.Seat), h.Hands
	f.MaxHealth, f.Rescue, f.Fallen, f.Flashing = h.MaxHealth, h.Rescue, h.Fallen(), s.flashing(heroStruck, h.Pos)
	if h.Facing == floor.East || h.Facing == floor.West {
		f.Eastward = h.Facing == floor.East
	}
	if h.ID == s.view.Arena.Carrier {
		f.Overhead = pail
	}
}

const pail = "pail"

// borneBy returns what matters most of all that a hero carries.
// At the least that is the item in whichever hand lies more to the east, where the tile's second cell is.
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
	case held.Kind == nil:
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
	f.WindsUp, f.Chasing, f.Targeted = e.Move != nil, e.After != play.NoSeat, e.ID == s.view.Me.Target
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
	s.showQuarry(f, e.After)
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
			f.Job, f.Dyes = h.Job, s.Wardrobe.dyes(h.Seat)
		}
	}
}

// badges name the seats by shape, as well as by colour.
var badges = [play.Seats]string{"diamond", "club", "spade", "heart"}

// showQuarry shows whom an enemy is after: « for the viewer, and a friend's badge for that friend.
func (s *Scene) showQuarry(f *Figure, after play.Seat) {
	switch colour := theme.Seat(after); {
	case f.Stunned:
		f.Aside = Mark{Glyph: '*', Ink: theme.Flame}
	case f.Species.Dummy || after == play.NoSeat:
	case after == s.view.Me.Seat:
		f.Aside, f.Badge = Bold('«', theme.White), Sign{"after you", theme.White}
	default:
		f.Aside = Mark{Glyph: theme.Badge(after), Ink: canvas.Mix(colour, 0, 0.25)}
		f.Badge = Sign{badges[after], colour}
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
	if m.slainAt.IsZero() && s.bursting(m.Pos) {
		m.slainAt = s.Now
	}
	m.advance(s.Now)
	if age := s.Now.Sub(m.slainAt); age < fallTime {
		s.Figures = append(s.Figures, Figure{motion: m, Role: Slain, Species: kind, Faded: share(age, fallTime)})
	}
}
