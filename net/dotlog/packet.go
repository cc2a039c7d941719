// Package dotlog carries paint between peers as an ordered log of dots. One
// peer is a log's [Owner]; the others each keep a [Receiver], which ends with
// the same log however packets are dropped, repeated or reordered.
//
// The package does no I/O and is not safe for concurrent use. The rules that
// it follows are listed in docs/dot-log.md.
package dotlog

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// Sizes and limits.
const (
	HeaderSize = 12
	DotSize    = 20
	// PacketDots is the most dots that an owner puts in one packet.
	PacketDots = 60
	// MaxDots is the most that a log holds.
	MaxDots = 20_000
	// Reach bounds a dot's radius, and its distance from the origin.
	Reach = 4
)

// Errors about the bytes of a packet wrap one of these.
var (
	ErrMalformed = errors.New("malformed dot packet")
	ErrCut       = errors.New("a dot packet is cut short")
)

// Colour is red, green and blue.
type Colour [3]byte

// Dot is a ball of paint in the doll's own space.
type Dot struct {
	X, Y, Z, Radius float32
	Colour          Colour
}

// Fill returns the dot that covers everything.
func Fill(c Colour) Dot { return Dot{Radius: Reach, Colour: c} }

// Valid reports whether a packet may carry the dot. The comparisons fail for NaN too.
func (d Dot) Valid() bool {
	x, y, z := float64(d.X), float64(d.Y), float64(d.Z)
	return d.Radius >= 0 && d.Radius <= Reach && x*x+y*y+z*z <= Reach*Reach
}

// Generation counts the clears of a log, and wraps.
type Generation uint16

// NewerThan compares across the wrap.
func (g Generation) NewerThan(other Generation) bool { return int16(g-other) > 0 }

// Kind is what a packet is for.
type Kind byte

// Kinds.
const (
	New Kind = iota
	ResendStart
	ResendData
	ResendEnd
	Clear
)

// Packet is a run of dots and where in the history they go.
type Packet struct {
	Start      int
	Generation Generation
	Kind       Kind
	Dots       []Dot
}

func (p Packet) check() error {
	holdsNone := p.Kind == ResendStart || p.Kind == ResendEnd
	switch {
	case p.Kind > Clear:
		return fmt.Errorf("%w: unknown kind %d", ErrMalformed, p.Kind)
	case p.Start < 0 || p.Start > MaxDots-len(p.Dots):
		return fmt.Errorf("%w: its dots lie outside a log of %d", ErrMalformed, MaxDots)
	case holdsNone && len(p.Dots) > 0, p.Kind == Clear && len(p.Dots) > 0 && (len(p.Dots) > 1 || p.Start != 0):
		return fmt.Errorf("%w: kind %d with %d dots", ErrMalformed, p.Kind, len(p.Dots))
	}
	for _, d := range p.Dots {
		if !d.Valid() {
			return fmt.Errorf("%w: a dot is too large, too far out or not a number", ErrMalformed)
		}
	}
	return nil
}

// AppendBinary appends the packet's bytes, little-endian.
func (p Packet) AppendBinary(data []byte) ([]byte, error) {
	if err := p.check(); err != nil {
		return data, err
	}
	le := binary.LittleEndian
	data = le.AppendUint32(le.AppendUint32(data, uint32(p.Start)), uint32(len(p.Dots)))
	data = append(le.AppendUint16(data, uint16(p.Generation)), byte(p.Kind), 0)
	for _, d := range p.Dots {
		for _, number := range [...]float32{d.X, d.Y, d.Z, d.Radius} {
			data = le.AppendUint32(data, math.Float32bits(number))
		}
		data = append(append(data, d.Colour[:]...), 255)
	}
	return data, nil
}

// UnmarshalBinary reads exactly one packet, or refuses it whole and leaves p as it was.
func (p *Packet) UnmarshalBinary(data []byte) error {
	read, rest, err := Next(data)
	if err == nil && len(rest) > 0 {
		err = fmt.Errorf("%w: %d bytes too many", ErrMalformed, len(rest))
	}
	if err == nil {
		*p = read
	}
	return err
}

// Next reads the first of several packets that lie one after another.
func Next(data []byte) (p Packet, rest []byte, err error) {
	if len(data) < HeaderSize {
		return Packet{}, nil, ErrCut
	}
	le := binary.LittleEndian
	count := int(int32(le.Uint32(data[4:])))
	p = Packet{Start: int(int32(le.Uint32(data))), Generation: Generation(le.Uint16(data[8:])), Kind: Kind(data[10])}
	if count < 0 || count > MaxDots {
		return Packet{}, nil, fmt.Errorf("%w: a count of %d", ErrMalformed, count)
	}
	if rest = data[HeaderSize:]; len(rest) < count*DotSize {
		return Packet{}, nil, ErrCut
	}
	number := func(at int) float32 { return math.Float32frombits(le.Uint32(rest[at:])) }
	for range count {
		p.Dots = append(p.Dots, Dot{number(0), number(4), number(8), number(12), Colour(rest[16:19])})
		rest = rest[DotSize:]
	}
	if err := p.check(); err != nil {
		return Packet{}, nil, err
	}
	return p, rest, nil
}
