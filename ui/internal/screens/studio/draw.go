package studio

import (
	"image"
	"slices"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"

	"lanternfall/game/doll"
	"lanternfall/game/mode/studio"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/painter"
	"lanternfall/ui/internal/theme"
)

// Draw implements screen.Model.
func (s *Model) Draw(f *panel.Frame) {
	f.Fill(f.Bounds(), ' ', theme.Text)
	if s.onBoard {
		s.drawBoard(f)
	} else {
		s.drawDoll(f)
	}
	s.party.DrawFoot(f, s.tips())
}

func (s *Model) drawBoard(f *panel.Frame) {
	area := image.Rect(painter.ToolsWidth, 1, f.Size().X, f.Size().Y-3)
	f.Label(image.Rect(1, 0, area.Min.X, 1), lipgloss.Left, panel.In(theme.Heading, "The board"))
	if others := s.coPainters(); others != "" {
		f.Label(image.Rect(area.Min.X, 0, area.Max.X, 1), lipgloss.Center, panel.Ink(theme.Sky, "With "+others))
	}
	s.Board.Draw(f, area, 1, area.Max.Y+1)
	s.party.Journal.Draw(f, image.Rect(area.Min.X, area.Max.Y, area.Max.X, area.Max.Y+1), s.env.Now())
	advice, _ := s.Board.Advice()
	f.Label(panel.Pad(panel.Row(f.Bounds(), -2), 1), lipgloss.Left, panel.Ink(theme.White, advice))
}

func (s *Model) drawDoll(f *panel.Frame) {
	const friendWidth = 24
	size := f.Size()
	foot, logRows := size.Y-1, 1+(size.Y-screen.MinHeight)/8
	field := image.Rect(painter.ToolsWidth, 0, size.X, foot-logRows)
	if others := s.friends(); len(others) > 0 {
		field.Max.X = size.X - min(field.Dx()/2, friendWidth*len(others))
		s.drawFriends(f, image.Rect(field.Max.X+1, 0, size.X, field.Max.Y), others)
	}
	s.Painter.DrawDoll(f, field)
	f.Label(image.Rect(1, 0, field.Min.X, 1), lipgloss.Left, panel.In(theme.Heading, "Doll studio"))
	s.Painter.Draw(f, 1, foot)
	s.party.Journal.Draw(f, image.Rect(field.Min.X+1, field.Max.Y, size.X-1, foot), s.env.Now())
}

func (s *Model) friends() []studio.Doll {
	return slices.DeleteFunc(slices.Clone(s.party.Dolls), func(d studio.Doll) bool { return d.Mine })
}

func (s *Model) tips() []key.Binding {
	if _, tips := s.tools().Advice(); tips != nil {
		return tips
	}
	tips := []key.Binding{panel.Tip("space", "pen"), panel.Tip("9", "dress up"), panel.Tip("0", "ASCII board")}
	if s.onBoard {
		tips = []key.Binding{tips[0], panel.Tip("0", "doll")}
	}
	if tips = append(tips, panel.Tip("g", "gallery")); len(s.party.Dolls) > 1 && !s.onBoard {
		tips = append(tips, panel.Tip("@", "friends"))
	}
	return append(tips, panel.Tip("t", "chat"), panel.Tip("esc", "menu"), panel.Tip("?", "help"))
}

func (s *Model) drawFriends(f *panel.Frame, area image.Rectangle, dolls []studio.Doll) {
	s.Friends.Keep(dolls)
	frames, _ := easel.Grid(area, len(dolls))
	for i, frame := range frames {
		d := dolls[i]
		s.Friends.Of(d.ID).Draw(&f.Canvas,
			easel.Framing{
				Camera: doll.Camera{Pose: d.Pose, Yaw: s.Painter.Framing.Yaw}, Area: frame, Zoom: 1,
			}, s.party.Worn(d))
		f.Offer(panel.Hotspot{Area: frame, Click: clickedFriend(d.ID)})
		name := panel.In(theme.Text, d.Name)
		if d.Kept {
			name = panel.In(theme.Dim, d.Name+" (away)")
		}
		f.Label(image.Rect(frame.Min.X, frame.Max.Y, frame.Max.X, frame.Max.Y+1), lipgloss.Center, name)
	}
}

// DrawPortrait draws the player's doll from the front.
func (s *Model) DrawPortrait(f *panel.Frame, area image.Rectangle) {
	mine := s.party.Portrait()
	s.portrait.Draw(&f.Canvas, easel.Framing{Camera: doll.Camera{Pose: mine.Pose}, Area: area, Zoom: 1},
		s.party.Worn(mine))
}
