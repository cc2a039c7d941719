package dungeon

import (
	"fmt"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/room"
)

const (
	restAfter   = 3 * tick.Second // of calm, a hero starts to recover
	rescueTime  = 2 * tick.Second
	rescueShare = content.Percent(40)
)

// pilot is what only a hero's own peer keeps of it.
type pilot struct {
	*hero.Hero
	order     order
	target    play.Instance
	stepIn    tick.Count
	strikeIn  tick.Count
	cooldowns [content.SkillSlots]tick.Count
	timers    content.AilmentTimers
	calmFor   tick.Count
	helpedFor tick.Count
	spending  tick.Count      // time that an action has bought, when time waits for the hero
	discarded []play.Instance // not to be picked up again by standing there
	sent      hero.Status
}

func (p *pilot) busy() bool { return p.order.verb != play.Halt || p.stepIn > 0 || p.spending > 0 }

// reset forgets what belonged to the last floor.
func (p *pilot) reset() {
	p.order, p.target, p.discarded, p.sent = order{}, 0, nil, hero.Status{}
}

func (w *World) pilotOf(h *hero.Hero) *pilot {
	return first(w.pilots, func(p *pilot) bool { return p.Hero == h })
}

func (w *World) ownPilot() *pilot {
	return first(w.pilots, func(p *pilot) bool { return !p.Bot })
}

// syncPilots keeps one pilot for each hero that this peer plays.
func (w *World) syncPilots() {
	var pilots []*pilot
	for _, h := range w.Heroes {
		if h.Peer != w.self || h.Away || w.swap != nil && w.swap.Old == h.ID {
			continue
		}
		p := w.pilotOf(h)
		if p == nil {
			p = &pilot{Hero: h}
			w.afflict(p, h.Status.Ailments)
			h.Status.Browsing, h.Status.Auto = false, h.Bot
			for _, it := range w.Ground.Store.Items {
				if it.Bag == h.ID {
					w.equipIfBare(h, it)
				}
			}
		}
		pilots = append(pilots, p)
	}
	w.pilots = pilots
	if w.swap != nil && w.ownPilot() != nil {
		w.resume(w.swap.New)
		w.swap = nil
	}
}

// Own returns this peer's own hero.
func (w *World) Own() play.Instance {
	if p := w.ownPilot(); p != nil {
		return p.ID
	}
	return 0
}

// Bots returns the seated bots that this peer plays.
func (w *World) Bots() (bots []play.Instance) {
	for _, p := range w.pilots {
		if p.Bot && p.Seated() {
			bots = append(bots, p.ID)
		}
	}
	return bots
}

// SetAuto tells the party whether the computer plays this peer's own hero.
func (w *World) SetAuto(on bool) {
	if p := w.ownPilot(); p != nil {
		p.Status.Auto = on
	}
}

// HeroOf returns the name and seat of a member's hero, or no name if it has none yet.
func (w *World) HeroOf(member room.PlayerID) (string, play.Seat) {
	if h := first(w.Heroes, func(h *hero.Hero) bool { return h.Peer == member && !h.Bot }); h != nil {
		return h.Name, h.Seat
	}
	return "", play.NoSeat
}

func (w *World) tickHero(p *pilot) {
	if !p.Seated() {
		return
	}
	for _, timer := range []*tick.Count{&p.stepIn, &p.strikeIn, &p.spending} {
		timer.Down()
	}
	for i := range p.cooldowns {
		p.cooldowns[i].Down()
	}
	s := &p.Status
	s.Ailments = p.timers.Tick(w.Catalogue, s.Ailments, w.Ground.Terrain.At(s.Pos) == floor.Water)
	if p.Standing() {
		w.recover(p)
	} else {
		w.awaitRescue(p)
	}
	w.chooseTarget(p)
	w.followOrder(p)
	if p.Standing() {
		w.pickUp(p)
		w.strikeIfAble(p)
	}
	if stairs := w.stairs(); stairs != nil {
		waits := p.Standing() && s.Pos == stairs.Pos && p.order.verb == play.Halt
		s.Ready = waits || s.Ready && w.Ground.Place.Camp
	}
}

// recover applies regeneration and poison, and rest once nothing is after the hero.
func (w *World) recover(p *pilot) {
	s, figures := &p.Status, w.figures(p.Hero)
	if p.calmFor++; first(w.Enemies, func(e *enemy.Enemy) bool { return e.Fighting() && e.Facts.Target == p.ID }) != nil {
		p.calmFor = 0
	}
	if w.clock%tick.Second == 0 {
		change := figures.Regen
		if p.calmFor >= restAfter && first(w.Enemies, w.threatens(p)) == nil {
			change += max(1, figures.MaxHealth/25)
		}
		if s.Health+change <= 0 {
			w.harm(p, -change, blow{})
			return
		}
		s.Health += change
	}
	s.Health = min(s.Health, figures.MaxHealth)
}

func (w *World) threatens(p *pilot) func(*enemy.Enemy) bool {
	return func(e *enemy.Enemy) bool { return e.Fighting() && floor.Within(p.Status.Pos, e.Pos, sightOfFoes) }
}

// awaitRescue raises a fallen hero once a friend has stood beside it for long enough.
func (w *World) awaitRescue(p *pilot) {
	helper := first(w.Heroes, func(h *hero.Hero) bool { return h.Standing() && floor.Within(h.Status.Pos, p.Status.Pos, 1) })
	if helper == nil {
		p.helpedFor.Down() // slowly, so that a helper can dodge and come back
	} else if p.helpedFor++; p.helpedFor >= rescueTime {
		p.helpedFor = 0
		w.tell(p.Hero, play.Good, helper.Name+" helps you up.")
		w.restore(p, rescueShare.Of(w.figures(p.Hero).MaxHealth), helper.ID)
	}
	p.Status.Rescue = content.Percent(10*p.helpedFor/rescueTime) * 10
}

func (w *World) earn(p *pilot, xp, gold int) {
	if !p.Seated() {
		return
	}
	s, before := &p.Status, w.figures(p.Hero).MaxHealth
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
