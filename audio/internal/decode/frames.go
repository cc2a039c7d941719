package decode

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

const (
	// window is how far past the tags the first frame may lie.
	window = 16 << 10
	// lookAhead is a header, a checksum and the byte after them.
	lookAhead = 7
)

// frames passes on a file's MPEG frames and nothing else. Left to itself, go-mp3 would
// load cover art into memory, and find frames in any file at all.
type frames struct {
	in       *bufio.Reader
	rate     int
	left     []byte // of the current frame
	repacker repacker
}

// header returns the length and sample rate of the Layer III frame that b starts with, or zeros.
func header(b []byte) (length, rate int) {
	if len(b) < 4 || b[0] != 0xff || b[1]&0xe6 != 0xe2 {
		return 0, 0
	}
	version, speed, pitch, padding := b[1]>>3&3, b[2]>>4, b[2]>>2&3, int(b[2]>>1&1)
	if version == 1 || speed == 0 || speed == 15 || pitch == 3 {
		return 0, 0
	}
	rate = [...]int{44100, 48000, 32000}[pitch] / [...]int{4, 0, 2, 1}[version]
	if version == 3 {
		return 144000*[...]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}[speed]/rate + padding, rate
	}
	return 72000*[...]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}[speed]/rate + padding, rate
}

// chained returns the rate of the frames that b starts with, if there are too many to be chance.
func chained(b []byte) int {
	_, first := header(b)
	for i := range 3 {
		length, rate := header(b)
		if i > 1 && len(b) == 0 {
			break
		}
		if rate == 0 || rate != first || length > len(b) {
			return 0
		}
		b = b[length:]
	}
	return first
}

func findFrames(r io.Reader) (*frames, error) {
	f := &frames{in: bufio.NewReaderSize(r, window)}
	if _, err := f.in.Peek(1); errors.Is(err, io.EOF) {
		return nil, ErrEmpty
	} else if err != nil {
		return nil, err
	}
	f.skipFiller()
	start, _ := f.in.Peek(window) // a short file gives what it has
	for at := range start {
		if f.rate = chained(start[at:]); f.rate != 0 {
			_, err := f.in.Discard(at)
			return f, err
		}
	}
	return nil, ErrNotMP3
}

// skipFiller passes ID3v2 tags and padding. An error shows again at the next read.
func (f *frames) skipFiller() {
	for {
		switch b, _ := f.in.Peek(10); {
		case len(b) == 10 && string(b[:3]) == "ID3":
			size := 10 + int(b[6]&0x7f)<<21 + int(b[7]&0x7f)<<14 + int(b[8]&0x7f)<<7 + int(b[9]&0x7f)
			_, _ = f.in.Discard(size)
		case len(b) > 0 && b[0] == 0:
			_, _ = f.in.Discard(1)
		default:
			return
		}
	}
}

func isClosingTag(b []byte) bool {
	return bytes.HasPrefix(b, []byte("TAG")) || bytes.HasPrefix(b, []byte("APET")) || bytes.HasPrefix(b, []byte("LYRI"))
}

func (f *frames) Read(p []byte) (int, error) {
	if len(f.left) == 0 {
		if err := f.advance(); err != nil {
			return 0, err
		}
	}
	n := copy(p, f.left)
	f.left = f.left[n:]
	return n, nil
}

func (f *frames) advance() error {
	f.skipFiller()
	b, err := f.in.Peek(4)
	length, rate := header(b)
	switch {
	case err != nil:
		return err
	case isClosingTag(b):
		return io.EOF
	case rate != f.rate:
		return ErrDamaged
	}
	if b, err = f.in.Peek(length + lookAhead); len(b) < length {
		return err
	}
	// The bytes stay in the buffer until the next Peek.
	if f.left = b[:length]; rate == paddedRate {
		f.left = f.repacker.repack(b[:length], b[length:])
	}
	_, err = f.in.Discard(length)
	return err
}
