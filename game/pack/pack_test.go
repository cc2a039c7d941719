package pack

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lanternfall/assets"
	"lanternfall/game/content"
)

// edited loads the game's own files, with one of them changed.
func edited(t *testing.T, pattern string, edit func(string) string) (*Pack, error) {
	t.Helper()
	files := fstest.MapFS{}
	names, _ := fs.Glob(assets.Files(), "stages/*")
	for _, name := range append(names, promptsFile, outfitsFile) {
		data, err := fs.ReadFile(assets.Files(), name)
		if err != nil {
			t.Fatal(err)
		}
		if strings.Contains(name, pattern) {
			data = []byte(edit(string(data)))
		}
		if len(data) > 0 {
			files[name] = &fstest.MapFile{Data: data}
		}
	}
	return Load(content.BuiltIn(), files)
}

func TestTheDigestFollowsTheStagesButNotTheirLineEnds(t *testing.T) {
	own, _ := Load(content.BuiltIn(), assets.Files())
	windows, _ := edited(t, "", strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n").Replace)
	if windows.Digest() != own.Digest() || !slices.Equal(windows.Prompts, own.Prompts) {
		t.Error("other line ends make another pack")
	}
	if other, _ := edited(t, "garden", func(s string) string { return s + "\n" }); other.Digest() == own.Digest() {
		t.Error("another stage leaves the digest as it was")
	}
}

func TestABadPackNamesItsFile(t *testing.T) {
	for _, c := range []struct{ files, text, want string }{
		{"prompts", "", "prompts.txt"}, {"prompts", "\n", "prompts.txt"},
		{"garden", "size = ", "2-garden.toml"}, {"podium", "", "podium.toml"}, {"-", "", "no stage"},
	} {
		_, err := edited(t, c.files, func(string) string { return c.text })
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q in %s: got %v, want %q", c.text, c.files, err, c.want)
		}
	}
}
