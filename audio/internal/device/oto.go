//go:build !nosound

package device

import (
	"io"
	"runtime"

	"github.com/ebitengine/oto/v3"
)

// Open plays source until the process ends. It may take long, and oto allows it only once in a process.
func Open(source io.Reader) (*Device, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: Rate, ChannelCount: 2, Format: oto.FormatFloat32LE, ApplicationName: "Lanternfall",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := context.Err(); err != nil {
		return nil, err
	}
	d := &Device{context: context, source: source}
	player := context.NewPlayer(d)
	d.attach(player, runtime.GOOS)
	player.Play()
	return d, nil
}
