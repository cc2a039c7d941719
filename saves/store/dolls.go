package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"lanternfall/net/dotlog"
	"lanternfall/saves"
)

const portraitName = "doll.dots"

func readDoll(path string) ([]dotlog.Dot, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	dots, err := saves.DecodeDots(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return dots, nil
}

func writeDoll(path string, dots []dotlog.Dot) error {
	file, err := saves.EncodeDots(dots)
	if err != nil {
		return err
	}
	return WriteFile(path, file)
}

// Doll returns the hero's own doll, which is white until it is painted. A damaged file is set aside, not overwritten.
func (e *Entry) Doll() ([]dotlog.Dot, error) {
	path := filepath.Join(e.folder, portraitName)
	if !exists(path) {
		return nil, nil
	}
	dots, err := readDoll(path)
	if err != nil {
		return nil, errors.Join(err, setAside(path))
	}
	return dots, nil
}

// SaveDoll replaces the hero's doll.
func (s *Slot) SaveDoll(dots []dotlog.Dot) error {
	return writeDoll(filepath.Join(s.folder, portraitName), dots)
}

// Keep puts a doll in the gallery. It is named by its paint, so it is never there twice.
func (s Store) Keep(dots []dotlog.Dot) error { return s.KeepAs("", dots) }

// KeepAs is Keep with a title, whose letters, digits and spaces begin the file's name.
func (s Store) KeepAs(title string, dots []dotlog.Dot) error {
	file, err := saves.EncodeDots(dots)
	if err != nil || len(dots) == 0 {
		return err
	}
	sum := sha256.Sum256(file)
	words := strings.FieldsFunc(title, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit)
	})
	path := s.Path("dolls", strings.Join(append(words, fmt.Sprintf("%x.dots", sum[:6])), "-"))
	if err := checkRoom(path, s.mostDolls); err != nil {
		return err
	}
	return WriteFile(path, file)
}

// KeepBoard writes the board that was begun at that time, in place of its earlier states.
func (s Store) KeepBoard(begun time.Time, dots []dotlog.Dot) error {
	path := s.Path("dolls", fmt.Sprintf("A-board-%012x.dots", begun.UnixMilli()))
	if err := checkRoom(path, s.mostDolls); err != nil {
		return err
	}
	return writeDoll(path, dots)
}

const bannerName = "banner.dots"

// Banner returns the board that the player has hung in town, if there is one that can be read.
func (s Store) Banner() []dotlog.Dot {
	dots, _ := readDoll(s.Path(bannerName)) // it is a copy of one in the gallery
	return dots
}

// HangBanner replaces it.
func (s Store) HangBanner(dots []dotlog.Dot) error { return writeDoll(s.Path(bannerName), dots) }

// Exhibit is a doll or a board in the gallery.
type Exhibit struct {
	Title string
	At    time.Time
	path  string
}

// Dots reads the doll.
func (e Exhibit) Dots() ([]dotlog.Dot, error) { return readDoll(e.path) }

// Gallery lists the dolls that were kept and every hero's portrait, the newest first.
func (s Store) Gallery() (exhibits []Exhibit) {
	add := func(title, path string) {
		if info, err := os.Stat(path); err == nil {
			exhibits = append(exhibits, Exhibit{title, info.ModTime(), path})
		}
	}
	heroes, _ := s.Heroes() // those that cannot be read have no name to show
	for _, hero := range heroes {
		add(hero.Hero.Name+"'s portrait", filepath.Join(hero.folder, portraitName))
	}
	kept, _ := fs.Glob(os.DirFS(s.Path("dolls")), "*.dots")
	for _, name := range kept {
		add(titleOf(name), s.Path("dolls", name))
	}
	slices.SortStableFunc(exhibits, func(a, b Exhibit) int { return b.At.Compare(a.At) })
	return exhibits
}

// keptWithTitle is the name of a file that KeepAs wrote.
var keptWithTitle = regexp.MustCompile(`^(.+)-[0-9a-f]{12}\.dots$`)

func titleOf(name string) string {
	if parts := keptWithTitle.FindStringSubmatch(name); parts != nil {
		return strings.ReplaceAll(parts[1], "-", " ")
	}
	return name
}
