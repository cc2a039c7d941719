package room

import (
	"fmt"
	"slices"
)

// Everyone addresses all other members.
const Everyone PlayerID = 0

// bulk is a frame that travels on a link's second stream, so that it never
// delays a record. It is ordered with nothing, and may be lost.
type bulk struct {
	_          struct{} `cbor:",toarray"`
	Sender, To PlayerID
	Payload    []byte
}

// SendBulk sends to one member or to Everyone, through the host where there is no link.
func (r *Room) SendBulk(to PlayerID, payload []byte) {
	if len(r.contacts) == 0 {
		return
	}
	frame := r.originate(frameOf(kindBulk, bulk{Sender: r.self, To: to, Payload: payload}))
	if c := r.contact(to); c != nil && !r.hears(c) && !r.IsHost() {
		to = r.roster.Host()
	}
	r.sendBulk(frame, func(c *contact) bool { return to == Everyone || to == c.ID })
}

func (r *Room) sendBulk(frame []byte, pass func(*contact) bool) {
	for _, c := range r.contacts {
		if link := c.link(); link != 0 && pass(c) {
			r.network.SendBulk(link, frame)
		}
	}
}

func (r *Room) takeBulk(via *contact, b bulk, frame []byte) error {
	if b.Sender != via.ID && via.ID != r.leader() {
		return fmt.Errorf("bulk of %d from %d: %w", b.Sender, via.ID, errNotTheirs)
	}
	if r.contact(b.Sender) == nil {
		return nil
	}
	if r.IsHost() {
		r.sendBulk(frame, func(c *contact) bool {
			return c != via && (b.To == c.ID || b.To == Everyone && !slices.Contains(c.hears, b.Sender))
		})
	}
	if b.To != Everyone && b.To != r.self {
		return nil
	}
	return r.game.Bulk(b.Sender, b.Payload)
}
