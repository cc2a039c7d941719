// Package menu is the framed list that most screens are made of, and its text fields.
package menu

import (
	"image"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/sprite"
)

// Entry is a line of a menu.
type Entry struct {
	Label, Value string
	About        string         // shown while it is selected
	Notes        []panel.Span   // paragraphs that follow About
	Picture      sprite.Drawing // on its card, or over About
	Glyph        rune
	Ink          canvas.Colour // of the glyph
	LabelInk     canvas.Colour // if it is not the usual one
	Off          bool          // it cannot be chosen now; About says why
	Choose       func()
	Turn         func(by int) // for a value that left and right change
	Field        *Field
}

// Model is a menu. Its entries are made afresh whenever they are needed, so they are never out of date.
type Model struct {
	Env     *screen.Env
	Title   string
	Width   int
	Intro   func() string
	Entries func() []Entry
	// Aside, if set, is the size of a list that has the description beside it and not under it.
	// It grows to fit the entries.
	Aside image.Point
	// Cards lays the entries out side by side, with the description under them.
	Cards bool
	// Tips, if not nil, replace the usual one.
	Tips []key.Binding
	// OtherKey takes the keys that the menu does not.
	OtherKey func(name string)
	// ClosedBy is the action whose key opened the menu, and shuts it too.
	ClosedBy keys.Action
	// Portrait, if set, draws in a box of its own on the left.
	Portrait func(*panel.Frame, image.Rectangle)
	Cursor   int

	message string // the outcome of the last thing done
	failed  bool
	scroll  int
	page    int // of a description too long for its place
}

// What the mouse does to an entry, by its index.
type (
	hovered int
	clicked int
)

// Tell shows good news in place of the description.
func (m *Model) Tell(message string) { m.message, m.failed = message, false }

// Fail shows an error, if there is one, in place of the description.
func (m *Model) Fail(err error) {
	if err != nil {
		m.message, m.failed = screen.Sentence(err.Error()), true
	}
}

// Select moves the cursor, and clears any message.
func (m *Model) Select(entry int) { m.Cursor, m.message, m.page = entry, "", 0 }

// Current returns the entry under the cursor.
func (m *Model) Current() Entry {
	entries := m.Entries()
	if len(entries) == 0 {
		return Entry{}
	}
	m.Cursor = min(m.Cursor, len(entries)-1)
	return entries[m.Cursor]
}

// Traits implements screen.Model.
func (m *Model) Traits() screen.Traits {
	return screen.Traits{Typing: m.Current().Field != nil, Cursor: m.Cursor}
}

// Update implements screen.Model.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case keys.Press:
		m.press(msg)
	case tea.PasteMsg:
		m.Current().Field.Paste(m.Env, msg.Content)
	case tea.MouseWheelMsg:
		m.move(WheelSteps(msg))
	case hovered:
		m.Cursor = int(msg)
	case clicked:
		m.Cursor = int(msg)
		m.activate(m.Current())
	case screen.Warning:
		if m.failed && m.message != "" {
			msg.Text = m.message + " " + msg.Text
		}
		m.message, m.failed = msg.Text, true
	}
	return nil
}

// WheelSteps returns 1 for a notch down, -1 for one up, and 0 for one sideways.
func WheelSteps(msg tea.MouseWheelMsg) int {
	return map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[msg.Button]
}

// Sideways returns -1 for a key that means left, 1 for one that means right, and otherwise 0.
func Sideways(keymap keys.Map, name string) int {
	switch action := keymap.Action(name); {
	case name == "left" || action == keys.Left:
		return -1
	case name == "right" || action == keys.Right:
		return 1
	default:
		return 0
	}
}

func (m *Model) press(p keys.Press) {
	e, action, by := m.Current(), m.Env.Keys.Action(p.Name), Sideways(m.Env.Keys, p.Name)
	switch {
	case e.Field != nil && !slices.Contains([]string{"esc", "enter", "tab", "up", "down"}, p.Name):
		e.Field.Press(p)
	case p.Name == "esc":
		m.Env.Close()
	case m.Cards && by != 0:
		m.move(by)
	case p.Name == "up" || action == keys.Up:
		m.move(-1)
	case p.Name == "down" || p.Name == "tab" && m.OtherKey == nil || action == keys.Down:
		m.move(1)
	case by != 0 && e.Turn != nil && !e.Off:
		e.Turn(by)
	case p.Name == "enter" || p.Name == "space":
		m.activate(e)
	case p.Name == "pgdown":
		m.page++
	case action != "" && action == m.ClosedBy:
		m.Env.Close()
	case m.OtherKey != nil:
		m.OtherKey(p.Name)
	}
}

func (m *Model) move(by int) {
	if n := len(m.Entries()); n > 0 {
		m.Select(Round(m.Cursor, by, n))
	}
}

func (m *Model) activate(e Entry) {
	switch {
	case e.Off:
	case e.Choose != nil:
		e.Choose()
	case e.Turn != nil:
		e.Turn(1)
	case e.Field != nil:
		m.move(1)
	}
}

// Of returns the Entries of a menu whose entries never change.
func Of(entries ...Entry) func() []Entry { return func() []Entry { return entries } }

// Cycle returns the choice so many places on from the current one, round the ends.
func Cycle[T comparable](choices []T, current T, by int) T {
	return choices[Round(slices.Index(choices, current), by, len(choices))]
}

// Round returns the number so many on from the current one, of those from 0 to count-1.
func Round[T ~uint8 | ~int](current T, by, count int) T {
	return T((int(current) + by + count) % count)
}

// YesNo returns the value of a switch.
func YesNo(on bool) string {
	if on {
		return "yes"
	}
	return "no"
}
