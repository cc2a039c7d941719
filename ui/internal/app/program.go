package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"runtime/debug"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/terminal"
)

// framesPerSecond is Bubble Tea's most. It shows a change at once unless it has drawn within that time.
const framesPerSecond = 120

// model is the app as Bubble Tea sees it. It decides when a frame is made, and hands the terminal back.
type model struct {
	app      *app
	output   *terminal.Output
	pictures *pictures
	encoder  canvas.Encoder
	view     tea.View

	stale bool
	drawn int // the app's count of switches, at the last frame
	// restUntil leaves time after a frame for the messages that have queued, so that slow frames cannot make keys late.
	restUntil time.Time
	rested    *time.Timer
	// away says that the terminal is being handed back, for good or for a while.
	away    bool
	resumed context.CancelFunc
}

type (
	// canDraw says that whatever held a frame back is over.
	canDraw struct{}
	// stopped says that the program's context has ended.
	stopped struct{}
	// continued says that the process was stopped, and a shell may have reset the terminal.
	continued struct{}
	// setUpAgain says that Bubble Tea has the terminal back after that.
	setUpAgain struct{}
	// crashed carries a panic out of a command.
	crashed struct{ err error }
)

// Run shows the screens until the player quits or ctx ends, and leaves the
// terminal as it was. The report is that of the last game, or nil.
func Run(ctx context.Context, config Config, options ...tea.ProgramOption) (*live.Report, error) {
	life, end := context.WithCancel(context.WithoutCancel(ctx))
	defer end()
	m := newModel(newApp(life, config))
	defer m.app.env.Speaker.Close()

	t := config.Terminal
	size := cmp.Or(t.Size, image.Pt(screen.MinWidth, screen.MinHeight))
	var program *tea.Program
	wake := func() { program.Send(canDraw{}) }
	m.output = t.Output(ctx, wake)
	m.pictures.output = m.output
	defer m.output.Close()
	program = tea.NewProgram(m, append([]tea.ProgramOption{
		tea.WithInput(t.Input(life)), tea.WithOutput(m.output.Writer()),
		tea.WithEnvironment(t.Env), tea.WithWindowSize(size.X, size.Y),
		// the canvas has applied the look, so its colours are to be left alone
		tea.WithColorProfile(colorprofile.TrueColor),
		tea.WithFPS(framesPerSecond), tea.WithoutSignalHandler(),
	}, options...)...)
	m.rested = time.AfterFunc(time.Hour, wake)
	defer m.rested.Stop()
	defer context.AfterFunc(ctx, func() { program.Send(stopped{}) })()
	if t.Local {
		go terminal.OnContinue(life, func() { program.Send(continued{}) })
	}
	go t.OnResize(life, func(to image.Point) { program.Send(tea.WindowSizeMsg{Width: to.X, Height: to.Y}) })

	_, err := program.Run()
	m.app.leaveGame()
	m.app.exports.Wait()
	if err != nil && ctx.Err() != nil {
		config.Options.Log.Warn("leaving the terminal", "cause", err) // as when its window was closed
		err = nil
	}
	return m.app.report, errors.Join(err, m.app.err)
}

func newModel(a *app) *model {
	return &model{app: a, pictures: newPictures(a), resumed: func() {}, view: tea.View{
		AltScreen: true, ReportFocus: true, WindowTitle: "Lanternfall", MouseMode: tea.MouseModeAllMotion,
		// With every key reported by its code, a release can be matched to its press,
		// and the keypad told from the digits.
		KeyboardEnhancements: tea.KeyboardEnhancements{
			ReportEventTypes: true, ReportAllKeysAsEscapeCodes: true,
			ReportAssociatedText: true, ReportAlternateKeys: true,
		},
	}}
}

func (m *model) Init() tea.Cmd {
	m.pictures.start()
	return m.takeCommands()
}

func (m *model) View() tea.View { return m.view }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if err := m.safely(func() { m.update(msg); m.drawIfDue() }); err != nil {
		m.app.quit(err)
	}
	if m.app.quitting && !m.away {
		m.handBack(tea.Quit)
	}
	return m, m.takeCommands()
}

func (m *model) update(msg tea.Msg) {
	if !m.app.quitting {
		m.pictures.hear(msg)
		defer m.pictures.follow()
	}
	switch msg := msg.(type) {
	case canDraw:
		m.stale = m.stale || m.output.Overwritten()
		return
	case uv.PrimaryDeviceAttributesEvent:
		question := m.output.Answered()
		if m.away || !m.pictures.answered(question, msg) {
			return
		}
	case stopped:
		m.app.quit(nil)
	case crashed:
		m.app.quit(msg.err)
	case continued:
		if !m.away {
			m.pictures.takeDown()
			m.pictures.withheld = true
			// Bubble Tea lets go of the terminal for it, and sets it up again.
			m.app.run(tea.Exec(nothing{}, func(error) tea.Msg { return setUpAgain{} }))
		}
	case tea.ResumeMsg:
		m.resumed()
		m.output.Resume()
		m.away = false
	case tea.ModeReportMsg:
		m.app.learnWidths(msg)
	case tea.KeyPressMsg:
		m.press(msg)
	default:
		m.app.update(msg)
	}
	m.stale = true
}

// press takes the keys that are for the terminal itself.
func (m *model) press(msg tea.KeyPressMsg) {
	switch name := keys.Name(msg.Key()); {
	case m.away:
	case name == "ctrl+c":
		m.app.quit(nil)
	case name == "ctrl+l":
		m.app.run(tea.ClearScreen)
	case name == "ctrl+g":
		m.pictures.toggle()
	case name == "ctrl+z" && !m.app.top().Traits().Undoes:
		m.suspend()
	default:
		m.app.update(msg)
	}
}

func (m *model) suspend() {
	switch a := m.app; {
	case !a.config.Terminal.Local || !terminal.CanSuspend:
		a.say("Ctrl+Z does nothing here. To leave, press Ctrl+C.")
		return
	case a.game != nil && a.game.party.Invitation.SSH != "":
		a.say("Guests over ssh play in this program, so Ctrl+Z would stop them too.")
		return
	}
	m.app.update(tea.BlurMsg{})
	var suspended context.Context
	suspended, m.resumed = context.WithCancel(m.app.env.Life)
	m.handBack(func() tea.Msg {
		go terminal.WakeIfNotStopped(suspended)
		return tea.Suspend()
	})
}

// handBack stops the frames, and runs a command once the terminal has caught up.
func (m *model) handBack(then tea.Cmd) {
	m.away, m.view.Content = true, ""
	m.pictures.takeDown()
	m.app.run(func() tea.Msg {
		m.output.Settle()
		return then()
	})
}

// drawIfDue makes a frame if anything has happened, unless the terminal is still busy with earlier ones.
func (m *model) drawIfDue() {
	a, began := m.app, time.Now()
	if !m.stale || m.away || a.quitting || m.pictures.holdsFirstFrame() {
		return
	}
	// Clicks use the last frame's layout, so a newly opened screen is drawn at once.
	switched, busy := m.drawn != a.switches, m.output.Busy()
	if busy {
		m.pictures.pace.Held()
	}
	if rest := m.restUntil.Sub(began); !switched && (busy || rest > 0) {
		if rest > 0 {
			m.rested.Reset(rest)
		}
		return
	}
	a.draw()
	m.drawn = a.switches
	if busy {
		return
	}
	text := m.encoder.Encode(&a.frame.Canvas)
	m.pictures.send(text != m.view.Content)
	m.view.Content, m.view.MouseMode = text, tea.MouseModeAllMotion
	if a.top().Traits().Selectable {
		m.view.MouseMode = tea.MouseModeNone
	}
	now := time.Now()
	m.stale, m.restUntil = false, now.Add(min(now.Sub(began)/4, 10*time.Millisecond))
}

// safely turns a panic into an error, so that the hero is saved and the stack goes to the log.
func (m *model) safely(work func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			m.app.config.Options.Log.Error("panic", "cause", cause, "stack", string(debug.Stack()))
			err = fmt.Errorf("%w: %v", live.ErrCrashed, cause)
		}
	}()
	work()
	return nil
}

func (m *model) takeCommands() tea.Cmd {
	commands := m.app.commands
	m.app.commands = nil
	return tea.Batch(m.guarded(commands)...)
}

// guarded returns commands that run safely, as do any that they batch.
func (m *model) guarded(commands []tea.Cmd) (safe tea.BatchMsg) {
	for _, command := range commands {
		safe = append(safe, func() (msg tea.Msg) {
			if err := m.safely(func() { msg = command() }); err != nil {
				return crashed{err}
			}
			if batch, ok := msg.(tea.BatchMsg); ok {
				return m.guarded(batch)
			}
			return msg
		})
	}
	return safe
}

// nothing is a tea.ExecCommand that does nothing.
type nothing struct{}

func (nothing) Run() error          { return nil }
func (nothing) SetStdin(io.Reader)  {}
func (nothing) SetStdout(io.Writer) {}
func (nothing) SetStderr(io.Writer) {}
