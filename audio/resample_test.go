package audio

import (
	"flag"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"lanternfall/audio/internal/device"
)

// The cases are the same in every run, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }

func TestInterpolatingIsTheSameOnEveryProcessor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const scale = 1.0 / unity / (1 << 15)
		draw := func(name string, most float32) sample {
			size := rapid.Float32Range(-most, most)
			return sample{size.Draw(t, name), size.Draw(t, name)}
		}
		from := rapid.SliceOfN(rapid.Int16(), 200, 200).Draw(t, "tape")
		position, step := offset(rapid.Uint64Max(20*wholeSample).Draw(t, "position")), offset(rapid.Uint64Max(9*wholeSample).Draw(t, "step"))
		gain, slope, n := draw("gain", scale), draw("slope", scale/block), rapid.IntRange(1, 16).Draw(t, "samples")
		got := slices.Repeat([]sample{draw("sum", 1)}, n+1) // the last must be left alone
		want := slices.Clone(got)
		interpolate(got[:n], from, position, step, gain, slope)
		interpolateInGo(want[:n], from, position, step, gain, slope)
		if !slices.EqualFunc(got, want, func(a, b sample) bool { return alike(a.left, b.left) && alike(a.right, b.right) }) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestAResampledToneIsClean(t *testing.T) {
	const rate, hertz = 32000, 1000
	wave := func(at float64) float64 { return 0.5 * math.Sin(2*math.Pi*hertz*at/rate) }
	from, out := make([]int16, block), make([]sample, block)
	for i := range from {
		from[i] = int16(wave(float64(i-1)) * (1 << 15))
	}
	resample(out, from, 0, rate*wholeSample/device.Rate, sample{1, 0.5}, sample{})
	for i, s := range out {
		// Half a thousandth is 60 dB below the tone.
		if want := wave(float64(i) * rate / device.Rate); math.Abs(float64(s.left)-want) > 5e-4 || s.right != s.left/2 {
			t.Fatalf("sample %d is %v, want %v and half of that", i, s, want)
		}
	}
}
