// Package bank is a list of clips and a small state machine that plays them on one output.
//
// It reproduces VRChat's VRC_AudioBank as naqtn observed it in 2018, bugs included.
// docs/audiobank.md has the rules, A1 to A24.
package bank

import (
	"errors"
	"slices"
)

// The errors of a call. The bank stays usable after either.
var (
	ErrOutOfRange     = errors.New("index out of range")
	ErrNotImplemented = errors.New("not implemented")
)

// Bank is an AudioBank. It keeps no time: its owner calls Ended when the source's clip ends.
// It is not safe for concurrent use.
//
// A call made from a trigger returns nil at once, and runs when the current call has finished.
type Bank struct {
	config   Config
	playlist []int
	index    int
	shuffler shuffler

	playing, inactive, disabled bool
	starts                      int

	busy    bool
	waiting []func() error
}

// New returns a bank that is silent, active and enabled.
func New(config Config) (*Bank, error) {
	if err := config.settle(); err != nil {
		return nil, err
	}
	b := &Bank{config: config, playlist: make([]int, config.Clips)}
	for i := range b.playlist {
		b.playlist[i] = i
	}
	if config.Order == Shuffle {
		b.shuffler.shuffle(b.playlist)
		b.index = max(0, slices.Index(b.playlist, 0))
	}
	return b, nil
}

// Play plays a clip by its index in the ClipList.
func (b *Bank) Play(clip int) error {
	return b.call(func() error {
		b.stop()
		return b.start(slices.Index(b.playlist, clip))
	})
}

// PlayNext moves on as the bank's Order says. It does not loop.
func (b *Bank) PlayNext() error { return b.call(b.next) }

// Stop silences the clip for good.
func (b *Bank) Stop() { b.do(b.stop) }

// Shuffle rearranges the Playlist, and leaves CurrentIndex and the clip as they are.
func (b *Bank) Shuffle() { b.do(func() { b.shuffler.shuffle(b.playlist) }) }

// Ended tells the bank that its clip has played to the end. In silence it does nothing.
func (b *Bank) Ended() {
	starts := b.starts
	b.do(func() {
		if !b.playing || b.starts != starts {
			return
		}
		b.stop()
		if b.config.Style == Continuous {
			b.report(b.next())
		}
	})
}

// SetActive sets whether the bank's object is active. An inactive bank makes no sound.
func (b *Bank) SetActive(active bool) {
	b.do(func() {
		if b.inactive = !active; b.inactive {
			b.silence()
		}
	})
}

// SetEnabled sets whether the bank's component is enabled, which changes nothing else (A21).
func (b *Bank) SetEnabled(enabled bool) { b.do(func() { b.disabled = !enabled }) }

// Active reports what SetActive set.
func (b *Bank) Active() bool { return !b.inactive }

// Enabled reports what SetEnabled set.
func (b *Bank) Enabled() bool { return !b.disabled }

// Playing reports whether a clip has started, and has neither ended nor been silenced.
func (b *Bank) Playing() bool { return b.playing }

// Playlist returns a copy of the Playlist, as ClipList indexes.
func (b *Bank) Playlist() []int { return slices.Clone(b.playlist) }

// CurrentIndex is the place in the Playlist of the clip that plays or played last, or -1 after ErrOutOfRange.
func (b *Bank) CurrentIndex() int { return b.index }

func (b *Bank) do(work func()) { _ = b.call(func() error { work(); return nil }) }

func (b *Bank) call(work func() error) error {
	if b.busy {
		b.waiting = append(b.waiting, work)
		return nil
	}
	b.busy = true
	defer func() { b.busy, b.waiting = false, nil }()
	err := work()
	for len(b.waiting) > 0 {
		work, b.waiting = b.waiting[0], b.waiting[1:]
		b.report(work())
	}
	return err
}

func (b *Bank) report(err error) {
	if err != nil {
		b.config.OnError(err)
	}
}

func (b *Bank) silence() {
	if b.playing {
		b.playing = false
		b.config.Source.Silence()
	}
}

func (b *Bank) stop() {
	b.silence()
	b.config.OnStop()
}

func (b *Bank) next() error {
	b.stop()
	b.config.OnChange()
	switch order := b.config.Order; {
	case order == InOrderReversing:
		return ErrNotImplemented
	case order == Random && len(b.playlist) > 0:
		return b.start(b.config.Rand.IntN(len(b.playlist)))
	default:
		return b.start(b.index + 1)
	}
}

// start plays a place in the Playlist.
func (b *Bank) start(place int) error {
	if place < 0 || place >= len(b.playlist) {
		b.index = -1
		return ErrOutOfRange
	}
	if b.index = place; b.inactive {
		return nil
	}
	clip, pitch := b.playlist[place], b.config.Pitch
	b.playing = true
	b.starts++
	b.config.Source.Start(clip, pitch.Min+b.config.Rand.Float64()*(pitch.Max-pitch.Min))
	b.config.OnPlay(clip)
	return nil
}
