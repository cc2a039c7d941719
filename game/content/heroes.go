package content

import (
	"slices"
	"strings"

	"lanternfall/game/tick"
)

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
	Choices        []Choice
}

// MaxChoices is how many choices a job can offer as it levels.
const MaxChoices = 6

// Choice is two talents, of which a hero of that level may have one.
type Choice struct {
	Level   int
	Talents [2]Talent
}

// Talent changes a hero's figures, or puts another skill in a slot.
type Talent struct {
	Name, Description string
	Modifiers
	Replaces int // a skill's slot, from 1
	Skill    Ref[Skill]
}

// Picks says, for each of a job's choices, which talent was taken: 1, 2, or 0 for none yet.
type Picks [MaxChoices]uint8

// Valid reports whether every pick is a talent or none.
func (p Picks) Valid() bool { return slices.Max(p[:]) <= 2 }

// Build returns the skills and modifiers of a hero with that level and those picks.
func (j *Job) Build(level int, picks Picks) (skills [SkillSlots]*Skill, m Modifiers) {
	for i, ref := range j.Skills {
		skills[i] = ref.Get()
	}
	for i := range j.Choices {
		if c := &j.Choices[i]; picks[i] != 0 && level >= c.Level {
			talent := &c.Talents[picks[i]-1]
			if m = m.Add(talent.Modifiers); talent.Replaces != 0 {
				skills[talent.Replaces-1] = talent.Skill.Get()
			}
		}
	}
	return skills, m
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

// Affix is a quality that a piece of equipment can roll. Its ID fits a byte.
type Affix struct {
	Entry
	Modifiers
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
		if p.Affixes[i] = c.Affixes.ByID(id); p.Affixes[i] == nil || p.Item == nil || p.Slot == Consumable {
			return p, false
		}
	}
	return p, p.Item != nil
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

// Effect returns all that the piece does for whoever has it on.
func (p Piece) Effect() Modifiers {
	m := p.Modifiers
	for _, a := range p.Affixes {
		if a != nil {
			m = m.Add(a.Modifiers)
		}
	}
	return m
}
