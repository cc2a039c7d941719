// Package storetest makes saved runs for tests.
package storetest

import (
	"crypto/rand"
	"log/slog"
	"testing"

	"lanternfall/game/input"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/peer"
	"lanternfall/game/play"
	"lanternfall/saves/store"
)

// Open returns the game of a slot's hero, alone in a room.
func Open(tb testing.TB, slot *store.Slot, open input.Open) *peer.Peer {
	tb.Helper()
	game := peer.New(peer.Config{
		Pack: packtest.BuiltIn(), Hero: slot.Hero, Token: slot.Token,
		Entropy: rand.Reader, Log: slog.New(slog.DiscardHandler),
	})
	if err := game.Try(open); err != nil {
		tb.Fatal(err)
	}
	return game
}

// Plant saves a slot's hero at the start of a run of its own.
func Plant(tb testing.TB, slot *store.Slot, at play.Run) store.Run {
	tb.Helper()
	return Keep(tb, slot, Open(tb, slot, input.Open{Run: at}))
}

// Keep saves a game as the slot's hero and a run of its own.
func Keep(tb testing.TB, slot *store.Slot, game *peer.Peer) store.Run {
	tb.Helper()
	run := store.Run{Own: true}
	run.SavedRun, _ = game.SavedRun()
	slot.Hero = game.Hero()
	for _, err := range []error{slot.WriteRun(&run), slot.Write()} {
		if err != nil {
			tb.Fatal(err)
		}
	}
	return run
}
