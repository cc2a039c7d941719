package studio

import (
	"errors"
	"slices"
	"time"

	"lanternfall/net/dotlog"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

// Paint is paced, so that a long history never looks like a flood. These are
// bytes a tick; the host may send more, since it speaks for the absent too.
const (
	guestAllowance = 6 << 10
	hostAllowance  = 4 * guestAllowance
	packetCost     = 500 // the least, so that small packets are paced too
)

var errPaced = errors.New("no more paint this tick")

// envelope names the doll that a packet is of. With no packet, it asks that doll's owner for a resend.
type envelope struct {
	_      struct{} `cbor:",toarray"`
	Doll   room.PlayerID
	Packet []byte
}

type post struct {
	spent   int
	resends []resend
}

type resend struct {
	doll, to room.PlayerID
	*dotlog.Resend
}

// Tick sends what is due: paint, heartbeats, resends and requests for them.
func (s *Studio) Tick(now time.Duration) {
	s.now, s.post.spent = now, 0
	s.sendPaint()
	s.sendResends()
	for _, st := range s.stands {
		if st.receiver != nil && now >= st.quietUntil && st.receiver.ShouldAsk(now) {
			s.room.SendBulk(st.ownerID, wire.Marshal(envelope{Doll: st.ID}))
		}
	}
}

func (s *Studio) maySend() bool {
	if s.room.Roster().Host() == s.room.Self() {
		return s.post.spent < hostAllowance
	}
	return s.post.spent < guestAllowance
}

func (s *Studio) send(doll, to room.PlayerID, p dotlog.Packet) error {
	data, err := p.AppendBinary(nil)
	if err == nil {
		s.post.spent += max(packetCost, len(data))
		s.room.SendBulk(to, wire.Marshal(envelope{Doll: doll, Packet: data}))
	}
	return err
}

func (s *Studio) sendPaint() {
	for _, st := range s.stands {
		if st.owner == nil || s.now < st.quietUntil {
			continue
		}
		// What is paced out now is offered again at the next tick.
		_ = st.owner.Flush(s.now, func(p dotlog.Packet) error {
			if !s.maySend() {
				return errPaced
			}
			return s.send(st.ID, room.Everyone, p)
		})
	}
}

func (s *Studio) sendResends() {
	for len(s.post.resends) > 0 && s.maySend() {
		r := s.post.resends[0]
		if p, more := r.Next(); !more || s.send(r.doll, r.to, p) != nil {
			s.post.resends = s.post.resends[1:]
		}
	}
}

// Take stores a packet, or notes a request. It never paints.
func (s *Studio) Take(from room.PlayerID, payload []byte) error {
	env, err := wire.Unmarshal[envelope](payload)
	if err != nil {
		return err
	}
	st := s.find(env.Doll)
	if len(env.Packet) == 0 {
		asked := slices.ContainsFunc(s.post.resends, func(r resend) bool { return r.doll == env.Doll && r.to == from })
		if st != nil && st.owner != nil && !asked {
			s.post.resends = append(s.post.resends, resend{env.Doll, from, st.owner.Resend()})
			s.stats.Resends++
			s.sendResends()
		}
		return nil
	}
	var p dotlog.Packet
	// Paint is not ordered with the roster, so a packet from another than the owner is ignored and not refused.
	if err = p.UnmarshalBinary(env.Packet); err == nil && st != nil && st.receiver != nil && st.ownerID == from {
		s.stats.DotsApplied += st.receiver.Take(p)
	}
	return err
}
