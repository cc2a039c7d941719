package pilot

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	restAfter     = 3 * tick.Second // of calm, a hero starts to recover
	secondsToRest = 25              // from nothing to full health
	rescueTime    = 2 * tick.Second
	slowestRescue = 4 // times as long
	rescueShare   = content.Percent(40)
)

// Harm takes health from the hero, and tells the others. The hurt gives the damage and its cause.
func (p *Pilot) Harm(hurt event.Hurt) {
	s, figures, struck := &p.Status, p.figures(), hurt.Attack != 0
	least := 0
	if p.world.Ground.Place.Camp || figures.Undying {
		least = 1
	}
	s.Health = max(least, s.Health-hurt.Damage)
	if struck {
		p.CalmFor = 0
	}
	if struck && p.legs.Order.Verb == play.Explore {
		p.legs.stop()
	}
	if s.Health == 0 {
		p.legs.stop()
		s.Ailments, s.Ready = 0, false
	}
	hurt.Hero, hurt.At, hurt.Fell = p.ID, s.Pos, s.Health == 0
	p.send(&hurt)
	if struck {
		p.rules.react(moment{when: content.WhenHurt, foe: p.world.Enemy(hurt.By)})
	}
	if 3*s.Health < figures.MaxHealth {
		p.rules.trigger(content.WhenLow)
	}
}

// heal gives health back, and raises a hero who has fallen.
func (p *Pilot) heal(amount int, healer play.Instance) {
	s, figures := &p.Status, p.figures()
	amount = min(amount, figures.MaxHealth-s.Health)
	fallen := s.Health == 0
	if amount > 0 && (!fallen || p.world.Fury() == 0) {
		s.Health, s.Rescue = s.Health+amount, 0
		p.send(&event.Hurt{Hero: p.ID, By: healer, At: s.Pos, Damage: -amount, Fell: fallen})
	}
}

// Afflict has the hero catch ailments, as its wards, the ground and what it has already allow.
func (p *Pilot) Afflict(caught content.Ailments) {
	s, cat, wards := &p.Status, p.world.Catalogue, p.figures().Wards
	caught = cat.CaughtOn(p.world.Ground.Terrain.At(s.Pos), caught&^wards)
	gained, ended := cat.Catch(caught, s.Ailments, wards)
	s.Ailments = s.Ailments&^ended | gained
	p.Timers.Start(cat, gained, 100)
}

// recover applies regeneration and poison, and rest once nothing is after the hero.
func (p *Pilot) recover() {
	w, s, figures := p.world, &p.Status, p.figures()
	p.CalmFor++
	if p.hunted() {
		p.CalmFor = 0
	}
	if w.Clock%tick.Second == 0 {
		if tile := w.Ground.Terrain.At(s.Pos); tile == floor.Embers && !figures.Surefoot {
			p.Afflict(w.Catalogue.Underfoot(tile))
		}
		change := w.Scale().Of(figures.Regen)
		if p.CalmFor >= restAfter && p.rests() && !slices.ContainsFunc(w.Enemies, p.threatenedBy) {
			change += max(1, figures.MaxHealth/secondsToRest)
		}
		if change < 0 {
			p.Harm(event.Hurt{Damage: -change, Ailment: worstOf(w.Catalogue, s.Ailments)})
		} else {
			s.Health += change
		}
	}
	s.Health = min(s.Health, figures.MaxHealth)
}

// worstOf returns the ailment of a set that hurts most.
func worstOf(cat *content.Catalogue, set content.Ailments) (worst content.ID) {
	least := 0
	for a := range cat.Each(set) {
		if a.Regen < least {
			worst, least = a.ID, a.Regen
		}
	}
	return worst
}

func (p *Pilot) threatenedBy(e *enemy.Enemy) bool {
	return e.Fighting() && floor.Within(p.Status.Pos, e.Pos, state.SightOfFoes)
}

// awaitRescue raises a fallen hero once a friend has stood beside it for long enough,
// which is longer each time on one floor.
func (p *Pilot) awaitRescue() {
	needed := rescueTime * min(1+p.Rescues, slowestRescue)
	helper := pick.First(p.world.Heroes, func(h *hero.Hero) bool {
		return h.Standing() && floor.Within(h.Status.Pos, p.Status.Pos, 1)
	})
	switch {
	case helper == nil || p.world.Fury() > 0:
		p.HelpedFor.Down() // slowly, so that a helper can dodge and come back
	case p.world.InBrightLantern(p.Status.Pos):
		p.HelpedFor += 2
	default:
		p.HelpedFor++
	}
	if helper != nil && p.HelpedFor >= needed {
		p.HelpedFor, p.Rescues = 0, p.Rescues+1
		p.tell(play.Cue{Kind: play.HelpedUp, Name: helper.Name})
		p.heal(rescueShare.Of(p.figures().MaxHealth), helper.ID)
	}
	p.Status.Rescue = content.Percent(10*p.HelpedFor/needed) * 10 // in tenths, so that the status seldom changes
}

// remember keeps a wound for the recap. One cause twice running makes one line.
func (p *Pilot) remember(wound play.Wound) {
	last := len(p.Recap) - 1
	if last >= 0 && p.Recap[last].Cause == wound.Cause && wound.At-p.Recap[last].At <= 2*tick.Second {
		wound.Damage, p.Recap = wound.Damage+p.Recap[last].Damage, p.Recap[:last]
	}
	p.Recap = append(p.Recap[max(0, len(p.Recap)-play.RecapLength+1):], wound)
}

// Earn gives experience and gold to a hero that has a seat.
func (p *Pilot) Earn(xp, gold int) {
	if !p.Seated() {
		return
	}
	s, before := &p.Status, p.figures()
	level := play.Level(s.XP)
	s.XP = min(s.XP+xp, play.MaxFigure)
	s.Gold = min(s.Gold+(100+before.Greed).Of(gold), play.MaxFigure)
	if play.Level(s.XP) == level {
		return
	}
	if p.Standing() {
		s.Health += p.figures().MaxHealth - before.MaxHealth
	}
	level, now := play.Level(s.XP), p.figures()
	p.tell(play.Cue{Kind: play.LevelledUp, Pos: s.Pos, Amount: level, Growth: play.Growth{
		Health: now.MaxHealth - before.MaxHealth, Power: now.BasePower - before.BasePower,
	}})
}
