package pilot

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// partOf returns which of the hero's parts an action is. What a relic does is none, so that relics do not feed on it.
func (r *rules) partOf(script event.Execute, form play.Form) (part content.Part) {
	figures := r.figures()
	slot := slices.IndexFunc(figures.Skills[:], func(s *content.Skill) bool { return s.Execute == script })
	switch {
	case form.Relic != 0:
		return 0
	case script == figures.Weapon.Execute && form.True:
		return content.Weapon | content.TrueStrike
	case script == figures.Weapon.Execute:
		return content.Weapon
	case slot < 0:
		return 0
	case slot == 0:
		part = content.FirstSkill
	}
	if form.True {
		part |= content.TrueSkill
	}
	return part | content.Skills
}

// reshape gives an action the body that a relic has for its part.
func (r *rules) reshape(action *event.HeroAction, part content.Part) {
	for _, held := range r.figures().Relics {
		if held.Edge != nil && held.Rewrites&part != 0 && held.Edge.Body.Get() != nil {
			action.Body = held.Edge.Body.Get().ID
		}
	}
}

// sharpen adds to a hit the edges of the part that makes it.
func (r *rules) sharpen(hit *enemy.Hit, e *enemy.Enemy, part content.Part) {
	plain := hit.Raw
	for _, held := range r.figures().Relics {
		if edge := held.Edge; edge != nil && held.Rewrites&part != 0 && r.allHold(edge.If, e) {
			u, extra := r.useOf(held.Name, 0), held.Bonus().Of(plain)
			hit.Raw, hit.Ailments, hit.Push = hit.Raw+extra, hit.Ailments|edge.Ailments, hit.Push+edge.Push
			u.Acts, u.ActedAt = u.Acts+1, r.world.Clock
			u.credit(e, extra)
		}
	}
}

// hit is any attack of the hero's that is about to land. If a relic made it, that relic is credited.
func (r *rules) hit(e *enemy.Enemy, o *attack.Object, damage int) {
	if relic := r.world.Catalogue.Relics.ByID(o.Form.Relic); relic != nil {
		r.useOf(relic.Name, 0).credit(e, damage)
	}
	r.react(moment{when: content.WhenHitting, foe: e, part: r.partOf(o.Script, o.Form)})
}

func (u *use) credit(e *enemy.Enemy, damage int) {
	if !e.Species.Dummy {
		u.Dealt += min(damage, e.Facts.Health)
	}
}

// gatherTime is how long the hits of a hero's relics on one enemy are added up. So they make one event and one number.
const gatherTime = tick.Second / 3

func (r *rules) gather(hit enemy.Hit) {
	i := slices.IndexFunc(r.Gathered, func(h enemy.Hit) bool { return h.Enemy == hit.Enemy })
	if i < 0 {
		r.Gathered = append(r.Gathered, hit)
		return
	}
	sum := &r.Gathered[i]
	sum.Raw, sum.Threat, sum.Ailments = sum.Raw+hit.Raw, sum.Threat+hit.Threat, sum.Ailments|hit.Ailments
}

func (r *rules) sendGathered() {
	for _, hit := range r.Gathered {
		if r.world.Enemy(hit.Enemy) != nil {
			r.send(&event.Hit{Hit: hit})
		}
	}
	r.Gathered = nil
}
