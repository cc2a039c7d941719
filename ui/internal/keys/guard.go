package keys

import "time"

const (
	// A player changes keys at most this often for long, with a few to spare.
	changeCost = 80 * time.Millisecond
	allowance  = 5 * changeCost
	// Keys that come closer together than pasteGap were not typed.
	pasteGap  = 3 * time.Millisecond
	pasteCost = 3 * changeCost
	quietTime = 250 * time.Millisecond
	heldGap   = 120 * time.Millisecond
)

// Guard spots text pasted without brackets, and mashed keys, and mutes the keyboard until they stop.
type Guard struct {
	key   string
	at    time.Time
	debt  time.Duration
	muted bool
}

// Pass notes a key, and reports whether it is meant, and whether it is only the last one still held.
func (g *Guard) Pass(key string, now time.Time) (meant, held bool) {
	gap := now.Sub(g.at)
	held = key == g.key && gap < heldGap
	g.debt = max(0, g.debt-gap)
	switch {
	case gap >= quietTime || g.muted && held && g.debt == 0:
		g.debt, g.muted = 0, false
	case held:
	case gap < pasteGap:
		g.debt += pasteCost
	default:
		g.debt += changeCost
	}
	g.debt = min(g.debt, 2*allowance)
	g.key, g.at, g.muted = key, now, g.muted || g.debt > allowance
	return !g.muted, held
}
