package dungeon

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"lanternfall/game/floor"
	"lanternfall/game/internal/bot"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/room"
)

// BenchmarkHorde is one tick of a host that owns every enemy, on one open floor. All are of the last three
// biomes and kept awake, and the hero, who cannot fall, walks to and fro so that they must keep finding their way.
func BenchmarkHorde(b *testing.B) {
	for _, count := range []int{200, 500, 1000, 2000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			var tb *table
			alive, ticks := 0, 0
			for ; b.Loop(); ticks++ {
				if ticks%int(10*tick.Second) == 0 {
					b.StopTimer()
					tb = newHorde(b, count)
					b.StartTimer()
				}
				p := tb.host()
				p.me().Status.Health = 1
				p.me().Afflict(ailment("Undying"))
				if ticks%20 == 0 {
					p.do(play.Intent{Verb: play.Walk, Dir: floor.Dir(ticks / 20 % 4)})
				}
				for _, e := range p.Enemies {
					e.Mind.Threat[0] = 100
				}
				p.Tick()
				alive += len(p.Enemies)
				tb.post, p.events = nil, p.events[:0]
				p.TakeCues()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(alive), "ns/enemy")
			b.ReportMetric(float64(alive)/float64(ticks), "enemies")
		})
	}
}

func newHorde(b *testing.B, count int) *table {
	tb, dice := newTable(b, "Warden"), rand.New(rand.NewPCG(1, 1))
	plan := &floorgen.Plan{Start: floor.Point{X: floor.Width / 2, Y: floor.Height / 2}}
	for _, i := range dice.Perm(floor.Width * floor.Height) {
		p := floor.Point{X: i % floor.Width, Y: i / floor.Width}
		plan.Terrain.Set(p, floor.Ground)
		if dwellers := cat.Biomes[2+i%3].Dwellers; len(plan.Enemies) < count && p != plan.Start {
			plan.Enemies = append(plan.Enemies, floorgen.Enemy{
				Species: dwellers[dice.IntN(len(dwellers))].Species.Get(), Pos: p,
			})
		}
	}
	tb.host().host.Build(event.Enter{Place: play.Place{Depth: 1}}, plan)
	tb.pacify()
	return tb
}

// BenchmarkBossFight is four peers in the last phase of each boss's fight.
// It reports one peer's tick, with its bot, and what the busiest peer sends.
func BenchmarkBossFight(b *testing.B) {
	for biome, each := range cat.Biomes {
		b.Run(each.Boss.Get().Name, func(b *testing.B) {
			party := newBand(b, play.Seats, bot.Style{})
			party.enterArena(biome)
			host, from := party.host(), len(party.post)
			host.emit(&event.Result{
				Enemy:  host.state.Boss().Facts.ID,
				Result: enemy.Result{Damage: host.state.Boss().Facts.Health * 7 / 10},
			})
			ticks := 0
			for b.Loop() {
				party.unhurt(30*tick.Second, func() bool { ticks++; return false })
			}
			sent := map[room.PlayerID]int{}
			for _, l := range party.post[from:] {
				if l.message != nil {
					sent[l.from] += len(l.message.Payload)
				} else {
					sent[l.from] += len(l.status.Payload)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(ticks*play.Seats), "µs/tick")
			most := slices.Max(slices.Collect(maps.Values(sent)))
			b.ReportMetric(float64(most)/1000/(float64(ticks)/float64(tick.Second)), "kB/s")
		})
	}
}
