package studio

import (
	"image"
	"maps"
	"math"
	"slices"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"

	"lanternfall/game/doll"
	"lanternfall/game/play"
	"lanternfall/net/room"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/painter"
	"lanternfall/ui/internal/theme"
)

// Draw implements screen.Model.
func (s *Model) Draw(f *panel.Frame) {
	const friendWidth = 24
	size, mine := f.Size(), s.party.Portrait()
	foot, logRows := size.Y-1, 1+(size.Y-screen.MinHeight)/8
	f.Fill(f.Bounds(), ' ', theme.Text)
	field := image.Rect(painter.ToolsWidth, 0, size.X, foot-logRows)
	if others := slices.DeleteFunc(slices.Clone(s.party.Dolls), func(d play.Doll) bool { return d.Mine }); len(others) > 0 {
		field.Max.X = size.X - min(field.Dx()/2, friendWidth*len(others))
		s.drawFriends(f, image.Rect(field.Max.X+1, 0, size.X, field.Max.Y), others)
	}
	s.Painter.Framing.Area, s.Painter.Framing.Pose = field, mine.Pose
	s.Own.Draw(&f.Canvas, s.Painter.Framing, mine.Picture)
	f.Label(image.Rect(1, 0, field.Min.X, 1), lipgloss.Left, panel.In(theme.Heading, "Doll studio"))
	s.Painter.Draw(f, 1, foot)
	s.party.Journal.Draw(f, image.Rect(field.Min.X+1, field.Max.Y, size.X-1, foot))
	s.party.DrawFoot(f, s.tips())
}

func (s *Model) tips() []key.Binding {
	if s.Painter.Lining() {
		return []key.Binding{panel.Tip("x", "end the line here (or click)"), panel.Tip("esc", "no line")}
	}
	pen := "pen down (or drag)"
	if s.Painter.PenDown() {
		pen = "pen up"
	}
	return []key.Binding{
		panel.Tip("space", pen), panel.Tip("tab", "colour"), panel.Tip("u", "undo"), panel.Tip("g", "gallery"),
		panel.Tip("t", "chat"), panel.Tip("esc", "menu"), panel.Tip("?", "help"),
	}
}

// drawFriends lays the other dolls out in whichever grid shows them largest.
func (s *Model) drawFriends(f *panel.Frame, area image.Rectangle, dolls []play.Doll) {
	var cell image.Point
	finest := math.Inf(1)
	for columns := 1; columns <= len(dolls); columns++ {
		size := image.Pt(area.Dx()/columns, area.Dy()/((len(dolls)+columns-1)/columns))
		if pixel := (easel.Framing{Area: image.Rect(0, 0, size.X-1, size.Y-1), Zoom: 1}).Pixel(); pixel < finest && size.X > 1 && size.Y > 1 {
			cell, finest = size, pixel
		}
	}
	maps.DeleteFunc(s.Friends, func(id room.PlayerID, _ *easel.Picture) bool {
		return !slices.ContainsFunc(dolls, func(d play.Doll) bool { return d.ID == id })
	})
	for i, d := range dolls {
		columns := area.Dx() / cell.X
		corner := area.Min.Add(image.Pt(i%columns*cell.X, i/columns*cell.Y))
		frame := image.Rectangle{corner, corner.Add(cell).Sub(image.Pt(1, 1))}
		if s.Friends[d.ID] == nil {
			s.Friends[d.ID] = &easel.Picture{}
		}
		s.Friends[d.ID].Draw(&f.Canvas, easel.Framing{Camera: doll.Camera{Pose: d.Pose, Yaw: s.Painter.Framing.Yaw}, Area: frame, Zoom: 1}, d.Picture)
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
	s.portrait.Draw(&f.Canvas, easel.Framing{Camera: doll.Camera{Pose: mine.Pose}, Area: area, Zoom: 1}, mine.Picture)
}
