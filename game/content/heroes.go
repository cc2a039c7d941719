package content

import "lanternfall/game/tick"

// SkillSlots is how many skills a job has.
const SkillSlots = 4

// Job is a kind of hero.
type Job struct {
	Entry
	Role           string
	Health, Power  int
	HealthPerLevel int `toml:"health_per_level"`
	PowerPerLevel  int `toml:"power_per_level"`
	Skills         [SkillSlots]Ref[Skill]
	Kit            []Ref[Item]
	Fists          Ref[Item] // the weapon of an empty hand
}

// Purpose tells bots, and the key that drinks the best potion, what a thing is for.
type Purpose uint8

// Purposes.
const (
	Other Purpose = iota
	Harm
	Heal
	Protect
	Escape
	Revive
)

// UnmarshalText reads a purpose's name.
func (p *Purpose) UnmarshalText(text []byte) error {
	return oneOf(p, text, "other", "harm", "heal", "protect", "escape", "revive")
}

// Action is something that a hero does: a skill, a weapon's strike, or the use of an item.
type Action struct {
	Script
	Cooldown tick.Count
	// Range is how far off its target may be. Zero needs no target.
	Range   int
	Purpose Purpose
}

// Skill is one of a job's four actions.
type Skill struct {
	Entry
	Action
}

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

// Weight is an item's share of the drops.
func (r Rarity) Weight() int { return [...]int{12, 6, 3, 1, 0}[r] }

// Item is a kind of item. Its Action is a consumable's effect or a weapon's strike.
type Item struct {
	Entry
	Look
	Action
	Modifiers
	Slot   Slot
	Rarity Rarity
	// Grip is how far its middle lies ahead of the hand, in sixteenths of a tile.
	Grip int
	// Glow tints the light of whoever holds it.
	Glow Colour
}
