package tty

import (
	"context"
	"os"

	"golang.org/x/sys/windows"
)

func allowSequences(out *os.File) (restore func() error, err error) {
	console := windows.Handle(out.Fd())
	var mode uint32
	if err := windows.GetConsoleMode(console, &mode); err != nil {
		return func() error { return nil }, err
	}
	return func() error { return windows.SetConsoleMode(console, mode) },
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING|windows.DISABLE_NEWLINE_AUTO_RETURN)
}

func reopenPolled(*os.File) *os.File { return nil }

// Watch tells the first size. The console reports later ones among the keys.
func (t *Terminal) Watch(_ context.Context, resized, _ func()) { resized() }

// Suspend does nothing: Windows has no job control.
func (t *Terminal) Suspend() error { return nil }

// Reclaim does nothing either.
func (t *Terminal) Reclaim() error { return nil }
