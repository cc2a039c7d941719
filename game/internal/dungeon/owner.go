package dungeon

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	noticeEvery     tick.Count = 6
	nearThreat                 = 6 // for each report spent close by
	closeBy                    = 3
	hiddenNotice               = 2  // how near an enemy must be to see a hidden hero
	packRadius                 = 3  // an enemy that wakes rouses those this near, and a tile farther for each hero
	forgetBeyond               = 14 // tiles
	thriving                   = 3  // health a second, on floor 1
	dummyMendsAfter            = 5 * tick.Second
)

func (w *World) owns(e *enemy.Enemy) bool { return e.Facts.Owner == w.self }

// tickEnemies walks every enemy, and thinks for those that this peer owns.
func (w *World) tickEnemies() {
	// Thinking can add enemies but removes none: deaths wait for settleHits.
	for _, e := range w.Enemies {
		e.StepIn.Down()
		e.Elapsed++
		for i := range e.Cooldowns {
			e.Cooldowns[i].Down()
		}
		effect := w.Catalogue.Effect(e.Facts.Ailments)
		lasting := e.Timers.Tick(w.Catalogue, e.Facts.Ailments, w.Ground.Terrain.At(e.Pos) == floor.Water)
		if w.owns(e) {
			w.suffer(e, &effect, lasting)
			w.weighThreat(e)
		}
		// Weighing threat may have handed it over.
		if w.owns(e) && !effect.Stuns && e.Facts.Health > 0 {
			w.think(e, &effect)
		}
		if e.StepIn == 0 && !effect.Stuns && !effect.Roots {
			w.advance(e)
		}
	}
}

// advance takes the next step of an enemy's route.
func (w *World) advance(e *enemy.Enemy) {
	if len(e.Route) > 0 {
		w.crowd.Remove(e.Pos)
		e.Facing = floor.Toward(e.Pos, e.Route[0])
		e.Pos, e.Route = e.Route[0], e.Route[1:]
		e.StepIn = w.Catalogue.Effect(e.Facts.Ailments).Speed.Hasten(e.Species.Step)
		w.crowd.Add(e.Pos)
	}
}

// suffer sends what ailments, the ground and time do to an enemy, as results with no hit.
func (w *World) suffer(e *enemy.Enemy, effect *content.Modifiers, lasting content.Ailments) {
	var hit enemy.Hit
	if (w.clock+tick.Count(e.Facts.ID))%tick.Second == 0 {
		regen, tile := effect.Regen, w.Ground.Terrain.At(e.Pos)
		if tile == e.Species.Thrives {
			regen += thriving
		}
		if tile == floor.Embers && e.Awake() {
			hit.Ailments = w.Catalogue.Underfoot(tile)
		}
		hit.Raw = -w.scale().Of(regen)
	}
	if e.Mind.Unhurt++; e.Species.Dummy && e.Mind.Unhurt == dummyMendsAfter {
		hit.Raw = -e.Facts.MaxHealth
	}
	over := e.Facts.Ailments &^ lasting
	if hit == (enemy.Hit{}) && over == 0 {
		return
	}
	result := e.Resolve(w.Catalogue, hit, w.floorLight().Has(e.Pos))
	if result.Ended |= over; result != (enemy.Result{}) {
		w.sendResult(e, hit, result)
	}
}

func (w *World) sendResult(e *enemy.Enemy, hit enemy.Hit, r enemy.Result) {
	w.send(event{
		Execute: doResult, Main: e.Facts.ID, Target: hit.Attacker, Vector: vector(e.Pos),
		Ints: ints{int32(hit.ID), int32(r.Damage), int32(r.Gained), int32(r.Ended)},
	})
}

// settleHits is the second step of damage, for every kept hit on an enemy that this peer owns now.
func (w *World) settleHits() {
	for _, hit := range slices.Clone(w.Hits) {
		e := w.enemy(hit.Enemy)
		if e == nil || !w.owns(e) || e.Facts.Health == 0 {
			continue
		}
		w.sendResult(e, hit, e.Resolve(w.Catalogue, hit, w.floorLight().Has(e.Pos)))
		if hit.Push != 0 && e.Facts.Health > 0 && !e.Species.Boss && e.Species.Gait != content.Rooted {
			w.land(e, w.shove(e.Pos, hit.From, hit.Push))
		}
		e.Mind.Unhurt = 0
		if attacker := w.hero(hit.Attacker); attacker != nil && attacker.Seated() {
			if !e.Awake() || hit.Threat > int(slices.Max(e.Mind.Threat[:])) {
				e.Mind.ReportIn = 0 // a taunt should not wait for the next report
			}
			e.Mind.Threat.Raise(attacker.Seat, hit.Threat)
		}
	}
	for {
		e := first(w.Enemies, func(e *enemy.Enemy) bool { return e.Facts.Health <= 0 && w.owns(e) })
		if e == nil {
			return
		}
		if last := e.Species.OnDeath; last != nil {
			w.send(action(last, e.Facts.ID, 0, e.Pos, e.Pos, e.Facts.Power))
			w.runPending()
		}
		w.send(event{Execute: doDeath, Main: e.Facts.ID, Vector: vector(e.Pos)})
	}
}

// weighThreat notices heroes, and at intervals sends the table and decides whom to chase.
func (w *World) weighThreat(e *enemy.Enemy) {
	e.Mind.ReportIn.Down()
	if !e.Awake() {
		// Sleepers take turns to look, so that a full floor costs little.
		if (w.clock+tick.Count(e.Facts.ID))%noticeEvery == 0 {
			w.notice(e)
		}
		if e.Mind.Threat == (enemy.Threat{}) && w.isHost() {
			return
		}
	} else if target := w.hero(e.Facts.Target); target != nil && target.Standing() && e.Mind.ReportIn > 0 {
		return
	}
	e.Mind.ReportIn = enemy.ReportEvery
	for seat := range play.Seat(play.Seats) {
		threat := &e.Mind.Threat[seat]
		switch h := w.inSeat(seat); {
		case h == nil || !h.Standing() || w.figures(h).Vanishes:
			*threat = 0
		case !floor.Within(e.Pos, h.Status.Pos, forgetBeyond) || e.Species.Dummy:
			*threat /= 2
		case floor.Within(e.Pos, h.Status.Pos, closeBy) && w.canSee(e, h):
			*threat += nearThreat - *threat/10
		case e.Species.Gait == content.Rooted && !w.canSee(e, h):
			*threat -= (*threat + 9) / 10 // it cannot give chase, so it forgets, and lets the hero rest
		default:
			*threat -= *threat / 10
		}
	}
	w.report(e)
}

func (w *World) notice(e *enemy.Enemy) {
	for h := range w.party() {
		if h.Standing() && w.canSee(e, h) {
			e.Mind.Threat.Raise(h.Seat, nearThreat+e.Species.Notice-floor.Steps(e.Pos, h.Status.Pos)/2)
		}
	}
}

func (w *World) canSee(e *enemy.Enemy, h *hero.Hero) bool {
	at := h.Status.Pos
	if !floor.Within(e.Pos, at, e.Species.Notice) || !w.Ground.Terrain.InLine(e.Pos, at) {
		return false
	}
	figures := w.figures(h)
	return !figures.Vanishes && (floor.Within(e.Pos, at, hiddenNotice) || w.Ground.Terrain.At(at) != floor.Grass && !figures.Hides)
}

// report sends the threat table and the target, and hands the enemy to the target's peer.
func (w *World) report(e *enemy.Enemy) {
	f, current := &e.Facts, play.NoSeat
	if h := w.hero(f.Target); h != nil {
		current = h.Seat
	}
	target, owner := play.Instance(0), w.Room.Roster().Host()
	if h := w.inSeat(e.Mind.Threat.Highest(current)); h != nil {
		target, owner = h.ID, h.Peer
		if !e.Awake() {
			w.rousePack(e, h.Seat)
		}
	}
	table := event{Execute: doThreat, Main: f.ID, Target: target, Ints: e.Mind.Threat}
	switch {
	case owner != w.self && w.Room.Roster().Has(owner):
		w.send(table, event{
			Execute: doHandOver, Main: f.ID, Vector: vector(e.Pos),
			Ints: ints{int32(owner), int32(f.Epoch + 1), int32(f.Health), int32(f.Ailments)},
		})
	case target != f.Target || e.Mind.Threat != f.Threat:
		w.send(table)
	}
}

func (w *World) rousePack(e *enemy.Enemy, seat play.Seat) {
	for o := range w.census.near(e.Pos, packRadius+w.partySize()) {
		if o != e && w.owns(o) && !o.Awake() && !o.Disguised() && w.Ground.Terrain.InLine(e.Pos, o.Pos) {
			o.Mind.Threat.Raise(seat, nearThreat)
		}
	}
}
