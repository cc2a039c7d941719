package screen

import (
	"cmp"
	"context"
	"image"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"lanternfall/game/pack"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/disk"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/sound"
	"lanternfall/ui/internal/theme"
)

// Env is what one player's screens share. Nothing in it belongs to the process, so several players can be in one.
// It is for the program's own goroutine: a command takes a copy of what it needs.
type Env struct {
	// Life ends with the program.
	Life    context.Context
	Pack    *pack.Pack
	Art     scene.Art
	Now     func() time.Time
	Store   store.Store
	Disk    disk.Disk
	LogPath string
	Speaker *sound.Player
	// Clipboard copies text, and reports whether that is known to have worked. It is nil if only the terminal has one.
	Clipboard func(text string) bool

	Settings store.Settings
	// Terminal is the best look that the terminal has. LookName, if set, overrides the settings' choice.
	Terminal canvas.Look
	LookName string
	// KeyReleases says that the terminal reports when a key is let go.
	KeyReleases bool

	// Look and Keys are those in force. Apply sets them.
	Look canvas.Look
	Keys keys.Map

	ascii  bool  // by ToggleASCII
	pixels *bool // by TogglePixels
	sent   []tea.Msg
}

// Apply puts the settings in force.
func (e *Env) Apply() {
	e.Look = e.Terminal.Named(cmp.Or(e.LookName, e.Settings.Look))
	if e.pixels != nil && *e.pixels && e.Terminal.HasPictures() {
		e.Look = e.Terminal.Named("pixels")
	}
	if !e.WantsPixels() {
		e.Look.Cell = image.Point{}
	}
	e.Look.ASCII = e.Look.ASCII || e.ascii
	e.Look.Palette, e.Look.Steady = theme.Palette(e.Settings.Palette), !e.Settings.Flashing
	e.Keys, _ = keys.New(e.Settings.Layout, e.Settings.Keys) // checked when they were read
	e.Speaker.SetVolumes(e.Settings.MusicVolume, e.Settings.EffectsVolume)
}

// ForgetLook drops the look that a flag or a key asked for, in favour of the settings'.
func (e *Env) ForgetLook() { e.LookName, e.ascii, e.pixels = "", false, nil }

// InsistsOnPixels reports whether the player has asked for pixels, by name or by key.
func (e *Env) InsistsOnPixels() bool {
	if e.pixels != nil {
		return *e.pixels
	}
	return cmp.Or(e.LookName, e.Settings.Look) == "pixels"
}

// WantsPixels reports whether the look has pictures if the terminal does.
func (e *Env) WantsPixels() bool {
	auto := e.pixels == nil && cmp.Or(e.LookName, e.Settings.Look) == "auto" && e.Terminal.Depth != canvas.Mono
	return !e.ascii && (auto || e.InsistsOnPixels())
}

// TogglePixels goes from pixels to glyphs, or asks for pixels.
func (e *Env) TogglePixels() {
	e.pixels, e.ascii = new(!e.Look.HasPictures()), false
	e.Apply()
}

// ToggleASCII goes to ASCII glyphs or back, and keeps the colours as they are.
func (e *Env) ToggleASCII() {
	if cmp.Or(e.LookName, e.Settings.Look) == "ascii" {
		e.LookName, e.ascii = "auto", false
	} else {
		e.ascii = !e.ascii
	}
	e.Apply()
}

// Send gives the root a message, which it acts on before the next key. A command's result could come after that key.
func (e *Env) Send(msg tea.Msg) { e.sent = append(e.sent, msg) }

// TakeSent returns the oldest message that the root has not seen.
func (e *Env) TakeSent() (msg tea.Msg, ok bool) {
	if len(e.sent) == 0 {
		return nil, false
	}
	msg, e.sent = e.sent[0], e.sent[1:]
	return msg, true
}

// Open sends an Open.
func (e *Env) Open(s Model) { e.Send(Open{s}) }

// Close sends a Close.
func (e *Env) Close() { e.Send(Close{}) }

// Say sends a Say.
func (e *Env) Say(text string) { e.Send(Say{text}) }

// Export sends an Export.
func (e *Env) Export(name, extension string, contents func() []byte) {
	e.Send(Export{name, extension, contents})
}

// SaveTip returns the tip for the key that saves a picture. It does not show where no file can be written.
func (e *Env) SaveTip(does string) key.Binding {
	tip := panel.Tip("c", does)
	tip.SetEnabled(e.Disk.IsHere())
	return tip
}

// Tip returns the tip for an action, with the key that it has now.
func (e *Env) Tip(action keys.Action, does string) key.Binding {
	return panel.Tip(e.Keys.Key(action), does)
}

// SoundStatus says what is playing, or why nothing is.
func (e *Env) SoundStatus() string {
	switch all, music := e.Speaker.Muted(); {
	case !e.Speaker.HasSpeaker():
		return ""
	case all:
		return "Muted (" + e.Keys.Label(keys.Mute) + ")"
	case music:
		return "Music off (" + e.Keys.Label(keys.Mute) + ")"
	case e.Speaker.NowPlaying() == "" || e.Settings.MusicVolume == 0:
		return ""
	default:
		return "Now playing: " + e.Speaker.NowPlaying()
	}
}
