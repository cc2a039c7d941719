package tty

import (
	"bytes"
	"io"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"
)

var heavy = bytes.Repeat([]byte{'x'}, askEvery)

func TestATerminalThatStopsReadingHoldsUpNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		terminal, out := io.Pipe()
		ready := make(chan bool)
		l := newLine(out, func() { ready <- true })
		defer l.close()
		l.send([]byte("frame"))
		if synctest.Wait(); !l.busy() {
			t.Fatal("it wants another frame")
		}
		_, _ = terminal.Read(make([]byte, 5))
		if <-ready; l.busy() {
			t.Fatal("it has caught up, and wants none")
		}
	})
}

// link takes all that it is given at once, as ssh does, and passes it on at a frame a second.
type link struct{ frames chan []byte }

func (k link) Write(p []byte) (int, error) { k.frames <- bytes.Clone(p); return len(p), nil }

func TestASlowLinkLosesFramesAndNeverLags(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := link{make(chan []byte, 1000)}
		l := newLine(k, func() {})
		defer l.close()
		l.answered()
		shown := 0
		for tick := range 30 * 20 {
			if !l.busy() {
				l.send(heavy)
			}
			if time.Sleep(time.Second / 30); len(k.frames) > mostOwed {
				t.Fatalf("%d frames are on their way", len(k.frames))
			}
			if tick%30 == 29 && bytes.HasSuffix(<-k.frames, []byte(ansi.RequestPrimaryDeviceAttributes)) {
				l.answered()
				shown++
			}
		}
		if shown != 20 {
			t.Errorf("the link carried %d frames in 20 s", shown)
		}
	})
}

func TestATerminalThatDoesNotAnswerIsNotWaitedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLine(io.Discard, func() {})
		defer l.close()
		send := func() { l.send(heavy); synctest.Wait() }
		for range 10 {
			if send(); l.busy() {
				t.Fatal("it waits for a terminal that has never answered")
			}
		}
		l.settle()
		l.answered()
		send()
		send()
		if time.Sleep(patience + time.Millisecond); l.busy() {
			t.Fatal("it waits for ever for lost answers")
		}
	})
}
