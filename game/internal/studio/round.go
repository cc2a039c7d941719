package studio

import (
	"encoding/binary"

	"lanternfall/net/room"
)

// Mark is the first byte of the paint of a game's rounds. The round's seed follows. No portrait's paint starts with a letter.
type Mark byte

const roundHeader = 5

// Round returns the room as the dolls of one round see it.
func (m Mark) Round(r Room, seed uint32) Room {
	return roundRoom{r, binary.LittleEndian.AppendUint32([]byte{byte(m)}, seed)}
}

type roundRoom struct {
	Room
	header []byte
}

func (r roundRoom) SendBulk(to room.PlayerID, payload []byte) {
	r.Room.SendBulk(to, append(r.header[:roundHeader:roundHeader], payload...))
}

// Begins reports whether a bulk payload is a round's paint, with this mark.
func (m Mark) Begins(payload []byte) bool { return len(payload) > roundHeader && Mark(payload[0]) == m }

// TakeFor is Take for a payload that a Mark begins. It drops the paint of any other round.
func (s *Studio) TakeFor(seed uint32, from room.PlayerID, payload []byte) error {
	if binary.LittleEndian.Uint32(payload[1:]) != seed {
		return nil
	}
	return s.Take(from, payload[roundHeader:])
}
