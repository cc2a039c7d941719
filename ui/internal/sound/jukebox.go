package sound

import (
	"fmt"

	"lanternfall/audio"
	"lanternfall/audio/bank"
)

// JukeboxSettings are those of its bank.
type JukeboxSettings struct {
	Order bank.Order
	Style bank.Style
	Pitch bank.Pitch
	Clips []*audio.Clip
}

// Jukebox is a bare bank, quirks and all, that tells each thing that happens as a line.
type Jukebox struct {
	*bank.Bank
	source *audio.Source
	clips  []*audio.Clip
	tell   func(line string)
	clip   int // of the last OnPlay
	// failures is how many clips in a row could not be read.
	failures int
}

// NewJukebox returns one that is silent.
func NewJukebox(mixer *audio.Mixer, s JukeboxSettings, tell func(line string)) (j *Jukebox, err error) {
	j = &Jukebox{source: mixer.Source(audio.Music, s.Clips), clips: s.Clips, tell: tell}
	j.Bank, err = bank.New(bank.Config{
		Order: s.Order, Style: s.Style, Pitch: s.Pitch, Source: j.source, Clips: len(s.Clips),
		OnPlay:   func(clip int) { j.clip = clip; tell(fmt.Sprint("OnPlay ", clip)) },
		OnStop:   func() { tell("OnStop") },
		OnChange: func() { tell("OnChange") },
		OnError:  j.Report,
	})
	return j, err
}

// Report tells a call's error, if it had one.
func (j *Jukebox) Report(err error) {
	if err != nil {
		j.tell("error: " + err.Error())
	}
}

// Settle handles the clip's end if it has come, and reports whether it had.
func (j *Jukebox) Settle() bool {
	if !j.source.Ended() {
		return false
	}
	if j.failures++; !j.source.Failed() {
		j.failures = 0
	}
	// Random with Continuous would draw unreadable files for ever.
	if j.failures > 8*len(j.clips) {
		j.Stop()
	} else {
		j.Ended()
	}
	return true
}

// Title names a clip of the ClipList.
func (j *Jukebox) Title(clip int) string { return titleOf(j.clips[clip]) }

// NowPlaying names the clip that started last.
func (j *Jukebox) NowPlaying() string { return j.Title(j.clip) }
