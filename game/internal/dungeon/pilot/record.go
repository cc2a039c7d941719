package pilot

import (
	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/deal"
	"lanternfall/game/play"
)

// Record returns the hero as it would arrive in another room.
func (p *Pilot) Record() play.Record {
	record := p.world.RecordOf(p.Hero)
	record.Receipts = p.receipts
	return record
}

// resume takes from the record that this peer brought what the host does not settle: job, talents and what is worn.
func (p *Pilot) resume(record play.Record) {
	s := &p.Status
	p.receipts, s.Folk, s.Vows = p.Deals.Sign(record.Receipts), s.Folk|record.Folk, s.Vows|record.Vows
	p.undecided, s.Camp, s.Light = record.New, max(s.Camp, record.Camp), max(s.Light, record.Light)
	s.Keepsakes = record.Keepsakes
	p.keepsakes, _ = p.Earned()
	if record.New {
		return
	}
	p.stayUnhurt(func() {
		s.Job, s.Picks = record.Job, record.Picks
		for it := range p.world.Carried(p.Hero) {
			i := record.Find(it.GUID)
			if i >= 0 && record.Items[i].Equipped && p.world.KindOf(it).Slot != content.Consumable {
				s.Equip(it.ID, p.world.KindOf(it).Item)
			}
		}
	})
	p.tellChanges(record)
}

// stayUnhurt makes a change to the hero's figures, after which one who had full health still has it.
func (p *Pilot) stayUnhurt(change func()) {
	unhurt := p.Status.Health >= p.figures().MaxHealth
	change()
	if unhurt {
		p.Status.Health = p.figures().MaxHealth
	}
}

// tellChanges says how the hero's things differ from those that it brought, and why.
func (p *Pilot) tellChanges(brought play.Record) {
	var kept, waiting, forfeited, parted, taken []play.RecordItem
	for _, it := range p.world.Ground.Store.Items {
		switch {
		case it.WaitsFor(p.ID):
			waiting = append(waiting, it.Record())
		case it.Bag == p.ID && brought.Find(it.GUID) < 0:
			kept = append(kept, it.Record())
		}
	}
	has, missed := p.Record(), p.Deals.Missed(brought.Receipts)
	for _, it := range brought.Items {
		switch {
		case has.Find(it.GUID) >= 0:
		case missed.Has(deal.Forfeited, it.GUID):
			forfeited = append(forfeited, it)
		case missed.Has(deal.Lost, it.GUID):
			parted = append(parted, it)
		default:
			taken = append(taken, it)
		}
	}
	p.tellOf(play.ItemsKept, kept)
	p.tellOf(play.ItemsWaiting, waiting)
	p.tellOf(play.ItemsForfeited, forfeited)
	p.tellOf(play.ItemsParted, parted)
	p.tellOf(play.ItemsCrumbled, taken)
}

func (p *Pilot) tellOf(kind play.CueKind, items []play.RecordItem) {
	var pieces []content.Piece
	for _, it := range items {
		if piece, known := p.world.Catalogue.Piece(it.Kind, it.Affixes); known {
			pieces = append(pieces, piece)
		}
	}
	if len(pieces) > 0 {
		p.tell(play.Cue{Kind: kind, Items: pieces})
	}
}

// TakeUp has a hero go on with a floor that it had left. Its skills start out spent, so that leaving never renews
// them, and it does not take back what it had dropped where it stands.
func (p *Pilot) TakeUp() {
	for _, it := range p.world.Ground.Store.Items {
		if it.Bag == 0 && it.For == 0 && it.Pos == p.Status.Pos {
			p.bag.Discarded = append(p.bag.Discarded, it.ID)
		}
	}
	if p.world.Ground.Place.Camp {
		return
	}
	for slot, skill := range p.figures().Skills {
		p.Cooldowns[slot] = p.figures().Focus.Hasten(skill.Cooldown)
	}
}

// AddEarnings gives the hero what it gained or lost between two of its records.
func (p *Pilot) AddEarnings(from, to play.Record) {
	s := &p.Status
	s.XP = min(s.XP+max(0, to.XP-from.XP), play.MaxFigure)
	s.Gold = min(max(0, s.Gold+to.Gold-from.Gold), play.MaxFigure)
}

// Season gives a new companion its leader's experience, for a run that is under way.
func (p *Pilot) Season(xp int) {
	p.Status.XP = xp
	p.Status.Health = p.figures().MaxHealth
}

// GetUp raises a fallen hero who goes on without the friends who would have done so.
func (p *Pilot) GetUp() {
	if p.Status.Health == 0 {
		p.Status.Health = rescueShare.Of(p.figures().MaxHealth)
	}
}

// Memory points to all of a pilot that is saved with a run.
type Memory struct {
	Body  *body  `json:"body"`
	Eyes  *eyes  `json:"eyes"`
	Rules *rules `json:"rules"`
	Arms  *arms  `json:"arms"`
	Bag   *bag   `json:"bag"`
	Legs  *legs  `json:"legs"`
	Wings *wings `json:"wings"`
}

// Memory returns the pilot's parts, to be written or read.
func (p *Pilot) Memory() *Memory {
	return &Memory{&p.body, &p.eyes, &p.rules, &p.arms, &p.bag, &p.legs, &p.wings}
}
