package content

import (
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"lanternfall/game/tick"
)

// ID numbers an entry within its kind. Ids go on the wire and into saves, so they never change.
type ID uint16

// Entry is what everything in the catalogue has.
type Entry struct {
	ID          ID
	Name        string
	Description string
}

func (e *Entry) entry() *Entry { return e }

// Percent scales a figure; 100 leaves it as it is.
type Percent int

// Of returns that share of n, rounded to the nearest.
func (p Percent) Of(n int) int { return (n*int(p) + 50) / 100 }

// Colour is 0xRRGGBB.
type Colour uint32

// UnmarshalText reads "#rrggbb".
func (c *Colour) UnmarshalText(text []byte) error {
	if len(text) == len("#rrggbb") && text[0] == '#' {
		if n, err := strconv.ParseUint(string(text[1:]), 16, 32); err == nil {
			*c = Colour(n)
			return nil
		}
	}
	return fmt.Errorf("colour %q is not #rrggbb", text)
}

// Glyph is one character, one cell wide.
type Glyph rune

// UnmarshalText reads a string of one character.
func (g *Glyph) UnmarshalText(text []byte) error {
	r, size := utf8.DecodeRune(text)
	if size != len(text) || r == utf8.RuneError {
		return fmt.Errorf("glyph %q is not one character", text)
	}
	*g = Glyph(r)
	return nil
}

// Look is how a thing is drawn.
type Look struct {
	Glyph  Glyph
	Colour Colour
}

// Ref names another entry, and points to it once the catalogue is loaded.
type Ref[T any] struct {
	name string
	to   *T
}

// UnmarshalText reads the entry's name.
func (r *Ref[T]) UnmarshalText(text []byte) error {
	r.name = string(text)
	return nil
}

// Get returns the entry, or nil if none was named.
func (r Ref[T]) Get() *T { return r.to }

// oneOf reads a word from a fixed list, as its place in the list.
func oneOf[T ~uint8](into *T, text []byte, words ...string) error {
	i := slices.Index(words, string(text))
	if i < 0 {
		return fmt.Errorf("%q is not one of %q", text, words)
	}
	*into = T(i)
	return nil
}

// Modifiers are what equipment and ailments do to whoever has them. They add up.
type Modifiers struct {
	Might   Percent // more damage dealt
	Guard   Percent // less damage taken
	Speed   Percent // faster steps
	Healing Percent // stronger heals given
	Threat  Percent // more threat raised
	Thorns  Percent // of the wearer's power, dealt to an attacker beside them
	Light   int     // tiles of lantern radius
	Regen   int     // health a second; negative hurts
	Stuns   bool    // can do nothing
	Roots   bool    // cannot walk
	Hides   bool    // is not noticed from afar, as in grass
}

// Add returns both sets of modifiers together.
func (m Modifiers) Add(o Modifiers) Modifiers {
	return Modifiers{
		Might: m.Might + o.Might, Guard: m.Guard + o.Guard, Speed: m.Speed + o.Speed,
		Healing: m.Healing + o.Healing, Threat: m.Threat + o.Threat, Thorns: m.Thorns + o.Thorns,
		Light: m.Light + o.Light, Regen: m.Regen + o.Regen,
		Stuns: m.Stuns || o.Stuns, Roots: m.Roots || o.Roots, Hides: m.Hides || o.Hides,
	}
}

// Lessen returns what is left of a blow after Guard, which stops at most four fifths.
func (m Modifiers) Lessen(damage int) int {
	if damage <= 0 {
		return damage
	}
	return max(1, (100 - min(m.Guard, 80)).Of(damage))
}

// StepTime returns how long a step takes after Speed, which slows to a quarter at most.
func (m Modifiers) StepTime(usual tick.Count) tick.Count {
	speed := tick.Count(max(25, 100+m.Speed))
	return max(1, (usual*100+speed/2)/speed)
}
