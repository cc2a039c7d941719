// Package replay is the screen that shows a moment again, round and round.
package replay

import (
	"fmt"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/reel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/theme"
)

// The keys that show a moment and save it, on any screen of a game.
const (
	ShowKey = "ctrl+r"
	SaveKey = "ctrl+s"
)

// Model is the screen. In company the game goes on behind it.
type Model struct {
	Clip reel.Clip

	env   *screen.Env
	began time.Time
	index int
	shown *canvas.Canvas
}

// nextFrame has it drawn again, even while the game stands still.
type nextFrame struct{ of *Model }

// New returns the screen of a clip.
func New(env *screen.Env, clip reel.Clip) *Model {
	return &Model{Clip: clip, env: env, began: env.Now()}
}

// Traits implements screen.Model.
func (*Model) Traits() screen.Traits {
	return screen.Traits{Fills: true}
}

// Update implements screen.Model.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	const skip, frameTime = 3 * time.Second, 50 * time.Millisecond
	_, opened := msg.(screen.Opened)
	if next, _ := msg.(nextFrame); opened || next.of == m {
		return tea.Tick(frameTime, func(time.Time) tea.Msg { return nextFrame{m} })
	}
	switch press, _ := msg.(keys.Press); press.Name {
	case "left":
		m.began = m.env.Now().Add(-max(0, m.played()-skip))
	case "right":
		m.began = m.began.Add(-skip)
	case "esc", "enter":
		m.env.Close()
	}
	return nil
}

// played rests on the last frame for a moment, before it goes round again.
func (m *Model) played() time.Duration {
	return m.env.Now().Sub(m.began) % (m.Clip.Length() + time.Second)
}

// Draw implements screen.Model.
func (m *Model) Draw(f *panel.Frame) {
	if i := m.Clip.At(m.played()); m.shown == nil || i != m.index {
		m.shown, _ = m.Clip.Frame(i)
		m.index = i
	}
	if m.Clip.Fits(&f.Canvas) {
		f.Become(m.shown)
	} else {
		f.Paragraph(f.Middle(50, 2), panel.In(theme.Void, "This was in a window of another size or look."))
	}
	row, save := panel.Row(f.Bounds(), -1), panel.Tip(SaveKey, "save as a GIF")
	save.SetEnabled(m.env.Disk.IsHere())
	f.Fill(row, ' ', theme.Text)
	before := fmt.Sprintf(" Replay, -%2.0f s ", max(0, m.Clip.Length()-m.played()).Seconds())
	row.Min.X = f.Label(row, lipgloss.Left, panel.In(theme.Selected, before)).Max.X + 2
	f.Tips(row, []key.Binding{save, panel.Tip("left", "back"), panel.Tip("right", "on"), panel.Tip("esc", "play on")})
}
