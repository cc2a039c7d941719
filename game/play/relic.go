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
	content.Held
	Work
}

// Work is what a relic has done since this peer took up the hero.
type Work struct {
	Acts    int        `json:"acts"`
	Dealt   int        `json:"dealt"`
	ActedAt tick.Count `json:"acted_at"` // on the view's clock, if it has acted
}

// Offer is a relic on the party's table, at the rank that the viewer's hero would have it.
type Offer struct {
	content.Held
	// Open is false if a friend has taken it, or if the hero has it at the top rank.
	Open bool
	// For is the hero whose family it was laid for. Either may be NoSeat.
	For, TakenBy Seat
	// Kin is how many different relics of its family the hero would have, and Picks how many ranks of them.
	Kin, Picks int
	// Crown is the family's, at the rank that the hero would have it. Crowns is true if that is higher than now.
	Crown  content.Held
	Crowns bool
	// Suits names the hero's weapon, skills and relics that it helps, or that help it.
	Suits []string
}

// Appeal is roughly how much stronger the relic would make the hero, now and by what it leads to.
func (o Offer) Appeal() int {
	const aSuit, aPick, aCrown = 30, 60, 250
	appeal := int(o.Rank.Share()-(o.Rank-1).Share())*(100+aSuit*min(len(o.Suits), 2))/100 + aPick*o.Picks
	if o.Crowns || o.Rank == 1 && o.Kin == content.CrownAt-1 {
		appeal += aCrown
	}
	return appeal
}

// Build is a whole draft for a hero who is owed many relics.
type Build struct {
	Family string // that it began with
	Draft  content.Draft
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
