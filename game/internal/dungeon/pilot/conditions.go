package pilot

import (
	"cmp"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// The figures in the conditions of rules. Descriptions in the catalogue quote them.
const (
	stillAfter = 2 * tick.Second
	lateAfter  = 120 * tick.Second
	runUp      = 3 // tiles
	nearby     = 2 // tiles
	leapReach  = 5 // from one enemy to the next
)

// allows reports whether all of a rule's conditions hold. The enemy is nil if the moment has none.
func (r *rules) allows(rule *content.Rule, foe *enemy.Enemy) bool {
	terrain := &r.world.Ground.Terrain
	var ailments content.Ailments
	if foe != nil {
		ailments = foe.Facts.Ailments | r.world.Catalogue.Underfoot(terrain.At(foe.Pos))
	}
	return (rule.Wants == 0 || rule.Wants&ailments != 0) && r.allHold(rule.If, foe)
}

func (r *rules) allHold(conditions []content.Condition, foe *enemy.Enemy) bool {
	return !slices.ContainsFunc(conditions, func(c content.Condition) bool {
		if c.OfEnemy() {
			return foe == nil || !r.holdsOf(c, foe)
		}
		return !r.holds(c)
	})
}

func (r *rules) holds(c content.Condition) bool {
	w, s := r.world, &r.Status
	switch c {
	case content.IfStill:
		return r.StillFor >= stillAfter
	case content.IfRunning:
		return r.Ran >= runUp
	case content.IfTogether:
		return r.friendNear(s.Pos, nearby) != nil
	case content.IfLate:
		return w.Tally.Time-w.CameAt >= lateAfter && w.Boss() == nil
	case content.IfSetDown:
		return w.Lantern().SetDown()
	default:
		return false
	}
}

func (r *rules) holdsOf(c content.Condition, foe *enemy.Enemy) bool {
	at, f := r.Status.Pos, &foe.Facts
	switch c {
	case content.IfClose:
		return floor.Within(at, foe.Pos, 1)
	case content.IfUnwary:
		return f.Target != r.ID
	case content.IfDying:
		return 3*f.Health < f.MaxHealth
	case content.IfFlanked:
		return r.friendNear(foe.Pos, nearby) != nil
	case content.IfNearest:
		return r.Hero == pick.Nearest(r.world.Heroes, foe.Pos, func(h *hero.Hero) (floor.Point, bool) {
			return h.Status.Pos, h.Standing()
		})
	default:
		return false
	}
}

// friendNear returns the nearest other hero who stands within a radius of a place, or nil.
func (r *rules) friendNear(place floor.Point, radius int) *hero.Hero {
	return pick.Nearest(r.world.Heroes, place, func(h *hero.Hero) (floor.Point, bool) {
		return h.Status.Pos, h != r.Hero && h.Standing() && floor.Within(place, h.Status.Pos, radius)
	})
}

// find returns where a spot is at this moment, if there is such a place.
func (r *rules) find(spot content.Spot, rule *content.Rule, m moment) (at floor.Point, found bool) {
	switch {
	case spot == content.AtHero:
		return cmp.Or(m.left, r.Status.Pos), true
	case spot == content.AtLantern:
		at = r.world.Lantern().Pos
		return at, floor.Within(r.Status.Pos, at, play.LanternThrow)
	case spot == content.AtFriend:
		if friend := r.friendNear(r.Status.Pos, friendReach); friend != nil {
			return friend.Status.Pos, true
		}
	case spot == content.AtVictim:
		if e := r.victim(rule); e != nil {
			return e.Nearest(r.Status.Pos), true
		}
	case m.foe == nil:
	case spot == content.AtEnemy:
		return m.foe.Nearest(r.Status.Pos), true
	case spot == content.AtNextEnemy:
		if next := r.nextFoe(m.foe); next != nil {
			return next.Pos, true
		}
	}
	return at, false
}

// nextFoe returns the nearest other enemy that is in the fight, or nil.
func (r *rules) nextFoe(foe *enemy.Enemy) *enemy.Enemy {
	return pick.Nearest(r.world.Enemies, foe.Pos, func(e *enemy.Enemy) (floor.Point, bool) {
		return e.Pos, e != foe && e.Facts.Health > 0 && e.Fighting() && r.world.InReach(foe.Pos, e.Pos, leapReach)
	})
}

// victim returns an enemy in a rule's range that is in the fight, or is being drawn into it,
// and meets its conditions, or nil.
func (r *rules) victim(rule *content.Rule) *enemy.Enemy {
	return r.eyes.victim(rule.Range, func(e *enemy.Enemy) bool {
		castAt := rule.When == content.WhenCasting && e.Facts.ID == r.eyes.Target
		return (e.Fighting() || castAt) && r.allows(rule, e)
	})
}
