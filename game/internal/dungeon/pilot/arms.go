package pilot

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// arms is the part of a pilot that strikes and uses skills.
type arms struct {
	actor `json:"-"`
	eyes  *eyes
	rules *rules

	StrikeIn  tick.Count                     `json:"strike_in"`
	Cooldowns [content.SkillSlots]tick.Count `json:"cooldowns"`
	ShaveIn   tick.Count                     `json:"shave_in"`
	// Time that an action has bought, when time waits for the hero.
	Spending tick.Count `json:"spending"`
}

// strikeIfAble keeps a hero that stands still attacking. It wakes nothing that it was not told to.
func (m *arms) strikeIfAble(pursuing bool) {
	if m.StrikeIn > 0 || !m.canAct() {
		return
	}
	e := m.eyes.victim(m.figures().Weapon.Range, func(e *enemy.Enemy) bool {
		beside := floor.Steps(e.Nearest(m.Status.Pos), m.Status.Pos) == 1
		return e.Fighting() || e.Facts.ID == m.eyes.Target && (pursuing || beside)
	})
	if e != nil {
		m.Strike(e)
	}
}

// Strike swings or shoots the weapon at an enemy, if it is ready.
func (m *arms) Strike(e *enemy.Enemy) {
	if figures := m.figures(); m.StrikeIn == 0 && m.canAct() && !m.laden() {
		m.StrikeIn = figures.Tempo.Hasten(figures.Weapon.Cooldown)
		m.perform(&figures.Weapon.Action, e.Facts.ID, e.Nearest(m.Status.Pos))
		m.rules.struck(e)
	}
}

func (m *arms) cast(slot int) {
	if slot < 0 || slot >= content.SkillSlots || m.Cooldowns[slot] > 0 || !m.canAct() || m.laden() {
		return
	}
	figures := m.figures()
	skill := figures.Skills[slot]
	if aim, target, ok := m.eyes.aimFor(&skill.Action, skill.Name); ok {
		m.Cooldowns[slot], m.Spending = figures.Focus.Hasten(skill.Cooldown), momentTime
		m.tell(play.Cue{Kind: play.UsedSkill})
		m.perform(&skill.Action, target, aim)
		m.rules.trigger(content.WhenCasting)
	}
}

// perform turns the hero to its aim, and acts.
func (m *arms) perform(a *content.Action, target play.Instance, aim floor.Point) {
	if a.Range > 0 {
		m.Status.Facing = floor.Toward(m.Status.Pos, aim)
	}
	power := m.figures().Power(a.Purpose)
	if a == &m.figures().Weapon.Action {
		power = m.figures().Hold.Strike.Of(power)
	}
	m.send(&event.HeroAction{
		Execute: a.Execute, Who: m.ID, Target: target, Origin: m.Status.Pos, Aim: aim, Power: power,
	})
}

// longWait is the shortest cooldown whose end is worth telling.
const longWait = 5 * tick.Second

// refresh brings every skill back sooner.
func (m *arms) refresh(by tick.Count) {
	for i, left := range m.Cooldowns {
		m.Cooldowns[i] = max(0, left-by)
		if 0 < left && left <= by && m.figures().Skills[i].Cooldown >= longWait {
			m.tell(play.Cue{Kind: play.Recharged})
		}
	}
}

// rewardShave rewards a step that has just taken the hero out of a blow at the last moment.
func (m *arms) rewardShave(from floor.Point) {
	attacks := &m.world.Attacks
	if m.ShaveIn == 0 && attacks.LandsWithin(from, closeShave) && !attacks.HazardAt(m.Status.Pos) {
		m.ShaveIn = 2 * shaveReward // or stepping in and out of one blow would pay again and again
		m.refresh(shaveReward)
		m.world.Tell(m.Hero, play.Cue{Kind: play.CloseShave, Pos: m.Status.Pos})
		m.rules.trigger(content.WhenShaving)
	}
}

// consume uses up an item, toward a tile.
func (m *arms) consume(it *item.Item, aim floor.Point) {
	m.Spending = momentTime
	m.perform(&m.world.KindOf(it).Action, it.ID, aim)
}
