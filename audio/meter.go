package audio

import (
	"math"
	"math/cmplx"
	"sync"
	"time"
)

const (
	// spectrumSamples is how much sound a spectrum is taken over. It is a power of two.
	spectrumSamples = 2048
	// A spectrum spans these pitches, in hertz, and this many decibels below full scale.
	lowestBand, highestBand = 60.0, 10000.0
	spectrumDepth           = 66
)

// meter is what a voice has played, before its volume, for another goroutine to look at.
type meter struct {
	mu     sync.Mutex
	rate   int
	played int64
	ring   [spectrumSamples]float32
}

// record notes that the first n samples of a stereo tape have been played.
func (m *meter) record(t *tape, n int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.rate = t.rate
	for i := range n {
		m.ring[m.played%spectrumSamples] = (float32(t.left[i]) + float32(t.right[i])) / 2 / fullScale
		m.played++
	}
}

// Position is how far into its clip a source of Music is, as at pitch 1. In silence it is 0.
func (s *Source) Position() time.Duration {
	if s.voice == nil || s.voice.meter == nil {
		return 0
	}
	m := s.voice.meter
	m.mu.Lock()
	defer m.mu.Unlock()
	return time.Duration(m.played) * time.Second / time.Duration(max(1, m.rate))
}

// Spectrum returns how loud a source of Music has just been, from 0 to 1, in bands of equal
// musical width from low to high. The volume does not change it.
func (s *Source) Spectrum(bands int) []float64 {
	levels := make([]float64, bands)
	if s.Position() == 0 || s.Ended() {
		return levels
	}
	wave, rate := s.voice.meter.window()
	bins := fourier(wave)[:spectrumSamples/2]
	edge := func(band int) int {
		hertz := lowestBand * math.Pow(highestBand/lowestBand, float64(band)/float64(bands))
		return min(len(bins)-1, int(math.Round(hertz/s.voice.pitch/float64(rate)*spectrumSamples)))
	}
	for band := range levels {
		for _, bin := range bins[edge(band):max(edge(band)+1, edge(band+1))] {
			decibels := 20 * math.Log10(cmplx.Abs(bin)*4/spectrumSamples) // a full-scale sine is 0
			levels[band] = max(levels[band], unit(1+decibels/spectrumDepth))
		}
	}
	return levels
}

// window returns the latest sound, faded at both ends by a Hann window.
func (m *meter) window() (wave []complex128, rate int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	wave = make([]complex128, spectrumSamples)
	for i := range wave {
		fade := (1 - math.Cos(2*math.Pi*float64(i)/spectrumSamples)) / 2
		wave[i] = complex(fade*float64(m.ring[(m.played+int64(i))%spectrumSamples]), 0)
	}
	return wave, m.rate
}

// fourier is Cooley and Tukey's fast transform. The wave's length is a power of two.
func fourier(wave []complex128) []complex128 {
	bins := make([]complex128, len(wave))
	var transform func(bins, wave []complex128, stride int)
	transform = func(bins, wave []complex128, stride int) {
		half := len(bins) / 2
		if half == 0 {
			bins[0] = wave[0]
			return
		}
		transform(bins[:half], wave, 2*stride)
		transform(bins[half:], wave[stride:], 2*stride)
		for k := range half {
			even, odd := bins[k], bins[half+k]*cmplx.Rect(1, -math.Pi*float64(k)/float64(half))
			bins[k], bins[half+k] = even+odd, even-odd
		}
	}
	transform(bins, wave, 1)
	return bins
}
