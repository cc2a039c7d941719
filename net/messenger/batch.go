package messenger

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// Sizes on the wire.
const (
	HeaderSize = 12
	EventSize  = 66
	// BatchEvents is the most events that one batch holds.
	BatchEvents = 20
)

// ErrMalformed is wrapped by every error about the bytes of a batch.
var ErrMalformed = errors.New("malformed batch")

// Header opens a batch.
type Header struct {
	Owner  PlayerID
	Issued EventID // the newest id issued, which may still be in the stock
	Newest EventID // the newest id in this batch
}

// Batch is what one send carries.
type Batch struct {
	Header
	Events []Event
}

// MarshalBinary returns the header and the filled slots, little-endian.
func (b Batch) MarshalBinary() ([]byte, error) {
	if err := b.check(); err != nil {
		return nil, err
	}
	data := make([]byte, 0, HeaderSize+EventSize*len(b.Events))
	data, err := binary.Append(data, binary.LittleEndian, b.Header)
	if err != nil {
		return nil, err
	}
	return binary.Append(data, binary.LittleEndian, b.Events)
}

// UnmarshalBinary reads a batch, or refuses it whole and leaves b as it was.
func (b *Batch) UnmarshalBinary(data []byte) error {
	body := len(data) - HeaderSize
	if body < 0 || body%EventSize != 0 || body > BatchEvents*EventSize {
		return fmt.Errorf("%w: %d bytes", ErrMalformed, len(data))
	}
	read := Batch{Events: make([]Event, body/EventSize)}
	if _, err := binary.Decode(data, binary.LittleEndian, &read.Header); err != nil {
		return err
	}
	if _, err := binary.Decode(data[HeaderSize:], binary.LittleEndian, read.Events); err != nil {
		return err
	}
	if err := read.check(); err != nil {
		return err
	}
	*b = read
	return nil
}

func (b Batch) check() error {
	if len(b.Events) > BatchEvents {
		return fmt.Errorf("%w: %d events", ErrMalformed, len(b.Events))
	}
	for i, e := range b.Events {
		switch {
		case !b.Owner.valid() || e.ID.Player() != b.Owner:
			return fmt.Errorf("%w: event %d is not player %d's", ErrMalformed, e.ID, b.Owner)
		case i > 0 && !e.ID.aheadOf(b.Events[i-1].ID):
			return fmt.Errorf("%w: event %d is out of order", ErrMalformed, e.ID)
		case i == len(b.Events)-1 && e.ID != b.Newest:
			return fmt.Errorf("%w: it ends at event %d, not %d", ErrMalformed, e.ID, b.Newest)
		}
	}
	return nil
}
