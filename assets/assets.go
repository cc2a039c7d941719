// Package assets holds the files that are built into the game.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed content/*.toml
var files embed.FS

// Content returns the catalogue's TOML files.
func Content() fs.FS {
	content, _ := fs.Sub(files, "content") // fails only for a malformed path
	return content
}
