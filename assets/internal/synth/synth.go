// Package synth is the small synthesiser that makes the game's clips.
package synth

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
)

// Rate is the samples in a second.
const Rate = 32000

// Wave is mono sound.
type Wave []float64

func samples(seconds float64) int { return int(seconds * Rate) }

// Add mixes another wave in, from a time on, and grows to hold it.
func (w *Wave) Add(at, gain float64, other Wave) {
	start := samples(at)
	if short := start + len(other) - len(*w); short > 0 {
		*w = append(*w, make(Wave, short)...)
	}
	for i, x := range other {
		(*w)[start+i] += gain * x
	}
}

// Partial is one sine of a timbre: its ratio to the note, its level, and how fast it dies, per second.
type Partial struct{ Ratio, Level, Decay float64 }

// Instrument is a timbre with an envelope, in seconds.
type Instrument struct {
	Partials        []Partial
	Attack, Release float64
	// Vibrato is a share of the pitch. It comes in as a note is held.
	Vibrato float64
}

// Note plays a pitch, in hertz.
func (in Instrument) Note(pitch, seconds float64) Wave { return in.Slide(pitch, pitch, seconds) }

// Slide plays a note that moves from one pitch to another.
func (in Instrument) Slide(from, to, seconds float64) Wave {
	w := make(Wave, samples(seconds+in.Release))
	bend := math.Pow(to/from, 1/float64(len(w)))
	for _, p := range in.Partials {
		if max(from, to)*p.Ratio > 0.45*Rate {
			continue // it would alias
		}
		phase, step, level, decay := 0.0, from*p.Ratio/Rate, p.Level, math.Exp(-p.Decay/Rate)
		for i := range w {
			w[i] += level * sine(phase)
			t := float64(i) / Rate
			phase += step * (1 + in.Vibrato*min(1, 2*t)*sine(5.2*t))
			step *= bend
			level *= decay
		}
	}
	return w.fade(in.Attack, in.Release)
}

var sines = func() (table [1 << 14]float64) {
	for i := range table {
		table[i] = math.Sin(2 * math.Pi * float64(i) / float64(len(table)))
	}
	return table
}()

func sine(turns float64) float64 { return sines[int(turns*float64(len(sines)))&(len(sines)-1)] }

// Noise is hiss through a band that moves between two pitches. It swells for attack seconds, then dies away.
func Noise(from, to, attack, seconds float64) Wave {
	const damping = 0.7
	random, w := rand.New(rand.NewPCG(uint64(from), uint64(to))), make(Wave, samples(seconds))
	var low, band float64
	for i := range w {
		through := float64(i) / float64(len(w))
		// A state-variable filter, in the form that is stable at any pitch.
		g := math.Tan(math.Pi * from * math.Pow(to/from, through) / Rate)
		out := (band + g*(2*random.Float64()-1-low)) / (1 + g*(g+damping))
		band, low = 2*out-band, low+2*g*out
		w[i] = out / math.Sqrt(g) * math.Exp(-4*max(0, through-attack/seconds))
	}
	return w.fade(attack, seconds/4)
}

// fade eases both ends to zero, so that neither clicks.
func (w Wave) fade(in, out float64) Wave {
	ease := func(i, n int) float64 { return 0.5 - 0.5*math.Cos(math.Pi*float64(i)/float64(n)) }
	for i := range min(len(w), samples(in)) {
		w[i] *= ease(i, samples(in))
	}
	for i := range min(len(w), samples(out)) {
		w[len(w)-1-i] *= ease(i, samples(out))
	}
	return w
}

// Reverb returns the wave in a room that rings for so many seconds: Schroeder's combs and all-passes.
func (w Wave) Reverb(seconds, wet float64) Wave {
	dry := slices.Concat(w, make(Wave, samples(seconds*0.6)))
	room := make(Wave, len(dry))
	for _, delay := range []int{1013, 1153, 1297, 1427, 1559, 1693} {
		line, dull := make(Wave, delay), 0.0
		feedback := math.Pow(0.001, float64(delay)/Rate/seconds)
		for i, x := range dry {
			echo := line[i%delay]
			dull += 0.55 * (echo - dull)
			line[i%delay] = x + feedback*dull
			room[i] += echo / 6
		}
	}
	for _, delay := range []int{347, 113} {
		line := make(Wave, delay)
		for i, x := range room {
			room[i] = line[i%delay] - 0.6*x
			line[i%delay] = x + 0.6*room[i]
		}
	}
	dry.Add(0, wet, room)
	return dry.fade(0, seconds*0.4)
}

// Master takes out any offset, then scales the wave to a mean level, or less if its peak would pass the limit.
func (w Wave) Master(level, limit float64) Wave {
	var offset, peak, power float64
	for i, x := range w {
		offset += (x - offset) * 0.004
		w[i] -= offset
		peak, power = max(peak, math.Abs(w[i])), power+w[i]*w[i]
	}
	gain := min(limit/peak, level/math.Sqrt(power/float64(len(w))))
	for i := range w {
		w[i] *= gain
	}
	return w.fade(0.001, 0.01)
}

// PCM returns the wave as little-endian 16-bit samples.
func (w Wave) PCM() []byte {
	pcm := make([]byte, 0, 2*len(w))
	for _, x := range w {
		pcm = binary.LittleEndian.AppendUint16(pcm, uint16(int16(math.Round(x*math.MaxInt16))))
	}
	return pcm
}
