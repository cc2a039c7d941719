package dungeon

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/play"
	"lanternfall/net/room"
)

// maxHeroes bounds those that a room remembers: its members', its bots, and some of the absent.
const maxHeroes = 2*room.MaxMembers + play.Seats

// keepPart holds 16 bytes of a fact that is too large for one event.
func (w *World) keepPart(c *call) error {
	part := item.Unpack(c.Ints)
	w.parts = append(w.parts, part[:]...)
	return nil
}

// parts spreads bytes over as many events as they need.
func parts(data []byte) (events []event) {
	for chunk := range slices.Chunk(data, 16) {
		var part [16]byte
		copy(part[:], chunk)
		events = append(events, event{Execute: doPart, Ints: item.Pack(part)})
	}
	return events
}

// makeHero follows parts that hold the hero's key and then its name.
func (w *World) makeHero(c *call) error {
	data, keySize := w.parts, len(room.Seat{})
	w.parts = nil
	job := w.Catalogue.Jobs.ByID(idOf(c.Ints[0]))
	if len(data) < keySize || job == nil || len(w.Heroes) >= maxHeroes {
		return errBadFields
	}
	w.Heroes = append(w.Heroes, &hero.Hero{
		Facts: hero.Facts{
			ID: c.Instance(), Key: room.Seat(data[:keySize]), Name: cleanName(string(bytes.TrimRight(data[keySize:], "\x00"))),
			Seat: play.NoSeat, Bot: c.Ints[1] != 0, Away: true,
		},
		Status: hero.Status{Hero: c.Instance(), Job: job.ID, Health: job.Health},
	})
	return nil
}

// cleanName leaves space for the number that the room gives to a name already taken.
func cleanName(name string) string { return play.Clean(name, play.MaxName+2) }

func (w *World) seatHero(c *call) error {
	h, seat := c.main.hero, c.Ints[1]
	if h == nil || seat < int32(play.NoSeat) || seat >= play.Seats {
		return errBadFields
	}
	if taken := w.inSeat(play.Seat(seat)); taken != nil && taken != h {
		return errBadFields
	}
	was := h.Facts
	h.Peer, h.Seat, h.Away, h.Watching = room.PlayerID(c.Ints[0]), play.Seat(seat), c.Ints[2] != 0, c.Ints[3] != 0
	if h.Seated() && was.Seat == play.NoSeat {
		h.Status.Pos, h.Status.Ready = c.pos, false
	}
	w.syncPilots()
	switch {
	case !w.Ground.Begun || h.Away || was.Seat == h.Seat:
	case !h.Seated():
		w.say(play.Note, h.Name+" gives up a seat, and watches.")
	case !was.Away:
		w.say(play.Note, h.Name+" takes a seat.")
	}
	return nil
}

func (w *World) forgetHero(c *call) error {
	if c.main.hero == nil || !c.main.hero.Away {
		return errBadFields
	}
	w.Heroes = slices.DeleteFunc(w.Heroes, func(h *hero.Hero) bool { return h == c.main.hero })
	w.Ground.Store.Forget(c.Main)
	return nil
}

func (w *World) requestSeat(c *call) error {
	w.later(func() {
		if w.isHost() {
			w.changeWish(c.main.hero, c.Ints[0] != 0)
		}
	})
	return nil
}

func (w *World) ping(c *call) error {
	w.cue(play.Cue{Kind: play.Pinged, Pos: c.pos, Seat: c.main.hero.Seat, Text: c.main.hero.Name + " points at the map."})
	return nil
}

// partOf returns where a hero's deeds are counted.
func (w *World) partOf(h *hero.Hero) *play.Part {
	if h == nil || !h.Seated() {
		return new(play.Part)
	}
	return &w.Tally.Parts[h.Seat]
}

// showHurt tells everyone what a hero's own peer has already done to its health.
func (w *World) showHurt(c *call) error {
	h, amount, fell := c.main.hero, int(c.Ints[0]), c.Ints[3] != 0
	if amount < 0 {
		w.partOf(cmp.Or(c.target.hero, h)).Healed -= amount
		w.cue(play.Cue{Kind: play.Healed, Pos: c.pos, Amount: -amount})
		return nil
	}
	cause := "an ailment"
	if a := w.Catalogue.Attacks.ByID(idOf(c.Ints[1])); a != nil {
		if cause = a.Name; w.nameOf(c.target) != "" {
			cause = w.nameOf(c.target) + "'s " + cause
		}
		w.tell(h, play.Bad, fmt.Sprintf("You take %d from %s.", amount, cause))
	} else if a := w.Catalogue.Ailments.ByID(idOf(c.Floats[0])); a != nil {
		cause = "an ailment (" + strings.ToLower(a.Name) + ")"
	}
	w.partOf(h).Taken += amount
	w.cue(play.Cue{Kind: play.HeroHurt, Pos: c.pos, Amount: amount, Seat: h.Seat})
	if p := w.pilotOf(h); p != nil {
		p.remember(play.Wound{Cause: cause, Damage: amount, At: w.clock})
	}
	if fell {
		w.Tally.Falls++
		w.say(play.Bad, fmt.Sprintf("%s falls to %s!", h.Name, cause))
	}
	return nil
}

func (w *World) raiseHealerThreat(c *call) error {
	if healer := c.target.hero; healer != nil && c.Ints[0] < 0 {
		for _, e := range w.Enemies {
			if w.owns(e) && e.Awake() {
				e.Mind.Threat.Raise(healer.Seat, -int(c.Ints[0]))
			}
		}
	}
	return nil
}

func (w *World) noteTheft(c *call) error {
	if h, thief, gold := c.main.hero, c.target.enemy, int(c.Ints[2]); gold > 0 && thief != nil && h.Seated() {
		thief.Stolen[h.Seat] += gold
		w.tell(h, play.Bad, fmt.Sprintf("%s makes off with %d gold. Catch it!", thief.Species.Name, gold))
	}
	return nil
}
