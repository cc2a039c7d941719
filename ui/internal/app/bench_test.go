package app

import (
	"image"
	"io"
	"runtime"
	"slices"
	"testing"
	"time"

	"lanternfall/game/doll"
	"lanternfall/game/floor"
	"lanternfall/game/mode/studio"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/likeness"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/reel"
)

// BenchmarkStepBytes is what the frames take in which the hero has moved, with all else that changed in them.
// A bot explores and fights for 10 s, and steps that scroll the map are counted apart; in the camp, every tile is lit.
func BenchmarkStepBytes(b *testing.B) {
	for _, where := range []string{"dungeon", "camp"} {
		b.Run(where, func(b *testing.B) {
			way := map[string]live.Way{"camp": live.Host}[where]
			r := newRig(b, way, "Ada", func(o *live.Options) { o.Autoplay = where == "dungeon" })
			shown := newRenderer(io.Discard)
			sizes := map[string][]int{}
			shown.render(&r.frame.Canvas)
			for b.Loop() {
				for i := range 10 * 30 {
					from := r.party().View.Me.Pos
					corner, _ := r.game.dungeon.Glyphs.CellOf(floor.Point{})
					<-r.party().Session.Changed()
					r.clock = time.Now()
					if where == "camp" && i%6 == 0 {
						r.keys(0, string("ddddaaaaaaaadddd"[i/6%16]))
					}
					r.settle()
					r.draw()
					size, kind := len(shown.render(&r.frame.Canvas)), "still"
					if now, _ := r.game.dungeon.Glyphs.CellOf(floor.Point{}); now != corner {
						kind = "scrolled"
					}
					if r.party().View.Me.Pos != from {
						sizes[kind] = append(sizes[kind], size)
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			for kind, steps := range sizes {
				slices.Sort(steps)
				b.ReportMetric(float64(steps[len(steps)/2]), "B-"+kind+"-p50")
				b.ReportMetric(float64(steps[len(steps)*9/10]), "B-"+kind+"-p90")
			}
		})
	}
}

// fighting is a game at 120×40 that plays itself, with three companions.
func fighting(b *testing.B, look string) *rig {
	r := newRig(b, live.Solo, "Ada", func(o *live.Options) { o.Autoplay, o.Bots = true, 3 })
	r.env.Terminal.Cell, r.env.LookName = image.Pt(8, 17), look
	r.env.Apply()
	return r
}

// frameTime waits for the next tick, and returns how long its frame takes.
func (r *rig) frameTime() time.Duration {
	select {
	case <-r.party().Session.Changed():
	case <-time.After(tick.Length):
	}
	r.clock = time.Now()
	r.refresh()
	return time.Since(r.clock)
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

// BenchmarkMoment plays until a marked moment and a whole reel are both kept, and plays on while one is saved.
func BenchmarkMoment(b *testing.B) {
	for _, look := range []string{"truecolor", "pixels"} {
		b.Run(look, func(b *testing.B) {
			for b.Loop() {
				r := fighting(b, look)
				for frame := range 2 * int(reel.Length/tick.Length) {
					if r.frameTime(); frame == int(reel.Length/tick.Length) {
						r.markMoment("this")
					}
				}
				kept := liveHeap()
				r.control('s')
				saved, slowest := make(chan struct{}), time.Duration(0)
				go func() { r.exports.Wait(); close(saved) }()
				for saving := true; saving; slowest = max(slowest, r.frameTime()) {
					select {
					case <-saved:
						saving = false
					default:
					}
				}
				_, file := r.exported(".gif")
				b.ReportMetric(float64(len(file))/1e6, "MB-gif")
				r.game.moments.reel.Clip()
				r.game.moments = moments{}
				b.ReportMetric(kept-liveHeap(), "MiB-kept")
				b.ReportMetric(slowest.Seconds()*1e3, "ms-slowest-frame")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkChangedDoll is from dressing a doll anew to the hero wearing that on a friend's map, over loopback.
func BenchmarkChangedDoll(b *testing.B) {
	ada := newRig(b, live.Host, "Ada", usual)
	bo, wardrobe := ada.newFriend("Bo"), ada.env.Pack.Wardrobe
	var slowest []time.Duration
	for i := 0; b.Loop(); i++ {
		dots := wardrobe.Dressed(wardrobe.Outfits[i%2].Name)
		b.StopTimer()
		want, worst := likeness.Of(doll.Baked(dots)).Coat, time.Duration(0)
		b.StartTimer()
		ada.party().Session.Send(studio.Brushwork{Verb: studio.Replace, Dots: dots})
		for bo.party().Likenesses[0] == nil || bo.party().Likenesses[0].Coat != want {
			worst = max(worst, bo.frameTime())
		}
		slowest = append(slowest, worst)
	}
	slices.Sort(slowest)
	b.ReportMetric(slowest[len(slowest)/2].Seconds()*1e3, "ms-slowest-frame-p50")
	b.ReportMetric(slowest[len(slowest)-1].Seconds()*1e3, "ms-slowest-frame")
}
