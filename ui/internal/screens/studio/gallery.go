package studio

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"sync"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"lanternfall/game/board"
	"lanternfall/game/doll"
	"lanternfall/game/mode/studio"
	"lanternfall/net/dotlog"
	"lanternfall/saves"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/codes"
	"lanternfall/ui/internal/screens/wall"
	"lanternfall/ui/internal/slate"
	"lanternfall/ui/internal/theme"
)

// gallery is a wall of all that the player has kept, after what is on the easel.
type gallery struct{ wall.Wall }

func (s *Model) openGallery() {
	s.lift()
	current, kind := s.onEasel(), "doll"
	if s.onBoard {
		kind = "board"
	}
	g := &gallery{wall.Wall{Env: s.env, Tiles: []wall.Tile{
		{
			Caption: "Share this " + kind, Pose: current.Pose,
			Log:    func() dotlog.Picture { return dotlog.Picture{Dots: current.Dots} },
			Choose: func() { s.view(current, s.Painter.Framing.Camera) },
		},
		{Caption: "Start a new " + kind, Sign: "+", Choose: s.startAfresh},
		{Caption: "Load a code or a file", Sign: "paste", Choose: s.askForPicture},
	}}}
	for _, e := range s.env.Store.Gallery() {
		g.Tiles = append(g.Tiles, s.tileOf(e))
	}
	s.env.Open(g)
}

func (s *Model) onEasel() slate.Framed {
	name := s.party.Session.Hero().Name
	if s.onBoard {
		return slate.Framed{Dots: s.boardLog(), Caption: name + "'s board"}
	}
	return slate.Framed{Dots: s.party.Portrait().Dots, Pose: s.party.Portrait().Pose, Caption: name + "'s doll"}
}

func (s *Model) tileOf(e store.Exhibit) wall.Tile {
	read := sync.OnceValues(e.Dots)
	return wall.Tile{
		Caption: e.Title,
		Log: func() dotlog.Picture {
			dots, _ := read() // a damaged one shows white, and says why when it is chosen
			return dotlog.Picture{Dots: dots}
		},
		Choose: func() {
			dots, err := read()
			if s.complain(err); err == nil {
				s.view(slate.Framed{Dots: dots, Caption: e.Title}, doll.Camera{}, menu.Entry{
					Label: "Paint on a copy", About: "What is on the easel now stays in the gallery.",
					Choose: func() { s.complain(s.replace(dots)) },
				})
			}
		},
	}
}

func (s *Model) view(picture slate.Framed, camera doll.Camera, entries ...menu.Entry) {
	if board.IsBoard(picture.Dots) {
		entries = append(entries, menu.Entry{
			Label: "Hang it in town", About: "It is your banner, in place of any other, wherever you play.",
			Choose: func() { s.hang(picture.Dots, "It is your banner. The town has poles for four.") },
		})
		if len(s.env.Store.Banner()) > 0 {
			entries = append(entries, menu.Entry{
				Label: "No banner", About: "Take yours down.", Choose: func() { s.hang(nil, "Your banner is down.") },
			})
		}
	}
	s.env.Open(wall.View(s.env, picture, camera, entries...))
}

func (s *Model) hang(dots []dotlog.Dot, done string) {
	s.party.Session.Send(studio.Hang(dots))
	s.env.Say(done)
	s.complain(s.env.Store.HangBanner(dots))
}

func (s *Model) complain(err error) {
	if err != nil {
		s.env.Say(screen.Sentence(err.Error()))
	}
}

func (s *Model) startAfresh() {
	if s.onBoard {
		s.complain(s.replaceBoard(new(board.Board)))
	} else {
		s.complain(s.replace([]dotlog.Dot{dotlog.Fill(doll.White)})) // with no paint at all, it would be dressed again
	}
}

// replace puts what is on the easel in the gallery, and a doll or a board in its place.
func (s *Model) replace(dots []dotlog.Dot) error {
	if board.IsBoard(dots) {
		b, _ := board.Merge(dots)
		return s.replaceBoard(b)
	}
	if err := s.env.Store.Keep(s.party.Portrait().Dots); err != nil {
		return fmt.Errorf("your doll cannot be kept, so it stays on the easel: %w", err)
	}
	s.env.Send(screen.CloseOver{Screen: s})
	s.party.Session.Send(studio.Brushwork{Verb: studio.Replace, Dots: dots})
	s.onBoard = false
	return nil
}

func (s *Model) askForPicture() {
	about := "Paste a doll's code or a board's."
	if s.env.Disk.IsHere() {
		about += " Or type the path of a .dots file or of text art, or drop the file here."
	}
	s.env.Open(codes.Ask(s.env, about, func(text string) error {
		dots, err := s.read(text)
		if err == nil {
			err = s.replace(dots)
		}
		if err == nil {
			s.env.Say("What you had stays in the gallery.")
		}
		return err
	}))
}

// read takes a file's path, a code, or several lines of art.
// The path is tried first, since one may hold what looks like the start of a code.
func (s *Model) read(text string) ([]dotlog.Dot, error) {
	line := strings.TrimSpace(text)
	file, fileErr := s.env.Disk.Read(line, saves.MaxInput+1)
	switch {
	case fileErr == nil:
		return slate.Load(file)
	case strings.ContainsAny(line, "\r\n"):
		return slate.Load([]byte(text))
	}
	dots, err := slate.LoadCode([]byte(line))
	if errors.Is(err, saves.ErrNoCode) {
		return nil, fmt.Errorf("that is not a code, and %w", fileErr)
	}
	return dots, err
}

func (g *gallery) Traits() screen.Traits { return screen.Traits{Fills: true, Cursor: g.Cursor} }

func (g *gallery) Update(msg tea.Msg) tea.Cmd {
	if press, ok := msg.(keys.Press); ok && (press.Name == "esc" || press.Name == "g") {
		g.Env.Close()
	} else {
		g.Wall.Update(msg)
	}
	return nil
}

func (g *gallery) Draw(f *panel.Frame) {
	f.Fill(f.Bounds(), ' ', theme.Text)
	f.Label(panel.Pad(panel.Row(f.Bounds(), 0), 1), lipgloss.Left, panel.In(theme.Heading, "Your gallery"))
	g.Wall.Draw(f, image.Rect(0, 1, f.Size().X, f.Size().Y-1))
	f.Tips(panel.Pad(panel.Row(f.Bounds(), -1), 1), []key.Binding{panel.Tip("enter", "open"), panel.Tip("esc", "back")})
}
