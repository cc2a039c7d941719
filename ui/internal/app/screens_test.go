package app

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/screens/rooms"
	"lanternfall/ui/internal/screens/settings"
)

func TestEveryGlyphOfTheCatalogueHasAnASCIIForm(t *testing.T) {
	var glyphs strings.Builder
	cat := content.BuiltIn()
	for _, it := range cat.Items {
		glyphs.WriteRune(rune(it.Glyph))
	}
	for _, b := range cat.Bodies {
		glyphs.WriteRune(rune(b.Glyph))
	}
	for _, s := range cat.Species {
		glyphs.WriteRune(rune(s.Glyph))
	}
	for _, b := range cat.Biomes {
		for _, s := range b.Surfaces {
			glyphs.WriteString(strings.Join(s.Glyphs, ""))
		}
	}
	c := canvas.Canvas{Look: canvas.Look{ASCII: true, UTF8: true}}
	for _, glyph := range glyphs.String() {
		c.Reset(1, 1, canvas.Style{})
		c.Set(0, 0, glyph, canvas.Style{})
		if len(ansi.Strip(c.String())) != 1 || ansi.StringWidth(string(glyph)) != 1 {
			t.Errorf("%c has none, or is wide", glyph)
		}
	}
}

func TestOnlyAnEndingClearsTheLogInTown(t *testing.T) {
	r := newRig(t, live.Host, "Ada", usual)
	r.send(tea.WindowSizeMsg{Width: 200, Height: 64})
	g := r.party()
	g.Note("You are back.")
	g.Tell(play.Cue{Kind: play.Arrived, Name: "Tallowgate"})
	r.refresh()
	r.want("You are back.")
	g.Tell(lostOn(2))
	r.refresh()
	if r.closeOver(r.game.dungeon); r.top() != r.game.dungeon {
		t.Fatal("the ending stays")
	}
	if r.refresh(); strings.Contains(r.text(), "You are back.") {
		t.Errorf("the log is\n%s", r.text())
	}
}

func TestTheLanternShowsInAFriendsHand(t *testing.T) {
	r := newRig(t, live.Host, "Ada", func(o *live.Options) { o.Bots = 1; timeless(o) })
	v := &r.party().View
	v.Heroes[1].Pos, v.Lantern.Bearer = v.Me.Pos.Shift(0, 2), v.Heroes[1].ID
	r.draw()
	r.want("@Φ")
}

func TestWideNamesAndChatKeepThePanelsStraight(t *testing.T) {
	r := newRig(t, live.Host, "灯り👩‍🚀❤️灯灯灯灯", usual)
	r.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	r.press("t")
	r.send(tea.PasteMsg{Content: strings.Repeat("こんにちは🇯🇵👍🏽x\x1b[2J", 6)})
	r.press("enter")
	r.want("こんにちは")
	for _, line := range strings.Split(r.text(), "\n")[:23] {
		left, _, divided := strings.Cut(line, "│")
		if divided && ansi.StringWidth(left) != 56 || ansi.StringWidthWc(line) != 80 {
			t.Fatalf("a crooked line:\n%s", r.text())
		}
	}
}

func TestPastedAndMashedKeysSetOffNoStreamOfActions(t *testing.T) {
	r := newRig(t, live.Host, "Ada", usual)
	const text = "ww1234 quick pixie comments; make a big movie"
	r.send(tea.PasteMsg{Content: text})
	r.keys(0, strings.Split(text, "")...)
	r.clock = r.clock.Add(time.Second)
	r.keys(25*time.Millisecond, strings.Split("asdjklasdjklasdjk2314piq3c", "")...)
	v, used := &r.party().View, 0
	for _, left := range v.Me.Cooldowns {
		used += min(1, int(left))
	}
	if used > 1 || v.Paused || len(r.stack) > 1 || r.party().Chatting() {
		t.Fatalf("%d skills were used:\n%s", used, r.text())
	}
	r.press("i")
	r.want("Bag: 3 of 20")
}

func TestAnotherScriptsKeyboardIsExplained(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", usual)
	r.press("ц")
	r.want("Your keyboard types ц")
}

func TestTheMouseLooksWalksAttacksAndPings(t *testing.T) {
	r := newRig(t, live.Host, "Ada", usual)
	dummy := r.party().View.Enemies[0]
	cell, _ := r.game.dungeon.Glyphs.CellOf(dummy.Pos)
	mouse := tea.Mouse{X: cell.X + 1, Y: cell.Y}
	r.send(tea.MouseMotionMsg(mouse))
	r.want("Takes any beating")
	mouse.Button = tea.MouseRight
	r.send(tea.MouseClickMsg(mouse))
	r.want("Ada: Get this one: Training dummy!")
	mouse.Button = tea.MouseLeft
	r.send(tea.MouseClickMsg(mouse))
	r.until("the dummy is hit", func(v *play.View) bool { return v.Enemies[0].Health < dummy.Health })
}

func TestAHintIsShownOnceAndNotAfterItsLesson(t *testing.T) {
	const hint = "The Lantern is burning down"
	fading := func(r *rig) bool {
		r.clock = r.clock.Add(time.Minute)
		r.party().View.Lantern.Fuel = 30
		r.cue(play.Cue{})
		return strings.Contains(r.text(), hint)
	}
	if r := newRig(t, live.Solo, "Ada", usual); !fading(r) || fading(r) {
		t.Fatal("the hint never came, or came again")
	}
	r := newRig(t, live.Solo, "Bo", func(o *live.Options) { o.Seed = nil })
	r.want("Walk with the arrow keys")
	v := &r.party().View
	v.Fixtures = []play.Fixture{{Kind: play.Signpost, Pos: v.Me.Pos, Lesson: v.Catalogue.Lessons.ByName("Lantern")}}
	r.cue(play.Cue{})
	if v.Lessons, v.Fixtures = false, nil; fading(r) {
		t.Fatal("the hint repeats a lesson")
	}
}

func TestRebindingAKeyTakesEffectAndIsSaved(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", usual)
	r.open(settings.New(r.env))
	r.choose("Keys")
	r.press("enter", "i", "esc", "esc")
	saved, err := r.env.Store.Settings(settings.Check)
	if r.press("?"); err != nil || fmt.Sprint(saved.Keys) != "map[up:[up i]]" {
		t.Fatalf("saved %v, %v", saved.Keys, err)
	}
	r.want("Arrows/iasd")
}

func TestACodeTypedLineByLineLoads(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", usual)
	r.leaveGame()
	r.env.Store = store.Open(t.TempDir())
	r.toTitle("")
	r.choose("More")
	r.choose("Load a code")
	lines := strings.Fields(r.report.SaveCode)
	for i, line := range lines {
		r.keys(0, append(strings.Split(line, ""), "enter")...)
		if i < len(lines)-1 {
			r.want("cut short")
		}
	}
	r.want("Loaded Ada, level 1 Warden")
}

func TestEscGivesUpOnARoomThatDoesNotAnswer(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", usual)
	r.toTitle("")
	r.commands = nil
	nowhere := r.config.Options
	nowhere.Way, nowhere.Address = live.Join, "127.0.0.1:0"
	r.open(rooms.Connect(r.env, nowhere))
	r.press("esc")
	r.send(r.commands[0]())
	if r.game != nil || len(r.stack) != 1 {
		t.Fatalf("after giving up:\n%s", r.text())
	}
}

// BenchmarkFrame reads the view, draws it and encodes it, for a party of four in a fight at 120×40.
func BenchmarkFrame(b *testing.B) {
	r := newRig(b, live.Solo, "Ada", func(o *live.Options) { o.Bots, o.Autoplay = 3, true })
	r.until("a fight", func(v *play.View) bool {
		return len(v.Enemies) >= 3 && len(v.Marks) >= 10 && v.Tally.Kills >= 8
	})
	r.party().Session.Send(play.Intent{Verb: play.Pause, On: true})
	var encoder canvas.Encoder
	for b.Loop() {
		r.settle()
		r.draw()
		encoder.Encode(&r.frame.Canvas)
	}
}
