package disk

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"lanternfall/game/pack"
	"lanternfall/saves/store"
)

const packsFolder = "packs"

// ReadPack reads the one in a folder, and names it for that.
func ReadPack(folder string) (pack.Addon, error) {
	whole, err := filepath.Abs(folder)
	if info, statErr := os.Stat(whole); err != nil || statErr != nil || !info.IsDir() {
		return pack.Addon{}, errors.New("there is no such folder")
	}
	return pack.ReadAddon(filepath.Base(whole), os.DirFS(whole))
}

// PackFolders returns those of the packs that the player keeps.
func (d Disk) PackFolders() (folders []string) {
	if d.data == nil {
		return nil
	}
	entries, _ := os.ReadDir(d.data.Path(packsFolder)) // there may be no such folder
	for _, entry := range entries {
		folder := d.data.Path(packsFolder, entry.Name())
		if info, err := os.Stat(folder); err == nil && info.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			folders = append(folders, folder)
		}
	}
	return folders
}

// HasPack reports whether the player keeps one with the same contents.
func (d Disk) HasPack(a pack.Addon) bool {
	return slices.ContainsFunc(d.PackFolders(), func(folder string) bool {
		kept, err := ReadPack(folder)
		return err == nil && kept.Equal(a)
	})
}

// KeepPack writes a friend's pack into a new folder, and returns its path. Only the letters and digits of its names
// are used, so that they cannot lead anywhere else.
func (d Disk) KeepPack(a pack.Addon) (string, error) {
	if d.data == nil {
		return "", ErrElsewhere
	}
	folder := d.data.Path(packsFolder, plainName(a.Name))
	for n := 2; exists(folder); n++ {
		folder = d.data.Path(packsFolder, fmt.Sprint(plainName(a.Name), "-", n))
	}
	for i, f := range a.Files {
		kind := pack.KindOf(path.Base(f.Name))
		name := plainName(strings.TrimSuffix(path.Base(f.Name), path.Ext(f.Name)))
		if kind == pack.PromptsFile {
			name = "prompts"
		}
		if err := store.WriteFile(filepath.Join(folder, fmt.Sprintf("%02d-%s%s", i+1, name, kind)),
			[]byte(f.Text)); err != nil {
			return "", errors.Join(err, os.RemoveAll(folder))
		}
	}
	return folder, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func plainName(name string) string {
	const longest = 40
	words := strings.FieldsFunc(name,
		func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) })
	plain := []rune(strings.Join(words, "-"))
	if name = string(plain[:min(len(plain), longest)]); !filepath.IsLocal(name) { // it is empty, or a device of Windows
		return "pack" + name
	}
	return name
}
