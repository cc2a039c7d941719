//go:build windows

package terminal

import (
	"context"
	"time"
)

// CanSuspend says that the system has job control.
const CanSuspend = false

// readyWithin is not reached at a console, whose events Bubble Tea reads for itself.
func (polled) readyWithin(time.Duration) bool { return false }

// OnContinue does nothing: Windows has no job control.
func OnContinue(context.Context, func()) {}

// WakeIfNotStopped does nothing either.
func WakeIfNotStopped(context.Context) {}
