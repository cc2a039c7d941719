package host

import (
	"cmp"
	"slices"
	"strconv"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/net/room"
)

var botNames = [play.Seats]string{"Tallow", "Ember", "Snuff", "Spill"}

// Welcome makes a place for a member's hero, whose record has been checked. One who is rejoining comes from the other side of a split.
func (h *Host) Welcome(m room.Member, record play.Record, rejoining bool) {
	comer := h.heroWithKey(m.Seat)
	if comer != nil || rejoining {
		// The room's record wins for every item that it knows, and the hero keeps the rest.
		record.Items = slices.DeleteFunc(record.Items, func(it play.RecordItem) bool { return h.world.Ground.Store.Knows(it.GUID) })
	}
	if comer == nil {
		record.Name = h.freeName(record.Name, nil)
		comer = h.enrol(m.Seat, record, false)
	} else {
		h.unpack(comer, record.Items)
		h.Rename(m, record.Name)
	}
	seat := play.NoSeat
	if !comer.Watching {
		seat = h.makeRoom()
	}
	h.seat(comer, func(f *hero.Facts) { f.Peer, f.Away, f.Seat = m.ID, false, seat })
}

// AddBots seats companions. They take the jobs after the leader's first, so that a party has every part.
func (h *Host) AddBots(count int, leadersJob content.ID) {
	jobs := h.world.Catalogue.Jobs
	taken := slices.IndexFunc(jobs, func(j *content.Job) bool { return j.ID == leadersJob })
	for i, name := range botNames[:count] {
		bot := h.enrol(room.Seat{}, play.NewHero(name, jobs[(taken+1+i)%len(jobs)]), true)
		h.seat(bot, func(f *hero.Facts) { f.Peer, f.Away, f.Seat = h.world.Self, false, h.freeSeat() })
	}
}

// Release forgets a member's hero, to make way for another. It reports false if that hero has been replaced already.
func (h *Host) Release(m room.Member, old play.Instance) bool {
	current := h.heroWithKey(m.Seat)
	if current == nil {
		return true
	}
	if current.ID != old && !current.Away {
		return false
	}
	h.seat(current, sendAway)
	h.send(&event.Forget{Hero: current.ID})
	return true
}

func (h *Host) heroWithKey(key room.Seat) *hero.Hero {
	return pick.First(h.world.Heroes, func(o *hero.Hero) bool { return !o.Bot && o.Key == key })
}

// Rename gives a member's hero another name.
func (h *Host) Rename(m room.Member, wanted string) {
	who := h.heroWithKey(m.Seat)
	if name := h.freeName(play.CleanName(wanted), who); who != nil && name != who.Name {
		h.send(append(event.Parts([]byte(name)), &event.Rename{Hero: who.ID})...)
	}
}

// freeName numbers a name that someone here, other than the asker, already has.
func (h *Host) freeName(wanted string, asker *hero.Hero) string {
	name := wanted
	for n := 2; slices.ContainsFunc(h.world.Heroes, func(o *hero.Hero) bool { return o != asker && !o.Away && o.Name == name }); n++ {
		name = wanted + strconv.Itoa(n)
	}
	return name
}

// enrol makes a hero that the room has not seen before, with what it carries.
func (h *Host) enrol(key room.Seat, record play.Record, bot bool) *hero.Hero {
	w := h.world
	if len(w.Heroes) >= state.MaxHeroes {
		h.send(&event.Forget{Hero: pick.First(w.Heroes, func(o *hero.Hero) bool { return o.Away }).ID})
	}
	job := w.Catalogue.Jobs.ByID(record.Job)
	parts := event.Parts(append(key[:], state.CleanName(record.Name)...))
	h.send(append(parts, &event.Hero{Job: job.ID, Bot: bot})...)
	made := w.Heroes[len(w.Heroes)-1]
	if record.New {
		record.Items = nil
		for _, kind := range job.Kit {
			record.Items = append(record.Items, play.RecordItem{GUID: h.newGUID(), Kind: kind.Get().ID})
		}
	}
	h.unpack(made, record.Items)
	return made
}

// unpack makes the items that a hero brings. What its bag cannot hold is laid at its feet.
func (h *Host) unpack(comer *hero.Hero, items []play.RecordItem) {
	for _, it := range items {
		e := &event.Item{GUID: it.GUID, Kind: it.Kind, Affixes: it.Affixes, At: h.meetingPlace()}
		if h.world.Ground.Store.HasRoom(comer.ID) {
			e.Bag = comer.ID
		} else {
			e.KeptFor = comer.ID
		}
		h.send(e)
	}
}

// meetingPlace is where a newcomer appears: with a friend, or failing that where someone last stood.
func (h *Host) meetingPlace() floor.Point {
	w := h.world
	onFloor := func(o *hero.Hero) bool { return w.Ground.Terrain.Walkable(o.Status.Pos) }
	friend := cmp.Or(pick.First(w.Heroes, (*hero.Hero).Standing), pick.First(w.Heroes, (*hero.Hero).Seated), pick.First(w.Heroes, onFloor))
	if friend == nil {
		return floor.Point{}
	}
	for _, p := range floor.Around(friend.Status.Pos) {
		if w.Free(p) && w.FixtureAt(p) == nil {
			return p
		}
	}
	return friend.Status.Pos
}
