package audio

import (
	"io/fs"
	"path"
	"strings"
)

// Clip is an MP3 that is opened when it plays. It belongs to one Mixer at a time.
type Clip struct {
	// Name is the file's, without its folder or ending. It may hold any characters.
	Name string
	// Tags are filled in by Find.
	Tags Tags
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

// probe decodes the first moments of the clip.
func (c *Clip) probe() error {
	const probed = 4096 // samples
	t := newTape(c, false)
	defer t.close()
	t.reach(probed)
	return t.fault
}

// tape returns what a voice plays from. All plays of an effect share one, so that it is decoded only once.
func (c *Clip) tape(bus Bus) *tape {
	if bus == Music {
		return newTape(c, true)
	}
	if c.memo == nil || c.memo.rate == 0 { // a file that would not open is tried again
		c.memo = newTape(c, false)
	}
	return c.memo
}
