// Package relic lays the table that the party drafts from, and says how each relic on it would suit a hero.
//
// A table follows from the seed, its round and what the heroes took before. So it needs no event and no save, nobody
// waits for anybody, and a late joiner is simply owed more rounds. Two who take one relic in the same moment both get
// it.
package relic

import (
	"math/rand/v2"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/play"
)

const (
	// spare is how many more relics a table has than the party has heroes.
	spare = 3
	// leastChoice is how many a hero can always choose between.
	leastChoice = 2
	// In one round of openEvery nothing is laid for any hero, so that a build takes in something new.
	openEvery = 4
)

// Owed returns how many rounds a hero has yet to choose in: there is one for each floor above.
func Owed(depth int, taken content.Draft) int {
	return max(0, min(depth-1, content.MostPicks)-taken.Len())
}

// Drafter is a hero at the table.
type Drafter struct {
	Seat  play.Seat
	Taken content.Draft
}

// Place is a relic on a table.
type Place struct {
	*content.Relic
	// For is the hero whose family it was laid for, and TakenBy the one who has taken it. Either may be NoSeat.
	For, TakenBy play.Seat
}

// OpenTo reports whether a hero can take it.
func (p Place) OpenTo(d Drafter) bool {
	return p.TakenBy == play.NoSeat && d.Taken.Rank(p.Relic) < content.TopRank
}

// Table returns the table of a hero's next round. The party includes that hero.
func Table(cat *content.Catalogue, seed uint64, party []Drafter, me Drafter) (table []Place) {
	round := me.Taken.Len()
	dice := rand.New(rand.NewPCG(seed, uint64(round)))
	// The whole list is shuffled, so that a friend who comes or goes changes as little of the table as can be.
	pile := slices.Clone(cat.Relics)
	dice.Shuffle(len(pile), func(i, k int) { pile[i], pile[k] = pile[k], pile[i] })
	pile = slices.DeleteFunc(pile, func(r *content.Relic) bool { return r.Crown || len(party) == 1 && r.NeedsFriend() })
	open := 0
	lay := func(i int, seat play.Seat) {
		place := Place{pile[i], seat, taker(party, round, pile[i])}
		table, pile = append(table, place), slices.Delete(pile, i, i+1)
		if place.OpenTo(me) {
			open++
		}
	}
	luck := dice.Int()
	for _, d := range party {
		if i := kin(cat, pile, d.Taken.Before(round), luck); i >= 0 && round%openEvery != openEvery-1 {
			lay(i, d.Seat)
		}
	}
	for len(pile) > 0 && (len(table) < len(party)+spare || open < leastChoice) {
		lay(0, play.NoSeat)
	}
	return table
}

// kin finds a relic that a hero can still take, of the family of one of its picks. It returns -1 if there is none.
func kin(cat *content.Catalogue, pile []*content.Relic, taken content.Draft, luck int) int {
	if taken.Len() == 0 {
		return -1
	}
	pick := cat.Relics.ByID(content.ID(taken[luck%taken.Len()]))
	return slices.IndexFunc(pile, func(r *content.Relic) bool {
		return pick != nil && r.Family == pick.Family && taken.Rank(r) < content.TopRank
	})
}

func taker(party []Drafter, round int, r *content.Relic) play.Seat {
	for _, d := range party {
		if content.ID(d.Taken[round]) == r.ID {
			return d.Seat
		}
	}
	return play.NoSeat
}
