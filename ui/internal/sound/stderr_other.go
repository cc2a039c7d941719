//go:build !unix

package sound

import (
	"log/slog"
	"os"
)

// DivertStderr has nothing to do here, where the sound libraries print nothing.
func DivertStderr(*slog.Logger) (stderr *os.File, restore func()) { return os.Stderr, func() {} }
