package owner

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/verb"
	"lanternfall/game/tick"
)

// Do carries out a chore, if it is the deed of an enemy that this peer still owns.
func (o *Owner) Do(chore state.Chore) {
	switch c := chore.(type) {
	case state.Opened:
		o.reactToOpening()
	case state.EnemyDeed:
		if e := o.world.Enemy(c.Enemy); e != nil && o.world.Owns(e) {
			o.doDeed(e, c.Deed)
		}
	}
}

func (o *Owner) doDeed(e *enemy.Enemy, d state.Deed) {
	w := o.world
	switch d.Do {
	case verb.Heal:
		o.send(&event.Hit{Hit: enemy.Hit{Enemy: e.Facts.ID, Raw: -content.Percent(d.Amount).Of(e.Facts.MaxHealth)}})
	case verb.Ail:
		o.send(&event.Hit{Hit: enemy.Hit{Enemy: e.Facts.ID, Ailments: d.Ailment.Get().Flag()}})
	case verb.Perish:
		o.sendResult(e, enemy.Hit{}, enemy.Result{Damage: e.Facts.Health})
	case verb.Summon:
		o.summon(e, d.Species.Get(), d.Amount)
	case verb.Mark:
		o.layMark(e, d)
	case verb.Charge:
		o.charge(e, d.Amount)
	case verb.Stagger:
		o.land(e, e.Pos)
		e.Mind.RestFor = tick.Count(d.Amount) * tick.Second
	case verb.Dash:
		o.land(e, o.ahead(e, d.Amount))
	case verb.Retreat:
		o.land(e, w.Farthest(e.Pos, d.Aim, d.Amount, w.Ground.Terrain.Walkable, w.Free))
	case verb.Blink:
		o.land(e, state.Beside(d.Aim, e.Pos, w.Free))
	}
}

// ahead returns the last free tile of so many, the way that an enemy faces.
func (o *Owner) ahead(e *enemy.Enemy, tiles int) floor.Point {
	far := e.Pos.Add(e.Facing.Delta().Mul(tiles + e.Species.Size))
	if e.Species.Size > 0 {
		return floor.Clamp(far, e.Pos, e.Species.Size+1)
	}
	return o.world.Slide(e.Pos, far, tiles)
}

// summon calls up a brood, each by an event of its own. An enemy that lives keeps two broods about it at most.
func (o *Owner) summon(e *enemy.Enemy, species *content.Species, brood int) {
	vacant := 2 * brood
	for other := range o.world.Near(e.Pos, state.SightOfFoes) {
		if other.Species == species && e.Facts.Health > 0 {
			vacant--
		}
	}
	for _, at := range o.world.FreeNear(e.Pos, 0, min(brood, max(0, vacant))) {
		o.send(&event.Summon{Summoner: e.Facts.ID, Birth: o.world.Birth(species, at)})
	}
}
