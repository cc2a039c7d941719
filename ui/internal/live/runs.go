package live

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"

	"lanternfall/game/input"
	"lanternfall/game/mode"
	"lanternfall/game/play"
	"lanternfall/saves/store"
)

// ErrTooManyRuns is the answer to a game that could add a run, until the player has dropped one.
var ErrTooManyRuns = fmt.Errorf("%d runs are waiting, which is the most that are kept", store.MostRuns)

// RunToOpen returns the one that the options go on with, or nil for a new run or a friend's room.
// Unless one was chosen, it is the hero's last.
func (o Options) RunToOpen() *store.Run {
	if o.Way == Join || o.Seed != nil || o.Fresh {
		return nil
	}
	runs := o.Slot.Runs() // afresh, since another copy of the game may have played on
	if o.Run != nil {
		runs = slices.DeleteFunc(runs, func(r store.Run) bool { return !r.Is(*o.Run) })
	}
	return LastRun(runs, o.Way)
}

// LastRun returns the one of a hero's runs that goes on, or nil. Alone, the player's own come before their friends'.
func LastRun(runs []store.Run, way Way) *store.Run {
	if len(runs) == 0 {
		return nil
	}
	return &runs[max(0, slices.IndexFunc(runs, func(r store.Run) bool { return r.Own || way == Host }))]
}

// runKeeper knows which of the stored runs is the one being played.
type runKeeper struct {
	run *store.Run // nil until the first save of a new run, or of a friend's
	// mayAdd is false if there is no room for another, and nobody to ask.
	mayAdd bool
}

func newRunKeeper(o Options) (*runKeeper, error) {
	k := &runKeeper{run: o.RunToOpen(), mayAdd: true}
	if k.run != nil {
		k.run.Own = true
	}
	adds := k.run == nil && (o.Way == Join || o.Mode == mode.Dungeon)
	if adds && !o.Slot.RoomForARun() {
		if !o.Autoplay {
			return nil, ErrTooManyRuns
		}
		k.mayAdd = false
	}
	return k, nil
}

// warning returns what the player should be told of the run's saving, if anything.
func (k *runKeeper) warning() string {
	switch {
	case k == nil:
		return ""
	case k.run != nil:
		return k.run.Warning
	case !k.mayAdd:
		return "This run will not be kept: " + ErrTooManyRuns.Error() + "."
	default:
		return ""
	}
}

// opening returns the input that founds a room in the run, or in a new one.
func (k *runKeeper) opening(o Options) input.Open {
	open := input.Open{Mode: o.Mode, Hosted: o.Way == Host}
	if k.run != nil {
		open.Saved = &k.run.SavedRun
		return open
	}
	newcomer := o.Slot.Hero.New
	open.Run = play.Run{Seed: rand.Uint64N(play.MostSeed), Place: play.Town}
	open.Run.Place.Camp = open.Hosted || o.Mode != mode.Dungeon || o.Fresh && !newcomer
	if o.Seed != nil {
		open.Run.Seed = *o.Seed
	} else {
		open.Run.Rules.Lessons = newcomer && !o.Autoplay
	}
	return open
}

// keep saves the run in place of an earlier copy of itself, and otherwise beside the others.
func (k *runKeeper) keep(slot *store.Slot, now play.SavedRun, host bool) error {
	// A run that has ended gives its place to the next.
	same := k.run != nil && (k.run.Trail.First == now.Trail.First || k.run.Trail.First == now.Trail.After)
	// Going to another camp starts a new run, and one that never left its first leaves nothing to come back to.
	unbegun := k.run != nil && k.run.Place.Camp && len(k.run.Trail.Latest) == 1
	if !same && !unbegun {
		runs := slot.Runs()
		switch i := slices.IndexFunc(runs, func(r store.Run) bool { return now.Trail.Follows(r.Trail) }); {
		case i >= 0:
			k.run = &runs[i]
		case k.mayAdd:
			k.run = &store.Run{Own: host}
		default:
			return nil
		}
	}
	if bytes.Equal(k.run.State, now.State) {
		return nil
	}
	next := *k.run
	next.SavedRun = now
	err := slot.WriteRun(&next)
	if err == nil {
		k.run = &next
	}
	return err
}
