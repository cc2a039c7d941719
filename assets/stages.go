package assets

import (
	"embed"
	"io/fs"
)

//go:embed stages/*.toml
var stages embed.FS

// Stages returns the TOML files of hide-and-seek's rooms.
func Stages() fs.FS {
	files, _ := fs.Sub(stages, "stages") // fails only for a malformed path
	return files
}
