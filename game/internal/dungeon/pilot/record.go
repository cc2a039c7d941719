package pilot

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/play"
)

// Record returns the hero as it would arrive in another room.
func (p *Pilot) Record() play.Record {
	s := &p.Status
	record := play.Record{Name: p.Name, Job: s.Job, XP: s.XP, Gold: s.Gold, Picks: s.Picks, Camp: max(1, s.Camp), Folk: s.Folk, Vows: s.Vows}
	equipment := s.Equipment()
	for it := range p.world.Carried(p.Hero) {
		record.Items = append(record.Items, play.RecordItem{GUID: it.GUID, Kind: it.Kind, Affixes: it.Affixes, Equipped: slices.Contains(equipment[:], it.ID)})
	}
	return record
}

// resume lays a record over the room's memory of the hero, unless the room's is further on.
func (p *Pilot) resume(record play.Record) {
	s := &p.Status
	s.Folk, s.Vows = s.Folk|record.Folk, s.Vows|record.Vows
	p.undecided = record.New
	if record.New || record.XP < s.XP {
		return
	}
	unhurt := s.Health >= p.figures().MaxHealth || s.XP == 0 && s.Health > 0
	if s.XP == 0 {
		p.CampGold = record.Gold // it was not found here
	}
	s.Job, s.XP, s.Gold, s.Picks, s.Camp = record.Job, record.XP, record.Gold, record.Picks, max(s.Camp, record.Camp)
	for _, it := range p.world.Ground.Store.Items {
		worn := slices.Contains(record.Items, play.RecordItem{GUID: it.GUID, Kind: it.Kind, Affixes: it.Affixes, Equipped: true})
		if kind := p.world.KindOf(it); it.Bag == p.ID && worn && kind.Slot != content.Consumable {
			s.Equip(it.ID, kind.Item)
		}
	}
	if unhurt {
		s.Health = p.figures().MaxHealth
	}
}

// Season gives a new companion its leader's experience, for a run that is under way.
func (p *Pilot) Season(xp int) {
	p.Status.XP = xp
	p.Status.Health = p.figures().MaxHealth
}
