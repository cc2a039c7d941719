package content

import "lanternfall/game/tick"

// Modifiers are what equipment, talents and ailments do to whoever has them. They add up.
type Modifiers struct {
	Might   Percent // more damage dealt
	Guard   Percent // less damage taken
	Vigour  Percent // more health
	Speed   Percent // faster steps
	Tempo   Percent // faster strikes with a weapon
	Focus   Percent // skills come back sooner
	Healing Percent // stronger heals given
	Leech   Percent // of damage dealt, regained as health
	Ambush  Percent // more damage to an enemy that is not after the hero
	Threat  Percent // more threat raised
	Thorns  Percent // of the wearer's power, dealt to an attacker beside them
	Greed   Percent // more gold
	Light   int     // tiles of lantern radius
	Senses  int     // tiles within which enemies show, through walls and darkness
	Regen   int     // health a second on floor 1; negative hurts

	Stuns    bool // can do nothing
	Roots    bool // cannot walk
	Blinds   bool // an enemy can strike only what is beside it
	Scares   bool // an enemy runs away
	Hides    bool // is not noticed from afar, as in grass
	Vanishes bool // enemies lose the hero altogether
	Undying  bool // keeps the last point of health
	Surefoot bool // springs no trap, and minds neither ice nor embers

	Wards  Ailments `toml:"-"` // cannot be caught
	Brands Ailments `toml:"-"` // are inflicted by the weapon
}

// Traits are modifiers as a file gives them, with their ailments by name.
type Traits struct {
	Modifiers
	WardsOff   []Ref[Ailment] `toml:"wards_off"`
	BrandsWith []Ref[Ailment] `toml:"brands_with"`
}

// Add puts another set of modifiers on top.
func (m *Modifiers) Add(o *Modifiers) {
	m.Might, m.Guard, m.Vigour = m.Might+o.Might, m.Guard+o.Guard, m.Vigour+o.Vigour
	m.Speed, m.Tempo, m.Focus = m.Speed+o.Speed, m.Tempo+o.Tempo, m.Focus+o.Focus
	m.Healing, m.Leech, m.Ambush = m.Healing+o.Healing, m.Leech+o.Leech, m.Ambush+o.Ambush
	m.Threat, m.Thorns, m.Greed = m.Threat+o.Threat, m.Thorns+o.Thorns, m.Greed+o.Greed
	m.Light, m.Senses, m.Regen = m.Light+o.Light, m.Senses+o.Senses, m.Regen+o.Regen
	m.Stuns, m.Roots, m.Blinds = m.Stuns || o.Stuns, m.Roots || o.Roots, m.Blinds || o.Blinds
	m.Scares, m.Hides = m.Scares || o.Scares, m.Hides || o.Hides
	m.Vanishes, m.Undying, m.Surefoot = m.Vanishes || o.Vanishes, m.Undying || o.Undying, m.Surefoot || o.Surefoot
	m.Wards, m.Brands = m.Wards|o.Wards, m.Brands|o.Brands
}

// MostGuard is the most of a blow that can be stopped.
const MostGuard Percent = 80

// Lessen returns what is left of a blow after Guard.
func (m *Modifiers) Lessen(damage int) int {
	if damage <= 0 {
		return damage
	}
	return max(1, (100 - min(m.Guard, MostGuard)).Of(damage))
}

// Hasten returns how long something takes when it is that much faster. It slows to a quarter at most.
func (p Percent) Hasten(usual tick.Count) tick.Count {
	speed := tick.Count(max(25, 100+p))
	return max(1, (usual*100+speed/2)/speed)
}
