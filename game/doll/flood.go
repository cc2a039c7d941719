package doll

import (
	"math"
	"slices"
	"sync"

	"lanternfall/net/dotlog"
)

// mesh is points all over the skin, about meshGap apart, by their places in a grid.
type mesh struct {
	points []Vec
	places [][3]int16
	index  map[[3]int16]int
}

const meshGap = 0.012

var skinMesh = sync.OnceValue(func() *mesh {
	m := &mesh{index: map[[3]int16]int{}}
	for _, l := range body[:paintedLimbs] {
		b := l.bound()
		span := func(middle float64) (from, to int16) {
			return int16((middle-b.radius)/meshGap - 2), int16((middle+b.radius)/meshGap + 2)
		}
		for x, endX := span(b.centre.X); x < endX; x++ {
			for y, endY := span(b.centre.Y); y < endY; y++ {
				for z, endZ := span(b.centre.Z); z < endZ; z++ {
					m.add(l, [3]int16{x, y, z})
				}
			}
		}
	}
	return m
})

// add takes in the skin of a limb at a place of the grid, unless that is deep inside another limb.
func (m *mesh) add(l limb, place [3]int16) {
	near := Vec{float64(place[0]), float64(place[1]), float64(place[2])}.Times(meshGap)
	if l.offSkin(near) > meshGap/2 {
		return
	}
	at := l.skinToward(near)
	buries := func(o limb) bool { return at.Minus(o.nearest(at)).Length() < o.radius-meshGap }
	if _, taken := m.index[place]; !taken && !slices.ContainsFunc(body[:paintedLimbs], buries) {
		m.index[place] = len(m.points)
		m.points, m.places = append(m.points, at), append(m.places, place)
	}
}

// patch returns the points that are joined to one by skin of its paint, and all the others.
func (m *mesh) patch(skin *Skin, from Vec) (inside, outside []Vec) {
	paint, start, least := skin.PaintAt(from), 0, math.Inf(1)
	for i, p := range m.points {
		if away := p.Minus(from).Length(); away < least && skin.PaintAt(p) == paint {
			start, least = i, away
		}
	}
	queue, met := []int{start}, make([]bool, len(m.points))
	for met[start] = true; len(queue) > 0; queue = queue[1:] {
		here, place := m.points[queue[0]], m.places[queue[0]]
		for step := range int16(27) {
			i, found := m.index[[3]int16{place[0] + step%3 - 1, place[1] + step/3%3 - 1, place[2] + step/9 - 1}]
			// The point between them is tried too, or the paint would leak through a fine line.
			if found && !met[i] && skin.PaintAt(m.points[i]) == paint &&
				skin.PaintAt(m.points[i].Plus(here).Times(0.5)) == paint {
				queue, met[i] = append(queue, i), true
			}
		}
	}
	for i, p := range m.points {
		if met[i] {
			inside = append(inside, p)
		} else {
			outside = append(outside, p)
		}
	}
	return inside, outside
}

// Flood returns the dots that cover the patch of one paint that was hit, each as broad as the patch allows.
// It reports true, with no dots, if the patch is the whole doll.
func (b Brush) Flood(skin *Skin, h Hit) (dots []dotlog.Dot, whole bool) {
	bare, others := skinMesh().patch(skin, h.Rest)
	b.Mirror = false
	for len(bare) > 0 && len(others) > 0 {
		at, room := bare[len(bare)/2], math.Inf(1)
		for _, p := range others {
			room = min(room, p.Minus(at).Dot(p.Minus(at)))
		}
		reach := max(math.Sqrt(room)-meshGap/3, meshGap*0.9)
		if b.Radius = reach; reach >= 0.019 { // a broad dot bleeds, and one of whole centimetres is moved to their grid
			b.Radius = math.Floor((reach-bleed)*100)/100 + 0.001
		}
		dots = append(dots, b.dab(at)...)
		bare = slices.DeleteFunc(bare, func(p Vec) bool { return p.Minus(at).Length() <= b.Radius-meshGap*0.6 })
	}
	return dots, len(others) == 0
}
