package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/play"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/theme"
)

// CheckSettings judges the values of a settings file.
func CheckSettings(s store.Settings) *store.SettingError {
	if !slices.Contains(canvas.LookNames(), s.Look) {
		return &store.SettingError{Key: "look", Problem: fmt.Sprintf("is %q; use one of %s", s.Look, strings.Join(canvas.LookNames(), ", "))}
	}
	if !slices.Contains(theme.PaletteNames(), s.Palette) {
		return &store.SettingError{Key: "palette", Problem: fmt.Sprintf("is %q; use one of %s", s.Palette, strings.Join(theme.PaletteNames(), ", "))}
	}
	if _, mistake := keys.New(s.Layout, s.Keys); mistake != nil {
		return &store.SettingError{Key: mistake.Setting, Problem: mistake.Problem}
	}
	return checkVolumes(s)
}

func (a *app) applySettings() {
	a.canvas.Look = a.Terminal.Named(cmp.Or(a.Look, a.Settings.Look))
	a.canvas.Look.Palette, a.canvas.Look.Steady = theme.Palette(a.Settings.Palette), !a.Settings.Flashing
	a.keymap, _ = keys.New(a.Settings.Layout, a.Settings.Keys) // checked when they were read
	a.speaker.SetVolumes(a.Settings.MusicVolume, a.Settings.EffectsVolume)
	if a.game != nil {
		a.game.session.Do(play.Intent{Verb: play.SetTurns, On: a.Settings.Turns})
	}
}

// change edits the settings, puts them in force and saves them.
func (m *menu) change(edit func(*store.Settings)) {
	edit(&m.Settings)
	m.applySettings()
	if err := m.Store.SaveSettings(m.Settings); err != nil {
		m.fail(fmt.Errorf("this holds until you quit, but cannot be saved: %w", err))
	}
}

func (a *app) openSettings() {
	m := &menu{app: a, title: "Settings", width: 62, tips: []tip{{"right", "change"}}}
	m.entries = func() []entry {
		s, look := a.Settings, cmp.Or(a.Look, a.Settings.Look)
		return []entry{
			{label: "Look", value: look, about: "How many colours, and which characters, the game draws with.", turn: func(by int) {
				a.Look = ""
				m.change(func(s *store.Settings) { s.Look = cycle(canvas.LookNames(), look, by) })
			}},
			{label: "Palette", value: s.Palette, about: "For colour blindness: the colours that you find hard to tell apart.", turn: func(by int) {
				m.change(func(s *store.Settings) { s.Palette = cycle(theme.PaletteNames(), s.Palette, by) })
			}},
			{label: "Flashing and flicker", value: yesNo(s.Flashing), about: "Without it, hits do not flash, nothing blinks, and fires burn steadily.", turn: func(int) {
				m.change(func(s *store.Settings) { s.Flashing = !s.Flashing })
			}},
			{label: "Layout", value: s.Layout, about: "The letters that walk. The arrows always do.", turn: func(by int) {
				m.change(func(s *store.Settings) { s.Layout = cycle(keys.Layouts(), s.Layout, by) })
			}},
			{label: "Keys", about: "Give any action another key.", choose: a.openBindings},
			{label: "Time moves when you act", value: yesNo(s.Turns), about: "When you play alone, the dungeon waits for you.", turn: func(int) {
				m.change(func(s *store.Settings) { s.Turns = !s.Turns })
			}},
			{label: "Hints", value: yesNo(s.Hints), about: "Short tips, each shown once.", turn: func(int) {
				m.change(func(s *store.Settings) { s.Hints = !s.Hints })
			}},
			m.volumeEntry("Music", &a.Settings.MusicVolume),
			m.volumeEntry("Effects", &a.Settings.EffectsVolume),
		}
	}
	a.open(m)
}

func keyList(b keys.Binding) string {
	labels := make([]string, len(b.Keys))
	for i, key := range b.Keys {
		labels[i] = keys.Label(key)
	}
	return strings.Join(labels, "/")
}

func (a *app) openBindings() {
	m := &menu{app: a, title: "Keys", width: 56}
	m.entries = func() (entries []entry) {
		for _, b := range a.keymap {
			entries = append(entries, entry{label: b.Does, value: keyList(b), about: "Choose it, then press its new key.", choose: func() {
				a.open(&keyPrompt{notice{app: a, title: "New key", text: "Press the key for: " + b.Does + "."}, m, b.Action})
			}})
		}
		return append(entries, entry{label: "Back to the layout's keys", choose: func() { m.change(func(s *store.Settings) { s.Keys = nil }) }})
	}
	a.open(m)
}

// keyPrompt binds the next key pressed.
type keyPrompt struct {
	notice
	menu   *menu
	action keys.Action
}

func (p *keyPrompt) press(key string, _ tea.KeyPressMsg) {
	if key == "esc" {
		p.close()
	}
	if !keys.Bindable(key) {
		return
	}
	p.close()
	p.menu.change(func(s *store.Settings) {
		own := map[string][]string{}
		for action, bound := range s.Keys {
			own[action] = slices.DeleteFunc(slices.Clone(bound), func(k string) bool { return strings.EqualFold(k, key) })
		}
		own[string(p.action)] = []string{key}
		if _, walks := p.action.Dir(); walks && p.keymap.Action(string(p.action)) == p.action && key != string(p.action) {
			own[string(p.action)] = []string{string(p.action), key} // its arrow has the action's name
		}
		s.Keys = own
	})
}
