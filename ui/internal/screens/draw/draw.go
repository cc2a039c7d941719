// Package draw is the screen of Draw it.
package draw

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"lanternfall/game/mode"
	"lanternfall/game/mode/draw"
	"lanternfall/game/mode/studio"
	"lanternfall/game/pack"
	"lanternfall/game/tick"
	"lanternfall/net/room"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/painter"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/screens/wall"
	"lanternfall/ui/internal/slate"
)

// settling is how long a new phase ignores Space and Enter, which were meant for the last one.
const settling = tick.Second

// Model is Draw it, from its lobby to its album.
type Model struct {
	env   *screen.Env
	party *party.Party
	view  *draw.View
	doll  *painter.Plain
	board *painter.Board
	lobby menu.Model
	album wall.Wall

	// was is the last view, for telling what has changed.
	was   draw.View
	works map[pictureID]*slate.Work
	// cursor is the picture or the title that would be chosen.
	cursor int
	// words are being written, and are a prompt for the doll if forDoll.
	words   *menu.Field
	forDoll bool
	// kept has the pictures that have been put in the gallery, or tried.
	kept map[pictureID]bool
}

type pictureID struct {
	seed    uint32
	step    int
	painter room.PlayerID
}

func idOf(e *draw.Entry) pictureID { return pictureID{e.Seed, e.Step, e.ID} }

// What the mouse does to a choice, by its index.
type (
	hovered int
	clicked int
)

// New returns the screen.
func New(env *screen.Env, p *party.Party) *Model {
	m := &Model{env: env, party: p, view: &draw.View{}, kept: map[pictureID]bool{}}
	m.lobby = menu.Model{Env: env, Entries: m.lobbyEntries}
	m.doll, m.board = painter.NewPlain(env, p, entry{m}), painter.NewBoard(env, p, entry{m})
	m.doll.Tools = []painter.Tool{{Key: "enter", Does: "done, or not done", Use: m.toggleDone}}
	m.doll.Note = "Nobody sees your picture until the time is up."
	m.board.Tools, m.board.Note = m.doll.Tools, m.doll.Note
	m.newMoment()
	return m
}

// newMoment clears what was half done in the last phase or turn.
func (m *Model) newMoment() {
	m.doll.Reset()
	m.board.Reset()
	m.doll.Picture, m.works, m.album = easel.Picture{}, map[pictureID]*slate.Work{}, wall.Wall{Env: m.env}
	m.words = menu.NewField("", pack.LongestPrompt)
	m.cursor = max(0, slices.IndexFunc(m.choices(), func(c choice) bool { return c.first }))
}

// entry is the player's picture of this round, as a painter.Sitter and a painter.Sheet.
type entry struct{ *Model }

func (e entry) Doll() studio.Doll { return e.view.Own }

func (e entry) Logs() []studio.Doll { return []studio.Doll{e.view.Own} }

func (e entry) Paint(work studio.Brushwork) {
	e.intend(draw.Intent{Verb: draw.PaintEntry, Work: work})
}

// tools are those for the doll or the board.
type tools interface {
	Traits() screen.Traits
	Update(tea.Msg) (escaped bool)
	Advice() (string, []key.Binding)
}

func (m *Model) tools() tools {
	if m.view.Prompt.For == pack.ForDoll {
		return m.doll
	}
	return m.board
}

func (m *Model) intend(in draw.Intent) { m.party.Session.Send(in) }

func (m *Model) painting() bool { return m.view.Phase == draw.Painting && m.view.Me.Paints }

func (m *Model) writing() bool { return m.view.Me.Writes && m.view.Written == "" }

func (m *Model) toggleDone() { m.intend(draw.Intent{Verb: draw.BeDone, On: !m.view.Me.Done}) }

func (m *Model) write(text string) {
	m.intend(draw.Intent{Verb: draw.Write, Text: text, On: m.forDoll})
}

// Traits implements screen.Model.
func (m *Model) Traits() screen.Traits {
	if m.painting() {
		return m.tools().Traits()
	}
	return screen.Traits{
		Fills: true, Typing: m.party.Chatting() || m.writing(), Cursor: m.lobby.Cursor + m.cursor + m.album.Cursor,
	}
}

// Update implements screen.Model.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	_, refreshed := msg.(party.Refreshed)
	switch {
	case refreshed:
		m.follow()
	case m.party.UpdateChat(msg):
	case m.writing():
		m.takeWords(msg)
	case !m.painting():
		m.control(msg)
	default:
		escaped := m.tools().Update(msg)
		if escaped {
			m.openMenu()
		}
	}
	return nil
}

// follow keeps the screen with the frame that has just been read.
func (m *Model) follow() {
	*m.view = mode.As[draw.View](m.party.ModeView)
	v := m.view
	if v.Seed != m.was.Seed || v.Phase != m.was.Phase || v.Turn != m.was.Turn {
		m.newMoment()
		if m.was.Open {
			m.env.Send(screen.CloseOver{Screen: m}) // a picker or a menu would hide what comes next
		}
	}
	if m.writing() && v.Left() < tick.Second/2 && m.words.Text() != "" { // half a title is better than none
		m.write(m.words.Text())
	}
	m.keepPictures()
	if best := v.Winner(); best != nil && v.Phase == draw.Album {
		m.party.Winner = new(framed(*best))
	}
	m.env.Speaker.HearDraw(&m.was, v, m.party.Cues, m.env.Now())
	m.was = *v
}

func captionOf(e draw.Entry) string { return fmt.Sprintf("%s by %s", e.Prompt.Text, e.Name) }

// keepPictures puts each of the album in the gallery, once all of it has come.
func (m *Model) keepPictures() {
	for _, e := range m.view.Album {
		if !e.Whole || m.kept[idOf(&e)] {
			continue
		}
		m.kept[idOf(&e)] = true
		if err := m.env.Store.KeepAs(captionOf(e), e.Dots); err != nil {
			m.party.Note("That picture is not kept: " + err.Error() + ".")
		}
	}
}

func (m *Model) takeWords(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.PasteMsg:
		m.words.Paste(m.env, msg.Content)
	case keys.Press:
		switch msg.Name {
		case "enter":
			m.write(m.words.Text())
		case "tab":
			m.forDoll = !m.forDoll
		case "esc":
			m.openMenu()
		default:
			m.words.Press(msg)
		}
	}
}

func (m *Model) control(msg tea.Msg) {
	switch msg := msg.(type) {
	case keys.Press:
		m.press(msg)
	case hovered:
		m.cursor = int(msg)
	case clicked:
		m.cursor = int(msg)
		m.choose()
	default:
		switch m.view.Phase {
		case draw.Lobby:
			m.lobby.Update(msg)
		case draw.Voting, draw.Verdict, draw.Album:
			m.album.Update(msg)
		default:
		}
	}
}

var reactionKeys = [draw.Reactions]string{"1", "2", "3", "4"}

func (m *Model) press(p keys.Press) {
	v, action, choices := m.view, m.env.Keys.Action(p.Name), len(m.choices())
	reaction := max(slices.Index(reactionKeys[:], p.Name), slices.Index(keys.Skills(), action))
	switch dir, moves := action.Dir(); {
	case p.Name == "esc":
		m.openMenu()
	case p.Name == "?":
		m.openHelp()
	case action == keys.Chat:
		m.party.OpenChat()
	case action == keys.Roster:
		m.party.OpenRoster()
	case p.Name == "v":
		m.env.ToggleASCII()
	case v.Phase == draw.Lobby:
		m.lobby.Update(p)
	case reaction >= 0:
		m.intend(draw.Intent{Verb: draw.React, Reaction: draw.Reaction(reaction)})
	case p.Name == "c" && v.Phase == draw.Album:
		m.saveAlbum()
	case p.Name != "enter" && v.Phase == draw.Album:
		m.album.Update(p)
	case moves && choices > 0:
		m.cursor = menu.Round(m.cursor, dir.Delta().X+dir.Delta().Y, choices)
	case v.Elapsed < settling || p.Name != "space" && p.Name != "enter":
	case v.Phase == draw.Voting || v.Phase == draw.Guessing:
		m.choose()
	case v.Me.Writes:
		m.write("")
	default:
		m.toggleDone()
	}
}

func (m *Model) choose() {
	switch choices := m.choices(); {
	case m.cursor >= len(choices) || m.view.Phase == draw.Verdict:
	case choices[m.cursor].open:
		m.intend(draw.Intent{Verb: draw.Choose, Choice: m.cursor + 1})
	case m.view.Shown != nil && m.view.Shown.Mine:
		m.env.Say("You painted it, so you only watch them squirm.")
	default:
		m.env.Say("That one is your own. Pick another.")
	}
}

func framed(e draw.Entry) slate.Framed {
	return slate.Framed{Dots: e.Dots, Pose: e.Pose, Caption: captionOf(e)}
}

func (m *Model) saveAlbum() {
	var pictures []slate.Framed
	for _, e := range m.view.Album {
		pictures = append(pictures, framed(e))
	}
	if pictures != nil {
		m.env.Export("Album", ".png", func() []byte { return slate.AlbumPNG(pictures) })
	}
}
