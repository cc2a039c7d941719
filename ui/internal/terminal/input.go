package terminal

import (
	"bytes"
	"context"
	"io"
	"os"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

const (
	// restWait is how long the rest of a sequence that has plainly begun may take.
	restWait = time.Second
	// A lone ESC is either the Esc key or the start of a sequence, so it is waited on for less.
	nearEscWait, farEscWait = 30 * time.Millisecond, 250 * time.Millisecond
	// longestSequence bounds what is held back.
	longestSequence = 4096
	// longestPaste is twice any code. Bubble Tea keeps all of a paste until its end, which may never come.
	longestPaste = 2 << 20
	// escKey is that key in the kitty protocol, which Bubble Tea cannot take for anything else.
	escKey = "\x1b[27u"
	// pastedEsc stands for ESC in a paste, from which Bubble Tea would drop every colour.
	pastedEsc = "␛"
)

var (
	// A sequence is a key, a mouse report, a reply in a string, or Alt+Backspace.
	sequence = regexp.MustCompile(
		`^\x1b(\[[0-?]*[ -/]*[@-~]|O[0-9]*[@-~]|(P[0-9>]|\][0-9]|_G)[^\a\x1b]*(\a|\x1b\\)|\x7f)`)
	unfinished = regexp.MustCompile(`^\x1b(\[[0-?]*[ -/]*|O[0-9]*|[P\]_]|(P[0-9>]|\][0-9]|_G)[^\a\x1b]*\x1b?)?$`)
	beheaded   = regexp.MustCompile(`^\[([A-D]|[<?]?[0-9]+[;~u])`)
)

// source is input that can be waited for with a limit.
type source interface {
	io.Reader
	readyWithin(time.Duration) bool
}

// input passes on whole keys. Bubble Tea gives up on a sequence after 50 ms and
// takes its tail for typing, and it reads Esc with another key close behind as Alt.
type input struct {
	source
	escWait time.Duration
	escAt   time.Time // when a lone ESC was taken for the key
	pasting bool
	pasted  int // bytes of the paste under way
	buffer  [4096]byte
	whole   bytes.Buffer
	rest    []byte
}

// Input returns the terminal's input as Bubble Tea needs it, until ctx ends.
func (t Terminal) Input(ctx context.Context) io.Reader {
	in := &input{escWait: farEscWait}
	if t.Local && uv.Environ(t.Env).Getenv("SSH_CONNECTION") == "" {
		in.escWait = nearEscWait
	}
	if f, ok := t.In.(*os.File); ok {
		in.source = polled{f}
		return device{f, in, f}
	}
	in.source = newStream(ctx, t.In)
	return in
}

// Read returns all that it has read, if p has room: Bubble Tea calls it only when the file has more.
func (in *input) Read(p []byte) (int, error) {
	for in.whole.Len() == 0 || len(in.rest) > 0 && in.whole.Len() < len(p) {
		if len(in.rest) > 0 && !in.readyWithin(in.patience()) {
			in.giveUp()
			break
		}
		// An ESC can grow into escKey, so only that share of the room is read.
		n, err := in.source.Read(in.buffer[:max(1, min(len(in.buffer), len(p)-in.whole.Len())/len(escKey))])
		if n == 0 {
			return 0, err
		}
		in.take(in.buffer[:n])
	}
	return copy(p, in.whole.Next(len(p))), nil // perhaps nothing, which is not the end
}

func (in *input) patience() time.Duration {
	if len(in.rest) == 1 && in.rest[0] == ansi.ESC && !in.pasting {
		return in.escWait
	}
	return restWait
}

// giveUp takes what was held back for the Esc key, and whatever was typed after it.
func (in *input) giveUp() {
	if in.rest[0] == ansi.ESC && len(in.rest) <= 2 {
		in.whole.WriteString(escKey)
		in.whole.Write(in.rest[1:])
		in.escAt = time.Now()
	}
	in.rest = nil
}

// take moves all that is whole to in.whole, and leaves the beginning of a key in in.rest.
func (in *input) take(read []byte) {
	if time.Since(in.escAt) < restWait && beheaded.Match(read) {
		in.rest, in.escWait = []byte{ansi.ESC}, farEscWait // that was no Esc key, and this link is slow
	}
	in.escAt, in.rest = time.Time{}, append(in.rest, read...)
	for len(in.rest) > 0 {
		_, size := utf8.DecodeRune(in.rest)
		key := in.rest[:size]
		if key[0] == ansi.ESC {
			switch found := sequence.Find(in.rest); {
			case found != nil:
				key, size = found, len(found)
				in.pasting = string(key) == ansi.BracketedPasteStart ||
					in.pasting && string(key) != ansi.BracketedPasteEnd
			case len(in.rest) < longestSequence && unfinished.Match(in.rest):
				return
			case !in.pasting:
				key = []byte(escKey)
			}
		} else if !utf8.FullRune(in.rest) {
			return
		}
		in.pasted += size
		if !in.pasting {
			in.pasted = 0
		}
		if in.pasting && string(key) != ansi.BracketedPasteStart {
			key = bytes.ReplaceAll(key, []byte{ansi.ESC}, []byte(pastedEsc))
		}
		if in.pasted <= longestPaste {
			in.whole.Write(key)
		}
		in.rest = in.rest[size:]
	}
}

// Pasted returns a paste as the terminal sent it, with its escapes.
func Pasted(content string) string { return strings.ReplaceAll(content, pastedEsc, "\x1b") }

// polled is a terminal's own file.
type polled struct{ *os.File }

// stream is input that is no file, such as a network connection.
type stream struct {
	chunks chan []byte
	next   []byte
	ended  bool
}

func newStream(ctx context.Context, r io.Reader) *stream {
	s := &stream{chunks: make(chan []byte)}
	go func() {
		defer close(s.chunks)
		buffer := make([]byte, 4096)
		for {
			n, err := r.Read(buffer)
			select {
			case s.chunks <- bytes.Clone(buffer[:n]):
			case <-ctx.Done():
				return
			}
			if err != nil {
				return
			}
		}
	}()
	return s
}

func (s *stream) await(limit <-chan time.Time) bool {
	for len(s.next) == 0 && !s.ended {
		select {
		case chunk, open := <-s.chunks:
			s.next, s.ended = chunk, !open
		case <-limit:
			return false
		}
	}
	return len(s.next) > 0
}

func (s *stream) readyWithin(limit time.Duration) bool { return s.await(time.After(limit)) }

func (s *stream) Read(p []byte) (int, error) {
	if !s.await(nil) {
		return 0, io.EOF
	}
	n := copy(p, s.next)
	s.next = s.next[n:]
	return n, nil
}
