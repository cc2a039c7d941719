package audio

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"lanternfall/audio/internal/decode"
)

// Clip is an MP3 that is opened when it plays. It belongs to one Mixer at a time.
type Clip struct {
	// Name is the file's, without its folder or ending. It may hold any characters.
	Name string
	path string
	open func() (fs.File, error)

	// Only the mixing touches these.
	memo     *memo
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
	const chunks = 8
	s, err := c.stream()
	if err != nil {
		return err
	}
	defer s.close()
	for i := 0; i < chunks && err == nil; i++ {
		_, err = s.next()
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// feed is one reading of a clip.
type feed interface {
	rate() int
	next() ([]decode.Sample, error)
	close()
}

// stream decodes as it goes, and keeps nothing.
type stream struct {
	file fs.File
	mp3  *decode.Stream
}

func (c *Clip) stream() (*stream, error) {
	file, err := c.open()
	if err != nil {
		return nil, err
	}
	s := &stream{file: file}
	if s.mp3, err = decode.Open(file); err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *stream) rate() int                      { return s.mp3.Rate }
func (s *stream) next() ([]decode.Sample, error) { return s.mp3.Next() }
func (s *stream) close()                         { _ = s.file.Close() } // it was only read

// memo is as much of an effect as has been heard, in mono, so that it is decoded only once.
type memo struct {
	rate int
	mono []int16
	rest *stream
	end  error
}

func (m *memo) grow() {
	var samples []decode.Sample
	if samples, m.end = m.rest.next(); m.end != nil {
		m.rest.close()
		m.rest, m.mono = nil, append([]int16(nil), m.mono...) // sheds the room to grow
	}
	for _, s := range samples {
		m.mono = append(m.mono, int16((int(s[0])+int(s[1]))/2))
	}
}

// replay reads a memo.
type replay struct {
	memo    *memo
	at      int
	samples [256]decode.Sample
}

func (c *Clip) replay() (*replay, error) {
	if c.memo == nil {
		s, err := c.stream()
		if err != nil {
			return nil, err
		}
		c.memo = &memo{rate: s.rate(), rest: s}
	}
	return &replay{memo: c.memo}, nil
}

func (r *replay) rate() int { return r.memo.rate }
func (r *replay) close()    {}

func (r *replay) next() ([]decode.Sample, error) {
	m := r.memo
	if r.at == len(m.mono) && m.end == nil {
		m.grow()
	}
	samples := r.samples[:min(len(r.samples), len(m.mono)-r.at)]
	if len(samples) == 0 {
		return nil, m.end
	}
	for i := range samples {
		samples[i] = decode.Sample{m.mono[r.at+i], m.mono[r.at+i]}
	}
	r.at += len(samples)
	return samples, nil
}
