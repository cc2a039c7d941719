// Package host decides what only the host may: floors, seats, items, fixtures and the elements.
// It works from the shared state, so a new host carries on where the old one stopped.
package host

import (
	"io"
	"math/rand/v2"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/boss"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/fixture"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/internal/verb"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/messenger"
)

// hazardPower is the power of traps, shrines and fire, on floor 1.
const hazardPower = 8

// withLoot is how many events it takes to give each hero an item, and to say that this is done.
const withLoot = play.Seats + 1

// A kit has this many potions, and takes this many events.
const kitPotions, withKit = 3, 7

// Chance is all that the host decides at random.
type Chance struct {
	// Dice draws loot, ambushes and the spread of fire.
	Dice  *rand.Rand
	GUIDs io.Reader
}

// Host is the host's role. Every peer has one, which is idle until that peer is the host.
type Host struct {
	world  *state.State
	chance Chance
	send   func(...event.ByHost)
	// reserve sees that so many of the next events share a batch, which a lost host sends whole or not at all.
	reserve func(events int)
	lantern lanternKeeper

	Timers
}

// Timers are not handed on: a new host just starts them again.
type Timers struct {
	AllFallenFor tick.Count                   `json:"all_fallen_for"`
	WaitedFor    tick.Count                   `json:"waited_for"` // on open menus, since the party was called
	IdeaTimer    tick.Count                   `json:"idea_timer"` // for a boss's idea to use
	SpentFor     map[play.Instance]tick.Count `json:"spent_for"`  // of the fixtures that reset, and of devices
	Pulses       pulses                       `json:"pulses"`
}

// New returns the role. An event that it sends has run by the time that send returns.
func New(world *state.State, chance Chance, send func(...event.ByHost), reserve func(events int)) *Host {
	return &Host{
		world: world, chance: chance, send: send, reserve: reserve, lantern: lanternKeeper{world, send},
		Timers: Timers{SpentFor: map[play.Instance]tick.Count{}},
	}
}

func (h *Host) referee() boss.Referee {
	return boss.Referee{World: h.world, Dice: h.chance.Dice, Send: h.send, Lantern: &h.lantern, Timer: &h.IdeaTimer}
}

// Reset starts the timers again.
func (h *Host) Reset() {
	h.AllFallenFor, h.WaitedFor, h.Pulses = 0, 0, pulses{}
	clear(h.SpentFor)
}

// Tick is the host's part of a tick.
func (h *Host) Tick() {
	if !h.world.IsHost() {
		return
	}
	h.treadEnemies()
	h.resetFixtures()
	h.workElements()
	h.workRoom()
	h.lantern.tick()
	h.referee().Tick()
	h.pulse()
	h.countFallen()
	if h.AllFallenFor >= wipeDelay {
		h.wipe()
		return
	}
	h.countDown()
}

// Settle answers whatever waits for the host.
func (h *Host) Settle() {
	g := &h.world.Ground
	if !h.world.IsHost() || g.Epoch == 0 { // at epoch 0 the room is still being founded
		return
	}
	if !g.Begun {
		h.Travel(g.Place) // the old host was lost while it sent the floor
	}
	h.arrangeSeats()
	h.houseFolk()
	h.lightLamps()
	h.runErrands()
	h.removeSpent()
	h.answerRequests()
	h.lantern.recover()
	h.lootCorpses()
	h.takeOrphans()
	h.treadHeroes()
}

// takeOrphans takes the enemies whose owners have left.
func (h *Host) takeOrphans() {
	roster := h.world.Roster()
	for _, e := range h.world.Enemies {
		if !h.world.Owns(e) && !roster.Has(e.Facts.Owner) {
			h.send(&event.Take{Enemy: e.Facts.ID, Owner: h.world.Self, Tenure: e.Facts.Tenure + 1})
		}
	}
}

// Hear takes note of what a step did.
func (h *Host) Hear(notice state.Notice) {
	switch notice.(type) {
	case state.FloorLeft:
		h.Reset()
	case state.ComboMade:
		h.world.Later(state.HostDeed{Deed: state.Deed{Step: content.Step{Do: verb.Feed, Amount: int(comboFuel)}}})
	}
}

// Do carries out a chore, if it is the host's.
func (h *Host) Do(chore state.Chore) {
	if !h.world.IsHost() {
		return
	}
	h.referee().Do(chore)
	switch c := chore.(type) {
	case state.HostDeed:
		h.doDeed(c.Deed)
		h.doDealing(c)
	case state.CarrierStruck:
		h.dropLoad(c.Hero)
	case state.LanternAsked:
		h.lantern.answer(c)
	case state.PauseAsked:
		if h.world.Ground.Paused != c.On {
			h.send(&event.Pause{Asker: c.Hero, On: c.On})
		}
	case state.SeatAsked:
		// Only the wish is noted here. It is granted at a camp.
		if c.Hero.Watching == c.Sit {
			h.seat(c.Hero, func(f *hero.Facts) { f.Watching = !c.Sit })
		}
	}
}

// runErrands carries out what actions have left to the host, those that an earlier host never got to included.
func (h *Host) runErrands() {
	for _, errand := range slices.Clone(h.world.Errands) {
		if errand.Late {
			errand.Origin = h.meetingPlace()
		}
		h.reserve(messenger.BatchEvents / 2) // more than any deed sends
		h.Do(errand.Deed(h.world))
		h.send(&event.Done{Action: errand.Action})
	}
}

func (h *Host) doDeed(d state.Deed) {
	kindles := func(b *fixture.Behaviour) bool { return b.Kindles }
	switch d.Do {
	case verb.Bestow:
		h.DropForEach(floorgen.Treasure, d.Origin)
	case verb.Starve:
		h.lantern.feed(-content.Percent(d.Amount))
	case verb.Feed:
		h.lantern.feed(content.Percent(d.Amount))
	case verb.Snuff:
		h.switchAll(kindles, d.Aim, d.Amount, true)
	case verb.Kindle:
		h.switchAll(kindles, d.Origin, d.Amount, false)
	case verb.Unlock:
		h.switchAll(func(b *fixture.Behaviour) bool { return b.Unlocks }, d.Origin, d.Amount, true)
	}
}

// Obey acts on the intents that are only for the host's player, and ignores all others.
func (h *Host) Obey(in play.Intent) {
	switch g := &h.world.Ground; {
	case !h.world.IsHost():
	case in.Verb == play.SetRules && in.Rules.Valid() && in.Rules.Vows&^h.world.VowsOpen() == 0:
		h.send(&event.Rules{Seed: g.Seed, Rules: in.Rules})
	case in.Verb == play.MoveCamp && h.world.Tally.Deepest == 0 && in.Slot >= 1 && in.Slot <= h.world.DeepestCamp():
		to := play.CampBefore(in.Slot)
		h.Build(event.Enter{Place: to, Anew: true}, h.plan(to, nil))
	case in.Verb == play.EndRun:
		h.goHome(h.allFallen())
	}
}

// hazard is an action of the floor itself, at one tile.
func (h *Host) hazard(execute messenger.Execute, who, target play.Instance, at floor.Point) *event.HostAction {
	return &event.HostAction{
		Execute: execute, Who: who, Target: target, Origin: at, Aim: at, Power: h.world.Scale().Of(hazardPower),
	}
}
