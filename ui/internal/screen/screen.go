// Package screen is what every screen is written against: the model that it implements,
// the messages that it gets and sends, and the few things that all screens of one player share.
package screen

import (
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"lanternfall/ui/internal/panel"
)

// The smallest window that the game fits.
const (
	MinWidth  = 80
	MinHeight = 24
)

// Model is one screen of the stack. It is a Bubble Tea model, which draws into
// the frame that it shares with the screen behind it in place of returning a view.
//
// The top screen gets keys.Press, pastes, the mouse and its hotspots' messages.
// Every screen of the stack gets the rest, which includes the results of all commands.
type Model interface {
	Update(tea.Msg) tea.Cmd
	Draw(*panel.Frame)
	Traits() Traits
}

// Traits is how a screen wants to be treated at this moment.
type Traits struct {
	// Fills says that nothing shows behind it.
	Fills bool
	// Typing says that it is taking text: it gets pastes, and every key as it comes.
	Typing bool
	// Pastes says that it gets those even while it is not.
	Pastes bool
	// BindsKeys says that it gets the mute key too, and letters of any script as they are.
	BindsKeys bool
	// Undoes says that it gets Ctrl+Z, which elsewhere suspends the game.
	Undoes bool
	// Selectable lets go of the mouse, so that the terminal can select text.
	Selectable bool
	// Repeats reports whether a key that is held goes on acting. If it is nil, the keys that walk do.
	Repeats func(key string) bool
	// Nimble says that a hand may change keys as fast as it can, which elsewhere is taken for mashing.
	Nimble bool
	// Cursor is its place in a list. A change of it makes a sound.
	Cursor int
}

// Messages to a screen.
type (
	// Opened says that it has been put on the stack.
	Opened struct{}
	// Closed says that it has been taken off. Replaced says that the whole stack went, as when a game begins.
	Closed struct{ Replaced bool }
	// Focus says that it has begun or ceased to be the screen that the player sees and uses.
	Focus struct{ On bool }
	// Warning is trouble with the sound, outside a game.
	Warning struct{ Text string }
)

// Messages from a screen, by Env.Send.
type (
	// Open puts a screen on top.
	Open struct{ Screen Model }
	// Close takes the top screen off. Closing the last one quits.
	Close struct{}
	// CloseOver takes off all screens above one, or with none all but the first.
	CloseOver struct{ Screen Model }
	// Say shows a line over whatever is on the screen, for a moment.
	Say struct{ Text string }
	// Export writes a file for the player to take away, and then says where. Make runs in the background.
	Export struct {
		Name, Extension string
		Make            func() []byte
	}
	// Moment says that what has just happened is worth seeing again.
	Moment struct{ Of string }
	// ToTitle leaves any game, and shows the title with a message.
	ToTitle struct{ Message string }
	// Quit leaves any game, and ends the program.
	Quit struct{ Err error }
)

// Sentence gives a message a capital and a full stop.
func Sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + "."
}
