//go:build unix

package screens

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"testing"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/peer"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/ptytest"
)

const crashEnv = "LANTERNFALL_TEST_CRASH"

// TestMain doubles as a game that crashes on a key: s in the screens, g in the game's own goroutine.
func TestMain(m *testing.M) {
	dir := os.Getenv(crashEnv)
	if dir == "" {
		os.Exit(m.Run())
	}
	config, err := testConfig(dir, live.Solo, "Ada", usual)
	if err != nil {
		panic(err)
	}
	report, err := Run(context.Background(), config, tea.WithFilter(func(_ tea.Model, msg tea.Msg) tea.Msg {
		if key, ok := msg.(tea.KeyPressMsg); ok && key.Text == "s" {
			return done(func() { panic("in a screen") })
		} else if ok {
			config.Session.With(func(p *peer.Peer) { p.World().Enemies[0].Species = nil })
			return nil
		}
		return msg
	}))
	fmt.Println("crashed:", errors.Is(err, live.ErrCrashed), "saved:", report.SaveErr == nil)
}

func TestTheTerminalIsRestoredAfterAPanic(t *testing.T) {
	for _, key := range []string{"s", "g"} {
		cmd := exec.CommandContext(t.Context(), os.Args[0])
		cmd.Env = append(os.Environ(), crashEnv+"="+t.TempDir())
		game := ptytest.Start(t, cmd, 80, 24)
		game.Expect("floor 1")
		game.Type(key)
		game.Expect("crashed: true saved: true")
		game.Wait()
		game.Until("the terminal is restored", game.Restored)
	}
}
