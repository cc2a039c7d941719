package audio

import (
	"sync/atomic"

	"lanternfall/audio/internal/device"
)

// sample is left and right, from -1 to 1.
type sample struct{ left, right float32 }

const (
	// glide is the share of the way to its new gain that a voice goes with each sample.
	// It takes some 20 ms to arrive, so that neither Stop nor a change of volume clicks.
	glide     = 0.9 / block
	inaudible = 1e-4
)

// voice is one play of a clip.
type voice struct {
	clip  *Clip
	bus   Bus
	pitch float64
	place sample

	silenced, ended atomic.Bool

	tape           *tape
	position, step offset
	gain           sample
	wait           int   // samples to sit out, while a late amendment plays its start
	fault          error // what cut it short
}

// mix adds the voice to out, and reports whether it goes on.
func (v *voice) mix(out []sample, volume float32, held bool) bool {
	target, silenced := sample{v.place.left * volume, v.place.right * volume}, v.silenced.Load()
	quiet := max(v.gain.left, v.gain.right) <= inaudible
	if quiet && (held || silenced) {
		return !silenced
	}
	if v.tape == nil {
		v.tape, v.gain = v.clip.tape(v.bus), target
		v.step = offset(v.pitch * float64(v.tape.rate) / device.Rate * wholeSample)
	}
	if silenced || held {
		target = sample{}
	}
	skip := min(v.wait, len(out))
	out, v.wait = out[skip:], v.wait-skip
	n := v.load(len(out))
	if !quiet || max(target.left, target.right) > inaudible {
		v.sound(out[:n], target)
	}
	v.position += v.step * offset(n)
	if n < len(out) {
		v.fault = v.tape.fault()
	}
	return n == len(out)
}

// load decodes what the next n samples of sound need, and returns how many of them the clip has.
func (v *voice) load(n int) int {
	t, span := v.tape, v.step*offset(n)
	if v.bus == Music && t.end == nil && (v.position+span).whole()+taps > len(t.left) {
		t.wind(v.position.whole())
		v.position %= wholeSample
	}
	t.reach((v.position + span).whole() + taps)
	end := offset(max(0, len(t.left)-taps+1)) * wholeSample
	if end <= v.position {
		return 0
	}
	return min(n, int((end-v.position+v.step-1)/v.step))
}

// sound adds the voice to out, as its gain glides towards target.
func (v *voice) sound(out []sample, target sample) {
	slope := sample{(target.left - v.gain.left) * glide, (target.right - v.gain.right) * glide}
	if max(slope.left, -slope.left, slope.right, -slope.right) < 1e-9 {
		v.gain, slope = target, sample{} // or it would creep on into denormal numbers, which are slow
	}
	if t := v.tape; t.right == nil {
		resample(out, t.left, v.position, v.step, v.gain, slope)
	} else {
		resample(out, t.left, v.position, v.step, sample{left: v.gain.left}, sample{left: slope.left})
		resample(out, t.right, v.position, v.step, sample{right: v.gain.right}, sample{right: slope.right})
	}
	v.gain = sample{v.gain.left + slope.left*float32(len(out)), v.gain.right + slope.right*float32(len(out))}
}
