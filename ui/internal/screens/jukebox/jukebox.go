// Package jukebox is the screen that plays an AudioBank, and shows how it works.
package jukebox

import (
	"fmt"
	"image"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"lanternfall/audio/bank"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/sound"
	"lanternfall/ui/internal/theme"
)

const maxTriggers = 64

// Model is a bank with its works on show. The menu is its Playlist.
type Model struct {
	env      *screen.Env
	menu     menu.Model
	settings sound.JukeboxSettings
	bank     *sound.Jukebox
	triggers []string
}

// tips are its own keys, which come before the player's bindings. They walk in no layout.
var tips = []key.Binding{panel.Tip("enter", "play"), panel.Tip("x", "stop"), panel.Tip("f", "next"), panel.Tip("r", "shuffle"), panel.Tip("o", "order"), panel.Tip("c", "style"), panel.Tip("v", "active"), panel.Tip("esc", "back")}

// New returns a jukebox, or an error if the settings make no bank.
func New(env *screen.Env, settings sound.JukeboxSettings) (*Model, error) {
	j := &Model{env: env, settings: settings}
	j.menu = menu.Model{Env: env, Entries: j.playlist}
	return j, j.rebuild()
}

// Open opens a jukebox of the game's music.
func Open(env *screen.Env) error {
	j, err := New(env, sound.JukeboxSettings{Style: bank.Continuous, Clips: env.Speaker.Music()})
	if err == nil {
		env.Open(j)
	}
	return err
}

// rebuild makes a new bank, since a bank's settings are fixed.
func (j *Model) rebuild() (err error) {
	j.triggers = nil
	j.bank, err = j.env.Speaker.OpenJukebox(j.settings, func(line string) {
		j.triggers = append(j.triggers[max(0, len(j.triggers)-maxTriggers):], line)
	})
	return err
}

func (j *Model) playlist() (entries []menu.Entry) {
	for place, clip := range j.bank.Playlist() {
		e := menu.Entry{Glyph: ' ', Ink: theme.Flame, Label: j.bank.Title(clip), Value: fmt.Sprint("clip ", clip), Choose: func() { j.bank.Report(j.bank.Play(clip)) }}
		if place == j.bank.CurrentIndex() {
			e.Glyph = '►'
		}
		entries = append(entries, e)
	}
	return entries
}

// Traits implements screen.Model.
func (j *Model) Traits() screen.Traits { return j.menu.Traits() }

// Update implements screen.Model.
func (j *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Closed:
		j.env.Speaker.CloseJukebox()
	case keys.Press:
		j.press(msg)
	default:
		return j.menu.Update(msg)
	}
	return nil
}

func (j *Model) press(p keys.Press) {
	j.menu.Tell("")
	switch s := &j.settings; p.Name {
	case "x":
		j.bank.Stop()
	case "f":
		j.bank.Report(j.bank.PlayNext())
	case "r":
		j.bank.Shuffle()
	case "v":
		j.bank.SetActive(!j.bank.Active())
	case "o":
		s.Order = menu.Cycle([]bank.Order{bank.InOrder, bank.InOrderReversing, bank.Shuffle, bank.Random}, s.Order, 1)
		j.menu.Fail(j.rebuild())
	case "c":
		s.Style = menu.Cycle([]bank.Style{bank.OneShot, bank.Continuous}, s.Style, 1)
		j.menu.Fail(j.rebuild())
	default:
		j.menu.Update(p)
	}
}

// Draw implements screen.Model.
func (j *Model) Draw(f *panel.Frame) {
	const sideWidth, headRows, messageRows = 25, 4, 2
	height := max(screen.MinHeight, min(len(j.settings.Clips)+headRows+messageRows+2, 36))
	inside := f.Box(f.Middle(80, height), panel.Box{Title: "Jukebox", Tips: tips})
	f.Labels(inside, lipgloss.Left, j.state())
	list := image.Rect(inside.Min.X, inside.Min.Y+headRows, inside.Max.X-sideWidth-4, inside.Max.Y-messageRows)
	f.Line(panel.Row(list, 0).Sub(image.Pt(0, 1)), panel.Line{
		Lead: panel.In(theme.Heading, "Playlist"), Text: panel.In(theme.Text, fmt.Sprint("  CurrentIndex ", j.bank.CurrentIndex())),
	})
	j.menu.DrawList(f, list)
	side := []panel.Span{panel.In(theme.Heading, "Triggers")}
	for _, line := range j.triggers[max(0, len(j.triggers)-list.Dy()):] {
		side = append(side, panel.In(triggerStyle(line), line))
	}
	f.Labels(image.Rect(inside.Max.X-sideWidth, list.Min.Y-1, inside.Max.X, list.Max.Y), lipgloss.Left, side)
	f.Paragraph(image.Rect(inside.Min.X, list.Max.Y, inside.Max.X, inside.Max.Y), j.menu.Message())
}

func (j *Model) state() []panel.Span {
	playing, style := "Nothing is playing", theme.Text
	if j.bank.Playing() {
		// After a Shuffle, CurrentIndex is no longer the place of the clip that plays (A14).
		playing, style = "Now playing: "+j.bank.NowPlaying(), theme.Good
	}
	s := j.settings
	state := fmt.Sprintf("Order %v · Style %v", s.Order, s.Style)
	if s.Pitch != (bank.Pitch{}) {
		state += fmt.Sprintf(" · Pitch %.3g:%.3g", s.Pitch.Min, s.Pitch.Max)
	}
	if !j.bank.Active() {
		state += " · inactive"
	}
	if muted, _ := j.env.Speaker.Muted(); muted {
		state += " · muted (" + j.env.Keys.Label(keys.Mute) + ")"
	} else if j.env.Settings.MusicVolume == 0 {
		state += " · music volume 0"
	}
	return []panel.Span{panel.In(style, playing), panel.Ink(theme.Sky, state)}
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
