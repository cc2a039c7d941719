package peer

import (
	"errors"
	"math"

	"lanternfall/game/mode"
	"lanternfall/game/mode/modes"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

const (
	// kindParcel is a mode's message, and parcelEpoch marks a mode's status. All others are the dungeon's.
	kindParcel             = room.FirstGameKind + 18
	parcelEpoch room.Epoch = math.MaxUint32
)

// parcel is a message or a status, with the mode that it is for.
type parcel struct {
	_       struct{} `cbor:",toarray"`
	Mode    mode.ID
	Topic   mode.Topic
	Payload []byte
}

// paintParcel is every bulk payload.
type paintParcel struct {
	_    struct{} `cbor:",toarray"`
	Mode mode.ID
	mode.Paint
}

// modeRoom is a [mode.Room]. It writes its mode on all that it sends.
type modeRoom struct {
	*room.Room
	id mode.ID
}

func (r modeRoom) Send(topic mode.Topic, payload []byte) {
	r.Broadcast(kindParcel, 0, wire.Marshal(parcel{Mode: r.id, Topic: topic, Payload: payload}))
}

func (r modeRoom) SendStatus(payload []byte) {
	r.Room.SendStatus(parcelEpoch, wire.Marshal(parcel{Mode: r.id, Payload: payload}))
}

func (r modeRoom) SendPaint(to room.PlayerID, paint mode.Paint) {
	r.SendBulk(to, wire.Marshal(paintParcel{Mode: r.id, Paint: paint}))
}

var errNoMode = errors.New("it names no mode")

func (a *roomAdapter) Apply(msg room.Message) error {
	switch msg.Kind {
	case kindChat:
		return (*Peer)(a).hear(msg)
	case kindMode:
		return (*Peer)(a).takeMode(msg)
	case kindEvening:
		return (*Peer)(a).takeEvening(msg)
	case kindParcel:
		in, err := wire.Unmarshal[parcel](msg.Payload)
		if err != nil || !modes.Has(in.Mode) {
			return errors.Join(errNoMode, err)
		}
		return a.games[in.Mode].Take(mode.Message{Sender: msg.Sender, Topic: in.Topic, Payload: in.Payload})
	default:
		for _, game := range a.games {
			game.NoteDungeonMessage(msg.Sender)
		}
		return a.world.Apply(msg)
	}
}

func (a *roomAdapter) Status(s room.Status) error {
	if s.Epoch != parcelEpoch {
		return a.world.TakeStatus(s)
	}
	in, err := wire.Unmarshal[parcel](s.Payload)
	if err != nil || !modes.Has(in.Mode) {
		return errors.Join(errNoMode, err)
	}
	s.Payload = in.Payload
	return a.games[in.Mode].TakeStatus(s)
}

func (a *roomAdapter) Bulk(sender room.PlayerID, payload []byte) error {
	in, err := wire.Unmarshal[paintParcel](payload)
	if err != nil || !modes.Has(in.Mode) {
		return errors.Join(errNoMode, err)
	}
	return a.games[in.Mode].TakePaint(sender, in.Paint)
}
