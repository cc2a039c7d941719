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
	// beat is how often time moves without a device, and glance how often one that plays is looked at.
	beat   = 50 * time.Millisecond
	glance = 500 * time.Millisecond
	// restAfter is how long a silence lets the device rest.
	restAfter = 2 * time.Second
	// patience is how long a device may take to open, or go without reading, before time goes on without it.
	patience = 2 * time.Second
)

// output is an open device.
type output interface {
	Err() error
	Rest() error
	Wake() error
	Amend(mix device.Amender)
}

// clock moves the mixer on whenever no device does.
type clock struct {
	open                    func(io.Reader) (output, error)
	started, opened, closed sync.Once
	stop, stirred           chan struct{}
	// The device's progress: nil until it is open.
	output atomic.Pointer[output]
	wanted atomic.Bool
	reads  atomic.Int64
	lost   sync.Once
}

func newClock() clock {
	return clock{stop: make(chan struct{}), stirred: make(chan struct{}, 1), open: func(r io.Reader) (output, error) { return device.Open(r) }}
}

// stir says that there may be something new to play.
func (c *clock) stir() {
	select {
	case c.stirred <- struct{}{}:
	default:
	}
}

// Start sets time going, and returns at once. If aloud, it also opens the sound
// device, which one mixer in a process can do. A later call may be the first aloud.
func (m *Mixer) Start(aloud bool) {
	c := &m.clock
	if aloud {
		c.opened.Do(func() {
			c.wanted.Store(true)
			c.stir()
			go m.openDevice()
		})
	}
	c.started.Do(func() { go m.keepTime() })
}

// Drain waits for what has been mixed to leave the device.
func (m *Mixer) Drain() {
	if m.clock.output.Load() != nil {
		time.Sleep(5 * device.Buffer)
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

// keeper is the state of the goroutine that keeps time. It wakes as seldom as it can.
type keeper struct {
	*Mixer
	resting     bool // the device is
	reads       int64
	waited      time.Duration // in beats, so that a suspended process does not blame its device
	last, heard time.Time
	owed        float64 // samples
	scratch     [block * device.SampleBytes]byte
}

func (m *Mixer) keepTime() {
	k, timer := keeper{Mixer: m, last: time.Now(), heard: time.Now()}, time.NewTimer(beat)
	defer timer.Stop()
	for idle := false; ; {
		select {
		case <-m.clock.stop:
			return
		case <-m.clock.stirred:
			if woke := k.listen(); woke || idle {
				k.last, idle = time.Now(), false
				timer.Reset(beat)
			}
			if out := m.clock.output.Load(); out != nil && !k.resting {
				(*out).Amend(m.amend)
			}
		case <-timer.C:
			wait := k.step()
			if idle = wait == 0; !idle {
				timer.Reset(wait)
			}
		}
	}
}

// listen notes whether there is sound, and reports whether it woke the device for it.
func (k *keeper) listen() (woke bool) {
	if _, audible := k.activity(); !audible {
		return false
	}
	woke, k.resting, k.heard = k.resting, false, time.Now()
	if woke {
		_ = (*k.clock.output.Load()).Wake() // Err tells of it
	}
	return woke
}

// step returns when the next is due, or 0 if not until the clock is stirred.
func (k *keeper) step() time.Duration {
	c, now := &k.clock, time.Now()
	passed := min(now.Sub(k.last), patience)
	k.last = now
	k.listen()
	out := c.output.Load()
	if n := c.reads.Load(); n != k.reads && !k.resting {
		if k.reads, k.waited = n, 0; out != nil && now.Sub(k.heard) >= restAfter && (*out).Rest() == nil {
			k.resting = true
			return beat
		}
		return glance
	}
	if c.wanted.Load() && !k.resting {
		if out != nil && (*out).Err() != nil {
			k.lose((*out).Err())
		} else if k.waited += beat; k.waited > patience {
			k.lose(errors.New("it does not answer"))
		}
		return beat
	}
	for k.owed += passed.Seconds() * device.Rate; k.owed >= block; k.owed -= block {
		_, _ = k.Read(k.scratch[:])
	}
	if moving, _ := k.activity(); !moving {
		return 0
	}
	return beat
}
