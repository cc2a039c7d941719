package studio

import (
	"image"
	"slices"

	"lanternfall/game/doll"
	"lanternfall/game/mode/studio"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
)

// dressIfBare gives a doll with no paint the outfit that its hero has been wearing on the map.
func (s *Model) dressIfBare() {
	if len(s.party.Portrait().Dots) == 0 {
		job := s.env.Pack.Catalogue.Jobs.ByID(s.party.Session.Hero().Job)
		s.party.Session.Send(studio.Brushwork{Verb: studio.Replace, Dots: s.env.Pack.Wardrobe.Dressed(job.Name)})
	}
}

// fitting is an outfit and a face being tried on. Each counts from 1, and 0 keeps what the doll has.
type fitting struct {
	wardrobe     doll.Wardrobe
	outfit, face int
}

func (f fitting) dots() (dots []dotlog.Dot) {
	if f.outfit > 0 {
		dots = f.wardrobe.Outfits[f.outfit-1].Dots()
	}
	if f.face > 0 {
		dots = append(dots, f.wardrobe.Faces[f.face-1].Dots()...)
	}
	return dots
}

func nameOf(all []doll.Outfit, nth int) string {
	if nth == 0 {
		return "as it is"
	}
	return all[nth-1].Name
}

func (s *Model) openWardrobe() {
	s.lift()
	w, worn := s.env.Pack.Wardrobe, s.party.Portrait().Dots
	f, shown := fitting{wardrobe: w}, dotlog.Picture{Dots: worn}
	tryOn := func() { shown = dotlog.Picture{Dots: slices.Concat(worn, f.dots()), Revision: shown.Revision + 1} }
	wear := func() {
		s.party.Session.Send(studio.Brushwork{Verb: studio.BeginStroke, Dots: f.dots()})
		s.onBoard = false
		s.env.Close()
	}
	const about = "Left and right try them on, and Enter keeps them. It is only paint: paint over it, or undo it."
	var mirror easel.Picture
	s.env.Open(&menu.Model{
		Env: s.env, Title: "Dress up", Width: 40, Aside: image.Pt(0, 10),
		Portrait: func(frame *panel.Frame, area image.Rectangle) {
			mirror.Draw(&frame.Canvas, easel.Framing{Area: area, Zoom: 1.25}, shown)
		},
		Entries: func() []menu.Entry {
			return []menu.Entry{
				{Label: "Outfit", Value: nameOf(w.Outfits, f.outfit), About: about, Choose: wear, Turn: func(by int) {
					f.outfit, f.face = menu.Round(f.outfit, by, len(w.Outfits)+1), 0
					if f.outfit > 0 {
						f.face = 1 + slices.IndexFunc(w.Faces,
							func(o doll.Outfit) bool { return o.Name == w.Outfits[f.outfit-1].Face })
					}
					tryOn()
				}},
				{Label: "Face", Value: nameOf(w.Faces, f.face), About: about, Choose: wear, Turn: func(by int) {
					f.face = menu.Round(f.face, by, len(w.Faces)+1)
					tryOn()
				}},
			}
		},
	})
}
