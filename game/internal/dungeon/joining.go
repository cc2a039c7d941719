package dungeon

import (
	"maps"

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
}

// Found makes the dungeon of a new room, with its founder's hero in it.
func (w *World) Found(founder room.Member, own play.Record, run play.Run, bots int) error {
	if err := w.become(founder.ID); err != nil {
		return err
	}
	w.host.Open(run)
	w.welcome(founder, Arrival{Hero: own})
	w.host.AddBots(bots, own.Job)
	w.crew.Resume(own)
	w.crew.Own().Status.Relics = run.Relics & w.Catalogue.Relics.Set()
	w.host.Travel(run.Place, false)
	for _, p := range w.crew.All() {
		if p.Bot && p.Seated() {
			p.Season(own.XP)
			w.host.Outfit(p.Hero)
		}
	}
	w.settle()
	return nil
}

// Admit makes a place for a new member's hero. Only the host is asked.
func (w *World) Admit(m room.Member, arrival Arrival) {
	w.welcome(m, arrival)
	w.settle()
}

func (w *World) welcome(m room.Member, arrival Arrival) {
	record := arrival.Hero
	if err := record.Check(w.Catalogue); err != nil {
		w.Log.Warn("impossible hero; making a new one", "peer", m.ID, "cause", err)
		record = play.NewHero(m.Name, w.Catalogue.Jobs[0])
	}
	w.host.Welcome(m, record, arrival.Rejoining)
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
	return nil
}

func (w *World) become(self room.PlayerID) error {
	if err := w.messenger.SetOwner(self); err != nil {
		return err
	}
	w.state.Self = self
	return nil
}
