package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lanternfall/saves"
)

const (
	settingsFormat = 1
	settingsName   = "settings.toml"
	hintsName      = "hints-shown"
)

// Settings are the player's choices. What their words mean is for the screens to say.
type Settings struct {
	Format   int    `toml:"format"`
	Look     string `toml:"look"`
	Palette  string `toml:"palette"`
	Flashing bool   `toml:"flashing"`
	Layout   string `toml:"layout"`
	Hints    bool   `toml:"hints"`
	// Turns makes time wait for a lone hero to act.
	Turns bool `toml:"time_moves_when_you_act"`
	// The volumes are percentages.
	MusicVolume   int `toml:"music_volume"`
	EffectsVolume int `toml:"effects_volume"`
	// Keys has the actions whose keys differ from the layout's.
	Keys map[string][]string `toml:"keys"`
}

// DefaultSettings are those of a player with no settings file.
func DefaultSettings() Settings {
	return Settings{Format: settingsFormat, Look: "auto", Palette: "standard", Flashing: true, Layout: "wasd", Hints: true, MusicVolume: 70, EffectsVolume: 90}
}

// SettingError is a value that a setting cannot have.
type SettingError struct{ Key, Problem string }

func (e *SettingError) Error() string { return e.Key + " " + e.Problem }

// Settings reads the settings file, and has check judge the values. An error names the line.
func (s Store) Settings(check func(Settings) *SettingError) (Settings, error) {
	settings, path := DefaultSettings(), s.Path(settingsName)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return settings, nil
	}
	if err == nil {
		err = parseSettings(data, &settings, check)
	}
	if err != nil {
		return settings, fmt.Errorf("%s: %w", path, err)
	}
	return settings, nil
}

func parseSettings(data []byte, into *Settings, check func(Settings) *SettingError) error {
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return err
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	meta, err := toml.Decode(text, into)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return fmt.Errorf("line %d: %s", syntax.Position.Line, syntax.Message)
	}
	switch {
	case into.Format > settingsFormat:
		return saves.ErrNewer
	case err != nil:
		return errors.New(strings.TrimPrefix(err.Error(), "toml: ")) // it starts with the line
	}
	problem := check(*into)
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		problem = &SettingError{unknown[0][len(unknown[0])-1], "is not a setting"}
	}
	if problem == nil {
		return nil
	}
	sets := regexp.MustCompile(`^[\s\[]*([\w."']+\.)?["']?` + regexp.QuoteMeta(problem.Key) + `["']?\s*[=\]]`)
	lines := strings.Split(text, "\n")
	at := slices.IndexFunc(lines, sets.MatchString)
	if at < 0 {
		at = slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, problem.Key) })
	}
	return fmt.Errorf("line %d: %w", at+1, problem)
}

// SaveSettings writes the settings file afresh.
func (s Store) SaveSettings(settings Settings) error {
	text := bytes.NewBufferString("# Lanternfall's settings. The settings screen rewrites this file.\n")
	encoder := toml.NewEncoder(text)
	encoder.Indent = ""
	if err := encoder.Encode(settings); err != nil {
		return err
	}
	return WriteFile(s.Path(settingsName), text.Bytes())
}

// HintsShown returns the names of the hints that the player has had.
func (s Store) HintsShown() []string {
	data, _ := os.ReadFile(s.Path(hintsName)) // at worst a hint is shown again
	return strings.Fields(string(data))
}

// SaveHintsShown records them.
func (s Store) SaveHintsShown(names []string) error {
	return WriteFile(s.Path(hintsName), []byte(strings.Join(names, "\n")))
}
