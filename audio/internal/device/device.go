// Package device is the machine's sound output, through oto.
package device

import (
	"errors"
	"io"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"
)

// The device takes little-endian float32 stereo.
const (
	Rate        = 44100
	SampleBytes = 8
)

// period is the samples that the device takes at once. Each one costs a wake-up, which is
// dearer than mixing it, so it is as long as an effect's delay allows: a cue waits for
// at most two, as the write before its own ends, and then its own.
const period = 1024

// MostAhead is the most samples that oto has read and not yet played.
const MostAhead = 4 * period

// Buffer is how much sound the device holds: two periods, or 46 ms.
const Buffer = (2*period*time.Second + Rate - 1) / Rate

const (
	// oto is kept a period ahead, and a sample more, so that an empty buffer shows that it went short.
	leastAhead = (period + 1) * SampleBytes
	// It is kept further ahead if it goes short shortages times within a second, as for a driver that takes more at once.
	shortages = 6
	// fillTime is for a device that has been idle to fill its buffer, which oto does with silence faster than we could mix.
	fillTime = 2 * time.Millisecond
)

// Device is an open output.
type Device struct {
	context *oto.Context
	player  *oto.Player // a player with no reference is collected in mid-clip
	source  io.Reader
	filling atomic.Bool
	ahead   atomic.Int64 // bytes

	// mixing keeps a read from coming between an amendment's mixing and its start.
	mixing     sync.Mutex
	amendments [mostAmendments]amendment

	// Only oto's reading touches these.
	short      int
	shortSince time.Time
}

// Open plays r until the process ends. It may take long, and works only once in a process.
func Open(r io.Reader) (*Device, error) {
	hush()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: Rate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: Buffer, ApplicationName: "Lanternfall",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := context.Err(); err != nil {
		return nil, err
	}
	d := &Device{context: context, source: r}
	d.ahead.Store(leastAhead)
	d.filling.Store(true)
	d.player = context.NewPlayer(d)
	d.player.SetBufferSize(leastAhead)
	d.player.Play()
	return d, nil
}

// Read is for oto. It gives only what tops up oto's buffer, which would otherwise take as much again.
func (d *Device) Read(p []byte) (int, error) {
	if d.filling.Swap(false) {
		time.Sleep(fillTime)
	}
	// A goroutine that is woken inherits its waker's time slice, which ran out in the wait for the device.
	// Taking a new one is cheaper than the signal that would preempt it.
	runtime.Gosched()
	d.mixing.Lock()
	defer d.mixing.Unlock()
	buffered := d.player.BufferedSize()
	d.placeAmendments(buffered)
	if buffered == 0 {
		d.wentShort()
	}
	return d.source.Read(p[:min(len(p), int(d.ahead.Load())-buffered)])
}

func (d *Device) wentShort() {
	if time.Since(d.shortSince) > time.Second {
		d.short, d.shortSince = 0, time.Now()
	}
	if d.short++; d.short >= shortages {
		ahead := min(MostAhead*SampleBytes, d.ahead.Load()+period/2*SampleBytes)
		d.short = 0
		d.ahead.Store(ahead)
		d.player.SetBufferSize(int(ahead))
	}
}

// Rest stops feeding the device, which then costs nothing.
func (d *Device) Rest() error { return d.context.Suspend() }

// Wake feeds it again.
func (d *Device) Wake() error {
	d.filling.Store(true)
	return d.context.Resume()
}

// Err is not nil once the device has failed.
func (d *Device) Err() error { return errors.Join(d.context.Err(), d.player.Err()) }
