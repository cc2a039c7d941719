package dungeon

import (
	"fmt"

	"lanternfall/game/content"
	"lanternfall/game/guide"
	"lanternfall/game/play"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/theme"
)

// openHero shows the hero's figures, job, skills and talents.
func (m *Model) openHero() {
	me := &m.view.Me
	if me.Job == nil {
		return // between two heroes
	}
	page := &menu.Model{Env: m.env, Title: me.Name, Width: 62, ClosedBy: keys.Hero, Portrait: m.studio.DrawPortrait, Entries: m.heroEntries}
	page.Intro = func() string {
		return fmt.Sprintf("Level %d · health %d · power %d · might %+d%% · guard %d%%", me.Level, me.MaxHealth, me.Power, me.Modifiers.Might, me.Modifiers.Guard)
	}
	if open := me.OpenChoice(); open >= 0 {
		page.Cursor = 1 + content.SkillSlots + 2*open
	}
	m.env.Open(page)
}

func (m *Model) heroEntries() []menu.Entry {
	me, catalogue := &m.view.Me, content.BuiltIn()
	entries := []menu.Entry{{
		Label: "Job", Value: me.Job.Name, Off: !m.view.Camp, About: me.Job.Description + " A camp lets you change.",
		Turn: func(by int) {
			m.party.Do(play.Intent{Verb: play.TakeJob, Job: menu.Cycle(catalogue.Jobs, me.Job, by).ID})
		},
	}}
	for slot, skill := range me.Skills {
		entries = append(entries, menu.Entry{
			Label: m.env.Keys.Label(keys.Skills()[slot]) + "  " + skill.Name, Value: fmt.Sprintf("every %d s", skill.Cooldown.Seconds()),
			About: skill.Description, Notes: []panel.Span{panel.Ink(theme.Sky, guide.Skill(catalogue, skill))},
		})
	}
	return append(entries, m.talentEntries()...)
}

func (m *Model) talentEntries() (entries []menu.Entry) {
	me := &m.view.Me
	for i, choice := range me.Job.Choices {
		for k, talent := range choice.Talents {
			e := menu.Entry{
				Label: fmt.Sprintf("Level %d talent: %s", choice.Level, talent.Name), About: talent.Description + " Pick one of the two; a camp lets you change.",
				Off:    me.Level < choice.Level || me.Picks[i] != 0 && !m.view.Camp,
				Choose: func() { m.party.Do(play.Intent{Verb: play.Pick, Slot: i, On: k == 1}) },
			}
			if int(me.Picks[i]) == k+1 {
				e.Value, e.Off = "√ yours", false
			}
			entries = append(entries, e)
		}
	}
	return entries
}
