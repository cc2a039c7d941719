package audio

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// Clip is an MP3 that is opened when it plays. It belongs to one Mixer at a time.
type Clip struct {
	// Name is the file's, without its folder or ending. It may hold any characters.
	Name string
	path string
	open func() (fs.File, error)

	// Only the mixing touches these.
	memo     *tape
	reported bool
}

// NewClip returns a file as a clip, without reading it.
func NewClip(files fs.FS, name string) *Clip {
	return &Clip{Name: stem(path.Base(name)), path: name, open: func() (fs.File, error) { return files.Open(name) }}
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// Find returns the named files, and the MP3s in the named folders and below them, in order.
// What cannot be played is left out, with an error that names it.
func Find(paths ...string) (clips []*Clip, skipped []error) {
	add := func(name string) {
		clip := &Clip{Name: stem(filepath.Base(name)), path: name, open: func() (fs.File, error) { return openRegular(name) }}
		if err := clip.probe(); err != nil {
			skipped = append(skipped, skip(name, err))
		} else {
			clips = append(clips, clip)
		}
	}
	for _, root := range paths {
		if info, err := os.Stat(root); err != nil || !info.IsDir() {
			add(root)
			continue
		}
		// The separator makes the walk follow a root that is a link. It goes on past every error.
		_ = filepath.WalkDir(root+string(filepath.Separator), func(name string, entry fs.DirEntry, err error) error {
			if err != nil {
				skipped = append(skipped, skip(name, err))
			} else if !entry.IsDir() && strings.EqualFold(filepath.Ext(name), ".mp3") {
				add(name)
			}
			return nil
		})
	}
	return clips, skipped
}

// openRegular refuses pipes and devices, which could block for ever.
func openRegular(name string) (fs.File, error) {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a plain file")
	}
	return os.Open(name)
}

func skip(name string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("skipped %s: %w", name, err)
}

// probe decodes the first moments of the clip.
func (c *Clip) probe() error {
	const probed = 4096 // samples
	t := newTape(c, Music)
	defer t.close()
	t.reach(probed)
	return t.fault()
}

// tape returns what a voice plays from. All plays of an effect share one, so that it is decoded only once.
func (c *Clip) tape(bus Bus) *tape {
	if bus == Music {
		return newTape(c, bus)
	}
	if c.memo == nil || c.memo.rate == 0 { // a file that would not open is tried again
		c.memo = newTape(c, bus)
	}
	return c.memo
}
