package pilot

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
)

// foesInSight returns the enemies that the hero can see from where it stands, or is shut in with, nearest first.
func (p *Pilot) foesInSight() (foes []*enemy.Enemy) {
	w, at := p.world, p.Status.Pos
	for _, e := range w.Enemies {
		near := floor.Within(at, e.Nearest(at), state.SightOfFoes) && w.Sight.InLineOf(p.Seat, e.Pos)
		if (near || w.Ground.Arena.ShutsIn(e.Pos)) && w.Shows(e) && !w.Dormant(e) {
			foes = append(foes, e)
		}
	}
	slices.SortStableFunc(foes, func(a, b *enemy.Enemy) int { return floor.Steps(at, a.Pos) - floor.Steps(at, b.Pos) })
	return foes
}

// nearestDanger returns the nearest enemy in sight that is no dummy, or nil.
func (p *Pilot) nearestDanger() *enemy.Enemy {
	return pick.First(p.foesInSight(), func(e *enemy.Enemy) bool { return !e.Species.Dummy })
}

// chooseTarget keeps the target while it is in sight, and otherwise takes the nearest enemy.
func (p *Pilot) chooseTarget() {
	if e := p.world.Enemy(p.Target); e != nil && (p.world.Shows(e) || p.legs.order.verb == play.Attack) {
		return
	}
	p.Target = 0
	if foes := p.foesInSight(); len(foes) > 0 {
		p.Target = foes[0].Facts.ID
	}
}

func (p *Pilot) nextTarget() {
	if foes := p.foesInSight(); len(foes) > 0 {
		current := slices.IndexFunc(foes, func(e *enemy.Enemy) bool { return e.Facts.ID == p.Target })
		p.Target = foes[(current+1)%len(foes)].Facts.ID
	}
}

// victim returns the target if it is within reach, or else the nearest enemy that is and passes the test.
func (p *Pilot) victim(reach int, pass func(*enemy.Enemy) bool) *enemy.Enemy {
	w, at := p.world, p.Status.Pos
	fits := func(e *enemy.Enemy) (floor.Point, bool) {
		return e.Nearest(at), w.InReach(at, e.Nearest(at), reach) && w.Shows(e) && !w.Dormant(e) && pass(e)
	}
	if e := w.Enemy(p.Target); e != nil {
		if _, ok := fits(e); ok {
			return e
		}
	}
	return pick.Nearest(w.Enemies, at, fits)
}

// strikeIfAble keeps a hero that stands still attacking. It wakes nothing that it was not told to.
func (p *Pilot) strikeIfAble() {
	if p.StrikeIn > 0 || p.legs.stepIn > 0 || !p.canAct() {
		return
	}
	e := p.victim(p.figures().Weapon.Range, func(e *enemy.Enemy) bool {
		return e.Fighting() || e.Facts.ID == p.Target && (p.legs.order.verb == play.Attack || floor.Steps(e.Nearest(p.Status.Pos), p.Status.Pos) == 1)
	})
	if e != nil {
		p.Strike(e)
	}
}

// Strike swings or shoots the weapon at an enemy, if it is ready.
func (p *Pilot) Strike(e *enemy.Enemy) {
	if figures := p.figures(); p.StrikeIn == 0 && p.canAct() && !p.carriesPail() {
		p.StrikeIn = figures.Tempo.Hasten(figures.Weapon.Cooldown)
		p.perform(&figures.Weapon.Action, e.Facts.ID, e.Nearest(p.Status.Pos))
		p.rules.struck(e)
	}
}

func (p *Pilot) cast(slot int) {
	if slot < 0 || slot >= content.SkillSlots || p.Cooldowns[slot] > 0 || !p.canAct() || p.carriesPail() {
		return
	}
	figures := p.figures()
	if figures.Silences {
		p.tell(play.Bad, "You are silenced, and can use no skill.")
		return
	}
	skill := figures.Skills[slot]
	if aim, target, ok := p.aimFor(&skill.Action, skill.Name); ok {
		p.Cooldowns[slot], p.spending = figures.Focus.Hasten(skill.Cooldown), momentTime
		p.perform(&skill.Action, target, aim)
		p.trigger(content.WhenCasting)
	}
}

// aimFor returns where an action would go. One that has a range needs an enemy within it.
func (p *Pilot) aimFor(a *content.Action, name string) (aim floor.Point, target play.Instance, ok bool) {
	e := p.world.Enemy(p.Target)
	if a.Range > 0 {
		e = p.victim(a.Range, func(*enemy.Enemy) bool { return true })
	}
	switch behind := p.Status.Pos.Sub(p.Status.Facing.Delta()); {
	case e != nil:
		return e.Nearest(p.Status.Pos), e.Facts.ID, true
	case a.Range > 0:
		p.tell(play.Note, "Nothing is in range of "+name+".")
		return aim, 0, false
	case floor.Inside(behind): // with nothing to flee from, an escape goes the way that the hero faces
		return behind, 0, true
	default:
		return p.Status.Pos, 0, true
	}
}

// perform turns the hero to its aim, and acts.
func (p *Pilot) perform(a *content.Action, target play.Instance, aim floor.Point) {
	if a.Range > 0 {
		p.Status.Facing = floor.Toward(p.Status.Pos, aim)
	}
	p.sendAction(a, target, aim)
}

func (p *Pilot) sendAction(a *content.Action, target play.Instance, aim floor.Point) {
	p.send(&event.HeroAction{Execute: a.Execute, Who: p.ID, Target: target, Origin: p.Status.Pos, Aim: aim, Power: p.figures().Power(a.Purpose)})
}
