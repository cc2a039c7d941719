// Package app is one player's program: the Bubble Tea model at the root of the screens.
// It keeps their stack, routes messages to them, and knows none of their insides.
package app

import (
	"context"
	"errors"
	"image"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"lanternfall/net/discovery"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/disk"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/jukebox"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/screens/rooms"
	"lanternfall/ui/internal/sound"
	"lanternfall/ui/internal/terminal"
)

// Config is all that a program is given. It uses nothing else of the process's.
type Config struct {
	Art      scene.Art
	Terminal terminal.Terminal
	Store    store.Store
	Disk     disk.Disk
	Settings store.Settings
	// Look, if set, overrides the settings' choice.
	Look string
	// Name is offered to a new hero.
	Name string
	// Options are those of every game that the menus start. Their Pack and Log are the program's too.
	Options live.Options
	LogPath string
	Sound   sound.Options
	// Clipboard is as in screen.Env.
	Clipboard func(text string) bool
	// Trials, if not nil, brings games that each take the place of the last.
	Trials <-chan Trial
	// Warnings are about what the program was started with.
	Warnings []string
	// Jukebox, if set, is the only screen.
	Jukebox *sound.JukeboxSettings

	// The first screen is the game if there is a Session, the list of Rooms if
	// there are any, the question that a failed start raises, and otherwise the title.
	Session    *live.Session
	Rooms      []discovery.Room
	NotStarted error
}

// app is the screens and the game behind them, with no terminal.
type app struct {
	config Config
	env    *screen.Env
	size   image.Point
	frame  panel.Frame

	stack    []screen.Model
	focused  screen.Model // nil while the window is too small
	switches int          // of the top screen, so far
	commands []tea.Cmd    // for Bubble Tea, once the message in hand has been dealt with

	input   keyState
	toast   toast
	heard   heard
	game    *game
	exports sync.WaitGroup

	quitting bool
	report   *live.Report // of the last game
	err      error
}

func newApp(ctx context.Context, config Config) *app {
	config.Sound.Log = config.Options.Log
	a := &app{config: config, env: &screen.Env{
		Life: ctx, Now: time.Now, Store: config.Store, Disk: config.Disk, LogPath: config.LogPath,
		Pack: config.Options.Pack, Art: config.Art,
		Speaker: sound.New(config.Sound), Clipboard: config.Clipboard,
		Settings: config.Settings, Terminal: canvas.Detect(config.Terminal.Out, config.Terminal.Env),
		LookName: config.Look,
	}}
	a.env.Apply()
	a.run(wakeSpeaker)
	a.openFirstScreen()
	a.announce(config.Warnings)
	a.awaitTrial()
	a.settle()
	return a
}

func (a *app) openFirstScreen() {
	switch c := &a.config; {
	case c.Jukebox != nil:
		first, err := jukebox.New(a.env, *c.Jukebox)
		if err != nil {
			a.quit(err)
			return
		}
		a.show(first)
	case c.Session != nil:
		a.enterGame(c.Session)
	case c.NotStarted != nil:
		a.toTitle("")
		a.open(rooms.Ask(a.env, c.Options, c.NotStarted))
	case len(c.Rooms) > 0:
		a.toTitle("")
		a.open(rooms.Join(a.env, c.Options, c.Rooms))
	default:
		a.toTitle("")
	}
}

func (a *app) run(command tea.Cmd) {
	if command != nil {
		a.commands = append(a.commands, command)
	}
}

// quit saves at once, whatever the terminal may still take.
func (a *app) quit(err error) {
	a.quitting, a.err = true, errors.Join(a.err, err)
	a.leaveGame()
}

// update takes a message from the terminal or from a command, and all that follows from it.
func (a *app) update(msg tea.Msg) {
	if a.quitting {
		return
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.size = image.Pt(min(msg.Width, largest), min(msg.Height, largest))
	case tea.KeyPressMsg, tea.KeyReleaseMsg, tea.PasteMsg, tea.MouseMsg, tea.KeyboardEnhancementsMsg, burstOver:
		a.takeInput(msg)
	case speakerDue, musicLoaded, speakerChanged:
		a.tendSpeaker(msg)
	case Trial:
		a.beginTrial(msg)
	case exported:
		a.say(string(msg))
	case sessionChanged:
		a.awaitSession(msg.of)
	case sessionEnded:
		a.endSession(msg.of)
	default:
		a.broadcast(msg)
	}
	a.settle()
}

// settle acts on what the screens have sent, and brings them up to date with the game.
func (a *app) settle() {
	a.obeyScreens()
	if a.game != nil {
		a.refreshGame()
		a.obeyScreens()
	}
	if !a.quitting {
		a.soundScreens()
	}
}

func (a *app) obeyScreens() {
	for msg, ok := a.env.TakeSent(); ok && !a.quitting; msg, ok = a.env.TakeSent() {
		switch msg := msg.(type) {
		case screen.Open:
			a.open(msg.Screen)
		case screen.Close:
			a.closeTop()
		case screen.CloseOver:
			a.closeOver(msg.Screen)
		case screen.Say:
			a.say(msg.Text)
		case screen.Export:
			a.export(msg)
		case screen.Moment:
			a.markMoment(msg.Of)
		case screen.ToTitle:
			a.toTitle(msg.Message)
		case screen.Quit:
			a.quit(msg.Err)
		case party.Entered:
			a.enterGame(msg.Session)
		}
	}
	if !a.quitting {
		a.moveFocus()
	}
}
