// Package store is the player's data directory: heroes, runs, dolls, settings and logs.
package store

import (
	"cmp"
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"

	"lanternfall/game/play"
	"lanternfall/saves"
)

// ErrInUse means that another copy of the game is playing the hero.
var ErrInUse = errors.New("another copy of the game is playing that hero")

// Store is one data directory. Nothing is written to it until something is saved.
type Store struct {
	dir                   string
	mostHeroes, mostDolls int
}

// Open returns the store in dir, or with none in the user's data directory.
func Open(dir string) Store {
	return Store{dir: cmp.Or(dir, filepath.Join(xdg.DataHome, "lanternfall"))}
}

// Path returns where a file of that name lies in the store.
func (s Store) Path(name ...string) string { return filepath.Join(append([]string{s.dir}, name...)...) }

// Entry is a hero as last saved.
type Entry struct {
	Save
	// Warning says that the newest save was damaged, and an earlier one read.
	Warning string
	folder  string
}

// Heroes returns the saved heroes, the last played first and the lent last.
// Those of whom no save can be read are in err.
func (s Store) Heroes() (entries []Entry, err error) {
	folders, _ := os.ReadDir(s.Path("heroes")) // no folder is no heroes
	for _, folder := range folders {
		if entry, problem := readHero(s.Path("heroes", folder.Name())); problem == nil {
			entries = append(entries, entry)
		} else if !errors.Is(problem, errNoSaves) {
			err = errors.Join(err, problem)
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int {
		switch {
		case a.Lent == b.Lent:
			return b.At.Compare(a.At)
		case a.Lent:
			return 1
		default:
			return -1
		}
	})
	return entries, err
}

// Slot is a hero that this copy of the game is playing. No other copy can claim it meanwhile.
type Slot struct {
	Entry
	lock  *flock.Flock
	store Store
}

// Claim takes a saved hero for play.
func (s Store) Claim(e Entry) (*Slot, error) {
	slot := &Slot{Entry: e, store: s}
	if err := slot.Reclaim(); err != nil {
		return nil, err
	}
	return slot, nil
}

// Reclaim takes the hero again, after Release.
func (s *Slot) Reclaim() error {
	if err := s.hold(); errors.Is(err, ErrInUse) {
		return err
	}
	// Another copy may have saved it since it was listed. On a read-only disk it is played unheld.
	fresh, err := readHero(s.folder)
	if errors.Is(err, saves.ErrNewer) {
		s.Release()
		return err
	}
	if err == nil {
		s.Entry = fresh
	}
	return nil
}

// ClaimLast takes the last played hero that passes the test and is free, or returns nil.
func (s Store) ClaimLast(pass func(play.Record) bool) *Slot {
	entries, _ := s.Heroes()
	for _, e := range entries {
		if pass(e.Hero) {
			if slot, err := s.Claim(e); err == nil {
				return slot
			}
		}
	}
	return nil
}

// Adopt takes a new or a loaded hero for play. It gets a slot of its own unless
// the very same one is saved, so an older code never replaces newer progress.
func (s Store) Adopt(hero play.Record) *Slot {
	code := saves.EncodeHero(hero)
	if slot := s.ClaimLast(func(h play.Record) bool { return saves.EncodeHero(h) == code }); slot != nil {
		return slot
	}
	return s.newSlot(Save{Hero: hero})
}

// Borrow takes a daily run's hero for play.
func (s Store) Borrow(hero play.Record) *Slot { return s.newSlot(Save{Hero: hero, Lent: true}) }

func (s Store) newSlot(save Save) *Slot {
	slot := &Slot{Entry: Entry{Save: save, folder: s.Path("heroes", newID())}, store: s}
	_, _ = rand.Read(slot.Token[:]) // it cannot fail
	return slot
}

// newID names the folder of a hero or a run.
func newID() string { return strings.ToLower(rand.Text()[:12]) }

// hold locks the hero's folder. On a disk that has no locks, such as some network shares, the hero is played unheld.
func (s *Slot) hold() error {
	if s.lock != nil {
		return nil
	}
	if err := checkRoom(s.folder, s.store.mostHeroes); err != nil {
		return err
	}
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(s.folder, "lock"))
	held, err := lock.TryLock()
	if err == nil && !held {
		return ErrInUse
	}
	s.lock = lock
	return nil
}

// Release lets other copies of the game claim the hero.
func (s *Slot) Release() {
	if s.lock != nil {
		_ = s.lock.Unlock() // the system frees it at exit in any case
		s.lock = nil
	}
}
