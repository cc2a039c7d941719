package messenger

// Outbox stands before a messenger and keeps, in order, the events that its
// stock has no room for.
type Outbox struct {
	messenger *Messenger
	overflow  []Event
}

// NewOutbox returns an outbox that appends as the messenger's owner.
func NewOutbox(m *Messenger) *Outbox { return &Outbox{messenger: m} }

// Room returns how many more events would enter the next batch, and so run at once.
func (o *Outbox) Room() int {
	return max(0, BatchEvents-o.messenger.Waiting()-len(o.overflow))
}

// Offer queues events. It fails only if the messenger has no owner.
func (o *Outbox) Offer(events ...Event) error {
	if o.messenger.Owner() == NoPlayer {
		return ErrNotOwner
	}
	o.overflow = append(o.overflow, events...)
	return o.refill()
}

// Flush sends batches until none is left or a send fails. After a failure
// everything unsent is kept for the next Flush.
func (o *Outbox) Flush(send func(Batch) error) error {
	for {
		more, err := o.messenger.Send(send)
		if err != nil {
			return err
		}
		kept := len(o.overflow)
		if err := o.refill(); err != nil {
			return err
		}
		if !more && kept == len(o.overflow) {
			return nil
		}
	}
}

func (o *Outbox) refill() error {
	for len(o.overflow) > 0 && o.messenger.Waiting() < StockEvents {
		// Taken off first, because running it may offer more.
		next := o.overflow[0]
		o.overflow = o.overflow[1:]
		if _, err := o.messenger.Append(o.messenger.Owner(), next); err != nil {
			o.overflow = nil
			return err
		}
	}
	return nil
}
