package pilot

import (
	"cmp"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	// MostActs is how many of a hero's rules can act in a second, so that no build floods the messenger.
	// Gear is not counted, since a hero has only three pieces.
	MostActs = 4
	// friendReach is how near a friend must be for a rule to notice them.
	friendReach = 7
	// notableHeal is the least share of full health that counts as being healed.
	notableHeal content.Percent = 8
)

// moment is something that has just happened to a hero, with the enemy or the friend that it concerns.
type moment struct {
	when   content.Trigger
	foe    *enemy.Enemy
	friend *hero.Hero
}

// rules is the part of a pilot that has its gear, vows, talents and relics act.
type rules struct {
	actor     `json:"-"`
	eyes      *eyes
	cooldowns *[content.SkillSlots]tick.Count

	Uses []use `json:"uses"`
	Acts int   `json:"acts"` // in this second

	WasAt     floor.Point      `json:"was_at"`
	StillFor  tick.Count       `json:"still_for"`
	Ran       int              `json:"ran"` // tiles since the last strike
	WasFallen [play.Seats]bool `json:"was_fallen"`
	Lantern   play.Lantern     `json:"lantern"` // as it was
}

// use is how one rule has been used. Gear goes by its slot, so that changing it shortens no wait.
type use struct {
	Script  event.Execute `json:"script"`
	Gear    content.Slot  `json:"gear"`
	ReadyAt tick.Count    `json:"ready_at"`
	Counted int           `json:"counted"` // moments toward its next act
	play.Work
}

func (r *rules) useOf(rule *content.Rule) *use {
	fresh := use{Gear: rule.Gear}
	if rule.Gear == 0 {
		fresh.Script = rule.Execute
	}
	i := slices.IndexFunc(r.Uses, func(u use) bool { return u.Script == fresh.Script && u.Gear == fresh.Gear })
	if i < 0 {
		i, r.Uses = len(r.Uses), append(r.Uses, fresh)
	}
	return &r.Uses[i]
}

// useOfScript returns nil if the script is that of no rule which has been tried.
func (r *rules) useOfScript(script event.Execute) *use {
	if i := slices.IndexFunc(r.Uses, func(u use) bool { return u.Script == script }); i >= 0 {
		return &r.Uses[i]
	}
	return nil
}

// watch finds the moments that no event tells of.
func (r *rules) watch() {
	if r.world.Clock%tick.Second == 0 {
		r.Acts = 0
	}
	r.StillFor++
	if at := r.Status.Pos; at != r.WasAt {
		r.WasAt, r.StillFor, r.Ran = at, 0, r.Ran+1
		r.trigger(content.WhenWalking)
	}
	for h := range r.world.Party() {
		if r.WasFallen[h.Seat] && h.Standing() && h != r.Hero && floor.Within(r.Status.Pos, h.Status.Pos, 2) {
			r.react(moment{when: content.WhenRaising, friend: h})
		}
		r.WasFallen[h.Seat] = !h.Standing()
	}
	was, is := r.Lantern, r.world.Ground.Lantern
	r.Lantern = is
	if (was.Bearer == r.ID) != (is.Bearer == r.ID) {
		r.trigger(content.WhenHandling)
	}
	if is.Fuel > was.Fuel {
		r.trigger(content.WhenFed)
	}
}

// hearHealth finds the moments in a change to anyone's health.
func (r *rules) hearHealth(n state.HealthChanged) {
	own, near := n.Hero == r.Hero, floor.Within(r.Status.Pos, n.Hero.Status.Pos, friendReach)
	switch {
	case own && n.Fell:
		r.react(moment{when: content.WhenFalling})
	case own && n.Change >= notableHeal.Of(r.figures().MaxHealth):
		r.react(moment{when: content.WhenHealed})
	case own:
	case n.Change > 0 && n.By.Hero == r.Hero:
		r.react(moment{when: content.WhenHealing, friend: n.Hero})
	case n.Fell:
		r.react(moment{when: content.WhenFriendFalls, foe: n.By.Enemy, friend: n.Hero})
	case n.Change < 0 && n.By.Enemy != nil && near:
		r.react(moment{when: content.WhenFriendHurt, foe: n.By.Enemy, friend: n.Hero})
	}
}

// react has the hero's rules act, if this is what they wait for.
func (r *rules) react(m moment) {
	if !r.Seated() || !r.Standing() && m.when != content.WhenFalling {
		return
	}
	for _, rule := range r.figures().Rules {
		if rule.When == m.when {
			r.try(rule, m)
		}
	}
}

func (r *rules) trigger(when content.Trigger) { r.react(moment{when: when}) }

func (r *rules) try(rule *content.Rule, m moment) {
	u := r.useOf(rule)
	if r.world.Clock < u.ReadyAt || rule.Gear == 0 && r.Acts >= MostActs {
		return
	}
	if m.foe == nil && rule.Range > 0 {
		m.foe = r.victim(rule)
		if m.foe == nil {
			return
		}
	}
	if !r.allows(rule, m.foe) {
		return
	}
	origin, hasOrigin := r.find(rule.Origin, rule, m)
	aim, hasAim := r.find(rule.Aim, rule, m)
	if !hasOrigin || !hasAim {
		return
	}
	u.Counted++
	if u.Counted < rule.Every {
		return
	}
	u.Counted, u.ReadyAt, u.Acts = 0, r.world.Clock+rule.Cooldown, u.Acts+1
	if rule.Gear == 0 {
		r.Acts++
	}
	r.world.Later(state.RuleDue{Hero: r.Hero, Rule: rule, Origin: origin, Aim: aim})
}

func (r *rules) act(due state.RuleDue) {
	rule := due.Rule
	if rule.Gear != 0 && rule.Origin == content.AtHero {
		due.Origin = r.Status.Pos // it goes along with a hero who has been thrown since
	}
	power := cmp.Or(rule.Power, 100).Of(r.figures().Power(rule.Purpose))
	if rule.Gear != 0 {
		power = r.figures().Hold.Offence.Of(power)
	}
	r.send(&event.HeroAction{Execute: rule.Execute, Who: r.ID, Origin: due.Origin, Aim: due.Aim, Power: power})
	if rule.Gear == 0 {
		r.world.Tell(r.Hero, play.Cue{Kind: play.RuleActed, Name: rule.Source, Pos: r.Status.Pos})
	}
}

// struck is a blow with the weapon, which ends a run-up.
func (r *rules) struck(e *enemy.Enemy) {
	r.react(moment{when: content.WhenStriking, foe: e})
	r.Ran = 0
}

// hit is any attack of the hero's that is about to land. If a rule made it, that rule is credited.
func (r *rules) hit(e *enemy.Enemy, by event.Execute, damage int) {
	if u := r.useOfScript(by); u != nil && !e.Species.Dummy {
		u.Dealt += min(damage, e.Facts.Health)
	}
	r.react(moment{when: content.WhenHitting, foe: e})
}

// describe lists the hero's relics.
func (r *rules) describe(into []play.Relic) []play.Relic {
	for id := range r.Status.Relics.IDs() {
		held := play.Relic{Relic: r.world.Catalogue.Relics.ByID(id)}
		if u := r.useOfScript(held.Execute); u != nil {
			held.Work, held.ActedAt = u.Work, u.ReadyAt-held.Cooldown
		}
		into = append(into, held)
	}
	return into
}
