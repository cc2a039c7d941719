package bot

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	lanternRadius = 4
	// A bot that has found no true strike for this long stops holding its skills for one.
	longestHold = 3 * tick.Second
)

// harm returns a harmful skill. A bot that heeds its feet holds one back for the opening after a true strike.
func (b *Bot) harm() choice {
	first := b.skill(content.Harm)
	if first == nil || b.style.Heedless || b.view.Me.Opening || b.poisedFor > longestHold {
		return first
	}
	held := b.view.Me.Skills[first.Slot]
	return b.skillThat(func(s *content.Skill) bool {
		return s != held && s.Purpose == content.Harm && b.reaches(&s.Action)
	})
}

// footwork moves as the bot's weapon and relics want.
func (b *Bot) footwork(foe *play.Enemy) choice {
	me := &b.view.Me
	if b.style.Heedless || foe.After == play.NoSeat || b.stalledFor > longestDither {
		return nil
	}
	if c := b.placeLantern(); c != nil {
		return c
	}
	switch poised := me.Poised && b.poisedFor >= b.style.Reaction; {
	case !poised:
		return nil
	case slices.Contains(me.Spots, me.Pos):
		return &play.Intent{Verb: play.Halt}
	case slices.Contains(me.Spots, foe.Nearest(me.Pos)):
		return &play.Intent{Verb: play.Step, Dir: floor.Toward(me.Pos, foe.Nearest(me.Pos))}
	default:
		return b.goToSpot(foe)
	}
}

// goToSpot heads for the nearest safe one, and of those the farthest from the enemy.
func (b *Bot) goToSpot(foe *play.Enemy) choice {
	me := &b.view.Me
	spots := slices.DeleteFunc(slices.Clone(me.Spots), func(p floor.Point) bool { return !b.safe(p) })
	if len(spots) == 0 {
		return nil
	}
	cost := func(p floor.Point) int { return floor.Width*floor.Steps(me.Pos, p) - floor.Steps(p, foe.Pos) }
	return &play.Intent{Verb: play.GoTo, Pos: slices.MinFunc(spots, func(p, q floor.Point) int {
		return cost(p) - cost(q)
	})}
}

func (b *Bot) safe(p floor.Point) bool {
	v := b.view
	marked := slices.ContainsFunc(v.Marks, func(m play.AttackTile) bool { return m.Pos == p && m.Threatens() })
	furnished := slices.ContainsFunc(v.Fixtures, func(f play.Fixture) bool { return f.Pos == p && !f.Spent })
	return v.Terrain.Walkable(p) && v.Terrain.At(p) != floor.Embers && v.EnemyAt(p) == nil && !marked && !furnished
}

// placeLantern sets the Lantern down for a relic that wants it so. In an arena the boss's idea decides.
func (b *Bot) placeLantern() choice {
	wanted := b.holds(func(r *content.Rule) bool { return r.Asks(content.IfSetDown) })
	if wanted && b.bearsLantern() && !b.view.Arena.Act.Shut() && b.foesWithin(b.view.Me.Pos, lanternRadius) > 0 {
		return &play.Intent{Verb: play.UseLantern}
	}
	return nil
}
