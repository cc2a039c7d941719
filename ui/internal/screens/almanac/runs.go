package almanac

import (
	"fmt"
	"time"

	"charm.land/bubbles/v2/key"

	"lanternfall/game/content"
	"lanternfall/game/guide"
	"lanternfall/game/play"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/screen"
)

// BestRuns lists the deepest runs of this player's heroes.
func BestRuns(env *screen.Env) screen.Model {
	runs, err := env.Store.BestRuns()
	var entries []menu.Entry
	for i, run := range runs {
		entries = append(entries, bestRunEntry(env.Pack.Catalogue, i+1, run))
	}
	if len(runs) == 0 {
		entries = []menu.Entry{{Label: "None yet", About: "A run counts once it has left its first floor.", Off: true}}
	}
	m := &menu.Model{Env: env, Title: "Best runs", Width: 72, Tips: []key.Binding{}, Entries: menu.Of(entries...)}
	m.Fail(err)
	return m
}

func bestRunEntry(cat *content.Catalogue, place int, run store.BestRun) menu.Entry {
	e := menu.Entry{
		Label: fmt.Sprintf("%2d  %s, %s", place, run.Hero, run.Job),
		Value: fmt.Sprintf("floor %d · %s", run.Deepest, Clock(run.Seconds)),
		About: fmt.Sprintf("%s · %s · a party of %d, from floor %d · slain %d · wipes %d. "+
			"To play it again: --seed %d",
			run.At.Local().Format(time.DateOnly), run.Difficulty, run.Party, run.From, run.Kills, run.Wipes, run.Seed),
	}
	if run.Vows != 0 {
		e.Value = fmt.Sprintf("vows %d · %s", run.Vows.Len(), e.Value)
		e.About = "Under " + guide.Vows(cat, run.Vows) + " · " + e.About
	}
	if run.Won {
		e.Value = "won · " + e.Value
	}
	if run.Seed == play.DailySeed(run.At.Local()) {
		e.Value = "daily · " + e.Value
	}
	return e
}

// Clock returns a length of time in minutes and seconds.
func Clock(seconds int) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) }

// DescribePlace says where a run has come to.
func DescribePlace(p play.Place) string {
	if p == play.Town {
		return "the town"
	}
	if p.Camp {
		return fmt.Sprint("the camp before floor ", p.Depth)
	}
	return fmt.Sprint("floor ", p.Depth)
}
