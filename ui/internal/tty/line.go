package tty

import (
	"io"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
)

const (
	// After each askEvery bytes the terminal is asked a question, whose answer shows that it has read that far.
	// A write that returns shows no such thing: ssh takes megabytes.
	askEvery = 32 << 10
	mostOwed = 2
	// patience is how long an answer may take before it counts as lost.
	patience = 3 * time.Second
	// firstPatience is for a terminal that may never answer.
	firstPatience = 300 * time.Millisecond
	// Frames of this size may be read in parts, so the terminal is told to show them whole.
	syncFrom = 1024
)

// line writes frames in the background, and knows when the terminal is behind.
type line struct {
	out   io.Writer
	ready func()

	mu      sync.Mutex
	changed sync.Cond
	queued  []byte
	writing bool
	closed  bool
	wanted  bool // someone found it busy
	unasked int  // bytes since the last question
	owed    int
	answers bool // the terminal has been known to
	lost    *time.Timer
}

func newLine(out io.Writer, ready func()) *line {
	l := &line{out: out, ready: ready}
	l.changed.L = &l.mu
	l.lost = time.AfterFunc(patience, func() { l.change(func() { l.owed = 0 }) })
	l.lost.Stop()
	go l.write()
	return l
}

func (l *line) behind() bool { return l.writing || l.owed >= mostOwed }

func (l *line) busy() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.wanted = l.behind()
	return l.wanted
}

// change edits the state, and tells whoever waits on it.
func (l *line) change(edit func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	edit()
	l.changed.Broadcast()
	if l.wanted && !l.behind() {
		l.wanted = false
		go l.ready()
	}
}

func (l *line) send(frame []byte) {
	if len(frame) == 0 {
		return
	}
	l.change(func() {
		if l.writing = true; len(frame) < syncFrom {
			l.queued = append(l.queued, frame...)
		} else {
			l.queued = append(append(append(l.queued, ansi.SetModeSynchronizedOutput...), frame...), ansi.ResetModeSynchronizedOutput...)
		}
		if l.unasked += len(frame); l.unasked >= askEvery && (l.answers || l.owed == 0) {
			l.queued, l.unasked = append(l.queued, ansi.RequestPrimaryDeviceAttributes...), 0
			if l.owed++; l.answers {
				l.lost.Reset(patience)
			}
		}
	})
}

func (l *line) answered() {
	l.change(func() {
		if l.owed, l.answers = max(0, l.owed-1), true; l.owed == 0 {
			l.lost.Stop()
		}
	})
}

func (l *line) write() {
	var frame []byte
	for {
		l.mu.Lock()
		for len(l.queued) == 0 && !l.closed {
			l.changed.Wait()
		}
		frame, l.queued = l.queued, frame[:0]
		l.mu.Unlock()
		if len(frame) == 0 {
			return
		}
		_, _ = l.out.Write(frame) // a terminal that has gone away ends the game by its input
		l.change(func() { l.writing = len(l.queued) > 0 })
	}
}

func (l *line) flush() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for l.writing {
		l.changed.Wait()
	}
}

func (l *line) settle() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.owed > 0 && !l.answers {
		l.lost.Reset(firstPatience)
	}
	for l.owed > 0 {
		l.changed.Wait()
	}
}

func (l *line) close() {
	l.change(func() { l.closed, l.wanted, l.owed = true, false, 0 })
	l.lost.Stop()
}
