package play

import (
	"fmt"
	"slices"
	"strings"

	"lanternfall/game/content"
	"lanternfall/game/tick"
)

// Relic is one that the viewer's hero holds.
type Relic struct {
	*content.Relic
	Work
	ActedAt tick.Count // on the view's clock, if it has acted
}

// Work is what a rule has done since this peer took up the hero.
type Work struct {
	Acts  int `json:"acts"`
	Dealt int `json:"dealt"`
}

// Offer is a relic that the viewer's hero may take.
type Offer struct {
	*content.Relic
	// Suits names the hero's weapon, skills, talents and relics that set it off, or that it sets off.
	Suits []string
	// Idle is true if nothing that the party has is likely to set it off.
	Idle bool
}

// Appeal is higher for a relic that suits more of what the hero has.
func (o Offer) Appeal() int {
	if o.Idle {
		return -1
	}
	return len(o.Suits)
}

// Build is all the relics that a hero is owed, chosen to go together.
type Build struct {
	Family string
	Relics []*content.Relic
}

// Picking is how a bot chooses its relics.
type Picking uint8

// Ways of picking.
const (
	PickSuited Picking = iota
	PickAtRandom
	PickNone
)

var pickingNames = []string{"suited", "random", "none"}

func (p Picking) String() string { return pickingNames[p] }

// UnmarshalText reads a way's name.
func (p *Picking) UnmarshalText(text []byte) error {
	i := slices.Index(pickingNames, string(text))
	if i < 0 {
		return fmt.Errorf("%q is not one of %s", text, strings.Join(pickingNames, ", "))
	}
	*p = Picking(i)
	return nil
}
