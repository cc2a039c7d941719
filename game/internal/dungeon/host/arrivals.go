package host

import (
	"cmp"
	"slices"
	"strconv"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/deal"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/net/room"
)

var botNames = [play.Seats]string{"Tallow", "Ember", "Snuff", "Spill"}

// Comer is a hero at the room's door, whose record has been checked.
type Comer struct {
	Record play.Record
	// Rejoining is true for one who comes from the other side of a split, where wipes took the Forfeits.
	Rejoining bool
	Forfeits  deal.Log
	// Extra is what the room held for the player's last hero, and passes on to this one.
	Extra []play.RecordItem
}

// Welcome makes a place for a member's hero.
func (h *Host) Welcome(m room.Member, c Comer) {
	record, comer := c.Record, h.heroWithKey(m.Pass)
	if comer != nil && !isSameHero(comer, record) {
		h.forget(comer)
		comer = nil
	}
	returns := comer != nil
	if returns {
		h.Rename(m, record.Name)
		record = deal.Memory{Hero: h.world.RecordOf(comer), Log: comer.Deals}.Settle(record, c.Forfeits)
	} else {
		record.Name = h.freeName(record.Name, nil)
		comer = h.enrol(m.Pass, record, false)
	}
	// A wipe can take only what was found here.
	h.send(&event.Arrive{
		Hero: comer.ID, XP: record.XP, Gold: record.Gold, SafeGold: max(0, record.Gold-comer.FoundGold()),
	})
	if returns || c.Rejoining && !record.New {
		h.repack(comer, record)
	} else {
		h.unpack(comer, slices.Concat(h.luggage(record), c.Extra)...)
	}
	seat := play.NoSeat
	if !comer.Watching {
		seat = h.makeRoom()
	}
	h.seat(comer, func(f *hero.Facts) { f.Peer, f.Away, f.Seat = m.ID, false, seat })
}

// Resume settles the things of a founder who goes on with a saved run, and whose hero may have played elsewhere.
// It needs few events, since a founder is alone.
func (h *Host) Resume(m room.Member, own *hero.Hero, record play.Record) {
	own.Key, own.Watching = m.Pass, own.Watching && h.world.Ground.Place.Camp
	h.arrangeSeats()
	h.Rename(m, record.Name)
	own.Deals = own.Deals.Vouched(record.Receipts)
	record = deal.Memory{Hero: h.world.RecordOf(own), Log: own.Deals}.Settle(record, nil)
	own.SafeGold = max(0, own.SafeGold+record.Gold-own.Status.Gold) // a wipe can take only what was found here
	own.Status.XP, own.Status.Gold = record.XP, record.Gold
	own.Unpacking = true
	h.repack(own, record)
	own.Unpacking = false
}

// AddBots seats companions until there are so many, and returns the new ones.
// They take the jobs after the leader's first, so that a party has every part.
func (h *Host) AddBots(count int, leadersJob content.ID) (added []*hero.Hero) {
	jobs := h.world.Catalogue.Jobs
	taken := slices.IndexFunc(jobs, func(j *content.Job) bool { return j.ID == leadersJob })
	there := len(slices.DeleteFunc(slices.Clone(h.world.Heroes), func(o *hero.Hero) bool { return !o.Bot }))
	for i := there; i < count; i++ {
		record := play.NewHero(botNames[i], jobs[(taken+1+i)%len(jobs)])
		bot := h.enrol(room.Pass{}, record, true)
		h.unpack(bot, h.luggage(record)...)
		h.seat(bot, func(f *hero.Facts) { f.Peer, f.Away, f.Seat = h.world.Self, false, h.freeSeat() })
		added = append(added, bot)
	}
	return added
}

// Rearm gives a companion new things, when its own stayed with the room that a saved run comes from.
func (h *Host) Rearm(bot *hero.Hero) {
	h.unpack(bot, h.luggage(play.Record{Job: bot.Status.Job, New: true})...)
	h.Outfit(bot)
}

// Release forgets a member's hero to make way for another, and returns what the hero was given too late
// for its receipts. It reports false if that hero has been replaced already.
func (h *Host) Release(
	m room.Member, old play.Instance, receipts []play.Receipt,
) (extra []play.RecordItem, released bool) {
	current := h.heroWithKey(m.Pass)
	if current == nil {
		return nil, true
	}
	if current.ID != old && !current.Away {
		return nil, false
	}
	extra = h.unclaimed(current, receipts)
	h.forget(current)
	return extra, true
}

func (h *Host) forget(who *hero.Hero) {
	h.seat(who, sendAway)
	h.send(&event.Forget{Hero: who.ID})
}

func (h *Host) heroWithKey(key room.Pass) *hero.Hero {
	return pick.First(h.world.Heroes, func(o *hero.Hero) bool { return !o.Bot && o.Key == key })
}

// Rename gives a member's hero another name.
func (h *Host) Rename(m room.Member, wanted string) {
	who := h.heroWithKey(m.Pass)
	if name := h.freeName(play.CleanName(wanted), who); who != nil && name != who.Name {
		h.send(append(event.Parts([]byte(name)), &event.Rename{Hero: who.ID})...)
	}
}

// freeName numbers a name that someone here, other than the asker, already has.
func (h *Host) freeName(wanted string, asker *hero.Hero) string {
	name := wanted
	hasName := func(o *hero.Hero) bool { return o != asker && !o.Away && o.Name == name }
	for n := 2; slices.ContainsFunc(h.world.Heroes, hasName); n++ {
		name = wanted + strconv.Itoa(n)
	}
	return name
}

// enrol makes a hero that the room has not seen before, with an empty bag.
func (h *Host) enrol(key room.Pass, record play.Record, bot bool) *hero.Hero {
	w := h.world
	if len(w.Heroes) >= state.MaxHeroes {
		h.send(&event.Forget{Hero: pick.First(w.Heroes, func(o *hero.Hero) bool { return o.Away }).ID})
	}
	job := w.Catalogue.Jobs.ByID(record.Job)
	parts := event.Parts(append(key[:], state.CleanName(record.Name)...))
	h.send(append(parts, &event.Hero{Job: job.ID, Bot: bot})...)
	return w.Heroes[len(w.Heroes)-1]
}

// luggage returns what a hero brings: its items or, if it is new, its job's kit.
func (h *Host) luggage(record play.Record) (items []play.RecordItem) {
	if !record.New {
		return record.Items
	}
	for _, kind := range h.world.Catalogue.Jobs.ByID(record.Job).Kit {
		items = append(items, play.RecordItem{GUID: h.newGUID(), Kind: kind.Get().ID})
	}
	return items
}

// meetingPlace is where a newcomer appears: with a friend, or where someone last stood, or else by the Lantern.
func (h *Host) meetingPlace() floor.Point {
	w := h.world
	onFloor := func(o *hero.Hero) bool { return w.Ground.Terrain.Walkable(o.Status.Pos) }
	friend := cmp.Or(pick.First(w.Heroes, (*hero.Hero).Standing),
		pick.First(w.Heroes, (*hero.Hero).Seated), pick.First(w.Heroes, onFloor))
	if friend == nil {
		return w.Ground.Lantern.Pos
	}
	for _, p := range floor.Around(friend.Status.Pos) {
		if w.Free(p) && w.FixtureAt(p) == nil {
			return p
		}
	}
	return friend.Status.Pos
}
