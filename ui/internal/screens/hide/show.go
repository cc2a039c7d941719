package hide

import (
	"image"
	"math"
	"slices"

	"charm.land/lipgloss/v2"

	"lanternfall/game/doll"
	"lanternfall/game/mode/hide"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/theme"
	"lanternfall/ui/internal/vista"
)

// A doll's turn in the reveal is a puzzle, and then the answer. These are shares of the turn.
const puzzleEnds, closeUpTakes = 0.4, 0.3

// Poses for the podium.
const standing, cheering, waving doll.Pose = 0, 1, 8

func (h *Model) hiders() []hide.Contestant {
	return slices.DeleteFunc(slices.Clone(h.View.Players), func(c hide.Contestant) bool { return !c.Hides })
}

// tour returns the doll that the reveal has come to, and how much of its turn has gone.
func (h *Model) tour() (c hide.Contestant, share float64) {
	v, hiders := h.View, h.hiders()
	if len(hiders) == 0 {
		return c, 1
	}
	if i := slices.IndexFunc(hiders, func(c hide.Contestant) bool {
		return c.ID == h.picked || v.Phase > hide.Reveal && c.Best
	}); i >= 0 {
		return hiders[i], 1
	}
	at := float64(v.Elapsed) / float64(max(1, v.Length-hide.VotingTime)) * float64(len(hiders))
	if at >= float64(len(hiders)) || v.Phase > hide.Reveal {
		return hiders[len(hiders)-1], 1
	}
	return hiders[int(at)], at - math.Floor(at)
}

func (h *Model) onShow() hide.Contestant {
	c, _ := h.tour()
	return c
}

// revealSight first shows a hiding place as a hunter saw it, and then draws near and gives it away.
func (h *Model) revealSight(who hide.Contestant, share float64) stage.Sight {
	const far, near, offCentre = 4.5, 2.6, 0.4
	v := h.View
	s := stage.Sight{
		Scene: v.Scene, Camera: stage.Standing(v.Scene.Door, 14, 0), Figures: slices.Clone(v.Figures),
		Splats: slices.Clone(v.Splats),
	}
	i := slices.IndexFunc(v.Figures, func(f stage.Figure) bool { return f.ID == who.ID })
	if i < 0 {
		return s
	}
	place := v.Figures[i].Place
	closer := min(max((share-puzzleEnds)/closeUpTakes, 0), 1)
	closer *= closer * (3 - 2*closer)
	side := v.Scene.OpenSide(place, place.Heading+180+doll.PaintedSide(v.Figures[i].Paint.Dots))
	from := v.Scene.Vantage(place, side, far).Eye
	way := place.Middle().Minus(from)
	s.Camera = stage.Facing(from.Plus(way.Times(closer*max(0, 1-near/way.Length()))), place.Middle())
	// in the middle it would be no puzzle
	s.Camera.Shift.X = offCentre * (1 - closer) * math.Sin(100*(place.At.X+place.At.Z))
	if share > puzzleEnds {
		s.Figures = outlined(s.Figures, who.ID, showLine)
	}
	return s
}

func (h *Model) drawCaption(f *panel.Frame, area image.Rectangle) {
	who, share := h.tour()
	caption := panel.In(theme.Selected, " "+who.Name+" fooled everyone! ")
	switch {
	case who.ID == 0:
		return
	case share <= puzzleEnds && who.ID == h.View.Me.ID:
		caption = panel.Ink(theme.White, " Can you spot yourself? ")
	case share <= puzzleEnds:
		caption = panel.Ink(theme.White, " Can you spot "+who.Name+"? ")
	case who.FoundBy != 0 && h.View.Player(who.FoundBy).Name != "":
		caption.Text = " " + h.View.Player(who.FoundBy).Name +
			" found " + who.Name + " after " + clockFace(who.Lasted) + " "
	case who.FoundBy != 0:
		caption.Text = " " + who.Name + " was found after " + clockFace(who.Lasted) + " "
	}
	f.Label(panel.Row(area, 0), lipgloss.Center, caption)
}

// podiumSight stands the first three on their steps, beside the table of scores. A hider is still in their disguise.
func (h *Model) podiumSight(width int) stage.Sight {
	v, podium := h.View, h.env.Pack.Stages.Podium
	s := stage.Sight{Scene: podium.Scene, Camera: podium.Camera}
	const stepsSpread = 0.52 // of the three steps, and a little more
	s.Camera.Spread = stepsSpread * float64(width) / float64(max(1, width-scoresWidth))
	s.Camera.Shift.X = -s.Camera.Spread * scoresWidth / float64(width)
	players := h.standings()
	for i, p := range players[:min(len(players), len(podium.Steps))] {
		figure := stage.Figure{ID: p.ID, Name: p.Name, Place: podium.Steps[i], Hunter: true, Paint: h.portraitOf(p.ID)}
		if k := slices.IndexFunc(v.Figures, func(f stage.Figure) bool { return f.ID == p.ID }); k >= 0 {
			figure.Hunter, figure.Paint = false, v.Figures[k].Paint
			figure.Heading += doll.PaintedSide(figure.Paint.Dots)
		}
		figure.Pose = standing
		if p.Total == players[0].Total {
			figure.Pose = waving
			if !h.env.Look.Steady && v.Now%tick.Second < tick.Second/2 {
				figure.Pose = cheering
			}
		}
		s.Figures = append(s.Figures, figure)
	}
	return s
}

// photograph saves a picture of the disguise that is on show, as a hunter saw it and given away.
func (h *Model) photograph() {
	if who := h.onShow(); who.ID != 0 {
		hidden, shown := h.revealSight(who, 0), h.revealSight(who, 1)
		h.env.Export(who.Name+" disguise", ".png", func() []byte { return vista.PNG(hidden, shown) })
	}
}
