package dungeon

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/room"
)

// pilot is what only a hero's own peer keeps of it.
type pilot struct {
	*hero.Hero
	order     order
	target    play.Instance
	stepIn    tick.Count
	lag       tick.Count // hundredths of a tick
	strikeIn  tick.Count
	cooldowns [content.SkillSlots]tick.Count
	charms    [3]tick.Count // until each piece of equipment can act again
	sliding   int           // tiles of ice that it has yet to slide
	slideDir  floor.Dir
	recap     []play.Wound
	timers    content.AilmentTimers
	waitedFor tick.Count // for an attack to clear its route
	calmFor   tick.Count
	helpedFor tick.Count
	rescues   tick.Count      // on this floor
	spending  tick.Count      // time that an action has bought, when time waits for the hero
	discarded []play.Instance // not to be picked up again by standing there
	sent      hero.Status
}

func (p *pilot) busy() bool {
	return p.order.verb != play.Halt || p.stepIn > 0 || p.spending > 0 || p.sliding > 0
}

// reset forgets what belonged to the last floor.
func (p *pilot) reset() {
	p.order, p.target, p.sliding, p.rescues, p.helpedFor, p.discarded, p.sent = order{}, 0, 0, 0, 0, nil, hero.Status{}
}

// remember keeps a wound for the recap. One cause twice running makes one line.
func (p *pilot) remember(wound play.Wound) {
	if last := len(p.recap) - 1; last >= 0 && p.recap[last].Cause == wound.Cause && wound.At-p.recap[last].At <= 2*tick.Second {
		wound.Damage, p.recap = wound.Damage+p.recap[last].Damage, p.recap[:last]
	}
	p.recap = append(p.recap[max(0, len(p.recap)-play.RecapLength+1):], wound)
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
			p.timers.Start(w.Catalogue, h.Status.Ailments, 100)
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
	for _, timer := range []*tick.Count{&p.stepIn, &p.strikeIn, &p.spending, &p.charms[0], &p.charms[1], &p.charms[2]} {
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
		w.trigger(p, content.WhenFighting)
	}
	if stairs := w.stairs(); stairs != nil {
		waits := p.Standing() && s.Pos == stairs.Pos && p.order.verb == play.Halt
		s.Ready = waits || s.Ready && w.Ground.Place.Camp
	}
}
