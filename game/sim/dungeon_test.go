package sim

import (
	"testing"
	"time"

	"lanternfall/game/content"
)

func TestEveryBiomePassesWithFaults(t *testing.T) {
	for from := 4; from <= content.BuiltIn().LastFloor(); from += content.FloorsPerBiome {
		sweep(t, Options{Seed: 1, Players: 6, From: from, Limit: 90 * time.Second, Faults: true}, 2)
	}
}

// The odds are for the soak to measure. This only requires that the way to the end is open.
func TestALoneBotCanWinAWholeRun(t *testing.T) {
	for seed := range uint64(12) {
		if s := sweep(t, Options{Seed: 2 * seed, Players: 1, Job: content.BuiltIn().Jobs.ByName("Cutpurse")}, 2); s.Wins > 0 {
			return
		}
	}
	t.Error("it lost 24 runs")
}
