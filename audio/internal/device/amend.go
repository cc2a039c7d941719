package device

import (
	"bytes"
	"io"
	"slices"

	"github.com/ebitengine/oto/v3"
)

// mostAmendments is how many can wait at once. The game's cues come less often than periods do.
const mostAmendments = 4

// Amender fills p with sound to add to the last len(p) bytes that were read, or declines with nil.
// If that sound then misses its place, late is told by how many samples, before anything more is read.
type Amender func(p []byte) (late func(samples int))

// amendment is a player for a moment's sound, which oto adds to the main one.
type amendment struct {
	player *oto.Player
	sound  []byte
	bytes.Reader
	late func(samples int) // nil once its place is known
}

// Read tells the end with the last bytes, or oto would sleep and ask again.
func (a *amendment) Read(p []byte) (int, error) {
	n, _ := a.Reader.Read(p)
	if a.Len() == 0 {
		return n, io.EOF
	}
	return n, nil
}

// Amend adds to the sound that oto has read and not yet played, so that a new effect need not
// wait behind it. It is for one goroutine.
func (d *Device) Amend(mix Amender) {
	const size = leastAhead
	d.mixing.Lock()
	defer d.mixing.Unlock()
	if d.ahead.Load() != size {
		return // it has been going short, so an amendment might come too late to fit
	}
	if d.filling.Load() || d.player.BufferedSize() != size {
		return // oto is about to read anyway
	}
	i := slices.IndexFunc(d.amendments[:], func(a amendment) bool { return a.player == nil || !a.player.IsPlaying() })
	if i < 0 {
		return
	}
	a := &d.amendments[i]
	if a.player == nil {
		a.player = d.context.NewPlayer(a)
		a.player.SetBufferSize(size)
	}
	a.sound = slices.Grow(a.sound[:0], size)[:size]
	if a.late = mix(a.sound); a.late != nil {
		a.Reset(a.sound)
		_, _ = a.player.Seek(0, io.SeekStart) // so that oto forgets the last end; it cannot fail
		a.player.Play()
	}
}

// placeAmendments finds those that came after the device had taken what they were for.
// One that is in time ends where the main player's buffered bytes do.
func (d *Device) placeAmendments(buffered int) {
	for i := range d.amendments {
		if a := &d.amendments[i]; a.late != nil {
			if over := a.Len() + a.player.BufferedSize() - buffered; over > 0 {
				a.late(over / SampleBytes)
			}
			a.late = nil
		}
	}
}
