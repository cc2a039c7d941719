package room

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"time"
)

// ErrOutdated is a game's answer to a snapshot, if its arrival has changed since it was sent. A side of a split then asks again.
var ErrOutdated = errors.New("the arrival is out of date")

// quest is this peer's attempt to get into a room: its first, or the larger
// side of one that has split. Only a side's host seeks. When it moves, the
// next member becomes host of a still smaller side, and follows the same way.
type quest struct {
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
	since time.Duration
	via   netip.AddrPort // the guest who named addr as its host's, if one did
}

// dialOn returns the dial that made a link, or the zero dial.
func (q *quest) dialOn(link Link) dial {
	for _, d := range q.dials {
		if d.link == link {
			return d
		}
	}
	return dial{}
}

func (q *quest) has(link Link) bool { return q.dialOn(link).link != 0 }

// Join asks the room at addr to admit this peer. Self or Err tells the outcome.
func (r *Room) Join(addr netip.AddrPort) { r.dialForQuest(addr) }

// Meet reports that another host announces this same room at addr. It is how
// two sides find each other when everyone who knew both has gone.
func (r *Room) Meet(addr netip.AddrPort) {
	if r.maySeek() {
		r.dialForQuest(addr)
	}
}

// Knocking reports whether this peer has sent its arrival to a room, and awaits the answer.
func (r *Room) Knocking() bool { return r.quest.asked != 0 }

func (r *Room) dialForQuest(addr netip.AddrPort) { r.dialHost(addr, netip.AddrPort{}) }

func (r *Room) dialHost(addr, via netip.AddrPort) {
	if !slices.ContainsFunc(r.quest.dials, func(d dial) bool { return d.addr == addr }) {
		r.quest.dials = append(r.quest.dials, dial{link: r.network.Dial(addr), addr: addr, since: r.now, via: via})
	}
}

func (r *Room) maySeek() bool { return r.IsHost() && len(r.shunned) == 0 }

func (r *Room) pursueQuest() {
	for _, d := range slices.Clone(r.quest.dials) {
		if r.now-d.since >= answerWithin+DropAfter {
			r.network.Close(d.link)
			r.questFailed(d.link, ErrNoAnswer)
		}
	}
	if !r.maySeek() || r.now < r.quest.nextSeek {
		return
	}
	r.quest.nextSeek, r.quest.redirects = r.now+seekSlowlyEvery, 0
	if r.now < r.quest.eagerUntil {
		r.quest.nextSeek = r.now + seekEvery
	}
	for _, m := range r.roster.Absent {
		if m.Addr.IsValid() {
			r.dialForQuest(m.Addr)
		}
	}
}

func (r *Room) askToJoin(link Link, addr netip.AddrPort) {
	if r.quest.asked != 0 || r.self != 0 && !r.maySeek() {
		r.network.Close(link)
		r.forgetDial(link)
		return
	}
	r.quest.key = r.config.NewKey()
	ask := &joinRequest{Name: r.config.Name, Token: r.config.Token, Key: r.quest.key, Dialled: addr.String(), Arrival: r.game.Arrival()}
	if r.self != 0 {
		ask.Side = r.side()
	}
	r.quest.asked, r.quest.side = link, ask.Side
	r.network.Send(link, r.originate(frameOf(kindHello, hello{Version: r.config.Version, Join: ask})))
}

func (r *Room) forgetDial(link Link) {
	r.quest.dials = slices.DeleteFunc(r.quest.dials, func(d dial) bool { return d.link == link })
	if r.quest.asked == link {
		r.quest.asked = 0
	}
}

func (r *Room) abandonQuest() {
	for _, d := range r.quest.dials {
		r.network.Close(d.link)
	}
	r.quest = quest{}
}

// questFailed ends a first join. A side that seeks another plays on, and
// tries again, unless its host's hero turns out to be played over there.
func (r *Room) questFailed(link Link, cause error) {
	if d := r.quest.dialOn(link); d.via.IsValid() && errors.Is(cause, ErrNoAnswer) {
		cause = &HostUnreachable{Guest: d.via, Host: d.addr}
	}
	r.forgetDial(link)
	refusal, refused := errors.AsType[*Refusal](cause)
	if r.self == 0 && len(r.quest.dials) == 0 || refused && refusal.Reason == ReasonTwin {
		r.end(cause)
	}
}

func (r *Room) fromQuest(link Link, frame []byte) error {
	var outcome error
	switch kind := kindOf(frame); {
	case link == r.quest.asked && kind == kindWelcome:
		if outcome = handle(frame, func(w welcome) error { return r.enter(link, w) }); outcome == nil {
			return nil
		}
	case link == r.quest.asked && kind == kindRefusal:
		outcome = handle(frame, func(why Refusal) error { why.ours = r.config.Version; return &why })
	default:
		outcome = fmt.Errorf("%w: kind %d in answer to a hello", errMalformed, kind)
	}
	r.network.Close(link)
	refusal, refused := errors.AsType[*Refusal](outcome)
	if refused && refusal.Reason == reasonAskHost && refusal.Host.IsValid() && r.quest.redirects < maxRedirects {
		r.quest.redirects++
		guest := r.quest.dialOn(link).addr
		r.forgetDial(link)
		r.dialHost(refusal.Host, guest)
		return nil
	}
	r.questFailed(link, outcome)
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
	if me, ok := w.Roster.Member(w.You); !ok || me.Key != r.quest.key || w.You == w.Roster.Host() {
		return fmt.Errorf("%w: a welcome for someone else", errMalformed)
	}
	var kept []entry
	for _, frame := range w.Kept {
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
	if err := r.game.Restore(w.You, w.Snapshot); err != nil {
		return fmt.Errorf("the room's snapshot cannot be used: %w", err)
	}
	hostAddr := r.quest.dialOn(link).addr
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
