package state

import (
	"lanternfall/game/internal/dungeon/deal"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/play"
)

// RecordOf returns a hero as this peer knows it, with no receipts.
func (s *State) RecordOf(h *hero.Hero) play.Record {
	status := &h.Status
	record := play.Record{
		Name: h.Name, Job: status.Job, XP: status.XP, Gold: status.Gold, Picks: status.Picks, Camp: max(1, status.Camp),
		Folk: status.Folk, Vows: status.Vows, Light: status.Light, Keepsakes: status.Keepsakes,
	}
	for it := range s.Carried(h) {
		carried := it.Record()
		carried.Equipped = status.HasOn(it.ID, s.KindOf(it).Item)
		record.Items = append(record.Items, carried)
	}
	return record
}

// logDeal notes a change to a person's things, in case their own game misses it. The hero may be nil.
func logDeal(s *State, h *hero.Hero, d deal.Deal) {
	if h == nil || h.Bot {
		return
	}
	s.Deals++
	d.Receipt = play.Receipt{Host: s.Roster().Members[0].Key, Number: s.Deals}
	h.Deals.Add(d)
	s.notify(Dealt{Hero: h, Deal: d})
}

func arrive(s *State, c *Call, e *event.Arrive) error {
	h := c.Main.Hero
	if h == nil || !h.Away || min(e.XP, e.Gold, e.SafeGold) < 0 || max(e.XP, e.Gold) > play.MaxFigure {
		return ErrBadFields
	}
	unhurt := h.Status.Health >= s.Figures(h).MaxHealth
	h.Status.XP, h.Status.Gold, h.SafeGold = e.XP, e.Gold, e.SafeGold
	h.Status.Ailments &^= s.Catalogue.Boons(h.Status.Ailments) // or coming back would renew them
	if unhurt {
		h.Status.Health = s.Figures(h).MaxHealth
	}
	logDeal(s, h, deal.Deal{Kind: deal.Arrived})
	h.Unpacking = true
	return nil
}

// forfeit takes from those who fell what they have found on this floor.
func forfeit(s *State) {
	for _, h := range s.Heroes {
		if !sharesFate(h) {
			continue
		}
		found := func(it *item.Item) bool { return it.Bag == h.ID && it.Found }
		for _, it := range s.Ground.Store.Items {
			if found(it) {
				logDeal(s, h, deal.Deal{Kind: deal.Forfeited, Item: it.Record()})
				s.notify(Lost{Hero: h, Item: it, Wiped: true})
			}
		}
		s.Ground.Store.Discard(found)
		logDeal(s, h, deal.Deal{Kind: deal.Forfeited, Gold: h.FoundGold(), Safe: h.SafeGold})
		h.Status.Gold -= h.FoundGold()
	}
}

// bank makes all that the heroes carry safe from a wipe.
func bank(s *State) {
	for _, it := range s.Ground.Store.Items {
		it.Found = it.Found && it.Bag == 0
	}
	for _, h := range s.Heroes {
		h.SafeGold = h.Status.Gold
	}
}

// bringWaiting lays at a hero's feet what its bag had no room for.
func bringWaiting(s *State, h *hero.Hero) {
	for _, it := range s.Ground.Store.Items {
		if it.WaitsFor(h.ID) {
			it.Pos = h.Status.Pos
		}
	}
}
