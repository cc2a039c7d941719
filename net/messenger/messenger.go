package messenger

import (
	"errors"
	"slices"
)

// StockEvents is the most events that can wait, the next batch included.
const StockEvents = 150

// Reasons why an event was not appended, or an owner not set.
var (
	ErrNotOwner  = errors.New("only a messenger's owner appends to it")
	ErrStockFull = errors.New("the stock is full")
	ErrBadPlayer = errors.New("player id out of range")
)

// Messenger collects one player's events and hands them out in batches.
type Messenger struct {
	// Living reports whether an object still bears an instance number, which
	// is then not issued again after a wrap. It may be nil.
	Living func(Instance) bool

	run     func(Event)
	owner   PlayerID
	issued  EventID
	waiting []Event // the batch, then the stock
	ran     int     // how many of waiting the owner has run
	running bool
	sending bool
	term    int // counts changes of owner, so that a send can tell it was overtaken
}

// New returns a messenger with no owner. It calls run once for each event, in
// order, as the event enters the batch.
func New(run func(Event)) *Messenger {
	return &Messenger{run: run, owner: NoPlayer}
}

// Owner returns who may append, or NoPlayer.
func (m *Messenger) Owner() PlayerID { return m.owner }

// SetOwner gives the messenger, emptied, to a player.
func (m *Messenger) SetOwner(p PlayerID) error {
	if !p.valid() {
		return ErrBadPlayer
	}
	m.Release()
	m.owner, m.issued = p, p.base()
	return nil
}

// Release takes the owner away and empties the batch and the stock.
func (m *Messenger) Release() {
	m.owner, m.issued, m.waiting, m.ran = NoPlayer, 0, nil, 0
	m.term++
}

// Waiting returns how many events are yet to be sent.
func (m *Messenger) Waiting() int { return len(m.waiting) }

// Append gives the event its id and queues it. A zero Rotation becomes the
// identity. After ErrStockFull, keep the event and try again after a send, as
// an [Outbox] does.
func (m *Messenger) Append(by PlayerID, e Event) (EventID, error) {
	if by != m.owner || by == NoPlayer {
		return 0, ErrNotOwner
	}
	if len(m.waiting) >= StockEvents {
		return 0, ErrStockFull
	}
	m.issued = m.issued.next()
	for m.Living != nil && m.Living(Instance(m.issued)) {
		m.issued = m.issued.next()
	}
	e.ID = m.issued
	if e.Rotation == (Quaternion{}) {
		e.Rotation = Identity()
	}
	m.waiting = append(m.waiting, e)
	m.runEntered()
	return e.ID, nil
}

// Send offers the oldest events to send as one batch. If that succeeds they
// are cleared and the stock moves up; more then asks for another Send. If it
// fails, nothing is cleared.
func (m *Messenger) Send(send func(Batch) error) (more bool, err error) {
	count := min(len(m.waiting), BatchEvents, m.ran)
	if count == 0 || m.sending {
		return false, nil
	}
	term := m.term
	m.sending = true
	err = send(Batch{
		Header: Header{Owner: m.owner, Issued: m.issued, Newest: m.waiting[count-1].ID},
		Events: slices.Clone(m.waiting[:count]),
	})
	m.sending = false
	if err == nil && term == m.term {
		// Only what was sent goes: send may have appended more.
		m.waiting = slices.Delete(m.waiting, 0, count)
		m.ran -= count
		m.runEntered()
	}
	return len(m.waiting) > 0, err
}

// runEntered does not nest, so an event appended by a running one runs after it.
func (m *Messenger) runEntered() {
	if m.running {
		return
	}
	m.running = true
	for m.ran < min(len(m.waiting), BatchEvents) {
		m.ran++
		m.run(m.waiting[m.ran-1])
	}
	m.running = false
}
