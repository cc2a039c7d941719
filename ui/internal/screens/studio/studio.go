// Package studio is the screen on which a player paints their doll, with friends' dolls beside it, and its gallery.
package studio

import (
	tea "charm.land/bubbletea/v2"

	"lanternfall/game/doll"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/net/room"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/painter"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/screens/settings"
)

// Model is the studio.
type Model struct {
	Painter *painter.Model
	// Own and Friends are the dolls on show, with their paint as far as it has been baked.
	Own     easel.Picture
	Friends map[room.PlayerID]*easel.Picture

	env      *screen.Env
	party    *party.Party
	portrait easel.Picture
}

// New returns the studio of a game. It keeps its brush from one visit to the next.
func New(env *screen.Env, p *party.Party) *Model {
	s := &Model{env: env, party: p, Friends: map[room.PlayerID]*easel.Picture{}}
	gallery := painter.Tool{Key: "g", Does: "gallery and sharing", Use: s.openGallery}
	s.Painter = painter.New(env, p, subject{s}, gallery, "Your doll is your hero's portrait, and is saved as you paint.")
	return s
}

// Traits implements screen.Model.
func (s *Model) Traits() screen.Traits { return screen.Traits{Fills: true, Typing: s.party.Chatting()} }

// Update implements screen.Model.
func (s *Model) Update(msg tea.Msg) tea.Cmd {
	if _, closed := msg.(screen.Closed); closed {
		s.Painter.Lift()
	}
	if s.party.UpdateChat(msg) {
		return nil
	}
	escaped := s.Painter.Update(msg)
	if escaped {
		s.env.Open(&menu.Model{Env: s.env, Title: "Studio", Width: 56, Entries: s.menuEntries})
	}
	return nil
}

func (s *Model) menuEntries() []menu.Entry {
	leave := menu.Entry{Label: "Back to the dungeon", Choose: func() { s.env.Send(screen.CloseOver{}) }}
	if s.party.Mode == play.Studio {
		leave = s.party.ModeEntry(play.Dungeon)
	}
	match := s.party.ModeEntry(play.Hide)
	match.Off = match.Off || !s.party.View.Camp
	return []menu.Entry{
		{Label: "Go on painting", Choose: s.env.Close},
		{Label: "Gallery and sharing", Choose: s.openGallery},
		s.party.RosterEntry(),
		leave,
		match,
		settings.Entry(s.env),
		s.party.LeaveEntry("Your doll is saved as you paint."),
	}
}

// subject is the hero's portrait, as a painter.Subject.
type subject struct{ *Model }

func (s subject) Doll() play.Doll { return s.party.Portrait() }

func (s subject) Paint(work play.Brushwork) { s.party.Session.Paint(work) }

func (s subject) Viewer() doll.Viewer { return s.Painter.Framing.Lens() }

func (s subject) ColourAt(spot doll.Spot) (dotlog.Colour, bool) {
	hit, ok := s.Painter.Framing.Lens().At(spot)
	if !ok {
		return dotlog.Colour{}, false
	}
	return s.Own.Skin.At(hit.Rest), true
}

func (s subject) Swatch(colour dotlog.Colour) (rune, canvas.Style) {
	return easel.Swatch(s.env.Look, colour, 1)
}

func (subject) InkName(colour dotlog.Colour) string { return doll.NearestInk(colour).Name }
