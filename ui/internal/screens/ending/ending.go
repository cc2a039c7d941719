// Package ending is the screen on which a run comes home, and the board of the lamps that its light goes to.
package ending

import (
	"fmt"
	"image"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/photo"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/almanac"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/screens/replay"
	"lanternfall/ui/internal/slate"
	"lanternfall/ui/internal/theme"
)

const (
	// deafTime is how long keys are ignored, since they may be left over from the fight.
	deafTime = 600 * time.Millisecond
	// lampTime is how long each new lamp takes to come on.
	lampTime   = 700 * time.Millisecond
	figureRows = 11
)

// Ranked has the place of the run among the best, or 0 if it has none.
type Ranked struct {
	Place int
	Err   error
}

// Model is the ending. Behind it the party is in town already, and in a new run.
type Model struct {
	env     *screen.Env
	party   *party.Party
	end     *play.Ending
	ranked  Ranked
	shownAt time.Time
}

// New returns the screen.
func New(env *screen.Env, p *party.Party, end *play.Ending) *Model {
	return &Model{env: env, party: p, end: end, shownAt: env.Now()}
}

// Traits implements screen.Model.
func (*Model) Traits() screen.Traits { return screen.Traits{Fills: true} }

// Update implements screen.Model.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case Ranked:
		m.ranked = msg
	case keys.Press:
		if m.env.Now().Sub(m.shownAt) >= deafTime {
			m.press(msg.Name)
		}
	}
	return nil
}

func (m *Model) press(name string) {
	if v := &m.party.View; name == "enter" && v.Camp && !v.Me.Ready {
		m.party.Do(play.Intent{Verb: play.Ready})
	}
	if name == "c" {
		m.savePostcard()
	}
	if name == "enter" || name == "esc" {
		m.env.Close()
	}
}

// savePostcard draws the ending with every lamp on, in full colour whatever the terminal has.
func (m *Model) savePostcard() {
	var card panel.Frame
	card.Begin(image.Pt(screen.MinWidth+4, screen.MinHeight+2*len(skyline)), slate.Exact)
	foot := m.drawCard(&card, time.Hour)
	card.Label(foot, lipgloss.Center, text(theme.Ash, "Lanternfall · "+m.shownAt.Format("2 January 2006")))
	m.env.Export("Postcard", ".png", func() []byte { return photo.PNG(new(photo.Camera).Take(&card.Canvas)) })
}

// Draw implements screen.Model.
func (m *Model) Draw(f *panel.Frame) {
	shown := m.env.Now().Sub(m.shownAt)
	if foot := m.drawCard(f, shown); shown >= deafTime {
		f.Tips(foot, []key.Binding{
			panel.Tip("enter", "new run"), m.env.SaveTip("postcard"), panel.Tip(replay.ShowKey, "replay"),
			panel.Tip("esc", "look round the town"),
		})
	}
}

// drawCard draws the ending as it is after so long, and returns the free row under it.
func (m *Model) drawCard(f *panel.Frame, shown time.Duration) image.Rectangle {
	area, cat := f.Middle(78, 24), m.env.Pack.Catalogue
	rows := func(from, count int) image.Rectangle {
		return image.Rect(area.Min.X, area.Min.Y+from, area.Max.X, area.Min.Y+from+count)
	}
	title, story := m.words()
	had := m.lightBefore()
	before, after := len(cat.LampsLit(had)), len(cat.LampsLit(had+m.end.Light()))

	drawSkyline(f, rows(-len(skyline), len(skyline)), min(after, before+int(shown/lampTime)))
	f.Label(rows(0, 1), lipgloss.Center, panel.In(theme.Void.Ink(theme.Flame).With(canvas.Bold), title+" · "+m.facts()))
	f.Labels(rows(1, 3), lipgloss.Center, panel.Wrap(area.Dx()-8, text(theme.Sky, story)))
	for i, h := range m.end.Party {
		column := rows(4, figureRows+4)
		width := column.Dx() / len(m.end.Party)
		column.Min.X, column.Max.X = column.Min.X+i*width, column.Min.X+(i+1)*width
		m.drawHero(f, column, h)
	}
	f.Labels(rows(19, 4), lipgloss.Center, m.payment(had, cat.Lamps[before:after]))
	return rows(23, 1)
}

func text(ink canvas.Colour, words string) panel.Span { return panel.In(theme.Void.Ink(ink), words) }

// lightBefore returns the viewer's, or for one who watched the party's.
func (m *Model) lightBefore() (most content.Lumens) {
	for _, h := range m.end.Party {
		if h.ID == m.party.View.Me.ID {
			return h.Had
		}
		most = max(most, h.Had)
	}
	return most
}

func (m *Model) words() (title, story string) {
	cat := m.env.Pack.Catalogue
	switch m.end.Outcome {
	case play.Victory:
		if freed := cat.Folk.In(m.party.View.Me.Folk); len(freed) > 0 {
			return "Victory", cat.Story.Ending + " " + freed[m.end.Seed%uint64(len(freed))].Ending
		}
		return "Victory", cat.Story.Ending
	case play.Lost:
		return "The last wick is out", cat.Story.Lost
	default:
		return "Home early", cat.Story.GivenUp
	}
}

func (m *Model) facts() string {
	t := &m.end.Tally
	facts := fmt.Sprintf("floor %d in %s", t.Deepest, almanac.Clock(t.Time.Seconds()))
	if m.ranked.Err != nil {
		return facts + " · best runs not saved"
	}
	if m.ranked.Place == 1 {
		return facts + " · your best run"
	}
	if m.ranked.Place > 1 {
		return facts + fmt.Sprintf(" · number %d in your best runs", m.ranked.Place)
	}
	return facts
}

func (m *Model) drawHero(f *panel.Frame, column image.Rectangle, h play.Finisher) {
	figure := column
	figure.Max.Y = figure.Min.Y + figureRows
	m.party.Figure(h.Seat, h.Job, h.Finery).Print(&f.Canvas, figure, theme.Night)
	lines := []panel.Span{panel.In(theme.Void.Ink(theme.Seat(h.Seat)).With(canvas.Bold), h.Name)}
	if len(m.end.Party) == 1 {
		for _, p := range prizesOf(m.end, h.Seat, 2) {
			lines = append(lines, text(theme.Paper, p.title+": "+p.reason))
		}
	} else {
		p := prizesOf(m.end, h.Seat, 1)[0]
		lines = append(lines, panel.Wrap(column.Dx(), text(theme.Paper, p.title), text(theme.Ash, p.reason))...)
	}
	column.Min.Y += figureRows
	f.Labels(column, lipgloss.Center, lines)
}

// payment says what the light was for, and what it has opened.
func (m *Model) payment(had content.Lumens, lit []*content.Lamp) []panel.Span {
	var parts []string
	add := func(light content.Lumens, source string) {
		if light > 0 {
			parts = append(parts, fmt.Sprintf("%d for %s", light, source))
		}
	}
	add(play.LightOfFloor*content.Lumens(m.end.Floors), "floors cleared")
	add(play.LightOfWick*content.Lumens(m.end.Burnt), "trying")
	if m.end.Outcome == play.Victory {
		add(play.LightOfWin, "the win")
	}
	brought := "You bring home no light."
	if parts != nil {
		brought = fmt.Sprintf("You bring home %d light: %s.", m.end.Light(), strings.Join(parts, ", "))
	}
	lines := []panel.Span{text(theme.Flame, brought)}
	for _, lamp := range lit {
		lines = append(lines, text(theme.Leaf, lamp.Name+" is lit! "+lamp.Description))
	}
	return append(lines, text(theme.Ash, NextLamp(m.env.Pack.Catalogue, had+m.end.Light())))
}
