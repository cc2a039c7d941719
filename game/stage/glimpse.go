package stage

import (
	"image"
	"math"
	"slices"
)

// Glimpse is how a picture differs from the same picture of the empty room. It is all that a bot hunter sees.
type Glimpse struct {
	Format Format
	// Change is for each pixel, from 0 for none to 1 for a plain one. It is 0 outside Area.
	Change []float32
	Area   image.Rectangle
}

// contrast says how plainly two pixels differ, from 0 to 1.
func contrast(a, b Pixel) float32 {
	// In levels of grey: what goes unnoticed, and what could not be plainer.
	const unnoticed, plain = 6, 36
	colour := min(max(float32(math.Sqrt(float64(distance(a.Colour, b.Colour))/9)-unnoticed)/(plain-unnoticed), 0), 1)
	if a.Glyph != b.Glyph {
		return 1
	}
	return colour
}

// Glimpse compares the two pictures. It draws only where a figure can show, since they are alike elsewhere.
func (e *Eye) Glimpse(s Sight, f Format, g *Glimpse) {
	for current := false; !current; {
		_, current = e.dress(s)
	}
	e.last = Sight{}
	e.begin(s, f)
	t := &e.tracer
	g.Format, g.Area, g.Change = f, image.Rectangle{}, slices.Grow(g.Change[:0], len(e.Pixels))[:len(e.Pixels)]
	clear(g.Change)
	figures := len(t.things)
	if figures == 0 {
		return
	}
	t.addRoom()
	t.sortIntoTiles()
	haze := f.haze()
	for i := range figures {
		area := e.shownIn(&t.things[i])
		if area.Empty() {
			continue
		}
		e.develop(area)
		var seen []Pixel
		for y := area.Min.Y; y < area.Max.Y; y++ {
			seen = append(seen, e.Pixels[y*t.size.X+area.Min.X:][:area.Dx()]...)
		}
		t.empty = true
		e.develop(area.Inset(-haze.X).Intersect(image.Rectangle{Max: t.size}))
		t.empty = false
		for k, p := range seen {
			at := area.Min.Add(image.Pt(k%area.Dx(), k/area.Dx()))
			g.Change[at.Y*t.size.X+at.X] = e.strangeness(p, at, haze)
		}
		g.Area = g.Area.Union(area)
	}
}

// haze is how many pixels out a memory of the room may be. Nobody remembers just where each leaf and book was.
func (f Format) haze() image.Point {
	across := (f.Columns + 20) / 40
	if f.Look.Glyphs() {
		return image.Pt(across, across/2)
	}
	return image.Pt(across, across)
}

// strangeness returns a pixel's contrast with the most like it of those round a point of the picture.
func (e *Eye) strangeness(p Pixel, at, haze image.Point) float32 {
	size := e.tracer.size
	least := contrast(p, e.Pixels[at.Y*size.X+at.X])
	for y := max(at.Y-haze.Y, 0); y <= min(at.Y+haze.Y, size.Y-1) && least > 0; y++ {
		for x := max(at.X-haze.X, 0); x <= min(at.X+haze.X, size.X-1); x++ {
			least = min(least, contrast(p, e.Pixels[y*size.X+x]))
		}
	}
	return least
}

// shownIn returns the pixels round those in which a figure shows.
func (e *Eye) shownIn(th *thing) (area image.Rectangle) {
	t := &e.tracer
	whole := image.Rectangle{Max: t.size}
	tiles := image.Rectangle{th.area.Min.Mul(tileSize), th.area.Max.Mul(tileSize)}.Intersect(whole)
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; x++ {
			if image.Pt(x, y).In(area) {
				continue
			}
			r := newRay(t.frame.Eye, t.frame.through(t.aim(float64(x)+0.5, float64(y)+0.5)))
			if in, out := th.span(&r); in > out {
				continue
			}
			if _, hit := th.body.cast(r.from, r.dir); hit && int(t.trace(float64(x)+0.5, float64(y)+0.5).figure) == th.figure {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if area.Empty() {
		return area
	}
	return area.Inset(-1).Intersect(whole)
}
