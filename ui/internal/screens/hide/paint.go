package hide

import (
	"image"
	"slices"

	"charm.land/bubbles/v2/key"

	"lanternfall/game/doll"
	"lanternfall/game/play"
	"lanternfall/game/stage"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screens/painter"
	"lanternfall/ui/internal/sound"
	"lanternfall/ui/internal/vista"
)

// startPainting shows the doll from the side that it was being seen from.
func (h *Model) startPainting() {
	h.intend(play.HideIntent{Verb: play.StandFast})
	if seen, ok := h.watching(); !ok || seen.ID != h.view.Me.ID {
		h.preview.heading = h.view.Body.Heading
	}
	h.viewpoint, h.Painter.Framing.Yaw, h.Painter.Framing.Pitch, h.painting = 0, 0, 0, true
	h.env.Speaker.Play(sound.MenuOpen, h.env.Now())
}

func (h *Model) stopPainting() {
	h.Painter.Lift()
	h.painting = false
	h.env.Speaker.Play(sound.MenuBack, h.env.Now())
}

// stand is the painter's view, turned as the painter's framing is.
func (h *Model) stand() *stage.Easel {
	f := h.Painter.Framing
	return h.view.Scene.Easel(h.view.Body.Doll, h.preview.heading+f.Yaw, f.Pitch)
}

// subject is the player's doll where it stands, as a painter.Subject.
type subject struct{ *Model }

func (s subject) Doll() play.Doll { return s.view.Own }

func (s subject) Paint(work play.Brushwork) { s.intend(play.HideIntent{Verb: play.Daub, Work: work}) }

func (s subject) Viewer() doll.Viewer { return s.stand() }

// ColourAt looks through the doll, so that the cursor need not leave it to match what it hides.
func (s subject) ColourAt(spot doll.Spot) (dotlog.Colour, bool) {
	if s.look().Glyphs() {
		spot.Y -= s.Painter.Framing.Pixel() / 2 // a glyph shows the middle of its cell
	}
	return s.stand().Behind(spot), true
}

func (s subject) Swatch(colour dotlog.Colour) (rune, canvas.Style) {
	return vista.Swatch(s.env.Look, s.look(), s.view.Scene.Stage, colour)
}

func (s subject) InkName(colour dotlog.Colour) string { return s.view.Scene.Ink(colour).Name }

func (h *Model) drawPainting(f *panel.Frame, area image.Rectangle) {
	v, framing := h.view, &h.Painter.Framing
	area.Min.X = painter.ToolsWidth
	framing.Area, framing.Pose = area, v.Own.Pose
	own := slices.DeleteFunc(outlined(v.Figures, v.Me.ID, ownLine), func(figure stage.Figure) bool { return figure.ID != v.Me.ID })
	camera := h.stand().Camera(framing.Centre, framing.Pixel()*float64(area.Dx()))
	h.Vista.Draw(&f.Canvas, area, stage.Sight{Scene: v.Scene, Camera: camera, Figures: own}, h.look())
	h.Painter.Draw(f, area.Min.Y, area.Max.Y)

	advice, pen := "Take a colour with e or a right click, and draw it on. Esc when you are done.", "pen down"
	switch {
	case h.Painter.Lining():
		advice = "Move to the other end of the line, and press x or click."
	case h.Painter.PenDown():
		advice, pen = "The pen is down, so the arrows paint. Space lifts it.", "pen up"
	case len(v.Own.Dots) == 0:
		advice = "Press e to take the colour behind you, then f to fill yourself with it."
	case v.Phase == play.Hunt:
		advice = "The hunt is on, and hunters see each stroke. Esc goes back."
	}
	h.drawSurround(f, area, advice, []key.Binding{
		panel.Tip("e", "take colour"), panel.Tip("f", "fill"), panel.Tip("space", pen), panel.Tip("b", "size"),
		panel.Tip("u", "undo"), panel.Tip("esc", "done"), panel.Tip("?", "help"),
	})
}
