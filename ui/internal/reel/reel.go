// Package reel keeps the last frames of a game, packed, to be seen again or saved as a GIF.
package reel

import (
	"bytes"
	"compress/flate"
	"io"
	"slices"
	"sync"
	"time"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/photo"
)

const (
	// Length is how far back a reel goes.
	Length = 15 * time.Second
	// Largest is the most that the frames of a clip take, in bytes. A busy one has fewer frames a second.
	Largest = 4 << 20
	// A frame is taken this often. One that stood for longer than longestStill is cut to that.
	every, longestStill = 100 * time.Millisecond, time.Second
)

type frame struct {
	packed canvas.Still
	shows  time.Duration
}

// Clip is frames of one size and look. It is never changed.
type Clip []frame

// Length returns how long it plays.
func (c Clip) Length() (length time.Duration) {
	for _, f := range c {
		length += f.shows
	}
	return length
}

func (c Clip) size() (size int) {
	for _, f := range c {
		size += len(f.packed.Bytes)
	}
	return size
}

// At returns the index of the frame that shows so long after the start.
func (c Clip) At(after time.Duration) int {
	for i, f := range c {
		if after -= f.shows; after < 0 {
			return i
		}
	}
	return len(c) - 1
}

// Frame unpacks one.
func (c Clip) Frame(n int) (*canvas.Canvas, time.Duration) {
	still := c[n].packed
	still.Bytes, _ = io.ReadAll(flate.NewReader(bytes.NewReader(still.Bytes))) // it was packed here
	return still.Canvas(), c[n].shows
}

// Fits reports whether it can be shown on a canvas.
func (c Clip) Fits(on *canvas.Canvas) bool { return len(c) > 0 && c[0].packed.Fits(on) }

// GIF returns it as a file. That takes some seconds.
func (c Clip) GIF() []byte { return photo.GIF(len(c), c.Frame) }

// with returns the clip with a frame at its end, and without what it then has no time or room for.
func (c Clip) with(next canvas.Still, sinceLast time.Duration) Clip {
	c = slices.Clone(c)
	if len(c) > 0 {
		c[len(c)-1].shows = min(sinceLast, longestStill)
	}
	c = append(c, frame{next, every})
	for c[1:].Length() >= Length {
		c = slices.Delete(c, 0, 1)
	}
	for len(c) > 2 && c.size() > Largest {
		least := 1 // the frame whose loss makes the shortest gap
		for i := 2; i < len(c)-1; i++ {
			if c[i-1].shows+c[i].shows < c[least-1].shows+c[least].shows {
				least = i
			}
		}
		c[least-1].shows += c[least].shows
		c = slices.Delete(c, least, least+1)
	}
	return c
}

// Reel records. The zero value is ready, for one goroutine.
type Reel struct {
	takenAt time.Time
	// packing is held while a frame is packed in the background, and guards the rest.
	packing sync.Mutex
	clip    Clip
	buffer  []byte
	packer  *flate.Writer
}

// Take copies a frame, if one is due and the last has been packed.
func (r *Reel) Take(c *canvas.Canvas, now time.Time) {
	since := now.Sub(r.takenAt)
	if since < every-every/10 || !r.packing.TryLock() {
		return
	}
	if !r.clip.Fits(c) {
		r.clip = nil
	}
	still := c.Still(r.buffer[:0])
	r.takenAt, r.buffer = now, still.Bytes
	go func() {
		defer r.packing.Unlock()
		still.Bytes = r.pack(still.Bytes)
		r.clip = r.clip.with(still, since)
	}()
}

func (r *Reel) pack(data []byte) []byte {
	var packed bytes.Buffer
	if r.packer == nil {
		r.packer, _ = flate.NewWriter(nil, flate.BestSpeed) // fails only for an unknown level
	}
	r.packer.Reset(&packed)
	_, _ = r.packer.Write(data) // a buffer cannot fail
	_ = r.packer.Close()
	return bytes.Clone(packed.Bytes())
}

// Clip returns all that it has.
func (r *Reel) Clip() Clip {
	r.packing.Lock()
	defer r.packing.Unlock()
	return r.clip
}
