package room

import (
	"fmt"
	"net/netip"
	"slices"
	"time"

	"lanternfall/net/messenger"
	"lanternfall/net/wire"
)

// caller is an inbound link that is not yet known to be a member's.
type caller struct {
	Remote
	link  Link
	since time.Duration
	hello *hello

	knock    *Knock // nil unless it waits for the host's player
	remindAt time.Duration
}

func (r *Room) callerOn(link Link) *caller {
	for _, c := range r.callers {
		if c.link == link {
			return c
		}
	}
	return nil
}

func (r *Room) forgetCaller(link Link) {
	r.callers = slices.DeleteFunc(r.callers, func(c *caller) bool { return c.link == link })
}

func (r *Room) fromCaller(c *caller, frame []byte) error {
	err := fmt.Errorf("%w: no hello from %s", errMalformed, c.Addr)
	if kindOf(frame) == kindHello && len(frame) <= MaxMemberFrame && c.hello == nil {
		err = handle(frame, func(h hello) error {
			if h.Version == r.config.Version && !h.wellFormed() {
				return fmt.Errorf("%w: hello from %s", errMalformed, c.Addr)
			}
			c.hello = &h
			return nil
		})
	}
	if err != nil {
		r.network.Close(c.link)
		r.forgetCaller(c.link)
	}
	return err
}

// answerCallers deals with those that it can. The others wait: for a flush to
// end, for the roster that names them to arrive, or for an answer to their knock.
func (r *Room) answerCallers() {
	for _, c := range slices.Clone(r.callers) {
		done := true
		switch {
		case r.now-c.since >= answerWithin && c.knock == nil:
			r.network.Close(c.link)
		case c.hello == nil:
			done = false
		case c.hello.Version != r.config.Version:
			r.refuseCaller(c, Refusal{Reason: ReasonVersion, Version: r.config.Version})
		case c.hello.Link != nil:
			done = r.answerLink(c, c.hello.Link)
		default:
			done = r.answerJoin(c, c.hello.Join)
		}
		if done {
			r.forgetCaller(c.link)
		}
	}
}

func (r *Room) refuseCaller(c *caller, why Refusal) {
	if why.Reason != reasonStay {
		r.config.Log.Info("turned away", "addr", c.Addr, "why", why.Reason)
	}
	r.network.Send(c.link, r.originate(frameOf(kindRefusal, why)))
	r.network.Close(c.link)
}

// answerLink takes a link only from a member, so a guest's port is no way in.
func (r *Room) answerLink(from *caller, ask *linkRequest) (done bool) {
	if me, _ := r.roster.Member(r.self); ask.To != me.Key {
		r.network.Close(from.link)
		return true
	}
	i := slices.IndexFunc(r.contacts, func(c *contact) bool {
		return c.Key == ask.From && c.Identity == from.Identity && r.mayLink(c)
	})
	if i < 0 {
		return false
	}
	c := r.contacts[i]
	if c.inbound != 0 {
		r.network.Close(c.inbound)
	}
	c.inbound, c.seenAt = from.link, from.Addr
	r.network.Send(from.link, r.originate(frameOf(kindLinked, r.progress())))
	r.linked(c, ask.Progress)
	return true
}

func (r *Room) answerJoin(c *caller, ask *joinRequest) (done bool) {
	who := r.applicantOf(c.Remote, ask)
	verdict := r.judge(who)
	former, returning := r.roster.seated(who.pass)
	full := len(r.roster.Members) >= MaxMembers || r.roster.Next > messenger.MaxPlayer
	var why Refusal
	switch {
	case ask.Side != nil && ask.Side.Room != r.roster.Room:
		why.Reason = reasonStay
	case len(r.shunned) > 0:
		return false
	case !r.IsHost():
		host := r.contact(r.roster.Host())
		if host.heard <= c.since {
			return false // the host may be gone, and this peer about to take over
		}
		why = Refusal{Reason: reasonAskHost, Host: host.addrFor(c.Addr)}
	case verdict == mustKnock && full:
		why.Reason = ReasonFull
	case verdict == mustKnock:
		why.Reason = r.keepWaiting(c, who)
		if why.Reason == "" {
			return false
		}
	case verdict != "":
		why.Reason = verdict
	case returning && former.ID == r.self:
		why.Reason = ReasonSeated
	case returning && r.hears(r.contact(former.ID)):
		// Either that game has just died, or one hero is being played on two machines.
		if r.contact(former.ID).heard < c.since+twinAfter {
			return false
		}
		why.Reason = ReasonTwin
	case returning:
		r.shun(former.ID, "it asks to join again")
		return false
	case ask.Side != nil && !r.side().absorbs(ask.Side):
		why.Reason = reasonStay
		if ask.Side.absorbs(r.side()) {
			r.dialToJoin(c.Addr) // everyone whom this side knew over there may be gone
		}
	case full:
		why.Reason = ReasonFull
	default:
		r.admit(c, ask, who)
		return true
	}
	r.refuseCaller(c, why)
	return true
}

func (r *Room) admit(c *caller, ask *joinRequest, who applicant) {
	next := r.roster.clone()
	m := Member{
		ID: next.Next, Name: ask.Name, Pass: who.pass, Key: ask.Key, Addr: c.Addr, Identity: who.identity,
		Origin: who.origin,
	}
	// The address that has just worked is the best guess at this peer's own, unless it only works on this machine.
	own := &next.Members[0].Addr
	dialled, err := netip.ParseAddrPort(ask.Dialled)
	if err == nil && (!own.IsValid() || !dialled.Addr().IsLoopback()) {
		*own = dialled
	}
	next.Next++
	next.Members = append(next.Members, m)
	next.Absent = slices.DeleteFunc(next.Absent, func(a Member) bool { return a.Pass == m.Pass })
	if ask.Side != nil {
		next.inherit(ask.Side)
	}
	next.admit(m.Identity)
	r.publish(next)
	r.game.Admit(m, ask.Arrival)

	// The kept records go along, as the newcomer may be asked for them in a flush.
	w := welcome{You: m.ID, Roster: next, Snapshot: wire.Deflate(r.game.Snapshot()), Applied: r.applied, Awake: r.awake}
	var kept [][]byte
	for _, e := range r.kept {
		kept = append(kept, e.frame)
	}
	w.Kept = wire.Deflate(wire.Marshal(kept))
	newcomer := r.contact(m.ID)
	newcomer.inbound = c.link
	newcomer.progress = progress{Next: next.Next, Counts: slices.Clone(r.applied)}
	r.send(newcomer, r.originate(frameOf(kindWelcome, w)))
}
