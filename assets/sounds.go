package assets

import (
	"embed"
	"io/fs"
)

//go:generate go run ./internal/compose sounds

//go:embed sounds
var sounds embed.FS

// Sounds returns the clips, as music/PLACE/TITLE.mp3 and effects/NAME.TAKE.mp3.
func Sounds() fs.FS {
	clips, _ := fs.Sub(sounds, "sounds") // fails only for a malformed path
	return clips
}
