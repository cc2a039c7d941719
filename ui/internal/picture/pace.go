package picture

import "time"

const (
	// SlowestRate is the frames a second below which glyphs are the better game.
	SlowestRate = 12
	paceWindow  = 3 * time.Second
	usualFrame  = time.Second / 30
	// longestStall keeps one long stall, as of a hidden window, from passing for a slow terminal.
	longestStall = time.Second / 2
)

// Pace notices a terminal that cannot keep up.
type Pace struct {
	last   time.Time
	held   bool
	frames int
	took   time.Duration
}

// Held notes that a frame was due, and the terminal was not ready for it.
func (p *Pace) Held() { p.held = true }

// Idle notes a frame that had no new picture, so that nothing was kept waiting.
func (p *Pace) Idle() { p.held = false }

// Sent notes a frame, and reports whether the last few seconds have been too slow.
// One that was not held counts as on time, however long it is since the last: there was nothing to draw.
func (p *Pace) Sent(now time.Time) (slow bool) {
	took := usualFrame
	if p.held {
		took = min(now.Sub(p.last), longestStall)
	}
	p.last, p.held, p.frames, p.took = now, false, p.frames+1, p.took+took
	if p.took < paceWindow {
		return false
	}
	slow = float64(p.frames) < SlowestRate*p.took.Seconds()
	p.frames, p.took = 0, 0
	return slow
}
