package keys

import "time"

const (
	// A player changes keys at most this often for long, with a few to spare.
	changeCost = 80 * time.Millisecond
	allowance  = 5 * changeCost
	// Keys that come closer together than burstGap were pasted, or bunched by a link that stalled.
	burstGap  = 3 * time.Millisecond
	burstCost = 3 * changeCost
	// mostBunched is the longest burst that is taken for typing.
	mostBunched = 8
	quietTime   = 250 * time.Millisecond
	heldGap     = 120 * time.Millisecond
)

// BurstOver is how long after its last key a burst can be judged.
const BurstOver = 20 * time.Millisecond

// Verdict is what a Guard makes of a key.
type Verdict uint8

// Verdicts.
const (
	Meant    Verdict = iota
	Held             // it is only the last key, still down
	Mashed           // and to be ignored
	Doubtful         // it is part of a burst, which Forgive judges when it is over
)

// Guard spots text pasted without brackets, and mashed keys, and mutes the keyboard until they stop.
type Guard struct {
	key     string
	at      time.Time
	again   bool // the last key was the same as the one before it
	debt    time.Duration
	burst   int // the changes of key in it
	verdict Verdict
	pasted  bool // since it last listened, a key has come too fast for a hand
}

// Judge notes a key.
func (g *Guard) Judge(key string, now time.Time) Verdict {
	gap := now.Sub(g.at)
	again := key == g.key && gap < heldGap
	held := again && (gap >= burstGap || g.again) // two at once are a double tap, bunched
	g.key, g.at, g.again, g.debt = key, now, again, max(0, g.debt-gap)
	g.pasted = g.verdict != Meant && gap < quietTime && (g.pasted || gap < burstGap)
	if gap >= burstGap && g.verdict != Doubtful {
		g.burst = 0
	}
	switch {
	case gap >= quietTime || g.verdict != Meant && held && g.debt == 0:
		g.debt, g.burst, g.verdict = 0, 1, Meant
	case again:
	case gap < burstGap:
		g.debt, g.burst = g.debt+burstCost, g.burst+1
	default:
		g.debt, g.burst = g.debt+changeCost, g.burst+1
	}
	g.debt = min(g.debt, 2*allowance)
	switch {
	case g.verdict != Meant:
	case g.debt > allowance && gap < burstGap:
		g.verdict = Doubtful
	case g.debt > allowance:
		g.verdict = Mashed
	case held:
		return Held
	}
	return g.verdict
}

// Forgive reports whether the Doubtful keys were few enough to have been typed. If so, it listens again at once.
func (g *Guard) Forgive() bool {
	if g.burst > mostBunched {
		g.verdict, g.pasted = Mashed, true
		return false
	}
	g.debt, g.verdict = 0, Meant
	return true
}

// ByHand reports whether the keys that were judged Mashed can all have been pressed one by one.
func (g *Guard) ByHand() bool { return !g.pasted }
