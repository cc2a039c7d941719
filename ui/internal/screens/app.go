// Package screens is the game in a terminal: a stack of screens under one Bubble Tea model.
package screens

import (
	"context"
	"fmt"
	"image"
	"runtime/debug"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"lanternfall/net/discovery"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/sound"
	"lanternfall/ui/internal/theme"
)

// The smallest window that the game fits.
const (
	MinWidth  = 80
	MinHeight = 24
)

// Config is what the screens start from.
type Config struct {
	Store    store.Store
	Settings store.Settings
	// Terminal is the best look that the terminal has. Look, if set, overrides the settings' choice.
	Terminal canvas.Look
	Look     string
	// Options are those of every game that the menus start.
	Options live.Options
	LogPath string
	Sound   sound.Options
	// Jukebox, if set, is the only screen.
	Jukebox *sound.JukeboxSettings

	// The first screen is the game if there is a Session, the list of Rooms if
	// there are any, the passphrase prompt if asked for, and otherwise the title.
	Session       *live.Session
	Rooms         []discovery.Room
	AskPassphrase bool
}

// screen is one layer of the stack. The top one gets the keys.
type screen interface {
	draw()
	press(key string, msg tea.KeyPressMsg)
}

// typist is a screen that may be taking text.
type typist interface {
	typing() bool
	paste(text string)
}

// closer is a screen that has work to stop.
type closer interface{ closed() }

// hotspot is a part of the last frame that the mouse can use.
type hotspot struct {
	area         image.Rectangle
	hover, click func()
}

// done is the result of work that ran in the background, to be applied on the model's goroutine.
type done func()

type app struct {
	Config
	ctx    context.Context
	now    func() time.Time
	keymap keys.Map
	guard  keys.Guard
	canvas canvas.Canvas
	size   image.Point
	// wish and copied are for the terminal, once the message in hand has been dealt with.
	wish   wish
	copied string

	speaker  speaker
	stack    []screen
	switches int // of the top screen
	hotspots []hotspot
	commands []tea.Cmd
	game     *game
	report   *live.Report // of the last game
	err      error
}

func newApp(ctx context.Context, config Config) *app {
	a := &app{Config: config, ctx: ctx, now: time.Now}
	a.startSound()
	a.applySettings()
	if config.Jukebox != nil {
		a.openJukebox(*config.Jukebox)
		return a
	}
	if config.Session != nil {
		a.enterGame(config.Session)
		return a
	}
	a.showTitle()
	if config.AskPassphrase {
		a.askPassphrase(a.Options, "")
	} else if len(config.Rooms) > 0 {
		a.openRooms()
	}
	return a
}

// background runs work off the model's goroutine.
func (a *app) background(work func() done) {
	a.commands = append(a.commands, func() (result tea.Msg) {
		defer func() {
			if cause := recover(); cause != nil {
				stack := debug.Stack()
				result = done(func() { panic(fmt.Sprintf("%v\n%s", cause, stack)) })
			}
		}()
		return work()
	})
}

func (a *app) quit() { a.wish = toQuit }

func (a *app) update(msg tea.Msg) (redraw bool) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.size = image.Pt(msg.Width, msg.Height)
		a.tellIfBrowsing()
	case tea.KeyPressMsg:
		a.press(msg)
	case tea.KeyReleaseMsg:
		if a.game != nil {
			a.game.release(keys.Name(msg.Key()))
		}
		return false
	case tea.BlurMsg:
		if a.game != nil {
			a.game.send(a.game.walker.Stop())
			a.game.hide.steering.Stop()
		}
	case tea.PasteMsg:
		if t, ok := a.top().(typist); ok && t.typing() {
			t.paste(msg.Content)
		}
	case tea.MouseReleaseMsg:
		if easel, ok := a.top().(*studio); ok {
			easel.liftMouse()
		}
		return false
	case tea.MouseMsg:
		a.mouse(msg)
	case done:
		if msg != nil {
			msg()
		}
	default:
		return false
	}
	return true
}

func (a *app) press(msg tea.KeyPressMsg) {
	key := keys.Name(msg.Key())
	if wish, ok := map[string]wish{"ctrl+c": toQuit, "ctrl+z": toSuspend, "ctrl+l": toRepaint}[key]; ok {
		a.wish = wish
		return
	}
	meant, held := a.guard.Pass(key, a.now())
	t, canType := a.top().(typist)
	_, steers := a.keymap.Action(key).Dir()
	if h, ok := a.top().(*hideScreen); ok {
		steers = h.repeats(key)
	}
	switch {
	case a.tooSmall():
	case a.mutes(key) && meant && !held && !msg.IsRepeat:
		a.speaker.ToggleMute()
	case canType && t.typing(), meant && (steers || !held && !msg.IsRepeat):
		a.top().press(key, msg)
	}
}

func (a *app) mouse(msg tea.MouseMsg) {
	m := msg.Mouse()
	at := image.Pt(m.X, m.Y)
	_, clicked := msg.(tea.MouseClickMsg)
	if _, wheel := msg.(tea.MouseWheelMsg); wheel {
		switch by := map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[m.Button]; top := a.top().(type) {
		case *menu:
			top.move(by)
		case *hideScreen:
			top.wheel(by)
		}
		return
	}
	if easel, ok := a.top().(*studio); ok && easel.point(at, clicked, m.Button) {
		return
	}
	for _, spot := range slices.Backward(a.hotspots) {
		if !at.In(spot.area) {
			continue
		}
		if spot.hover != nil {
			spot.hover()
		}
		if clicked && m.Button == tea.MouseLeft {
			spot.click()
		}
		return
	}
	switch top := a.top().(type) {
	case *game:
		top.point(at, clicked, m.Button)
	case *hideScreen:
		top.point(at, clicked, m.Button)
	}
}

func (a *app) top() screen { return a.stack[len(a.stack)-1] }

// show replaces all screens with one.
func (a *app) show(s screen) {
	for len(a.stack) > 0 {
		a.close()
	}
	a.open(s)
}

func (a *app) open(s screen) {
	a.stack = append(a.stack, s)
	a.switches++
	a.tellIfBrowsing()
}

func (a *app) close() {
	top := a.top()
	a.stack = a.stack[:len(a.stack)-1]
	a.switches++
	if c, ok := top.(closer); ok {
		c.closed()
	}
	a.tellIfBrowsing()
}

func (a *app) tellIfBrowsing() {
	if a.game != nil {
		a.game.browse(len(a.stack) > 1 || a.tooSmall() && a.size != image.Point{})
	}
}

func (a *app) tooSmall() bool { return a.size.X < MinWidth || a.size.Y < MinHeight }

func (a *app) draw() {
	c := &a.canvas
	c.Reset(a.size.X, a.size.Y, theme.Void)
	a.hotspots = a.hotspots[:0]
	if a.tooSmall() {
		a.drawTooSmall()
	} else {
		// Only the last screen that fills the window shows behind the top one.
		under := 0
		for i, s := range a.stack {
			switch s.(type) {
			case *studio, *hideScreen:
				under = i
			}
		}
		a.stack[under].draw()
		if len(a.stack) > under+1 {
			a.hotspots = a.hotspots[:0]
			c.Dim()
			a.top().draw()
		}
	}
}

func (a *app) drawTooSmall() {
	wordings := []string{
		fmt.Sprintf("This window is %dx%d. Lanternfall needs %dx%d: make it larger, or the font smaller.", a.size.X, a.size.Y, MinWidth, MinHeight),
		fmt.Sprintf("Too small: need %dx%d", MinWidth, MinHeight),
		fmt.Sprintf("%dx%d", MinWidth, MinHeight),
	}
	fits := slices.IndexFunc(wordings, func(text string) bool { return a.size.X >= 12 && len(canvas.Wrap(text, a.size.X)) <= a.size.Y })
	if fits < 0 {
		fits = len(wordings) - 1
	}
	a.canvas.Paragraph(a.canvas.Bounds(), wordings[fits], theme.Void)
}

// middle returns a rectangle of at most that size in the middle of the window.
func (a *app) middle(width, height int) image.Rectangle {
	size := image.Pt(min(width, a.size.X), min(height, a.size.Y))
	corner := a.size.Sub(size).Div(2)
	return image.Rectangle{corner, corner.Add(size)}
}

// tip is a key and what it does, for the foot of a screen.
type tip struct{ key, does string }

// drawTips draws as many as fit, the last one in any case. Clicking one presses its key.
func (a *app) drawTips(x, y, width int, tips []tip) {
	size := func(t tip) int { return canvas.Width(keys.Label(t.key)+t.does) + 3 }
	end := x + width + 2
	for i, t := range tips {
		if last := tips[len(tips)-1]; i < len(tips)-1 && x+size(t)+size(last) > end {
			continue
		}
		start := x
		x = a.canvas.Text(x, y, width, keys.Label(t.key), theme.Heading)
		x = a.canvas.Text(x, y, width, " "+t.does+"  ", theme.Dim)
		a.hotspots = append(a.hotspots, hotspot{area: image.Rect(start, y, x-2, y+1), click: func() { a.top().press(t.key, tea.KeyPressMsg{}) }})
	}
}

// tip returns the tip for an action, with the key that it has now.
func (a *app) tip(action keys.Action, does string) tip { return tip{a.keymap.Key(action), does} }
