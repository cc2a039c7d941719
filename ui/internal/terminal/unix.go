//go:build unix

package terminal

import (
	"context"
	"errors"
	"image"
	"os"
	"os/signal"
	"time"

	"golang.org/x/sys/unix"
)

// CanSuspend says that the system has job control.
const CanSuspend = true

// readyWithin uses select, since macOS cannot poll a terminal.
func (p polled) readyWithin(limit time.Duration) bool {
	fd, deadline := int(p.Fd()), time.Now().Add(limit)
	for {
		var files unix.FdSet
		files.Set(fd)
		n, err := unix.Select(fd+1, &files, nil, nil, new(unix.NsecToTimeval(int64(max(0, time.Until(deadline))))))
		if !errors.Is(err, unix.EINTR) {
			return n > 0
		}
	}
}

func windowPixels(f *os.File) image.Point {
	size, err := unix.IoctlGetWinsize(int(f.Fd()), unix.TIOCGWINSZ)
	if err != nil {
		return image.Point{}
	}
	return image.Pt(int(size.Xpixel), int(size.Ypixel))
}

// OnContinue calls continued whenever the process has been stopped and let go on, until ctx ends.
func OnContinue(ctx context.Context, continued func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, unix.SIGCONT)
	defer signal.Stop(signals)
	for {
		select {
		case <-ctx.Done():
			return
		case <-signals:
			continued()
		}
	}
}

// WakeIfNotStopped keeps telling the process to go on, until ctx ends. With no shell to go
// back to, the system drops the signal that suspends, and Bubble Tea would wait for ever.
// A process that has really stopped tells itself nothing.
func WakeIfNotStopped(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(300 * time.Millisecond):
			_ = unix.Kill(os.Getpid(), unix.SIGCONT) // a process may always signal itself
		}
	}
}
