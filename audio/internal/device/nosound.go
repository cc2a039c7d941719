//go:build nosound

package device

import (
	"errors"
	"io"
)

// Open always fails. oto loads the system's libraries, so a binary that needs none must do without it.
func Open(io.Reader) (*Device, error) { return nil, errors.New("this build has no sound") }
