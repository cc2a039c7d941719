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
	rate        int
	stereo      bool // or else left has both channels
	left, right []int16
	fault       error // what cut the clip short
	patchy      bool  // damage has been passed over

	file fs.File
	mp3  *decode.Stream // nil once there is no more
}

func newTape(c *Clip, stereo bool) *tape {
	file, err := c.open()
	if err != nil {
		return &tape{fault: err}
	}
	t := &tape{stereo: stereo, file: file}
	t.mp3, t.fault = decode.Open(file)
	if t.fault != nil {
		t.close()
		return t
	}
	t.rate = t.mp3.Rate
	t.record(make([]decode.Sample, 1))
	return t
}

func (t *tape) close() {
	if t.file != nil {
		_ = t.file.Close() // it was only read
	}
	t.file, t.mp3 = nil, nil
}

// problem is what to tell of the file so far, or nil.
func (t *tape) problem(name string) error {
	switch {
	case t.fault != nil:
		return skip(name, t.fault)
	case t.patchy:
		return skip("part of "+name, decode.ErrDamaged)
	}
	return nil
}

// reach decodes until the tape holds n samples, or the clip ends.
func (t *tape) reach(n int) {
	for len(t.left) < n && t.mp3 != nil {
		samples, err := t.mp3.Next()
		t.record(samples)
		t.patchy = t.mp3.Patchy
		if err == nil {
			continue
		}
		if !errors.Is(err, io.EOF) {
			t.fault = err
		}
		t.close()
		t.record(make([]decode.Sample, taps-1))
		t.left = slices.Clone(t.left) // sheds the room to grow
	}
}

func (t *tape) record(samples []decode.Sample) {
	for _, s := range samples {
		if t.stereo {
			t.left, t.right = append(t.left, s[0]), append(t.right, s[1])
		} else {
			t.left = append(t.left, int16((int32(s[0])+int32(s[1]))/2))
		}
	}
}

// forget drops the first n samples of a stereo tape.
func (t *tape) forget(n int) {
	t.left, t.right = slices.Delete(t.left, 0, n), slices.Delete(t.right, 0, n)
}
