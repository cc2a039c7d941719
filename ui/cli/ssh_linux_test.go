package cli

import (
	"testing"
	"time"

	"lanternfall/ui/internal/ptytest"
)

// BenchmarkGuestsOverSSH has a host and three guests explore and fight for 20 s. The load is that of the
// host's whole process, with its own screen. The memory is how far its peak rose for each guest.
func BenchmarkGuestsOverSSH(b *testing.B) {
	for b.Loop() {
		host, addr := newMachine(b).hostSSH("--seed", "4")
		time.Sleep(3 * time.Second)
		alone, players := peakMebibytes(b, host), []*ptytest.Terminal{host}
		for _, name := range []string{"bo", "cy", "di"} {
			players = append(players, joinOverSSH(newMachine(b).ssh(name, addr)))
		}
		for _, player := range players {
			player.Type("\r")
		}
		host.Expect("floor 1")
		load := make(chan float64)
		go func() {
			percent, _ := watchLoad(host, 20*time.Second)
			load <- percent
		}()
		for i, measured := 0, false; !measured; i++ {
			select {
			case percent := <-load:
				b.ReportMetric(percent, "%core")
				measured = true
			case <-time.After(50 * time.Millisecond):
				players[i%len(players)].Type([]string{"x", "x", "1"}[i%3])
			}
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric((peakMebibytes(b, host)-alone)/3, "MiB/guest")
	}
}
