package app

import (
	"strings"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/saves/store/storetest"
	"lanternfall/ui/internal/live"
)

func continuing(t *testing.T, run play.Run) func(*live.Options) {
	return func(o *live.Options) { o.Seed, o.Run = nil, new(storetest.Plant(t, o.Slot, run)) }
}

func TestRelicsAreChosenByKeysOrMouseAndShownInTheSheetAndSummary(t *testing.T) {
	r := newRig(t, live.Host, "Ada", continuing(t, play.Run{Seed: 4, Place: play.CampBefore(4)}))
	me := &r.party().View.Me
	r.refresh()
	r.want("Catch up with this floor")
	r.press("up", "enter")
	r.want("Choose a relic (3 to choose)")
	first := me.Offers[1].Name
	r.press("down", "enter")
	r.want("Choose a relic (2 to choose)")
	r.keys(0, "enter")
	if len(me.Relics) != 1 || me.Relics[0].Name != first {
		t.Fatalf("a doubled Enter took %v, and not only %s", me.Relics, first)
	}
	r.press("esc")
	r.want("choose a relic")
	r.press("c", "up")
	r.press("down")
	r.clickOn(me.Offers[2].Title())
	r.press("down", "enter")
	if r.refresh(); me.RelicsOwed != 0 || strings.Contains(r.text(), "Choose a relic") {
		t.Fatalf("it has %v:\n%s", me.Relics, r.text())
	}
	r.press("c")
	r.choose("Relics")
	r.want(first)
	r.want("Has yet to act.")
	r.press("esc", "esc", "esc")
	r.choose("The run")
	r.choose("The run so far")
	r.want(first + " has yet to act.")
}

func TestVowsAreSwornFromTheMenu(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", func(o *live.Options) { o.Slot.Hero.Vows = content.SetOf(1, 2, 3) })
	r.press("esc")
	r.choose("The run")
	r.choose("Vows")
	r.want("not yet earned")
	r.choose("Vow of embers")
	r.want("sworn")
	if v := &r.party().View; v.Vows != content.SetOf(2) {
		t.Fatalf("the vows are %b", v.Vows)
	}
	r.cue(play.Cue{Kind: play.Won})
	r.finishCommands()
	if runs, err := r.env.Store.BestRuns(); err != nil || len(runs) != 1 || runs[0].Vows != content.SetOf(2) {
		t.Errorf("%+v, %v", runs, err)
	}
}

func TestANewcomerAtADeepCampCatchesUpInOneChoice(t *testing.T) {
	r := newRig(t, live.Host, "Ada", continuing(t, play.Run{Seed: 4, Place: play.CampBefore(10)}))
	r.refresh()
	r.press("enter")
	r.refresh()
	me := &r.party().View.Me
	weapon := me.Worn(content.RightHand).Title()
	if me.RelicsOwed != 0 || me.OpenChoice() >= 0 || weapon != "Keen nimble short sword" || r.top() != r.game.dungeon {
		t.Fatalf("it has %d relics and a %s:\n%s", len(me.Relics), weapon, r.text())
	}
}

func TestTheCursorLeavesARelicThatAFriendHasTaken(t *testing.T) {
	ada := newRig(t, live.Host, "Ada", continuing(t, play.Run{Seed: 4, Place: play.CampBefore(4)}))
	bo := ada.newFriend("Bo")
	for _, r := range []*rig{ada, bo} {
		r.until("both are there", func(v *play.View) bool { return len(v.Heroes) == 2 && len(v.Me.Builds) > 0 })
		r.press("up", "enter")
		r.want("The party shares these cards")
	}
	ada.press("enter")
	bo.until("Ada has the first", func(v *play.View) bool { return !v.Me.Offers[0].Open })
	bo.press("enter")
	if relics := bo.party().View.Me.Relics; len(relics) != 1 {
		t.Errorf("Bo has %v:\n%s", relics, bo.text())
	}
}

func TestAJoinerPicksAJobBeforeABuild(t *testing.T) {
	ada := newRig(t, live.Host, "Ada", continuing(t, play.Run{Seed: 4, Place: play.CampBefore(4)}))
	guest := newRig(t, live.Join, "Wanderer", func(o *live.Options) {
		o.Address, o.Unnamed = ada.party().Invitation.Addresses[0], true
	})
	guest.until("builds are on offer", func(v *play.View) bool { return len(v.Me.Builds) > 0 })
	guest.want("Pick a job")
	guest.press("esc")
	guest.refresh()
	guest.want("Catch up with this floor")
}
