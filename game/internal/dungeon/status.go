package dungeon

import (
	"fmt"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

// sendStatuses sends those that have changed.
func (w *World) sendStatuses() {
	for _, p := range w.pilots {
		if w.Ground.Begun && p.Status != p.sent {
			p.sent = p.Status
			w.Room.SendStatus(w.Ground.Stage, wire.Marshal(p.Status))
		}
	}
}

// TakeStatus applies another peer's player status, if it is the newest and of this floor.
func (w *World) TakeStatus(frame room.Status) error {
	s, err := wire.Unmarshal[hero.Status](frame.Payload)
	if err == nil {
		err = s.Check(w.Catalogue)
	}
	if err != nil {
		return err
	}
	switch h := w.hero(s.Hero); {
	case h == nil || frame.Stage != w.Ground.Stage || !w.Ground.Begun:
		// It outran the events that lead up to it, or they outran it. Another comes within a second.
	case h.Peer == frame.Sender:
		h.Hear(s, frame.Sender, frame.Seq)
		w.settle()
	case !h.Bot && h.Key != w.keyOf(frame.Sender):
		return fmt.Errorf("status of hero %d: %w", h.ID, errNotTheirs)
	}
	return nil
}

func (w *World) keyOf(member room.PlayerID) room.Seat {
	m, _ := w.Room.Roster().Member(member)
	return m.Seat
}

// Record returns this peer's own hero, as it would arrive in another room.
func (w *World) Record() (record play.Record, ok bool) {
	p := w.ownPilot()
	if p == nil {
		return record, false
	}
	record = play.Record{Name: p.Name, Job: p.Status.Job, XP: p.Status.XP, Gold: p.Status.Gold, Picks: p.Status.Picks, Camp: max(1, p.Status.Camp)}
	equipment := p.Status.Equipment()
	for _, it := range w.Ground.Store.Items {
		if it.Bag == p.ID && !slices.Contains(w.Spent, it.ID) {
			record.Items = append(record.Items, play.RecordItem{GUID: it.GUID, Kind: it.Kind, Affixes: it.Affixes, Equipped: slices.Contains(equipment[:], it.ID)})
		}
	}
	return record, true
}

// resume lays what this peer brought over the room's memory of its hero, unless the room's is further on.
func (w *World) resume(record play.Record) {
	p := w.ownPilot()
	if p == nil || record.New || record.XP < p.Status.XP {
		return
	}
	s := &p.Status
	unhurt := s.Health >= w.figures(p.Hero).MaxHealth || s.XP == 0 && s.Health > 0
	if s.XP == 0 {
		p.CampGold = record.Gold // it was not found here
	}
	s.Job, s.XP, s.Gold, s.Picks, s.Camp = record.Job, record.XP, record.Gold, record.Picks, max(s.Camp, record.Camp)
	for _, it := range w.Ground.Store.Items {
		if it.Bag == p.ID && slices.Contains(record.Items, play.RecordItem{GUID: it.GUID, Kind: it.Kind, Affixes: it.Affixes, Equipped: true}) && w.kindOf(it).Slot != content.Consumable {
			s.Equip(it.ID, w.kindOf(it).Item)
		}
	}
	if unhurt {
		s.Health = w.figures(p.Hero).MaxHealth
	}
}
