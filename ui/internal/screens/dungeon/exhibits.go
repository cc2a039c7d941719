package dungeon

import (
	"image"
	"slices"

	"lanternfall/game/board"
	"lanternfall/game/doll"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/likeness"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screens/wall"
	"lanternfall/ui/internal/slate"
	"lanternfall/ui/internal/theme"
)

// exhibitSize is in tiles. A banner hangs east and south of its pole, and the winner stands north of its plinth.
var exhibitSize = floor.Point{X: 6, Y: 3}

// exhibit is a picture on show in town: a player's banner, or what won Draw it.
type exhibit struct {
	slate.Framed
	corner floor.Point
}

func (e exhibit) covers(p floor.Point) bool {
	off := p.Sub(e.corner)
	return off.X >= 0 && off.X < exhibitSize.X && off.Y >= 0 && off.Y < exhibitSize.Y
}

func (m *Model) banners() (all []exhibit) {
	for at := range m.view.InTown(play.Pole) {
		if len(all) == len(m.party.Banners) {
			break
		}
		banner, caption := m.party.Banners[len(all)], "A banner"
		if i := slices.IndexFunc(m.party.Members, func(o live.Member) bool { return o.ID == banner.By }); i >= 0 {
			caption = m.party.Members[i].Name + "'s banner"
		}
		all = append(all, exhibit{slate.Framed{Dots: banner.Dots, Caption: caption}, at})
	}
	return all
}

// statue returns the winner's likeness, if that is a doll.
func (m *Model) statue() *likeness.Likeness {
	if m.party.Winner == nil || board.IsBoard(m.party.Winner.Dots) {
		return nil
	}
	return m.winner.Follow(dotlog.Picture{Dots: m.party.Winner.Dots})
}

func (m *Model) drawExhibits(f *panel.Frame, field image.Rectangle) {
	for _, banner := range m.banners() {
		m.drawExhibit(f, field, banner)
	}
	for at := range m.view.InTown(play.Plinth) {
		if m.party.Winner != nil {
			m.drawExhibit(f, field, exhibit{*m.party.Winner, at.Shift(-exhibitSize.X/2, -exhibitSize.Y)})
		}
	}
}

// drawExhibit leaves out one that a hero has walked under. A doll is a bust in glyphs, and in pixels part of the map.
func (m *Model) drawExhibit(f *panel.Frame, field image.Rectangle, e exhibit) {
	from, fromShows := m.field().CellOf(e.corner)
	to, toShows := m.field().CellOf(e.corner.Add(exhibitSize))
	area := image.Rectangle{from, to}.Intersect(field)
	if !fromShows || !toShows || slices.ContainsFunc(m.view.Heroes, func(h play.Hero) bool { return e.covers(h.Pos) }) {
		return
	}
	switch bust := m.Scene.Statue; {
	case board.IsBoard(e.Dots):
		picture, _ := board.Merge(e.Dots)
		slate.DrawSmall(&f.Canvas, area, picture)
	case bust != nil && !f.Look.HasPictures():
		bust.PrintFace(&f.Canvas, area.Min.Add(image.Pt(4, 0)), 1, theme.Night)
	}
}

// bannerOverhead returns the one that the hero stands under, or nil.
func (m *Model) bannerOverhead() *slate.Framed {
	for _, e := range m.banners() {
		if e.covers(m.view.Me.Pos) {
			return &e.Framed
		}
	}
	return nil
}

// viewExhibit shows one at full size.
func (m *Model) viewExhibit(picture *slate.Framed) {
	if picture == nil {
		m.env.Say("What wins Draw it will stand here. It is one of the paint games.")
		return
	}
	m.env.Open(wall.View(m.env, *picture, doll.Camera{Pose: picture.Pose}))
}
