package hide

import (
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"lanternfall/game/internal/bot"
	"lanternfall/game/play"
	"lanternfall/game/stage"
	"lanternfall/net/room"
)

// alone is a room of one, which has nobody to send to.
type alone struct{}

func (alone) Self() room.PlayerID                     { return 1 }
func (alone) Roster() room.Roster                     { return room.Roster{Members: []room.Member{{ID: 1}}} }
func (alone) Broadcast(room.Kind, room.Stage, []byte) {}
func (alone) SendStatus(room.Stage, []byte)           {}
func (alone) SendBulk(room.PlayerID, []byte)          {}

func soloGame(seed uint64, rules play.HideRules) *Game {
	g := New(Config{Room: alone{}, Dice: rand.New(rand.NewPCG(seed, 0)), Name: func(room.Member) string { return "Ada" }})
	g.Do(play.HideIntent{Verb: play.SetHideRules, Rules: rules})
	g.Begin(Camp{})
	return g
}

// The pictures of a hunt in the smallest window, and in one of 120×40.
var (
	smallWindow = stage.Format{Columns: 80, Rows: 21}
	largeWindow = stage.Format{Columns: 120, Rows: 37}
)

var white, wellPainted = bot.Knack{}, bot.KnackOf(play.Sharp)

// findRate plays rounds of the usual length, on each stage in turn, in which one bot hunts
// three that paint with that knack. It returns the percentage of dolls that were found.
func findRate(rounds int, hider bot.Knack, hunter play.Strength, eyes stage.Format) float64 {
	var next, found atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for round := next.Add(1); round <= int64(rounds); round = next.Add(1) {
				rules := play.UsualHideRules()
				rules.Bots, rules.Strength, rules.Stage = 3, hunter, 1+int(round)%len(stage.BuiltIn().Stages)
				g := soloGame(uint64(round), rules)
				g.Autoplay, g.eyes = true, eyes
				g.cast = func(s play.Strength) bot.Knack {
					k := bot.KnackOf(s)
					k.Strokes, k.Pallor = hider.Strokes, hider.Pallor
					return k
				}
				for g.Phase < play.Reveal {
					g.Tick(g.clock.Duration())
				}
				found.Add(int64(g.count(func(p *player) bool { return p.FoundBy != 0 })))
			}
		})
	}
	workers.Wait()
	return 100 * float64(found.Load()) / float64(3*rounds)
}

func checkPaintMatters(t *testing.T, rounds int, eyes stage.Format) {
	t.Helper()
	bare, painted := findRate(rounds, white, play.Fair, eyes), findRate(rounds, wellPainted, play.Fair, eyes)
	t.Logf("%-9v %3d×%d: white %.0f%%, well painted %.0f%%", eyes.Look, eyes.Columns, eyes.Rows, bare, painted)
	if bare < 90 || painted < 25 || painted > 60 {
		t.Error("white dolls must be found at least 90% of the time, and well-painted ones 25-60%")
	}
}

func TestPaintMatters(t *testing.T) { checkPaintMatters(t, 24, smallWindow) }
