package store

import "testing"

func TestSettingsAreWrittenInTheOldestFormatThatHoldsThem(t *testing.T) {
	for _, c := range []struct {
		look, action string
		format       int
	}{{"pixels", "bag", 2}, {"auto", "zoom", 2}, {"mono", "bag", 1}} {
		s, settings := Open(t.TempDir()), DefaultSettings()
		settings.Format, settings.Look, settings.Keys = 2, c.look, map[string][]string{c.action: {"e"}}
		if err := s.SaveSettings(settings); err != nil {
			t.Fatal(err)
		}
		read, err := s.Settings(func(Settings) *SettingError { return nil })
		if err != nil || read.Format != c.format || read.Look != c.look {
			t.Errorf("%+v: %+v, %v", c, read, err)
		}
	}
}
