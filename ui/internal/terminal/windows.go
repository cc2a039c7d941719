//go:build windows

package terminal

import (
	"context"
	"image"
	"os"
	"time"
)

// CanSuspend says that the system has job control.
const CanSuspend = false

// readyWithin is not reached at a console, whose events Bubble Tea reads for itself.
func (polled) readyWithin(time.Duration) bool { return false }

func windowPixels(*os.File) image.Point { return image.Point{} }

// OnContinue does nothing: Windows has no job control.
func OnContinue(context.Context, func()) {}

// WakeIfNotStopped does nothing either.
func WakeIfNotStopped(context.Context) {}
