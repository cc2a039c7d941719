// Package scenetest gives the tests of a painter games to paint.
package scenetest

import (
	"iter"
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"lanternfall/game/input"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/peer"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/sprite"
)

// Game is a view and its scene, on a clock of its own.
type Game struct {
	Scene *scene.Scene
	View  play.View
	Now   time.Time
}

// Art returns the game's own.
var Art = sync.OnceValue(func() scene.Art { return must(scene.ReadArt(packtest.BuiltIn())) })

// Sprites returns the game's own.
func Sprites() *sprite.Book { return Art().Sprites }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// New returns a game with an empty view.
func New() *Game {
	return &Game{Scene: scene.New(packtest.BuiltIn().Catalogue, Art()), Now: time.Unix(0, 0)}
}

// List returns what there is to draw now.
func (g *Game) List(steady bool) *scene.List {
	return g.Scene.Compose(&g.View, g.View.Me.Pos, steady, g.Now)
}

// Crowded reports whether four enemies or more are in a fight that the viewer is still part of.
func (g *Game) Crowded() bool {
	awake := slices.DeleteFunc(slices.Clone(g.View.Enemies), func(e play.Enemy) bool { return e.After == play.NoSeat })
	return len(awake) >= 4 && !g.View.Me.Fallen()
}

// Watch yields each tick of four bots on one floor, until they leave it.
func (g *Game) Watch(tb testing.TB, seed uint64, depth int) iter.Seq[tick.Count] {
	catalogue, place := packtest.BuiltIn().Catalogue, play.Place{Depth: depth}
	hero := play.NewHero("Wren", catalogue.Jobs[int(seed)%len(catalogue.Jobs)])
	hero.XP = play.XPFor(depth + 3)
	dice, log := rand.NewChaCha8([32]byte{}), slog.New(slog.DiscardHandler)
	game := peer.New(peer.Config{
		Pack: packtest.BuiltIn(), Hero: hero, Seed: seed, Entropy: dice, Autoplay: true, Log: log,
	})
	if err := game.Try(input.Open{Run: play.Run{Seed: seed, Place: place}, Bots: 3}); err != nil {
		tb.Fatal(err)
	}
	g.Now = g.Now.Add(time.Minute) // nothing of an earlier game still shows
	return func(yield func(tick.Count) bool) {
		for ticks := tick.Count(1); ticks < 4*60*tick.Second; ticks++ {
			g.Now = g.Now.Add(tick.Length)
			game.Apply(input.Time(ticks.Duration()))
			game.View(&g.View)
			for _, cue := range game.TakeCues() {
				g.Scene.Take(cue, g.Now)
			}
			if g.View.Place != place || !yield(ticks) {
				return
			}
		}
	}
}
