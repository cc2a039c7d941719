package screens

import (
	"image"
	"slices"

	"lanternfall/game/doll"
	"lanternfall/game/play"
	"lanternfall/game/stage"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/theme"
)

// In a round the studio's tools paint the player's doll where it stands. These are the parts that differ.

// stand is the painter's view, turned as the studio's framing is.
func (h *hideScreen) stand() *stage.Easel {
	f := h.easel.framing
	return h.Hide.Scene.Easel(h.Hide.Body.Doll, h.preview.heading+f.Yaw, f.Pitch)
}

// colourBehind looks through the doll, so that the cursor need not leave it to match what it hides.
func (h *hideScreen) colourBehind(spot doll.Spot) dotlog.Colour {
	if h.look().Glyphs() {
		spot.Y -= h.easel.framing.Pixel() / 2 // a glyph shows the middle of its cell
	}
	return h.stand().Behind(spot)
}

// roundTools has a whistle in place of the gallery, whose dolls were painted with no clock running.
func (h *hideScreen) roundTools(tools []tool) []tool {
	tools[slices.IndexFunc(tools, func(t tool) bool { return t.key == "g" })] = tool{"g", "whistle, in the hunt", func() { h.use("g") }}
	return tools
}

func (h *hideScreen) drawEasel() {
	c, v, s := &h.canvas, &h.Hide, h.easel
	c.Fill(c.Bounds(), ' ', theme.Text)
	if v.Scene == nil {
		return
	}
	area := h.field()
	panel := image.Rect(1, area.Min.Y, toolsWidth-1, area.Max.Y)
	area.Min.X = toolsWidth
	s.framing.Area, s.framing.Pose = area, v.Own.Pose
	own := slices.DeleteFunc(outlined(v.Figures, v.Me.ID, ownLine), func(f stage.Figure) bool { return f.ID != v.Me.ID })
	camera := h.stand().Camera(s.framing.Centre, s.framing.Pixel()*float64(area.Dx()))
	h.vista.Draw(c, area, stage.Sight{Scene: v.Scene, Camera: camera, Figures: own}, h.look())
	s.drawCursor()
	s.drawTools(&column{c, panel, h.size.Y >= 30})

	advice, pen := "Take a colour with e or a right click, and draw it on. Esc when you are done.", "pen down"
	switch {
	case s.anchor != nil:
		advice = "Move to the other end of the line, and press x or click."
	case s.stroke != nil:
		advice, pen = "The pen is down, so the arrows paint. Space lifts it.", "pen up"
	case len(v.Own.Dots) == 0:
		advice = "Press e to take the colour behind you, then f to fill yourself with it."
	case v.Phase == play.Hunt:
		advice = "The hunt is on, and hunters see each stroke. Esc goes back."
	}
	h.drawFrame(s, area, advice, []tip{{"e", "take colour"}, {"f", "fill"}, {"space", pen}, {"b", "size"}, {"u", "undo"}, {"esc", "done"}, {"?", "help"}})
}
