package sound

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"lanternfall/audio"
	"lanternfall/audio/bank"
)

// JukeboxSettings are those of its bank, and how it is driven.
type JukeboxSettings struct {
	Order bank.Order
	Style bank.Style
	Pitch bank.Pitch
	Clips []*audio.Clip
	// PlayOn starts the music at once, and goes round again where a bare bank stops at the end of its list.
	PlayOn bool
}

// Jukebox is a bank, quirks and all, that keeps a record of its calls. It is for one goroutine.
type Jukebox struct {
	*bank.Bank
	Settings JukeboxSettings

	mixer  *audio.Mixer
	source *audio.Source
	tell   func(line string)
	steps  []Step
	clip   int // of the last OnPlay, or -1
	paused bool
	// failures is how many clips in a row could not be read.
	failures int
	length   *measurement // nil until it is asked for
}

// measurement is a clip's length, which is worked out in the background.
type measurement struct {
	result atomic.Int64
	cancel context.CancelFunc
}

// NewJukebox returns one that tells each trigger and error as a line, if tell is not nil.
func NewJukebox(mixer *audio.Mixer, s JukeboxSettings, tell func(line string)) (j *Jukebox, err error) {
	j = &Jukebox{Settings: s, mixer: mixer, source: mixer.Source(audio.Music, s.Clips), tell: tell, clip: -1}
	j.Bank, err = bank.New(bank.Config{
		Order: s.Order, Style: s.Style, Pitch: s.Pitch, Source: j.source, Clips: len(s.Clips),
		OnPlay:   j.started,
		OnStop:   j.stopped,
		OnChange: func() { j.record("OnChange") },
		OnError:  j.failed,
	})
	if err != nil {
		return nil, err
	}
	if s.Order == bank.Shuffle {
		j.step("New bank", func(before) []Quirk { return []Quirk{startsShuffled} }, func() {})
	}
	if s.PlayOn && len(s.Clips) > 0 {
		j.PlayClip(j.Playlist()[0])
	}
	return j, nil
}

func (j *Jukebox) started(clip int) {
	j.clip = clip
	j.record(fmt.Sprint("OnPlay ", clip))
}

func (j *Jukebox) stopped() {
	j.forgetClip()
	j.record("OnStop")
}

func (j *Jukebox) forgetClip() {
	j.setPaused(false)
	if j.length != nil {
		j.length.cancel()
		j.length = nil
	}
}

func (j *Jukebox) failed(err error) {
	if err != nil {
		j.lastStep().err = err
		j.record("error: " + err.Error())
	}
}

// PlayClip plays a clip of the ClipList.
func (j *Jukebox) PlayClip(clip int) {
	j.step(fmt.Sprintf("Play(%d)", clip), j.quirksOfPlay, func() { j.failed(j.Play(clip)) })
}

// MoveOn moves on as the bank's Order says.
func (j *Jukebox) MoveOn() {
	j.playNext()
	j.playOn()
}

func (j *Jukebox) playNext() {
	j.step("PlayNext", j.quirksOfPlayNext, func() { j.failed(j.PlayNext()) })
}

// playOn goes round again if the last call ran off the end of the list (A12, A13).
func (j *Jukebox) playOn() {
	if !j.Settings.PlayOn || !errors.Is(j.lastStep().err, bank.ErrOutOfRange) {
		return
	}
	if j.Settings.Order == bank.Shuffle {
		j.Shuffle()
	}
	j.playNext()
}

// PlayPrevious plays the place before the clip that played last. A bank has no such call.
func (j *Jukebox) PlayPrevious() {
	if list := j.Playlist(); len(list) > 0 {
		j.PlayClip(list[(max(0, slices.Index(list, j.clip))+len(list)-1)%len(list)])
	}
}

// Stop silences the clip for good.
func (j *Jukebox) Stop() { j.step("Stop", quirksOfStop, j.Bank.Stop) }

// Shuffle rearranges the Playlist.
func (j *Jukebox) Shuffle() { j.step("Shuffle", quirksOfShuffle, j.Bank.Shuffle) }

// SetActive sets whether the bank's object is active.
func (j *Jukebox) SetActive(active bool) {
	j.step(fmt.Sprintf("SetActive(%v)", active), j.quirksOfSetActive, func() { j.Bank.SetActive(active) })
	if !active {
		j.forgetClip()
	}
}

// SetEnabled sets whether the bank's component is enabled.
func (j *Jukebox) SetEnabled(enabled bool) {
	j.step(fmt.Sprintf("SetEnabled(%v)", enabled), quirksOfSetEnabled, func() { j.Bank.SetEnabled(enabled) })
}

// Settle handles the clip's end if it has come, and reports whether it had.
func (j *Jukebox) Settle() bool {
	if !j.source.Ended() {
		return false
	}
	j.failures++
	if !j.source.Failed() {
		j.failures = 0
	}
	// Random or PlayOn would try unreadable files for ever.
	if j.failures > 8*len(j.Settings.Clips) {
		j.Stop()
		return true
	}
	j.step("The clip ends", j.quirksOfEnd, j.Ended)
	j.playOn()
	return true
}

// TogglePause holds the clip where it is, or lets it go on. A bank has no pause, so this one knows nothing of it.
func (j *Jukebox) TogglePause() { j.setPaused(j.Playing() && !j.paused) }

func (j *Jukebox) setPaused(paused bool) {
	if j.paused != paused {
		j.paused = paused
		j.mixer.Hold(audio.Music, paused)
	}
}

// Paused reports whether the clip is held.
func (j *Jukebox) Paused() bool { return j.paused }

// Clip returns the ClipList index of the clip that started last, or -1.
// After a Shuffle that is not the one at CurrentIndex (A14).
func (j *Jukebox) Clip() int { return j.clip }

// Song describes a clip of the ClipList.
func (j *Jukebox) Song(clip int) Song { return songOf(j.Settings.Clips[clip]) }

// Progress returns how far the clip has played, and its length, which is 0 until it is known.
func (j *Jukebox) Progress() (position, length time.Duration) {
	if !j.Playing() {
		return 0, 0
	}
	if j.length == nil {
		j.length = measure(j.Settings.Clips[j.clip])
	}
	return j.source.Position(), time.Duration(j.length.result.Load())
}

func measure(clip *audio.Clip) *measurement {
	ctx, cancel := context.WithCancel(context.Background())
	m := &measurement{cancel: cancel}
	go func() {
		length, _ := clip.Length(ctx) // playing it tells of any error
		m.result.Store(int64(length))
	}()
	return m
}

// Spectrum returns how loud the clip is now, from 0 to 1, in bands from low to high.
func (j *Jukebox) Spectrum(bands int) []float64 { return j.source.Spectrum(bands) }
