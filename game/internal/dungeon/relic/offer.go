// Package relic says which relics a hero is offered, and how each would suit it.
//
// An offer follows from the seed, the seat and what the hero holds. So it needs
// no event and no save, and a late joiner is simply owed more of them.
package relic

import (
	"math/rand/v2"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/play"
)

const (
	// Most is how many relics a hero can hold, however deep the party goes: those of a whole run.
	Most      = 14
	offerSize = 3
)

// Owed returns how many relics a hero has yet to choose: it has one for each floor above.
func Owed(depth int, held content.RelicSet) int { return max(0, min(depth-1, Most)-held.Len()) }

// Chooser is all that an offer follows from.
type Chooser struct {
	Seed  uint64
	Seat  play.Seat
	Held  content.RelicSet
	Vows  content.Set
	Alone bool
}

// Offer returns the relics of which the hero may take one next. No two are of one family.
func Offer(cat *content.Catalogue, c Chooser) (offer []*content.Relic) {
	size, depth := offerSize, c.Held.Len()+2
	if cat.Bans(c.Vows, content.BanChoice) {
		size = 1
	}
	// The whole list is shuffled, so that a friend who comes or goes changes as little of the offer as can be.
	dice := rand.New(rand.NewPCG(c.Seed, uint64(depth)<<8|uint64(c.Seat)))
	for _, i := range dice.Perm(len(cat.Relics)) {
		r := cat.Relics[i]
		akin := slices.ContainsFunc(offer, func(o *content.Relic) bool { return o.Family == r.Family })
		usable := r.From <= depth && (!c.Alone || !r.NeedsFriend())
		if len(offer) < size && usable && !akin && !c.Held.Has(r.ID) {
			offer = append(offer, r)
		}
	}
	return offer
}

// readyFrom is how many relics a hero must be owed to be offered them as a build.
const readyFrom = 3

// Builds returns ways to take all that a hero is owed at once. Each is one family,
// and then what has most appeal.
func Builds(cat *content.Catalogue, c Chooser, owed int, appeal func(*content.Relic) int) (builds []play.Build) {
	if owed < readyFrom {
		return nil
	}
	open := slices.DeleteFunc(slices.Clone(cat.Relics), func(r *content.Relic) bool {
		return c.Held.Has(r.ID) || c.Alone && r.NeedsFriend()
	})
	slices.SortStableFunc(open, func(a, b *content.Relic) int { return appeal(b) - appeal(a) })
	for _, first := range open {
		if len(builds) == offerSize {
			break
		}
		if slices.ContainsFunc(builds, func(b play.Build) bool { return b.Family == first.Family }) {
			continue
		}
		var kin, rest []*content.Relic
		for _, r := range open {
			if r.Family == first.Family {
				kin = append(kin, r)
			} else {
				rest = append(rest, r)
			}
		}
		builds = append(builds, play.Build{Family: first.Family, Relics: append(kin, rest...)[:min(owed, len(open))]})
	}
	return builds
}
