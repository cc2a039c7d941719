package screens

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/play"
	"lanternfall/ui/internal/live"
)

func TestShoppingByKeys(t *testing.T) {
	r := newRig(t, live.Host, "Ada", func(o *live.Options) { o.Slot.Hero.New, o.Slot.Hero.Gold = false, 50 })
	r.press("b", "enter")
	r.want("you have 10 gold · bag 1 of 20")
	r.press("enter")
	r.want("You need 30 more gold.")
	r.press("up")
	r.want("If you put it on:")
	r.press("right", "enter")
	r.want("Selling · you have 20 gold · bag 0 of 20")
}

func TestTheBagComparesGear(t *testing.T) {
	r := newRig(t, live.Host, "Ada", func(o *live.Options) {
		o.Slot.Hero.New, o.Slot.Hero.Items = false, []play.RecordItem{
			{GUID: play.GUID{1}, Kind: catalogue().Items.ByName("Tin lantern").ID, Equipped: true},
			{GUID: play.GUID{2}, Kind: catalogue().Items.ByName("Buckler").ID},
		}
	})
	r.press("i", "down")
	for _, text := range []string{"In place of Tin lantern:", "↑ guard +12%", "↓ light -3"} {
		r.want(text)
	}
}

func TestAFallIsExplainedAndAWipeSummedUp(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", usual)
	me := &r.game.View.Me
	me.Health, me.Recap = 0, []play.Wound{{Cause: "long ago", Damage: 1}, {Cause: "Gnawer's bite", Damage: 6, At: 900}, {Cause: "Mimic's maw", Damage: 12, At: 945}}
	r.draw()
	r.want(" 1.5 s before    6  Gnawer's bite")
	r.game.reckon(play.Cue{Kind: play.Wiped, Text: "All have fallen."})
	r.update(r.commands[len(r.commands)-1]())
	r.press("space", "1")
	for _, text := range []string{"the last blow   12  Mimic's maw", "seed 4", "Ada, Warden", "number 1 among your best runs"} {
		r.want(text)
	}
	r.press("enter")
	r.openBestRuns()
	r.draw()
	r.want("--seed 4")
}

func TestTheGuideTurnsToEveryTopicAndPagesALongEntry(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", usual)
	r.press("esc")
	r.clickOn("Guide")
	r.press("right", "right", "right", "right", "right", "right", "up")
	r.want("Guide: Bosses (5)")
	r.want("PgDn turns the page (1 of 2)")
	r.top().press("pgdown", tea.KeyPressMsg{})
	r.draw()
	r.want("Sceptre")
}
