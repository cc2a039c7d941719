package audio

import (
	"errors"
	"io"
	"sync/atomic"

	"lanternfall/audio/internal/device"
)

// sample is left and right, from -1 to 1.
type sample struct{ left, right float32 }

// glide is the share of the way to its new gain that a voice goes with each sample.
// It takes some 20 ms to arrive, so that neither Stop nor a change of volume clicks.
const glide = 1.0 / 128

// voice is one play of a clip.
type voice struct {
	clip  *Clip
	bus   Bus
	pitch float64
	place sample

	silenced, ended atomic.Bool

	feed feed
	// window has the decoded samples from the one before position on.
	window         []sample
	position, step float64
	gain           sample
	end            error // why the feed has no more
}

func (v *voice) failed() bool { return v.end != nil && !errors.Is(v.end, io.EOF) }

func (v *voice) open(gain sample) {
	if v.bus == Effects {
		v.feed, v.end = v.clip.replay()
	} else {
		v.feed, v.end = v.clip.stream()
	}
	if v.end != nil {
		v.feed = nil
		return
	}
	v.step = v.pitch * float64(v.feed.rate()) / device.Rate
	v.window, v.position, v.gain = make([]sample, 1, 1024), 1, gain
}

// fill makes the window hold n samples, with silence past the clip's end, and reports whether there are more.
func (v *voice) fill(n int) bool {
	for len(v.window) < n && v.end == nil {
		samples, err := v.feed.next()
		for _, s := range samples {
			v.window = append(v.window, sample{float32(s[0]) / (1 << 15), float32(s[1]) / (1 << 15)})
		}
		v.end = err
	}
	for len(v.window) < n {
		v.window = append(v.window, sample{})
	}
	return v.end == nil
}

// mix adds the voice to out, and reports whether it goes on.
func (v *voice) mix(out []sample, volume float32) bool {
	const inaudible = 1e-4
	target, silenced := sample{v.place.left * volume, v.place.right * volume}, v.silenced.Load()
	if v.feed == nil && !silenced {
		v.open(target)
	}
	if v.feed == nil {
		return false
	}
	if silenced {
		target = sample{}
	}
	end := v.position + v.step*float64(len(out))
	more := v.fill(int(end) + 3)
	if max(target.left, target.right, v.gain.left, v.gain.right) > inaudible {
		v.resample(out, target)
	} else if silenced {
		return false
	}
	used := int(end) - 1
	v.window, v.position = v.window[:copy(v.window, v.window[used:])], end-float64(used)
	return more
}

func (v *voice) resample(out []sample, target sample) {
	gain, position := v.gain, v.position
	for i := range out {
		at := int(position)
		w, t := v.window[at-1:at+3], float32(position-float64(at))
		// Catmull-Rom weights.
		a, d := -0.5*t*(1-t)*(1-t), -0.5*t*t*(1-t)
		b := 1 + t*t*(1.5*t-2.5)
		c := 1 - a - b - d
		out[i].left += gain.left * (a*w[0].left + b*w[1].left + c*w[2].left + d*w[3].left)
		out[i].right += gain.right * (a*w[0].right + b*w[1].right + c*w[2].right + d*w[3].right)
		gain.left += (target.left - gain.left) * glide
		gain.right += (target.right - gain.right) * glide
		position += v.step
	}
	v.gain = gain
}
