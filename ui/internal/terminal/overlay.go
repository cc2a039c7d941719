package terminal

import "time"

// textWait is how long pictures wait for text. Bubble Tea writes nothing for a new view that looks like the last.
const textWait = 50 * time.Millisecond

// overlay keeps pictures on top. Text can erase or scroll them, and Bubble Tea writes it when it likes.
type overlay struct {
	waiting     []byte // for Bubble Tea's next write
	timer       *time.Timer
	showing     bool
	overwritten bool
}

// Overlay writes a frame's pictures: at once, or after the text that Bubble Tea is about to write.
// Showing says whether any are on the screen afterwards.
func (o *Output) Overlay(pictures []byte, afterText, showing bool) {
	o.change(func() {
		o.overlay.waiting = append(o.overlay.waiting, pictures...)
		o.overlay.showing = showing
		if afterText && len(pictures) > 0 {
			o.overlay.timer.Reset(textWait)
		} else {
			o.releaseOverlay()
		}
	})
}

// DropOverlay forgets pictures that have not been written yet, as they no longer fit the screen.
func (o *Output) DropOverlay() {
	o.change(func() { o.overlay.waiting, o.overlay.showing = o.overlay.waiting[:0], false })
}

// Overwritten reports whether text has been written since the pictures were, so that they should be sent again.
func (o *Output) Overwritten() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.overlay.overwritten
}

// TakeOverwritten is Overwritten for one who is about to send the pictures. Text that comes before they do counts anew.
func (o *Output) TakeOverwritten() (was bool) {
	o.change(func() { was, o.overlay.overwritten = o.overlay.overwritten, false })
	return was
}

func (o *Output) releaseOverlay() {
	o.overlay.timer.Stop()
	o.queue(o.overlay.waiting)
	o.overlay.waiting = o.overlay.waiting[:0]
}

// followText is called once text has been queued.
func (o *Output) followText() {
	if o.overlay.showing && len(o.overlay.waiting) == 0 {
		o.overlay.overwritten, o.wanted = true, true
	}
	o.releaseOverlay()
}
