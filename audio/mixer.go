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
	clock   *clock

	// mu is never held while decoding, so that starting a clip never waits on a disk.
	mu       sync.Mutex
	arrivals []*voice
	volumes  [buses]float32
	held     [buses]bool
	playing  [buses]int
	problems []error

	mixing sync.Mutex
	voices []*voice
	duck   float32 // the limiter's gain
	sum    [block]sample
}

// NewMixer returns a mixer at full volume. It opens nothing.
func NewMixer() *Mixer {
	m := &Mixer{changed: make(chan struct{}, 1), volumes: [buses]float32{1, 1}, duck: 1}
	m.clock = newClock(m)
	return m
}

// SetVolume takes a gain from 0 to 1.
func (m *Mixer) SetVolume(bus Bus, volume float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volumes[bus] = float32(unit(volume))
	notify(m.clock.stirred)
}

// Hold fades a bus out and stops its clips where they are, or lets them go on.
func (m *Mixer) Hold(bus Bus, held bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.held[bus] != held {
		m.held[bus] = held
		notify(m.clock.stirred)
	}
}

// audible reports whether any clip can be heard.
func (m *Mixer) audible() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	for bus := range buses {
		if m.playing[bus] > 0 && !m.held[bus] && m.volumes[bus] > 0 {
			return true
		}
	}
	return false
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

// notify leaves a value in a channel, unless one is waiting already.
func notify(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (m *Mixer) complain(err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.problems = append(m.problems, err)
	notify(m.changed)
}

func (m *Mixer) add(v *voice) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.arrivals = append(m.arrivals, v)
	m.playing[v.bus]++
	notify(m.clock.stirred)
}

// Read fills p with the next sound, as little-endian float32 stereo at 44.1 kHz. It never fails.
func (m *Mixer) Read(p []byte) (int, error) {
	m.mixing.Lock()
	defer m.mixing.Unlock()
	m.mu.Lock()
	m.voices, m.arrivals = append(m.voices, m.arrivals...), nil
	volumes, held := m.volumes, m.held
	m.mu.Unlock()

	p = p[:len(p)-len(p)%device.SampleBytes]
	for part := range slices.Chunk(p, block*device.SampleBytes) {
		sum := m.sum[:len(part)/device.SampleBytes]
		clear(sum)
		m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool {
			over := !v.mix(sum, volumes[v.bus], held[v.bus])
			if over {
				m.retire(v)
			}
			return over
		})
		for i, s := range sum {
			s = m.limit(s)
			binary.LittleEndian.PutUint32(part[i*device.SampleBytes:], math.Float32bits(s.left))
			binary.LittleEndian.PutUint32(part[i*device.SampleBytes+4:], math.Float32bits(s.right))
		}
	}
	return len(p), nil
}

// limit turns everything down at once for a peak, and slowly up again.
func (m *Mixer) limit(s sample) sample {
	m.duck = min(1, m.duck+release)
	if peak := max(s.left, -s.left, s.right, -s.right); peak*m.duck > ceiling {
		m.duck = ceiling / peak
	}
	return sample{s.left * m.duck, s.right * m.duck}
}

func (m *Mixer) retire(v *voice) {
	if v.tape != nil {
		if err := v.tape.problem(v.clip.path); err != nil && !v.clip.reported {
			v.clip.reported = true
			m.complain(err)
		}
		if v.bus == Music {
			v.tape.close()
		}
	}
	m.mu.Lock()
	m.playing[v.bus]--
	m.mu.Unlock()
	v.tape = nil
	v.ended.Store(true)
	if v.bus == Music && !v.silenced.Load() {
		notify(m.changed)
	}
}
