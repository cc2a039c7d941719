package app

import (
	"io"
	"slices"
	"testing"
	"time"

	"lanternfall/ui/internal/live"
)

// BenchmarkStepBytes is what the frames take in which the hero has moved, with all else that changed in them.
// A bot explores and fights for 10 s, so the camera scrolls; in the camp, every tile is lit.
func BenchmarkStepBytes(b *testing.B) {
	for _, where := range []string{"dungeon", "camp"} {
		b.Run(where, func(b *testing.B) {
			r := newRig(b, map[string]live.Way{"camp": live.Host}[where], "Ada", func(o *live.Options) { o.Autoplay = where == "dungeon" })
			shown := newRenderer(io.Discard)
			var sizes []int
			sum := 0
			shown.render(&r.frame.Canvas)
			for b.Loop() {
				for i := range 10 * 30 {
					from := r.party().View.Me.Pos
					<-r.party().Session.Changed()
					r.clock = time.Now()
					if where == "camp" && i%6 == 0 {
						r.keys(0, string("ddddaaaaaaaadddd"[i/6%16]))
					}
					r.settle()
					r.draw()
					if size := len(shown.render(&r.frame.Canvas)); r.party().View.Me.Pos != from {
						sizes, sum = append(sizes, size), sum+size
					}
				}
			}
			slices.Sort(sizes)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(sum/len(sizes)), "B-mean")
			b.ReportMetric(float64(sizes[len(sizes)/2]), "B-p50")
			b.ReportMetric(float64(sizes[len(sizes)*9/10]), "B-p90")
		})
	}
}
