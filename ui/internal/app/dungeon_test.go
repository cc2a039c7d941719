package app

import (
	"image"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/screens/almanac"
	"lanternfall/ui/internal/screens/dungeon"
)

func TestShoppingByKeys(t *testing.T) {
	r := newRig(t, live.Host, "Ada", func(o *live.Options) { o.Slot.Hero.New, o.Slot.Hero.Gold = false, 50 })
	r.press("b", "right", "enter")
	r.want("you have 10 gold · bag 1 of 20")
	r.press("enter")
	r.want("You need 30 more gold.")
	r.press("left")
	r.want("If you put it on:")
	r.press("tab", "enter")
	r.want("Selling · you have 20 gold · bag 0 of 20")
}

func TestTheBagComparesGear(t *testing.T) {
	r := newRig(t, live.Host, "Ada", func(o *live.Options) {
		o.Slot.Hero.New, o.Slot.Hero.Items = false, []play.RecordItem{
			{GUID: play.GUID{1}, Kind: content.BuiltIn().Items.ByName("Tin lantern").ID, Equipped: true},
			{GUID: play.GUID{2}, Kind: content.BuiltIn().Items.ByName("Buckler").ID},
		}
	})
	r.press("i", "down")
	for _, text := range []string{"In place of Tin lantern:", "↑ guard +12%", "↓ light -3"} {
		r.want(text)
	}
}

func lostOn(depth int) play.Cue {
	end := &play.Ending{
		Run: play.Run{Seed: 4}, Outcome: play.Lost, Floors: depth - 1, Burnt: play.Wicks,
		Party: []play.Finisher{{Name: "Ada", Job: content.BuiltIn().Jobs[0]}},
	}
	end.Tally.From, end.Tally.Deepest, end.Tally.Parts[0] = 1, depth, play.Part{Kills: 40, Falls: 3}
	return play.Cue{Kind: play.Ended, Ending: end}
}

func TestAFallAndAWipeAreExplainedAndAnEndingIsRanked(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", usual)
	me := &r.party().View.Me
	me.Health = 0
	me.Recap = []play.Wound{
		{Cause: play.Cause{Attack: "long ago"}, Damage: 1},
		{Cause: play.Cause{Attack: "Gnawer's bite"}, Damage: 6, At: 900},
		{Cause: play.Cause{Attack: "Mimic's maw"}, Damage: 12, At: 945},
	}
	r.draw()
	r.want("│ What felled you") // in the sidebar, and not over the map
	r.want("│ Gnawer's bite")
	r.cue(play.Cue{Kind: play.Wiped})
	r.press("space", "1")
	r.want(" 1.5 s before    6  Gnawer's bite")
	r.want("the last blow   12  Mimic's maw")
	r.want("When the last burns, the run is over.")
	r.cue(lostOn(3))
	r.finishCommands()
	r.keys(0, "enter") // left over from the fight
	for _, text := range []string{
		"The last wick is out", "your best run", "The Doormat: fell 3 times", "The Scourge: slew 40",
		"11 light: 2 for floors cleared, 9 for trying", "The gate lamp is lit!",
		"The baker's lamp needs 4 more of your light",
	} {
		r.want(text)
	}
	r.press("esc")
	r.open(almanac.BestRuns(r.env))
	r.draw()
	r.want("--seed 4")
}

func TestTheGuideTurnsToEveryTopicAndPagesALongEntry(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", usual)
	r.press("esc")
	r.choose("Guide")
	r.press("right", "right", "right", "right", "right", "right", "right", "up")
	r.want("Guide: Bosses (5)")
	r.want("PgDn turns the page (1 of 2)")
	r.press("pgdown")
	r.want("Sceptre")
}

func TestNoBannerHintOrDescriptionCoversTheMap(t *testing.T) {
	for _, size := range []image.Point{{80, 24}, {120, 40}} {
		r := newRig(t, live.Host, "Ada", timeless)
		r.env.Terminal.Cell = image.Pt(8, 17)
		r.env.Apply()
		r.send(tea.WindowSizeMsg{Width: size.X, Height: size.Y})
		v := &r.party().View
		check := func(text string) {
			t.Helper()
			field := dungeon.Field(size, v.Camp)
			r.draw()
			r.want(text)
			for i := range field.Dx() * field.Dy() {
				if !r.frame.Shows(0, field.Min.X+i%field.Dx(), field.Min.Y+i/field.Dx()) {
					t.Fatalf("something covers the map:\n%s", r.text())
				}
			}
		}
		r.refresh()
		check(content.BuiltIn().Story.Opening[0])
		r.press("v")
		check("Level 1 Warden")
		r.press("esc")
		for _, biome := range v.Catalogue.Biomes {
			boss := biome.Boss.Get()
			v.Arena.Act, v.Boss = play.Entrance, play.BossBar{Species: boss, Health: 1, MaxHealth: 1}
			check(boss.Description[:20])
			check(boss.Advice[strings.LastIndex(boss.Advice, " ")+1:])
		}
	}
}
