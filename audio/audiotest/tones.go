// Package audiotest lets tests hear what a program plays, without a real sound device.
package audiotest

import (
	"encoding/binary"
	"math"
	"os"

	"lanternfall/audio/internal/device"
)

// NoDevice returns the environment in which a program finds neither ALSA's devices nor PulseAudio.
func NoDevice() []string {
	return []string{"ALSA_CONFIG_PATH=" + os.DevNull, "PULSE_SERVER=unix:" + os.DevNull}
}

// Channels splits what a mixer or a device was given.
func Channels(raw []byte) (left, right []float32) {
	for ; len(raw) >= device.SampleBytes; raw = raw[device.SampleBytes:] {
		left = append(left, math.Float32frombits(binary.LittleEndian.Uint32(raw)))
		right = append(right, math.Float32frombits(binary.LittleEndian.Uint32(raw[4:])))
	}
	return left, right
}

// Peak returns the greatest size of a sample.
func Peak(samples []float32) (peak float64) {
	for _, s := range samples {
		peak = max(peak, math.Abs(float64(s)))
	}
	return peak
}

// Tone is a stretch of one pitch.
type Tone struct{ Hertz, Seconds float64 }

// Near reports whether the pitch is within 2% and the length within 6%.
func (t Tone) Near(want Tone) bool {
	return math.Abs(t.Hertz/want.Hertz-1) < 0.02 && math.Abs(t.Seconds/want.Seconds-1) < 0.06
}

// Tones finds the sine tones in a channel. It counts only whole cycles of a steady
// length, so that the gaps which a busy machine leaves change neither pitch nor length.
func Tones(samples []float32) (tones []Tone) {
	const loud, steady, leastCycles = 0.05, 0.05, 8
	type stretch struct{ cycles, samples float64 }
	same := func(s stretch, period float64) bool { return math.Abs(s.samples/s.cycles/period-1) < steady }
	var runs, joined []stretch
	start := 0
	for i := 1; i < len(samples); i++ {
		if samples[i-1] >= 0 || samples[i] < 0 {
			continue
		}
		period, audible := float64(i-start), Peak(samples[start:i]) > loud
		if start = i; !audible {
			continue
		}
		if n := len(runs) - 1; n >= 0 && same(runs[n], period) {
			runs[n] = stretch{runs[n].cycles + 1, runs[n].samples + period}
		} else {
			runs = append(runs, stretch{1, period})
		}
	}
	for _, r := range runs {
		if n := len(joined) - 1; n >= 0 && same(joined[n], r.samples/r.cycles) {
			joined[n] = stretch{joined[n].cycles + r.cycles, joined[n].samples + r.samples}
		} else if r.cycles >= leastCycles {
			joined = append(joined, r)
		}
	}
	for _, r := range joined {
		tones = append(tones, Tone{r.cycles / r.samples * device.Rate, r.samples / device.Rate})
	}
	return tones
}
