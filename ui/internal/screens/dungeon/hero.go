package dungeon

import (
	"fmt"

	"lanternfall/game/content"
	"lanternfall/game/guide"
	"lanternfall/game/input"
	"lanternfall/game/play"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screens/newhero"
	"lanternfall/ui/internal/screens/relics"
	"lanternfall/ui/internal/theme"
)

// openHero shows the hero's figures, job, skills and talents.
func (m *Model) openHero() {
	me := &m.view.Me
	if me.Job == nil {
		return // between two heroes
	}
	page := &menu.Model{Env: m.env, Width: 62, ClosedBy: keys.Hero, Portrait: m.studio.DrawPortrait}
	page.Entries = func() []menu.Entry {
		page.Title = me.Name
		return m.heroEntries()
	}
	page.Intro = func() string {
		return fmt.Sprintf("Level %d · health %d · power %d · might %+d%% · guard %d%%",
			me.Level, me.MaxHealth, me.Power, me.Modifiers.Might, me.Modifiers.Guard)
	}
	if open := me.OpenChoice(); open >= 0 {
		page.Cursor = 1 + content.SkillSlots + 2*open
	}
	m.env.Open(page)
}

func (m *Model) heroEntries() []menu.Entry {
	me, catalogue := &m.view.Me, m.view.Catalogue
	entries := []menu.Entry{{
		Label: "Job", Value: me.Job.Name, Off: !m.view.Camp,
		About: me.Job.Description + " A camp lets you change, and hands you a weapon to suit.",
		Turn: func(by int) {
			m.party.Do(play.Intent{Verb: play.TakeJob, Job: menu.Cycle(catalogue.Jobs, me.Job, by).ID})
		},
	}}
	for slot, skill := range me.Skills {
		entries = append(entries, menu.Entry{
			Label: m.env.Keys.Label(keys.Skills()[slot]) + "  " + skill.Name,
			Value: fmt.Sprintf("every %d s", skill.Cooldown.Seconds()),
			About: skill.Description, Notes: []panel.Span{panel.Ink(theme.Sky, guide.Skill(catalogue, skill))},
		})
	}
	return append(append(entries, m.talentEntries()...), relics.Entry(m.env, m.view), m.renameEntry())
}

func (m *Model) renameEntry() menu.Entry {
	return menu.Entry{Label: "Change your name", About: "Friends see the new one at once.", Choose: func() {
		name := menu.NewField(m.party.Session.Hero().Name, play.MaxName)
		name.Offered = true
		m.env.Open(&menu.Model{
			Env: m.env, Title: "A new name", Width: 44,
			Entries: menu.Of(menu.Entry{Label: "Name", Field: name, Choose: func() {
				m.env.Close()
				m.rename(name.Text())
			}}),
		})
	}}
}

// rename keeps the old name in place of an empty one.
func (m *Model) rename(name string) {
	if play.Clean(name, play.MaxName) != "" {
		m.party.Session.Send(input.Rename(name))
	}
}

// offerName asks, once, a player who was let in with a hero that they never chose.
func (m *Model) offerName() {
	if !m.unnamed || m.view.Me.Job == nil {
		return
	}
	m.unnamed = false
	m.env.Open(newhero.Form(m.env, "You are in. Pick a job, or Esc to play as you are", m.party.Session.Hero().Name,
		m.view.Me.Job, func(name string, job *content.Job) {
			m.rename(name)
			m.party.Do(play.Intent{Verb: play.TakeJob, Job: job.ID})
		}))
}

func (m *Model) talentEntries() (entries []menu.Entry) {
	me := &m.view.Me
	for i, choice := range me.Job.Choices {
		for k, talent := range choice.Talents {
			e := menu.Entry{
				Label:  fmt.Sprintf("Level %d talent: %s", choice.Level, talent.Name),
				About:  talent.Description + " Pick one of the two; a camp lets you change.",
				Off:    max(me.Level, me.FightsAs) < choice.Level || me.Picks[i] != 0 && !m.view.Camp,
				Choose: func() { m.party.Do(play.Intent{Verb: play.Pick, Slot: i, On: k == 1}) },
			}
			if int(me.Picks[i]) == k+1 {
				e.Value, e.Off = "√ yours", false
				if me.FightsAs < choice.Level {
					e.Value, e.About = "√ deeper down", e.About+" It wakes on the floor where you fight as that level."
				}
			}
			entries = append(entries, e)
		}
	}
	return entries
}
