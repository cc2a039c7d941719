package disk

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/mattn/go-shellwords"
)

// pathMeant reads a path as it is typed, or as a terminal drops it: quoted for a shell, or as a file: address.
func pathMeant(text string) string {
	if _, err := os.Stat(expandHome(text)); err == nil {
		return expandHome(text)
	}
	if words, err := (&shellwords.Parser{ParseEnv: true}).Parse(text); err == nil && len(words) == 1 {
		text = words[0]
	}
	if address, err := url.Parse(text); err == nil && address.Scheme == "file" {
		text = address.Path
	}
	return expandHome(text)
}

func expandHome(path string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(path), "~/") {
		return filepath.Join(home, path[2:])
	}
	return path
}
