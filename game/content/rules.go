package content

import (
	"slices"

	"lanternfall/game/tick"
)

// LeastRuleCooldown keeps a chain of rules from looping: none can act twice in one moment.
const LeastRuleCooldown = tick.Second / 2

// Rule is "when this, then that". Most relics have one, and so do some vows, talents and gear.
//
// A moment may have an enemy of its own, such as the one that was hit. If it
// has none, a rule with a Range needs one that is awake and within that range.
type Rule struct {
	When Trigger
	// If must all hold.
	If []Condition
	// Having lists ailments, of which the enemy must have one.
	Having []Ref[Ailment]
	// Of, if set, is the part of the hero that the moment must come from.
	Of Part
	// Every makes it wait for that many moments.
	Every int
	// Origin and Aim are where its action starts and what it goes toward.
	Origin, Aim Spot
	// Power is its share of the hero's power. Zero is all of it.
	Power Percent
	// Repeats, if set, is the part whose action it takes in place of one of its own.
	Repeats Part
	Action

	// Source is the name of the relic, vow, talent or item.
	Source string   `toml:"-"`
	Relic  ID       `toml:"-"` // or zero
	Gear   Slot     `toml:"-"` // where that item is held or worn, or zero
	Wants  Ailments `toml:"-"` // Having, as a set
}

// Asks reports whether any of the conditions is among the rule's.
func (r *Rule) Asks(conditions ...Condition) bool {
	return slices.ContainsFunc(r.If, func(c Condition) bool { return slices.Contains(conditions, c) })
}

// NeedsFriend reports whether the rule can never act for a hero who is alone.
func (r *Rule) NeedsFriend() bool {
	return r.Asks(IfTogether, IfFlanked) || r.Origin == AtFriend || r.Aim == AtFriend
}

// Trigger is the moment at which a rule acts.
type Trigger uint8

// Triggers.
const (
	Untriggered Trigger = iota
	WhenHurt
	WhenLow      // hurt to below a third of health
	WhenSlaying  // an enemy dies nearby
	WhenCasting  // the hero uses a skill
	WhenFighting // an enemy that is awake is in range
	WhenStriking // with the weapon
	WhenHitting  // with any attack
	WhenWalking  // each tile
	WhenDodging  // the hero steps off a marked tile
	WhenSlamming // a throw of the hero's ends against something
	Triggers     = iota
)

var triggerNames = [Triggers]string{
	"", "hurt", "badly hurt", "an enemy dies nearby", "you use a skill", "fighting",
	"you strike", "you hit", "you walk", "you dodge", "you slam an enemy",
}

// hasEnemy reports whether the moment comes with an enemy of its own.
func (t Trigger) hasEnemy() bool {
	return slices.Contains([]Trigger{WhenHurt, WhenSlaying, WhenStriking, WhenHitting, WhenSlamming}, t)
}

func (t Trigger) String() string { return triggerNames[t] }

// UnmarshalText reads a trigger's name.
func (t *Trigger) UnmarshalText(text []byte) error { return oneOf(t, text, triggerNames[:]...) }

// Condition is something that must hold for a rule to act.
type Condition uint8

// Conditions: of the hero, and then of the moment's enemy.
const (
	IfStill    Condition = iota // has stood for two seconds
	IfRunning                   // has walked three tiles since it last struck
	IfTogether                  // has a friend within two tiles
	IfLate                      // has been two minutes on a floor with open stairs
	IfSetDown                   // the Lantern is on the ground

	IfClose   // is beside the hero
	IfUnwary  // is not after the hero
	IfDying   // is below a third of its health
	IfFlanked // has a friend of the hero's within two tiles
	IfNearest // is nearer to no other hero
)

var conditionNames = []string{
	"still", "running", "together", "late", "set down", "close", "unwary", "dying", "flanked", "nearest",
}

func (c Condition) String() string { return conditionNames[c] }

// UnmarshalText reads a condition's name.
func (c *Condition) UnmarshalText(text []byte) error { return oneOf(c, text, conditionNames...) }

// OfEnemy reports whether the condition is about the moment's enemy.
func (c Condition) OfEnemy() bool { return c >= IfClose }

// Spot is a place that a rule names. The rule waits while there is no such place.
type Spot uint8

// Spots.
const (
	unnamed Spot = iota // the loader makes it AtHero, but AtVictim for the aim of gear with a range
	AtHero
	AtEnemy     // the moment's
	AtNextEnemy // the nearest to that one
	AtFriend    // the nearest
	AtLantern
	AtVictim // the hero's target, or else the nearest enemy, within the rule's range
)

// UnmarshalText reads a spot's name.
func (s *Spot) UnmarshalText(text []byte) error {
	return oneOf(s, text, "", "hero", "enemy", "next enemy", "friend", "lantern", "target")
}

// MaxVow bounds the ids of vows, which an event carries as bits of a float.
const MaxVow ID = 24

// VowsPerWin is how many vows a hero earns by a win.
const VowsPerWin = 3

// Vow is a harder rule that a party can swear to.
type Vow struct {
	Entry
	Traits
	Rule *Rule
	Ban  Ban
}

// Ban is something that a vow takes away.
type Ban uint8

// Bans.
const (
	NoBan      Ban = iota
	BanRest        // resting heals only to half
	BanPotions     // nothing that heals can be used in a fight
	BanChoice      // one relic is offered, and not the whole table
)

// UnmarshalText reads a ban's name.
func (b *Ban) UnmarshalText(text []byte) error {
	return oneOf(b, text, "", "rest", "potions", "choice")
}

// Bans reports whether any of the vows has that ban.
func (c *Catalogue) Bans(vows Set, ban Ban) bool {
	return slices.ContainsFunc(c.Vows, func(v *Vow) bool { return v.Ban == ban && vows.Has(v.ID) })
}

// TalentsOf returns the talents of a hero with that level and those picks.
func (j *Job) TalentsOf(level int, picks Picks) (talents []*Talent) {
	for i := range j.Choices {
		if c := &j.Choices[i]; picks[i] != 0 && level >= c.Level {
			talents = append(talents, &c.Talents[picks[i]-1])
		}
	}
	return talents
}
