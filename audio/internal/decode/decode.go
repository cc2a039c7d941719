// Package decode reads an MP3 a little at a time, in constant memory, whatever the file holds.
package decode

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/hajimehoshi/go-mp3"
)

// What can be wrong with a file.
var (
	ErrEmpty   = errors.New("it is empty")
	ErrNotMP3  = errors.New("it is not an MP3")
	ErrDamaged = errors.New("it is damaged")
)

const (
	// lowestRate is MPEG-2's. Below it lies MPEG-2.5, which go-mp3 refuses.
	lowestRate = 16000
	// Chunk is the most samples that come at once.
	Chunk = 576
	// Encoders put up to this many samples of silence first, which would make every effect late.
	longestLead = 2400
	quiet       = 48
)

// Sample is one instant, left and right.
type Sample [2]int16

// Stream is an MP3 being decoded.
type Stream struct {
	Rate    int
	decoder *mp3.Decoder
	lead    int
	raw     [4 * Chunk]byte
	samples [Chunk]Sample
}

// Open finds the start of the sound.
func Open(r io.Reader) (s *Stream, err error) {
	defer survive(&err)
	frames, err := findFrames(r)
	if err != nil {
		return nil, err
	}
	if frames.rate < lowestRate {
		return nil, fmt.Errorf("its rate of %d Hz is too low; encode it at %d Hz or more", frames.rate, lowestRate)
	}
	// frames cannot seek, so go-mp3 builds no index of the whole file.
	decoder, err := mp3.NewDecoder(frames)
	if err != nil {
		return nil, ErrDamaged
	}
	return &Stream{Rate: frames.rate, decoder: decoder, lead: longestLead}, nil
}

// Next returns some samples, which hold until the next call, or an error. The end is io.EOF.
func (s *Stream) Next() (samples []Sample, err error) {
	defer survive(&err)
	for len(samples) == 0 {
		n, err := s.decoder.Read(s.raw[:])
		if errors.Is(err, io.EOF) {
			return nil, io.EOF
		} else if err != nil {
			return nil, ErrDamaged
		}
		samples = s.samples[:n/4]
		for i := range samples {
			both := binary.LittleEndian.Uint32(s.raw[4*i:])
			samples[i] = Sample{int16(both), int16(both >> 16)}
		}
		for s.lead > 0 && len(samples) > 0 {
			if l, r := samples[0][0], samples[0][1]; max(l, r) > quiet || min(l, r) < -quiet {
				s.lead = 0
				break
			}
			s.lead, samples = s.lead-1, samples[1:]
		}
	}
	return samples, nil
}

// survive is needed because go-mp3 panics on some damaged files.
func survive(err *error) {
	if recover() != nil {
		*err = ErrDamaged
	}
}
