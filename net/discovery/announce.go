package discovery

import (
	"context"
	"crypto/rand"
	"log/slog"
	"net/netip"
	"slices"
	"time"

	dns "golang.org/x/net/dns/dnsmessage"
)

// repeats is how often an answer or a goodbye is sent. Wi-Fi does not resend multicast, and loses much of it.
const repeats = 2

// Announce answers for a room on that port until ctx ends. It calls current
// each round, and is silent while that reports false, as it does on a guest.
func Announce(ctx context.Context, port uint16, current func() (Listing, bool), log *slog.Logger) {
	a := announcer{advert: advert{label: "lanternfall-" + rand.Text()[:10], port: port}}
	defer a.stop()
	warned := false
	for rounds := time.Tick(beatsPerRound * beat); ; {
		listing, hosting := current()
		if !hosting {
			a.stop()
		} else if err := a.update(listing); err != nil && !warned {
			warned = true
			log.Warn("the room cannot be announced", "cause", err)
		}
		if !a.serve(ctx, rounds) {
			return
		}
	}
}

type announcer struct {
	advert
	socket *socket // nil while it is silent
	nics   []nic   // as they were when the socket was opened
	// owed is how many answers are yet to be sent, and rested fires when the next may be.
	owed   int
	rested <-chan time.Time
}

// update announces a listing if it is new, on the interfaces that there are now.
func (a *announcer) update(listing Listing) (err error) {
	nics := multicastNICs()
	if a.socket != nil && !slices.EqualFunc(nics, a.nics, sameNIC) {
		a.socket.close() // Wi-Fi came or went
		a.socket = nil
	}
	if a.socket == nil || listing != a.listing {
		a.listing, a.owed = listing, repeats
	}
	if a.socket == nil {
		a.nics = nics
		a.socket, err = open(nics)
	}
	return err
}

// serve answers questions until the next round. It reports false if ctx ended first.
func (a *announcer) serve(ctx context.Context, rounds <-chan time.Time) bool {
	var heard <-chan dns.Message
	if a.socket != nil {
		heard = a.socket.heard
	}
	for {
		if a.socket != nil && a.owed > 0 && a.rested == nil {
			a.socket.send(a.answer)
			a.owed, a.rested = a.owed-1, time.After(beat)
		}
		select {
		case m := <-heard:
			if a.isAskedFor(m) {
				a.owed = repeats
			}
		case <-a.rested:
			a.rested = nil
		case <-rounds:
			return true
		case <-ctx.Done():
			return false
		}
	}
}

func (a *announcer) stop() {
	if a.socket == nil {
		return
	}
	for range repeats {
		a.socket.send(func(netip.Addr) dns.Message { return a.goodbye() })
	}
	a.socket.close()
	a.socket = nil
}
