package hide

import (
	"slices"

	"lanternfall/game/mode/hide"
	"lanternfall/game/mode/studio"
	"lanternfall/game/stage"
	"lanternfall/net/dotlog"
	"lanternfall/net/room"
	"lanternfall/ui/internal/vista"
)

// The lines round a player's own doll, and round the one on show.
var ownLine, showLine = stage.Colour{255, 255, 255}, stage.Colour{255, 215, 40}

func outlined(figures []stage.Figure, id room.PlayerID, line stage.Colour) []stage.Figure {
	figures = slices.Clone(figures)
	for i := range figures {
		if figures[i].ID == id && !figures[i].Hunter {
			figures[i].Outline = line
		}
	}
	return figures
}

// sight is what the picture shows, in a window of that width.
func (h *Model) sight(width int) stage.Sight {
	v := h.View
	s := stage.Sight{Scene: v.Scene, Camera: v.Body.Eyes(), Figures: h.dressed(v.Figures), Splats: v.Splats}
	switch seen, elsewhere := h.watching(); {
	case v.Phase == hide.Lobby:
		s.Camera = stage.Standing(v.Scene.Door, 14, 0)
	case v.Phase >= hide.Scores:
		s = h.podiumSight(width)
	case v.Phase == hide.Reveal:
		s = h.revealSight(h.tour())
	case elsewhere:
		s.Camera = seen.Camera
		s.Figures = slices.DeleteFunc(s.Figures, func(f stage.Figure) bool { return f.Hunter && f.ID == seen.ID })
	case v.InDoll():
		h.overShoulder(&s)
	}
	s.Seconds = vista.Seconds(h.env.Look, v.Now)
	return s
}

// dressed returns a copy of the figures, in which each hunter wears their own doll from the studio.
func (h *Model) dressed(figures []stage.Figure) []stage.Figure {
	figures = slices.Clone(figures)
	for i, f := range figures {
		if f.Hunter {
			figures[i].Paint = h.portraitOf(f.ID)
		}
	}
	return figures
}

func (h *Model) portraitOf(id room.PlayerID) (picture dotlog.Picture) {
	if h.View.Gallery && id == hide.Curator {
		return h.curator
	}
	if i := slices.IndexFunc(h.party.Dolls, func(d studio.Doll) bool { return d.ID == id }); i >= 0 {
		return h.party.Dolls[i].Picture
	}
	return picture
}

// overShoulder makes a sight a hider's. With its back to a wall, the doll looks through its own eyes.
func (h *Model) overShoulder(s *stage.Sight) {
	const aside = 0.25
	v := h.View
	camera, near := v.Scene.OverShoulder(v.Body.Feet, v.Body.Heading)
	s.Camera, s.Figures = camera, outlined(s.Figures, v.Me.ID, ownLine)
	switch {
	case near:
		s.Figures = slices.DeleteFunc(s.Figures, func(f stage.Figure) bool {
			return !f.Hunter && f.At.Minus(v.Body.Doll.At).Length() < aside
		})
	case v.Phase == hide.Hunt: // the doll makes way, to show who is coming
		s.Camera.Shift.X = aside
	}
}
