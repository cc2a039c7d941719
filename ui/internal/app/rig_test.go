package app

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"lanternfall/game/content"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/play"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/disk"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/scene/scenetest"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/terminal"
	"lanternfall/ui/internal/theme"
)

// rig is an app with no terminal, on a clock of its own. It runs the app's commands only when told to.
type rig struct {
	*app
	testing.TB
	clock  time.Time
	played time.Duration // by tick
}

func testConfig(dir string, way live.Way, name string, change func(*live.Options)) (Config, error) {
	config := Config{
		Art:   scenetest.Art(),
		Store: store.Open(dir), Disk: disk.Local(store.Open(dir)), Settings: store.DefaultSettings(), Name: "Wanderer",
		Terminal: terminal.Terminal{
			Out: io.Discard, Env: []string{"LANG=C.UTF-8", "TERM=xterm-256color", "COLORTERM=truecolor", "TTY_FORCE=1"},
		},
	}
	config.Options = live.Options{
		Way: way, Listen: "127.0.0.1:0", Seed: new(uint64(4)), Log: slog.New(slog.DiscardHandler),
		Pack: packtest.BuiltIn(), Slot: config.Store.Adopt(play.NewHero(name, content.BuiltIn().Jobs[0])),
	}
	change(&config.Options)
	var err error
	config.Session, err = live.Start(context.Background(), config.Options)
	return config, err
}

// newRig starts a game at 120×40.
func newRig(tb testing.TB, way live.Way, name string, change func(*live.Options)) *rig {
	tb.Helper()
	config, err := testConfig(tb.TempDir(), way, name, change)
	if err != nil {
		tb.Fatal(err)
	}
	r := &rig{app: newApp(tb.Context(), config), TB: tb, clock: time.Now()}
	r.env.Now = func() time.Time { return r.clock }
	tb.Cleanup(r.leaveGame)
	r.send(tea.WindowSizeMsg{Width: 120, Height: 40})
	return r
}

func usual(*live.Options) {}

// timeless stops the game's clock, so that no phase runs out on a slow machine.
func timeless(o *live.Options) { o.Since = func(time.Time) time.Duration { return 0 } }

func (r *rig) party() *party.Party { return r.game.party }

func (r *rig) send(msg tea.Msg) {
	r.update(msg)
	r.draw()
}

// refresh reads the game, and draws.
func (r *rig) refresh() {
	r.settle()
	r.draw()
}

// cue gives the screens a cue, with the view as the test has left it.
func (r *rig) cue(cue play.Cue) {
	r.party().Cues, r.commands = []play.Cue{cue}, nil
	r.broadcast(party.Refreshed{})
	r.obeyScreens()
	r.draw()
}

// finishCommands runs those that are waiting, one after another, and delivers their results.
func (r *rig) finishCommands() {
	waiting := r.commands
	r.commands = nil
	for len(waiting) > 0 {
		msg := waiting[0]()
		batch, isBatch := msg.(tea.BatchMsg)
		waiting = append(waiting[1:], batch...)
		if !isBatch {
			r.send(msg)
		}
	}
}

var namedKeys = map[string]rune{
	"esc": tea.KeyEscape, "enter": tea.KeyEnter, "tab": tea.KeyTab, "backspace": tea.KeyBackspace,
	"pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown,
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight,
}

// keys presses them that far apart.
func (r *rig) keys(gap time.Duration, keys ...string) {
	for _, key := range keys {
		r.clock = r.clock.Add(gap)
		switch code, named := namedKeys[key]; {
		case named:
			r.send(tea.KeyPressMsg{Code: code})
		case key == "shift+tab":
			r.send(tea.KeyPressMsg{Code: tea.KeyTab, Mod: tea.ModShift})
		case key == "space":
			r.send(tea.KeyPressMsg{Code: tea.KeySpace, Text: " "})
		default:
			r.send(tea.KeyPressMsg{Code: []rune(key)[0], Text: key})
		}
	}
	r.send(burstOver{r.input.bursts})
}

func (r *rig) press(keys ...string) { r.keys(time.Second, keys...) }

// choose goes down a menu by keyboard to the entry whose label begins so, and presses Enter.
func (r *rig) choose(label string) {
	r.Helper()
	const longestMenu = 40
	for range longestMenu {
		r.refresh()
		for y, line := range strings.Split(r.text(), "\n") {
			before, _, found := strings.Cut(line, " "+label)
			if found && r.frame.StyleAt(canvas.Width(before)+1, y) == theme.Selected {
				r.press("enter")
				return
			}
		}
		r.press("down")
	}
	r.Fatalf("the menu lacks %q:\n%s", label, r.text())
}

// clickOn clicks the last line that has some text.
func (r *rig) clickOn(text string) {
	r.Helper()
	r.want(text)
	for y, line := range slices.Backward(strings.Split(r.text(), "\n")) {
		if before, _, found := strings.Cut(line, text); found {
			r.send(tea.MouseClickMsg{X: canvas.Width(before), Y: y, Button: tea.MouseLeft})
			return
		}
	}
}

func (r *rig) text() string { return ansi.Strip(r.frame.String()) }

func (r *rig) want(text string) {
	r.Helper()
	if !strings.Contains(r.text(), text) {
		r.Fatalf("the screen lacks %q:\n%s", text, r.text())
	}
}

// wantWords is want, for a text whose words may be any way apart.
func (r *rig) wantWords(text string) {
	r.Helper()
	if !strings.Contains(strings.Join(strings.Fields(r.text()), " "), text) {
		r.Fatalf("the screen lacks %q:\n%s", text, r.text())
	}
}

// until lets the game run until a condition holds.
func (r *rig) until(what string, holds func(*play.View) bool) {
	r.Helper()
	for deadline := time.After(time.Minute); !holds(&r.party().View); r.settle() {
		select {
		case <-r.party().Session.Changed():
		case <-deadline:
			r.Fatalf("never happened: %s", what)
		}
	}
	r.draw()
}

// renderer is the engine of Bubble Tea's renderer, set up as Bubble Tea does it, but drawing only when told to.
type renderer struct {
	engine *uv.TerminalRenderer
	cells  uv.ScreenBuffer
	sent   bytes.Buffer
}

func newRenderer(out io.Writer) *renderer {
	r := &renderer{cells: uv.NewScreenBuffer(0, 0)}
	r.engine = uv.NewTerminalRenderer(io.MultiWriter(out, &r.sent), []string{"TERM=xterm-256color"})
	r.engine.SetColorProfile(colorprofile.TrueColor)
	r.engine.SetFullscreen(true)
	r.engine.SetScrollOptim(true)
	r.engine.SetTabStops(-1)
	return r
}

// render returns what it wrote.
func (r *renderer) render(c *canvas.Canvas) string {
	if size := c.Bounds().Size(); size != r.cells.Bounds().Size() {
		r.engine.Erase()
		r.engine.Resize(size.X, size.Y)
		r.cells.Touched = nil
		r.cells.Resize(size.X, size.Y)
	}
	r.sent.Reset()
	r.cells.Clear()
	uv.NewStyledString(c.String()).Draw(r.cells, r.cells.Bounds())
	r.engine.Render(r.cells.RenderBuffer)
	_ = r.engine.Flush() // to buffers
	return r.sent.String()
}
