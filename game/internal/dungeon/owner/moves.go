package owner

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/fixture"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// restTime is how long an enemy waits before it thinks again, when there was nothing to do.
const restTime tick.Count = 4

// think has an enemy carry on a move, start one, or walk.
func (o *Owner) think(e *enemy.Enemy, effect *content.Modifiers) {
	target, move := o.world.Hero(e.Facts.Target), e.Move()
	if move != nil && e.Elapsed < move.Lasts && target != nil {
		o.fireCues(e, move, target)
		return
	}
	if move == nil {
		e.Mind.RestFor.Down()
		if e.StepIn > 0 || e.Mind.RestFor > 0 {
			return
		}
	}
	if target != nil && target.Standing() && (o.startMove(e, target, effect) || o.startWalk(e, target, effect)) {
		return
	}
	e.Mind.RestFor = restTime
	if e.Facts.Animation != enemy.Idle {
		o.animate(e, enemy.Idle, e.Pos, e.Facing)
	}
}

// startMove starts the first of the species' moves that can be made.
func (o *Owner) startMove(e *enemy.Enemy, target *hero.Hero, effect *content.Modifiers) (started bool) {
	if effect.Scares {
		return false
	}
	for i := range e.Species.Moves {
		move := &e.Species.Moves[i]
		inPhase := len(move.Phases) == 0 || slices.Contains(move.Phases, e.Phase())
		if e.Cooldowns[i] > 0 || !inPhase {
			continue
		}
		tooSoon := o.world.Ground.Arena.Act == play.Fighting && o.world.ActFor < move.After
		if tooSoon || !o.holds(move.If) {
			continue
		}
		blinded := effect.Blinds && move.Range > 1 && !move.Blind
		tooNear := move.Beyond > 0 && floor.Steps(e.Pos, target.Status.Pos) <= move.Beyond
		if blinded || tooNear {
			continue
		}
		if aim, ok := o.aim(e, move, target, 0); ok {
			o.animate(e, enemy.FirstMove+enemy.Animation(i), e.Pos, floor.Toward(e.Pos, aim))
			o.fireCues(e, move, target)
			return true
		}
	}
	return false
}

// fireCues sends the scripts whose time has come. Cued is a fact, so a new owner neither repeats nor skips one.
func (o *Owner) fireCues(e *enemy.Enemy, move *content.Move, target *hero.Hero) {
	for i := e.Facts.Cued; i < len(move.Beats) && move.Beats[i].At <= e.Elapsed; i++ {
		act := func(at *hero.Hero, aim floor.Point) {
			o.send(&event.EnemyAction{
				Execute: move.Beats[i].Execute, Who: e.Facts.ID, Target: at.ID,
				Origin: e.Pos, Aim: aim, Power: o.power(e),
			})
		}
		aim, ok := o.aim(e, move, target, i)
		if !ok {
			aim = o.ahead(e, move.Range)
		}
		act(target, aim)
		for h := range o.world.Party() {
			if move.Beats[i].Everyone && h != target && h.Standing() && o.reaches(e, move, h.Status.Pos) {
				act(h, h.Status.Pos)
			}
		}
	}
}

func (o *Owner) reaches(e *enemy.Enemy, move *content.Move, p floor.Point) bool {
	if move.Blind {
		return floor.Within(e.Pos, p, move.Range)
	}
	return o.world.InReach(e.Nearest(p), p, move.Range) && (!move.Straight || p.X == e.Pos.X || p.Y == e.Pos.Y)
}

// aim returns where a move's cue would go, if anything is in its reach.
func (o *Owner) aim(e *enemy.Enemy, move *content.Move, target *hero.Hero, cue int) (floor.Point, bool) {
	reaches := func(p floor.Point) bool { return o.reaches(e, move, p) }
	switch move.Aim {
	case content.AtAlly:
		var worst *enemy.Enemy
		lost := func(ally *enemy.Enemy) int { return ally.Facts.MaxHealth - ally.Facts.Health }
		for ally := range o.world.Near(e.Pos, move.Range) {
			needier := lost(ally) > 0 && (worst == nil || lost(ally) > lost(worst))
			if needier && ally != e && !ally.Hidden && reaches(ally.Pos) {
				worst = ally
			}
		}
		if worst == nil {
			return e.Pos, false
		}
		return worst.Pos, true
	case content.AtLight:
		lit := pick.First(o.world.Ground.Fixtures, func(f *fixture.Fixture) bool { return f.Burns() && reaches(f.Pos) })
		if lit == nil {
			return e.Pos, false
		}
		return lit.Pos, true
	case content.AtEach:
		// Those at the back get it first.
		others := slices.DeleteFunc(slices.Collect(o.world.Party()), func(h *hero.Hero) bool {
			return h == target || !h.Standing() || !reaches(h.Status.Pos)
		})
		if cue < len(others) {
			target = others[(cue+int(e.Facts.Tenure))%len(others)]
		}
	case content.AtTarget:
	}
	return target.Status.Pos, reaches(target.Status.Pos)
}

// power returns the strength of an enemy's moves now.
func (o *Owner) power(e *enemy.Enemy) int {
	might := o.world.Catalogue.Effect(e.Facts.Ailments).Might + o.world.Fury()
	if o.world.Ground.Lantern.Low() {
		might += boldMight
	}
	return (100 + might).Of(e.Facts.Power)
}
