package content

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"lanternfall/assets"
)

func loadEdited(t *testing.T, file, old, with string) (*Catalogue, error) {
	t.Helper()
	files := fstest.MapFS{}
	names, _ := fs.Glob(assets.Content(), "*.toml")
	for _, name := range names {
		data, _ := fs.ReadFile(assets.Content(), name)
		if name == file {
			if !strings.Contains(string(data), old) {
				t.Fatalf("%s has no %q", file, old)
			}
			data = []byte(strings.ReplaceAll(string(data), old, with))
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	return Load(files)
}

func TestMistakesNameTheirFileAndEntry(t *testing.T) {
	for _, c := range []struct{ file, old, with, want string }{
		{"items.toml", "id = 13\n", "id = 12\n", "items.toml: Short sword: id 12"},
		{"items.toml", "execute = 202", "execute = 201", "items.toml: Moss balm: execute number 201"},
		{"jobs.toml", `attack = "cleave"`, `attack = "cleve"`, `jobs.toml: Cleave: no content.Attack is named "cleve"`},
		{"attacks.toml", `warn = "800ms"`, `warn = "300ms"`, "attacks.toml: bite: it must warn"},
		{"species.toml", "pack = 2", "pakc = 2", "species.toml: unknown key species.pakc"},
		{"species.toml", `gait = "kite"`, `gait = "fly"`, "species.toml: toml: line"},
	} {
		if _, err := loadEdited(t, c.file, c.old, c.with); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gave: %v", c.with, err)
		}
	}
}

func TestTheDigestFollowsTheContentButNotLineEnds(t *testing.T) {
	crlf, err := loadEdited(t, "items.toml", "\n", "\r\n")
	if err != nil || crlf.Digest != BuiltIn().Digest {
		t.Errorf("CRLF changed the digest: %v", err)
	}
	if edited, err := loadEdited(t, "species.toml", "health = 20\n", "health = 21\n"); err != nil || edited.Digest == BuiltIn().Digest {
		t.Errorf("an edit left the digest as it was: %v", err)
	}
}

func TestTitlesCarryAffixes(t *testing.T) {
	piece, ok := BuiltIn().Piece(13, Affixes{1, 3})
	if !ok || piece.Title() != "Keen fleet short sword" || piece.Effect().Might != 15 || piece.Effect().Speed != 20 {
		t.Fatalf("%q, %+v", piece.Title(), piece.Effect())
	}
}
