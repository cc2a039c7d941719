package dungeon

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"time"

	"charm.land/lipgloss/v2"

	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screens/paths"
	"lanternfall/ui/internal/theme"
	"lanternfall/ui/internal/words"
)

// banner returns the one thing that most needs saying over the map.
func (m *Model) banner(now time.Time) (text string, ink canvas.Colour) {
	v, label := m.view, m.env.Keys.Label
	switch {
	case v.Waits && m.party.Session.Hosted():
		return m.invite("The run waits for friends, until anyone moves."), theme.Sky
	case v.Waits:
		return "The run is as you left it. It goes on when you move.", theme.Sky
	case v.Paused && len(m.party.Members) == 1:
		return "Paused. " + label(keys.Pause) + " resumes.", theme.Sky
	case v.Paused:
		return "Paused. Anyone can resume with " + label(keys.Pause) + ".", theme.Sky
	case v.Countdown == play.Counting:
		return fmt.Sprintf("Going down in %d…", max(1, v.LeavesIn.Seconds())) + paths.Vote(v, label(keys.Stairs)) +
			prizeLeft(v), theme.Flame
	case v.Countdown == play.Waiting:
		busy := heroNames(v, func(h play.Hero) bool { return h.Browsing })
		return fmt.Sprintf("In a menu: %s. Going down in %d s at most.", cmp.Or(busy, "nobody now"),
			v.LeavesIn.Seconds()) + prizeLeft(v), theme.Flame
	case v.Countdown == play.Detained:
		return fmt.Sprintf("The stairs wait for friends in a fight or a room, for %d s at most.",
			v.LeavesIn.Seconds()), theme.Flame
	case len(v.PartyMarks) > 0 && v.Boss.Species == nil:
		return m.markAdvice(), m.view.PartyMarks[0].Kind.Colour
	case m.throw.kind != nil:
		return m.throwBanner()
	case !v.Watching() && v.Me.Fallen() && v.Boss.Furious():
		return "You have fallen, and cannot rise while the boss is furious.", theme.Ember
	case v.Me.Moth.Flies() && !v.Watching():
		return "Fly onto an enemy to expose it, or bring embers to the Lantern. " + label(keys.Follow) +
			" crawls to a friend.", theme.Ember
	case !v.Watching() && v.Me.Fallen() && slices.ContainsFunc(v.Heroes, func(h play.Hero) bool { return !h.Fallen() }):
		return "You have fallen. " + label(keys.Follow) + " crawls to a friend. " + mothHelp, theme.Ember
	case !v.Watching() && v.Me.Fallen():
		return "All have fallen…", theme.Ember
	case m.headline.showing(now):
		return m.headline.text, m.headline.ink
	case m.usher.Story() != "":
		return m.usher.Story(), theme.Sky
	case v.Me.Moth.Ember:
		return "You carry an ember: fly it to the Lantern.", theme.Sky
	case v.Me.Moth.Flies():
		return "Fly onto an enemy to expose it, or to a flame for an ember.", theme.Sky
	case v.Watching() && v.Me.WantsSeat:
		return "A free seat is yours at the next camp. " + mothHelp, theme.Sky
	case v.Watching():
		return "To ask for a seat: Esc, The party. " + mothHelp, theme.Sky
	case v.Camp:
		return paths.Opening(v) + m.campBanner(), theme.Paper
	case v.Room.Waits() && v.Room.Near(v.Me.Pos, 0):
		return m.roomBanner(), theme.Leaf
	case lessonAt(v) != nil:
		return m.teach(lessonAt(v)), theme.Leaf
	case m.coach.showing(now):
		return m.coach.text, theme.Leaf
	default:
		return "", 0
	}
}

const mothHelp = "The arrows fly your moth."

// puzzleTime is how long a party has to work a room out before it is told how.
const puzzleTime = 25 * tick.Second

func (m *Model) roomBanner() string {
	v, label := m.view, m.env.Keys.Label
	switch room := v.Room.Drawn; {
	case v.Me.ShutIn:
		return room.Name + ". " + label(keys.Explore) + " climbs back out."
	case v.Clock-m.roomMetAt < puzzleTime:
		return room.Name
	case slices.ContainsFunc(v.Heroes, func(h play.Hero) bool { return h.Bot }):
		return room.Description + " " + label(keys.Ping) + " calls a companion to where you stand."
	default:
		return room.Description + " " + label(keys.Explore) + " gives up."
	}
}

// lowField is the height under which a map has no row to spare in a fight.
const lowField = 24

// drawBanner keeps to the edge of the map that is farther from the hero. In a fight on a low map, it covers the older
// lines of the log.
func (m *Model) drawBanner(f *panel.Frame, l layout, now time.Time) {
	text, ink := m.banner(now)
	if text == "" {
		return
	}
	field := l.field
	lines := canvas.Wrap(text, field.Dx()-2)
	y := field.Min.Y
	if at, _ := m.field().CellOf(m.focus()); at.Y < y+len(lines)+2 {
		y = field.Max.Y - len(lines)
	}
	if field.Dy() < lowField && !m.view.Camp && len(m.view.Enemies) > 0 && len(lines) < l.log.Dy() {
		y = l.log.Min.Y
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
	switch cue.Kind {
	case play.Speech:
		h.show(`"`+cue.Quote+`"`, theme.Violet, now)
	case play.BossOpen, play.GateShutting, play.PailSpilt:
		h.show(words.Of(cue).Text, theme.Flame, now)
	case play.Arrived:
		*h = headline{}
	}
}

func (h *headline) show(text string, ink canvas.Colour, now time.Time) {
	*h = headline{text, ink, now.Add(headlineTime)}
}

func (h *headline) showing(now time.Time) bool { return now.Before(h.until) }
