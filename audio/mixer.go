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
	held     [buses]bool
	playing  [buses]int
	problems []error

	mixing sync.Mutex
	voices []*voice
	duck   float32 // the limiter's gain
	sum    [block]sample
	// recent ends with the sound that was last read.
	recent []sample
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
	m.clock.stir()
}

// Hold fades a bus out and stops its clips where they are, or lets them go on.
func (m *Mixer) Hold(bus Bus, held bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.held[bus] != held {
		m.held[bus] = held
		m.clock.stir()
	}
}

// activity reports whether any clip is under way, and whether any can be heard.
func (m *Mixer) activity() (moving, audible bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for bus := range buses {
		if m.playing[bus] > 0 && !m.held[bus] {
			moving, audible = true, audible || m.volumes[bus] > 0
		}
	}
	return moving, audible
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
	m.playing[v.bus]++
	m.clock.stir()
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
		m.voices = m.mix(sum, m.voices, volumes, held)
		m.duck = limit(sum, m.duck)
		encode(part, sum)
		if len(m.recent)+block > 2*device.MostAhead {
			m.recent = m.recent[:copy(m.recent, m.recent[len(m.recent)-device.MostAhead:])]
		}
		m.recent = append(m.recent, sum...)
	}
	return len(p), nil
}

// amend is a device.Amender: it starts new effects within what was last read, and fills p with the difference that they make.
func (m *Mixer) amend(p []byte) (late func(samples int)) {
	m.mixing.Lock()
	defer m.mixing.Unlock()
	n := len(p) / device.SampleBytes
	m.mu.Lock()
	// Music can wait, and must not overlap the end of the clip before it.
	due := n <= len(m.recent) && len(m.arrivals) > 0 && !slices.ContainsFunc(m.arrivals, func(v *voice) bool { return v.bus == Music })
	fresh, volumes, held := m.arrivals, m.volumes, m.held
	if due {
		m.arrivals = nil
	}
	m.mu.Unlock()
	if !due {
		return nil
	}
	duck := float32(1) // on top of the limiter's gain so far
	for sent := range slices.Chunk(m.recent[len(m.recent)-n:], block) {
		sum := m.sum[:len(sent)]
		clear(sum)
		fresh = m.mix(sum, fresh, volumes, held)
		for i, s := range sum {
			sum[i] = sample{sent[i].left + s.left*m.duck, sent[i].right + s.right*m.duck}
		}
		duck = limit(sum, duck)
		for i, s := range sum {
			sum[i], sent[i] = sample{s.left - sent[i].left, s.right - sent[i].right}, s
		}
		encode(p, sum)
		p = p[len(sum)*device.SampleBytes:]
	}
	m.voices, m.duck = append(m.voices, fresh...), m.duck*duck
	return func(samples int) {
		m.mixing.Lock()
		defer m.mixing.Unlock()
		for _, v := range fresh {
			v.wait = samples
		}
	}
}

// mix adds voices to sum, and returns those that go on.
func (m *Mixer) mix(sum []sample, voices []*voice, volumes [buses]float32, held [buses]bool) []*voice {
	return slices.DeleteFunc(voices, func(v *voice) bool {
		over := !v.mix(sum, volumes[v.bus], held[v.bus])
		if over {
			m.retire(v)
		}
		return over
	})
}

// limit holds the peaks down, starting from a gain, and returns the gain that it ends with.
func limit(sum []sample, duck float32) float32 {
	for i, s := range sum {
		// Without their signs, floats are in the order of their bits. That is far quicker than max on floats.
		const sign = 1 << 31
		peak := math.Float32frombits(max(math.Float32bits(s.left)&^sign, math.Float32bits(s.right)&^sign))
		if duck == 1 && peak <= ceiling {
			continue
		}
		if duck += release; duck > 1 {
			duck = 1
		}
		if peak*duck > ceiling {
			duck = ceiling / peak
		}
		sum[i] = sample{s.left * duck, s.right * duck}
	}
	return duck
}

func encode(p []byte, sum []sample) {
	for i, s := range sum {
		binary.LittleEndian.PutUint64(p[i*device.SampleBytes:], uint64(math.Float32bits(s.right))<<32|uint64(math.Float32bits(s.left)))
	}
}

func (m *Mixer) retire(v *voice) {
	if v.bus == Music && v.tape != nil {
		v.tape.close()
	}
	if v.fault != nil && !v.clip.reported {
		v.clip.reported = true
		m.complain(skip(v.clip.path, v.fault))
	}
	m.mu.Lock()
	m.playing[v.bus]--
	m.mu.Unlock()
	v.tape = nil
	v.ended.Store(true)
	if v.bus == Music && !v.silenced.Load() {
		m.signal()
	}
}
