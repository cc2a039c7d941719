package dungeon

import (
	"maps"
	"slices"
	"strconv"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/play"
	"lanternfall/net/room"
)

var botNames = [play.Seats]string{"Tallow", "Ember", "Snuff", "Spill"}

// Found makes the dungeon of a new room, with its founder's hero in it.
func (w *World) Found(founder room.Member, own play.Record, run play.Run, bots int) error {
	if err := w.become(founder.ID); err != nil {
		return err
	}
	w.sendRules(run.Seed, run.Rules)
	w.Ground.Place, w.Ground.Wipes = run.Place, run.Wipes // nobody else is here to be told
	w.Tally.Feats, w.Tally.Wipes = run.Before, run.Wipes
	w.welcome(founder, Arrival{Hero: own})
	jobs := w.Catalogue.Jobs
	ownJob := slices.IndexFunc(jobs, func(j *content.Job) bool { return j.ID == own.Job })
	for i, name := range botNames[:bots] {
		// Bots take the other jobs first, so that a party has every part.
		bot := w.enrol(room.Seat{}, play.NewHero(name, jobs[(ownJob+1+i)%len(jobs)]), true)
		w.seat(bot, func(facts *hero.Facts) { facts.Peer, facts.Away, facts.Seat = w.self, false, w.freeSeat() })
	}
	w.resume(own)
	w.travel(run.Place, false)
	for _, id := range w.Bots() {
		w.outfit(w.hero(id), own.XP)
	}
	w.settle()
	return nil
}

// outfit makes a new companion fit for a run that is under way: as seasoned as its leader, with treasure for each biome behind them.
func (w *World) outfit(bot *hero.Hero, xp int) {
	bot.Status.XP = xp
	bot.Status.Health = w.figures(bot).MaxHealth
	for range 2 * (min(w.Ground.Place.Depth, w.Catalogue.LastFloor()) / content.FloorsPerBiome) {
		w.drop(w.loot(floorgen.Treasure), bot.Status.Pos, bot.ID)
	}
}

// Arrival is what a peer brings to a room's door.
type Arrival struct {
	Hero play.Record
	// Rejoining is true for one who comes from the other side of a split.
	Rejoining bool
}

// Admit makes a place for a new member's hero. Only the host is asked.
func (w *World) Admit(m room.Member, arrival Arrival) {
	w.welcome(m, arrival)
	w.settle()
}

// RosterChanged lets a host, perhaps a new one, deal with those who have gone.
func (w *World) RosterChanged() {
	roster := w.Room.Roster()
	maps.DeleteFunc(w.Receiver.Last, func(p room.PlayerID, _ eventID) bool { return !roster.Has(p) })
	w.askToSwap()
	w.settle()
}

func (w *World) welcome(m room.Member, arrival Arrival) {
	record := arrival.Hero
	if err := record.Check(w.Catalogue); err != nil {
		w.Log.Warn("impossible hero; making a new one", "peer", m.ID, "cause", err)
		record = play.NewHero(m.Name, w.Catalogue.Jobs[0])
	}
	record.Name = w.freeName(record.Name)
	h := first(w.Heroes, func(h *hero.Hero) bool { return !h.Bot && h.Key == m.Seat })
	if h != nil || arrival.Rejoining {
		// The room's record wins for every item that it knows, and the hero keeps the rest.
		record.Items = slices.DeleteFunc(record.Items, func(it play.RecordItem) bool { return w.Ground.Store.Knows(it.GUID) })
	}
	if h == nil {
		h = w.enrol(m.Seat, record, false)
	} else {
		w.unpack(h, record.Items)
	}
	seat := play.NoSeat
	if !h.Watching {
		seat = w.makeRoom()
	}
	w.seat(h, func(f *hero.Facts) { f.Peer, f.Away, f.Seat = m.ID, false, seat })
}

// freeName numbers a name that someone here already has.
func (w *World) freeName(wanted string) string {
	name := wanted
	for n := 2; first(w.Heroes, func(h *hero.Hero) bool { return !h.Away && h.Name == name }) != nil; n++ {
		name = wanted + strconv.Itoa(n)
	}
	return name
}

// enrol makes a hero that the room has not seen before, with what it carries.
func (w *World) enrol(key room.Seat, record play.Record, bot bool) *hero.Hero {
	if len(w.Heroes) >= maxHeroes {
		w.send(event{Execute: doForget, Main: first(w.Heroes, func(h *hero.Hero) bool { return h.Away }).ID})
	}
	job := w.Catalogue.Jobs.ByID(record.Job)
	w.send(append(parts(append(key[:], cleanName(record.Name)...)), event{Execute: doHero, Ints: ints{int32(job.ID), flag(bot)}})...)
	h := w.Heroes[len(w.Heroes)-1]
	if record.New {
		record.Items = nil
		for _, kind := range job.Kit {
			record.Items = append(record.Items, play.RecordItem{GUID: w.newGUID(), Kind: kind.Get().ID})
		}
	}
	w.unpack(h, record.Items)
	return h
}

// unpack makes the items that a hero brings. What its bag cannot hold is laid at its feet.
func (w *World) unpack(h *hero.Hero, items []play.RecordItem) {
	for _, it := range items {
		e := itemEvent(it, w.meetingPlace())
		if w.Ground.Store.HasRoom(h.ID) {
			e.Target = h.ID
		} else {
			e.Main = h.ID
		}
		w.send(e)
	}
}

// meetingPlace is where a newcomer appears: with a friend, or failing that where someone last stood.
func (w *World) meetingPlace() floor.Point {
	onFloor := func(h *hero.Hero) bool { return w.Ground.Terrain.Walkable(h.Status.Pos) }
	for _, pass := range []func(*hero.Hero) bool{(*hero.Hero).Standing, (*hero.Hero).Seated, onFloor} {
		if h := first(w.Heroes, pass); h != nil {
			for _, p := range floor.Around(h.Status.Pos) {
				if w.free(p) && w.fixtureAt(p) == nil {
					return p
				}
			}
			return h.Status.Pos
		}
	}
	return floor.Point{}
}

// seat sends a hero's facts as change leaves them.
func (w *World) seat(h *hero.Hero, change func(*hero.Facts)) {
	f := h.Facts
	change(&f)
	w.send(event{
		Execute: doSeat, Main: h.ID, Vector: vector(w.meetingPlace()),
		Ints: ints{int32(f.Peer), int32(f.Seat), flag(f.Away), flag(f.Watching)},
	})
}

func (w *World) freeSeat() play.Seat {
	for seat := range play.Seat(play.Seats) {
		if w.inSeat(seat) == nil {
			return seat
		}
	}
	return play.NoSeat
}

// makeRoom returns a seat for a person, taken from a bot if need be, or NoSeat.
func (w *World) makeRoom() play.Seat {
	if bot := first(w.Heroes, func(h *hero.Hero) bool { return h.Bot && h.Seated() }); bot != nil && w.freeSeat() == play.NoSeat {
		w.seat(bot, func(f *hero.Facts) { f.Seat = play.NoSeat })
	}
	return w.freeSeat()
}

// changeWish notes whether a player wants a seat. It is granted at a camp.
func (w *World) changeWish(h *hero.Hero, sit bool) {
	if h.Watching == sit {
		w.seat(h, func(f *hero.Facts) { f.Watching = !sit })
	}
}

// arrangeSeats frees the seats of those who left and takes over their bots. At
// a camp, or when nobody is left to reach one, it seats those who wait.
func (w *World) arrangeSeats() {
	roster, camp := w.Room.Roster(), w.Ground.Place.Camp
	for _, h := range w.Heroes {
		switch gone := !h.Away && !roster.Has(h.Peer); {
		case gone && h.Bot:
			w.seat(h, func(f *hero.Facts) { f.Peer = w.self })
		case gone:
			w.seat(h, func(f *hero.Facts) { f.Away, f.Seat = true, play.NoSeat })
		case camp && h.Watching && h.Seated():
			w.seat(h, func(f *hero.Facts) { f.Seat = play.NoSeat })
		}
	}
	if !camp && w.partySize() > 0 {
		return
	}
	for _, h := range w.Heroes {
		if h.Away || h.Seated() || h.Watching {
			continue
		}
		seat := w.freeSeat()
		if !h.Bot {
			seat = w.makeRoom()
		}
		if seat != play.NoSeat {
			w.seat(h, func(f *hero.Facts) { f.Seat = seat })
		}
	}
}
