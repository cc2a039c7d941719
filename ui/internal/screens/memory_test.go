//go:build soak

package screens

import (
	"runtime"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/sound"
)

// TestAScreenForTwoHours plays on a virtual clock, with autosave, muted music and a frame a second.
func TestAScreenForTwoHours(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, live.Solo, "Ada", func(o *live.Options) { o.Bots, o.Autoplay = 3, true })
		r.now = time.Now
		r.speaker.StartMusic(sound.Library{})
		r.speaker.Start()
		t.Cleanup(r.speaker.Close)
		var screen canvas.Screen
		var out []byte
		var heap []uint64
		for range 12 {
			for range 10 * 60 {
				time.Sleep(time.Second)
				r.game.refresh()
				r.draw()
				out, r.commands = screen.Update(out[:0], &r.canvas), nil
			}
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			heap = append(heap, stats.HeapAlloc>>10)
		}
		t.Logf("live heap every ten minutes, in KiB: %v; floor %d, %d slain", heap, r.game.View.Depth, r.game.View.Tally.Kills)
		if early, late := slices.Max(heap[:4]), slices.Max(heap[8:]); late > early*5/4 {
			t.Errorf("it grew from %d KiB to %d", early, late)
		}
	})
}
