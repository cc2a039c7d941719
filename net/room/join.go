package room

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"lanternfall/net/wire"
)

// ErrOutdated is a game's answer to a snapshot, if its arrival has changed since it was sent.
// A side of a split then asks again.
var ErrOutdated = errors.New("the arrival is out of date")

// joinAttempt is this peer's attempt to get into a room: its first, or the larger
// side of one that has split. Only a side's host seeks. When it moves, the
// next member becomes host of a still smaller side, and follows the same way.
type joinAttempt struct {
	dials     []dial
	asked     Link // one hello at a time, so that two rooms never both say yes
	key       Key
	side      *side // as that hello described it
	redirects int

	nextSeek, eagerUntil time.Duration
}

type dial struct {
	link  Link
	addr  netip.AddrPort
	until time.Duration
	via   netip.AddrPort // the guest who named addr as its host's, if one did
	wait  *wait          // the host's last, if this peer has had to knock
}

// dialOn returns the dial that made a link, or the zero dial.
func (a *joinAttempt) dialOn(link Link) dial {
	for _, d := range a.dials {
		if d.link == link {
			return d
		}
	}
	return dial{}
}

func (a *joinAttempt) has(link Link) bool { return a.dialOn(link).link != 0 }

// Join asks the room at addr to admit this peer. Self or Err tells the outcome.
func (r *Room) Join(addr netip.AddrPort) { r.dialToJoin(addr) }

// Meet reports that another host announces this same room at addr. It is how
// two sides find each other when everyone who knew both has gone.
func (r *Room) Meet(addr netip.AddrPort) {
	if r.maySeek() {
		r.dialToJoin(addr)
	}
}

// Asking reports whether this peer has sent its arrival to a room, and awaits the answer.
func (r *Room) Asking() bool { return r.joining.asked != 0 }

// Knocking reports whether this peer waits to be let in, and what the host says that it is called.
func (r *Room) Knocking() (host string, waiting bool) {
	if w := r.joining.dialOn(r.joining.asked).wait; w != nil {
		return w.Host, true
	}
	return "", false
}

func (r *Room) dialToJoin(addr netip.AddrPort) { r.dialHost(addr, netip.AddrPort{}) }

func (r *Room) dialHost(addr, via netip.AddrPort) {
	if !slices.ContainsFunc(r.joining.dials, func(d dial) bool { return d.addr == addr }) {
		d := dial{link: r.network.Dial(addr), addr: addr, until: r.now + answerWithin + DropAfter, via: via}
		r.joining.dials = append(r.joining.dials, d)
	}
}

func (r *Room) maySeek() bool { return r.IsHost() && len(r.shunned) == 0 }

func (r *Room) keepJoining() {
	for _, d := range slices.Clone(r.joining.dials) {
		if r.now >= d.until {
			r.network.Close(d.link)
			r.joinFailed(d.link, ErrNoAnswer)
		}
	}
	if !r.maySeek() || r.now < r.joining.nextSeek {
		return
	}
	r.joining.nextSeek, r.joining.redirects = r.now+seekSlowlyEvery, 0
	if r.now < r.joining.eagerUntil {
		r.joining.nextSeek = r.now + seekEvery
	}
	for _, m := range r.roster.Absent {
		if m.Addr.IsValid() {
			r.dialToJoin(m.Addr)
		}
	}
}

func (r *Room) askToJoin(link Link, far Remote) {
	// Anyone can announce this room. A side moves only to a host whom it would let in without a knock.
	there := applicant{identity: far.Identity, origin: far.Addr.Addr(), local: far.Local}
	mayMove := r.maySeek() && r.judge(there) == ""
	if r.joining.asked != 0 || r.self != 0 && !mayMove {
		r.network.Close(link)
		r.forgetDial(link)
		return
	}
	r.joining.key = r.config.NewKey()
	ask := &joinRequest{
		Name: r.config.Name, Token: r.config.Token, Key: r.joining.key, Visitor: r.config.Visitor,
		Dialled: far.Addr.String(), Arrival: r.game.Arrival(),
	}
	if r.self != 0 {
		ask.Side = r.side()
	}
	r.joining.asked, r.joining.side = link, ask.Side
	r.network.Send(link, r.originate(frameOf(kindHello, hello{Version: r.config.Version, Join: ask})))
}

func (r *Room) forgetDial(link Link) {
	r.joining.dials = slices.DeleteFunc(r.joining.dials, func(d dial) bool { return d.link == link })
	if r.joining.asked == link {
		r.joining.asked = 0
	}
}

func (r *Room) stopJoining() {
	for _, d := range r.joining.dials {
		r.network.Close(d.link)
	}
	r.joining = joinAttempt{}
}

// joinFailed ends a first join. A side that seeks another plays on, and
// tries again, unless its host's hero turns out to be played over there.
func (r *Room) joinFailed(link Link, cause error) {
	d := r.joining.dialOn(link)
	if d.via.IsValid() && errors.Is(cause, ErrNoAnswer) {
		cause = &HostUnreachable{Guest: d.via, Host: d.addr}
	}
	r.forgetDial(link)
	refusal, refused := errors.AsType[*Refusal](cause)
	if !refused && d.wait != nil {
		r.redirect(d.wait.Heir, netip.AddrPort{}) // the host has gone, and the next may answer
	}
	if r.self == 0 && len(r.joining.dials) == 0 || refused && refusal.Reason == ReasonTwin {
		r.end(cause)
	}
}

// redirect dials the host that another peer has named, unless there have been too many.
func (r *Room) redirect(to, via netip.AddrPort) {
	if to.IsValid() && r.joining.redirects < maxRedirects {
		r.joining.redirects++
		r.dialHost(to, via)
	}
}

// takeWait keeps a dial alive for as long as its host says so.
func (r *Room) takeWait(link Link, w wait) error {
	d := &r.joining.dials[slices.IndexFunc(r.joining.dials, func(d dial) bool { return d.link == link })]
	d.wait, d.until = &w, r.now+DropAfter
	return nil
}

func (r *Room) takeAnswer(link Link, frame []byte) error {
	var outcome error
	switch kind := kindOf(frame); {
	case link == r.joining.asked && kind == kindWelcome:
		outcome = handle(frame, func(w welcome) error { return r.enter(link, w) })
		if outcome == nil {
			return nil
		}
	case link == r.joining.asked && kind == kindWait:
		outcome = handle(frame, func(w wait) error { return r.takeWait(link, w) })
		if outcome == nil {
			return nil
		}
	case link == r.joining.asked && kind == kindRefusal:
		outcome = handle(frame, func(why Refusal) error { why.ours = r.config.Version; return &why })
	default:
		outcome = fmt.Errorf("%w: kind %d in answer to a hello", errMalformed, kind)
	}
	r.network.Close(link)
	refusal, refused := errors.AsType[*Refusal](outcome)
	if refused && refusal.Reason == reasonAskHost {
		r.redirect(refusal.Host, r.joining.dialOn(link).addr)
	}
	r.joinFailed(link, outcome)
	if refused || errors.Is(outcome, ErrOutdated) {
		return nil
	}
	return outcome
}

// enter leaves whatever room this peer was in for the one that welcomed it. Worlds are never merged.
func (r *Room) enter(link Link, w welcome) error {
	if err := w.Roster.check(); err != nil {
		return err
	}
	if me, ok := w.Roster.Member(w.You); !ok || me.Key != r.joining.key || w.You == w.Roster.Host() {
		return fmt.Errorf("%w: a welcome for someone else", errMalformed)
	}
	list, listErr := wire.Inflate(w.Kept, MaxFrame)
	frames, err := wire.Unmarshal[[][]byte](list)
	if err := errors.Join(listErr, err); err != nil {
		return fmt.Errorf("%w: its kept frames: %w", errMalformed, err)
	}
	var kept []entry
	for _, frame := range frames {
		if kindOf(frame) < kindRoster {
			return fmt.Errorf("%w: a kept frame is no record", errMalformed)
		}
		err := handle(frame, func(env envelope) error {
			kept = append(kept, entry{envelope: env, frame: frame, at: r.now})
			return nil
		})
		if err != nil {
			return err
		}
	}
	snapshot, err := wire.Inflate(w.Snapshot, MaxFrame)
	if err == nil {
		err = r.game.Restore(w.You, snapshot)
	}
	if err != nil {
		return fmt.Errorf("the room's snapshot cannot be used: %w", err)
	}
	hostAddr := r.joining.dialOn(link).addr
	r.forgetDial(link)
	if r.self != 0 {
		r.stats.Rejoins++
	}
	r.hangUp(farewell{Moving: true})
	r.self, r.applied, r.kept, r.awake = w.You, w.Applied, kept, w.Awake
	r.contacts, r.waiting, r.shunned, r.flush = nil, nil, nil, flushRound{}
	r.install(w.Roster)
	host := r.contact(w.Roster.Host())
	host.outbound, host.seenAt = link, hostAddr
	r.config.Log.Info("joined", "self", r.self, "host", w.Roster.Host())
	r.keepLinked()
	r.game.RosterChanged(Roster{})
	return nil
}
