package dungeon

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// momentTime is how much time a skill, an item or a wait takes, when time waits for the hero.
const momentTime = tick.Second / 3

// Do acts on an intent for a hero that this peer plays, and sends the outcome at once.
func (w *World) Do(who play.Instance, in play.Intent) {
	p := w.pilotOf(w.hero(who))
	if p == nil {
		return
	}
	if !w.arrange(p, in) && p.Seated() && w.Ground.Begun && !w.Ground.Paused {
		w.look()
		w.act(p, in)
	}
	w.settle()
}

// arrange handles the intents that need neither a seat nor running time.
func (w *World) arrange(p *pilot, in play.Intent) (handled bool) {
	switch in.Verb {
	case play.Halt:
		if p.order.verb != play.Step { // a tap is not taken back
			p.order = order{}
		}
	case play.Browse:
		p.Status.Browsing = in.On
	case play.SetTurns:
		w.turns = in.On
	case play.Pause:
		w.send(event{Execute: askPause, Main: p.ID, Ints: ints{flag(in.On)}})
	case play.Sit:
		w.send(event{Execute: askSeat, Main: p.ID, Ints: ints{flag(in.On)}})
	case play.Ping:
		if floor.Inside(in.Pos) {
			w.send(event{Execute: doPing, Main: p.ID, Vector: vector(in.Pos)})
		}
	case play.SetRules:
		if w.isHost() && in.Rules.Valid() {
			w.sendRules(w.Ground.Seed, in.Rules)
		}
	case play.TakeJob:
		if w.Ground.Place.Camp && w.Catalogue.Jobs.ByID(in.Job) != nil {
			p.Status.Job, p.Status.Picks = in.Job, content.Picks{}
			p.Status.Health = w.figures(p.Hero).MaxHealth
		}
	case play.Pick:
		w.pick(p, in.Slot, in.On)
	case play.MoveCamp:
		if w.isHost() && w.Ground.Place.Camp && in.Slot >= 1 && in.Slot <= w.deepestCamp() {
			w.travel(play.CampBefore(in.Slot), false)
		}
	default:
		return false
	}
	return true
}

func (w *World) pick(p *pilot, choice int, second bool) {
	s, choices := &p.Status, w.figures(p.Hero).Job.Choices
	if choice >= 0 && choice < len(choices) && play.Level(s.XP) >= choices[choice].Level && (s.Picks[choice] == 0 || w.Ground.Place.Camp) {
		s.Picks[choice] = 1 + uint8(flag(second))
	}
}

func (w *World) act(p *pilot, in play.Intent) {
	switch in.Verb {
	case play.Step, play.Walk, play.Sprint, play.GoTo, play.Explore, play.Follow, play.Attack, play.Ready:
		w.giveOrder(p, in)
		w.followOrder(p)
	case play.NextTarget:
		w.nextTarget(p)
	case play.Cast:
		w.cast(p, in.Slot)
	case play.Quaff:
		w.quaff(p)
	case play.Trade:
		w.trade(p, in.Object)
	default:
		w.handleItem(p, in)
	}
}

func (w *World) canAct(p *pilot) bool {
	return p.Standing() && !w.Catalogue.Effect(p.Status.Ailments).Stuns
}

// foesInSight returns the enemies that a hero can see from where it stands, nearest first.
func (w *World) foesInSight(p *pilot) (foes []*enemy.Enemy) {
	at := p.Status.Pos
	for _, e := range w.Enemies {
		if floor.Within(at, e.Pos, sightOfFoes) && w.sight.eyes[p.Seat].sees.Has(e.Pos) && w.shows(e) {
			foes = append(foes, e)
		}
	}
	slices.SortStableFunc(foes, func(a, b *enemy.Enemy) int { return floor.Steps(at, a.Pos) - floor.Steps(at, b.Pos) })
	return foes
}

// chooseTarget keeps the target while it is in sight, and otherwise takes the nearest enemy.
func (w *World) chooseTarget(p *pilot) {
	if e := w.enemy(p.target); e != nil && (w.shows(e) || p.order.verb == play.Attack) {
		return
	}
	p.target = 0
	if foes := w.foesInSight(p); len(foes) > 0 {
		p.target = foes[0].Facts.ID
	}
}

func (w *World) nextTarget(p *pilot) {
	if foes := w.foesInSight(p); len(foes) > 0 {
		current := slices.IndexFunc(foes, func(e *enemy.Enemy) bool { return e.Facts.ID == p.target })
		p.target = foes[(current+1)%len(foes)].Facts.ID
	}
}

// victim returns the target if it is within reach, or else the nearest enemy that is and passes the test.
func (w *World) victim(p *pilot, reach int, pass func(*enemy.Enemy) bool) *enemy.Enemy {
	at := p.Status.Pos
	fits := func(e *enemy.Enemy) (floor.Point, bool) {
		return e.Pos, w.inReach(at, e.Pos, reach) && w.shows(e) && pass(e)
	}
	if e := w.enemy(p.target); e != nil {
		if _, ok := fits(e); ok {
			return e
		}
	}
	return nearest(w.Enemies, at, fits)
}

// strikeIfAble keeps a hero that stands still attacking. It wakes nothing that it was not told to.
func (w *World) strikeIfAble(p *pilot) {
	if p.strikeIn > 0 || p.stepIn > 0 || !w.canAct(p) {
		return
	}
	e := w.victim(p, w.figures(p.Hero).Weapon.Range, func(e *enemy.Enemy) bool {
		return e.Fighting() || e.Facts.ID == p.target && (p.order.verb == play.Attack || floor.Steps(e.Pos, p.Status.Pos) == 1)
	})
	if e != nil {
		w.strike(p, e)
	}
}

func (w *World) strike(p *pilot, e *enemy.Enemy) {
	if figures := w.figures(p.Hero); p.strikeIn == 0 && w.canAct(p) {
		p.strikeIn = figures.Tempo.Hasten(figures.Weapon.Cooldown)
		w.perform(p, &figures.Weapon.Action, e.Facts.ID, e.Pos)
	}
}

func (w *World) perform(p *pilot, a *content.Action, target play.Instance, aim floor.Point) {
	s := &p.Status
	if a.Range > 0 {
		s.Facing = floor.Toward(s.Pos, aim)
	}
	w.send(action(&a.Script, p.ID, target, s.Pos, aim, w.figures(p.Hero).Power(a.Purpose)))
}

// aimFor returns where an action would go. One that has a range needs an enemy within it.
func (w *World) aimFor(p *pilot, a *content.Action, name string) (aim floor.Point, target play.Instance, ok bool) {
	e := w.enemy(p.target)
	if a.Range > 0 {
		if e = w.victim(p, a.Range, func(*enemy.Enemy) bool { return true }); e == nil {
			w.tell(p.Hero, play.Note, "Nothing is in range of "+name+".")
			return aim, 0, false
		}
	}
	if e != nil {
		return e.Pos, e.Facts.ID, true
	}
	// With nothing to flee from, an escape goes the way that the hero faces.
	if behind := p.Status.Pos.Sub(p.Status.Facing.Delta()); floor.Inside(behind) {
		return behind, 0, true
	}
	return p.Status.Pos, 0, true
}

func (w *World) cast(p *pilot, slot int) {
	if slot < 0 || slot >= content.SkillSlots || p.cooldowns[slot] > 0 || !w.canAct(p) {
		return
	}
	figures := w.figures(p.Hero)
	if figures.Silences {
		w.tell(p.Hero, play.Bad, "You are silenced, and can use no skill.")
		return
	}
	skill := figures.Skills[slot]
	if aim, target, ok := w.aimFor(p, &skill.Action, skill.Name); ok {
		p.cooldowns[slot], p.spending = figures.Focus.Hasten(skill.Cooldown), momentTime
		w.perform(p, &skill.Action, target, aim)
		w.trigger(p, content.WhenCasting)
	}
}
