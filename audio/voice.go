package audio

import (
	"errors"
	"io"
	"slices"
	"sync/atomic"

	"lanternfall/audio/internal/decode"
	"lanternfall/audio/internal/device"
)

// sample is left and right, from -1 to 1.
type sample struct{ left, right float32 }

// glide is the share of the way to its new gain that a voice goes with each sample.
// It takes some 20 ms to arrive, so that neither Stop nor a change of volume clicks.
const glide = 0.9 / block

// voice is one play of a clip.
type voice struct {
	clip  *Clip
	bus   Bus
	pitch float64
	place sample

	silenced, ended atomic.Bool

	feed feed
	// window has the decoded samples from the one before position on. It lies in store.
	window, store  []decode.Sample
	stereo         bool // its channels have been seen to differ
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
	v.store = make([]decode.Sample, 1, [buses]int{Music: 4096, Effects: 512}[v.bus])
	v.window, v.position, v.gain = v.store, 1, gain
}

// batch is the samples of music decoded at once, some 0.1 s. A frame at a time would find the decoder's tables gone from the cache.
const batch = 3500

// fill makes the window hold n samples, with silence past the clip's end, and reports whether there are more.
func (v *voice) fill(n int) bool {
	if len(v.window) >= n {
		return true
	}
	want := n
	if v.bus == Music {
		want = max(n, batch)
	}
	for v.window = append(v.store[:0], v.window...); len(v.window) < want && v.end == nil; {
		samples, err := v.feed.next()
		v.stereo = v.stereo || v.bus == Music && slices.ContainsFunc(samples, func(s decode.Sample) bool { return s[0] != s[1] })
		v.window, v.end = append(v.window, samples...), err
	}
	more := len(v.window) >= n
	for len(v.window) < n {
		v.window = append(v.window, decode.Sample{})
	}
	v.store = v.window
	return more
}

// mix adds the voice to out, and reports whether it goes on.
func (v *voice) mix(out []sample, volume float32, held bool) bool {
	const inaudible = 1e-4
	target, silenced := sample{v.place.left * volume, v.place.right * volume}, v.silenced.Load()
	if held && max(v.gain.left, v.gain.right) <= inaudible {
		return !silenced
	}
	if v.feed == nil && !silenced {
		v.open(target)
	}
	if v.feed == nil {
		return false
	}
	if silenced || held {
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
	v.window, v.position = v.window[used:], end-float64(used)
	return more
}

const (
	// Within a block, a position is a whole number of 2^-fraction samples.
	fraction  = 32
	phaseBits = 10
	unity     = 1 << 14
)

// weights are Catmull-Rom's for each phase between two samples, in units of 1/unity.
var weights = func() (all [1 << phaseBits][4]int16) {
	for i := range all {
		t := float64(i) / (1 << phaseBits)
		a, b, d := int16(-0.5*t*(1-t)*(1-t)*unity), int16((1+t*t*(1.5*t-2.5))*unity), int16(-0.5*t*t*(1-t)*unity)
		all[i] = [4]int16{a, b, unity - a - b - d, d}
	}
	return all
}()

func (v *voice) resample(out []sample, target sample) {
	const scale = 1.0 / unity / (1 << 15)
	position, step := uint64((v.position-1)*(1<<fraction)), uint64(v.step*(1<<fraction))
	var left, right [block]float32
	interpolate(left[:len(out)], v.window, 0, position, step)
	other := &left
	if v.stereo {
		other = &right
		interpolate(right[:len(out)], v.window, 1, position, step)
	}
	gain, slope := sample{v.gain.left * scale, v.gain.right * scale}, sample{(target.left - v.gain.left) * glide, (target.right - v.gain.right) * glide}
	if max(slope.left, -slope.left, slope.right, -slope.right) < 1e-9 {
		v.gain = target // or it would creep on into denormal numbers, which are slow
		for i := range out {
			out[i].left += gain.left * left[i]
			out[i].right += gain.right * other[i]
		}
		return
	}
	for i := range out {
		out[i].left += (gain.left + slope.left*scale*float32(i)) * left[i]
		out[i].right += (gain.right + slope.right*scale*float32(i)) * other[i]
	}
	v.gain = sample{v.gain.left + slope.left*float32(len(out)), v.gain.right + slope.right*float32(len(out))}
}

func interpolate(out []float32, window []decode.Sample, channel int, position, step uint64) {
	channel &= 1
	for i := range out {
		at := int(position >> fraction)
		w, k := window[at:at+4:at+4], &weights[uint32(position)>>(fraction-phaseBits)]
		out[i] = float32(int32(k[0])*int32(w[0][channel]) + int32(k[1])*int32(w[1][channel]) + int32(k[2])*int32(w[2][channel]) + int32(k[3])*int32(w[3][channel]))
		position += step
	}
}
