package content

import (
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/tick"
)

// LeastRuleCooldown keeps a chain of rules from looping: none can act twice in one moment.
const LeastRuleCooldown = tick.Second / 2

// Rule is "when this, then that". Relics, vows and some talents are rules.
//
// A moment may have an enemy of its own, such as the one that was hit. If it
// has none, a rule with a Range needs one that is awake and within that range.
type Rule struct {
	When Trigger
	// If must all hold.
	If []Condition
	// Having lists ailments, of which the enemy must have one.
	Having []Ref[Ailment]
	// On is the tile that the hero must stand on, if any.
	On floor.Tile
	// Every makes it wait for that many moments.
	Every int
	// Origin and Aim are where its action starts and what it goes toward.
	Origin, Aim Spot
	// Power is its share of the hero's power. Zero is all of it.
	Power Percent
	Action

	// Source is the name of the relic, vow or talent.
	Source string   `toml:"-"`
	Wants  Ailments `toml:"-"` // Having, as a set
}

// Asks reports whether any of the conditions is among the rule's.
func (r *Rule) Asks(conditions ...Condition) bool {
	return slices.ContainsFunc(r.If, func(c Condition) bool { return slices.Contains(conditions, c) })
}

// NeedsFriend reports whether the rule can never act for a hero who is alone.
func (r *Rule) NeedsFriend() bool {
	withFriends := []Trigger{WhenHealing, WhenFriendHurt, WhenFriendFalls, WhenRaising, WhenFalling}
	return slices.Contains(withFriends, r.When) || r.Asks(IfTogether, IfFlanked) || r.Origin == AtFriend || r.Aim == AtFriend
}

// Condition is something that must hold for a rule to act.
type Condition uint8

// Conditions: of the hero, and then of the moment's enemy.
const (
	IfStill      Condition = iota // has stood for two seconds
	IfRunning                     // has walked three tiles since it last struck
	IfWounded                     // is below half health
	IfUnhurt                      // has full health
	IfSpent                       // has no harmful skill ready
	IfSurrounded                  // has three enemies within two tiles
	IfTogether                    // has a friend within two tiles
	IfApart                       // has no friend within three tiles
	IfLate                        // has been two minutes on a floor with open stairs
	IfBearing                     // has the Lantern
	IfLit                         // stands in its light
	IfSetDown                     // the Lantern is on the ground
	IfBright
	IfLow

	IfClose   // is beside the hero
	IfFar     // is four tiles off or more
	IfUnwary  // is not after the hero
	IfWinding // is winding up an attack
	IfFresh   // has full health
	IfDying   // is below a third of its health
	IfFlanked // has a friend of the hero's within two tiles
	IfNearest // is nearer to no other hero
)

var conditionNames = []string{
	"still", "running", "wounded", "unhurt", "spent", "surrounded", "together", "apart", "late",
	"bearing", "lit", "set down", "bright", "low",
	"close", "far", "unwary", "winding up", "fresh", "dying", "flanked", "nearest",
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
	AtHero      Spot = iota
	AtEnemy          // the moment's
	AtNextEnemy      // the nearest to that one
	AtFriend         // the moment's, or else the nearest
	AtLantern
)

// UnmarshalText reads a spot's name.
func (s *Spot) UnmarshalText(text []byte) error {
	return oneOf(s, text, "hero", "enemy", "next enemy", "friend", "lantern")
}

// Relic is a rule that a hero has for one run.
type Relic struct {
	Entry
	Rule
	// Family groups it with those that it plays well with.
	Family string
	// From is the first floor on which it is offered, so that the first offers are simple.
	From int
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
	BanChoice      // one relic is offered, and not three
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
