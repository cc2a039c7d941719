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
	// beat is how often the device is checked, or time moves without one.
	beat = 50 * time.Millisecond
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
}

// clock moves a mixer on: by the device's reading it, or else by reading it itself.
type clock struct {
	mixer                   *Mixer
	open                    func(io.Reader) (output, error)
	started, opened, closed sync.Once
	stop, stirred           chan struct{}

	aloud, wasRead atomic.Bool
	device         atomic.Pointer[output] // nil until it is open
	lost           atomic.Bool            // until it next reads

	// Only run touches these. The durations count beats, so that a suspended process does not blame its device.
	resting        bool
	silent, unread time.Duration
}

func newClock(m *Mixer) *clock {
	open := func(r io.Reader) (output, error) { return device.Open(r) }
	return &clock{mixer: m, open: open, stop: make(chan struct{}), stirred: make(chan struct{}, 1)}
}

// Start sets time going, and returns at once. If aloud, it also opens the sound
// device, which one mixer in a process can do. A later call may be the first aloud.
func (m *Mixer) Start(aloud bool) {
	c := m.clock
	if aloud {
		c.aloud.Store(true)
		c.opened.Do(func() { go c.openDevice() })
	}
	c.started.Do(func() { go c.run() })
}

// Drain waits for what has been mixed to leave the device.
func (m *Mixer) Drain() {
	if m.clock.device.Load() != nil {
		time.Sleep(device.MostDelay)
	}
}

// Close silences the mixer for good.
func (m *Mixer) Close() { m.clock.closed.Do(func() { close(m.clock.stop) }) }

// Read is the mixer as the device reads it.
func (c *clock) Read(p []byte) (int, error) {
	select {
	case <-c.stop:
		return 0, io.EOF
	default:
		c.wasRead.Store(true)
		return c.mixer.Read(p)
	}
}

func (c *clock) openDevice() {
	out, err := c.open(c)
	if err != nil {
		c.lose(err)
		return
	}
	c.device.Store(&out)
}

func (c *clock) lose(cause error) {
	if c.lost.CompareAndSwap(false, true) {
		c.mixer.complain(fmt.Errorf("%w: %w", ErrNoDevice, cause))
	}
}

func (c *clock) run() {
	ticker, last := time.NewTicker(beat), time.Now()
	defer ticker.Stop()
	for {
		select {
		case <-c.stop:
			return
		case <-c.stirred:
			c.wakeForSound()
		case now := <-ticker.C:
			c.silent += beat
			c.wakeForSound()
			if c.aloud.Load() && !c.resting {
				c.checkDevice()
			}
			if !c.aloud.Load() || c.resting || c.lost.Load() {
				samples := int64(min(now.Sub(last), patience) * device.Rate / time.Second)
				_, _ = io.CopyN(io.Discard, c.mixer, samples*device.SampleBytes) // neither can fail
			}
			last = now
		}
	}
}

func (c *clock) wakeForSound() {
	if !c.mixer.audible() {
		return
	}
	if c.resting {
		_ = (*c.device.Load()).Wake() // Err tells of it
	}
	c.resting, c.silent = false, 0
}

func (c *clock) checkDevice() {
	out, read := c.device.Load(), c.wasRead.Swap(false)
	c.unread += beat
	switch {
	case out != nil && (*out).Err() != nil:
		c.lose((*out).Err())
	case read:
		c.unread = 0
		c.lost.Store(false)
		if out != nil && c.silent >= restAfter {
			c.resting = (*out).Rest() == nil
		}
	case c.unread > patience:
		c.lose(errors.New("it does not answer"))
	}
}
