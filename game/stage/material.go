package stage

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

type pattern uint8

const (
	plain    pattern = iota
	tiles            // its art, repeated, with each digit that size
	picture          // its art, stretched over the face
	bricks           // the first paint is the mortar
	books            // the first paint is the shelf and the second the dark behind the books
	blobs            // like leaves, or marble
	spots            // on the first paint
	diamonds         // the paints in turn
	rings            // borders, from the edge in
)

var patternNames = []string{"", "tiles", "picture", "bricks", "books", "blobs", "spots", "diamonds", "rings"}

// motion is how a pattern moves with time.
type motion uint8

const (
	still motion = iota
	flames
	ripples
	falling
	breeze
)

var motionNames = []string{"", "fire", "water", "fall", "leaves"}

type materialEntry struct {
	Pattern string
	Paints  string
	Size    [2]float64
	Art     string // rows of digits, which index the paints, from the top
	Glow    bool
	Moves   string
}

// material is what a surface is painted with.
type material struct {
	pattern pattern
	paints  []Colour
	size    [2]float64
	art     []string
	glow    bool
	motion  motion
}

func (e materialEntry) read(p *palette) (*material, error) {
	kind, moves := slices.Index(patternNames, e.Pattern), slices.Index(motionNames, e.Moves)
	m := &material{
		pattern: pattern(kind), size: e.Size, art: strings.Fields(e.Art), glow: e.Glow, motion: motion(moves),
	}
	for name := range strings.FieldsSeq(e.Paints) {
		paint, ok := p.named[name]
		if !ok {
			return nil, fmt.Errorf("there is no paint %q; %s", name, p.list())
		}
		m.paints = append(m.paints, paint)
	}
	badRow := func(row string) bool {
		return len(row) != len(m.art[0]) ||
			strings.ContainsFunc(row, func(r rune) bool { return r < '0' || int(r-'0') >= len(m.paints) })
	}
	switch {
	case kind < 0:
		return nil, fmt.Errorf("its pattern must be one of %v", patternNames[1:])
	case moves < 0:
		return nil, fmt.Errorf("it can move as one of %v", motionNames[1:])
	case len(m.paints) == 0 || m.pattern != plain && len(m.paints) < 2 || m.pattern == books && len(m.paints) < 3:
		return nil, errors.New("it has too few paints")
	case m.pattern != plain && m.pattern != picture &&
		(!inRange(m.size[0], 0.01, 100) || !inRange(m.size[1], 0.01, 100)):
		return nil, errors.New("it needs a size, of two lengths from 0.01 to 100")
	case (m.pattern == tiles || m.pattern == picture) && (len(m.art) == 0 || slices.ContainsFunc(m.art, badRow)):
		return nil, errors.New("its art must be rows of one length, of digits that index its paints")
	}
	return m, nil
}

// face is a point on a surface that is so wide and tall, from its lower corner.
type face struct{ u, v, width, height float64 }

// cell parts a coordinate into a cell's number, which is never negative, and the way through it.
func cell(at float64) (uint32, float64) {
	const origin = 840 // a multiple of any short period
	whole := uint32(at + origin)
	return whole, at + origin - float64(whole)
}

func scatter(x, y uint32) uint32 {
	h := x*0x9e3779b1 ^ y*0x85ebca6b
	h = (h ^ h>>15) * 0x2c1b3c6d
	return h ^ h>>13
}

func pick(paints []Colour, n uint32) Colour { return paints[n%uint32(len(paints))] }

// wave is close enough to a sine of so many turns, and much quicker.
func wave(turns float64) float64 {
	x := 2*(turns-math.Floor(turns)) - 1
	return 4 * x * (math.Abs(x) - 1)
}

// stir returns the point of the pattern that has come to a point of the face after so many seconds.
func (m *material) stir(f face, seconds float64) face {
	const loop = 240 // keeps a pattern that flows within the range of cell
	seconds -= loop * math.Floor(seconds/loop)
	switch m.motion {
	case flames:
		f.u += 0.1 * f.v * wave(f.v*1.3-seconds*1.5)
		if m.pattern == picture {
			f.v *= 1 + 0.2*wave(f.u*1.7+seconds*1.1)*wave(seconds*0.7-f.u)
		} else {
			f.v -= 0.9 * seconds
		}
	case ripples:
		f.u, f.v = f.u+0.1*wave(f.v*0.8+seconds*0.4), f.v+0.1*wave(f.u*0.7+seconds*0.3)+0.1*seconds
	case falling:
		f.v += 1.1 * seconds
	case breeze:
		f.u += 0.04 * wave(seconds*0.35+f.u*0.3+f.v*0.5)
	default:
	}
	return f
}

func (m *material) at(f face, seconds float64) Colour {
	if m.motion != still && seconds != 0 {
		f = m.stir(f, seconds)
	}
	switch m.pattern {
	case plain:
		return m.paints[0]
	case picture:
		row := m.art[min(max(int((1-f.v/f.height)*float64(len(m.art))), 0), len(m.art)-1)]
		return m.paints[row[min(max(int(f.u/f.width*float64(len(row))), 0), len(row)-1)]-'0']
	case rings:
		ring := int(min(f.u, f.v, f.width-f.u, f.height-f.v) / m.size[0])
		if last := len(m.paints) - 2; ring >= last { // the last two make a field of diamonds
			return diamond(m.paints[last:], (f.u-f.width/2)/m.size[1], (f.v-f.height/2)/m.size[1])
		}
		return m.paints[max(ring, 0)]
	default:
		return m.repeated(f.u/m.size[0], f.v/m.size[1])
	}
}

func diamond(paints []Colour, u, v float64) Colour {
	a, _ := cell(u + v)
	b, _ := cell(u - v)
	return pick(paints, a+b)
}

func (m *material) repeated(u, v float64) Colour {
	x, across := cell(u)
	y, up := cell(v)
	switch m.pattern {
	case tiles:
		row := m.art[uint32(len(m.art))-1-y%uint32(len(m.art))]
		return m.paints[row[x%uint32(len(row))]-'0']
	case bricks:
		const mortar = 0.05
		if x, across = cell(u + float64(y%2)/2); across*m.size[0] < mortar || up*m.size[1] < mortar {
			return m.paints[0]
		}
		return pick(m.paints[1:], scatter(x, y))
	case books:
		h := scatter(x, y)
		if up < 0.16 {
			return m.paints[0]
		} else if up > 0.72+float64(h>>8%4)*0.07 {
			return m.paints[1]
		}
		return pick(m.paints[2:], h)
	case spots:
		h := scatter(x, y)
		du, dv := across-0.35-float64(h>>8%4)*0.1, up-0.35-float64(h>>12%4)*0.1
		if du*du+dv*dv > 0.1 {
			return m.paints[0]
		}
		return pick(m.paints[1:], h)
	case blobs:
		height := func(dx, dy uint32) float64 { return float64(scatter(x+dx, y+dy)&255) / 256 }
		low, high := height(0, 0), height(0, 1)
		low, high = low+(height(1, 0)-low)*across, high+(height(1, 1)-high)*across
		return m.paints[int((low+(high-low)*up)*float64(len(m.paints)))]
	default:
		return diamond(m.paints, u, v)
	}
}
