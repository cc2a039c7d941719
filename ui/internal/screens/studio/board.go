package studio

import (
	"fmt"
	"strings"
	"time"

	"lanternfall/game/board"
	"lanternfall/game/mode/studio"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/party"
)

// sharedBoard is the room's, as a painter.Sheet.
type sharedBoard struct{ party *party.Party }

func (b sharedBoard) Logs() []studio.Doll { return b.party.Board }

func (b sharedBoard) Paint(work studio.Brushwork) { b.party.Session.Send(studio.Boardwork(work)) }

// keeping is what the gallery has of the board. It is kept there as it is drawn, in one file until it is begun afresh.
type keeping struct {
	begun, at time.Time
	kept      board.Board
}

// boardLog returns the board as one log, in the order of its strokes.
func (s *Model) boardLog() []dotlog.Dot {
	var logs [][]dotlog.Dot
	for _, d := range s.party.Board {
		logs = append(logs, d.Dots)
	}
	return board.Joined(logs...)
}

func (s *Model) keepBoard() error {
	now := s.Board.Picture()
	if *now == s.keeping.kept || *now == (board.Board{}) {
		return nil
	}
	if s.keeping.at = s.env.Now(); s.keeping.begun.IsZero() {
		s.keeping.begun = s.keeping.at
	}
	err := s.env.Store.KeepBoard(s.keeping.begun, s.boardLog())
	if err == nil {
		s.keeping.kept = *now
	}
	return err
}

func (s *Model) keepBoardIfDue() {
	const every = 5 * time.Second
	if s.onBoard && s.env.Now().Sub(s.keeping.at) >= every {
		s.complain(s.keepBoard())
	}
}

// coPainters names the others whose paint is on the board.
func (s *Model) coPainters() string {
	var names []string
	for _, log := range s.party.Board {
		if !log.Mine && len(log.Dots) > 0 {
			names = append(names, log.Name)
		}
	}
	return strings.Join(names, ", ")
}

// replaceBoard asks first if that would cover a friend's work.
func (s *Model) replaceBoard(with *board.Board) error {
	if s.coPainters() == "" || *s.Board.Picture() == (board.Board{}) {
		return s.coverBoard(with)
	}
	s.env.Send(screen.CloseOver{Screen: s})
	s.env.Open(&menu.Model{
		Env: s.env, Title: "Everyone shares this board", Width: 52,
		Intro: func() string { return "It has paint by " + s.coPainters() + "." },
		Entries: menu.Of(menu.Entry{Label: "Leave it as it is", Choose: s.env.Close}, menu.Entry{
			Label: "Replace it for everyone", About: "Your gallery keeps it, and u brings it back.",
			Choose: func() { s.complain(s.coverBoard(with)) },
		}),
	})
	return nil
}

func (s *Model) coverBoard(with *board.Board) error {
	if err := s.keepBoard(); err != nil {
		return fmt.Errorf("the board cannot be kept, so it stays on the easel: %w", err)
	}
	s.env.Send(screen.CloseOver{Screen: s})
	s.Board.Replace(with)
	s.onBoard, s.keeping = true, keeping{kept: *with}
	return nil
}
