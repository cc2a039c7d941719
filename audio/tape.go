package audio

import (
	"errors"
	"io"
	"io/fs"
	"slices"

	"lanternfall/audio/internal/decode"
)

// tape is the part of a clip that has been decoded, with enough silence at both ends to interpolate.
type tape struct {
	rate int
	// right is nil until the channels are seen to differ, and always for an effect.
	left, right []int16
	bus         Bus

	file fs.File
	mp3  *decode.Stream
	end  error // why there is no more
}

// musicHeld is the room for music, some 0.15 s. It is filled at once:
// a frame at a time would find the decoder's tables gone from the cache.
const musicHeld = 4096

func newTape(c *Clip, bus Bus) *tape {
	t := &tape{bus: bus}
	if t.file, t.end = c.open(); t.end != nil {
		return &tape{end: t.end}
	}
	if t.mp3, t.end = decode.Open(t.file); t.end != nil {
		t.close()
		return t
	}
	t.rate, t.left = t.mp3.Rate, make([]int16, 1, musicHeld)
	return t
}

// fault is what cut the clip short, if anything did.
func (t *tape) fault() error {
	if errors.Is(t.end, io.EOF) {
		return nil
	}
	return t.end
}

func (t *tape) close() {
	if t.file != nil {
		_ = t.file.Close() // it was only read
	}
	t.file, t.mp3 = nil, nil
}

// reach decodes until the tape holds n samples, or the clip ends.
func (t *tape) reach(n int) {
	for len(t.left) < n && t.end == nil {
		var samples []decode.Sample
		if samples, t.end = t.mp3.Next(); t.end != nil {
			t.close()
			t.record(make([]decode.Sample, taps-1))
			t.left = slices.Clone(t.left) // sheds the room to grow
		}
		t.record(samples)
	}
}

func (t *tape) record(samples []decode.Sample) {
	if t.bus == Music && t.right == nil && slices.ContainsFunc(samples, func(s decode.Sample) bool { return s[0] != s[1] }) {
		t.right = append(make([]int16, 0, musicHeld), t.left...)
	}
	for _, s := range samples {
		if t.right == nil {
			t.left = append(t.left, int16((int32(s[0])+int32(s[1]))>>1))
		} else {
			t.left, t.right = append(t.left, s[0]), append(t.right, s[1])
		}
	}
}

// wind forgets the first n samples, and fills the room that they leave.
func (t *tape) wind(n int) {
	t.left = t.left[:copy(t.left, t.left[n:])]
	if t.right != nil {
		t.right = t.right[:copy(t.right, t.right[n:])]
	}
	t.reach(musicHeld - decode.Chunk)
}
