package draw

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"lanternfall/game/mode/draw"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/theme"
)

// choice is a picture to vote for, or a title to guess.
type choice struct {
	text string
	// open says that it may be chosen, and first that the cursor may start on it.
	open, first bool
	// These are for the verdict.
	right bool
	notes []panel.Span
}

func (m *Model) choices() (choices []choice) {
	for i, e := range m.view.Entries {
		c := choice{text: lettered(i), open: e.MayVote, first: e.MayVote && !e.Mine && !blank(&e) || e.Won}
		switch {
		case m.view.Phase == draw.Verdict:
			c.text, c.right = fmt.Sprintf("%s: %s", e.Name, count(e.Votes, "vote")), e.Won
		case e.Mine:
			c.text += ", yours"
		case blank(&e):
			c.text += ", blank"
		}
		choices = append(choices, c)
	}
	for _, t := range m.view.Titles {
		choices = append(choices, choice{
			text: t.Text, open: t.MayChoose, first: t.MayChoose, right: t.True && m.truthIsOut(), notes: m.unmask(t),
		})
	}
	return choices
}

// lettered names a picture in a vote. The digits are for reactions.
func lettered(i int) string {
	const letters = 26
	return "Picture " + strings.Repeat(string(rune('A'+i%letters)), 1+i/letters)
}

func blank(e *draw.Entry) bool { return e.Whole && len(e.Dots) == 0 }

func count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}

// The verdict of a bluff gives the lies away first, and then the truth.
const liesShow, truthShows = tick.Second, 4 * tick.Second

func (m *Model) truthIsOut() bool { return m.view.Style != draw.Bluff || m.view.Elapsed >= truthShows }

func (m *Model) unmask(t draw.Title) []panel.Span {
	writers, guessers := strings.Join(t.Writers, " and "), strings.Join(t.Guessers, ", ")
	say := func(style panel.Span) []panel.Span { return []panel.Span{style} }
	switch v := m.view; {
	case v.Phase != draw.Verdict && t.Mine && t.MayChoose:
		return say(panel.In(theme.Good, "yours, and it is true! Choose it"))
	case v.Phase != draw.Verdict && t.Mine:
		return say(panel.In(theme.Dim, "yours"))
	case v.Phase != draw.Verdict || v.Elapsed < liesShow || t.True && !m.truthIsOut():
		return nil
	case t.True && guessers == "":
		return say(panel.In(theme.Good, "TRUE! Nobody saw it"))
	case t.True:
		return say(panel.In(theme.Good, "TRUE! "+guessers+" saw it"))
	case writers != "" && guessers != "":
		return say(panel.In(theme.Bad, writers+" fooled "+guessers))
	case guessers != "":
		return say(panel.In(theme.Bad, "The game fooled "+guessers))
	case !m.truthIsOut():
		return nil
	case writers != "":
		return say(panel.In(theme.Dim, writers+"'s lie"))
	default:
		return say(panel.In(theme.Dim, "the game's lie"))
	}
}

// drawChoices draws as many as fit, with the cursor's among them, and returns the rows that are left.
func (m *Model) drawChoices(f *panel.Frame, area image.Rectangle) image.Rectangle {
	v, choices := m.view, m.choices()
	var rows []panel.Span
	var owners []int
	for i, c := range choices {
		style, mark := theme.Text, "· "
		if c.right || i+1 == v.Choice && v.Phase != draw.Verdict {
			style, mark = theme.Good, "√ "
		}
		if i == m.cursor && (v.Phase != draw.Verdict || v.Style != draw.Bluff) {
			style = theme.Selected
		}
		for n, line := range panel.Wrap(area.Dx()-2, append([]panel.Span{panel.In(style, c.text)}, c.notes...)...) {
			if line.Text = mark + line.Text; n == 0 {
				mark = "  "
			}
			rows, owners = append(rows, line), append(owners, i)
		}
	}
	first := max(0, min(slices.Index(owners, m.cursor)-area.Dy()/2, len(rows)-area.Dy()))
	for n, line := range rows[first:min(len(rows), first+area.Dy())] {
		row, i := panel.Row(area, n), owners[first+n]
		f.Label(row, lipgloss.Left, line)
		f.Offer(panel.Hotspot{Area: row, Hover: hovered(i), Click: clicked(i)})
	}
	area.Min.Y = min(area.Max.Y, area.Min.Y+len(rows)+1)
	return area
}

func (m *Model) standings() []draw.Artist {
	return slices.SortedStableFunc(slices.Values(m.view.Artists),
		func(a, b draw.Artist) int { return b.Total - a.Total })
}

func (m *Model) drawScores(f *panel.Frame, area image.Rectangle) {
	column := panel.Column{Area: area}
	f.Rule(&column, "Scores")
	for _, a := range m.standings() {
		style, value := theme.Text, fmt.Sprint(a.Total)
		if a.ID == m.view.Me.ID {
			style = theme.Heading
		}
		if a.Gained > 0 {
			value = fmt.Sprintf("+%d %2d", a.Gained, a.Total)
		}
		f.Line(column.Next(), panel.Line{Text: panel.In(style, a.Name), Value: panel.In(style, value)})
	}
}
