package room

import (
	"fmt"
	"net/netip"
	"slices"
	"time"
)

// parting is how a member said, or was told, that it is going.
type parting uint8

const (
	unannounced parting = iota
	quit
	expelled
)

// contact is what this peer knows of another member.
type contact struct {
	Member
	// Both ends may dial, since either may block inbound traffic.
	outbound, inbound Link
	dialling          Link
	nextDial          time.Duration
	// seenAt is the far end of its newest link. The roster's address may be older.
	seenAt netip.AddrPort

	heard    time.Duration
	progress progress
	hears    []PlayerID
	relayed  counts // the newest record of each sender that the host passed on
	budget   budget
	flooded  bool
	parting  parting

	request *flushRequest // held until its sender is the leader
	answer  flushAnswer
}

func (r *Room) newContact(m Member) *contact {
	c := &contact{Member: m, seenAt: m.Addr, heard: r.now, nextDial: r.now, budget: budget{at: r.now}}
	if m.ID > r.self {
		// The newcomer dials first; this end tries only if that fails.
		c.nextDial += SilentAfter
	}
	return c
}

// link returns the link to send on, or zero.
func (c *contact) link() Link { return max(c.outbound, c.inbound) }

// addrFor returns the address at which someone should look for this member.
func (c *contact) addrFor(asker netip.AddrPort) netip.AddrPort {
	if c.seenAt.Addr().IsLoopback() && !asker.Addr().IsLoopback() {
		return c.Addr
	}
	return c.seenAt
}

func (c *contact) forget(link Link) {
	for _, l := range []*Link{&c.outbound, &c.inbound, &c.dialling} {
		if *l == link {
			*l = 0
		}
	}
}

func (r *Room) contact(id PlayerID) *contact {
	for _, c := range r.contacts {
		if c.ID == id {
			return c
		}
	}
	return nil
}

func (r *Room) contactOn(link Link) *contact {
	for _, c := range r.contacts {
		if link == c.outbound || link == c.inbound || link == c.dialling {
			return c
		}
	}
	return nil
}

func (r *Room) send(c *contact, frame []byte) {
	if link := c.link(); link != 0 {
		r.network.Send(link, frame)
	}
}

func (r *Room) sendAll(frame []byte) {
	for _, c := range r.contacts {
		r.send(c, frame)
	}
}

func (r *Room) unlink(c *contact) {
	for _, link := range []Link{c.outbound, c.inbound, c.dialling} {
		if link != 0 {
			r.network.Close(link)
			c.forget(link)
		}
	}
}

func (r *Room) hears(c *contact) bool { return c.link() != 0 && r.now-c.heard < SilentAfter }

func (r *Room) lost(c *contact) bool { return c.link() == 0 || r.now-c.heard >= DropAfter }

func (r *Room) mayLink(c *contact) bool {
	return !c.flooded && c.parting == unannounced && !r.shuns(c.ID)
}

// keepLinked dials every member to which there is no live link.
func (r *Room) keepLinked() {
	me, _ := r.roster.Member(r.self)
	for _, c := range r.contacts {
		if c.link() != 0 && r.lost(c) {
			r.unlink(c)
		}
		// A loopback address means another machine's own, unless this peer has one too.
		reachable := c.Addr.IsValid() && c.Addr.Addr().IsLoopback() == me.Addr.Addr().IsLoopback()
		if c.link() == 0 && r.now >= c.nextDial && reachable && r.mayLink(c) {
			r.unlink(c)
			c.dialling, c.nextDial = r.network.Dial(c.Addr), r.now+2*redialEvery
		}
	}
}

func (r *Room) greet(c *contact) {
	me, _ := r.roster.Member(r.self)
	ask := &linkRequest{From: me.Key, To: c.Key, Progress: r.progress()}
	r.network.Send(c.dialling, r.originate(frameOf(kindHello, hello{Version: r.config.Version, Link: ask})))
}

func (r *Room) takeLinked(c *contact, link Link, theirs progress) error {
	if link != c.dialling {
		return fmt.Errorf("second greeting from %d: %w", c.ID, errNotTheirs)
	}
	c.dialling, c.outbound, c.seenAt = 0, link, c.Addr
	r.linked(c, theirs)
	return nil
}

// linked sends a member what it missed of this peer's records while there was no link.
func (r *Room) linked(c *contact, theirs progress) {
	r.config.Log.Info("linked", "peer", c.ID, "addr", c.Addr)
	c.heard, c.progress, c.nextDial = r.now, theirs, r.now+redialEvery
	r.sendLacking(c, theirs, func(e entry) bool { return e.Sender == r.self })
}

func (r *Room) takeFarewell(c *contact, f farewell) {
	if !f.Moving {
		c.parting = quit
	}
	r.unlink(c)
}

// budget is a leaky bucket, in time: each frame costs its share of a second's allowance.
type budget struct{ spent, at time.Duration }

func (r *Room) allow(c *contact, bytes int) bool {
	cost := max(time.Second/framesPerSecond, time.Duration(bytes)*time.Second/bytesPerSecond)
	if c.ID == r.leader() || r.flushing() {
		cost /= MaxMembers // it speaks for the others too
	}
	b := &c.budget
	b.spent, b.at = max(0, b.spent-(r.now-b.at))+cost, r.now
	if b.spent > burstSeconds*time.Second {
		r.cutOffFlooder(c)
	}
	return !c.flooded
}

func (r *Room) cutOffFlooder(c *contact) {
	c.flooded = true
	if r.IsHost() {
		r.expel(c, ReasonFlooding)
	}
	r.unlink(c)
}

// Route is how this peer hears a member.
type Route uint8

// Routes.
const (
	Self Route = iota
	Direct
	ViaHost
	Silent
)

// Presence is a member as this peer sees it now.
type Presence struct {
	Member
	Route Route
	Ping  time.Duration // the round trip of a Direct route
}

// Presences returns the roster with each member's route and ping.
func (r *Room) Presences() []Presence {
	host := r.contact(r.roster.Host())
	list := make([]Presence, len(r.roster.Members))
	for i, m := range r.roster.Members {
		list[i] = Presence{Member: m, Route: Silent}
		switch c := r.contact(m.ID); {
		case c == nil:
			list[i].Route = Self
		case r.hears(c):
			list[i].Route, list[i].Ping = Direct, r.network.RoundTrip(c.link())
		case host != nil && r.hears(host) && (slices.Contains(host.hears, m.ID) || r.now-c.heard < SilentAfter):
			list[i].Route = ViaHost
		}
	}
	return list
}
