// Package assets holds the files that are built into the game.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed starter content/*.toml content/rooms stages/*.toml sprites prompts.txt outfits.toml
var files embed.FS

// Files returns all but the sounds, for package pack.
func Files() fs.FS { return files }

// Content returns the catalogue's files.
func Content() fs.FS {
	content, _ := fs.Sub(files, "content") // fails only for a malformed path
	return content
}
