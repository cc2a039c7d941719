package dungeon

import (
	"slices"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// supply returns a consumable that can be aimed, and whose attack passes the test.
func supply(t *testing.T, pass func(*content.Attack) bool) string {
	t.Helper()
	for _, it := range cat.Items {
		a, _ := it.Blow()
		if it.Slot == content.Consumable && it.Range >= 3 && a != nil && a.Touches == content.Enemies && pass(a) {
			return it.Name
		}
	}
	t.Fatal("no item does it")
	return ""
}

func TestEachComboCanBeMadeWithItemsAloneAndIsBetterWithAFriend(t *testing.T) {
	for _, combo := range cat.Combos {
		t.Run(combo.Name, func(t *testing.T) {
			setup := combo.Setup.Get()
			starter := supply(t, func(a *content.Attack) bool { return a.Ailments == setup.Flag() && a.Push == 0 })
			finisher := supply(t, combo.FinishedBy)
			try := func(jobs ...string) (raw int, tb *table) {
				tb = newTable(t, jobs...)
				tb.arena("1..Y....")
				first, last := tb.host(), tb.players[len(jobs)-1]
				for _, p := range tb.players {
					p.me().StrikeIn = 1 << 20
					p.place(at(0, 0))
				}
				first.do(play.Intent{Verb: play.Use, Object: tb.give(first, starter)})
				tb.until("it is set up", func() bool { return last.foe().Facts.Ailments.Has(setup) })
				last.do(play.Intent{Verb: play.Use, Object: tb.give(last, finisher)})
				tb.until("it is finished", func() bool { return first.told(play.Combined, combo.Name) })
				tb.agree()
				made := slices.IndexFunc(last.events, func(e packed) bool {
					_, is := event.As[event.Combo](e)
					return is
				})
				hit, _ := event.As[event.Hit](last.events[made+1])
				return hit.Raw, tb
			}
			blow, _ := cat.Items.ByName(finisher).Blow()
			alone, _ := try("Warden")
			together, tb := try("Warden", "Warden", "Warden", "Warden")
			if plain := blow.Damage.Of(cat.Jobs[0].Power); alone <= plain || together <= alone {
				t.Errorf("%s and %s: %d plain, %d alone, %d together", starter, finisher, plain, alone, together)
			}
			parts := tb.players[1].Tally.Parts
			if parts[0].Combos != 1 || parts[3].Combos != 1 || parts[1].Combos != 0 ||
				!tb.players[1].told(play.Combined, "Hero 1", "Hero 4") {
				t.Errorf("the credit went to %+v", parts)
			}
		})
	}
}

func TestBreakingAWindUpAndACloseShaveBringSkillsBack(t *testing.T) {
	for name, c := range map[string]struct {
		wait   tick.Count // from the start of the bite
		do     play.Intent
		reward tick.Count
	}{
		"a bash": {1, play.Intent{Verb: play.Cast, Slot: 1}, 3 * tick.Second},
		"a late step": {
			cat.Attacks.ByName("bite").Warn - 4, play.Intent{Verb: play.Step, Dir: floor.West}, tick.Second,
		},
		"an early step": {1, play.Intent{Verb: play.Step, Dir: floor.West}, 0},
	} {
		tb := newTable(t, "Warden")
		tb.arena(`..1r`)
		p := tb.host()
		p.me().StrikeIn = 1 << 20
		tb.until("it bites", func() bool {
			return len(p.state.Attacks.Live) > 0 && p.state.Attacks.Live[0].Age >= c.wait
		})
		p.me().Cooldowns[0] = 10 * tick.Second
		p.do(c.do)
		tb.run(1)
		if got := 10*tick.Second - 1 - p.me().Cooldowns[0]; got != c.reward {
			t.Errorf("%s took %d ticks off, not %d", name, got, c.reward)
		}
	}
}
