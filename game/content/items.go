package content

import (
	"slices"
	"strings"
)

// Slot is where an item is worn or held.
type Slot uint8

// Slots.
const (
	Consumable Slot = iota
	RightHand
	LeftHand
	Worn
)

var slotNames = []string{"consumable", "right hand", "left hand", "body"}

func (s Slot) String() string { return slotNames[s] }

// MarshalText writes a slot's name.
func (s Slot) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a slot's name.
func (s *Slot) UnmarshalText(text []byte) error { return oneOf(s, text, slotNames...) }

// Rarity is how seldom an item drops.
type Rarity uint8

// Rarities.
const (
	Common Rarity = iota
	Uncommon
	Rare
	Legendary
	Never // is not found: bare hands
)

var rarityNames = []string{"common", "uncommon", "rare", "legendary", "never"}

func (r Rarity) String() string { return rarityNames[r] }

// UnmarshalText reads a rarity's name.
func (r *Rarity) UnmarshalText(text []byte) error { return oneOf(r, text, rarityNames...) }

// Weight is an item's share of the drops on a floor. The rare grow less rare, down to the last floor.
func (r Rarity) Weight(depth int) int {
	atTop, perFloor := [...]int{180, 72, 18, 2, 0}, [...]int{-6, 0, 3, 1, 0}
	return atTop[r] + perFloor[r]*min(depth, 15)
}

// Item is a kind of item. Its Action is a consumable's effect or a weapon's strike. With a When, it is a rule.
type Item struct {
	Entry
	Symbol
	Rule
	Traits
	Slot   Slot
	Rarity Rarity
	Kind   Ref[WeaponKind] // of a weapon
	// Grip is how far its middle lies ahead of the hand, in sixteenths of a tile.
	Grip int
	// Glow tints the light of whoever holds it.
	Glow Colour

	issued bool // as some job's first weapon
}

// Price returns what a shop asks for the item at the camp before a floor.
func (i *Item) Price(depth int) int {
	price := [...]int{40, 70, 120, 240, 0}[i.Rarity]
	if i.Slot != Consumable {
		price *= 3
	}
	return DepthScale(depth).Of(price) / 5 * 5
}

// Affix is a quality that a piece of equipment can roll. Its ID fits a byte.
type Affix struct {
	Entry
	Traits
}

// Affixes are those of one item. Zero is none.
type Affixes [2]ID

// Piece is a kind of item with the affixes that it rolled.
type Piece struct {
	*Item
	Affixes [2]*Affix
}

// Piece looks up a kind and its affixes. It reports false if any is unknown.
func (c *Catalogue) Piece(kind ID, affixes Affixes) (p Piece, ok bool) {
	p.Item = c.Items.ByID(kind)
	for i, id := range affixes {
		if id == 0 {
			continue
		}
		p.Affixes[i] = c.Affixes.ByID(id)
		if p.Affixes[i] == nil || p.Item == nil || p.Slot == Consumable {
			return p, false
		}
	}
	return p, p.Item != nil
}

// AffixIDs returns the affixes as an item keeps them.
func (p Piece) AffixIDs() (ids Affixes) {
	for i, a := range p.Affixes {
		if a != nil {
			ids[i] = a.ID
		}
	}
	return ids
}

// Title returns the name with its affixes, such as "Keen short sword".
func (p Piece) Title() string {
	title := p.Name
	for _, a := range slices.Backward(p.Affixes[:]) {
		if a != nil {
			title = a.Name + " " + strings.ToLower(title[:1]) + title[1:]
		}
	}
	return title
}

// Issued reports whether the piece is a job's first weapon with no affix, which a camp hands out.
func (p Piece) Issued() bool { return p.Item != nil && p.issued && p.Affixes == [2]*Affix{} }

// Grade ranks pieces roughly: a step of rarity counts as two affixes.
func (p Piece) Grade() int {
	grade := 2 * int(p.Rarity)
	for _, a := range p.Affixes {
		if a != nil {
			grade++
		}
	}
	return grade
}

// Outclasses reports whether wearing the piece makes junk of another for its slot:
// one of a lower grade, or the very same. Nothing rare is junk.
func (p Piece) Outclasses(other Piece) bool {
	return p.Item != nil && p.Slot == other.Slot && other.Rarity < Rare && (other.Grade() < p.Grade() || other == p)
}

// Worth returns what a shop pays for the piece, at any camp. It pays nothing for what it hands out.
func (p Piece) Worth() int {
	if p.Issued() {
		return 0
	}
	share := Percent(25)
	for _, a := range p.Affixes {
		if a != nil {
			share += 10
		}
	}
	return share.Of(p.Price(1))
}

// Effect returns all that the piece does for whoever has it on.
func (p Piece) Effect() Modifiers {
	m := p.Modifiers
	for _, a := range p.Affixes {
		if a != nil {
			m.Add(&a.Modifiers)
		}
	}
	return m
}
