package app

import (
	"context"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"lanternfall/saves/store"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/live"
)

// player is a whole program in this process, at a terminal emulator of its own.
type player struct {
	testing.TB
	keys    io.Writer
	changed chan struct{}
	ended   chan *live.Report

	mu       sync.Mutex
	emulator *vt.Emulator
	sent     strings.Builder
}

func startPlayer(tb testing.TB, config Config, width, height int) *player {
	in, keys := io.Pipe()
	p := &player{
		TB: tb, keys: keys, emulator: vt.NewEmulator(width, height),
		changed: make(chan struct{}, 1), ended: make(chan *live.Report, 1),
	}
	config.Terminal.In, config.Terminal.Out = in, p
	go func() { _, _ = io.Copy(keys, p.emulator) }() // its answers to questions
	ctx, stop := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() {
		report, err := Run(ctx, config, tea.WithWindowSize(width, height))
		if err != nil {
			tb.Error(err)
		}
		_ = in.Close()
		p.ended <- report
	})
	tb.Cleanup(func() { stop(); running.Wait() })
	return p
}

func (p *player) Write(frame []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.sent.Write(frame)
	select {
	case p.changed <- struct{}{}:
	default:
	}
	return p.emulator.Write(frame)
}

func (p *player) typeIn(keys string) { _, _ = io.WriteString(p.keys, keys) }

func (p *player) seen() (screen, sent string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return ansi.Strip(p.emulator.Render()), p.sent.String()
}

func (p *player) expect(text string) {
	p.Helper()
	for deadline := time.After(time.Minute); ; {
		screen, _ := p.seen()
		if strings.Contains(screen, text) {
			return
		}
		select {
		case <-p.changed:
		case <-deadline:
			p.Fatalf("the screen lacks %q:\n%s", text, screen)
		}
	}
}

func (p *player) click(text string) {
	p.Helper()
	p.expect(text)
	screen, _ := p.seen()
	for y, line := range strings.Split(screen, "\n") {
		if before, _, found := strings.Cut(line, text); found {
			p.typeIn(ansi.MouseSgr(0, ansi.StringWidth(before), y, false))
			return
		}
	}
}

func mustConfig(tb testing.TB, way live.Way, name string, change func(*live.Options)) Config {
	tb.Helper()
	config, err := testConfig(tb.TempDir(), way, name, change)
	if err != nil {
		tb.Fatal(err)
	}
	return config
}

func TestTwoProgramsInOneProcessShareOnlyTheRoom(t *testing.T) {
	hosting := mustConfig(t, live.Host, "Ada", usual)
	copied := make(chan string, 1)
	hosting.Clipboard = func(text string) bool { copied <- text; return true }
	address := hosting.Session.Invitation().Addresses[0]
	joining := mustConfig(t, live.Join, "Bo", func(o *live.Options) { o.Address = address })
	joining.Terminal.Env = []string{"LANG=C", "TERM=xterm", "TTY_FORCE=1"}
	ada, bo := startPlayer(t, hosting, 120, 40), startPlayer(t, joining, 80, 24)
	ada.expect("♣ Bo")
	bo.click("t chat")
	bo.expect("Say:")
	bo.typeIn("hello\r")
	ada.expect("Bo: hello")

	bo.typeIn("\x1a") // Ctrl+Z would stop the whole process
	bo.click("Esc menu")
	bo.click("Settings")
	bo.click("< wasd >")
	bo.expect("< vi >")
	bo.click("Esc back")
	bo.click("Your hero")
	bo.click("Your hero's code")
	bo.expect("c copy")
	bo.typeIn("c")
	bo.expect("Sent to the terminal")
	bo.typeIn("\x03")
	if report := <-bo.ended; report.Hero.Name != "Bo" || report.SaveErr != nil {
		t.Errorf("Bo left with %+v", report)
	}

	ada.typeIn("?")
	ada.expect("Arrows/wasd")
	_, toAda := ada.seen()
	_, toBo := bo.seen()
	const clipboardEscape = "\x1b]52;"
	if len(copied) > 0 || strings.Contains(toAda, clipboardEscape) || !strings.Contains(toBo, clipboardEscape) {
		t.Error("Bo's code did not go to Bo's clipboard alone")
	}
	if depthOf(toAda) != canvas.TrueColour || depthOf(toBo) != canvas.Colours16 {
		t.Errorf("their colours have depths %d and %d", depthOf(toAda), depthOf(toBo))
	}
	heroes, _ := hosting.Store.Heroes()
	if slices.ContainsFunc(heroes, func(e store.Entry) bool { return e.Hero.Name == "Bo" }) {
		t.Error("Bo was saved among Ada's heroes")
	}
}

func TestATerminalThatHasStoppedReadingCannotKeepTheGameFromSaving(t *testing.T) {
	config := mustConfig(t, live.Solo, "Ada", usual)
	in, _ := io.Pipe()
	screen, out := io.Pipe()
	defer func() { _, _ = in.Close(), screen.Close() }()
	config.Terminal.In, config.Terminal.Out = in, out
	ctx, stop := context.WithCancel(t.Context())
	go func() {
		_, _ = screen.Read(make([]byte, 1))
		stop()
	}()
	report, err := Run(ctx, config)
	if heroes, _ := config.Store.Heroes(); err != nil || report.SaveErr != nil || len(heroes) != 1 {
		t.Fatalf("%v, %+v, and %d heroes", err, report, len(heroes))
	}
}
