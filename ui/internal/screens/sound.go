package screens

import (
	"fmt"
	"image"
	"strings"
	"time"

	"lanternfall/game/play"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/sound"
	"lanternfall/ui/internal/theme"
)

const (
	// soundDelay leaves the processor to the first frame.
	soundDelay = 100 * time.Millisecond
	volumeStep = 10
)

// speaker is the sound, and what the screens were when it last looked.
type speaker struct {
	*sound.Player
	game          *game
	bottom        screen
	depth, cursor int
}

func (a *app) startSound() {
	a.speaker.Player = sound.New(a.Sound)
	a.background(func() done {
		time.Sleep(soundDelay)
		return func() {
			a.speaker.Start()
			a.background(a.loadMusic)
		}
	})
}

func (a *app) loadMusic() done {
	library := a.Sound.Load()
	return func() {
		a.speaker.StartMusic(library)
		a.updateSound()
	}
}

func (a *app) updateSound() {
	a.announce(a.speaker.Update())
	a.background(func() done {
		select {
		case <-a.speaker.Changed():
			return a.updateSound
		case <-a.ctx.Done():
			return nil
		}
	})
}

// announce puts notices in the game's log, or else where the screen has its messages.
func (a *app) announce(notices []string) {
	const mostOnAMenu = 2
	for i, notice := range notices {
		notices[i] = strings.ToUpper(notice[:1]) + notice[1:] + "."
		if a.game != nil {
			a.game.log.take(play.Cue{Kind: play.Note, Text: notices[i]})
		}
	}
	if more := len(notices) - mostOnAMenu; more > 0 {
		notices = append(notices[:mostOnAMenu], fmt.Sprintf("The log has %d more.", more))
	}
	for _, s := range a.stack {
		if m, ok := s.(interface{ warn(string) }); ok && a.game == nil && len(notices) > 0 {
			m.warn(strings.Join(notices, " "))
		}
	}
}

// warn adds to a warning that is still showing.
func (m *menu) warn(text string) {
	if m.failed && m.message != "" {
		text = m.message + " " + text
	}
	m.message, m.failed = text, true
}

func (m *menu) selected() int { return m.cursor }

// soundScreens sounds whatever has changed among the screens.
func (a *app) soundScreens() {
	s, cursor := &a.speaker, 0
	if m, ok := a.top().(interface{ selected() int }); ok {
		cursor = m.selected()
	}
	if a.game == nil && s.game != nil {
		s.game = nil
		s.SetGuest(false)
		s.Enter(sound.Title)
	}
	switch {
	case a.stack[0] != s.bottom:
	case len(a.stack) > s.depth:
		s.Play(sound.MenuOpen, a.now())
	case len(a.stack) < s.depth:
		s.Play(sound.MenuBack, a.now())
	case cursor != s.cursor:
		s.Play(sound.MenuMove, a.now())
	}
	s.bottom, s.depth, s.cursor = a.stack[0], len(a.stack), cursor
}

// hear sounds the frame that has just been read.
func (g *game) hear() {
	s := &g.speaker
	if s.game != g {
		s.game = g
		s.SetGuest(!g.Host)
		if muted, _ := s.Muted(); !g.Host && !muted {
			g.log.take(play.Cue{Kind: play.Note, Text: "Your music is off, in case you share a table. " + g.keymap.Label(keys.Mute) + " turns it on."})
		}
	}
	if g.Mode == play.Hide {
		return // its screen sounds what it shows
	}
	at := g.View.Me.Pos
	if g.View.Watching() {
		at = g.focus()
	}
	s.Hear(&g.View, g.Cues, len(g.Members), at, g.now())
}

// mutes reports whether a key is the mute key, and nothing on top wants it.
func (a *app) mutes(key string) bool {
	t, canType := a.top().(typist)
	_, binding := a.top().(*keyPrompt)
	return a.keymap.Action(key) == keys.Mute && !binding && (!canType || !t.typing())
}

func (a *app) describeSound() string {
	switch all, music := a.speaker.Muted(); {
	case all:
		return "Muted (" + a.keymap.Label(keys.Mute) + ")"
	case music:
		return "Music off (" + a.keymap.Label(keys.Mute) + ")"
	case a.speaker.NowPlaying() == "" || a.Settings.MusicVolume == 0:
		return ""
	default:
		return "Now playing: " + a.speaker.NowPlaying()
	}
}

// drawNowPlaying keeps to the right of a row.
func (a *app) drawNowPlaying(row image.Rectangle, style canvas.Style) {
	text := a.describeSound()
	x := max(row.Min.X, row.Max.X-canvas.Width(text))
	if x < row.Max.X {
		a.canvas.Text(x, row.Min.Y, row.Max.X-x, text, style.Ink(theme.Ash))
	}
}

func checkVolumes(s store.Settings) *store.SettingError {
	check := func(key string, volume int) *store.SettingError {
		if volume < 0 || volume > sound.FullVolume {
			return &store.SettingError{Key: key, Problem: fmt.Sprintf("is %d; use 0 to %d", volume, sound.FullVolume)}
		}
		return nil
	}
	if problem := check("music_volume", s.MusicVolume); problem != nil {
		return problem
	}
	return check("effects_volume", s.EffectsVolume)
}

func (m *menu) volumeEntry(label string, volume *int) entry {
	about := m.keymap.Label(keys.Mute) + " mutes all sound, and brings it back."
	return entry{label: label, value: fmt.Sprint(*volume, "%"), about: about, turn: func(by int) {
		m.change(func(*store.Settings) { *volume = max(0, min(sound.FullVolume, *volume+by*volumeStep)) })
		m.speaker.Play(sound.MenuOpen, m.now())
	}}
}
