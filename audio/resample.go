package audio

// offset is a distance along a tape, in samples, with 32 bits after the point.
type offset uint64

const wholeSample = 1 << 32

func (o offset) whole() int { return int(o / wholeSample) }

const (
	// taps is how many samples of a tape go into one of sound: two on each side.
	taps = 4
	// phases is how many places between two samples have weights of their own.
	phases    = 1 << phaseBits
	phaseBits = 10
	unity     = 1 << 14
)

// weights are Catmull-Rom's, in units of 1/unity.
var weights = func() (all [phases][taps]int16) {
	for i := range all {
		t := float64(i) / phases
		a, b, d := int16(-0.5*t*(1-t)*(1-t)*unity), int16((1+t*t*(1.5*t-2.5))*unity), int16(-0.5*t*t*(1-t)*unity)
		all[i] = [taps]int16{a, b, unity - a - b - d, d}
	}
	return all
}()

// resample adds one channel of a tape to out, with a gain that moves by slope with each sample.
func resample(out []sample, from []int16, position, step offset, gain, slope sample) {
	if len(out) == 0 {
		return
	}
	_ = from[(position+step*offset(len(out)-1)).whole()+taps-1] // the assembly checks no bounds
	const scale = 1.0 / unity / (1 << 15)
	interpolate(out, from, position, step, sample{gain.left * scale, gain.right * scale}, sample{slope.left * scale, slope.right * scale})
}

// interpolateInGo is the loop that mixing spends its time in.
func interpolateInGo(out []sample, from []int16, position, step offset, gain, slope sample) {
	for i := range out {
		at := position.whole()
		s, w := from[at:at+taps:at+taps], &weights[position/(wholeSample/phases)%phases]
		x := float32(int32(w[0])*int32(s[0]) + int32(w[1])*int32(s[1]) + int32(w[2])*int32(s[2]) + int32(w[3])*int32(s[3]))
		out[i] = sample{out[i].left + gain.left*x, out[i].right + gain.right*x}
		gain = sample{gain.left + slope.left, gain.right + slope.right}
		position += step
	}
}
