// Package audio plays MP3 clips: it decodes them as they play, resamples them for
// rate and pitch, mixes them, and keeps their time even with no sound device.
package audio

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"lanternfall/audio/internal/device"
)

// Bus is a kind of sound with a volume of its own.
type Bus uint8

// Buses.
const (
	Music   Bus = iota // decoded each time it plays, so it may be of any length
	Effects            // decoded once and kept, in mono
	buses
)

const (
	// block is the samples mixed at once: 5.8 ms.
	block = 256
	// The limiter holds peaks to ceiling, and recovers by release with each sample.
	ceiling = 0.95
	release = 1.0 / (device.Rate / 4)
)

// Mixer sums its sources. It is safe for concurrent use.
// Time passes for them only once it has been started, or as it is read.
type Mixer struct {
	changed chan struct{}
	clock   clock

	// mu is never held while decoding, so that starting a clip never waits on a disk.
	mu       sync.Mutex
	arrivals []*voice
	volumes  [buses]float32
	problems []error

	mixing sync.Mutex
	voices []*voice
	duck   float32 // the limiter's gain
	sum    [block]sample
}

// NewMixer returns a mixer at full volume. It opens nothing.
func NewMixer() *Mixer {
	return &Mixer{changed: make(chan struct{}, 1), volumes: [buses]float32{1, 1}, duck: 1, clock: newClock()}
}

// SetVolume takes a gain from 0 to 1.
func (m *Mixer) SetVolume(bus Bus, volume float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volumes[bus] = float32(unit(volume))
}

// Changed gets a value after music has ended or a problem has come up. It is for one receiver.
func (m *Mixer) Changed() <-chan struct{} { return m.changed }

// Problems returns what has gone wrong since the last call. Each is told once.
func (m *Mixer) Problems() (problems []error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	problems, m.problems = m.problems, nil
	return problems
}

func (m *Mixer) signal() {
	select {
	case m.changed <- struct{}{}:
	default:
	}
}

func (m *Mixer) complain(err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.problems = append(m.problems, err)
	m.signal()
}

func (m *Mixer) add(v *voice) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.arrivals = append(m.arrivals, v)
}

// Read mixes the next few milliseconds, as little-endian float32 stereo at 44.1 kHz. It never fails.
func (m *Mixer) Read(p []byte) (int, error) {
	m.mixing.Lock()
	defer m.mixing.Unlock()
	m.mu.Lock()
	m.voices, m.arrivals = append(m.voices, m.arrivals...), nil
	volumes := m.volumes
	m.mu.Unlock()

	sum := m.sum[:min(block, len(p)/device.SampleBytes)]
	clear(sum)
	m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool {
		over := !v.mix(sum, volumes[v.bus])
		if over {
			m.retire(v)
		}
		return over
	})
	for i, s := range sum {
		m.duck += release
		if m.duck > 1 {
			m.duck = 1
		}
		if peak := max(s.left, -s.left, s.right, -s.right); peak*m.duck > ceiling {
			m.duck = ceiling / peak
		}
		binary.LittleEndian.PutUint32(p[i*device.SampleBytes:], math.Float32bits(s.left*m.duck))
		binary.LittleEndian.PutUint32(p[i*device.SampleBytes+4:], math.Float32bits(s.right*m.duck))
	}
	return len(sum) * device.SampleBytes, nil
}

func (m *Mixer) retire(v *voice) {
	if v.feed != nil {
		v.feed.close()
	}
	if v.failed() && !v.clip.reported {
		v.clip.reported = true
		m.complain(skip(v.clip.path, v.end))
	}
	v.feed, v.window = nil, nil
	v.ended.Store(true)
	if v.bus == Music && !v.silenced.Load() {
		m.signal()
	}
}
