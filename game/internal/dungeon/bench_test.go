package dungeon

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"lanternfall/game/floor"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/play"
	"lanternfall/game/tick"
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
			plan.Enemies = append(plan.Enemies, floorgen.Enemy{Species: dwellers[dice.IntN(len(dwellers))].Species.Get(), Pos: p})
		}
	}
	tb.host().host.Build(play.Place{Depth: 1}, false, plan)
	tb.pacify()
	return tb
}
