package screens

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"runtime/debug"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"

	"lanternfall/ui/internal/cores"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/tty"
)

// wish is what the player wants of the terminal itself.
type wish uint8

const (
	noWish wish = iota
	toRepaint
	toSuspend
	toQuit
)

// model is the app as Bubble Tea sees it. Bubble Tea reads the keys and runs the
// messages; frames go straight to the terminal, as soon as it can take them.
type model struct {
	app      *app
	terminal *tty.Terminal
	program  *tea.Program

	cores   cores.Governor
	stale   bool
	leaving bool // so nothing more is drawn
	drawn   int  // the app's count of switches, at the last frame
	// restUntil leaves time after a frame for the messages that have queued, so that slow frames cannot make keys late.
	restUntil time.Time
	rested    *time.Timer
}

// canDraw says that whatever held a frame back is over.
type canDraw struct{}

// Run shows the screens until the player quits or ctx ends, and leaves the
// terminal as it was. The report is that of the last game, or nil.
func Run(ctx context.Context, config Config, options ...tea.ProgramOption) (*live.Report, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	a := newApp(ctx, config)
	defer a.speaker.Close()
	m := &model{app: a}
	wake := func() { m.program.Send(canDraw{}) }
	var err error
	if m.terminal, err = tty.Open(wake); err != nil {
		a.leaveGame()
		return a.report, err
	}
	m.program = tea.NewProgram(m, append(options, tea.WithInput(m.terminal.Keys()), tea.WithOutput(io.Discard), tea.WithoutRenderer(),
		tea.WithFPS(1), tea.WithColorProfile(colorprofile.NoTTY), tea.WithoutSignalHandler(), tea.WithoutCatchPanics())...)
	m.rested = time.AfterFunc(time.Hour, wake)
	defer m.rested.Stop()
	err = m.run(ctx)
	a.leaveGame()
	if closeErr := m.terminal.Close(); closeErr != nil {
		slog.Warn("restoring the terminal", "cause", closeErr) // as when its window was closed
	}
	return a.report, errors.Join(err, a.err)
}

func (m *model) run(ctx context.Context) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			slog.Error("panic", "cause", cause, "stack", string(debug.Stack()))
			err = fmt.Errorf("%w: %v", live.ErrCrashed, cause)
		}
	}()
	later := func(do done) func() { return func() { m.program.Send(do) } }
	context.AfterFunc(ctx, later(m.app.quit))
	m.measure()
	m.draw() // before Bubble Tea has set itself up
	go m.terminal.Watch(ctx, later(m.measure), later(func() { m.retake(m.terminal.Reclaim) }))
	_, err = m.program.Run()
	return err
}

func (m *model) measure() {
	size := m.terminal.Size()
	m.update(tea.WindowSizeMsg{Width: size.X, Height: size.Y})
}

func (m *model) retake(take func() error) {
	if err := take(); err != nil {
		m.app.err = err
		m.app.quit()
	}
	m.measure()
}

func (m *model) Init() tea.Cmd { return m.takeCommands() }

func (m *model) View() tea.View { return tea.View{} }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.update(msg)
	m.grantWish()
	if m.stale && !m.leaving {
		// What a key or a click does may depend on how its screen was laid out, so a new one is drawn in any case.
		if rest := time.Until(m.restUntil); m.drawn != m.app.switches || rest <= 0 && !m.terminal.Busy() {
			m.draw()
		} else if rest > 0 {
			m.rested.Reset(rest)
		}
	}
	return m, m.takeCommands()
}

func (m *model) update(msg tea.Msg) {
	switch msg := msg.(type) {
	case uv.PrimaryDeviceAttributesEvent:
		m.terminal.Answered()
	case tea.WindowSizeMsg:
		if msg.Width == 0 {
			return // Bubble Tea's own, which has no terminal to measure
		}
		m.terminal.Forget() // even at the old size, it may have been through others
	case tea.KeyPressMsg, tea.MouseClickMsg:
		if m.leaving {
			return
		}
	}
	if m.app.update(msg) {
		m.app.soundScreens()
		// The music stops for a pause, which lets the device rest.
		m.app.speaker.HoldMusic(m.app.game != nil && m.app.game.Paused())
		m.stale = true
	}
}

func (m *model) grantWish() {
	a := m.app
	if m.leaving {
		return
	}
	settled := func(then tea.Msg) {
		m.leaving = true
		a.commands = append(a.commands, func() tea.Msg { m.terminal.Settle(); return then })
	}
	switch a.wish {
	case toRepaint:
		m.terminal.Forget()
	case toSuspend:
		a.update(tea.BlurMsg{})
		settled(done(func() { m.leaving = false; m.retake(m.terminal.Suspend) }))
	case toQuit:
		settled(tea.QuitMsg{})
	case noWish:
	}
	a.wish = noWish
}

func (m *model) draw() {
	a, began := m.app, time.Now()
	a.draw()
	if m.drawn = a.switches; m.terminal.Busy() {
		return
	}
	if a.copied != "" {
		m.terminal.Copy(a.copied)
	}
	_, selecting := a.top().(*codeScreen)
	m.terminal.Show(&a.canvas, !selecting)
	now := time.Now()
	m.cores.Worked(now.Sub(began))
	m.stale, a.copied, m.restUntil = false, "", now.Add(min(now.Sub(began)/4, 10*time.Millisecond))
}

func (m *model) takeCommands() tea.Cmd {
	commands := m.app.commands
	m.app.commands = nil
	return tea.Batch(commands...)
}
