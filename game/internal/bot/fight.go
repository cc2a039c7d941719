package bot

import (
	"cmp"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	// spareSupplies is how full a bag must be for a bot to use things on a fight that it could win without them.
	spareSupplies = 10
	supplyEvery   = 3 * tick.Second
	// healerFirst puts a healer anywhere in the fight before a target that is beside the bot.
	healerFirst = 2*fightRadius + 4
)

func (b *Bot) survive() choice {
	me := &b.view.Me
	needy := b.friend(func(h *play.Hero) bool {
		return !h.Fallen() && below(h, hurtHealth) && floor.Within(me.Pos, h.Pos, healingReach)
	})
	if below(&me.Hero, hurtHealth) || needy != nil {
		if c := b.skill(content.Heal); c != nil {
			return c
		}
	}
	if b.hurtFor < b.style.Reaction || len(b.foes) == 0 && me.Modifiers.Regen >= 0 {
		return nil
	}
	return cmp.Or(b.item(content.Heal), b.item(content.Protect), b.item(content.Revive))
}

func (b *Bot) rescue() choice {
	me := &b.view.Me
	fallen := b.friend((*play.Hero).Fallen)
	if fallen == nil || b.view.Boss.Furious() {
		return nil
	}
	if c := cmp.Or(b.raising(), b.item(content.Revive)); c != nil && floor.Within(me.Pos, fallen.Pos, healingReach) {
		return c
	}
	if b.foesWithin(me.Pos, 1) > 0 && !floor.Within(me.Pos, fallen.Pos, 1) {
		return nil
	}
	return &play.Intent{Verb: play.Follow, Object: fallen.ID}
}

// raising returns a skill that raises the fallen, if one is ready.
func (b *Bot) raising() choice {
	return b.skillThat(func(s *content.Skill) bool { kind, _ := s.Blow(); return kind != nil && kind.Revives })
}

func (b *Bot) fight() choice {
	me := &b.view.Me
	if b.stalledFor > longestDither && b.quarry != 0 {
		// Enemies across a gap may come and go from sight for ever.
		return &play.Intent{Verb: play.Attack, Object: b.quarry}
	}
	begun := slices.ContainsFunc(b.foes, func(e *play.Enemy) bool { return e.After != play.NoSeat })
	if len(b.foes) == 0 || !begun && b.follows() || b.view.Room.Carrier == me.ID {
		return nil // a companion lets its leader pick the fights
	}
	if b.alertFor < b.style.Reaction {
		return &play.Intent{Verb: play.Halt}
	}
	foe := slices.MinFunc(b.foes, func(x, y *play.Enemy) int { return b.urgency(x) - b.urgency(y) })
	seesTarget := slices.ContainsFunc(b.foes, func(e *play.Enemy) bool { return e.ID == me.Target })
	if me.Doing == play.Attack && !seesTarget && foe.After == play.NoSeat {
		return &play.Intent{Verb: play.Attack} // or it would dither between two round a corner
	}
	b.quarry = foe.ID
	if foe.Turns && foe.Species.Elite.Shield == content.FromAfar {
		return &play.Intent{Verb: play.GoTo, Pos: foe.Pos}
	}
	if foe.ID == me.Target {
		if c := b.strikeHard(foe); c != nil {
			return c
		}
		if c := b.footwork(foe); c != nil {
			return c
		}
	}
	return &play.Intent{Verb: play.Attack, Object: foe.ID}
}

// urgency is lower for the enemy to fight first.
func (b *Bot) urgency(e *play.Enemy) int {
	score := 2 * floor.Steps(b.view.Me.Pos, e.Nearest(b.view.Me.Pos))
	if e.Species.Apes && e.ID != b.view.Lantern.Bearer && !b.style.Heedless {
		score += 4 * floor.Width // it casts no light
	}
	if e.ID == b.view.Me.Target {
		score -= 3
	}
	if leader := b.leader(); !leader.Bot && e.After == leader.Seat {
		score -= 2 // a companion stands by its person
	}
	if call := b.called(play.GetThat); call != nil && floor.Within(call.Pos, e.Nearest(call.Pos), 1) {
		score -= healerFirst
	}
	if e.Species.Boss {
		score += 6 // what it summons dies sooner
	}
	if 3*e.Health < e.MaxHealth {
		score -= 2
	}
	if heals(e.Species) {
		score -= healerFirst
	}
	return score
}

// heals reports whether a species mends its allies.
func heals(species *content.Species) bool {
	return slices.ContainsFunc(species.Scripts(), func(s *content.Script) bool {
		blow, _ := s.Blow()
		return blow != nil && blow.Heal > 0
	})
}

func (b *Bot) strikeHard(foe *play.Enemy) choice {
	me := &b.view.Me
	beside := b.foesWithin(me.Pos, 1)
	chasesFriend := foe.After != play.NoSeat && foe.After != me.Seat
	pressed := beside > 1 || beside > 0 && (chasesFriend || foe.Species.Boss)
	hard := foe.Species.Boss || len(b.foes) >= 3
	switch {
	case beside > 0 && me.Weapon.Range > 2 && b.skill(content.Escape) != nil:
		return b.skill(content.Escape)
	case pressed && b.skill(content.Protect) != nil:
		return b.skill(content.Protect)
	case b.harm() != nil:
		return b.harm()
	case hard && b.skill(content.Boost) != nil:
		return b.skill(content.Boost)
	case (foe.Species.Boss || hard && len(me.Bag) > spareSupplies) && b.view.Clock >= b.suppliesAt:
		b.suppliesAt = b.view.Clock + supplyEvery
		return cmp.Or(b.item(content.Boost), b.item(content.Harm))
	}
	return nil
}

// reaches reports whether an action would touch the target.
func (b *Bot) reaches(a *content.Action) bool {
	v := b.view
	target, at := v.Enemy(v.Me.Target), v.Me.Pos
	if target != nil {
		at = target.Nearest(v.Me.Pos)
	}
	switch {
	case a.Purpose != content.Harm:
		return true
	case target == nil:
		return false
	case a.Range == 0:
		_, body := a.Blow()
		return body != nil && floor.Within(v.Me.Pos, at, body.Size) && v.Terrain.InLine(v.Me.Pos, at)
	default:
		inLine := a.Range > 2 || v.Me.Pos.X == at.X || v.Me.Pos.Y == at.Y
		return inLine && floor.Steps(v.Me.Pos, at) <= a.Range && v.Terrain.InLine(v.Me.Pos, at)
	}
}

func (b *Bot) skill(purpose content.Purpose) choice {
	return b.skillThat(func(s *content.Skill) bool { return s.Purpose == purpose && b.reaches(&s.Action) })
}

func (b *Bot) skillThat(fits func(*content.Skill) bool) choice {
	me := &b.view.Me
	for slot, s := range me.Skills {
		if !b.style.NoSkills && me.Cooldowns[slot] == 0 && fits(s) {
			return &play.Intent{Verb: play.Cast, Slot: slot}
		}
	}
	return nil
}

func (b *Bot) item(purpose content.Purpose) choice {
	for _, it := range b.view.Me.Bag {
		if it.Kind.Slot == content.Consumable && it.Kind.Purpose == purpose && b.reaches(&it.Kind.Action) {
			return &play.Intent{Verb: play.Use, Object: it.ID}
		}
	}
	return nil
}
