package app

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"lanternfall/game/play"
	"lanternfall/ui/internal/live"
)

func TestAKeyHeldInATerminalThatReportsReleasesWalksAtOnceAndStops(t *testing.T) {
	r := newRig(t, live.Host, "Ada", usual)
	start := r.party().View.Me.Pos
	r.send(tea.KeyboardEnhancementsMsg{Flags: ansi.KittyAllFlags})
	r.press("left")
	r.clock = r.clock.Add(200 * time.Millisecond) // well before the key repeats
	r.until("three steps", func(v *play.View) bool { return v.Me.Pos.X <= start.X-3 })
	r.send(tea.KeyReleaseMsg{Code: tea.KeyLeft, Mod: tea.ModAlt})
	released := r.party().View
	r.until("a while", func(v *play.View) bool { return v.Clock > released.Clock+15 })
	if further := released.Me.Pos.X - r.party().View.Me.Pos.X; further > 1 {
		t.Errorf("the hero went %d tiles further", further)
	}
}

func TestKeysThatALinkBunchesAllAct(t *testing.T) {
	r := newRig(t, live.Host, "Ada", usual)
	r.clock = r.clock.Add(time.Second)
	r.keys(0, "i", "esc", "t", "h", "i", "enter")
	r.want("Ada: hi")
}

func TestTypingReplacesTheOfferedNameAndAnArrowKeepsIt(t *testing.T) {
	for want, typed := range map[string][]string{"Name  Ada ": {"A", "d", "a"}, "Name  Wanderer2 ": {"right", "2"}} {
		r := newRig(t, live.Solo, "Bo", usual)
		r.toTitle("")
		r.choose("New run")
		r.choose("New hero")
		r.press("enter")
		r.want("Name  Wanderer ")
		r.press(typed...)
		r.want(want)
	}
}

func TestTheHoverBoxGoesWhenAKeyIsUsed(t *testing.T) {
	r := newRig(t, live.Host, "Ada", usual)
	cell, _ := r.game.dungeon.Glyphs.CellOf(r.party().View.Enemies[0].Pos)
	r.send(tea.MouseMotionMsg{X: cell.X, Y: cell.Y})
	r.want("Takes any beating")
	if r.press("s"); strings.Contains(r.text(), "Takes any beating") {
		t.Errorf("it stays:\n%s", r.text())
	}
}

func TestPastingSaysWhatItDid(t *testing.T) {
	r := newRig(t, live.Host, "Ada", usual)
	r.send(tea.PasteMsg{Content: "LFHERO-"})
	r.want("the paste was ignored")
	r.clock = r.clock.Add(time.Minute)
	r.keys(0, strings.Split("a paste with no brackets", "")...)
	r.want("the paste was ignored")
	r.press("t")
	r.send(tea.PasteMsg{Content: strings.Repeat("x", play.MaxChat+5)})
	r.want("the last 5 were left out")
}
