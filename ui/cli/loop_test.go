//go:build unix

package cli

import (
	"strings"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/input"
	"lanternfall/game/play"
	"lanternfall/saves/store"
	"lanternfall/saves/store/storetest"
	"lanternfall/ui/internal/ptytest"
)

// inArena returns a machine on which Ada stands before the last boss, with all the relics that she is owed.
// The boss has that much health and power, and she has burnt that many wicks.
func inArena(t *testing.T, boss content.Strength, burnt int) machine {
	m := newMachine(t)
	slot := store.Open(m.dir).Adopt(play.NewHero("Ada", content.BuiltIn().Jobs[1]))
	defer slot.Release()
	game := storetest.Open(t, slot, input.Open{Run: play.Run{Seed: 5, Place: play.Place{Depth: 15}}})
	game.Apply(play.Intent{Verb: play.TakeBuild})
	w := game.World()
	w.Ground.Burnt, w.Ground.Arena.Act, w.Heroes[0].Status.Pos = burnt, play.Fighting, w.Ground.Arena.Entry
	for _, e := range w.Enemies {
		if e.Species.Boss {
			e.Facts.Health, e.Facts.Power = boss.Health, boss.Power
		}
	}
	storetest.Keep(t, slot, game)
	return m
}

// wantsANewRun presses the one key, and requires that the run of seed 5 has given way to another.
func wantsANewRun(m machine, players ...*ptytest.Terminal) {
	m.Helper()
	for _, game := range players {
		game.Expect("Enter new run")
		game.Type("\r") // once, since a second would take it back
	}
	players[0].Expect("Rootcellars . floor 1")
	players[0].Type("\x03")
	players[0].Wait()
	runs, err := store.Open(m.dir).Runs()
	if err != nil || len(runs) != 1 || runs[0].Seed == 5 || runs[0].Place != (play.Place{Depth: 1}) {
		m.Fatalf("%d runs wait: %v", len(runs), err)
	}
	if shown := m.output("code", "show", m.output("code", "export")); !strings.Contains(shown, "The gate lamp") {
		m.Errorf("the code has no lamp:\n%s", shown)
	}
}

func TestFromTheTitleThroughTheLastWickToANewRun(t *testing.T) {
	t.Parallel()
	m := inArena(t, content.Strength{Health: 10_000, Power: 100_000}, play.Wicks-1)
	game := ptytest.Start(t, m.command(), 80, 24)
	click(game, "Continue")
	game.Expect("last wick")
	game.Type(" ")
	game.Expect("(?s)The last wick is out.*The gate lamp is lit.*Enter new run")
	wantsANewRun(m, game)
}

func TestTwoPlayersWinClimbHomeAndGoAgain(t *testing.T) {
	t.Parallel()
	m := inArena(t, content.Strength{Health: 1, Power: 1}, 0)
	ada, addr := m.host()
	bo := newMachine(t).play("--join", addr, "--name", "Bo")
	bo.Expect("Catch up with this floor")
	bo.Pressing("\r", "Bo has a build", func() bool { return !bo.Shows("Catch up")() })
	ada.Pressing(" ", "the King is slain", ada.Shows("seal on the stairs"))
	ada.Type("\r")
	click(ada, "Climb home")
	for _, game := range []*ptytest.Terminal{ada, bo} {
		game.Expect("(?s)Victory.*Ada +Bo.*5 for the win.*Enter new run")
	}
	wantsANewRun(m, ada, bo)
}
