package pilot

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/footwork"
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
	Feet      footwork.Feet                  `json:"feet"`
	PoiseIn   tick.Count                     `json:"poise_in"` // until its next true strike
	OpenFor   tick.Count                     `json:"open_for"` // while its next harmful skill is true
	// Time that an action has bought, when time waits for the hero.
	Spending tick.Count `json:"spending"`
}

// strikeIfAble keeps a hero that stands still attacking. It wakes nothing that it was not told to.
func (m *arms) strikeIfAble(pursuing bool) {
	if m.StrikeIn > 0 || !m.canAct() {
		return
	}
	e := m.eyes.victim(m.figures().Weapon.Range, func(e *enemy.Enemy) bool {
		return e.Fighting() || m.meant(e, pursuing)
	})
	if e != nil {
		m.Strike(e)
	}
}

// meant reports whether the player has shown that they mean to attack an enemy.
func (m *arms) meant(e *enemy.Enemy, pursuing bool) bool {
	return e.Facts.ID == m.eyes.Target && (pursuing || floor.Steps(e.Nearest(m.Status.Pos), m.Status.Pos) == 1)
}

// Strike swings or shoots the weapon at an enemy, if it is ready.
func (m *arms) Strike(e *enemy.Enemy) {
	if m.StrikeIn == 0 && m.canAct() && !m.laden() {
		m.swing(e, content.Weapon)
	}
}

func (m *arms) swing(e *enemy.Enemy, part content.Part) {
	figures := m.figures()
	weapon := figures.Weapon
	m.StrikeIn = figures.Tempo.Hasten(weapon.Cooldown)
	action := m.begin(&weapon.Action, e.Facts.ID, e.Nearest(m.Status.Pos))
	action.Power = figures.Hold.Strike.Of(action.Power)
	if part&content.TrueStrike != 0 {
		action.True, action.Power = true, play.TrueStrikeShare(weapon).Of(action.Power)
		if body := weapon.Kind.Get().Body.Get(); body != nil {
			action.Body = body.ID
		}
	}
	m.rules.reshape(action, part)
	m.send(action)
	m.rules.struck(e, part)
}

func (m *arms) cast(slot int) {
	if slot < 0 || slot >= content.SkillSlots || m.Cooldowns[slot] > 0 || !m.canAct() || m.laden() {
		return
	}
	figures := m.figures()
	skill := figures.Skills[slot]
	aim, target, ok := m.eyes.aimFor(&skill.Action, skill.Name)
	if !ok {
		return
	}
	m.Cooldowns[slot], m.Spending = figures.Focus.Hasten(skill.Cooldown), momentTime
	m.tell(play.Cue{Kind: play.UsedSkill})
	action := m.begin(&skill.Action, target, aim)
	if m.OpenFor > 0 && skill.Purpose == content.Harm {
		m.OpenFor, action.True, action.Power = 0, true, play.TrueSkillShare.Of(action.Power)
	}
	cast := moment{when: content.WhenCasting, part: m.rules.partOf(action.Execute, action.Form)}
	if m.rules.reshape(action, cast.part); skill.Range == 0 && action.Body != 0 {
		action.Aim = action.Origin // what lay round the hero still does
	}
	m.send(action)
	m.rules.react(cast)
}

// begin turns the hero to its aim, and returns the event of an action.
func (m *arms) begin(a *content.Action, target play.Instance, aim floor.Point) *event.HeroAction {
	if a.Range > 0 {
		m.Status.Facing = floor.Toward(m.Status.Pos, aim)
	}
	return &event.HeroAction{
		Execute: a.Execute, Who: m.ID, Target: target, Origin: m.Status.Pos, Aim: aim,
		Power: m.figures().Power(a.Purpose),
	}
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

// stepped notes a step from a tile, and rewards one that has taken the hero out of a blow.
func (m *arms) stepped(from floor.Point) {
	attacks := &m.world.Attacks
	m.tread(from)
	if !attacks.HazardAt(from) || attacks.HazardAt(m.Status.Pos) {
		return
	}
	m.rules.dodged(from)
	if m.ShaveIn == 0 && attacks.LandsWithin(from, closeShave) {
		m.ShaveIn = 2 * shaveReward // or stepping in and out of one blow would pay again and again
		m.refresh(shaveReward)
		m.tell(play.Cue{Kind: play.CloseShave, Pos: m.Status.Pos})
	}
}

// consume uses up an item, toward a tile.
func (m *arms) consume(it *item.Item, aim floor.Point) {
	m.Spending = momentTime
	m.send(m.begin(&m.world.KindOf(it).Action, it.ID, aim))
}
