package relic

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
)

// ReadyFrom is how many rounds a hero must be owed to be offered them as a build.
const ReadyFrom = 3

// Builds returns ways to take all that a hero is owed at once: for each family on its next table,
// what a good drafter who began with that would have by now.
func Builds(cat *content.Catalogue, seed uint64, me Drafter, f *hero.Figures, owed int) (builds []play.Build) {
	const most = 3
	if owed < ReadyFrom {
		return nil
	}
	for _, first := range best(cat, seed, me, f) {
		akin := slices.ContainsFunc(builds, func(b play.Build) bool { return b.Family == first.Family })
		if akin || len(builds) == most {
			continue
		}
		d := Drafter{me.Seat, me.Taken.With(first.ID)}
		for range owed - 1 {
			if offers := best(cat, seed, d, f); len(offers) > 0 {
				d.Taken = d.Taken.With(offers[0].ID)
			}
		}
		builds = append(builds, play.Build{Family: first.Family, Draft: d.Taken})
	}
	return builds
}

// best returns what a hero alone could take next, the most appealing first.
func best(cat *content.Catalogue, seed uint64, me Drafter, f *hero.Figures) (offers []play.Offer) {
	for _, place := range Table(cat, seed, []Drafter{me}, me) {
		if place.OpenTo(me) {
			offers = append(offers, Weigh(cat, place.Relic, me.Taken, f))
		}
	}
	slices.SortStableFunc(offers, func(a, b play.Offer) int { return b.Appeal() - a.Appeal() })
	return offers
}
