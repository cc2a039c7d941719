package dungeon

import (
	"iter"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
)

// struck yields the tiles being struck now, by the attack objects that pass the test.
func (w *World) struck(pass func(*attack.Object) bool) iter.Seq2[*attack.Object, floor.Point] {
	return func(yield func(*attack.Object, floor.Point) bool) {
		for _, o := range w.attacks.Live {
			if o.Pending() || !pass(o) {
				continue
			}
			for _, t := range o.Tiles {
				if o.Strikes(t) && !yield(o, t.Point) {
					return
				}
			}
		}
	}
}

// hazards returns the tiles that a hero should keep off.
func (w *World) hazards() (tiles floor.Mask) {
	for _, o := range w.attacks.Live {
		if !o.Type.Hostile() {
			continue
		}
		for _, t := range o.Tiles {
			if phase, _, _ := o.Phase(t); phase != play.Fading {
				tiles.Add(t.Point)
			}
		}
	}
	return tiles
}

func (w *World) hazardAt(p floor.Point) bool {
	hazards := w.hazards()
	return hazards.Has(p)
}

// tickAttacks judges the touches that are this peer's to judge: on its own heroes, and by its own attacks.
func (w *World) tickAttacks() {
	for o, at := range w.struck(func(o *attack.Object) bool { return o.Type.Touches != content.Enemies }) {
		for _, p := range w.pilots {
			if p.Seated() && p.Status.Pos == at && (p.Standing() || o.Type.Revives) && o.Touch(p.ID) {
				w.touchHero(p, o)
			}
		}
	}
	// The host judges for a maker whose peer has gone.
	roster := w.Room.Roster()
	judges := func(o *attack.Object) bool { return o.Judge == w.self || w.isHost() && !roster.Has(o.Judge) }
	for o, at := range w.struck(func(o *attack.Object) bool { return o.Type.Touches != content.Heroes && judges(o) }) {
		for _, e := range w.Enemies {
			if e.Pos == at && o.Touch(e.Facts.ID) {
				raw := o.Type.Damage.Of(o.Power) - o.Type.Heal.Of(o.Power)
				w.hit(w.hero(o.Maker), e, raw, o.Type)
			}
		}
	}
	w.attacks.Age()
}

// hit is the first step of damage. The attacker is nil for a trap, a fire or another enemy.
func (w *World) hit(attacker *hero.Hero, e *enemy.Enemy, raw int, kind *content.Attack) {
	hit := event{Execute: doHit, Target: e.Facts.ID, Ints: ints{int32(raw), int32(kind.Ailments)}}
	if w.pilotOf(attacker) != nil {
		hit.Main = attacker.ID
		hit.Ints[2] = int32((100 + kind.Threat + w.figures(attacker).Threat).Of(max(raw, 1)))
	}
	w.send(hit)
}

func (w *World) touchHero(p *pilot, o *attack.Object) {
	s, kind := &p.Status, o.Type
	if kind.Cures {
		s.Ailments = w.Catalogue.Boons(s.Ailments)
	}
	if kind.Heal > 0 {
		w.restore(p, kind.Heal.Of(o.Power), o.Maker)
		return
	}
	figures := w.figures(p.Hero)
	stolen := kind.Steals.Of(s.Gold)
	s.Gold -= stolen
	w.afflict(p, kind.Ailments)
	w.harm(p, figures.Lessen(kind.Damage.Of(o.Power)), blow{o.Maker, kind.ID, stolen})
	if e := w.enemy(o.Maker); e != nil && figures.Thorns > 0 && floor.Within(s.Pos, e.Pos, 1) {
		w.hit(p.Hero, e, figures.Thorns.Of(figures.BasePower), &content.Attack{})
	}
}

// blow is what did a hero harm.
type blow struct {
	from   play.Instance
	attack content.ID
	stolen int
}

func (w *World) harm(p *pilot, damage int, by blow) {
	s := &p.Status
	least := int(flag(w.Ground.Place.Camp)) // nobody falls at a camp
	s.Health = max(least, s.Health-damage)
	p.calmFor = 0
	if p.order.verb == play.Sprint || p.order.verb == play.Explore || s.Health == 0 {
		p.order = order{}
	}
	if s.Health == 0 {
		s.Ailments, s.Ready = 0, false
	}
	w.send(event{
		Execute: doHurt, Main: p.ID, Target: by.from, Vector: vector(s.Pos),
		Ints: ints{int32(damage), int32(by.attack), int32(by.stolen), flag(s.Health == 0)},
	})
}

// restore heals a hero, and raises one who has fallen.
func (w *World) restore(p *pilot, amount int, healer play.Instance) {
	s := &p.Status
	if amount = min(amount, w.figures(p.Hero).MaxHealth-s.Health); amount > 0 {
		s.Health, s.Rescue = s.Health+amount, 0
		w.send(event{Execute: doHurt, Main: p.ID, Target: healer, Ints: ints{int32(-amount)}, Vector: vector(s.Pos)})
	}
}

func (w *World) afflict(p *pilot, ailments content.Ailments) {
	p.Status.Ailments |= ailments
	p.timers.Start(w.Catalogue, ailments, 100)
}
