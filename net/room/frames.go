package room

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"lanternfall/net/wire"
)

// Kind is a frame's first byte. The rest is one CBOR item.
type Kind byte

const (
	kindHello Kind = iota + 1
	kindWelcome
	kindRefusal
	kindLinked
	kindFarewell
	kindHeartbeat
	kindStatus
	kindFlush
	kindFlushed
	kindBulk
	kindWait

	// This kind and those above it are records.
	kindRoster Kind = 16
	// FirstGameKind and the kinds above it are the game's to define.
	FirstGameKind Kind = 32
)

var (
	errMalformed = errors.New("malformed frame")
	errNotTheirs = errors.New("not its sender's to send")
)

// Seq numbers a sender's records, or its statuses, from 1. It never wraps.
type Seq uint64

// Epoch is the floor or round in which a frame was sent. The room only carries it.
type Epoch uint32

// Message is a frame that every member applies once, after all that its sender had applied.
type Message struct {
	Kind    Kind
	Sender  PlayerID
	Epoch   Epoch
	Payload []byte
}

// Status is a frame of which only the newest matters.
type Status struct {
	_       struct{} `cbor:",toarray"`
	Sender  PlayerID
	Seq     Seq
	Epoch   Epoch
	Payload []byte
}

// envelope is a record on the wire.
type envelope struct {
	_       struct{} `cbor:",toarray"`
	Sender  PlayerID
	Seq     Seq
	Epoch   Epoch
	After   counts
	Payload []byte
}

// hello opens every link. It holds either Join or Link.
type hello struct {
	Version Version      `cbor:"version"`
	Join    *joinRequest `cbor:"join,omitempty"`
	Link    *linkRequest `cbor:"link,omitempty"`
}

// wellFormed reports whether a hello of this version can be acted on.
func (h hello) wellFormed() bool {
	if h.Join == nil {
		return h.Link != nil
	}
	longName := func(out Removal) bool { return len(out.Name) > maxNameBytes }
	if side := h.Join.Side; side != nil && slices.ContainsFunc(side.Removed, longName) {
		return false
	}
	return h.Link == nil && len(h.Join.Name) <= maxNameBytes
}

type joinRequest struct {
	Name    string   `cbor:"name"`
	Token   Token    `cbor:"token"`
	Key     Key      `cbor:"key"`
	Dialled string   `cbor:"dialled"` // tells the founder its own address
	Arrival []byte   `cbor:"arrival"`
	Side    *side    `cbor:"side,omitempty"` // set by the host of one side of a split
	Visitor *Visitor `cbor:"visitor,omitempty"`
}

// wait is the host's answer to a knock, again and again, until its player has given one.
type wait struct {
	Host string         `cbor:"host"`
	Heir netip.AddrPort `cbor:"heir"`
}

type linkRequest struct {
	From     Key      `cbor:"from"`
	To       Key      `cbor:"to"`
	Progress progress `cbor:"progress"`
}

type welcome struct {
	You      PlayerID      `cbor:"you"`
	Roster   Roster        `cbor:"roster"`
	Applied  counts        `cbor:"applied"`
	Kept     []byte        `cbor:"kept"` // a list of frames, deflated
	Snapshot []byte        `cbor:"snapshot"`
	Awake    time.Duration `cbor:"awake"`
}

type farewell struct {
	Moving bool `cbor:"moving"` // to the larger side of a split
}

type heartbeat struct {
	_        struct{}  `cbor:",toarray"`
	Progress *progress // nil while it is unchanged, but for once a second
	Hears    []PlayerID
	Stable   *progress     // from the host: what everyone has applied
	Awake    time.Duration // from the host
}

type flushRequest struct {
	Round    int        `cbor:"round"`
	Stay     []PlayerID `cbor:"stay"`
	Drop     []PlayerID `cbor:"drop"`
	Progress progress   `cbor:"progress"`
}

type flushAnswer struct {
	Round    int      `cbor:"round"`
	Progress progress `cbor:"progress"`
}

func frameOf[T any](kind Kind, body T) []byte {
	return append([]byte{byte(kind)}, wire.Marshal(body)...)
}

func kindOf(frame []byte) Kind {
	if len(frame) == 0 {
		return 0
	}
	return Kind(frame[0])
}

// handle decodes a frame's body and passes it to use.
func handle[T any](frame []byte, use func(T) error) error {
	body, err := wire.Unmarshal[T](frame[1:])
	if err != nil {
		return fmt.Errorf("%w of kind %d: %w", errMalformed, frame[0], err)
	}
	return use(body)
}

// originate counts a frame that this peer made, however many links it goes to.
func (r *Room) originate(frame []byte) []byte {
	r.stats.PayloadBytes += len(frame)
	return frame
}
