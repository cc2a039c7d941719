package sound

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"lanternfall/assets"
	"lanternfall/audio"
	"lanternfall/game/content"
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

// AllMusic returns the game's own music, with its place for an album.
func AllMusic(cat *content.Catalogue) (clips []*audio.Clip) {
	for _, place := range slices.Concat([]Place{Title, Camp}, biomes[:], fights[:], bosses[:],
		[]Place{Won, Lost, Hide, Hunt, Reveal, Easel}) {
		for _, clip := range musicOf(place) {
			clip.Tags.Album = place.name(cat)
			clips = append(clips, clip)
		}
	}
	return clips
}

// Song is a clip as it is shown: plain text, whatever its file is called or its tags hold.
type Song struct{ Title, Artist, Album string }

func songOf(clip *audio.Clip) Song {
	plain := func(text string) string { return play.Clean(text, longestTitle) }
	return Song{
		Title: cmp.Or(plain(clip.Tags.Title), plain(clip.Name)), Artist: plain(clip.Tags.Artist),
		Album: plain(clip.Tags.Album),
	}
}
