package pilot

import (
	"cmp"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	// MostActs is how many of a hero's rules can act in ActsTime, so that no build floods the messenger.
	// Gear is not counted, since a hero has only three pieces.
	MostActs = 8
	// ActsTime is about one true strike and its skill.
	ActsTime = 3 * tick.Second
	// friendReach is how near a friend must be for a rule to notice them.
	friendReach = 7
)

// moment is something that has just happened to a hero.
type moment struct {
	when content.Trigger
	foe  *enemy.Enemy // that it concerns, or nil
	part content.Part // that it came from, if any
	left floor.Point  // the tile that the hero has dodged from
}

// rules is the part of a pilot that has its gear, vows, talents and relics act.
type rules struct {
	actor `json:"-"`
	eyes  *eyes

	Uses []use `json:"uses"`
	Acts int   `json:"acts"` // in this ActsTime

	Gathered []enemy.Hit `json:"gathered"` // of its relics, yet to be sent

	WasAt    floor.Point `json:"was_at"`
	StillFor tick.Count  `json:"still_for"`
	Ran      int         `json:"ran"` // tiles since the last strike
}

// use is how one rule or edge has been used. Gear goes by its slot, so that changing it shortens no wait.
type use struct {
	Source  string       `json:"source"`
	Gear    content.Slot `json:"gear"`
	ReadyAt tick.Count   `json:"ready_at"`
	Counted int          `json:"counted"` // moments toward its next act
	play.Work
}

func (r *rules) useOf(source string, gear content.Slot) *use {
	if gear != 0 {
		source = ""
	}
	i := slices.IndexFunc(r.Uses, func(u use) bool { return u.Source == source && u.Gear == gear })
	if i < 0 {
		i, r.Uses = len(r.Uses), append(r.Uses, use{Source: source, Gear: gear})
	}
	return &r.Uses[i]
}

// watch finds the moments that no event tells of.
func (r *rules) watch() {
	if r.world.Clock%ActsTime == 0 {
		r.Acts = 0
	}
	if r.world.Clock%gatherTime == 0 {
		r.sendGathered()
	}
	r.StillFor++
	if at := r.Status.Pos; at != r.WasAt {
		r.WasAt, r.StillFor, r.Ran = at, 0, r.Ran+1
		r.trigger(content.WhenWalking)
	}
}

// react has the hero's rules act, if this is what they wait for.
func (r *rules) react(m moment) {
	if !r.Standing() {
		return
	}
	for _, rule := range r.figures().Rules {
		if rule.When == m.when && (rule.Of == 0 || rule.Of&m.part != 0) {
			r.try(rule, m)
		}
	}
}

func (r *rules) trigger(when content.Trigger) { r.react(moment{when: when}) }

func (r *rules) try(rule *content.Rule, m moment) {
	u := r.useOf(rule.Source, rule.Gear)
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
	u.Counted, u.ReadyAt, u.Acts, u.ActedAt = 0, r.world.Clock+rule.Cooldown, u.Acts+1, r.world.Clock
	if rule.Gear == 0 {
		r.Acts++
	}
	sharesTruth := rule.Relic != 0 && m.when == content.WhenCasting && m.part&content.TrueSkill != 0 &&
		rule.Of != content.TrueSkill
	r.world.Later(state.RuleDue{Hero: r.Hero, Rule: rule, Origin: origin, Aim: aim, True: sharesTruth})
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
	if due.True {
		power = play.TrueSkillShare.Of(power)
	}
	action := &event.HeroAction{Execute: rule.Execute, Who: r.ID, Origin: due.Origin, Aim: due.Aim, Power: power}
	if action.Relic = rule.Relic; rule.Repeats == content.FirstSkill {
		action.Execute = r.figures().Skills[0].Execute
	}
	r.send(action)
	if rule.Gear == 0 {
		r.world.Tell(r.Hero, play.Cue{Kind: play.RuleActed, Name: rule.Source, Pos: r.Status.Pos})
	}
}

// struck is a blow with the weapon, which ends a run-up.
func (r *rules) struck(e *enemy.Enemy, part content.Part) {
	r.react(moment{when: content.WhenStriking, foe: e, part: part})
	r.Ran = 0
}

func (r *rules) dodged(from floor.Point) { r.react(moment{when: content.WhenDodging, left: from}) }

// describe lists the hero's relics.
func (r *rules) describe(into []play.Relic) []play.Relic {
	for _, held := range r.figures().Relics {
		relic := play.Relic{Held: held}
		if i := slices.IndexFunc(r.Uses, func(u use) bool { return u.Source == held.Name }); i >= 0 {
			relic.Work = r.Uses[i].Work
		}
		into = append(into, relic)
	}
	return into
}
