package sound

import (
	"errors"
	"slices"

	"lanternfall/audio/bank"
)

// keptSteps is more than a screen can show.
const keptSteps = 32

// Step is a call on a jukebox's bank, the triggers and errors that came of it, and why.
type Step struct {
	Call   string
	Fired  []string
	Quirks []Quirk
	err    error
}

// Failed reports whether the last of what was fired is an error.
func (s Step) Failed() bool { return s.err != nil }

// Quirk is a rule of docs/audiobank.md, put for someone who has just met it.
type Quirk struct{ Rule, Text string }

var (
	stopsSilence    = Quirk{"A1", "Play fires OnStop first, even in silence."}
	neverChanges    = Quirk{"A2", "Play never fires OnChange, even when the clip changes."}
	twoLists        = Quirk{"A3", "Play counts in the ClipList, but CurrentIndex in the Playlist."}
	noSuchClip      = Quirk{"A4", "There is no such clip. OnStop fires all the same."}
	stopsAgain      = Quirk{"A6", "Stop fires OnStop every time, even in silence."}
	stopsForGood    = Quirk{"A6", "Nothing resumes a stopped clip."}
	endsOnce        = Quirk{"A7", "A clip's end fires OnStop. Under OneShot, that is all."}
	stopsTwice      = Quirk{"A8", "OnStop fires twice: for the end, and for the PlayNext that follows."}
	nextStops       = Quirk{"A9", "PlayNext always fires OnStop and OnChange, even in silence."}
	addsOne         = Quirk{"A10", "PlayNext adds one to CurrentIndex, wherever the last clip now stands."}
	skipsFirst      = Quirk{"A11", "A new bank is at place 0, so its first PlayNext skips the first clip."}
	neverLoops      = Quirk{"A12", "The list does not loop: its end is an error, and CurrentIndex is -1."}
	restarts        = Quirk{"A13", "After that error, PlayNext starts from the top."}
	keepsIndex      = Quirk{"A14", "CurrentIndex stays, so it may now point at another clip."}
	neverUnshuffles = Quirk{"A15", "No call brings the first order back."}
	shufflesAlike   = Quirk{"A16", "Every bank of this size shuffles the same way, every time."}
	startsShuffled  = Quirk{"A17", "It starts shuffled, with CurrentIndex wherever clip 0 fell."}
	playsPart       = Quirk{"A18", "It goes on from clip 0's place, so all up to there is missed."}
	draws           = Quirk{"A19", "Random draws any clip, even the same again, and never runs out."}
	neverReverses   = Quirk{"A20", "InOrderReversing was never implemented. Only Play and Stop work."}
	worksDisabled   = Quirk{"A21", "Enabled or not, a bank works just the same."}
	inactive        = Quirk{"A22", "An inactive bank is silent and fires no OnPlay. The rest goes on."}
)

// before is a bank as a call found it.
type before struct {
	playing     bool
	index, clip int
}

// Steps returns the latest calls, oldest first.
func (j *Jukebox) Steps() []Step { return j.steps }

// step makes a call, and records it with the quirks that it showed.
func (j *Jukebox) step(name string, explain func(before) []Quirk, call func()) {
	was := before{playing: j.Playing(), index: j.CurrentIndex(), clip: j.clip}
	j.steps = append(j.steps[max(0, len(j.steps)-keptSteps+1):], Step{Call: name})
	call()
	j.lastStep().Quirks = explain(was)
}

func (j *Jukebox) lastStep() *Step { return &j.steps[len(j.steps)-1] }

func (j *Jukebox) record(line string) {
	j.lastStep().Fired = append(j.lastStep().Fired, line)
	if j.tell != nil {
		j.tell(line)
	}
}

func (j *Jukebox) quirksOfPlay(was before) (quirks []Quirk) {
	switch {
	case j.lastStep().err != nil:
		return []Quirk{noSuchClip}
	case !j.Active():
		return []Quirk{inactive}
	case was.playing:
		quirks = []Quirk{neverChanges}
	default:
		quirks = []Quirk{stopsSilence}
	}
	if j.CurrentIndex() != j.clip {
		quirks = append(quirks, twoLists)
	}
	return quirks
}

func (j *Jukebox) quirksOfPlayNext(was before) []Quirk {
	order, err := j.Settings.Order, j.lastStep().err
	switch {
	case errors.Is(err, bank.ErrNotImplemented):
		return []Quirk{neverReverses}
	case err != nil && was.clip < 0 && order == bank.Shuffle:
		return []Quirk{playsPart, neverLoops}
	case err != nil:
		return []Quirk{neverLoops}
	case !j.Active():
		return []Quirk{inactive}
	case order == bank.Random:
		return []Quirk{draws}
	case was.index < 0:
		return []Quirk{restarts}
	case was.clip < 0 && order == bank.Shuffle:
		return []Quirk{playsPart}
	case was.clip < 0 && was.index == 0:
		return []Quirk{skipsFirst}
	case !was.playing:
		return []Quirk{nextStops}
	case slices.Index(j.Playlist(), was.clip) != was.index:
		return []Quirk{addsOne}
	}
	return nil
}

func (j *Jukebox) quirksOfEnd(was before) []Quirk {
	if j.Settings.Style == bank.OneShot {
		return []Quirk{endsOnce}
	}
	return append([]Quirk{stopsTwice}, j.quirksOfPlayNext(was)...)
}

func (j *Jukebox) quirksOfSetActive(before) []Quirk {
	if j.Active() {
		return nil
	}
	return []Quirk{inactive}
}

func quirksOfStop(was before) []Quirk {
	if was.playing {
		return []Quirk{stopsForGood}
	}
	return []Quirk{stopsAgain}
}

func quirksOfShuffle(before) []Quirk { return []Quirk{keepsIndex, neverUnshuffles, shufflesAlike} }

func quirksOfSetEnabled(before) []Quirk { return []Quirk{worksDisabled} }
