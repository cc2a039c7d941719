package hide

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"lanternfall/game/mode/hide"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/theme"
)

const scoresWidth = 42

// standings returns the contestants, the highest total first.
func (h *Model) standings() []hide.Contestant {
	return slices.SortedStableFunc(slices.Values(h.View.Players), func(a, b hide.Contestant) int {
		return b.Total - a.Total
	})
}

var deedNames = [hide.Deeds]string{
	hide.Lasting: "lasting", hide.Unseen: "unseen", hide.Nerve: "nerve", hide.Taunting: "taunts",
	hide.Decoying:     "decoy",
	hide.BestDisguise: "best disguise", hide.Finding: "finds", hide.SpareShots: "spare shots",
}

// deeds says what a round's points were for.
func deeds(c hide.Contestant) []panel.Span {
	var said []string
	for deed, points := range c.Earned {
		if points > 0 {
			said = append(said, fmt.Sprintf("%s %d", deedNames[deed], points))
		}
	}
	if said == nil {
		return nil
	}
	return panel.Wrap(scoresWidth-panel.BoxMargin.X-2, panel.Ink(theme.Ash, strings.Join(said, ", ")))
}

func (h *Model) scoresTitle(players []hide.Contestant) string {
	switch {
	case h.View.Phase != hide.Podium || len(players) == 0:
		return fmt.Sprintf("After round %d of %d", h.View.Round, h.View.Rounds)
	case len(players) > 1 && players[1].Total == players[0].Total:
		return "The match is a tie"
	default:
		return players[0].Name + " wins the match"
	}
}

func (h *Model) drawScores(f *panel.Frame, area image.Rectangle) {
	players, rows := h.standings(), 1
	for _, p := range players {
		rows += 1 + len(deeds(p))
	}
	crowded := rows+panel.BoxMargin.Y > area.Dy() // so only the player's own points are explained
	if crowded {
		rows = 1 + len(players) + len(deeds(h.View.Me))
	}
	table := panel.Column{Area: f.Box(atLeft(area, scoresWidth, rows), panel.Box{Title: h.scoresTitle(players)})}
	f.Line(table.Next(), panel.Line{Text: panel.In(theme.Dim, ""), Value: panel.In(theme.Dim, "round total")})
	for _, p := range players {
		style, own := theme.Text, p.ID == h.View.Me.ID
		if own {
			style = theme.Heading
		}
		f.Line(table.Next(), panel.Line{
			Text: panel.In(style, p.Name), Value: panel.In(style, fmt.Sprintf("+%d%6d", p.Points, p.Total)),
		})
		for _, line := range deeds(p) {
			if own || !crowded {
				f.Line(table.Next(), panel.Line{Lead: panel.In(theme.Text, "  "), Text: line})
			}
		}
	}
	if best := h.onShow(); best.Best {
		f.Label(panel.Row(area, 0), lipgloss.Right, panel.In(theme.Selected, " Best disguise: "+best.Name+" "))
	}
	if prize := h.View.Prize; prize != nil && h.View.Phase == hide.Podium {
		f.Label(panel.Row(area, 0), lipgloss.Left,
			panel.In(theme.Selected, " You have won one "+prize.String()+" item! "))
	}
}
