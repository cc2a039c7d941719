// Package party is what the screens of all modes share while a player is in
// a room: the session and its latest frame, the journal, the chat line and the list of who is here.
package party

import (
	"fmt"
	"slices"
	"strings"

	"lanternfall/game/content"
	"lanternfall/game/input"
	"lanternfall/game/mode"
	"lanternfall/game/mode/modes"
	"lanternfall/game/mode/studio"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/net/room"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/likeness"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/slate"
	"lanternfall/ui/internal/sprite"
	"lanternfall/ui/internal/words"
)

// Entered is the message that takes a player into a game.
type Entered struct{ Session *live.Session }

// Refreshed tells each screen that the party has a new frame, with new cues. One follows every key and click.
type Refreshed struct{}

// Party is a game, as one player's screens see it.
type Party struct {
	live.Frame
	Session    *live.Session
	Invitation live.Invitation
	Journal    Journal
	// Winner is the best picture of the last match of Draw it, or nil.
	Winner *slate.Framed

	env   *screen.Env
	chat  *menu.Field // nil unless a line is being typed
	told  []play.Cue  // for the next frame
	turns bool        // as the session was last told

	sitters [play.Seats]likeness.Sitter
	// Likenesses are those of the dolls of the seats. That of a blank doll is nil.
	Likenesses [play.Seats]*likeness.Likeness
	outfits    map[*content.Job][]dotlog.Dot

	faces      easel.Crowd // in the roster
	shownKnock *room.Knock // nil unless one is on the screen
}

// New returns the party of a session that has just begun.
func New(env *screen.Env, session *live.Session) *Party {
	p := &Party{env: env, Session: session, Invitation: session.Invitation(), outfits: map[*content.Job][]dotlog.Dot{}}
	p.setTurns()
	if banner := env.Store.Banner(); len(banner) > 0 {
		session.Send(studio.Hang(banner))
	}
	return p
}

func (p *Party) setTurns() {
	p.turns = p.env.Settings.Turns
	p.Do(play.Intent{Verb: play.SetTurns, On: p.turns})
}

// Refresh reads the session's latest frame.
func (p *Party) Refresh() {
	if p.turns != p.env.Settings.Turns {
		p.setTurns()
	}
	was, first := p.Mode, p.Members == nil
	p.Session.Read(&p.Frame)
	if first {
		p.announcePacks()
	}
	if p.Mode != was {
		p.Journal.turnPage()
	}
	p.Cues, p.told = append(p.Cues, p.told...), nil
	for _, cue := range p.Cues {
		if cue.Kind == play.Ended { // its fights are no news in town
			p.Journal.turnPage()
		}
		if cue.Kind != play.Arrived || p.Mode == mode.Dungeon { // a room that opens in another game has a run too
			p.Journal.Take(cue, p.env.Now())
		}
	}
	for seat := range play.Seat(play.Seats) {
		if p.Mode == mode.Dungeon {
			p.Likenesses[seat] = p.sitters[seat].Follow(p.DollOf(seat).Picture)
		}
	}
}

// Evening returns the room's score over all its games as a sentence, or "" before there is one.
func (p *Party) Evening() string {
	var scores []string
	for _, m := range slices.SortedStableFunc(slices.Values(p.Members), func(a, b live.Member) int {
		return b.Stars - a.Stars
	}) {
		if m.Stars > 0 {
			scores = append(scores, fmt.Sprintf("%s %d", m.Name, m.Stars))
		}
	}
	if scores == nil {
		return ""
	}
	return "Stars tonight: " + strings.Join(scores, ", ")
}

// Likeness returns how the hero in a seat looks.
func (p *Party) Likeness(seat play.Seat, job *content.Job) *likeness.Likeness {
	if seat != play.NoSeat && p.Likenesses[seat] != nil {
		return p.Likenesses[seat]
	}
	return p.env.Art.Outfit(job)
}

// Figure returns the hero in a seat, for a menu.
func (p *Party) Figure(seat play.Seat, job *content.Job, finery content.Finery) sprite.Drawing {
	return p.env.Art.Hero(scene.Costume{Job: job, Finery: finery, Likeness: p.Likeness(seat, job)})
}

// Worn returns a doll as its hero wears it: one that has never been painted is in the job's outfit.
func (p *Party) Worn(d studio.Doll) dotlog.Picture {
	if i := slices.IndexFunc(p.View.Heroes, func(h play.Hero) bool { return h.Name == d.Name }); i >= 0 &&
		len(d.Dots) == 0 {
		job := p.View.Heroes[i].Job
		if p.outfits[job] == nil {
			p.outfits[job] = p.env.Pack.Wardrobe.Dressed(job.Name)
		}
		return dotlog.Picture{Dots: p.outfits[job], Revision: -int(job.ID)}
	}
	return d.Picture
}

// Do passes on what the player wants in the dungeon.
func (p *Party) Do(in play.Intent) { p.Session.Send(in) }

// Tell adds a cue of the screens' own to the next frame.
func (p *Party) Tell(cue play.Cue) { p.told = append(p.told, cue) }

// Note tells the player something, where the game's own messages go.
func (p *Party) Note(text string) { p.Tell(words.Remark(text)) }

// Portrait returns the player's own doll.
func (p *Party) Portrait() studio.Doll {
	if i := slices.IndexFunc(p.Dolls, func(d studio.Doll) bool { return d.Mine }); i >= 0 {
		return p.Dolls[i]
	}
	return studio.Doll{}
}

// DollOf returns the doll of whoever plays in a seat. A companion has an empty one.
func (p *Party) DollOf(seat play.Seat) studio.Doll {
	for _, member := range p.Members {
		i := slices.IndexFunc(p.Dolls, func(d studio.Doll) bool { return d.ID == member.ID })
		if i >= 0 && member.HeroSeat == seat {
			return p.Dolls[i]
		}
	}
	return studio.Doll{}
}

// Silent returns the name of a member who has stopped answering, or "".
func (p *Party) Silent() string {
	if i := slices.IndexFunc(p.Members, func(m live.Member) bool { return m.Route == room.Silent }); i >= 0 {
		return p.Members[i].Name
	}
	return ""
}

// ModeEntry returns the line of a menu that moves the room to another game.
func (p *Party) ModeEntry(to mode.ID) menu.Entry {
	label := "Take everyone to "
	if len(p.Members) == 1 {
		label = "Go to "
	}
	title := modes.All[to].Title
	if to == mode.Dungeon {
		title = p.View.Title()
	}
	return menu.Entry{Label: label + title, Off: !p.Host,
		About: "The host moves the room. The run waits meanwhile.", Choose: func() {
			p.Session.Send(input.Move{To: to})
		}}
}

// OtherModes returns a ModeEntry for each mode but the one that is on, and those given.
func (p *Party) OtherModes(but ...mode.ID) (entries []menu.Entry) {
	for id := range mode.ID(len(modes.All)) {
		if id != p.Mode && !slices.Contains(but, id) {
			entries = append(entries, p.ModeEntry(id))
		}
	}
	return entries
}

// LeaveEntry returns the line of a menu that goes back to the title.
func (p *Party) LeaveEntry(about string) menu.Entry {
	return menu.Entry{Label: "Save and leave", About: "Back to the title. " + about, Choose: func() {
		p.env.Send(screen.ToTitle{})
	}}
}
