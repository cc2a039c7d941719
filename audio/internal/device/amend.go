package device

import (
	"bytes"
	"io"
	"slices"

	"github.com/ebitengine/oto/v3"
)

// mostAmendments is how many can wait at once. The game's cues come less often than periods do.
const mostAmendments = 4

// amendment is a player for a moment's sound, which oto adds to the main one.
type amendment struct {
	player *oto.Player
	sound  []byte
	bytes.Reader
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
// wait behind it. Mix fills p with what to add, or declines. It is for one goroutine.
func (d *Device) Amend(mix func(p []byte) bool) {
	const size = leastAhead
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
	if a.sound = slices.Grow(a.sound[:0], size)[:size]; mix(a.sound) {
		a.Reset(a.sound)
		_, _ = a.player.Seek(0, io.SeekStart) // so that oto forgets the last end; it cannot fail
		a.player.Play()
	}
}
