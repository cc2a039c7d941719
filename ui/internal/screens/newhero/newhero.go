// Package newhero is the two steps that give a hero a job and a name.
package newhero

import (
	"image"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/theme"
)

const (
	width, height = 74, 18
)

// form shows one job at a time, with its figure and its skills, and then asks for a name.
type form struct {
	env     *screen.Env
	title   string
	offered string
	job     *content.Job
	done    func(name string, job *content.Job)
}

// pointed is a click on a job's name.
type pointed struct{ job *content.Job }

// Form offers a job, and then a name that typing replaces. It closes itself before it passes on the answers.
func Form(
	env *screen.Env, title, offered string, job *content.Job, done func(name string, job *content.Job),
) screen.Model {
	return &form{env, title, offered, job, done}
}

func (m *form) Traits() screen.Traits { return screen.Traits{Cursor: int(m.job.ID)} }

func (m *form) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case pointed:
		m.job = msg.job
	case keys.Press:
		m.press(msg.Name)
	}
	return nil
}

func (m *form) press(name string) {
	by := menu.Sideways(m.env.Keys, name) + map[string]int{"up": -1, "down": 1, "tab": 1}[name]
	m.job = menu.Cycle(m.env.Pack.Catalogue.Jobs, m.job, by)
	switch name {
	case "esc":
		m.env.Close()
	case "enter":
		m.askName()
	}
}

func (m *form) askName() {
	name := menu.NewField(m.offered, play.MaxName)
	name.Offered = true
	m.env.Open(&menu.Model{
		Env: m.env, Title: "What is your " + m.job.Name + " called?", Width: 52,
		Tips: []key.Binding{panel.Tip("enter", "begin")},
		Entries: menu.Of(menu.Entry{
			Label: "Name", Field: name, About: "What your friends will see. You can change it, and your job, later.",
			Choose: func() {
				m.env.Close()
				m.env.Close()
				m.done(name.Text(), m.job)
			},
		}),
	})
}

func (m *form) Draw(f *panel.Frame) {
	tips := []key.Binding{
		panel.Tip("right", "another job"), panel.Tip("enter", "take this one"), panel.Tip("esc", "back"),
	}
	inside := f.Dialog(width, height, panel.Box{Title: m.title, Tips: tips})
	m.drawJobs(f, panel.Row(inside, 0))

	left := image.Rectangle{Max: scene.HeroSize}.Add(inside.Min.Add(image.Pt(0, 2)))
	m.env.Art.Hero(scene.Costume{Job: m.job, Likeness: m.env.Art.Outfit(m.job)}).Print(&f.Canvas, left, theme.Slate)
	left.Min.Y, left.Max.Y = left.Max.Y+1, inside.Max.Y
	f.Labels(left, lipgloss.Center, panel.Wrap(left.Dx(), panel.In(theme.Heading, m.job.Role),
		panel.In(theme.Dim, m.job.Weapon().Name)))

	right := image.Rect(left.Max.X+2, inside.Min.Y+2, inside.Max.X, inside.Max.Y)
	rows := append(panel.Wrap(right.Dx(), panel.In(theme.Text, m.job.Description)), panel.Span{})
	for slot, skill := range m.job.Skills {
		rows = append(rows, panel.In(theme.Heading, m.env.Keys.Label(keys.Skills()[slot])+" "+skill.Get().Name))
		rows = append(rows, panel.Wrap(right.Dx(), panel.Ink(theme.Sky, skill.Get().Description))...)
	}
	f.Labels(right, lipgloss.Left, rows)
}

func (m *form) drawJobs(f *panel.Frame, row image.Rectangle) {
	for _, job := range m.env.Pack.Catalogue.Jobs {
		style := theme.Text.With(canvas.Bold)
		if job == m.job {
			style = theme.Selected
		}
		area := f.Label(row, lipgloss.Left, panel.In(style, " "+job.Name+" "))
		f.Offer(panel.Hotspot{Area: area, Click: pointed{job}})
		row.Min.X = area.Max.X
	}
}
