// Package device is the machine's sound output, through oto.
package device

import (
	"errors"
	"io"
	"time"

	"github.com/ebitengine/oto/v3"
)

// The device takes little-endian float32 stereo.
const (
	Rate        = 44100
	SampleBytes = 8
)

// Buffer is how much sound oto reads ahead, and also how much the device holds.
// It trades an effect's delay against gaps on a busy machine.
const Buffer = 25 * time.Millisecond

// Device is an open output.
type Device struct {
	context *oto.Context
	player  *oto.Player // a player with no reference is collected in mid-clip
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
	player := context.NewPlayer(r)
	player.SetBufferSize(int(Rate*Buffer/time.Second) * SampleBytes)
	player.Play()
	return &Device{context, player}, nil
}

// Err is not nil once the device has failed.
func (d *Device) Err() error { return errors.Join(d.context.Err(), d.player.Err()) }

// Ahead returns how many bytes have been read, and not yet handed to the device.
func (d *Device) Ahead() int { return d.player.BufferedSize() }
