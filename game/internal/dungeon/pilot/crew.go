// Package pilot plays heroes: their orders, bags, health and equipment. It alone writes a hero's status.
// A peer has a Pilot for its own hero and for each bot that it runs, and together they are its Crew.
package pilot

import (
	"iter"

	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
)

// Crew is the pilots of one peer.
type Crew struct {
	world *state.State
	send  func(...event.ByHero)

	pilots []*Pilot
	swap   *Swap
	turns  bool
}

// Swap is a change of hero that waits for the host.
type Swap struct {
	Old      play.Instance
	Receipts []play.Receipt // the old hero's
	New      play.Record
}

// NewCrew returns the role. An event that it sends has run by the time that send returns.
func NewCrew(world *state.State, send func(...event.ByHero)) *Crew {
	return &Crew{world: world, send: send}
}

// Reset starts again with new pilots, after the state has been replaced.
func (c *Crew) Reset() {
	c.swap, c.pilots = nil, nil
	c.Sync()
}

// Sync keeps one pilot for each hero that this peer plays.
func (c *Crew) Sync() {
	var pilots []*Pilot
	for _, h := range c.world.Heroes {
		if h.Peer != c.world.Self || h.Away || c.swap != nil && c.swap.Old == h.ID {
			continue
		}
		p := c.Of(h)
		if p == nil {
			p = newPilot(actor{h, c.world, c.send}, &c.turns)
		}
		pilots = append(pilots, p)
	}
	c.pilots = pilots
	if c.swap != nil && c.Own() != nil {
		c.Resume(c.swap.New)
		c.swap = nil
	}
}

// All returns the pilots.
func (c *Crew) All() []*Pilot { return c.pilots }

// Of returns a hero's pilot, or nil if this peer does not play it.
func (c *Crew) Of(h *hero.Hero) *Pilot {
	return pick.First(c.pilots, func(p *Pilot) bool { return p.Hero == h })
}

// Own returns the pilot of this peer's own hero, or nil.
func (c *Crew) Own() *Pilot {
	return pick.First(c.pilots, func(p *Pilot) bool { return !p.Bot })
}

// Resume goes on with the hero that this peer brought, once the host has settled its things.
func (c *Crew) Resume(record play.Record) {
	if p := c.Own(); p != nil {
		p.resume(record)
	}
}

// BeginSwap stops playing this peer's hero at once, so that no event of its can cross with its removal.
func (c *Crew) BeginSwap(record play.Record) {
	c.swap = &Swap{Old: c.Own().ID, Receipts: c.Own().Record().Receipts, New: record}
	c.Sync()
}

// Swapping returns the change of hero that waits for the host, or nil.
func (c *Crew) Swapping() *Swap { return c.swap }

// Turns reports whether the player wants time to move only when their hero acts.
func (c *Crew) Turns() bool { return c.turns }

// HoldsTime reports whether time stands still for a player who is alone: in a menu, or between turns.
func (c *Crew) HoldsTime() bool {
	me := c.Own()
	if me == nil || !me.Seated() || len(c.world.Roster().Members) > 1 {
		return false
	}
	leaving := c.world.Ground.Countdown != play.NotCalled || me.Status.Ready && c.world.Boss() == nil
	betweenTurns := me.legs.timeWaits() && me.Standing() && !me.busy() && !leaving
	return me.Status.Browsing || betweenTurns
}

// Tick is the turn of each hero that has a seat, and of each moth.
func (c *Crew) Tick() {
	for _, p := range c.pilots {
		if p.Seated() {
			p.tick()
		}
		p.wings.tick()
	}
}

// Hear takes note of what a step did.
func (c *Crew) Hear(notice state.Notice) {
	if _, changed := notice.(state.SeatsChanged); changed {
		c.Sync()
	}
	for _, p := range c.pilots {
		p.hear(notice)
	}
}

// Do carries out a chore, if it is for one of this peer's heroes.
func (c *Crew) Do(chore state.Chore) {
	for _, p := range c.pilots {
		p.doChore(chore)
	}
}

// ChangedStatuses yields the statuses that differ from when they were last yielded, or with all set, every one.
func (c *Crew) ChangedStatuses(all bool) iter.Seq[hero.Status] {
	return func(yield func(hero.Status) bool) {
		for _, p := range c.pilots {
			if !all && p.Status == p.sent {
				continue
			}
			p.sent = p.Status
			if !yield(p.Status) {
				return
			}
		}
	}
}
