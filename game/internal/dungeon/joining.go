package dungeon

import (
	"maps"
	"slices"

	"lanternfall/game/internal/dungeon/deal"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/host"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/play"
	"lanternfall/net/messenger"
	"lanternfall/net/room"
)

// Arrival is what a peer brings to a room's door.
type Arrival struct {
	Hero play.Record
	// Rejoining is true for one who comes from the other side of a split.
	Rejoining bool
	// Forfeits is what wipes took from such a one in the room that it is leaving.
	Forfeits deal.Log
}

// Knock returns what this peer brings to a room's door, with its hero as it is now.
func (w *World) Knock(own play.Record) Arrival {
	w.knockedAs = &own
	arrival := Arrival{Hero: own, Rejoining: w.state.Self != 0}
	if p := w.crew.Own(); p != nil {
		arrival.Forfeits = p.Deals.Forfeits()
	}
	return arrival
}

// Found makes the dungeon of a new room, with its founder's hero at the start of a new run.
func (w *World) Found(founder room.Member, own play.Record, run play.Run, bots int) error {
	if err := w.become(founder.ID); err != nil {
		return err
	}
	w.host.Open(run)
	w.welcome(founder, host.Comer{Record: own})
	companions := w.host.AddBots(bots, own.Job)
	w.crew.Resume(own)
	w.host.Travel(run.Place)
	w.season(companions, own)
	w.settle()
	return nil
}

// season makes new companions fit for their leader's company, and for the floor.
func (w *World) season(companions []*hero.Hero, leader play.Record) {
	for _, h := range companions {
		if h.Seated() {
			w.crew.Of(h).Season(leader.XP)
			w.host.Outfit(h)
		}
	}
}

// Admit makes a place for a new member's hero. Only the host is asked.
func (w *World) Admit(m room.Member, arrival Arrival) {
	w.welcome(m, host.Comer{Record: arrival.Hero, Rejoining: arrival.Rejoining, Forfeits: arrival.Forfeits})
	w.settle()
}

func (w *World) welcome(m room.Member, comer host.Comer) {
	if err := comer.Record.Check(w.Catalogue); err != nil {
		w.Log.Warn("impossible hero; making a new one", "peer", m.ID, "cause", err)
		comer.Record = play.NewHero(m.Name, w.Catalogue.Jobs[0])
	}
	w.host.Welcome(m, comer)
}

// RosterChanged lets a host, perhaps a new one, deal with those who have gone.
func (w *World) RosterChanged() {
	roster := w.Room.Roster()
	maps.DeleteFunc(w.Receiver.Last, func(p room.PlayerID, _ messenger.EventID) bool { return !roster.Has(p) })
	w.askToSwap()
	w.askToRename()
	w.settle()
}

// Snapshot returns the whole dungeon, for a newcomer. Nothing may be waiting to be sent.
func (w *World) Snapshot() []byte { return w.state.Snapshot() }

// Restore replaces the dungeon with a snapshot, in which this peer is self and
// brought the given hero. After an error nothing has changed.
func (w *World) Restore(self room.PlayerID, data []byte, own play.Record) error {
	if w.knockedAs != nil && !slices.Equal(guids(*w.knockedAs), guids(own)) {
		return room.ErrOutdated // the host has settled a bag that the hero no longer has
	}
	theirs, err := state.ReadSnapshot(w.Catalogue, data)
	if err != nil {
		return err
	}
	if err := w.become(self); err != nil {
		return err
	}
	w.state.Restore(theirs)
	w.checks = checks{}
	w.host.Reset()
	w.crew.Reset()
	w.crew.Resume(own)
	p := w.crew.Own()
	if p != nil && w.knockedAs != nil {
		p.AddEarnings(*w.knockedAs, own)
	}
	if p != nil && p.Deals.Returned() {
		p.TakeUp()
	}
	return nil
}

func guids(record play.Record) (all []play.GUID) {
	for _, it := range record.Items {
		all = append(all, it.GUID)
	}
	return all
}

// Leave is this peer's last act in a room. A host whose party has fallen wipes it now, so that quitting is no escape.
func (w *World) Leave() {
	w.host.WipeIfAllFallen()
	w.settle()
}

func (w *World) become(self room.PlayerID) error {
	if err := w.messenger.SetOwner(self); err != nil {
		return err
	}
	w.state.Self = self
	return nil
}
