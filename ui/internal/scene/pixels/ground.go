package pixels

import (
	"image"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
)

const (
	// glows marks a texel that gives its own light.
	glows canvas.Colour = 1 << 24
	// phases is how many pictures a tile that moves has.
	phases = 4
)

// texels are one tile of ground, unlit.
type texels [tile * tile]canvas.Colour

// ground keeps the tiles that have been painted, until something beside them changes.
type ground struct {
	style   *scene.Style
	biome   *content.Biome
	terrain floor.Map
	seen    floor.Mask
	known   image.Rectangle // the tiles round all that has been seen
	tiles   [floor.Height][floor.Width]paintedTile
}

type paintedTile struct {
	phases [phases]*texels
	fresh  [phases]bool
	moves  bool
}

func (g *ground) update(v *scene.List) {
	if g.biome == v.Biome && g.terrain == v.Terrain && g.seen == v.Seen {
		return
	}
	g.known = image.Rectangle{}
	for p := range floor.Points() {
		if v.Seen.Has(p) {
			g.known = g.known.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
		if g.biome != v.Biome || g.terrain.At(p) != v.Terrain.At(p) || g.seen.Has(p) != v.Seen.Has(p) {
			g.forgetAround(p)
		}
	}
	g.style, g.biome, g.terrain, g.seen = v.Style, v.Biome, v.Terrain, v.Seen
}

func (g *ground) forgetAround(p floor.Point) {
	for y := max(0, p.Y-2); y <= min(floor.Height-1, p.Y+1); y++ {
		for x := max(0, p.X-1); x <= min(floor.Width-1, p.X+1); x++ {
			g.tiles[y][x].fresh = [phases]bool{}
		}
	}
}

// at returns a tile's texels, or nil if it has not been seen.
func (g *ground) at(p floor.Point, phase int) *texels {
	if !g.seen.Has(p) {
		return nil
	}
	t := &g.tiles[p.Y][p.X]
	if !t.fresh[0] {
		g.paint(p, 0)
	}
	if !t.moves {
		return t.phases[0]
	}
	if !t.fresh[phase] {
		g.paint(p, phase)
	}
	return t.phases[phase]
}

func (g *ground) paint(p floor.Point, phase int) {
	t, site := &g.tiles[p.Y][p.X], g.siteOf(p, phase)
	if t.phases[phase] == nil {
		t.phases[phase] = new(texels)
	}
	site.paint(t.phases[phase])
	t.fresh[phase], t.moves = true, site.moves()
}

func (g *ground) siteOf(p floor.Point, phase int) *site {
	s := &site{Style: g.style, corner: image.Point(p.Mul(tile)), phase: phase}
	s.paving, s.masonry = patternNamed(s.Paving), patternNamed(s.Masonry)
	s.molten = g.biome.Surfaces[floor.Chasm].Light > 0
	for y := range s.around {
		for x := range s.around[y] {
			// What has not been seen is taken to be more of the same, so that no edge is drawn where there may be none.
			q := p.Shift(x-1, y-1)
			if !g.seen.Has(q) {
				q = p
			}
			s.around[y][x] = g.terrain.At(q)
			s.has[s.around[y][x]] = true
		}
	}
	return s
}
