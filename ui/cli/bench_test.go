//go:build unix

package cli

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"lanternfall/ui/internal/ptytest"
)

type timings []time.Duration

func (t timings) milliseconds(percentile int) float64 {
	slices.Sort(t)
	return t[len(t)*percentile/100].Seconds() * 1000
}

func (t timings) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	for _, p := range []int{50, 99} {
		b.ReportMetric(t.milliseconds(p), fmt.Sprintf("ms-p%d", p))
	}
}

// timeSteps has one player step to and fro, and times each key until the hero has moved on the watcher's screen.
func timeSteps(b *testing.B, player, watcher *ptytest.Terminal, hero string, beforeEach func()) {
	var took timings
	for i := 0; b.Loop(); i++ {
		beforeEach()
		// Longer than a step, and out of phase with the ticks and the frames.
		time.Sleep(170*time.Millisecond + time.Duration(i*7%33)*time.Millisecond)
		moved := watcher.When(moves(watcher, hero))
		pressed := time.Now()
		player.Type([]string{"s", "w"}[i%2])
		took = append(took, moved("the step").Sub(pressed))
	}
	took.report(b)
}

// BenchmarkKeyToScreen steps in the camp, lit by its fires, while a friend's spells hit the dummy and burn.
func BenchmarkKeyToScreen(b *testing.B) {
	ada, addr := newMachine(b).host("--name", "Ada")
	bo := newMachine(b).play("--join", addr, "--name", "Bo", "--job", "lamplighter")
	ada.Expect("Lamplighter")
	bo.Pressing(" ", "the fight starts", ada.Shows(`Training dummy +■+·`))
	casts := 0
	timeSteps(b, ada, ada, "@", func() {
		if casts++; casts%2 == 0 {
			bo.Type(fmt.Sprint(casts/2%3 + 1))
		}
	})
}

func BenchmarkKeyToFriend(b *testing.B) {
	ada, addr := newMachine(b).host("--look", "mono")
	bo := newMachine(b).play("--join", addr, "--name", "Bo")
	ada.Expect("@%")
	timeSteps(b, bo, ada, "@%", func() {})
}
