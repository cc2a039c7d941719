package host

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// mendEvery is how often a room puts back what a failed try has spoilt.
const mendEvery = tick.Second

func (h *Host) changeRoom(change func(*play.RoomFacts)) {
	changed := h.world.Ground.Room
	if change(&changed); changed != h.world.Ground.Room {
		h.send(&event.Room{RoomFacts: changed})
	}
}

// workRoom works from the facts alone but for short timers, so a new host carries on where the old one stopped.
func (h *Host) workRoom() {
	w, room := h.world, h.world.Room()
	if room.Drawn == nil || !room.Drawn.Puzzle() {
		return
	}
	if !room.Met {
		h.changeRoom(func(r *play.RoomFacts) {
			r.Met = slices.ContainsFunc(w.Heroes, func(o *hero.Hero) bool {
				return o.Standing() && (room.Holds(o.Status.Pos) || floor.Within(o.Status.Pos, room.Porch(), 1))
			})
		})
		return
	}
	prize, carrier := w.FixtureAt(room.Find(content.PrizeMark)), w.Hero(room.Carrier)
	h.changeRoom(func(r *play.RoomFacts) {
		r.Solved = prize == nil || prize.Spent
		if carrier == nil || !carrier.Standing() || !room.Engages(carrier.Status.Pos) {
			r.Carrier = 0
		}
	})
	newWorks(h).run()
	if room.Waits() && w.Clock%mendEvery == 0 {
		h.returnLantern(room)
		h.pourOil(room)
	}
}

// dropLoad sends the room's burden or idol back, if a hero who has been struck has it.
func (h *Host) dropLoad(struck play.Instance) {
	if h.world.Ground.Room.Carrier == struck {
		h.changeRoom(func(r *play.RoomFacts) { r.Carrier = 0 })
	}
}

// returnLantern brings it to the doorway if it has been left where nobody can fetch it.
func (h *Host) returnLantern(room play.Room) {
	w, lantern := h.world, h.world.Lantern()
	shutIn := func(o *hero.Hero) bool { return o.Standing() && w.CutOff(o.Status.Pos) }
	if lantern.SetDown() && w.CutOff(lantern.Pos) && !slices.ContainsFunc(w.Heroes, shutIn) {
		h.lantern.SetDown(room.Porch())
	}
}

// pourOil lays the room's oil again once a fire is out that has not lit its torches.
func (h *Host) pourOil(room play.Room) {
	w := h.world
	burns := func(o *attack.Object) bool { return o.Type.Spreads && room.Holds(o.Origin) }
	if w.Floor().Find(play.Torch, false) == nil || slices.ContainsFunc(w.Attacks.Live, burns) {
		return
	}
	oiled := w.Ground.Terrain
	for p, mark := range room.Drawn.Marks() {
		if room.Drawn.Tile(mark) == floor.Oil {
			oiled.Set(room.Corner.Add(p), floor.Oil)
		}
	}
	h.reshape(&oiled)
}
