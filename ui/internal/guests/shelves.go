package guests

import (
	"os"
	"path/filepath"
	"sync"

	"lanternfall/saves/store"
)

// Limits on what guests store.
const (
	mostShelves = 64
	mostHeroes  = 12
	mostDolls   = 24
)

// shelves are the guests' stores: a folder for each key.
type shelves struct {
	folder string
	mu     sync.Mutex
}

// shelf is one guest's store. One that is not kept is removed when the guest leaves.
type shelf struct {
	store.Store
	kept bool
}

func (s *shelves) has(keyID string) bool {
	_, err := os.Stat(filepath.Join(s.folder, keyID))
	return keyID != "" && err == nil
}

// open returns a key's shelf. A guest with no key, or one who comes when all shelves are taken, is lent one.
func (s *shelves) open(keyID string) (shelf, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken, _ := os.ReadDir(s.folder) // no folder is no shelves
	folder := filepath.Join(s.folder, keyID)
	if keyID != "" && (s.has(keyID) || len(taken) < mostShelves) && os.MkdirAll(folder, 0o700) == nil {
		return shelf{store.Open(folder).Limited(mostHeroes, mostDolls), true}, nil
	}
	folder, err := os.MkdirTemp("", "lanternfall-guest-")
	if err != nil {
		return shelf{}, err
	}
	return shelf{store.Open(folder).Limited(mostHeroes, mostDolls), false}, nil
}

func (s shelf) close() {
	if s.kept {
		_ = os.Remove(s.Path()) // only if it is empty, so that one who saved nothing takes up no shelf
	} else {
		_ = os.RemoveAll(s.Path()) // at worst the system clears its temporary folder
	}
}
