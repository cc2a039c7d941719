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
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/screens/paths"
	"lanternfall/ui/internal/theme"
	"lanternfall/ui/internal/words"
)

// banner returns the one thing that most needs saying under the map.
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
	case v.Arena.Act == play.Entrance && v.Boss.Species != nil:
		return v.Boss.Species.Description + "\n" + v.Boss.Species.Advice + m.lanternKeyFor(v.Boss.Species), theme.Flame
	case len(v.PartyMarks) > 0:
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
	case m.bossAdvice() != "":
		return m.bossAdvice(), theme.Flame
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

// drawSpeaker puts a face beside the words that have just been said, and returns the columns that it took.
func (m *Model) drawSpeaker(f *panel.Frame, notes image.Rectangle) int {
	seat := m.party.Journal.Speaker()
	i := slices.IndexFunc(m.view.Heroes, func(h play.Hero) bool { return h.Seat == seat })
	if i < 0 {
		return 0
	}
	face := m.party.Likeness(seat, m.view.Heroes[i].Job)
	size := face.Busts[1].Size
	if notes.Dy() < size.Y/2 {
		return 0
	}
	face.PrintFace(&f.Canvas, image.Pt(notes.Min.X+1, notes.Max.Y-size.Y/2), 1, theme.Text.Bg)
	return 1 + size.X
}

// drawNotes has the banner, and the log under it. A banner with many lines takes the bar's rows too.
func (m *Model) drawNotes(f *panel.Frame, l layout, now time.Time) {
	text, ink := m.banner(now)
	if looked := m.look(f); looked != "" {
		text, ink = looked, theme.Paper
	}
	m.party.Journal.Omit(text)
	var lines []string
	if text != "" {
		lines = canvas.Wrap(text, l.notes.Dx()-2)
	}
	area := l.notes
	area.Min.Y = max(l.bar.Min.Y, min(area.Min.Y, area.Max.Y-len(lines)-1))
	style := canvas.Style{Fg: ink, Bg: scene.Harmless(canvas.Mix(theme.Night, ink, 0.3)), Attr: canvas.Bold}
	if ink == theme.Paper { // it is no news, and may be long
		style.Bg = 0x242238
	} else if f.Look.Shaded() {
		style.Fg = canvas.Mix(ink, theme.White, 0.7) // or it would pass for a line of the log
	}
	if len(m.view.PartyMarks) > 0 && text == m.markAdvice() { // there are only seconds to read it
		style = canvas.Style{Fg: theme.Night, Bg: ink, Attr: canvas.Bold | canvas.Solid}
	}
	for i, line := range lines {
		f.Fill(panel.Row(area, i), ' ', style)
		f.Label(panel.Pad(panel.Row(area, i), 1), lipgloss.Left, panel.In(style, line))
	}
	if m.view.Paused {
		now = time.Time{} // news does not grow old
	}
	if area.Min.Y += len(lines); area.Dy() > 0 {
		area.Min.X += m.drawSpeaker(f, area)
		m.party.Journal.Draw(f, panel.Pad(area, 1), now)
	}
}

const headlineTime = 3 * time.Second

// headline is a moment that is shown under the map.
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
