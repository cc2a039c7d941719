package pack

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lanternfall/game/play"
)

// The limits of what players add. A newcomer is sent it all with the game.
const (
	MostAddons   = 4
	MostFiles    = 24       // in one
	LargestFile  = 16 << 10 // bytes
	LargestAddon = 96 << 10
	longestName  = 40 // characters
	longestAbout = 78
	mostEntries  = 200 // of a folder, with those that are no part of it
)

// Addon is what players call a pack: their own rooms, stages and prompts, as text. It is a stranger's data.
type Addon struct {
	Name  string
	Files []File
}

// File is one of them. Its name is only a label, and its ending says what it holds.
type File struct{ Name, Text string }

// Kind is what a file holds.
type Kind string

// Kinds, each with the ending of its files.
const (
	RoomFile    Kind = ".room"
	StageFile   Kind = ".toml"
	PromptsFile Kind = ".txt"
)

// KindOf returns "" for a file that is no part of a pack, such as its notes.
func KindOf(name string) Kind {
	name = strings.ToLower(name)
	switch kind := Kind(path.Ext(name)); {
	case strings.HasPrefix(name, "."):
		return ""
	case kind == RoomFile, kind == StageFile, kind == PromptsFile && strings.Contains(name, "prompts"):
		return kind
	default:
		return ""
	}
}

// ReadAddon reads a folder, and the folders in it, as far as the limits allow.
func ReadAddon(name string, folder fs.FS) (Addon, error) {
	a, entries := Addon{Name: play.Clean(name, longestName)}, 0
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch entries++; {
		case err != nil:
			return err
		case entries > mostEntries:
			return fmt.Errorf("the folder has over %d things in it", mostEntries)
		case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case entry.IsDir() || KindOf(entry.Name()) == "":
			return nil
		}
		file, err := ReadFile(folder, name)
		a.Files = append(a.Files, file)
		return cmp.Or(err, a.checkSize())
	})
	if err == nil && len(a.Files) == 0 {
		err = errors.New("it has no .room file, no .toml file and no prompts.txt")
	}
	return a, err
}

// ReadFile reads one as any editor may have saved it.
func ReadFile(folder fs.FS, name string) (File, error) {
	if info, err := fs.Stat(folder, name); err != nil || !info.Mode().IsRegular() { // a pipe could block for ever
		return File{}, cmp.Or(err, fmt.Errorf("%s is not a plain file", name))
	}
	file, err := folder.Open(name)
	if err != nil {
		return File{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	text := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(text, 2*LargestFile+2))
	return File{name, strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))}, err
}

func (a Addon) checkSize() error {
	size := 0
	for _, f := range a.Files {
		if size += len(f.Name) + len(f.Text); len(f.Text) > LargestFile {
			return fmt.Errorf("%s is over %d KiB", f.Name, LargestFile>>10)
		}
	}
	if len(a.Files) > MostFiles || size > LargestAddon {
		return fmt.Errorf("a pack has at most %d files, and %d KiB in all", MostFiles, LargestAddon>>10)
	}
	return nil
}

// Equal reports whether two have the same texts, whatever they are called.
func (a Addon) Equal(other Addon) bool {
	texts := func(of Addon) (all []string) {
		for _, f := range of.Files {
			all = append(all, f.Text)
		}
		return slices.Sorted(slices.Values(all))
	}
	return slices.Equal(texts(a), texts(other))
}

// With returns the game's own pack with those add-ons, and none that it had before.
// The error has a line for each file that is wrong, which starts with the file's name and line.
func (p *Pack) With(addons ...Addon) (*Pack, error) {
	if len(addons) > MostAddons {
		return nil, fmt.Errorf("at most %d packs can be in play", MostAddons)
	}
	bare := cmp.Or(p.bare, p)
	more, mistakes := *bare, []error(nil)
	more.bare = bare
	for _, a := range addons {
		if err := a.checkSize(); err != nil {
			return nil, err
		}
		a.Name = cmp.Or(play.Clean(a.Name, longestName), "pack")
		more.Addons = append(more.Addons, a)
		for _, f := range a.Files {
			mistakes = append(mistakes, more.add(f))
		}
	}
	if err := errors.Join(mistakes...); err != nil {
		return nil, err
	}
	return &more, nil
}

func (p *Pack) add(f File) error {
	for i, line := range strings.Split(f.Text, "\n") {
		if !utf8.ValidString(line) {
			return fmt.Errorf("%s:%d: this is not UTF-8; save the file as that", f.Name, i+1)
		}
	}
	switch KindOf(path.Base(f.Name)) {
	case RoomFile:
		catalogue, err := p.Catalogue.WithRoom(f.Name, f.Text)
		p.Catalogue = cmp.Or(catalogue, p.Catalogue)
		return err
	case StageFile:
		stages, err := p.Stages.With(f.Name, f.Text)
		if err == nil {
			added := stages.Stages[len(stages.Stages)-1]
			added.Name, added.About = play.Clean(added.Name, longestName), play.Clean(added.About, longestAbout)
			p.Stages = stages
		}
		return err
	case PromptsFile:
		prompts, err := readPrompts(f.Name, f.Text)
		p.Prompts, p.AddedPrompts = append(prompts, p.Prompts...), p.AddedPrompts+len(prompts)
		return err
	default:
		return fmt.Errorf("%s is no room, stage or list of prompts", f.Name)
	}
}

// Names returns those of its add-ons.
func (p *Pack) Names() []string {
	names := []string{}
	for _, a := range p.Addons {
		names = append(names, a.Name)
	}
	return names
}

// OnTrial returns the pack with one file in play, and nothing else of its kind.
func (p *Pack) OnTrial(f File) (*Pack, error) {
	trial, err := p.With(Addon{Name: path.Base(f.Name), Files: []File{f}})
	if err != nil {
		return nil, err
	}
	switch KindOf(path.Base(f.Name)) {
	case RoomFile:
		trial.Catalogue.OnTrial = trial.Catalogue.Rooms[len(trial.Catalogue.Rooms)-1]
	case StageFile:
		trial.Stages.Stages = trial.Stages.Stages[len(trial.Stages.Stages)-1:]
	default:
		if trial.Prompts = trial.Prompts[:trial.AddedPrompts]; len(trial.Prompts) == 0 {
			return nil, fmt.Errorf("%s:1: it has no prompts", f.Name)
		}
	}
	return trial, nil
}
