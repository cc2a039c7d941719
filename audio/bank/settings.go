package bank

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

// Order is how PlayNext picks a clip.
type Order uint8

// Orders.
const (
	InOrder          Order = iota
	InOrderReversing       // a valid setting under which PlayNext always fails
	Shuffle                // as InOrder, from a Playlist that begins shuffled
	Random
)

// Style is what happens when a clip ends.
type Style uint8

// Styles.
const (
	OneShot    Style = iota // nothing
	Continuous              // PlayNext
)

var (
	orderNames = []string{"inorder", "inorder-reversing", "shuffle", "random"}
	styleNames = []string{"oneshot", "continuous"}
)

func (o Order) String() string { return nameOf(o, orderNames) }

func (s Style) String() string { return nameOf(s, styleNames) }

// UnmarshalText reads what String writes.
func (o *Order) UnmarshalText(text []byte) error { return parse(o, text, orderNames) }

// UnmarshalText reads what String writes.
func (s *Style) UnmarshalText(text []byte) error { return parse(s, text, styleNames) }

func nameOf[T ~uint8](value T, names []string) string {
	if int(value) >= len(names) {
		return fmt.Sprint(uint8(value))
	}
	return names[value]
}

func parse[T ~uint8](into *T, text []byte, names []string) error {
	i := slices.Index(names, string(text))
	if i < 0 {
		return fmt.Errorf("%q is not one of %s", text, strings.Join(names, ", "))
	}
	*into = T(i)
	return nil
}

// Source is the output that a bank plays on. It holds the clips, and sounds one at a time.
type Source interface {
	// Start plays a clip of the ClipList. Pitch 1 is its own speed.
	Start(clip int, pitch float64)
	Silence()
}

// Pitch is the range that each play draws its pitch from. The zero value means 1 to 1.
type Pitch struct{ Min, Max float64 }

// Config is a bank's settings. Any trigger may be nil.
type Config struct {
	Order  Order
	Style  Style
	Source Source
	Pitch  Pitch
	// Clips is the length of the ClipList.
	Clips int

	// OnPlay is given the clip's index in the ClipList.
	OnPlay           func(clip int)
	OnStop, OnChange func()
	// OnError takes the errors that have no caller: those of continuous play, and of calls made from a trigger.
	OnError func(error)

	// Rand draws pitches and Random's clips, but never a shuffle. Nil is seeded afresh.
	Rand *rand.Rand
}

// settle checks the settings and fills in the defaults.
func (c *Config) settle() error {
	if c.Pitch == (Pitch{}) {
		c.Pitch = Pitch{1, 1}
	}
	switch p := c.Pitch; {
	case c.Order > Random || c.Style > Continuous:
		return fmt.Errorf("there is no order %v with style %v", c.Order, c.Style)
	case c.Source == nil:
		return errors.New("a bank needs a source")
	case c.Clips < 0:
		return fmt.Errorf("a bank cannot hold %d clips", c.Clips)
	case !(p.Min > 0 && p.Min <= p.Max) || math.IsInf(p.Max, 0):
		return fmt.Errorf("a pitch range needs 0 < min <= max, not %v to %v", p.Min, p.Max)
	}
	if c.Rand == nil {
		c.Rand = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	if c.OnPlay == nil {
		c.OnPlay = func(int) {}
	}
	if c.OnStop == nil {
		c.OnStop = func() {}
	}
	if c.OnChange == nil {
		c.OnChange = func() {}
	}
	if c.OnError == nil {
		c.OnError = func(error) {}
	}
	return nil
}
