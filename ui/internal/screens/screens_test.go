package screens

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"lanternfall/game/peer"
	"lanternfall/game/play"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/live"
)

// rig is an app with no terminal, on a clock of its own. It runs none of the app's background work.
type rig struct {
	*app
	testing.TB
	clock time.Time
}

func testConfig(dir string, way live.Way, name string, change func(*live.Options)) (Config, error) {
	config := Config{Store: store.Open(dir), Settings: store.DefaultSettings(), Terminal: canvas.Look{Depth: canvas.TrueColour, UTF8: true}}
	config.Options = live.Options{
		Way: way, Listen: "127.0.0.1:0", Seed: new(uint64(4)), Log: slog.New(slog.DiscardHandler),
		Slot: config.Store.Adopt(play.NewHero(name, catalogue().Jobs[0])),
	}
	change(&config.Options)
	var err error
	config.Session, err = live.Start(context.Background(), config.Options)
	return config, err
}

func newRig(tb testing.TB, way live.Way, name string, change func(*live.Options)) *rig {
	tb.Helper()
	config, err := testConfig(tb.TempDir(), way, name, change)
	if err != nil {
		tb.Fatal(err)
	}
	r := &rig{app: newApp(tb.Context(), config), TB: tb, clock: time.Now()}
	r.now = func() time.Time { return r.clock }
	tb.Cleanup(r.leaveGame)
	r.send(tea.WindowSizeMsg{Width: 120, Height: 40})
	return r
}

func usual(*live.Options) {}

func (r *rig) send(msg tea.Msg) {
	r.update(msg)
	if r.game != nil {
		r.game.refresh()
	}
	r.draw()
}

// keys presses them that far apart.
func (r *rig) keys(gap time.Duration, keys ...string) {
	named := map[string]rune{"esc": tea.KeyEscape, "enter": tea.KeyEnter, "down": tea.KeyDown, "up": tea.KeyUp, "right": tea.KeyRight}
	for _, key := range keys {
		r.clock = r.clock.Add(gap)
		if code, ok := named[key]; ok {
			r.send(tea.KeyPressMsg{Code: code})
		} else {
			r.send(tea.KeyPressMsg{Code: []rune(key)[0], Text: key})
		}
	}
}

func (r *rig) press(keys ...string) { r.keys(time.Second, keys...) }

func (r *rig) text() string { return ansi.Strip(r.canvas.String()) }

func (r *rig) want(text string) {
	r.Helper()
	if !strings.Contains(r.text(), text) {
		r.Fatalf("the screen lacks %q:\n%s", text, r.text())
	}
}

func (r *rig) until(what string, holds func(*play.View) bool) {
	r.Helper()
	for deadline := time.After(time.Minute); !holds(&r.game.View); r.game.refresh() {
		select {
		case <-r.game.session.Changed():
		case <-deadline:
			r.Fatalf("never happened: %s", what)
		}
	}
	r.draw()
}

func TestEveryGlyphOfTheCatalogueHasAnASCIIForm(t *testing.T) {
	var glyphs strings.Builder
	cat := catalogue()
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
		if c.Set(0, 0, glyph, canvas.Style{}); len(ansi.Strip(c.String())) != 1 || ansi.StringWidth(string(glyph)) != 1 {
			t.Errorf("%c has none, or is wide", glyph)
		}
	}
}

func TestWideNamesAndChatKeepThePanelsStraight(t *testing.T) {
	r := newRig(t, live.Host, "灯り👩‍🚀❤️灯灯灯灯", usual)
	r.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	r.press("t")
	r.send(tea.PasteMsg{Content: strings.Repeat("こんにちは🇯🇵👍🏽x\x1b[2J", 6)})
	r.press("enter")
	r.want("こんにちは")
	for _, line := range strings.Split(r.text(), "\n")[:23] {
		if left, _, _ := strings.Cut(line, "│"); ansi.StringWidth(left) != 56 || ansi.StringWidthWc(line) != 80 {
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
	v, used := &r.game.View, 0
	for _, left := range v.Me.Cooldowns {
		used += min(1, int(left))
	}
	if used > 1 || v.Paused || len(r.stack) > 1 || r.game.chat != nil {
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
	dummy := r.game.View.Enemies[0]
	cell, _ := r.game.scene.CellOf(dummy.Pos)
	mouse := tea.Mouse{X: cell.X + 1, Y: cell.Y}
	r.send(tea.MouseMotionMsg(mouse))
	r.want("Takes any beating")
	mouse.Button = tea.MouseRight
	r.send(tea.MouseClickMsg(mouse))
	r.want("Ada points at the map")
	mouse.Button = tea.MouseLeft
	r.send(tea.MouseClickMsg(mouse))
	r.until("the dummy is hit", func(v *play.View) bool { return v.Enemies[0].Health < dummy.Health })
}

func TestHintsAreShownOnce(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", usual)
	r.want("You are the @")
	r.clock = r.clock.Add(time.Minute)
	if r.send(tea.BlurMsg{}); strings.Contains(r.text(), "You are the @") {
		t.Fatal("the hint stays, or came again")
	}
}

func TestRebindingAKeyTakesEffectAndIsSaved(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", usual)
	r.openBindings()
	r.press("enter", "i", "esc")
	settings, err := r.Store.Settings(CheckSettings)
	if r.press("?"); err != nil || fmt.Sprint(settings.Keys) != "map[up:[up i]]" {
		t.Fatalf("saved %v, %v", settings.Keys, err)
	}
	r.want("Up/i      walk north")
}

func TestACodeTypedLineByLineLoads(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", usual)
	r.leaveGame()
	r.Store = store.Open(t.TempDir())
	r.openPasteBox(r.showTitle().adopt)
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
	r.leaveGame()
	r.showTitle()
	r.commands = nil
	r.connect(live.Options{Way: live.Join, Address: "127.0.0.1:0", Slot: r.Options.Slot, Log: r.Options.Log})
	r.press("esc")
	r.send(r.commands[0]())
	if r.game != nil || len(r.stack) != 1 {
		t.Fatalf("after giving up:\n%s", r.text())
	}
}

// BenchmarkFrame reads the view, draws it and encodes it, for a party of four in a fight at 120×40.
func BenchmarkFrame(b *testing.B) {
	r := newRig(b, live.Solo, "Ada", func(o *live.Options) { o.Bots, o.Autoplay = 3, true })
	r.until("a fight", func(v *play.View) bool { return len(v.Enemies) >= 3 && len(v.Marks) >= 10 && v.Tally.Kills >= 8 })
	r.game.session.With(func(p *peer.Peer) { p.Do(play.Intent{Verb: play.Pause, On: true}) })
	var screen canvas.Screen
	var out []byte
	for b.Loop() {
		r.game.refresh()
		r.draw()
		out = screen.Update(out[:0], &r.canvas)
	}
}
