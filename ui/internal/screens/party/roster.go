package party

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"lanternfall/game/input"
	"lanternfall/game/mode/studio"
	"lanternfall/game/play"
	"lanternfall/net/room"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/theme"
)

// AboutSSH describes the choice of letting friends in that way.
const AboutSSH = "They need nothing installed. Their game runs on this machine, and can reach nothing else on it."

// RosterEntry returns the line of a menu that opens the roster.
func (p *Party) RosterEntry() menu.Entry {
	return menu.Entry{Label: "Who is here", About: "The room, and how friends get in.", Choose: p.OpenRoster}
}

// OpenRoster lists who is in the room, and lets its host lock it and remove them.
func (p *Party) OpenRoster() {
	p.Invitation = p.Session.Invitation()
	p.faces = easel.Crowd{}
	roster := &menu.Model{
		Env: p.env, Title: "Who is here", Width: 58, ClosedBy: keys.Roster,
		Intro:   func() string { return strings.TrimSpace(p.describeInvitation() + "\n" + p.describePacks()) },
		Entries: p.rosterEntries,
	}
	roster.Portrait = func(f *panel.Frame, area image.Rectangle) { p.drawMember(f, area, roster.Cursor) }
	p.env.Open(roster)
}

// drawMember draws the doll of the nth. One who has painted none is shown as their hero.
func (p *Party) drawMember(f *panel.Frame, area image.Rectangle, nth int) {
	member := p.Members[min(nth, len(p.Members)-1)]
	painted := slices.IndexFunc(p.Dolls, func(d studio.Doll) bool { return d.ID == member.ID && len(d.Dots) > 0 })
	for _, h := range p.View.Heroes {
		if h.Seat == member.HeroSeat && (painted < 0 || h.Finery.Set() != 0) { // only the hero wears a hat
			p.Figure(h.Seat, h.Job, h.Finery).Print(&f.Canvas, area, theme.Slate)
			return
		}
	}
	if painted >= 0 {
		p.faces.Of(member.ID).Draw(&f.Canvas, easel.Framing{Area: area, Zoom: 1}, p.Dolls[painted].Picture)
	}
}

func (p *Party) rosterEntries() (entries []menu.Entry) {
	for _, member := range p.Members {
		entries = append(entries, p.memberEntry(member))
	}
	if p.Host {
		entries = append(entries, p.doorEntries()...)
	}
	if p.Host && len(p.Invitation.Addresses) > 0 {
		entries = append(entries, menu.Entry{
			Label: "Lock the room", Value: menu.YesNo(p.Locked),
			About: "Nobody can knock. Only those who have been here since it opened can come back.",
			Turn:  func(int) { p.Session.Send(input.Lock(!p.Locked)) },
		})
	}
	if p.Host && p.Session.CanOpenDoor() || p.Invitation.SSH != "" {
		entries = append(entries, p.sshEntry())
	}
	return entries
}

func (p *Party) sshEntry() menu.Entry {
	open := p.Invitation.SSH != ""
	e := menu.Entry{Label: "Let friends in by ssh", Value: menu.YesNo(open), About: AboutSSH, Turn: func(int) {
		if open {
			p.Session.CloseDoor()
		} else if err := p.Session.OpenDoor(); err != nil {
			p.env.Say(screen.Sentence(err.Error()))
		}
		p.Invitation = p.Session.Invitation()
	}}
	if open {
		e.About = "Turning this off sends home all who came that way, each with their hero's code."
	}
	return e
}

func (p *Party) describeInvitation() string {
	addrs := p.Invitation.Addresses
	if p.Session.OverSSH() {
		return "You are here by ssh. The host's screen shows how friends get in."
	}
	if len(addrs) == 0 {
		return "You are playing alone. To have company, leave and choose Host a room."
	}
	text := "Friends type: lanternfall --join " + addrs[0]
	if p.Invitation.Announced {
		text += "\nOn most networks --join alone is enough."
	}
	if len(addrs) > 1 {
		text += "\nOther addresses: " + strings.Join(addrs[1:min(len(addrs), 4)], ", ")
	}
	if p.Invitation.SSH != "" {
		text += "\nWith nothing installed: " + p.Invitation.SSH + "\nIts key: " + p.Invitation.Fingerprint
	}
	return text
}

func (p *Party) memberEntry(member live.Member) menu.Entry {
	e := menu.Entry{Label: member.Name, Glyph: '-', Ink: theme.Seat(member.HeroSeat)}
	if p.env.LogPath != "" {
		e.About = "For a bug report, the log is " + p.env.LogPath
	}
	facts := []string{"watching"}
	plays := member.HeroSeat != play.NoSeat
	if plays {
		e.Glyph = theme.Badge(member.HeroSeat)
	}
	if p.ModeView != nil {
		plays = p.ModeView.Plays(member.ID)
	}
	if plays {
		facts[0] = "playing"
	}
	if member.Stars > 0 {
		facts = append(facts, fmt.Sprintf("%d stars tonight", member.Stars))
	}
	if member.Host {
		facts = append(facts, "host")
	}
	e.Value = strings.Join(append(facts, map[room.Route]string{
		room.Self: "you", room.ViaHost: "through the host", room.Silent: "silent",
		room.Direct: fmt.Sprintf("%d ms", max(1, member.Ping/time.Millisecond)),
	}[member.Route]), " · ")
	if p.Host && member.Route != room.Self {
		e.About, e.Choose = "Choose to remove "+member.Name+" from the room.", func() { p.confirmKick(member) }
	}
	return e
}

func (p *Party) confirmKick(member live.Member) {
	p.ask("Remove "+member.Name+"?", menu.Entry{Label: "No"}, menu.Entry{
		Label: "Yes, remove them", About: "They cannot come back unless you let them.",
		Choose: func() { p.Session.Remove(member) },
	})
}
