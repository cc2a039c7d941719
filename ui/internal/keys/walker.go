package keys

import (
	"slices"
	"time"

	"lanternfall/game/floor"
	"lanternfall/game/play"
)

const (
	// Presses this close together are key repeat: nobody taps so fast.
	repeatGap = 110 * time.Millisecond
	// coastTime is how long a hero goes on after another key has cut off the repeat.
	coastTime = time.Second
	// holdTime is when a key that has not been let go stops being a tap.
	holdTime = 170 * time.Millisecond
)

// Walker turns presses of the direction keys into intents.
//
// With no release events, each press or repeat is one Step. The game keeps at
// most one step waiting, so the hero walks evenly and stops within a tile.
// With them, a key that stays down becomes a Walk, and its release a Halt.
type Walker struct {
	// HasReleases says that the terminal reports them.
	HasReleases bool

	dir        floor.Dir
	pressed    time.Time
	repeating  bool
	coastUntil time.Time
	down       []floor.Dir // the newest last
	walking    bool
}

// Press is a direction key going down, or repeating.
func (w *Walker) Press(dir floor.Dir, now time.Time) (play.Intent, bool) {
	if w.HasReleases && slices.Contains(w.down, dir) {
		return play.Intent{}, false
	}
	if w.HasReleases {
		w.down = append(w.down, dir)
	}
	w.repeating = dir == w.dir && now.Sub(w.pressed) <= repeatGap
	w.dir, w.pressed, w.coastUntil, w.walking = dir, now, time.Time{}, false
	return play.Intent{Verb: play.Step, Dir: dir}, true
}

// Release is a direction key coming up.
func (w *Walker) Release(dir floor.Dir) (play.Intent, bool) {
	w.down = slices.DeleteFunc(w.down, func(d floor.Dir) bool { return d == dir })
	if dir != w.dir {
		return play.Intent{}, false
	}
	if len(w.down) > 0 {
		w.dir = w.down[len(w.down)-1]
	}
	return w.halt()
}

// Interrupt is another key being pressed, which ends the repeat of one that is
// still held. A hero who was walking goes on for a moment, and is not stranded.
func (w *Walker) Interrupt(now time.Time) (play.Intent, bool) {
	wasHeld := w.repeating && now.Sub(w.pressed) <= repeatGap
	if w.HasReleases || !wasHeld && !w.walking {
		return play.Intent{}, false
	}
	w.walking, w.coastUntil = true, now.Add(coastTime)
	return play.Intent{Verb: play.Walk, Dir: w.dir}, true
}

// Tick lets time pass. Call it every frame.
func (w *Walker) Tick(now time.Time) (play.Intent, bool) {
	switch {
	case len(w.down) > 0 && !w.walking && now.Sub(w.pressed) >= holdTime:
		w.walking = true
		return play.Intent{Verb: play.Walk, Dir: w.dir}, true
	case len(w.down) == 0 && !now.Before(w.coastUntil):
		return w.halt()
	default:
		return play.Intent{}, false
	}
}

// Stop forgets all keys, as when a menu opens or the window loses focus.
func (w *Walker) Stop() (play.Intent, bool) {
	w.down, w.repeating = nil, false
	return w.halt()
}

func (w *Walker) halt() (play.Intent, bool) {
	was := w.walking
	w.walking = false
	return play.Intent{Verb: play.Halt}, was
}
