package content

import (
	"slices"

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

// closeReach is the longest range of a weapon that is for fighting hand to hand.
const closeReach = 3

// Weapon returns the one that the job starts with.
func (j *Job) Weapon() *Item { return j.Kit[0].Get() }

// Suits reports whether a weapon keeps to the job's way of fighting: hand to hand, or from afar.
func (j *Job) Suits(weapon *Item) bool {
	return weapon.Slot == RightHand && weapon.Range > closeReach == (j.Weapon().Range > closeReach)
}

// MaxChoices is how many choices a job can offer as it levels.
const MaxChoices = 6

// Choice is two talents, of which a hero of that level may have one.
type Choice struct {
	Level   int
	Talents [2]Talent
}

// Talent changes a hero's figures, gives it a rule, or puts another skill in a slot.
type Talent struct {
	Name, Description string
	Traits
	Replaces int // a skill's slot, from 1
	Skill    Ref[Skill]
	Rule     *Rule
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
	for _, talent := range j.TalentsOf(level, picks) {
		m.Add(&talent.Modifiers)
		if talent.Replaces != 0 {
			skills[talent.Replaces-1] = talent.Skill.Get()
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
	Boost // for the start of a hard fight
	Cure
)

// UnmarshalText reads a purpose's name.
func (p *Purpose) UnmarshalText(text []byte) error {
	return oneOf(p, text, "other", "harm", "heal", "protect", "escape", "revive", "boost", "cure")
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
