//go:build soak

package sim

import (
	"flag"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/play"
)

var (
	relicRuns = flag.Int("relic-runs", 192, "how many runs each figure of builds and footwork is taken from")
	relicSeed = flag.Uint64("relic-seed", 9001, "the first of their seeds")
)

// trialRuns plays one of each job in turn, with every lamp lit, and has hear told of each run before it starts.
func trialRuns(t *testing.T, o Options, hear func(*run)) (results []Result) {
	t.Helper()
	// With no puzzle rooms, since the bots that solve one spend time there which others do not.
	fights, cat := *packtest.BuiltIn(), *content.BuiltIn()
	fights.Catalogue, cat.Rooms = &cat, nil
	results = make([]Result, *relicRuns)
	var wait sync.WaitGroup
	for i := range results {
		o.Pack, o.Seed, o.Heroes = &fights, *relicSeed+uint64(i), nil
		for seat := range o.Players {
			hero := play.NewHero(fmt.Sprint("Bot ", seat), cat.Jobs[(i+seat)%len(cat.Jobs)])
			hero.Light = play.MaxFigure
			o.Heroes = append(o.Heroes, hero)
		}
		r := newRun(o)
		hear(r)
		wait.Go(func() {
			if err := r.play(); err != nil {
				t.Error(r.Options.Seed, err)
			}
			results[i] = r.Result
		})
	}
	wait.Wait()
	return results
}

func median[N float64 | time.Duration](results []Result, figure func(Result) (N, bool)) (middle N) {
	var all []N
	for _, r := range results {
		if n, counts := figure(r); counts {
			all = append(all, n)
		}
	}
	if slices.Sort(all); len(all) > 0 {
		middle = all[len(all)/2]
	}
	return middle
}

func damageRate(r Result) (float64, bool) { return r.Damage.ASecond(), true }

func timeToWin(r Result) (time.Duration, bool) { return r.Played, r.Won }

func losses(results []Result) int {
	return len(slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return r.Won }))
}

func TestRelicsThatSuitDealHalfAsMuchAgainAsRandomOnes(t *testing.T) {
	rates := map[play.Picking]float64{}
	for _, picking := range []play.Picking{play.PickAtRandom, play.PickSuited} {
		var runs []*run
		results := trialRuns(t, Options{Players: 1, From: 13, Floors: 14, Relics: picking}, func(r *run) {
			runs = append(runs, r)
		})
		rates[picking] = median(results, damageRate)
		t.Logf("%-6v deals %.0f a second, loses %d, and wins in %v",
			picking, rates[picking], losses(results), median(results, timeToWin).Round(time.Second))
		if picking == play.PickSuited {
			logShares(t, runs)
		}
	}
	if rates[play.PickSuited] < 1.5*rates[play.PickAtRandom] {
		t.Error("that is too little")
	}
}

// logShares gives what each relic dealt in a second of fighting, as if it were of the first rank.
func logShares(t *testing.T, runs []*run) {
	t.Helper()
	rates := map[*content.Relic][]float64{}
	for _, r := range runs {
		var v play.View
		w := r.players[0].peer.World()
		w.View(w.Own(), &v)
		for _, held := range v.Me.Relics {
			share := Damage{Dealt: 100 * held.Dealt / int(held.Rank.Share()), Fought: r.Damage.Fought}
			rates[held.Relic] = append(rates[held.Relic], share.ASecond())
		}
	}
	for _, relic := range content.BuiltIn().Relics {
		if all := slices.Sorted(slices.Values(rates[relic])); len(all) > 0 {
			t.Logf("%16s %5.1f, in %d runs", relic.Name, all[len(all)/2], len(all))
		}
	}
}

func TestRelicsAreNeitherShunnedNorAlwaysTaken(t *testing.T) {
	var lock sync.Mutex
	offered, taken := map[content.ID]int{}, map[content.ID]int{}
	for _, players := range []int{1, 2, play.Seats} {
		// New heroes at the last camp draft in turn what a whole run would have offered them by then.
		trialRuns(t, Options{Players: players, From: 13, Limit: 3 * time.Second}, func(r *run) {
			var tables [play.Seats][]play.Offer
			var rounds [play.Seats]int
			r.listen = func(p *player, _ []play.Cue) {
				var v play.View
				w := p.peer.World()
				w.View(w.Own(), &v)
				lock.Lock()
				defer lock.Unlock()
				if draft := w.Relics(); draft.Len() > rounds[p.index] {
					rounds[p.index] = draft.Len()
					taken[content.ID(draft[draft.Len()-1])]++
					for _, o := range tables[p.index] {
						offered[o.ID]++
					}
				}
				tables[p.index] = slices.DeleteFunc(v.Me.Offers, func(o play.Offer) bool { return !o.Open })
			}
		})
	}
	for _, r := range content.BuiltIn().Relics {
		if r.Crown {
			continue
		}
		share := 100 * taken[r.ID] / max(1, offered[r.ID])
		if t.Logf("%16s is taken from %d%% of %d offers", r.Name, share, offered[r.ID]); share < 2 || share > 60 {
			t.Error("that is out of bounds")
		}
	}
}

func TestFootworkBeatsHeedlessPlay(t *testing.T) {
	for players := 1; players <= 2; players++ {
		var took [2]time.Duration
		var lost [2]int
		for i, heedless := range []bool{false, true} {
			results := trialRuns(t, Options{Players: players, From: 7, Floors: 8, Heedless: heedless}, func(*run) {})
			took[i], lost[i] = median(results, timeToWin), losses(results)
			t.Logf("%d, heedless %-5v: %.0f a second, %d lost, wins in %v",
				players, heedless, median(results, damageRate), lost[i], took[i].Round(time.Second))
		}
		// docs/balance.md gives the figures, which fall short of this margin.
		byFar := 4*took[1] >= 5*took[0] || lost[1] >= max(2, 2*lost[0])
		if took[1] <= took[0] || players == 1 && !byFar {
			t.Error("footwork is worth too little")
		}
	}
}
