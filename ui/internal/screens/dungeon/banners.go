package dungeon

import (
	"image"
	"slices"

	"lanternfall/game/board"
	"lanternfall/game/doll"
	"lanternfall/game/floor"
	"lanternfall/game/mode/studio"
	"lanternfall/game/play"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screens/wall"
	"lanternfall/ui/internal/slate"
)

// bannerSize is in tiles. A banner hangs from each of the town's poles, to the east and south.
var bannerSize = floor.Point{X: 6, Y: 3}

// hanging is a banner in its place.
type hanging struct {
	studio.Banner
	pole floor.Point
}

func (h hanging) covers(p floor.Point) bool {
	off := p.Sub(h.pole)
	return off.X >= 0 && off.X < bannerSize.X && off.Y >= 0 && off.Y < bannerSize.Y
}

func (m *Model) hangings() (all []hanging) {
	for at := range m.view.Poles() {
		if len(all) < len(m.party.Banners) {
			all = append(all, hanging{m.party.Banners[len(all)], at})
		}
	}
	return all
}

// drawBanners leaves out one that a hero has walked under.
func (m *Model) drawBanners(f *panel.Frame, field image.Rectangle) {
	for _, h := range m.hangings() {
		from, fromShows := m.field().CellOf(h.pole)
		to, toShows := m.field().CellOf(h.pole.Add(bannerSize))
		if fromShows && toShows &&
			!slices.ContainsFunc(m.view.Heroes, func(o play.Hero) bool { return h.covers(o.Pos) }) {
			picture, _ := board.Merge(h.Dots)
			slate.DrawSmall(&f.Canvas, image.Rectangle{from, to}.Intersect(field), picture)
		}
	}
}

// bannerOverhead returns the one that the hero stands under, or nil.
func (m *Model) bannerOverhead() *hanging {
	for _, h := range m.hangings() {
		if h.covers(m.view.Me.Pos) {
			return &h
		}
	}
	return nil
}

func (m *Model) viewBanner(h *hanging) {
	caption := "A banner"
	if i := slices.IndexFunc(m.party.Members, func(o live.Member) bool { return o.ID == h.By }); i >= 0 {
		caption = m.party.Members[i].Name + "'s banner"
	}
	m.env.Open(wall.View(m.env, slate.Framed{Dots: h.Dots, Caption: caption}, doll.Camera{}))
}
