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

func (f fitting) dots() []dotlog.Dot {
	return nthOf(f.wardrobe.Outfits, f.outfit).With(nthOf(f.wardrobe.Faces, f.face))
}

func nthOf(all []doll.Outfit, nth int) doll.Outfit {
	if nth == 0 {
		return doll.Outfit{Name: "as it is"}
	}
	return all[nth-1]
}

// faceHeight is that of the face over the doll's middle, in metres.
const faceHeight = 0.55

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
	turnOutfit := func(by int) {
		f.outfit, f.face = menu.Round(f.outfit, by, len(w.Outfits)+1), 0
		if f.outfit > 0 {
			f.face = 1 + slices.IndexFunc(w.Faces,
				func(o doll.Outfit) bool { return o.Name == w.Outfits[f.outfit-1].Face })
		}
		tryOn()
	}
	page := &menu.Model{
		Env: s.env, Title: "Dress up", Width: 40, Aside: image.Pt(0, 12),
		Entries: func() []menu.Entry {
			return []menu.Entry{
				{Label: "Outfit", Value: nthOf(w.Outfits, f.outfit).Name, About: about, Choose: wear, Turn: turnOutfit},
				{Label: "Face", Value: nthOf(w.Faces, f.face).Name, About: about, Choose: wear, Turn: func(by int) {
					f.face = menu.Round(f.face, by, len(w.Faces)+1)
					tryOn()
				}},
			}
		},
	}
	page.Portrait = func(frame *panel.Frame, area image.Rectangle) {
		framing := easel.Framing{Area: area, Zoom: 1}
		if page.Cursor > 0 {
			framing.Zoom, framing.Centre.Y = 3, faceHeight
		}
		mirror.Draw(&frame.Canvas, framing, shown)
	}
	s.env.Open(page)
}
