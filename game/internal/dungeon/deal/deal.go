// Package deal settles what a hero has when it comes back to a room.
//
// The hero's own record is the truth, since it may have played elsewhere. But the record can
// miss the room's last changes, if its game crashed or was cut off. So a room logs each change
// to a hero's things, the hero saves receipts for those that it saw, and the rest are played again.
package deal

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/play"
)

// maxLog is how many deals a room keeps for a hero. It is well over the size of a bag.
const maxLog = 64

// Kind is what a deal did.
type Kind uint8

// Kinds.
const (
	Arrived   Kind = iota // changes nothing, but its receipt shows where the hero last played
	Paid                  // Gold, negative for a purchase. If it is for an item, that is the next deal.
	Gained                // Item
	Lost                  // Item
	Forfeited             // Item or Gold, in a wipe
)

// Deal is one change that a host made to a hero's things.
type Deal struct {
	_       struct{}        `cbor:",toarray"`
	Receipt play.Receipt    `json:"receipt"`
	Kind    Kind            `json:"kind"`
	Item    play.RecordItem `json:"item"`
	Gold    int             `json:"gold"`
	Safe    int             `json:"safe"` // the gold that a wipe left
}

// Valid reports whether the deal could be made again.
func (d Deal) Valid(cat *content.Catalogue) bool {
	_, known := cat.Piece(d.Item.Kind, d.Item.Affixes)
	return (known || d.Kind != Gained) && max(d.Gold, -d.Gold, d.Safe) <= play.MaxFigure
}

// Log is a hero's latest deals in one room, the oldest first.
type Log []Deal

// Add logs a deal. A full log forgets its oldest, but never the gain of an item that is still carried.
func (l *Log) Add(d Deal) {
	*l = append(*l, d)
	if len(*l) <= maxLog {
		return
	}
	oldest := 0
	for oldest < play.BagSize && l.stillCarried(oldest) {
		oldest++
	}
	*l = slices.Delete(*l, oldest, oldest+1)
}

func (l Log) stillCarried(i int) bool {
	return l[i].Kind == Gained &&
		!slices.ContainsFunc(l[i+1:], func(later Deal) bool { return later.Item.GUID == l[i].Item.GUID })
}

// Sign returns the receipts of a hero who brought the given ones, and has seen the whole log.
func (l Log) Sign(brought []play.Receipt) []play.Receipt {
	receipts := slices.Clone(brought)
	for _, d := range l {
		latest := d.Receipt
		if i := slices.IndexFunc(receipts, func(r play.Receipt) bool { return r.Host == latest.Host }); i >= 0 {
			latest.Number = max(latest.Number, receipts[i].Number)
			receipts = slices.Delete(receipts, i, i+1)
		}
		receipts = append(receipts, latest)
	}
	return receipts[max(0, len(receipts)-play.MaxReceipts):]
}

// Missed returns the deals that none of the receipts stands for.
func (l Log) Missed(receipts []play.Receipt) Log {
	return slices.DeleteFunc(slices.Clone(l), func(d Deal) bool {
		return slices.ContainsFunc(receipts, func(r play.Receipt) bool {
			return r.Host == d.Receipt.Host && r.Number >= d.Receipt.Number
		})
	})
}

// Vouched returns a saved log without its start, if the hero has since met so many hosts that it no longer has
// the receipts for that. Those deals were seen, and must not be made again.
func (l Log) Vouched(receipts []play.Receipt) Log {
	for len(l) > 0 && len(receipts) >= play.MaxReceipts && len(l[:1].Missed(receipts)) > 0 {
		l = l[1:]
	}
	return l
}

// Arrivals returns only what tells the hero from another. A friend's copy of a run never changes what a hero brings.
func (l Log) Arrivals() Log {
	return slices.DeleteFunc(l, func(d Deal) bool { return d.Kind != Arrived })
}

// Has reports whether the log holds a deal of that kind for an item.
func (l Log) Has(kind Kind, item play.GUID) bool {
	return slices.ContainsFunc(l, func(d Deal) bool { return d.Kind == kind && d.Item.GUID == item })
}

// Forfeits returns what wipes have taken since the hero last arrived.
func (l Log) Forfeits() (forfeits Log) {
	for _, d := range l {
		switch d.Kind {
		case Arrived:
			forfeits = nil
		case Forfeited:
			forfeits = append(forfeits, d)
		default:
		}
	}
	return forfeits
}

// Returned reports whether the hero has been in the room before its present stay.
func (l Log) Returned() bool { return len(l) > 1 }

func (l Log) holds(receipt play.Receipt) bool {
	return slices.ContainsFunc(l, func(d Deal) bool { return d.Receipt == receipt })
}

// Memory is what a room has kept of a hero who left.
type Memory struct {
	Hero play.Record // as the room last saw it
	Log  Log
}

// Settle returns a hero as it comes back. It may have more items than a bag holds.
// One who was cut off by a split also brings the forfeits of its own side.
func (m Memory) Settle(hero play.Record, forfeits Log) play.Record {
	if hero.New {
		return m.Hero // its game has yet to save
	}
	hero.Items = slices.Clone(hero.Items)
	missed := m.Log.Missed(hero.Receipts)
	// Earnings are saved seldom, so after a crash the room may have seen more of them.
	movedGold := slices.ContainsFunc(missed, func(d Deal) bool { return d.Gold != 0 })
	if hero.XP < m.Hero.XP && m.wasLastRoom(hero) && !movedGold {
		hero.Gold = max(hero.Gold, m.Hero.Gold) // it may have earned more in its own copy of the run
	}
	hero.XP = max(hero.XP, m.Hero.XP)
	m.refund(&hero, forfeits)
	missed.replay(&hero)
	return hero
}

func (m Memory) wasLastRoom(hero play.Record) bool {
	return len(hero.Receipts) == 0 || m.Log.holds(hero.Receipts[len(hero.Receipts)-1])
}

// refund undoes a wipe that happened only because the hero was cut off from its party,
// as far as the room can vouch for it.
func (m Memory) refund(hero *play.Record, forfeits Log) {
	for _, d := range forfeits {
		if m.Log.holds(d.Receipt) {
			continue
		}
		hero.Gold = max(hero.Gold, min(hero.Gold+d.Gold, m.Hero.Gold))
		if i := m.Hero.Find(d.Item.GUID); i >= 0 && hero.Find(d.Item.GUID) < 0 {
			hero.Items = append(hero.Items, m.Hero.Items[i])
		}
	}
}

// replay makes the deals again, as far as they still can be: a trade happens whole, or not at all.
func (l Log) replay(hero *play.Record) {
	price := 0
	for _, d := range l {
		i := hero.Find(d.Item.GUID)
		switch {
		case d.Kind == Paid:
			price = d.Gold
			continue
		case d.Kind == Gained && i < 0 && hero.Gold+price >= 0:
			hero.Items = append(hero.Items, d.Item)
			hero.Gold += price
		case (d.Kind == Lost || d.Kind == Forfeited) && i >= 0:
			hero.Items = slices.Delete(hero.Items, i, i+1)
			hero.Gold = min(max(0, hero.Gold+price), play.MaxFigure)
		case d.Kind == Forfeited:
			hero.Gold = min(hero.Gold, max(hero.Gold-d.Gold, d.Safe))
		}
		price = 0
	}
}
