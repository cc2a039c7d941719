package dungeon

import (
	"iter"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/enemy"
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

// hazards returns the tiles that attacks have marked.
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
	roster, gathered := w.Room.Roster(), false
	judges := func(o *attack.Object) bool { return o.Judge == w.self || w.isHost() && !roster.Has(o.Judge) }
	for o, at := range w.struck(func(o *attack.Object) bool { return o.Type.Touches != content.Heroes && judges(o) }) {
		if !gathered {
			w.gatherCrowd() // enemies have walked since the tick began
			gathered = true
		}
		for e := range w.census.near(at, 0) {
			if o.Touch(e.Facts.ID) {
				w.touchEnemy(e, o)
			}
		}
	}
}

func (w *World) touchEnemy(e *enemy.Enemy, o *attack.Object) {
	kind, f, tile := o.Type, &e.Facts, w.Ground.Terrain.At(e.Pos)
	hit := enemy.Hit{Raw: kind.Damage.Of(o.Power) - kind.Heal.Of(o.Power), Ailments: kind.Ailments, Push: kind.Push, From: o.Source(e.Pos)}
	if kind.Exploited&(f.Ailments|w.Catalogue.Underfoot(tile)) != 0 || kind.Finishes && 3*f.Health < f.MaxHealth {
		hit.Raw *= 2
	}
	if p := w.pilotOf(w.hero(o.Maker)); p != nil {
		figures := w.figures(p.Hero)
		if f.Target != p.ID {
			hit.Raw = (100 + figures.Ambush).Of(hit.Raw)
		}
		if strike, _ := figures.Weapon.Blow(); strike == kind {
			hit.Ailments |= figures.Brands
		}
		hit.Attacker, hit.Threat = p.ID, max(10, 100+kind.Threat+figures.Threat).Of(max(hit.Raw, 1))
		if p.Standing() {
			w.restore(p, (figures.Leech + kind.Drains).Of(min(hit.Raw, f.Health)), 0)
		}
	}
	// The ground counts here and not at the owner, since by then the attack may have changed it.
	hit.Ailments = w.Catalogue.CaughtOn(tile, hit.Ailments)
	w.hit(e, hit)
}

// hit is the first step of damage. It has no attacker if a trap, a fire or another enemy did it.
func (w *World) hit(e *enemy.Enemy, hit enemy.Hit) {
	w.send(event{
		Execute: doHit, Main: hit.Attacker, Target: e.Facts.ID, Vector: vector(hit.From),
		Ints: ints{int32(hit.Raw), int32(hit.Ailments), int32(hit.Threat), int32(hit.Push)},
	})
}

func (w *World) touchHero(p *pilot, o *attack.Object) {
	s, kind, figures := &p.Status, o.Type, w.figures(p.Hero)
	if kind.Cures {
		s.Ailments = w.Catalogue.Boons(s.Ailments)
	}
	if w.afflict(p, kind.Ailments); !kind.Hostile() {
		w.restore(p, kind.Heal.Of(o.Power), o.Maker)
		return
	}
	damage, stolen := figures.Lessen(kind.Damage.Of(o.Power)), kind.Steals.Of(s.Gold)
	s.Gold -= stolen
	if damage > 0 {
		w.harm(p, damage, blow{from: o.Maker, attack: kind.ID, stolen: stolen})
	}
	if e := w.enemy(o.Maker); e != nil {
		if figures.Thorns > 0 && floor.Within(s.Pos, e.Pos, 1) {
			pricks := figures.Thorns.Of(figures.BasePower)
			w.hit(e, enemy.Hit{Attacker: p.ID, Raw: pricks, Threat: pricks})
		}
		if kind.Drains > 0 {
			w.hit(e, enemy.Hit{Raw: -kind.Drains.Of(damage)})
		}
	}
	if kind.Push != 0 && !figures.Surefoot {
		w.moveTo(p, w.shove(s.Pos, o.Source(s.Pos), kind.Push))
	}
}
