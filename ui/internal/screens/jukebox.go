package screens

import (
	"fmt"
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"

	"lanternfall/audio/bank"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/sound"
	"lanternfall/ui/internal/theme"
)

const maxTriggers = 64

// jukebox is a bank with its works on show. The menu is its Playlist.
type jukebox struct {
	menu
	settings sound.JukeboxSettings
	bank     *sound.Jukebox
	triggers []string
}

// jukeboxTips are its own keys, which come before the player's bindings. They walk in no layout.
var jukeboxTips = []tip{{"enter", "play"}, {"x", "stop"}, {"f", "next"}, {"r", "shuffle"}, {"o", "order"}, {"c", "style"}, {"v", "active"}, {"esc", "back"}}

func (a *app) openGameJukebox() {
	a.openJukebox(sound.JukeboxSettings{Style: bank.Continuous, Clips: a.speaker.Music()})
}

func (a *app) openJukebox(settings sound.JukeboxSettings) {
	j := &jukebox{menu: menu{app: a, onClose: a.speaker.CloseJukebox}, settings: settings}
	j.entries = j.playlist
	if a.err = j.rebuild(); a.err != nil {
		a.quit()
	}
	a.open(j)
}

// rebuild makes a new bank, since a bank's settings are fixed.
func (j *jukebox) rebuild() (err error) {
	j.triggers = nil
	j.bank, err = j.speaker.OpenJukebox(j.settings, func(line string) {
		j.triggers = append(j.triggers[max(0, len(j.triggers)-maxTriggers):], line)
	})
	return err
}

func (j *jukebox) playlist() (entries []entry) {
	for place, clip := range j.bank.Playlist() {
		e := entry{glyph: ' ', ink: theme.Flame, label: j.bank.Title(clip), value: fmt.Sprint("clip ", clip), choose: func() { j.bank.Report(j.bank.Play(clip)) }}
		if place == j.bank.CurrentIndex() {
			e.glyph = '►'
		}
		entries = append(entries, e)
	}
	return entries
}

func (j *jukebox) press(key string, msg tea.KeyPressMsg) {
	j.message = ""
	switch s := &j.settings; {
	case key == "x":
		j.bank.Stop()
	case key == "f":
		j.bank.Report(j.bank.PlayNext())
	case key == "r":
		j.bank.Shuffle()
	case key == "v":
		j.bank.SetActive(!j.bank.Active())
	case key == "o":
		s.Order = cycle([]bank.Order{bank.InOrder, bank.InOrderReversing, bank.Shuffle, bank.Random}, s.Order, 1)
		j.err = j.rebuild()
	case key == "c":
		s.Style = cycle([]bank.Style{bank.OneShot, bank.Continuous}, s.Style, 1)
		j.err = j.rebuild()
	case key == "esc" && len(j.stack) == 1:
		j.quit()
	default:
		j.menu.press(key, msg)
	}
}

func (j *jukebox) draw() {
	const sideWidth, headRows, messageRows = 25, 4, 2
	c, box := &j.canvas, j.middle(80, max(MinHeight, min(len(j.settings.Clips)+headRows+messageRows+2, 36)))
	inside := c.Box(box, "Jukebox", theme.Frame, theme.Heading)
	x, y := inside.Min.X, inside.Min.Y
	j.drawState(inside)
	list := image.Rect(x, y+headRows, inside.Max.X-sideWidth-4, inside.Max.Y-messageRows)
	side := image.Rect(inside.Max.X-sideWidth, list.Min.Y, inside.Max.X, list.Max.Y)
	after := c.Text(x, list.Min.Y-1, list.Dx(), "Playlist", theme.Heading)
	c.Text(after, list.Min.Y-1, list.Dx(), fmt.Sprint("  CurrentIndex ", j.bank.CurrentIndex()), theme.Text)
	j.drawList(list, j.entries())
	c.Text(side.Min.X, side.Min.Y-1, side.Dx(), "Triggers", theme.Heading)
	for i, line := range j.triggers[max(0, len(j.triggers)-side.Dy()):] {
		c.Text(side.Min.X, side.Min.Y+i, side.Dx(), line, triggerStyle(line))
	}
	c.Paragraph(image.Rect(x, list.Max.Y, inside.Max.X, inside.Max.Y), j.message, theme.Bad)
	c.Set(x-1, box.Max.Y-1, ' ', theme.Frame)
	j.drawTips(x, box.Max.Y-1, inside.Dx(), jukeboxTips)
}

func (j *jukebox) drawState(area image.Rectangle) {
	playing, style := "Nothing is playing", theme.Text
	if j.bank.Playing() {
		// After a Shuffle, CurrentIndex is no longer the place of the clip that plays (A14).
		playing, style = "Now playing: "+j.bank.NowPlaying(), theme.Good
	}
	j.canvas.Text(area.Min.X, area.Min.Y, area.Dx(), playing, style)
	s := j.settings
	state := fmt.Sprintf("Order %v · Style %v", s.Order, s.Style)
	if s.Pitch != (bank.Pitch{}) {
		state += fmt.Sprintf(" · Pitch %.3g:%.3g", s.Pitch.Min, s.Pitch.Max)
	}
	if !j.bank.Active() {
		state += " · inactive"
	}
	if muted, _ := j.speaker.Muted(); muted {
		state += " · muted (" + j.keymap.Label(keys.Mute) + ")"
	} else if j.Settings.MusicVolume == 0 {
		state += " · music volume 0"
	}
	j.canvas.Text(area.Min.X, area.Min.Y+1, area.Dx(), state, theme.Text.Ink(theme.Sky))
}

func triggerStyle(line string) canvas.Style {
	switch {
	case strings.HasPrefix(line, "error"):
		return theme.Bad
	case strings.HasPrefix(line, "OnPlay"):
		return theme.Good
	default:
		return theme.Text.Ink(theme.Ash)
	}
}
