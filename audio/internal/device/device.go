// Package device is the machine's sound output, through oto.
//
// Sound waits in two buffers. The driver's has the size that oto chooses for that driver. oto's
// player holds what has been mixed ahead: the driver takes from it, and plays silence for what it lacks.
package device

import (
	"errors"
	"io"
	"sync/atomic"
	"time"
)

// The device takes little-endian float32 stereo.
const (
	Rate        = 44100
	SampleBytes = 8
)

// MostDelay is the longest that mixed sound takes to be heard: mostAhead, and macOS's 140 ms.
const MostDelay = 330 * time.Millisecond

const (
	mostAhead = 8192 // samples
	// Two shortages within shortageMemory make the player mix half as far ahead again.
	shortageMemory = time.Minute
	// fillTime is how long a driver that starts is given silence, since it takes its whole buffer at once.
	fillTime = 15 * time.Millisecond
)

// leastAhead is how many samples are mixed ahead at first: more than a system's driver takes at once.
func leastAhead(system string) int {
	if system == "darwin" || system == "windows" {
		// Core Audio takes 1,536. WASAPI takes all its free space, up to 2,205, and WinMM 512.
		return 2304
	}
	return 1536 // ALSA takes 1,024, and PulseAudio about as much.
}

// player is what a Device needs of oto's.
type player interface {
	BufferedSize() int
	SetBufferSize(bytes int)
	Err() error
}

// otoContext is what it needs of oto's context.
type otoContext interface {
	Suspend() error
	Resume() error
	Err() error
}

// Device is an open output.
type Device struct {
	context otoContext
	player  player
	source  io.Reader
	started atomic.Pointer[time.Time]

	// Only Read touches these.
	ahead        int // samples
	lastShortage time.Time
}

func (d *Device) attach(p player, system string) {
	d.player = p
	d.setAhead(leastAhead(system))
	d.started.Store(new(time.Now()))
}

func (d *Device) setAhead(samples int) {
	d.ahead = min(samples, mostAhead)
	d.player.SetBufferSize(d.ahead * SampleBytes)
}

// Ahead is how many samples are mixed ahead. Only the source may ask, as it is read.
func (d *Device) Ahead() int { return d.ahead }

// Read is for oto. It only tops up the player's buffer, since whatever waits there delays the next effect.
func (d *Device) Read(p []byte) (int, error) {
	p = p[:min(len(p), d.ahead*SampleBytes-d.player.BufferedSize())]
	if time.Since(*d.started.Load()) < fillTime {
		clear(p)
		return len(p), nil
	}
	n, err := d.source.Read(p)
	if d.player.BufferedSize() == 0 {
		d.wentShort()
	}
	return n, err
}

func (d *Device) wentShort() {
	if time.Since(d.lastShortage) < shortageMemory {
		d.setAhead(d.ahead + d.ahead/2)
	}
	d.lastShortage = time.Now()
}

// Rest stops feeding the device, which then costs nothing.
func (d *Device) Rest() error { return d.context.Suspend() }

// Wake feeds it again.
func (d *Device) Wake() error {
	d.started.Store(new(time.Now()))
	return d.context.Resume()
}

// Err is not nil once the device has failed for good.
func (d *Device) Err() error { return errors.Join(d.context.Err(), d.player.Err()) }
