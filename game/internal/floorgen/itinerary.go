package floorgen

import (
	"math/rand/v2"
	"slices"

	"lanternfall/game/content"
)

// New things come one at a time. These are the first floors that have each; the folk say theirs in the catalogue.
const (
	firstEncounter = 2
	firstFork      = 2 // at its stairs, so the first twist is a floor later
	firstElite     = 4
	firstSecret    = 5
	secondElite    = 10
)

// Itinerary is what a floor has beyond its biome's rooms and dwellers.
type Itinerary struct {
	Twist     *content.Twist
	Fork      []*content.Twist // the two ways on, or none
	Encounter *content.Encounter
	Elites    int
	Captive   *content.Folk
	Room      *content.Room
}

// ItineraryOf returns the part of a floor's itinerary that the run's seed fixes, whatever the party has done.
// Nothing comes up twice until all of its kind have come up once.
func ItineraryOf(cat *content.Catalogue, seed uint64, depth int) (it Itinerary) {
	lap := (depth - 1) / cat.LastFloor()
	rng := rand.New(rand.NewPCG(seed, ^uint64(lap)))
	twists, open, hidden := deck[content.Twist]{all: cat.Twists}, deck[content.Encounter]{}, deck[content.Encounter]{}
	for _, e := range cat.Encounters {
		if e.Hidden {
			hidden.all = append(hidden.all, e)
		} else {
			open.all = append(open.all, e)
		}
	}
	for at := lap*cat.LastFloor() + 1; at <= depth; at++ {
		it = Itinerary{}
		if at >= firstFork && storey(at) < content.FloorsPerBiome {
			it.Fork = twists.deal(rng, 2, func(t *content.Twist) bool { return t.From <= at+1 })
		}
		var met []*content.Encounter
		switch due := func(e *content.Encounter) bool { return e.From <= at }; {
		case at >= firstSecret && storey(at) == 2:
			met = hidden.deal(rng, 1, due)
		case at == firstEncounter || at > content.FloorsPerBiome:
			met = open.deal(rng, 1, due)
		}
		if met != nil {
			it.Encounter = met[0]
		}
	}
	it.Room = roomOf(cat, seed, depth)
	for _, from := range []int{firstElite, secondElite} {
		if depth >= from {
			it.Elites++
		}
	}
	return it
}

// deck deals entries like cards, and takes them all back when too few are left.
type deck[T any] struct{ all, left []*T }

// deal returns so many different entries that pass the test, or nil if there are not so many.
func (d *deck[T]) deal(rng *rand.Rand, count int, pass func(*T) bool) []*T {
	passing := func() []*T { return slices.DeleteFunc(slices.Clone(d.left), func(e *T) bool { return !pass(e) }) }
	if len(passing()) < count {
		d.left = slices.Clone(d.all)
	}
	hand := passing()
	if len(hand) < count {
		return nil
	}
	rng.Shuffle(len(hand), func(i, k int) { hand[i], hand[k] = hand[k], hand[i] })
	d.left = slices.DeleteFunc(d.left, func(e *T) bool { return slices.Contains(hand[:count], e) })
	return hand[:count]
}
