package app

import (
	"strings"
	"testing"

	"lanternfall/game/content"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/screens/settings"
	"lanternfall/ui/internal/sound"
)

func openJukebox(t *testing.T) (r *rig, songs []string) {
	r = newRig(t, live.Solo, "Ada", usual)
	r.toTitle("")
	r.choose("More")
	r.choose("Jukebox")
	for _, clip := range sound.AllMusic(content.BuiltIn()) {
		songs = append(songs, clip.Name)
	}
	return r, songs
}

func TestTheJukeboxIsForListening(t *testing.T) {
	r, songs := openJukebox(t)
	r.want("► " + songs[0])
	r.want("0:00")
	if strings.Contains(r.text(), "CurrentIndex") || strings.Contains(r.text(), "OnPlay") {
		t.Errorf("the bank's works show unasked:\n%s", r.text())
	}
	r.press("left")
	r.want("► " + songs[len(songs)-1])
	r.press("right", "right", "space")
	r.want("► " + songs[1])
	r.want("paused")
	r.press("x")
	r.want("Nothing is playing")
	r.choose(songs[2])
	r.want("► " + songs[2])

	r.press("-", "-", "+")
	saved, err := r.env.Store.Settings(settings.Check)
	if want := store.DefaultSettings().MusicVolume - 10; err != nil || saved.MusicVolume != want {
		t.Errorf("the saved volume is %d, want %d: %v", saved.MusicVolume, want, err)
	}
}

func TestTheJukeboxExplainsItsBank(t *testing.T) {
	r, _ := openJukebox(t)
	for _, step := range [][]string{
		{"tab", "CurrentIndex 0", "Play(0)", "OnStop, OnPlay 0", "(A1)"},
		{"f", "CurrentIndex 1", "OnStop, OnChange, OnPlay 1"},
		{"r", "CurrentIndex 1", "(A14)"},
		{"e", "disabled", "(A21)"},
		{"v", "Nothing is playing", "(A22)"},
		{"o", "(A17)"},
	} {
		r.press(step[0])
		for _, text := range step[1:] {
			r.want(text)
		}
	}
}
