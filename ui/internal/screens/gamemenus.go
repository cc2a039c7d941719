package screens

import (
	"fmt"
	"strings"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/guide"
	"lanternfall/game/peer"
	"lanternfall/game/play"
	"lanternfall/net/room"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/theme"
)

// closesOn has a menu shut by the key that opened it.
func (g *game) closesOn(action keys.Action) func(string) {
	return func(key string) {
		if g.keymap.Action(key) == action {
			g.close()
		}
	}
}

func (g *game) openGameMenu() {
	m := &menu{app: g.app, title: "Menu", width: 56}
	m.entries = func() []entry {
		v := &g.View
		entries := []entry{
			{label: "Back to the game", choose: g.close},
			{label: "Help", about: "The keys, and what things mean.", choose: func() { g.open(help{g.app}) }},
			{label: "Guide", about: "Every job, item, enemy and ailment, with its figures.", choose: g.openGuide},
			{label: "The run so far", choose: func() { g.open(g.summarise(play.Cue{})) }},
			{label: "Messages", about: "What has happened, and what was said.", choose: func() { g.open(history{g}) }},
			{label: "Hero, job and talents", choose: g.openHero},
			{label: "Paint your doll", off: !v.Camp && !v.Watching(), about: "At a camp, or while you watch: the studio.", choose: func() { g.close(); g.open(g.studio) }},
			{label: "Who is here", about: "The room, and how friends get in.", choose: g.openRoster},
			{label: "Your hero's code", about: "Take this hero to another machine.", choose: func() { g.openCode(g.session.Hero()) }},
			{label: "Load a code", off: !v.Camp, about: "At a camp: play another hero. This one stays saved.", choose: func() { g.openPasteBox(g.swap) }},
		}
		if len(g.Members) > 1 || v.Watching() {
			entries = append(entries, entry{
				label: "Play, and not only watch", value: yesNo(v.Me.WantsSeat), about: "Seats change hands at camps.",
				turn: func(int) { g.do(play.Intent{Verb: play.Sit, On: !v.Me.WantsSeat}) },
			})
		}
		return append(append(entries, g.hostEntries()...),
			entry{label: "Settings", choose: g.openSettings},
			entry{label: "Save and leave", about: "Back to the title. Ctrl+C saves and quits from anywhere.", choose: g.toTitle},
		)
	}
	g.open(m)
}

func (g *game) hostEntries() []entry {
	v := &g.View
	set := func(rules play.Rules) { g.do(play.Intent{Verb: play.SetRules, Rules: rules}) }
	entries := []entry{
		{label: "Pace", value: v.Pace.String(), off: !g.Host, about: "The host picks how fast time runs.", turn: func(by int) {
			set(play.Rules{Pace: cycle([]play.Pace{play.Calm, play.Steady, play.Brisk}, v.Pace, by), Difficulty: v.Difficulty})
		}},
		{label: "Difficulty", value: v.Difficulty.String(), off: !g.Host, about: "The host picks how strong enemies are, from the next floor on.", turn: func(by int) {
			set(play.Rules{Pace: v.Pace, Difficulty: cycle([]play.Difficulty{play.Gentle, play.Normal, play.Harsh}, v.Difficulty, by)})
		}},
	}
	if g.Host && v.Camp {
		match := g.modeEntry(play.Hide)
		match.about = "A match at this camp wins everyone an item. The run waits, and then goes on."
		entries = append(entries, match)
	}
	if g.Host && v.Camp && len(g.Members) > 1 {
		entries = append(entries, g.modeEntry(play.Studio))
	}
	if g.Host && v.Camp && v.DeepestCamp > 1 {
		entries = append(entries, entry{
			label: "Start from", value: fmt.Sprint("floor ", v.Depth), about: "Any camp that someone here has reached.",
			turn: func(by int) { g.do(play.Intent{Verb: play.MoveCamp, Slot: v.Depth + by*content.FloorsPerBiome}) },
		})
	}
	return entries
}

func (g *game) modeEntry(to play.Mode) entry {
	e := entry{label: "Take everyone to " + to.Title(), off: !g.Host, about: "The host moves the room. The run waits meanwhile.", choose: func() {
		g.session.With(func(p *peer.Peer) { p.SetMode(to) })
		g.refresh()
	}}
	if len(g.Members) == 1 {
		e.label = "Go to " + to.Title()
	}
	return e
}

func (g *game) swap(hero play.Record) error {
	slot := g.Store.Adopt(hero)
	if err := g.session.Swap(slot); err != nil {
		slot.Release()
		return err
	}
	g.closeAll()
	g.log.take(play.Cue{Kind: play.Good, Text: "You now play " + describeHero(hero) + "."})
	return nil
}

func (g *game) openHero() {
	if g.View.Me.Job == nil {
		return // between two heroes
	}
	m := &menu{app: g.app, title: g.View.Me.Name, width: 62, other: g.closesOn(keys.Hero), portrait: g.studio.drawPortrait}
	m.intro = func() string {
		me := &g.View.Me
		return fmt.Sprintf("Level %d · health %d · power %d · might %+d%% · guard %d%%", me.Level, me.MaxHealth, me.Power, me.Modifiers.Might, me.Modifiers.Guard)
	}
	m.entries = func() []entry {
		me := &g.View.Me
		entries := []entry{{
			label: "Job", value: me.Job.Name, off: !g.View.Camp, about: me.Job.Description + " A camp lets you change.",
			turn: func(by int) { g.do(play.Intent{Verb: play.TakeJob, Job: cycle(catalogue().Jobs, me.Job, by).ID}) },
		}}
		for slot, skill := range me.Skills {
			entries = append(entries, entry{
				label: g.keymap.Label(keys.Skills()[slot]) + "  " + skill.Name, value: fmt.Sprintf("every %d s", skill.Cooldown.Seconds()), about: skill.Description,
				notes: []note{{guide.Skill(catalogue(), skill), theme.Sky}},
			})
		}
		return append(entries, g.talentEntries()...)
	}
	if open := g.View.Me.OpenChoice(); open >= 0 {
		m.cursor = 1 + content.SkillSlots + 2*open
	}
	g.open(m)
}

func (g *game) talentEntries() (entries []entry) {
	me := &g.View.Me
	for i, choice := range me.Job.Choices {
		for k, talent := range choice.Talents {
			e := entry{
				label: fmt.Sprintf("Level %d talent: %s", choice.Level, talent.Name), about: talent.Description + " Pick one of the two; a camp lets you change.",
				off:    me.Level < choice.Level || me.Picks[i] != 0 && !g.View.Camp,
				choose: func() { g.do(play.Intent{Verb: play.Pick, Slot: i, On: k == 1}) },
			}
			if int(me.Picks[i]) == k+1 {
				e.value, e.off = "√ yours", false
			}
			entries = append(entries, e)
		}
	}
	return entries
}

func (g *game) openRoster() {
	g.invitation = g.session.Invitation()
	m := &menu{app: g.app, title: "Who is here", width: 70, other: g.closesOn(keys.Roster), intro: g.describeInvitation}
	m.entries = func() (entries []entry) {
		for _, member := range g.Members {
			entries = append(entries, g.memberEntry(member))
		}
		if g.Host && len(g.invitation.Addresses) > 0 {
			entries = append(entries, entry{
				label: "Lock the room", value: yesNo(g.Locked), about: "Strangers are turned away. Friends who were here can still come back.",
				turn: func(int) {
					g.session.With(func(p *peer.Peer) { p.Room().SetLocked(!g.Locked) })
					g.refresh()
				},
			})
		}
		return entries
	}
	g.open(m)
}

func (g *game) describeInvitation() string {
	addrs := g.invitation.Addresses
	if len(addrs) == 0 {
		return "You are playing alone. To have company, leave and choose Host a room."
	}
	text := "Friends type: lanternfall --join " + addrs[0]
	if g.invitation.Announced {
		text += "\nOn most networks --join alone is enough."
	}
	if len(addrs) > 1 {
		text += "\nOther addresses: " + strings.Join(addrs[1:min(len(addrs), 4)], ", ")
	}
	return text
}

func (g *game) memberEntry(member peer.Member) entry {
	e := entry{label: member.Name, glyph: '-', ink: theme.Seat(member.HeroSeat), about: "For a bug report, the log is " + g.LogPath}
	facts := []string{"watching"}
	if member.HeroSeat != play.NoSeat {
		e.glyph, facts[0] = theme.SeatDigit(member.HeroSeat), "playing"
	}
	if c := g.Hide.Player(member.ID); g.Mode == play.Hide {
		facts[0] = map[bool]string{true: "playing", false: "watching"}[c.Hides || c.Hunts || g.Hide.Phase == play.Lobby]
	}
	if member.Host {
		facts = append(facts, "host")
	}
	e.value = strings.Join(append(facts, map[room.Route]string{
		room.Self: "you", room.ViaHost: "through the host", room.Silent: "silent",
		room.Direct: fmt.Sprintf("%d ms", max(1, member.Ping/time.Millisecond)),
	}[member.Route]), " · ")
	if g.Host && member.Route != room.Self {
		e.about, e.choose = "Choose to remove "+member.Name+" from the room.", func() { g.confirmKick(member) }
	}
	return e
}

func (g *game) confirmKick(member peer.Member) {
	g.open(&menu{app: g.app, title: "Remove " + member.Name + "?", width: 50, entries: func() []entry {
		return []entry{
			{label: "No", choose: g.close},
			{label: "Yes, remove them", about: "Lock the room too, if they should not come back.", choose: func() {
				g.session.With(func(p *peer.Peer) { p.Room().Kick(member.ID) })
				g.close()
			}},
		}
	}})
}
