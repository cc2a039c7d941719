package scene

import (
	"image"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/theme"
)

// mostLabels is how many items are named at once.
const mostLabels = 4

// drawItems gives an item that is kept for the viewer a star, and all but common ones a ground of their rarity's colour.
func (s *Scene) drawItems() {
	for _, it := range s.view.Items {
		aside := blank
		if it.Mine {
			aside = s.seen(it.Pos, '*', theme.Rarity(it.Kind.Rarity))
		}
		if it.Kind.Rarity > content.Common {
			s.tint(it.Pos, canvas.Mix(theme.Rarity(it.Kind.Rarity), 0, 0.7), 0.8, false)
		}
		s.sign(it.Pos, s.seen(it.Pos, s.itemGlyph(it.Kind.Item), it.Kind.Colour), aside)
	}
}

// itemGlyph keeps ! for danger: on the map a potion is a flask, and in ASCII every flask is a %.
func (s *Scene) itemGlyph(kind *content.Item) rune {
	switch {
	case kind.Glyph != '!' && kind.Glyph != '¡':
		return rune(kind.Glyph)
	case s.canvas.Look.ASCII:
		return '%'
	default:
		return '¡'
	}
}

// Labelled returns the loot that is named: the best loot in sight. It waits until no enemy is, since letters would be taken for more of them.
func Labelled(v *play.View) []play.Item {
	if slices.ContainsFunc(v.Enemies, func(e play.Enemy) bool { return !e.Species.Dummy }) {
		return nil
	}
	loot := slices.DeleteFunc(slices.Clone(v.Items), func(it play.Item) bool { return !v.Visible.Has(it.Pos) })
	slices.SortStableFunc(loot, func(a, b play.Item) int { return int(b.Kind.Rarity) - int(a.Kind.Rarity) })
	return loot[:min(len(loot), mostLabels)]
}

func (s *Scene) drawLabels() {
	for _, it := range Labelled(s.view) {
		s.label(it.Pos, it.Kind.Title(), theme.Rarity(it.Kind.Rarity))
	}
}

// label writes a name over a tile, or else under it or to one side.
func (s *Scene) label(p floor.Point, text string, ink canvas.Colour) {
	at, onScreen := s.CellOf(p)
	width := canvas.Width(text)
	for _, d := range []image.Point{{1 - width/2, -1}, {1 - width/2, 1}, {3, 0}, {-1 - width, 0}} {
		if onScreen && s.room(at.Add(d), width) {
			s.write(at.Add(d), text, ink, 0)
			return
		}
	}
}
