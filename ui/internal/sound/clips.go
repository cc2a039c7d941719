package sound

import (
	"io/fs"
	"strings"

	"lanternfall/assets"
	"lanternfall/audio"
	"lanternfall/game/play"
)

const (
	longestTitle   = 60
	longestProblem = 300
)

func builtIn(pattern string) (clips []*audio.Clip) {
	names, _ := fs.Glob(assets.Sounds(), pattern) // fails only for a malformed pattern
	for _, name := range names {
		clips = append(clips, audio.NewClip(assets.Sounds(), name))
	}
	return clips
}

func musicOf(place Place) []*audio.Clip {
	clips := builtIn("music/" + string(place) + "/*.mp3")
	for _, clip := range clips {
		clip.Name = strings.ToUpper(clip.Name[:1]) + strings.ReplaceAll(clip.Name[1:], "-", " ")
	}
	return clips
}

// AllMusic returns the game's own music.
func AllMusic() (clips []*audio.Clip) {
	for _, place := range append(append([]Place{Title, Camp}, biomes[:]...), Boss, Hide) {
		clips = append(clips, musicOf(place)...)
	}
	return clips
}

// titleOf is safe to show, whatever the file is called.
func titleOf(clip *audio.Clip) string { return play.Clean(clip.Name, longestTitle) }
