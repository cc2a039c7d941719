//go:build soak

package sim

import (
	"fmt"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/play"
)

func TestLoopEachOfAHerosFirstRunsLightsALampAndNoBagFillsEarly(t *testing.T) {
	cat := content.BuiltIn()
	for _, job := range cat.Jobs {
		t.Run(job.Name, func(t *testing.T) {
			t.Parallel()
			hero, story, fullest := play.NewHero("Ada", job), "", 0
			for i := range uint64(10) {
				r := newRun(Options{
					Pack: packtest.BuiltIn(), Seed: 7001 + 10*uint64(job.ID) + i, Players: 1,
					Heroes: []play.Record{hero},
				})
				r.goesHome = true
				r.listen = func(p *player, _ []play.Cue) {
					if w := p.peer.World(); r.Floor < 6 && w.Tally.Deepest > 0 && r.Endings == 0 {
						fullest = max(fullest, len(p.peer.Hero().Items))
					}
				}
				if err := r.play(); err != nil {
					t.Fatal(err)
				}
				lit := len(cat.LampsLit(hero.Light))
				hero = r.players[0].peer.Hero()
				opened := len(cat.LampsLit(hero.Light)) - lit
				story += fmt.Sprintf(" floor %d won %v +%d;", r.Floor, r.Won, opened)
				if i < 8 && opened == 0 {
					t.Errorf("run %d lit no lamp", i+1)
				}
			}
			if t.Log(story, "the fullest bag before floor 6 held", fullest); fullest >= play.BagSize {
				t.Error("the bag was full")
			}
		})
	}
}

// bestGear has what adds most to damage, hand to hand and from afar.
var bestGear = [][]string{
	{"Dawnblade", "Firefly jar", "Glass harness"}, {"Thunderhead maul", "Parrying dagger", "Crown of wicks"},
	{"Comet staff", "Storm jar", "Glass harness"}, {"Chandler's taper", "Sandglass lamp", "Glass harness"},
}

func veteranWith(job *content.Job, gear []string) play.Record {
	cat := content.BuiltIn()
	hero := play.Record{Name: "Old", Job: job.ID, XP: play.XPFor(30), Camp: 13, Picks: content.Picks{2, 1, 1, 1}}
	for i, name := range gear {
		hero.Items = append(hero.Items, play.RecordItem{
			GUID: play.GUID{byte(i + 1)}, Kind: cat.Items.ByName(name).ID, Equipped: true,
			Affixes: content.Affixes{cat.Affixes.ByName("Brazen").ID, cat.Affixes.ByName("Keen").ID},
		})
	}
	return hero
}

func TestLoopAVeteranDealsLittleMoreThanANewcomer(t *testing.T) {
	cat := content.BuiltIn()
	for _, depth := range []int{1, 4, 10} {
		for _, job := range cat.Jobs {
			rate := func(hero play.Record) float64 {
				o := Options{Pack: packtest.BuiltIn(), Seed: 7101, Players: 1, From: depth, Floors: depth}
				o.Heroes = []play.Record{hero}
				return Sweep(o, 16).DamageASecond
			}
			newcomer, best := rate(play.NewHero("New", job)), 0.0
			for _, gear := range bestGear {
				if job.Suits(cat.Items.ByName(gear[0])) {
					best = max(best, rate(veteranWith(job, gear)))
				}
			}
			if t.Logf("floor %2d, %s: × %.2f", depth, job.Name, best/newcomer); best >= 1.4*newcomer {
				t.Error("that is too much")
			}
		}
	}
}
