package saves

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"

	"lanternfall/game/doll"
	"lanternfall/net/dotlog"
)

// MaxDollCode is the longest doll code that is made: what a chat message holds.
const MaxDollCode = 2000

// What can go wrong with a doll, beside what can with any code.
var (
	ErrDollTooLarge = errors.New("the doll has too much paint for a code; pass it on as a .dots file")
	ErrNotDots      = errors.New("it is not a .dots file")
	ErrDotsCut      = errors.New("the .dots file is cut short")
)

// A dot in a code of format 1 starts with 24 bits: a tag of 3, then x, y and z in 7, 8 and 6.
const (
	sameStyle = iota
	newStyle  // radius and colour follow
	oldStyle  // its number follows
	exactDot  // it is not on the centimetre grid, so a packet of it follows
	fillDot   // the colour follows
)

const xOffset, zOffset = 64, 32

// style is a radius in centimetres, then a colour.
type style [4]byte

func (s style) at(x, y, z int) dotlog.Dot {
	cm := doll.Centimetres
	radius := cm(int(s[0]))
	return dotlog.Dot{X: cm(x - xOffset), Y: cm(y), Z: cm(z - zOffset), Radius: radius, Colour: dotlog.Colour(s[1:])}
}

// EncodeDoll returns a doll's code, or ErrDollTooLarge. Format 1 comes first, since it holds more broad dots than 2.
func EncodeDoll(dots []dotlog.Dot) (string, error) {
	if !slices.ContainsFunc(dots, doll.HasGlyph) {
		if code, err := encodeBroad(dots); !errors.Is(err, ErrDollTooLarge) {
			return code, err
		}
	}
	data, err := packFine(dots)
	switch {
	case err != nil:
		return "", err
	case len(dots) > dotlog.MaxDots:
		return "", ErrDollTooLarge
	}
	return codeThatFits(2, data)
}

func codeThatFits(format int, data []byte) (string, error) {
	if len(data) <= MaxDollCode {
		if code := dollCode.encode(format, data); len(code) <= MaxDollCode {
			return code, nil
		}
	}
	return "", ErrDollTooLarge
}

// encodeBroad writes format 1.
func encodeBroad(dots []dotlog.Dot) (string, error) {
	var data []byte
	var styles []style
	var last style
	for _, d := range dots {
		cm := func(metres float32, offset, most int) int {
			return min(max(int(math.Round(float64(metres)*100))+offset, 0), most)
		}
		x, y, z := cm(d.X, xOffset, 127), cm(d.Y, 0, 255), cm(d.Z, zOffset, 63)
		s := style{byte(cm(d.Radius, 0, 255)), d.Colour[0], d.Colour[1], d.Colour[2]}
		put := func(tag int, more ...byte) {
			bits := tag<<21 | x<<14 | y<<6 | z
			data = append(append(data, byte(bits>>16), byte(bits>>8), byte(bits)), more...)
		}
		switch known := slices.Index(styles, s); {
		case d == dotlog.Fill(d.Colour):
			put(fillDot, d.Colour[:]...)
		case d != s.at(x, y, z):
			packet, err := dotlog.Packet{Dots: []dotlog.Dot{d}}.AppendBinary(nil)
			if err != nil {
				return "", err
			}
			put(exactDot, packet...)
		case s == last:
			put(sameStyle)
		case known >= 0 && known <= math.MaxUint8:
			last = s
			put(oldStyle, byte(known))
		default:
			last, styles = s, append(styles, s)
			put(newStyle, s[:]...)
		}
		if len(data) > MaxDollCode {
			return "", ErrDollTooLarge
		}
	}
	return codeThatFits(1, data)
}

// DecodeDoll finds a doll's code in text, as forgivingly as DecodeHero does a hero's.
func DecodeDoll(text []byte) (dots []dotlog.Dot, err error) {
	r, err := dollCode.open(text)
	if err != nil {
		return nil, err
	}
	if r.format == 1 {
		return r.broadDots()
	}
	if dots, err = unpackFine(r.data); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrImpossible, err)
	}
	return dots, nil
}

// broadDots reads format 1.
func (r *reader) broadDots() (dots []dotlog.Dot, err error) {
	var styles []style
	var last style
	for r.data.Len() > 0 && r.err == nil {
		var head [3]byte
		r.fill(head[:])
		bits := int(head[0])<<16 | int(head[1])<<8 | int(head[2])
		switch bits >> 21 {
		case fillDot:
			var c dotlog.Colour
			r.fill(c[:])
			dots = append(dots, dotlog.Fill(c))
			continue
		case exactDot:
			dots = append(dots, r.exactDot()...)
			continue
		case newStyle:
			r.fill(last[:])
			styles = append(styles, last)
		case oldStyle:
			var index [1]byte
			if r.fill(index[:]); int(index[0]) >= len(styles) {
				return nil, fmt.Errorf("%w: a dot has an unknown style", ErrImpossible)
			}
			last = styles[index[0]]
		case sameStyle:
		default:
			return nil, fmt.Errorf("%w: a dot has an unknown tag", ErrImpossible)
		}
		dots = append(dots, last.at(bits>>14&127, bits>>6&255, bits&63))
	}
	if r.err != nil {
		return nil, fmt.Errorf("%w: %w", ErrImpossible, r.err)
	}
	return dots, nil
}

func (r *reader) exactDot() []dotlog.Dot {
	var p dotlog.Packet
	data := make([]byte, dotlog.HeaderSize+dotlog.DotSize)
	if r.fill(data); r.err == nil {
		r.err = p.UnmarshalBinary(data)
	}
	return p.Dots
}

// EncodeDots returns a .dots file: the packets of a resend, one after another.
func EncodeDots(dots []dotlog.Dot) (file []byte, err error) {
	resend := dotlog.NewOwner(dots, 0).Resend()
	for p, more := resend.Next(); more && err == nil; p, more = resend.Next() {
		file, err = p.AppendBinary(file)
	}
	return file, err
}

// DecodeDots reads a .dots file as a receiver reads packets.
func DecodeDots(file []byte) ([]dotlog.Dot, error) {
	if len(file) > MaxInput {
		return nil, fmt.Errorf("%w: it is over 1 MiB", ErrNotDots)
	}
	var log dotlog.Receiver
	for rest := file; len(rest) > 0; {
		p, after, err := dotlog.Next(rest)
		switch at := len(file) - len(rest); {
		case errors.Is(err, dotlog.ErrCut):
			return nil, fmt.Errorf("%w, inside the packet at byte %d", ErrDotsCut, at)
		case err != nil && at == 0:
			return nil, ErrNotDots
		case err != nil:
			return nil, fmt.Errorf("the .dots file is damaged at byte %d: %w", at, err)
		}
		log.Take(p)
		rest = after
	}
	dots, _ := log.Log()
	if !log.Whole() {
		return nil, fmt.Errorf("%w: the dots from number %d on are missing", ErrDotsCut, len(dots))
	}
	return dots, nil
}

// ReadDoll takes either a .dots file or text with a doll's code.
func ReadDoll(data []byte) ([]dotlog.Dot, error) {
	dots, codeErr := DecodeDoll(data)
	// Text has no zero bytes, but for UTF-16, which has no two together.
	if !errors.Is(codeErr, ErrNoCode) || !bytes.Contains(data, []byte{0, 0}) {
		return dots, codeErr
	}
	return DecodeDots(data)
}
