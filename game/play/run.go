package play

import (
	"encoding/json"
	"slices"
	"time"

	"lanternfall/game/content"
)

// Run is where a party is, and what makes its floors. A new run needs no more.
type Run struct {
	Seed  uint64
	Place Place
	Rules Rules
}

// SavedRun is one player's copy of a run, from which it can go on.
type SavedRun struct {
	Seed  uint64
	Place Place
	Trail Trail
	// Friends are the other players' heroes that have been in it.
	Friends []string
	// State is the whole dungeon, in the form that docs/formats.md describes.
	State json.RawMessage
}

// Stamp names one coming of a party to a floor or a camp, or one going on with a saved run that friends share. It is
// random.
type Stamp uint32

// Trail tells a run from others of the same seed, and its copies from each other once they have parted.
type Trail struct {
	First Stamp `json:"first"`
	// After is the First of the run whose ending began this one, if any.
	After Stamp `json:"after,omitzero"`
	// Latest ends with where the party is.
	Latest []Stamp `json:"latest"`
}

// trailLength is how many places a friend may miss, and still have their copy of the run known for an earlier one.
const trailLength = 64

// With returns the trail after one more place.
func (t Trail) With(next Stamp) Trail {
	if len(t.Latest) == 0 {
		t.First = next
	}
	t.Latest = append(slices.Clone(t.Latest[max(0, len(t.Latest)-trailLength+1):]), next)
	return t
}

// Here returns the stamp of where the party is.
func (t Trail) Here() Stamp {
	if len(t.Latest) == 0 {
		return 0
	}
	return t.Latest[len(t.Latest)-1]
}

// Follows reports whether the party has been where an earlier copy of its run stopped.
func (t Trail) Follows(earlier Trail) bool {
	return t.First == earlier.First && slices.Contains(t.Latest, earlier.Here())
}

// Path is the twist that the party took to each of its last 15 floors. Zero is none.
type Path [15]content.ID

// At returns the twist of a floor.
func (p Path) At(depth int) content.ID { return p[(depth-1)%len(p)] }

// With returns the path with a floor's twist set.
func (p Path) With(depth int, twist content.ID) Path {
	p[(depth-1)%len(p)] = twist
	return p
}

// DailySeed returns the seed that everyone shares on a day: its date, as in 20270131.
func DailySeed(day time.Time) uint64 {
	return uint64(day.Year()*10000 + int(day.Month())*100 + day.Day())
}

// CampBefore returns the last camp on the way down to a floor.
func CampBefore(depth int) Place {
	return Place{Depth: depth - (depth-1)%content.FloorsPerBiome, Camp: true}
}

// MostSeed keeps the seed of a new run short enough to read out.
const MostSeed = 1e9

// Town is where runs begin and end.
var Town = CampBefore(1)
