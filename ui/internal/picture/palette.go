package picture

import (
	"maps"
	"math"
	"slices"

	"lanternfall/ui/internal/canvas"
)

// MostInks is the size of a palette.
const MostInks = 256

const (
	// hole is the index of no colour. In the table of nearest colours it means "not looked up yet".
	hole       = 0
	fittedInks = 216 // the rest are kept for colours that come later, such as a spell's
	// farOff is the distance beyond which a stand-in for a colour would be noticed.
	farOff = 400
	// unnoticed is a mean distance that tints no picture.
	unnoticed = 25
	// mostMisfits is how many colours may have such a stand-in before the palette is fitted again.
	mostMisfits = 200
)

// shade is a colour cut to six bits a channel.
type shade uint32

const shades = 1 << 18

func shadeOf(c canvas.Colour) shade { return shade(c>>6&0x3f000 | c>>4&0xfc0 | c>>2&0x3f) }

func (s shade) channels() [3]int32 {
	return [3]int32{int32(s>>12)*4 + 2, int32(s>>6&63)*4 + 2, int32(s&63)*4 + 2}
}

// palette turns moving pictures into 256 colours. Fitting one takes longer than a frame
// may, and makes gradients shimmer, so it lasts until the pictures have drifted away from it.
type palette struct {
	inks    [][3]int32
	exact   int // so many inks, the hole first, stand for no colour but their own
	nearest *[shades]uint8
	misfits int
	// fitError is the mean distance of the picture that it was fitted to.
	fitError float64
}

// index writes the ink of each pixel. Colours that the look swaps are kept exact, for it to find.
func (p *palette) index(to []uint8, pixels []canvas.Colour, look *canvas.Palette) {
	if p.nearest != nil && p.lookUp(to, pixels) && !p.drifted(to, pixels) {
		return
	}
	p.fit(pixels, look)
	p.misfits = math.MinInt // this frame is as good as it can be
	p.lookUp(to, pixels)
	p.misfits, p.fitError = 0, p.meanError(to, pixels)
}

// drifted reports whether much of a picture is a little off, as when another screen has come with few colours.
func (p *palette) drifted(inks []uint8, pixels []canvas.Colour) bool {
	return p.meanError(inks, pixels) > 2*p.fitError+unnoticed
}

func (p *palette) meanError(inks []uint8, pixels []canvas.Colour) float64 {
	const sampleEvery = 61
	sum := 0
	for i := 0; i < len(pixels); i += sampleEvery {
		sum += int(distance(shadeOf(pixels[i]).channels(), p.inks[inks[i]]))
	}
	return float64(sum) / float64(len(pixels)/sampleEvery+1)
}

func distance(a, b [3]int32) int32 {
	red, green, blue := a[0]-b[0], a[1]-b[1], a[2]-b[2]
	return 2*red*red + 3*green*green + blue*blue
}

// lookUp gives up, and reports false, once too many colours have had no good ink.
func (p *palette) lookUp(to []uint8, pixels []canvas.Colour) bool {
	nearest, to := p.nearest, to[:len(pixels)]
	for i, c := range pixels {
		s := shadeOf(c)
		ink := nearest[s]
		if ink == hole {
			ink = p.choose(s.channels())
			nearest[s] = ink
			if p.misfits > mostMisfits {
				return false
			}
		}
		to[i] = ink
	}
	return true
}

// choose returns the nearest ink, or a new one if that is far off and there is room.
func (p *palette) choose(c [3]int32) uint8 {
	best, least := 0, int32(math.MaxInt32)
	for i, ink := range p.inks[p.exact:] {
		if away := distance(c, ink); away < least {
			best, least = p.exact+i, away
		}
	}
	if least > farOff && len(p.inks) < MostInks {
		p.inks = append(p.inks, c)
		return uint8(len(p.inks) - 1)
	}
	if least > farOff {
		p.misfits++
	}
	return uint8(best)
}

// fit makes the palette afresh by median cut.
func (p *palette) fit(pixels []canvas.Colour, look *canvas.Palette) {
	if p.nearest == nil {
		p.nearest = new([shades]uint8)
	}
	boxes := []box{newBox(p.histogram(pixels))}
	p.inks, p.misfits = append(p.inks[:0], [3]int32{}), 0
	if look != nil {
		for _, c := range slices.Sorted(maps.Keys(look.Swaps)) {
			p.nearest[shadeOf(c)] = uint8(len(p.inks))
			p.inks = append(p.inks, [3]int32{int32(c >> 16), int32(c >> 8 & 255), int32(c & 255)})
		}
	}
	p.exact = len(p.inks)
	for p.exact+len(boxes) < fittedInks {
		worst := 0
		for i := range boxes {
			if boxes[i].spread > boxes[worst].spread {
				worst = i
			}
		}
		if boxes[worst].spread == 0 {
			break
		}
		low, high := boxes[worst].split()
		boxes[worst] = low
		boxes = append(boxes, high)
	}
	for _, b := range boxes {
		p.inks = append(p.inks, [3]int32{int32(b.mean[0] + 0.5), int32(b.mean[1] + 0.5), int32(b.mean[2] + 0.5)})
	}
}

// histogram counts in the table of nearest colours, and leaves that empty.
func (p *palette) histogram(pixels []canvas.Colour) []bin {
	counts := p.nearest
	clear(counts[:])
	var seen []shade
	for _, c := range pixels {
		s := shadeOf(c)
		if counts[s] == 0 {
			seen = append(seen, s)
		}
		counts[s] = min(counts[s], math.MaxUint8-1) + 1
	}
	bins := make([]bin, len(seen))
	for i, s := range seen {
		// By the root of its count, a small bright figure holds its own against a wide floor.
		bins[i], counts[s] = bin{s.channels(), math.Sqrt(float64(counts[s]))}, 0
	}
	return bins
}

func (p *palette) colour(ink int) canvas.Colour {
	c := p.inks[ink]
	return canvas.Colour(c[0]<<16 | c[1]<<8 | c[2])
}

type bin struct {
	colour [3]int32
	weight float64
}

// box is the colours that one ink stands for.
type box struct {
	bins   []bin
	mean   [3]float64
	axis   int // the channel in which they differ most
	spread float64
}

func newBox(bins []bin) box {
	var weight float64
	var sums, squares [3]float64
	for _, b := range bins {
		weight += b.weight
		for k, v := range &b.colour {
			sums[k] += float64(v) * b.weight
			squares[k] += float64(v*v) * b.weight
		}
	}
	b := box{bins: bins}
	for k := range 3 {
		b.mean[k] = sums[k] / weight
		if spread := squares[k] - sums[k]*b.mean[k]; spread > max(b.spread, 1) {
			b.axis, b.spread = k, spread
		}
	}
	return b
}

func (b box) split() (low, high box) {
	cut := 0
	for i := range b.bins {
		if float64(b.bins[i].colour[b.axis]) < b.mean[b.axis] {
			b.bins[i], b.bins[cut] = b.bins[cut], b.bins[i]
			cut++
		}
	}
	return newBox(b.bins[:cut]), newBox(b.bins[cut:])
}

// NoInk is the index that Inks gives to no pixel.
const NoInk = hole

// Inks turns the frames of a film into 256 colours. The zero value is ready.
type Inks struct{ palette palette }

// Index writes the ink of each pixel, and returns the inks' colours.
func (k *Inks) Index(to []uint8, pixels []canvas.Colour) (colours []canvas.Colour) {
	k.palette.index(to, pixels, nil)
	for ink := range k.palette.inks {
		colours = append(colours, k.palette.colour(ink))
	}
	return colours
}
