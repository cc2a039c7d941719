package sim

import (
	"flag"
	"math/rand/v2"
	"testing"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/play"
)

// bytesASecond is the most that a room may originate.
const bytesASecond = 11_000

var stackedRuns = flag.Int("stacked-runs", 3, "how many runs stack random relics")

// stackRelics plays a fight-filled minute with faults, in which each hero has the most relics that it can,
// drawn at random. It returns what the room originated in a second.
func stackRelics(t *testing.T, seed uint64) (rate float64, acts int) {
	t.Helper()
	cat, dice := content.BuiltIn(), rand.New(rand.NewPCG(seed, 20))
	var stacks [play.Seats]content.Draft
	for i := range stacks {
		for _, k := range dice.Perm(len(cat.Relics)) {
			if !cat.Relics[k].Crown {
				stacks[i] = stacks[i].With(cat.Relics[k].ID)
			}
		}
	}
	r := newRun(Options{
		Pack: packtest.BuiltIn(), Seed: seed, Players: play.Seats, From: 1 + 3*dice.IntN(5), Limit: time.Minute,
		Faults: true,
	})
	r.listen = func(p *player, cues []play.Cue) {
		for _, h := range p.peer.World().Heroes {
			if h.ID == p.peer.World().Own() {
				h.Status.Relics = stacks[p.index]
			}
		}
		for _, cue := range cues {
			if cue.Kind == play.RuleActed {
				acts++
			}
		}
	}
	if err := r.play(); err != nil {
		t.Errorf("seed %d: %v", seed, err)
	}
	bytes := 0
	for _, p := range r.players {
		r.stop(p)
	}
	for _, report := range r.Reports {
		bytes += report.PayloadBytes
		if report.Desyncs > 0 {
			t.Errorf("seed %d: %d desyncs", seed, report.Desyncs)
		}
	}
	return float64(bytes) / r.network.Now().Seconds(), acts
}

// A loop would hang the run, and the simulator's own checks find a desync.
// The rate is judged over all the runs: in any one minute it depends on how many floors and splits fell in it.
func TestStackedRelicsNeitherLoopNorDesyncNorFlood(t *testing.T) {
	var worst, sum float64
	acts := 0
	for i := range *stackedRuns {
		rate, acted := stackRelics(t, uint64(1+i))
		worst, sum, acts = max(worst, rate), sum+rate, acts+acted
	}
	t.Logf("relics acted %d times; the room originated %.0f B/s on average, and %.0f at worst",
		acts, sum/float64(*stackedRuns), worst)
	if sum/float64(*stackedRuns) >= bytesASecond || acts < 20**stackedRuns {
		t.Error("that is a flood, or too quiet to tell")
	}
}
