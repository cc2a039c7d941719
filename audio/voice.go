package audio

import (
	"sync/atomic"

	"lanternfall/audio/internal/device"
)

// sample is left and right, from -1 to 1.
type sample struct{ left, right float32 }

const (
	// fadeStep is how far a voice's volume moves with each sample. The whole
	// way takes 20 ms, so that neither Stop nor a change of volume clicks.
	fadeStep = 50.0 / device.Rate
	// restStep is the same for a clip that rests or goes on, and takes 0.8 s, so that one tune melts into another.
	restStep = fadeStep / 40
	// taps is how many samples of a tape go into one of sound: two on each side.
	taps      = 4
	fullScale = 1 << 15
)

// voice is one play of a clip.
type voice struct {
	clip  *Clip
	bus   Bus
	pitch float64
	place sample
	meter *meter // nil for an effect

	silenced, resting, ended atomic.Bool
	failed                   bool // set before ended

	tape     *tape
	position float64 // along the tape, in its samples
	volume   float32
	waking   bool // it has rested, and is not yet as loud again
}

// mix adds the voice to out, and reports whether it goes on.
func (v *voice) mix(out []sample, volume float32, held bool) bool {
	silenced, resting, fade := v.silenced.Load(), v.resting.Load(), float32(fadeStep)
	if v.waking = resting || v.waking && v.volume < volume; v.waking && !silenced && !held {
		fade = restStep
	}
	if silenced || held || resting {
		if v.volume == 0 {
			return !silenced
		}
		volume = 0
	}
	if v.tape == nil {
		v.tape, v.volume = v.clip.tape(v.bus), volume
	}
	t, step := v.tape, v.pitch*float64(v.tape.rate)/device.Rate
	if v.bus == Music {
		played := min(int(v.position), len(t.left))
		v.meter.record(t, played)
		t.forget(played)
		v.position -= float64(played)
	}
	t.reach(int(v.position+step*float64(len(out))) + taps)
	position, left, right := v.position, v.volume*v.place.left, v.volume*v.place.right
	for i := range out {
		at := int(position)
		if at+taps > len(t.left) {
			v.failed = t.fault != nil
			return false
		}
		if v.volume != volume {
			v.volume = max(v.volume-fade, min(v.volume+fade, volume))
			left, right = v.volume*v.place.left, v.volume*v.place.right
		}
		between := float32(position - float64(at))
		sound := interpolate(t.left[at:at+taps], between)
		out[i].left += sound * left
		if t.stereo {
			sound = interpolate(t.right[at:at+taps], between)
		}
		out[i].right += sound * right
		position += step
	}
	v.position = position
	return true
}

// interpolate returns the sound at t, from 0 to 1, between s[1] and s[2], on a Catmull-Rom curve.
func interpolate(s []int16, t float32) float32 {
	a, b, c, d := float32(s[0]), float32(s[1]), float32(s[2]), float32(s[3])
	return (b + t/2*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))) / fullScale
}
