package codes

import (
	"cmp"
	"image"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"lanternfall/game/play"
	"lanternfall/saves"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/theme"
)

// Model shows a code with nothing beside it and the mouse let go, so that it can be selected.
type Model struct {
	Message string

	env            *screen.Env
	heading, owner string
	code           string
}

// copied says whether the clipboard is known to have the code.
type copied struct{ surely bool }

// Show returns the screen of a code. A file that it writes is named for the owner.
func Show(env *screen.Env, heading, owner, code string) *Model {
	return &Model{env: env, heading: heading, owner: owner, code: code}
}

// ShowHero returns the screen of a hero's code.
func ShowHero(env *screen.Env, hero play.Record) *Model {
	return Show(env, "The code of "+Describe(env, hero), hero.Name, saves.EncodeHero(hero))
}

// Traits implements screen.Model.
func (*Model) Traits() screen.Traits { return screen.Traits{Fills: true, Selectable: true} }

// Update implements screen.Model.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case keys.Press:
		return m.press(msg.Name)
	case copied:
		if !msg.surely {
			m.Message = "Sent to the terminal, which may ignore it. " +
				"If it will not paste, select the code with the mouse."
			return tea.SetClipboard(m.code)
		}
		m.Message = "Copied."
	}
	return nil
}

func (m *Model) press(name string) tea.Cmd {
	switch name {
	case "esc", "enter":
		m.env.Close()
	case "f":
		m.Message = Export(m.env.Disk, "codes", m.owner, m.env.Now(), ".txt", []byte(m.code+"\n"))
	case "c":
		m.Message = "Copying…"
		clipboard, code := m.env.Clipboard, m.code
		return func() tea.Msg { return copied{clipboard != nil && clipboard(code)} }
	}
	return nil
}

// Draw implements screen.Model.
func (m *Model) Draw(f *panel.Frame) {
	width, height := f.Size().X, f.Size().Y
	body, lines, message := image.Rect(0, 2, width, height-3), strings.Split(m.code, "\n"), m.Message
	if len(lines) > body.Dy() {
		const group = 7 // characters, with their dash
		lines = strings.Split(ansi.Hardwrap(strings.Join(lines, "-"), (width-1)/group*group, false), "\n")
	}
	if len(lines) > body.Dy() {
		message = cmp.Or(message,
			"The code goes on past this window: copy it, or make the window larger.")
	}
	f.Fill(f.Bounds(), ' ', theme.Text)
	f.Label(panel.Row(f.Bounds(), 0), lipgloss.Left, panel.In(theme.Heading, m.heading))
	for i, line := range lines {
		f.Label(panel.Row(body, i), lipgloss.Left, panel.Ink(theme.White, line))
	}
	f.Paragraph(image.Rect(0, body.Max.Y, width, height-1), panel.In(theme.Good, message))
	write := panel.Tip("f", "write to a file")
	write.SetEnabled(m.env.Disk.IsHere())
	f.Tips(panel.Row(f.Bounds(), -1), []key.Binding{panel.Tip("c", "copy"), write, panel.Tip("esc", "back")})
}
