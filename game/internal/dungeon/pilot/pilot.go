package pilot

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// actor is a hero in its world, which is all that every part of a pilot is handed.
type actor struct {
	*hero.Hero
	world *state.State
	send  func(...event.ByHero)
}

func (a actor) figures() *hero.Figures { return a.world.Figures(a.Hero) }

// tell says something to the player, if this is their own hero.
func (a actor) tell(c play.Cue) { a.world.Tell(a.Hero, c) }

func (a actor) canAct() bool {
	return a.Standing() && !a.world.Catalogue.Effect(a.Status.Ailments).Stuns
}

func (a actor) laden() bool { return a.world.Laden(a.Hero) }

func (a actor) hunted() bool { return a.world.Hunted(a.Hero) }

// Pilot is what only a hero's own peer keeps of it. Each of its parts can reach only some of those above it.
type Pilot struct {
	actor
	eyes
	rules rules
	arms
	bag   bag
	legs  legs
	wings wings
	body

	receipts  []play.Receipt // kept deal by deal, since a full log forgets
	sent      hero.Status
	keepsakes content.Set // that its player knows it has earned
	undecided bool        // it came into the room new, and has not chosen a job
}

// body is what a pilot keeps of its hero's health.
type body struct {
	Timers    content.AilmentTimers `json:"ailment_timers"`
	Recap     []play.Wound          `json:"recap"`
	CalmFor   tick.Count            `json:"calm_for"`
	HelpedFor tick.Count            `json:"helped_for"`
	Rescues   tick.Count            `json:"rescues"` // on this floor
}

func newPilot(a actor, turns *bool) *Pilot {
	p := &Pilot{actor: a, eyes: eyes{actor: a}}
	p.rules = rules{actor: a, eyes: &p.eyes, WasAt: a.Status.Pos}
	p.arms = arms{actor: a, eyes: &p.eyes, rules: &p.rules}
	p.bag = bag{actor: a, eyes: &p.eyes, arms: &p.arms}
	p.legs = legs{actor: a, eyes: &p.eyes, arms: &p.arms, bag: &p.bag, turns: turns}

	p.wings = wings{actor: a}
	p.keepsakes, _ = p.Earned()
	p.Timers.Start(a.world.Catalogue, a.Status.Ailments, 100)
	a.Status.Browsing, a.Status.Auto = false, a.Bot
	p.stayUnhurt(func() {
		for it := range a.world.Carried(a.Hero) {
			p.bag.equipIfBare(it)
		}
	})
	return p
}

func (p *Pilot) busy() bool { return p.legs.busy() || p.Spending > 0 }

func (p *Pilot) tick() {
	p.runTimers()
	p.legs.keepFooting()
	p.mindTheDrop()
	if p.Standing() {
		p.recover()
	} else {
		p.awaitRescue()
	}
	p.chooseTarget(p.legs.attacking())
	p.legs.follow()
	p.rules.watch()
	if p.Standing() {
		p.bag.pickUp()
		p.strikeTrue(p.legs.attacking())
		if p.legs.StepIn == 0 {
			p.strikeIfAble(p.legs.attacking())
		}
		p.rules.trigger(content.WhenFighting)
	}
	p.Feet.Rest()
	p.legs.visit()
	p.markReadiness()
	p.announceKeepsakes()
	p.Status.Explores = p.legs.Order.Verb == play.Explore
}

// markReadiness has a hero who waits on the stairs be ready to go down. At a camp it stays ready wherever it goes.
func (p *Pilot) markReadiness() {
	switch {
	case p.world.Stairs() == nil:
	case p.Standing() && state.OnStairs(p.world, p.Status.Pos) && p.legs.Order.Verb == play.Halt:
		p.Status.Ready = true
	case !p.world.Ground.Place.Camp:
		p.Status.Ready = false
	}
}

func (p *Pilot) runTimers() {
	p.legs.StepIn.Down()
	p.StrikeIn.Down()
	p.Spending.Down()
	p.ShaveIn.Down()
	p.PoiseIn.Down()
	p.OpenFor.Down()
	p.refresh(1)
	s := &p.Status
	s.Ailments = p.Timers.Tick(p.world.Catalogue, s.Ailments, p.world.Ground.Terrain.At(s.Pos) == floor.Water)
	if p.Standing() {
		s.Ailments |= p.world.Dealings.Bound(p.Hero)
	}
}

// leaveFloor forgets what belonged to the last floor.
func (p *Pilot) leaveFloor() {
	p.legs.stop()
	p.legs.Visited, p.legs.Explored = floor.Mask{}, false
	p.legs.Sliding, p.legs.Warned, p.bag.Discarded = 0, nil, nil
	p.Target, p.Rescues, p.HelpedFor, p.sent = 0, 0, 0, hero.Status{}
}

// Describe fills in what only the pilot knows of its hero.
func (p *Pilot) Describe(me *play.Me) {
	me.Cooldowns, me.Target, me.Doing = p.Cooldowns, p.Target, p.legs.Order.Verb
	me.Explored, me.Moth, me.ShutIn = p.legs.Explored, p.Status.Moth, p.Standing() && p.world.CutOff(p.Status.Pos)
	me.Poised, me.Opening, me.Spots = p.poised(), p.OpenFor > 0, p.spots(me.Spots[:0])
	me.Recap = append(me.Recap[:0], p.Recap...)
	me.Relics = p.rules.describe(me.Relics[:0])
}

// Wants reports whether the hero would pick an item up by walking onto it.
func (p *Pilot) Wants(it *item.Item) bool { return p.bag.wants(it) }
