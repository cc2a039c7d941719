// Package disk is the screens' only way to files outside a player's store: those that the player names, and those
// written for the player to take away. A lint rule keeps the screens from opening any themselves.
package disk

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"lanternfall/saves/store"
)

// Errors.
var (
	ErrElsewhere = errors.New("there are no files over ssh; use a code")
	ErrNoFile    = errors.New("there is no such file")
)

// Disk is the files of the machine at which a player sits. The zero value, for a guest over ssh, refuses everything.
type Disk struct{ data *store.Store }

// Local returns this machine's files. Exports go into the data directory.
func Local(data store.Store) Disk { return Disk{&data} }

// IsHere reports whether there are files at all.
func (d Disk) IsHere() bool { return d.data != nil }

// Read returns at most that many bytes of a plain file, whose path is as a person typed or dropped it.
func (d Disk) Read(path string, most int64) ([]byte, error) {
	if d.data == nil {
		return nil, ErrElsewhere
	}
	path = pathMeant(path)
	// A pipe or a device could block for ever.
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil, ErrNoFile
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return io.ReadAll(io.LimitReader(file, most))
}

// Export writes a file into a folder of the data directory, and returns its whole path.
func (d Disk) Export(folder, name string, data []byte) (path string, err error) {
	if d.data == nil {
		return "", ErrElsewhere
	}
	path, err = filepath.Abs(d.data.Path(folder, name))
	if err != nil {
		return "", err
	}
	return path, store.WriteFile(path, data)
}
