package screens

import (
	"fmt"
	"image"
	"maps"
	"math"
	"slices"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/doll"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/net/room"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/theme"
	"lanternfall/ui/internal/vista"
)

const (
	toolsWidth  = 19
	swatchWidth = 2
)

func (s *studio) draw() {
	if s.round != nil {
		s.round.drawEasel()
		return
	}
	c, others := &s.canvas, slices.DeleteFunc(slices.Clone(s.Dolls), func(d play.Doll) bool { return d.Mine })
	c.Fill(c.Bounds(), ' ', theme.Text)
	foot, logRows := s.size.Y-1, 1+(s.size.Y-MinHeight)/8
	field := image.Rect(toolsWidth, 0, s.size.X, foot-logRows)
	if len(others) > 0 {
		field.Max.X = s.size.X - min(field.Dx()/2, 24*len(others))
		s.drawFriends(image.Rect(field.Max.X+1, 0, s.size.X, field.Max.Y), others)
	}
	s.framing.Area, s.framing.Pose = field, s.mine().Pose
	s.own.Draw(c, s.framing, s.mine().Picture)
	s.drawCursor()
	s.drawTools(&column{c, image.Rect(1, 0, toolsWidth-1, foot), s.size.Y >= 30})
	s.log.draw(c, image.Rect(toolsWidth+1, field.Max.Y, s.size.X-1, foot))
	switch {
	case s.chat != nil:
		s.drawChat(image.Rect(0, foot, s.size.X, foot+1))
	case s.top() != screen(s):
	case s.anchor != nil:
		s.drawTips(1, foot, s.size.X-2, []tip{{"x", "end the line here (or click)"}, {"esc", "no line"}})
	default:
		pen := "pen down (or drag)"
		if s.stroke != nil {
			pen = "pen up"
		}
		s.drawTips(1, foot, s.size.X-2, []tip{{"space", pen}, {"tab", "colour"}, {"u", "undo"}, {"g", "gallery"}, {"t", "chat"}, {"esc", "menu"}, {"?", "help"}})
	}
}

func (s *studio) drawCursor() {
	mark := func(cell image.Point, glyph rune) {
		if cell.In(s.framing.Area) {
			style := canvas.Style{Fg: 0, Bg: theme.Flame, Attr: canvas.Solid | canvas.Bold}
			s.canvas.Set(cell.X, cell.Y, glyph, style)
		}
	}
	at := s.framing.CellOf(s.spot)
	if s.anchor != nil {
		from := s.framing.CellOf(*s.anchor)
		d := at.Sub(from)
		for i, steps := 0, max(d.X, -d.X, d.Y, -d.Y); i < steps; i += 2 {
			mark(from.Add(d.Mul(i).Div(steps)), '·')
		}
	}
	if s.stroke != nil {
		mark(at, '*')
	} else {
		mark(at, '+')
	}
}

func (s *studio) drawTools(c *column) {
	ink := doll.NearestInk(s.brush.Colour)
	if s.round != nil {
		ink = s.Hide.Scene.Ink(s.brush.Colour)
	} else {
		c.Text(c.Min.X, c.row(), c.Dx(), "Doll studio", theme.Heading)
	}
	line := func(key, label, value string) {
		y := c.row()
		x := c.Text(c.Min.X, y, c.Dx(), keys.Label(key)+" ", theme.Heading)
		c.Text(x, y, c.Dx(), label, theme.Text)
		c.Right(c.Max.X, y, value, theme.Text.Ink(theme.Sky))
		s.hotspots = append(s.hotspots, hotspot{area: image.Rect(c.Min.X, y, c.Max.X, y+1), click: func() { s.press(key, tea.KeyPressMsg{}) }})
	}
	c.rule("Colour: " + ink.Name)
	y := c.row()
	s.drawSwatch(image.Rect(c.Min.X, y, c.Min.X+8*swatchWidth, y+1), s.brush.Colour)
	for inks := range slices.Chunk(doll.Inks(), 8) {
		colours := make([]dotlog.Colour, len(inks))
		for i, ink := range inks {
			colours[i] = ink.Colour
		}
		s.drawSwatches(c, colours)
	}
	line("y", "recent", "")
	s.drawSwatches(c, s.recent)
	line("c", "mix", "")
	line("e", "eyedropper", "")
	c.rule("Brush")
	line("b", "size", fmt.Sprintf("%.0f cm", 200*s.brush.Radius))
	line("m", "mirror", yesNo(s.brush.Mirror))
	line("x", "line", "")
	line("f", "fill", "")
	line("u", "undo", "")
	line("r", "redo", "")
	c.rule(fmt.Sprintf("Dots: %d", len(s.mine().Dots)))
	line(".", "turn", []string{"front", "45°", "left", "135°", "back", "225°", "right", "315°"}[int(s.framing.Yaw)/turnBy])
	line("+", "zoom", fmt.Sprintf("×%.0f", s.framing.Zoom))
	line("p", "pose", s.mine().Pose.String())
	line("v", "ASCII", yesNo(s.canvas.Look.ASCII))
}

func (s *studio) drawSwatch(area image.Rectangle, colour dotlog.Colour) {
	glyph, style := easel.Swatch(s.canvas.Look, colour, 1)
	if s.round != nil {
		glyph, style = vista.Swatch(s.canvas.Look, s.round.look(), s.Hide.Scene.Stage, colour)
	}
	s.canvas.Fill(area, glyph, style)
}

func (s *studio) drawSwatches(c *column, colours []dotlog.Colour) {
	y := c.row()
	for i, colour := range colours {
		area := image.Rect(c.Min.X+i*swatchWidth, y, c.Min.X+(i+1)*swatchWidth, y+1)
		if s.drawSwatch(area, colour); colour == s.brush.Colour {
			c.Set(area.Max.X-1, y, '◄', theme.Selected)
		}
		s.hotspots = append(s.hotspots, hotspot{area: area, click: func() { s.brush.Colour = colour }})
	}
}

// drawFriends lays the other dolls out in whichever grid shows them largest.
func (s *studio) drawFriends(area image.Rectangle, dolls []play.Doll) {
	var cell image.Point
	finest := math.Inf(1)
	for columns := 1; columns <= len(dolls); columns++ {
		size := image.Pt(area.Dx()/columns, area.Dy()/((len(dolls)+columns-1)/columns))
		if pixel := (easel.Framing{Area: image.Rect(0, 0, size.X-1, size.Y-1), Zoom: 1}).Pixel(); pixel < finest && size.X > 1 && size.Y > 1 {
			cell, finest = size, pixel
		}
	}
	maps.DeleteFunc(s.friends, func(id room.PlayerID, _ *easel.Picture) bool {
		return !slices.ContainsFunc(dolls, func(d play.Doll) bool { return d.ID == id })
	})
	for i, d := range dolls {
		columns := area.Dx() / cell.X
		corner := area.Min.Add(image.Pt(i%columns*cell.X, i/columns*cell.Y))
		frame := image.Rectangle{corner, corner.Add(cell).Sub(image.Pt(1, 1))}
		if s.friends[d.ID] == nil {
			s.friends[d.ID] = &easel.Picture{}
		}
		s.friends[d.ID].Draw(&s.canvas, easel.Framing{Camera: doll.Camera{Pose: d.Pose, Yaw: s.framing.Yaw}, Area: frame, Zoom: 1}, d.Picture)
		if d.Kept {
			s.canvas.Centre(frame, frame.Max.Y, d.Name+" (away)", theme.Dim)
		} else {
			s.canvas.Centre(frame, frame.Max.Y, d.Name, theme.Text)
		}
	}
}

func (s *studio) drawPortrait(area image.Rectangle) {
	area.Min.X, area.Max.X = area.Min.X-1, area.Max.X+1
	s.portrait.Draw(&s.canvas, easel.Framing{Camera: doll.Camera{Pose: s.mine().Pose}, Area: area, Zoom: 1}, s.mine().Picture)
}

type studioHelp struct{ studio *studio }

func (h studioHelp) press(key string, _ tea.KeyPressMsg) { h.studio.dismiss(key) }

func (h studioHelp) draw() {
	s := h.studio
	tools, inside := s.tools(), s.page("Studio help", 68, 17)
	rows := (len(tools) + 1) / 2
	for i, t := range tools {
		x, y := inside.Min.X+i/rows*35, inside.Min.Y+i%rows
		s.canvas.Text(x, y, 8, keys.Label(t.key), theme.Heading)
		s.canvas.Text(x+8, y, 26, t.does, theme.Text)
	}
	inside.Min.Y += rows + 1
	last := "Your doll is your hero's portrait, and is saved as you paint."
	if s.round != nil {
		last = "The eyedropper takes the room's colour, even through the doll."
	}
	s.canvas.Paragraph(inside, "The arrows move the cursor, and paint while the pen is down. 1 to 4 pick a brush size. "+
		"Drag to paint with the mouse, and right-click to take a colour. "+last, theme.Text.Ink(theme.Ash))
}
