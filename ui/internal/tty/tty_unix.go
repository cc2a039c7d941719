//go:build unix

package tty

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/charmbracelet/x/term"
)

func allowSequences(*os.File) (restore func() error, err error) {
	return func() error { return nil }, nil
}

// reopenPolled returns the terminal as a file that Go's scheduler can wait on itself, which
// saves waking a second thread for each key. It is nil where that cannot be done.
func reopenPolled(in *os.File) *os.File {
	if runtime.GOOS != "linux" {
		return nil
	}
	file, _ := os.OpenFile(fmt.Sprint("/proc/self/fd/", in.Fd()), os.O_RDONLY|syscall.O_NOCTTY, 0)
	return file
}

// Watch calls resized whenever the window may have changed, and continued when the process has been stopped and let go on.
func (t *Terminal) Watch(ctx context.Context, resized, continued func()) {
	resizes, continues := make(chan os.Signal, 1), make(chan os.Signal, 1)
	signal.Notify(resizes, syscall.SIGWINCH)
	signal.Notify(continues, syscall.SIGCONT)
	defer signal.Stop(resizes)
	defer signal.Stop(continues)
	for resized(); ; {
		select {
		case <-ctx.Done():
			return
		case <-resizes:
			resized()
		case <-continues:
			continued()
		}
	}
}

// Suspend gives the terminal back to the shell, and returns when the game is in the foreground again.
func (t *Terminal) Suspend() error {
	if err := t.leave(); err != nil {
		return err
	}
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	_ = syscall.Kill(0, syscall.SIGTSTP) // the whole job, as the key would; it cannot fail for our own group
	select {
	case <-continued:
		t.resumed = true
	case <-time.After(200 * time.Millisecond): // with no shell to go back to, the signal is dropped
	}
	return t.enter()
}

// Reclaim takes the terminal again after a stop that came from outside, when a shell may have reset it.
func (t *Terminal) Reclaim() error {
	if t.resumed {
		t.resumed = false
		return nil
	}
	t.line.flush()
	if _, err := term.MakeRaw(t.in.Fd()); err != nil {
		return err
	}
	t.next, t.mouse = append(t.next, leaveModes+enterModes...), false
	t.Forget()
	return nil
}
