// Package jukebox is the screen that plays music through an AudioBank, and on request shows how the bank works.
package jukebox

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"lanternfall/audio/bank"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/sound"
	"lanternfall/ui/internal/theme"
)

const (
	frameTime  = time.Second / 15
	volumeStep = 10
)

// Model is a jukebox. Its menu is the bank's Playlist.
type Model struct {
	env  *screen.Env
	menu menu.Model
	bank *sound.Jukebox
	// showsBank puts CurrentIndex, the calls and their triggers on the screen.
	showsBank bool
	ticking   bool
	spectrum  spectrum
}

// tick moves the progress bar and the spectrum on.
type tick struct{ of *Model }

// New returns a jukebox, or an error if the settings make no bank.
func New(env *screen.Env, settings sound.JukeboxSettings) (*Model, error) {
	j := &Model{env: env}
	j.menu = menu.Model{Env: env, Entries: j.playlist}
	return j, j.newBank(settings)
}

// Open opens a jukebox that plays the game's music, from song to song.
func Open(env *screen.Env) error {
	clips := env.Speaker.Music(env.Pack.Catalogue)
	j, err := New(env, sound.JukeboxSettings{Style: bank.Continuous, Clips: clips, PlayOn: true})
	if err == nil {
		env.Open(j)
	}
	return err
}

// newBank replaces the bank, since a bank's settings are fixed.
func (j *Model) newBank(settings sound.JukeboxSettings) error {
	made, err := j.env.Speaker.OpenJukebox(settings)
	if err == nil {
		j.bank = made
	}
	return err
}

func (j *Model) playlist() (entries []menu.Entry) {
	for place, clip := range j.bank.Playlist() {
		song := j.bank.Song(clip)
		e := menu.Entry{Glyph: ' ', Ink: theme.Flame, Label: song.Title, Choose: func() { j.bank.PlayClip(clip) }}
		marked := j.bank.Playing() && clip == j.bank.Clip()
		if j.showsBank {
			marked, e.Value = place == j.bank.CurrentIndex(), fmt.Sprint("clip ", clip)
		} else {
			e.Value = credit(song)
		}
		if marked {
			e.Glyph = '►'
		}
		entries = append(entries, e)
	}
	return entries
}

// Traits implements screen.Model.
func (j *Model) Traits() screen.Traits {
	traits := j.menu.Traits()
	traits.Fills = true
	traits.Repeats = func(key string) bool {
		action := j.env.Keys.Action(key)
		return action == keys.Up || action == keys.Down || volumeKeys[key] != 0
	}
	return traits
}

// Update implements screen.Model.
func (j *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Closed:
		j.env.Speaker.CloseJukebox()
		return nil
	case tick:
		if msg.of == j {
			j.ticking = false
			j.spectrum.follow(j.bank.Spectrum(bands))
		}
	case keys.Press:
		j.press(msg)
	default:
		j.menu.Update(msg)
	}
	return j.keepTicking()
}

func (j *Model) sounding() bool { return j.bank.Playing() && !j.bank.Paused() }

// keepTicking asks for the next frame while anything moves. A silent jukebox costs nothing.
func (j *Model) keepTicking() tea.Cmd {
	if j.ticking || !j.sounding() {
		return nil
	}
	j.ticking = true
	return tea.Tick(frameTime, func(time.Time) tea.Msg { return tick{j} })
}

var volumeKeys = map[string]int{"-": -volumeStep, "_": -volumeStep, "+": volumeStep, "=": volumeStep}

// press puts the jukebox's own keys before the player's bindings. None of its letters walks in any layout.
func (j *Model) press(p keys.Press) {
	j.menu.Tell("")
	settings, sideways := j.bank.Settings, menu.Sideways(j.env.Keys, p.Name)
	switch name := p.Name; {
	case name == "space" && j.bank.Playing():
		j.bank.TogglePause()
	case name == "f" || sideways > 0:
		j.bank.MoveOn()
		j.showSong()
	case sideways < 0:
		j.bank.PlayPrevious()
		j.showSong()
	case volumeKeys[name] != 0:
		j.turnVolume(volumeKeys[name])
	case name == "tab":
		j.showsBank = !j.showsBank
	case name == "x":
		j.bank.Stop()
	case name == "r":
		j.bank.Shuffle()
	case name == "v":
		j.bank.SetActive(!j.bank.Active())
	case name == "e":
		j.bank.SetEnabled(!j.bank.Enabled())
	case name == "o":
		settings.Order = menu.Cycle([]bank.Order{bank.InOrder, bank.Shuffle, bank.Random, bank.InOrderReversing},
			settings.Order, 1)
		j.menu.Fail(j.newBank(settings))
	case name == "c":
		settings.Style = menu.Cycle([]bank.Style{bank.OneShot, bank.Continuous}, settings.Style, 1)
		j.menu.Fail(j.newBank(settings))
	case name == "?" || j.env.Keys.Action(name) == keys.Help:
		j.env.Open(help(j.env))
	default:
		j.menu.Update(p)
	}
}

// turnVolume changes the setting for all of the game's music.
func (j *Model) turnVolume(by int) {
	s := &j.env.Settings
	s.MusicVolume = max(0, min(sound.FullVolume, s.MusicVolume+by))
	j.env.Apply()
	if err := j.env.Store.SaveSettings(*s); err != nil {
		j.menu.Fail(fmt.Errorf("this volume holds until you quit, but cannot be saved: %w", err))
	}
}

// credit is who made a song, or failing that where it comes from, short enough to leave room for its title.
func credit(song sound.Song) string {
	const longest = 28
	return canvas.Cut(cmp.Or(song.Artist, song.Album), longest)
}

// showSong brings the list to the one that is playing.
func (j *Model) showSong() { j.menu.Select(max(0, slices.Index(j.bank.Playlist(), j.bank.Clip()))) }
