// Package dialog is the boxes that are only read: notices, and pages of help.
package dialog

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/theme"
)

// Box returns a box whose tip says how to put it away.
func Box(title, body string) panel.Box {
	return panel.Box{Title: title, Body: body, Tips: []key.Binding{panel.Tip("esc", "close")}}
}

// Dismiss closes the top screen on any key but a direction, which may still be held from walking.
func Dismiss(env *screen.Env, msg tea.Msg) {
	if p, ok := msg.(keys.Press); ok && !env.Keys.Action(p.Name).Walks() {
		env.Close()
	}
}

// Page is text that Dismiss puts away.
type Page struct {
	env         *screen.Env
	title, body string
	width       int
}

// NewPage returns a page of blocks from package panel, with a blank row between them.
func NewPage(env *screen.Env, title string, width int, blocks ...string) *Page {
	spaced := []string{blocks[0]}
	for _, block := range blocks[1:] {
		spaced = append(spaced, "", block)
	}
	return &Page{env, title, lipgloss.JoinVertical(lipgloss.Left, spaced...), width}
}

// Traits implements screen.Model.
func (*Page) Traits() screen.Traits { return screen.Traits{} }

// Update implements screen.Model.
func (p *Page) Update(msg tea.Msg) tea.Cmd {
	Dismiss(p.env, msg)
	return nil
}

// Draw implements screen.Model.
func (p *Page) Draw(f *panel.Frame) { f.Dialog(p.width, lipgloss.Height(p.body), Box(p.title, p.body)) }

// Notice is a message that Enter, Space or Esc puts away.
type Notice struct{ Page }

// NewNotice returns one.
func NewNotice(env *screen.Env, title, text string) *Notice {
	const width = 58
	return &Notice{Page{env, title, panel.Render(panel.Wrap(width, panel.In(theme.Text, "\n"+text+"\n"))...), width}}
}

// Update implements screen.Model.
func (n *Notice) Update(msg tea.Msg) tea.Cmd {
	if p, ok := msg.(keys.Press); ok && (p.Name == "enter" || p.Name == "space" || p.Name == "esc") {
		n.env.Close()
	}
	return nil
}
