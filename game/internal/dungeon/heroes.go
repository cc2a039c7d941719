package dungeon

import (
	"errors"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/host"
	"lanternfall/game/internal/dungeon/pilot"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

// Own returns this peer's own hero.
func (w *World) Own() play.Instance {
	if p := w.crew.Own(); p != nil {
		return p.ID
	}
	return 0
}

// Bots returns the seated bots that this peer plays.
func (w *World) Bots() (bots []play.Instance) {
	for _, p := range w.crew.All() {
		if p.Bot && p.Seated() {
			bots = append(bots, p.ID)
		}
	}
	return bots
}

// SetAuto tells the party whether the computer plays this peer's own hero.
func (w *World) SetAuto(on bool) {
	if p := w.crew.Own(); p != nil {
		p.Status.Auto = on
	}
}

// HeroOf returns the name and seat of a member's hero, or no name if it has none yet.
func (w *World) HeroOf(member room.PlayerID) (string, play.Seat) {
	if h := pick.First(w.Heroes, func(h *hero.Hero) bool { return h.Peer == member && !h.Bot }); h != nil {
		return h.Name, h.Seat
	}
	return "", play.NoSeat
}

// Record returns this peer's own hero, as it would arrive in another room.
func (w *World) Record() (record play.Record, ok bool) {
	p := w.crew.Own()
	if p == nil {
		return record, false
	}
	return p.Record(), true
}

// Relics returns those that this peer's own hero has taken.
func (w *World) Relics() (relics content.Draft) {
	if p := w.crew.Own(); p != nil {
		relics = p.Status.Relics
	}
	return relics
}

// Award lays a prize of that rarity beside a player's hero, kept for that hero. Only the host can.
func (w *World) Award(player room.PlayerID, rarity content.Rarity) {
	if awarded := w.host.Award(player, rarity); awarded {
		w.settle()
	}
}

// ErrNotAtCamp is the answer to a change of hero anywhere else.
var ErrNotAtCamp = errors.New("heroes can be changed only at a camp")

var errAwaitsHost = errors.New("the host has yet to answer about an item; try again in a moment")

// Swap has this peer play another hero from now on.
func (w *World) Swap(record play.Record) error {
	if !w.Ground.Place.Camp || w.crew.Own() == nil {
		return ErrNotAtCamp
	}
	if slices.ContainsFunc(w.Requests, func(r state.Request) bool { return r.Hero == w.Own() }) {
		return errAwaitsHost
	}
	w.newName = ""
	w.crew.BeginSwap(record)
	w.askToSwap()
	w.settle()
	return nil
}

// askToSwap is repeated whenever the roster changes, in case the host was lost before it answered.
func (w *World) askToSwap() {
	switch swap := w.crew.Swapping(); {
	case swap == nil:
	case w.state.IsHost():
		w.grantSwap(w.state.Self, *swap)
	default:
		w.Room.Broadcast(kindSwap, w.Ground.Epoch, wire.Marshal(swap))
	}
}

func (w *World) takeSwap(msg room.Message) error {
	swap, err := wire.Unmarshal[pilot.Swap](msg.Payload)
	if err == nil && w.state.IsHost() {
		w.grantSwap(msg.Sender, swap)
	}
	return err
}

// grantSwap replaces a player's hero with another, made as a newcomer's would be.
func (w *World) grantSwap(from room.PlayerID, swap pilot.Swap) {
	member := w.member(from)
	extra, released := w.host.Release(member, swap.Old, swap.Receipts)
	if released {
		w.welcome(member, host.Comer{Record: swap.New, Extra: extra})
	}
}

// Rename asks the host to call this peer's hero by another name.
func (w *World) Rename(name string) {
	w.newName = name
	w.askToRename()
	w.settle()
}

// askToRename is repeated whenever the roster changes, as askToSwap is, until the hero has the name.
func (w *World) askToRename() {
	switch own := w.crew.Own(); {
	case w.newName == "" || own == nil || own.Name == w.newName:
	case w.state.IsHost():
		w.host.Rename(w.member(w.state.Self), w.newName)
	default:
		w.Room.Broadcast(kindRename, w.Ground.Epoch, wire.Marshal(w.newName))
	}
}

func (w *World) takeRename(msg room.Message) error {
	name, err := wire.Unmarshal[string](msg.Payload)
	if err == nil && w.state.IsHost() {
		w.host.Rename(w.member(msg.Sender), name)
	}
	return err
}
