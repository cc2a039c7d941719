//go:build unix

package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"lanternfall/ui/internal/ptytest"
)

type timings []time.Duration

func (t timings) report(b *testing.B) {
	slices.Sort(t)
	b.ReportMetric(0, "ns/op")
	for _, p := range []int{50, 99} {
		b.ReportMetric(t[len(t)*p/100].Seconds()*1000, fmt.Sprintf("ms-p%d", p))
	}
}

// BenchmarkStart is from starting the process to the hero on the screen.
func BenchmarkStart(b *testing.B) {
	var took timings
	for b.Loop() {
		m := newMachine(b)
		began := time.Now()
		game := m.play("--solo")
		took = append(took, game.Until("the hero", game.Shows("@/")).Sub(began))
		game.Type("\x03")
		game.Wait()
	}
	took.report(b)
}

// BenchmarkMemory is the peak resident memory of a host with a screen, after 20 s of play with three guests.
func BenchmarkMemory(b *testing.B) {
	for b.Loop() {
		host, addr := newMachine(b).host("--autoplay", "--seed", "4")
		for range 3 {
			newMachine(b).play("--join", addr, "--headless")
		}
		time.Sleep(20 * time.Second)
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", host.Cmd.Process.Pid))
		if err != nil {
			b.Skip("it needs /proc")
		}
		var kibibytes float64
		_, peak, _ := strings.Cut(string(status), "VmHWM:")
		_, _ = fmt.Sscan(peak, &kibibytes)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(kibibytes/1024, "MiB")
	}
}

// timeSteps has one player step to and fro, and times each key until the hero has moved on the watcher's screen.
func timeSteps(b *testing.B, player, watcher *ptytest.Terminal, hero string, beforeEach func()) {
	var took timings
	for i := 0; b.Loop(); i++ {
		beforeEach()
		// Longer than a step, and out of phase with the ticks and the frames.
		time.Sleep(170*time.Millisecond + time.Duration(i*7%33)*time.Millisecond)
		moved := moves(watcher, hero)
		pressed := time.Now()
		player.Type([]string{"s", "w"}[i%2])
		took = append(took, watcher.Until("the step", moved).Sub(pressed))
	}
	took.report(b)
}

// BenchmarkKeyToScreen steps in the camp, lit by its fires, while a friend's spells hit the dummy and burn.
func BenchmarkKeyToScreen(b *testing.B) {
	ada, addr := newMachine(b).host("--name", "Ada")
	bo := newMachine(b).play("--join", addr, "--job", "lamplighter")
	ada.Expect("Lamplighter")
	bo.Pressing(" ", "the fight starts", ada.Shows(`1\d\d/200`))
	casts := 0
	timeSteps(b, ada, ada, "@", func() {
		if casts++; casts%2 == 0 {
			bo.Type(fmt.Sprint(casts/2%3 + 1))
		}
	})
}

func BenchmarkKeyToFriend(b *testing.B) {
	ada, addr := newMachine(b).host("--look", "mono")
	bo := newMachine(b).play("--join", addr)
	ada.Expect("@2")
	timeSteps(b, bo, ada, "@2", func() {})
}
