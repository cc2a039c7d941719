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

// Pilot is what only a hero's own peer keeps of it.
type Pilot struct {
	*hero.Hero
	Target    play.Instance
	StrikeIn  tick.Count
	Cooldowns [content.SkillSlots]tick.Count

	crew  *Crew
	world *state.State
	legs  legs
	bag   bag
	rules rules

	receipts         []play.Receipt // kept deal by deal, since a full log forgets
	gearCooldowns    [3]tick.Count  // until each piece of equipment can act again
	timers           content.AilmentTimers
	recap            []play.Wound
	shoutIn, shaveIn tick.Count
	calmFor          tick.Count
	helpedFor        tick.Count
	rescues          tick.Count // on this floor
	spending         tick.Count // time that an action has bought, when time waits for the hero
	sent             hero.Status
	undecided        bool // it came into the room new, and has not chosen a job
}

func newPilot(c *Crew, h *hero.Hero) *Pilot {
	p := &Pilot{Hero: h, crew: c, world: c.world}
	p.legs.Pilot, p.bag.Pilot = p, p
	p.rules = rules{Pilot: p, wasAt: h.Status.Pos, lantern: c.world.Ground.Lantern, uses: map[*content.Script]*use{}}
	p.timers.Start(c.world.Catalogue, h.Status.Ailments, 100)
	h.Status.Browsing, h.Status.Auto = false, h.Bot
	p.stayUnhurt(func() {
		for it := range c.world.Carried(h) {
			p.bag.equipIfBare(it)
		}
	})
	return p
}

func (p *Pilot) figures() *hero.Figures { return p.world.Figures(p.Hero) }

func (p *Pilot) send(e event.ByHero) { p.crew.send(e) }

// tell says something to the player, if this is their own hero.
func (p *Pilot) tell(kind play.CueKind, text string) { p.world.Tell(p.Hero, kind, text) }

func (p *Pilot) busy() bool { return p.legs.busy() || p.spending > 0 }

func (p *Pilot) canAct() bool {
	return p.Standing() && !p.world.Catalogue.Effect(p.Status.Ailments).Stuns
}

func (p *Pilot) tick() {
	p.runTimers()
	p.legs.keepFooting()
	if p.Standing() {
		p.recover()
	} else {
		p.awaitRescue()
	}
	p.chooseTarget()
	p.legs.follow()
	p.rules.watch()
	if p.Standing() {
		p.bag.pickUp()
		p.strikeIfAble()
		p.trigger(content.WhenFighting)
	}
	p.legs.visit()
	if s := &p.Status; p.world.Stairs() != nil {
		waits := p.Standing() && state.OnStairs(p.world, s.Pos) && p.legs.order.verb == play.Halt
		s.Ready = waits || s.Ready && p.world.Ground.Place.Camp
	}
}

func (p *Pilot) runTimers() {
	p.legs.stepIn.Down()
	p.StrikeIn.Down()
	p.spending.Down()
	p.shoutIn.Down()
	p.shaveIn.Down()
	for i := range p.gearCooldowns {
		p.gearCooldowns[i].Down()
	}
	for i := range p.Cooldowns {
		p.Cooldowns[i].Down()
	}
	s := &p.Status
	s.Ailments = p.timers.Tick(p.world.Catalogue, s.Ailments, p.world.Ground.Terrain.At(s.Pos) == floor.Water)
	if p.Standing() {
		s.Ailments |= p.world.Dealings.Bound(p.Hero)
	}
}

// leaveFloor forgets what belonged to the last floor.
func (p *Pilot) leaveFloor() {
	p.legs.stop()
	p.legs.visited, p.legs.explored = floor.Mask{}, false
	p.legs.sliding, p.legs.warned, p.bag.discarded = 0, nil, nil
	p.Target, p.rescues, p.helpedFor, p.sent = 0, 0, 0, hero.Status{}
}

// Describe fills in what only the pilot knows of its hero.
func (p *Pilot) Describe(me *play.Me) {
	me.Cooldowns, me.Target, me.Doing = p.Cooldowns, p.Target, p.legs.order.verb
	me.Explored = p.legs.explored
	me.Recap = append(me.Recap[:0], p.recap...)
	me.Relics = p.rules.describe(me.Relics[:0])
}

// Wants reports whether the hero would pick an item up by walking onto it.
func (p *Pilot) Wants(it *item.Item) bool { return p.bag.wants(it) }
