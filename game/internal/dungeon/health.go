package dungeon

import (
	"fmt"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	restAfter     = 3 * tick.Second // of calm, a hero starts to recover
	rescueTime    = 2 * tick.Second
	slowestRescue = 4 // times as long
	rescueShare   = content.Percent(40)
)

// blow is what did a hero harm: an attack, or else an ailment.
type blow struct {
	from            play.Instance
	attack, ailment content.ID
	stolen          int
}

func (w *World) harm(p *pilot, damage int, by blow) {
	s, figures := &p.Status, w.figures(p.Hero)
	least := int(flag(w.Ground.Place.Camp || figures.Undying))
	s.Health = max(least, s.Health-damage)
	if by.attack != 0 {
		p.calmFor = 0
	}
	if by.attack != 0 && (p.order.verb == play.Sprint || p.order.verb == play.Explore) || s.Health == 0 {
		p.order = order{}
	}
	if s.Health == 0 {
		s.Ailments, s.Ready = 0, false
	}
	w.send(event{
		Execute: doHurt, Main: p.ID, Target: by.from, Vector: vector(s.Pos), Floats: [2]float32{float32(by.ailment)},
		Ints: ints{int32(damage), int32(by.attack), int32(by.stolen), flag(s.Health == 0)},
	})
	if by.attack != 0 {
		w.trigger(p, content.WhenHurt)
	}
	if 3*s.Health < figures.MaxHealth {
		w.trigger(p, content.WhenLow)
	}
}

// restore heals a hero, and raises one who has fallen.
func (w *World) restore(p *pilot, amount int, healer play.Instance) {
	s, figures := &p.Status, w.figures(p.Hero)
	if amount = min(amount, figures.MaxHealth-s.Health); amount > 0 && (!figures.Withers || s.Health == 0) {
		s.Health, s.Rescue = s.Health+amount, 0
		w.send(event{Execute: doHurt, Main: p.ID, Target: healer, Ints: ints{int32(-amount)}, Vector: vector(s.Pos)})
	}
}

func (w *World) afflict(p *pilot, caught content.Ailments) {
	s := &p.Status
	wards := w.figures(p.Hero).Wards
	gained, ended := w.Catalogue.Catch(w.Catalogue.CaughtOn(w.Ground.Terrain.At(s.Pos), caught&^wards), s.Ailments, wards)
	s.Ailments = s.Ailments&^ended | gained
	p.timers.Start(w.Catalogue, gained, 100)
}

// recover applies regeneration and poison, and rest once nothing is after the hero.
func (w *World) recover(p *pilot) {
	s, figures := &p.Status, w.figures(p.Hero)
	if p.calmFor++; first(w.Enemies, func(e *enemy.Enemy) bool { return e.Fighting() && e.Facts.Target == p.ID }) != nil {
		p.calmFor = 0
	}
	if w.clock%tick.Second == 0 {
		if tile := w.Ground.Terrain.At(s.Pos); tile == floor.Embers && !figures.Surefoot {
			w.afflict(p, w.Catalogue.Underfoot(tile))
		}
		change := w.scale().Of(figures.Regen)
		if p.calmFor >= restAfter && first(w.Enemies, w.threatens(p)) == nil {
			change += max(1, figures.MaxHealth/25)
		}
		if change < 0 {
			w.harm(p, -change, blow{ailment: w.worstOf(s.Ailments)})
		} else if !figures.Withers {
			s.Health += change
		}
	}
	s.Health = min(s.Health, figures.MaxHealth)
}

// worstOf returns the ailment of a set that hurts most.
func (w *World) worstOf(set content.Ailments) (worst content.ID) {
	least := 0
	for a := range w.Catalogue.Each(set) {
		if a.Regen < least {
			worst, least = a.ID, a.Regen
		}
	}
	return worst
}

func (w *World) threatens(p *pilot) func(*enemy.Enemy) bool {
	return func(e *enemy.Enemy) bool { return e.Fighting() && floor.Within(p.Status.Pos, e.Pos, sightOfFoes) }
}

// awaitRescue raises a fallen hero once a friend has stood beside it for long enough, which is longer each time on one floor.
func (w *World) awaitRescue(p *pilot) {
	needed := rescueTime * min(1+p.rescues, slowestRescue)
	helper := first(w.Heroes, func(h *hero.Hero) bool { return h.Standing() && floor.Within(h.Status.Pos, p.Status.Pos, 1) })
	if helper == nil {
		p.helpedFor.Down() // slowly, so that a helper can dodge and come back
	} else if p.helpedFor++; p.helpedFor >= needed {
		p.helpedFor, p.rescues = 0, p.rescues+1
		w.tell(p.Hero, play.Good, helper.Name+" helps you up.")
		w.restore(p, rescueShare.Of(w.figures(p.Hero).MaxHealth), helper.ID)
	}
	p.Status.Rescue = content.Percent(10*p.helpedFor/needed) * 10
}

func (w *World) earn(p *pilot, xp, gold int) {
	if !p.Seated() {
		return
	}
	s, before := &p.Status, w.figures(p.Hero).MaxHealth
	gold = (100 + w.figures(p.Hero).Greed).Of(gold)
	level := play.Level(s.XP)
	s.XP, s.Gold = min(s.XP+xp, play.MaxFigure), min(s.Gold+gold, play.MaxFigure)
	if play.Level(s.XP) == level {
		return
	}
	if p.Standing() {
		s.Health += w.figures(p.Hero).MaxHealth - before
	}
	if w.isOwn(p.Hero) {
		w.cue(play.Cue{Kind: play.LevelledUp, Pos: s.Pos, Text: fmt.Sprintf("You reach level %d!", play.Level(s.XP))})
	}
}
