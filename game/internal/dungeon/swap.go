package dungeon

import (
	"errors"

	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

// ErrNotAtCamp is the answer to a change of hero anywhere else.
var ErrNotAtCamp = errors.New("heroes can be changed only at a camp")

// swap asks the host to replace a player's hero with another, as a newcomer's would be made.
type swap struct {
	Old play.Instance
	New play.Record
}

// Swap has this peer play another hero from now on.
func (w *World) Swap(record play.Record) error {
	if !w.Ground.Place.Camp || w.ownPilot() == nil {
		return ErrNotAtCamp
	}
	// The old hero stops at once, so that no event of its can cross with its removal.
	w.swap = &swap{Old: w.Own(), New: record}
	w.syncPilots()
	w.askToSwap()
	w.settle()
	return nil
}

// askToSwap is repeated whenever the roster changes, in case the host was lost before it answered.
func (w *World) askToSwap() {
	switch {
	case w.swap == nil:
	case w.isHost():
		w.grantSwap(w.self, *w.swap)
	default:
		w.Room.Broadcast(kindSwap, w.Ground.Stage, wire.Marshal(w.swap))
	}
}

func (w *World) takeSwap(rec room.Record) error {
	s, err := wire.Unmarshal[swap](rec.Payload)
	if err == nil && w.isHost() {
		w.grantSwap(rec.Sender, s)
	}
	return err
}

func (w *World) grantSwap(from room.PlayerID, s swap) {
	member, _ := w.Room.Roster().Member(from)
	current := first(w.Heroes, func(h *hero.Hero) bool { return !h.Bot && h.Key == member.Seat })
	if current != nil && current.ID != s.Old && !current.Away {
		return // granted already
	}
	if current != nil {
		w.seat(current, func(f *hero.Facts) { f.Away, f.Seat = true, play.NoSeat })
		w.send(event{Execute: doForget, Main: current.ID})
	}
	w.welcome(member, Arrival{Hero: s.New})
}
