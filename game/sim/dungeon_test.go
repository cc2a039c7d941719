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

// A Cutpurse wins about one run in three, and away from bosses it burns a wick in one run of nine.
// Harder blows show far sooner in the second figure than in the first.
func TestALoneBotWinsItsShareOfWholeRuns(t *testing.T) {
	s := sweep(t, Options{Seed: 1, Players: 1, Job: content.BuiltIn().Jobs.ByName("Cutpurse")}, 14)
	if s.Wins < 3 || s.FloorWipes > 4 {
		t.Errorf("it fared too badly: %d wins of 14, and %d wicks burnt on floors with no boss", s.Wins, s.FloorWipes)
	}
}
