// Package studio is the screen on which a player paints their doll or the room's board, and its gallery.
package studio

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"lanternfall/game/mode"
	"lanternfall/game/mode/studio"
	"lanternfall/net/room"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/painter"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/screens/settings"
)

// Model is the studio.
type Model struct {
	Painter *painter.Plain
	Board   *painter.Board
	// Friends are the other dolls, with their paint as far as it has been baked.
	Friends easel.Crowd

	env      *screen.Env
	party    *party.Party
	portrait easel.Picture
	onBoard  bool
	keeping  keeping
}

// New returns the studio of a game. It keeps its brush from one visit to the next.
func New(env *screen.Env, p *party.Party) *Model {
	s := &Model{env: env, party: p, Friends: easel.Crowd{}}
	s.Painter = painter.NewPlain(env, p, portrait{p})
	s.Board = painter.NewBoard(env, p, sharedBoard{p})
	s.Board.Tools = []painter.Tool{
		{Key: "0", Does: "the doll, or the board", Use: s.turnEasel},
		{Key: "g", Does: "gallery and sharing", Use: s.openGallery},
	}
	s.Painter.Tools = append([]painter.Tool{
		{Key: "9", Does: "outfits and faces", Use: s.openWardrobe},
		{Key: "@", Does: "look round a friend's doll", Use: s.visitFirstFriend},
	}, s.Board.Tools...)
	s.Painter.Note = "Your hero wears this paint. It is saved as you go."
	s.Board.Note = "Friends draw on the same board. Paste text art, and it becomes a stamp."
	return s
}

func (s *Model) lift() {
	s.Painter.Lift()
	s.Board.Lift()
	s.complain(s.keepBoard())
}

func (s *Model) turnEasel() {
	s.lift()
	s.onBoard = !s.onBoard
}

// tools are those of whichever is on the easel.
type tools interface {
	Traits() screen.Traits
	Update(tea.Msg) (escaped bool)
	Advice() (string, []key.Binding)
}

func (s *Model) tools() tools {
	if s.onBoard {
		return s.Board
	}
	return s.Painter
}

// Traits implements screen.Model.
func (s *Model) Traits() screen.Traits { return s.tools().Traits() }

// Update implements screen.Model.
func (s *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Opened:
		s.dressIfBare()
	case screen.Closed:
		s.lift()
	case party.Refreshed:
		s.keepBoardIfDue()
	case clickedFriend:
		s.visit(room.PlayerID(msg))
	}
	if s.party.UpdateChat(msg) {
		return nil
	}
	escaped := s.tools().Update(msg)
	if escaped {
		s.env.Open(&menu.Model{Env: s.env, Title: "Studio", Width: 56, Entries: s.menuEntries})
	}
	return nil
}

func (s *Model) menuEntries() []menu.Entry {
	leave := menu.Entry{Label: "Leave the studio", Choose: func() { s.env.Send(screen.CloseOver{}) }}
	if s.party.Mode == studio.ID {
		leave = s.party.ModeEntry(mode.Dungeon)
	}
	entries := []menu.Entry{
		{Label: "Go on painting", Choose: s.env.Close},
		{Label: "Gallery and sharing", Choose: s.openGallery},
		s.party.RosterEntry(),
		leave,
	}
	for _, other := range s.party.OtherModes(mode.Dungeon, studio.ID) {
		other.Off = other.Off || !s.party.View.Camp
		entries = append(entries, other)
	}
	return append(entries, settings.Entry(s.env), s.party.LeaveEntry("Your doll is saved as you paint."))
}

// portrait is the hero's, as a painter.Sitter.
type portrait struct{ party *party.Party }

func (p portrait) Doll() studio.Doll { return p.party.Portrait() }

func (p portrait) Paint(work studio.Brushwork) { p.party.Session.Send(work) }
