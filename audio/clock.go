package audio

import (
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"lanternfall/audio/internal/device"
)

// ErrNoDevice is the problem of a sound device that cannot be opened, or has gone away.
var ErrNoDevice = errors.New("there is no sound device")

const (
	beat = 25 * time.Millisecond
	// patience is how long a device may take to open, or go without reading, before time goes on without it.
	patience = 2 * time.Second
)

// output is an open device.
type output interface{ Err() error }

// clock moves the mixer on whenever no device does.
type clock struct {
	open                    func(io.Reader) (output, error)
	started, opened, closed sync.Once
	stop                    chan struct{}
	// The device's progress: nil until it is open.
	output atomic.Pointer[output]
	wanted atomic.Bool
	reads  atomic.Int64
	lost   sync.Once
}

func newClock() clock {
	return clock{stop: make(chan struct{}), open: func(r io.Reader) (output, error) { return device.Open(r) }}
}

// Start sets time going, and returns at once. If aloud, it also opens the sound
// device, which one mixer in a process can do. A later call may be the first aloud.
func (m *Mixer) Start(aloud bool) {
	c := &m.clock
	if aloud {
		c.opened.Do(func() {
			c.wanted.Store(true)
			go m.openDevice()
		})
	}
	c.started.Do(func() { go m.keepTime() })
}

// Drain waits for what has been mixed to leave the device.
func (m *Mixer) Drain() {
	if m.clock.output.Load() != nil {
		time.Sleep(6 * device.Buffer)
	}
}

// Close silences the mixer for good.
func (m *Mixer) Close() { m.clock.closed.Do(func() { close(m.clock.stop) }) }

// tap is the mixer as the device reads it.
type tap struct{ mixer *Mixer }

func (t tap) Read(p []byte) (int, error) {
	select {
	case <-t.mixer.clock.stop:
		return 0, io.EOF
	default:
		t.mixer.clock.reads.Add(1)
		return t.mixer.Read(p)
	}
}

func (m *Mixer) openDevice() {
	if out, err := m.clock.open(tap{m}); err != nil {
		m.lose(err)
	} else {
		m.clock.output.Store(&out)
	}
}

func (m *Mixer) lose(cause error) {
	m.clock.wanted.Store(false)
	m.clock.lost.Do(func() { m.complain(fmt.Errorf("%w: %w", ErrNoDevice, cause)) })
}

func (m *Mixer) keepTime() {
	c, ticker := &m.clock, time.NewTicker(beat)
	defer ticker.Stop()
	var (
		reads   int64
		waited  time.Duration // in beats, so that a suspended process does not blame its device
		owed    float64       // samples
		scratch [block * device.SampleBytes]byte
	)
	for last := time.Now(); ; {
		select {
		case <-c.stop:
			return
		case <-ticker.C:
		}
		now := time.Now()
		passed := min(now.Sub(last), patience)
		last = now
		if n := c.reads.Load(); n != reads {
			reads, waited = n, 0
			continue
		}
		if c.wanted.Load() {
			if out := c.output.Load(); out != nil && (*out).Err() != nil {
				m.lose((*out).Err())
			} else if waited += beat; waited > patience {
				m.lose(errors.New("it does not answer"))
			}
			continue
		}
		for owed += passed.Seconds() * device.Rate; owed >= block; owed -= block {
			_, _ = m.Read(scratch[:])
		}
	}
}
