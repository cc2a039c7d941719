package hide

import (
	"math"
	"slices"

	"lanternfall/game/doll"
	"lanternfall/game/play"
	"lanternfall/game/stage"
	"lanternfall/net/room"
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
	const behind, above = 2.9, 1.6
	v := h.view
	s := stage.Sight{Scene: v.Scene, Camera: v.Body.Eyes(), Figures: v.Figures}
	switch seen, elsewhere := h.watching(); {
	case v.Phase == play.Lobby:
		s.Camera = stage.Standing(v.Scene.Door, 14, 0)
	case v.Phase >= play.Reveal:
		return h.showSight(width)
	case elsewhere:
		s.Camera = seen.Camera
		s.Figures = slices.DeleteFunc(slices.Clone(s.Figures), func(f stage.Figure) bool { return f.Hunter && f.ID == seen.ID })
	case v.InDoll():
		s.Camera = v.Scene.Round(v.Body.Feet.Plus(stage.Vec{Y: 1.05}), v.Body.Heading, behind, v.Body.Feet.Y+above)
		s.Figures = outlined(s.Figures, v.Me.ID, ownLine)
	}
	return s
}

func (h *Model) hiders() []play.Contestant {
	return slices.DeleteFunc(slices.Clone(h.view.Players), func(c play.Contestant) bool { return !c.Hides })
}

// tour returns the doll that the reveal has come to, and how much of its turn has gone.
func (h *Model) tour() (c play.Contestant, share float64) {
	v, hiders := h.view, h.hiders()
	if len(hiders) == 0 {
		return c, 1
	}
	if i := slices.IndexFunc(hiders, func(c play.Contestant) bool { return c.ID == h.picked || v.Phase > play.Reveal && c.Best }); i >= 0 {
		return hiders[i], 1
	}
	at := float64(v.Elapsed) / float64(max(1, v.Length-play.VotingTime)) * float64(len(hiders))
	if at >= float64(len(hiders)) || v.Phase > play.Reveal {
		return hiders[len(hiders)-1], 1
	}
	return hiders[int(at)], at - math.Floor(at)
}

func (h *Model) onShow() play.Contestant {
	c, _ := h.tour()
	return c
}

// showSight first shows a hiding place as a hunter saw it, and then draws near and gives it away.
func (h *Model) showSight(width int) stage.Sight {
	const far, near, swing, puzzle = 4.5, 2.6, 14, 0.4
	v := h.view
	who, share := h.tour()
	s := stage.Sight{Scene: v.Scene, Camera: stage.Standing(v.Scene.Door, 14, 0), Figures: v.Figures}
	i := slices.IndexFunc(v.Figures, func(f stage.Figure) bool { return f.ID == who.ID })
	if i < 0 {
		return s
	}
	place := v.Figures[i].Place
	closer := min(max((share-puzzle)/0.35, 0), 1)
	closer *= closer * (3 - 2*closer)
	s.Camera = v.Scene.Round(place.Middle(), v.Scene.BestSide(place, far)+swing*closer, far+(near-far)*closer, stage.EyeHeight)
	if share > puzzle {
		s.Figures = outlined(s.Figures, who.ID, showLine)
	}
	if v.Phase > play.Reveal { // beside the table of scores
		s.Camera.Shift = doll.Spot{X: -s.Camera.Spread * float64(scoresWidth) / float64(width)}
	}
	return s
}
