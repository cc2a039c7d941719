package content

import (
	"lanternfall/game/tick"
	"lanternfall/net/messenger"
)

// Script is what an event runs on every peer.
type Script struct {
	Execute messenger.Execute
	Steps   []Step
	// By is who may send it. It is set only in scripts.toml; elsewhere it follows from the kind of entry.
	By Writer
	// Title and File say whose script it is.
	Title, File string `toml:"-"`
}

// NamedScript is a script that the rules themselves send.
type NamedScript struct {
	Name string
	Script
}

// Verb names what a step does. The dungeon registers them.
type Verb string

// Step is a verb with its arguments.
type Step struct {
	Do      Verb
	Attack  Ref[Attack]
	Body    Ref[Body]
	Ailment Ref[Ailment]
	Species Ref[Species]
	Amount  int
}

// Writer is the peer that may send a script.
type Writer uint8

// Writers.
const (
	ByHost     Writer = iota
	ByHero            // the peer that plays the main object
	ByOwner           // the peer that owns the main object, an enemy
	ByAttacker        // as ByHero, or anyone if there is no main object
)

var writerNames = []string{"host", "hero", "owner", "attacker"}

func (w Writer) String() string { return writerNames[w] }

// UnmarshalText reads a writer's name.
func (w *Writer) UnmarshalText(text []byte) error { return oneOf(w, text, writerNames...) }

// Side is whom an attack touches.
type Side uint8

// Sides.
const (
	Enemies Side = iota
	Heroes
	Everyone
)

// UnmarshalText reads a side's name.
func (s *Side) UnmarshalText(text []byte) error {
	return oneOf(s, text, "enemies", "heroes", "everyone")
}

// Attack is the behaviour of an attack object. A Body gives it shape and look.
type Attack struct {
	Entry
	Touches  Side
	Warn     tick.Count // tiles are marked this long before they are struck
	Linger   tick.Count // and stay harmful this long, touching again each second
	Damage   Percent    // of its maker's power
	Heal     Percent
	Threat   Percent // more than its damage raises
	Inflicts []Ref[Ailment]
	Ailments Ailments `toml:"-"`
	Steals   Percent  // of a hero's gold
	Single   bool     // stops at the first body
	Revives  bool     // reaches the fallen, and raises them
	Cures    bool
	Ignites  bool
	Spreads  bool // to grass beside it
	Conducts bool // through all the water that it touches
}

// Hostile reports whether a hero should keep out of it.
func (a *Attack) Hostile() bool { return a.Touches != Enemies && a.Heal == 0 }

// Shape is the outline of a body.
type Shape uint8

// Shapes.
const (
	Disc    Shape = iota // Size is the radius, so 0 is one tile
	Ring                 // the rim of a disc
	Cloud                // flows round corners for Size steps
	Cross                // four arms
	Arc                  // the tile ahead and the two beside it
	Beam                 // toward the aim and on, for Size tiles
	Bolt                 // as far as the aim
	Checker              // every other tile of a disc
)

// UnmarshalText reads a shape's name.
func (s *Shape) UnmarshalText(text []byte) error {
	return oneOf(s, text, "disc", "ring", "cloud", "cross", "arc", "beam", "bolt", "checker")
}

// Body is the shape and look of an attack object.
type Body struct {
	Entry
	Look
	Shape   Shape
	Size    int
	Centred bool       // on its maker, not on the aim
	Travel  tick.Count // from one tile to the next
	Light   int        // the radius that it lights
}

// Ailment is a passing state of a hero or an enemy. Its ID is its bit in Ailments.
type Ailment struct {
	Entry
	Look
	Modifiers
	Lasts  tick.Count
	Boon   bool
	Doused bool // ends in water
}

// MaxAilments bounds the ids of ailments.
const MaxAilments = 24

// Ailments is a set of them.
type Ailments uint32

// Flag returns the set of this ailment alone.
func (a *Ailment) Flag() Ailments { return 1 << a.ID }

// Has reports whether the ailment is in the set.
func (s Ailments) Has(a *Ailment) bool { return s&a.Flag() != 0 }

// AilmentTimers is the time left of each ailment, by id.
type AilmentTimers [MaxAilments]tick.Count

// Start sets the timers of a set of ailments to a share of their length.
func (t *AilmentTimers) Start(c *Catalogue, set Ailments, share Percent) {
	for _, a := range c.Ailments {
		if set.Has(a) {
			t[a.ID] = tick.Count(share.Of(int(a.Lasts)))
		}
	}
}

// Tick counts down, and returns those of a set that go on.
func (t *AilmentTimers) Tick(c *Catalogue, set Ailments, inWater bool) (left Ailments) {
	if set == 0 {
		return 0
	}
	for _, a := range c.Ailments {
		if t[a.ID].Down(); set.Has(a) && t[a.ID] > 0 && (!a.Doused || !inWater) {
			left |= a.Flag()
		}
	}
	return left
}

// Effect sums the modifiers of a set of ailments.
func (c *Catalogue) Effect(set Ailments) (m Modifiers) {
	if set == 0 {
		return m
	}
	for _, a := range c.Ailments {
		if set.Has(a) {
			m = m.Add(a.Modifiers)
		}
	}
	return m
}

// Boons returns those of a set that are welcome.
func (c *Catalogue) Boons(set Ailments) (boons Ailments) {
	for _, a := range c.Ailments {
		if a.Boon {
			boons |= a.Flag()
		}
	}
	return set & boons
}
