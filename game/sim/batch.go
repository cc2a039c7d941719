package sim

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"lanternfall/game/mode"
	"lanternfall/game/mode/draw"
	"lanternfall/game/mode/hide"
	"lanternfall/net/wire"
)

// Summary is how a number of runs went.
type Summary struct {
	Runs        int           `json:"runs"`
	Failed      []uint64      `json:"failed"`
	Wins        int           `json:"wins"`
	GameMinutes float64       `json:"game_minutes"` // the median
	Faults      map[Fault]int `json:"faults"`
	Digest      string        `json:"digest"`
	HideRounds  int           `json:"hide_rounds,omitempty"`
	DrawRounds  int           `json:"draw_rounds,omitempty"`
	// Wipes are those after which a run went on, and Endings count the runs that came to theirs.
	Wipes     int   `json:"wipes"`
	Endings   int   `json:"endings"`
	Rooms     Rooms `json:"rooms"`
	Galleries int   `json:"galleries,omitempty"`
	// FloorWipes are those on floors with no boss, of AllWipes, which counts last wicks too.
	FloorWipes int `json:"-"`
	AllWipes   int `json:"-"`
	// Rounds are those that were scored, in any mode.
	Rounds int `json:"-"`
	// WinMinutes is the shortest, the median and the longest of the runs that were won.
	WinMinutes []float64 `json:"win_minutes,omitempty"`
	// LostOn counts the other runs by their deepest floor.
	LostOn map[int]int `json:"lost_on,omitempty"`
	// GoldSpent is the percentage of all that the heroes earned that was gone when they left their last camp.
	GoldSpent int          `json:"gold_spent,omitempty"`
	Bosses    []BossRecord `json:"bosses,omitempty"`
	// DamageASecond is the median, over the runs, of a hero's damage while enemies are after the party.
	DamageASecond float64 `json:"damage_a_second,omitempty"`
	// Failures has the failed runs, by seed.
	Failures []Result `json:"-"`
}

// Sweep plays runs with the seeds from o.Seed up, on every core.
func Sweep(o Options, runs int) Summary {
	results := make([]Result, runs)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(runs); i = next.Add(1) - 1 {
				one := o
				one.Seed += uint64(i)
				results[i] = Run(one)
			}
		})
	}
	workers.Wait()

	s := Summary{Runs: runs, Failed: []uint64{}, Faults: map[Fault]int{}, LostOn: map[int]int{}}
	var minutes, winning, rates []float64
	var digests []wire.Digest
	var gold Gold
	for _, r := range results {
		if r.Err != nil {
			s.Failed, s.Failures = append(s.Failed, r.Seed), append(s.Failures, r)
		}
		s.Rounds, s.Wipes, s.Endings = s.Rounds+r.Rounds, s.Wipes+r.Wipes, s.Endings+r.Endings
		s.Rooms = Rooms{s.Rooms.Met + r.Rooms.Met, s.Rooms.Solved + r.Rooms.Solved}
		s.Galleries += r.Galleries
		s.FloorWipes, s.AllWipes = s.FloorWipes+r.FloorWipes, s.AllWipes+r.AllWipes
		if r.Won {
			s.Wins, winning = s.Wins+1, append(winning, hundredths(r.Played.Minutes()))
		} else if o.Limit == 0 && o.Mode == mode.Dungeon {
			s.LostOn[r.Floor]++
		}
		gold.add(r.Gold)
		rates = append(rates, r.Damage.ASecond())
		for fault, n := range r.Faults {
			s.Faults[fault] += n
		}
		minutes, digests = append(minutes, r.Played.Minutes()), append(digests, r.Digest)
	}
	switch o.Mode {
	case hide.ID:
		s.HideRounds = s.Rounds
	case draw.ID:
		s.DrawRounds = s.Rounds
	}
	s.GoldSpent = gold.percentSpent()
	s.Bosses = bossRecords(o.Pack.Catalogue, results)
	slices.Sort(minutes)
	slices.Sort(rates)
	s.DamageASecond = hundredths(rates[runs/2])
	s.GameMinutes, s.Digest = hundredths(minutes[runs/2]), fmt.Sprintf("%016x", wire.Sum(digests))
	if slices.Sort(winning); s.Wins > 0 {
		s.WinMinutes = []float64{winning[0], winning[s.Wins/2], winning[s.Wins-1]}
	}
	return s
}

func hundredths(x float64) float64 { return math.Round(100*x) / 100 }
