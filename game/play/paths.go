package play

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
)

// Way is one of a fork's two stairs. After the last boss neither has a twist, and one leads home.
type Way struct {
	Pos   floor.Point
	Twist *content.Twist
	Home  bool
	Votes int // the heroes who stand on it, and have a say
}

// Meeting is an event or one of the folk, as one hero finds it.
type Meeting struct {
	*content.Meeting
	Fixture Instance
	Pos     floor.Point
	Folk    *content.Folk // nil for an event
	Shared  bool          // the first answer is the whole party's
	// Closed has, for each option, whether the hero can no longer choose it.
	Closed [content.MaxOptions]bool
	// Answered is whether any hero has chosen here.
	Answered bool
}

// Open reports whether the hero has anything left to choose.
func (m *Meeting) Open() bool { return slices.Contains(m.Closed[:len(m.Options)], false) }

// MeetingReach is how near a hero must be to answer an event.
const MeetingReach = 2

// Trades reports whether there is a shop here: at a camp, or on a floor with a market.
func (v *View) Trades() bool { return len(v.Wares) > 0 }
