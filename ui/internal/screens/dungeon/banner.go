package dungeon

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screens/paths"
	"lanternfall/ui/internal/theme"
)

// banner returns the one thing that most needs saying over the map.
func (m *Model) banner(now time.Time) (text string, ink canvas.Colour) {
	v, label := m.view, m.env.Keys.Label
	switch {
	case v.Paused:
		return "Paused. Anyone can resume with " + label(keys.Pause) + ".", theme.Sky
	case v.Countdown == play.Counting:
		return fmt.Sprintf("Going down in %d…", max(1, v.LeavesIn.Seconds())) + paths.Vote(v, label(keys.Stairs)), theme.Flame
	case v.Countdown == play.Waiting:
		return "The stairs wait for an open menu.", theme.Flame
	case !v.Watching() && v.Me.Fallen() && slices.ContainsFunc(v.Heroes, func(h play.Hero) bool { return !h.Fallen() }):
		return "You have fallen. Crawl to a friend to be helped up.", theme.Ember
	case !v.Watching() && v.Me.Fallen():
		return "The last lantern is down…", theme.Ember
	case m.headline.showing(now):
		return m.headline.text, m.headline.ink
	case m.usher.Story() != "":
		return m.usher.Story(), theme.Sky
	case v.Watching() && v.Me.WantsSeat:
		return "You are watching. A free seat is yours at the next camp.", theme.Sky
	case v.Watching():
		return "You are watching. The menu (Esc) asks for a seat.", theme.Sky
	case m.stallUnderfoot() >= 0:
		ware := v.Wares[m.stallUnderfoot()]
		return fmt.Sprintf("%s, %d gold. Press %s to shop.", ware.Kind.Name, ware.Price, label(keys.Shop)), theme.Flame
	case v.Camp:
		return paths.Opening(v) + m.campBanner(), theme.Paper
	case m.coach.showing(now):
		return m.coach.text, theme.Leaf
	default:
		return "", 0
	}
}

func (m *Model) campBanner() string {
	text := "Press " + m.env.Keys.Label(keys.Stairs) + " when you are ready to go down."
	if m.view.Me.Ready {
		var late []string
		for _, h := range m.view.Heroes {
			if !h.Ready && !h.Bot {
				late = append(late, h.Name)
			}
		}
		text = "Ready. Waiting for " + strings.Join(late, ", ") + "."
	}
	if line := m.party.Invitation.SSH; line != "" {
		text = "Or: " + line + "\n" + text
	}
	if addrs := m.party.Invitation.Addresses; m.party.Host && len(addrs) > 0 {
		text = "Friends type: lanternfall --join " + addrs[0] + "\n" + text
	}
	return text
}

// drawBanner keeps to the edge of the map that is farther from the hero.
func (m *Model) drawBanner(f *panel.Frame, field image.Rectangle, now time.Time) {
	text, ink := m.banner(now)
	if text == "" {
		return
	}
	lines := canvas.Wrap(text, field.Dx()-2)
	y := field.Min.Y
	if at, _ := m.field().CellOf(m.focus()); at.Y < y+len(lines)+2 {
		y = field.Max.Y - len(lines)
	}
	style := canvas.Style{Fg: ink, Bg: 0x1e1c2c, Attr: canvas.Bold}
	for i, line := range lines {
		row := image.Rect(field.Min.X, y+i, field.Max.X, y+i+1)
		f.Fill(row, ' ', style)
		f.Label(row, lipgloss.Center, panel.In(style, line))
	}
}

const headlineTime = 3 * time.Second

// headline is a moment that is shown over the map.
type headline struct {
	text  string
	ink   canvas.Colour
	until time.Time
}

func (h *headline) take(cue play.Cue, now time.Time) {
	if cue.Kind == play.Speech {
		*h = headline{`"` + cue.Text + `"`, theme.Violet, now.Add(headlineTime)}
	}
	if cue.News == play.Combined && !h.showing(now) {
		*h = headline{cue.Text, cue.Look.Colour, now.Add(headlineTime / 2)}
	}
}

func (h *headline) showing(now time.Time) bool { return now.Before(h.until) }
