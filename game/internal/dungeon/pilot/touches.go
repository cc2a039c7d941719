package pilot

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/play"
)

const (
	// leastThreat is the smallest share of its damage that a hit raises as threat.
	leastThreat content.Percent = 10
	// An enemy's ordinary blow takes this much of another's full health, since its power is measured against heroes.
	blunderShare content.Percent = 20
	// slamShare is the damage of a throw that something stops short.
	slamShare content.Percent = 150
)

// JudgeAttacks judges the touches that are this peer's to judge: on its own heroes, and by its own attacks.
// So what a player dodged on their screen they dodged, and what they hit there they hit.
func (c *Crew) JudgeAttacks() {
	w := c.world
	for o, at := range w.Attacks.Struck(func(o *attack.Object) bool { return o.Type.Touches != content.Enemies }) {
		for _, p := range c.pilots {
			affects := p.Standing() || p.Seated() && o.Type.Revives
			if affects && p.Status.Pos == at && o.Touch(p.ID) {
				p.TouchedBy(o)
			}
		}
	}
	// The host judges for a maker whose peer has gone.
	roster, gathered := w.Roster(), false
	judges := func(o *attack.Object) bool { return o.Judge == w.Self || w.IsHost() && !roster.Has(o.Judge) }
	atEnemies := func(o *attack.Object) bool { return (o.Type.Touches != content.Heroes || o.Wild) && judges(o) }
	for o, at := range w.Attacks.Struck(atEnemies) {
		if !gathered {
			w.GatherCrowd() // enemies have walked since the tick began
			gathered = true
		}
		for e := range w.Covering(at) {
			spared := o.Wild && (e.Facts.ID == o.Maker || e.Species.Boss)
			if !spared && o.Touch(e.Facts.ID) {
				c.TouchEnemy(e, o)
			}
		}
	}
}

// TouchEnemy sends the hit of an attack on an enemy. It has no attacker if a trap, a fire or another enemy made it.
func (c *Crew) TouchEnemy(e *enemy.Enemy, o *attack.Object) {
	cat, kind, f, tile := c.world.Catalogue, o.Type, &e.Facts, c.world.Ground.Terrain.At(e.Pos)
	hit := enemy.Hit{
		Enemy: f.ID, Raw: kind.Damage.Of(o.Power) - kind.Heal.Of(o.Power),
		Ailments: kind.Ailments, Push: kind.Push, From: o.Source(e.Pos),
	}
	if o.Wild {
		hit.Raw = kind.Damage.Of(blunderShare.Of(f.MaxHealth))
	}
	if kind.Exploited&(f.Ailments|cat.Underfoot(tile)) != 0 || kind.Finishes && 3*f.Health < f.MaxHealth {
		hit.Raw *= 2
	}
	p := c.Of(c.world.Hero(o.Maker))
	if p != nil {
		p.rules.sharpen(&hit, e, p.rules.partOf(o.Script, o.Form))
		p.slam(&hit, e)
		p.strengthen(&hit, e, kind)
		p.rules.hit(e, o, hit.Raw)
	}
	// The ground counts here and not at the owner, since by then the attack may have changed it.
	hit.Ailments = cat.CaughtOn(tile, hit.Ailments)
	if p != nil && o.Form.Relic != 0 && hit.Push == 0 {
		p.rules.gather(hit)
	} else {
		c.send(&event.Hit{Hit: hit})
	}
}

// slam adds to a hit that throws an enemy against something, or that would throw one which cannot give way.
func (p *Pilot) slam(hit *enemy.Hit, e *enemy.Enemy) {
	if hit.Push <= 0 || hit.From == e.Pos {
		return
	}
	lands := p.world.Shove(e.Pos, hit.From, hit.Push)
	if !e.Species.Yields() || floor.Within(e.Pos, lands, hit.Push-1) {
		hit.Raw = slamShare.Of(hit.Raw)
		p.tell(play.Cue{Kind: play.Slammed, Pos: lands})
		p.rules.react(moment{when: content.WhenSlamming, foe: e})
	}
}

// strengthen adds the hero's own figures to its hit, and gives it what it leeches.
func (p *Pilot) strengthen(hit *enemy.Hit, e *enemy.Enemy, kind *content.Attack) {
	figures := p.figures()
	if e.Facts.Target != p.ID {
		hit.Raw = (100 + figures.Ambush).Of(hit.Raw)
	}
	if strike, _ := figures.Weapon.Blow(); strike == kind {
		hit.Ailments |= figures.Brands
	}
	p.finishCombo(hit, e, kind)
	hit.Attacker, hit.Threat = p.ID, max(leastThreat, 100+kind.Threat+figures.Threat).Of(max(hit.Raw, 1))
	if p.Standing() {
		p.heal((figures.Leech + kind.Drains).Of(min(hit.Raw, e.Facts.Health)), 0)
	}
}

// TouchedBy is all that an attack does to the hero.
func (p *Pilot) TouchedBy(o *attack.Object) {
	s, kind, figures := &p.Status, o.Type, p.figures()
	if kind.Cures {
		s.Ailments = p.world.Catalogue.Boons(s.Ailments)
	}
	p.Afflict(kind.Ailments)
	if !kind.Hostile() {
		p.heal(kind.Heal.Of(o.Power), o.Maker)
		return
	}
	damage, stolen := figures.Lessen(kind.Damage.Of(o.Power)), kind.Steals.Of(s.Gold)
	s.Gold -= stolen
	if damage > 0 {
		p.Harm(event.Hurt{Damage: damage, By: o.Maker, Attack: kind.ID, Stolen: stolen})
	}
	if e := p.world.Enemy(o.Maker); e != nil {
		if figures.Thorns > 0 && floor.Within(s.Pos, e.Nearest(s.Pos), 1) {
			pricks := figures.Thorns.Of(figures.BasePower)
			p.send(&event.Hit{Hit: enemy.Hit{Enemy: o.Maker, Attacker: p.ID, Raw: pricks, Threat: pricks}})
		}
		if kind.Drains > 0 {
			p.send(&event.Hit{Hit: enemy.Hit{Enemy: o.Maker, Raw: -kind.Drains.Of(damage)}})
		}
	}
	if kind.Push != 0 && !figures.Surefoot {
		p.legs.moveTo(p.world.Shove(s.Pos, o.Source(s.Pos), kind.Push))
	}
}
