package mesh

import (
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"lanternfall/net/room"
)

const (
	echoCopies = 2
	// echoBytes is the most in a second, so that a snapshot on a slow link is not slowed further.
	echoBytes = 16 << 10
)

// echoes says which packets to send more than once: those to an address whose frames have lately stalled.
//
// If only one way of a link is stalled, both ends keep sending, so the repeater never starts. Then each of QUIC's
// rare probes must arrive, and so must the one packet that acknowledges it.
type echoes struct {
	mu    sync.Mutex
	heard map[netip.AddrPort]*hearing
}

type hearing struct {
	at, shakyUntil time.Time
	budget         *rate.Limiter
}

func newEchoes() *echoes { return &echoes{heard: map[netip.AddrPort]*hearing{}} }

// hear notes a frame.
func (e *echoes) hear(from netip.AddrPort, now time.Time) {
	e.mu.Lock()
	defer e.mu.Unlock()
	h := e.heard[from]
	if h == nil {
		h = &hearing{at: now, budget: rate.NewLimiter(echoBytes, echoBytes)}
		e.heard[from] = h
	}
	if now.Sub(h.at) > stalledAfter {
		h.shakyUntil = now.Add(room.DropAfter)
	}
	h.at = now
}

func (e *echoes) forget(addr netip.AddrPort) {
	e.mu.Lock()
	defer e.mu.Unlock()
	delete(e.heard, addr)
}

// copies returns how many should follow a packet of that size.
func (e *echoes) copies(to netip.AddrPort, size int, now time.Time) int {
	e.mu.Lock()
	defer e.mu.Unlock()
	h := e.heard[to]
	shaky := h != nil && (now.Sub(h.at) > stalledAfter || now.Before(h.shakyUntil))
	if shaky && h.budget.AllowN(now, echoCopies*size) {
		return echoCopies
	}
	return 0
}
