package mesh

import (
	"net/netip"
	"testing"
	"time"

	"lanternfall/net/room"
)

func TestPacketsAreEchoedOnlyDuringAndJustAfterAStall(t *testing.T) {
	friend, e, now := netip.MustParseAddrPort("192.0.2.1:1"), newEchoes(), time.Now()
	want := func(when string, copies int) {
		t.Helper()
		if got := e.copies(friend, 100, now); got != copies {
			t.Errorf("%s there are %d copies, not %d", when, got, copies)
		}
	}
	hearFor := func(length time.Duration) {
		for end := now.Add(length); now.Before(end); now = now.Add(stalledAfter / 2) {
			e.hear(friend, now)
		}
	}
	want("for a stranger", 0)
	hearFor(time.Second)
	want("on a healthy link", 0)
	now = now.Add(stalledAfter)
	want("in a stall", echoCopies)
	hearFor(room.DropAfter / 2)
	want("just after it", echoCopies)
	hearFor(room.DropAfter)
	want("long after it", 0)
	now = now.Add(time.Minute)
	e.forget(friend)
	want("once the link has ended", 0)
}

func TestEchoesKeepToTheirBudget(t *testing.T) {
	friend, e, now := netip.MustParseAddrPort("192.0.2.1:1"), newEchoes(), time.Now()
	e.hear(friend, now)
	sent := 0
	for range 1000 {
		sent += packetSize * e.copies(friend, packetSize, now.Add(time.Second))
	}
	if sent == 0 || sent > echoBytes {
		t.Errorf("%d bytes were echoed at once", sent)
	}
}
