package play

import (
	"lanternfall/game/content"
	"lanternfall/game/tick"
)

const (
	// PoiseTime is the least time from one true strike to the next. It is long, so that footwork needs no fast fingers.
	PoiseTime = 5 * tick.Second / 2
	// OpeningTime is how long after a true strike a harmful skill is true too.
	OpeningTime = 2 * tick.Second
	// TrueSkillShare is the strength of a true skill, and of what relics add to it.
	TrueSkillShare content.Percent = 200
)

// TrueStrikeShare returns a true strike's strength. It adds what the weapon does in three seconds, be it quick or slow.
func TrueStrikeShare(weapon *content.Item) content.Percent {
	return content.Percent(100 + 100*3*tick.Second/weapon.Cooldown)
}

// Form is how one use of an action differs from its entry in the catalogue.
type Form struct {
	True  bool       `json:"true"`
	Body  content.ID `json:"body"`  // in place of its own, or zero
	Relic content.ID `json:"relic"` // that set it off, or zero
}
