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

// contrast says how plainly two colours that far apart differ, from 0 to 1.
func contrast(distance int) float32 {
	// In levels of grey: what goes unnoticed, and what could not be plainer.
	const unnoticed, plain = 6, 60
	levels := float32(math.Sqrt(float64(distance) / 9))
	change := min(max(levels-unnoticed, 0)/(plain-unnoticed), 1)
	return change * (2 - change)
}

// lineContrast is that of a line where there was none.
// A line is one cell thick, so in a wider window each cell of it stands for more.
func (f Format) lineContrast() float32 { return min(1, 0.52+float32(f.Columns)/250) }

// overall returns the colour that a pixel has at a glance. With no colours, that is how heavy its glyph is.
func (p *Pixel) overall() Colour {
	switch {
	case p.Glyph == 0:
		return p.Colour
	case p.Colour != Colour{}:
		return p.Back
	default:
		grey := heaviness(p.Glyph)
		return Colour{grey, grey, grey}
	}
}

// Glimpse compares the two pictures. It draws only where a figure can show, since they are alike elsewhere.
func (e *Eye) Glimpse(s Sight, f Format, g *Glimpse) {
	for current := false; !current; {
		_, current = e.dress(s)
	}
	e.last, e.still = Sight{}, false
	e.begin(s, f)
	t := &e.tracer
	g.Format, g.Area, g.Change = f, image.Rectangle{}, slices.Grow(g.Change[:0], len(e.Pixels))[:len(e.Pixels)]
	clear(g.Change)
	figures := len(t.things)
	if figures == 0 {
		return
	}
	t.addRoom(s.Splats)
	haze, size := f.haze(), f.Pixels()
	for i := range figures {
		if t.things[i].body == nil {
			continue
		}
		area := e.shownIn(&t.things[i])
		if area.Empty() {
			continue
		}
		e.develop(area)
		var seen []Pixel
		for y := area.Min.Y; y < area.Max.Y; y++ {
			seen = append(seen, e.Pixels[y*size.X+area.Min.X:][:area.Dx()]...)
		}
		t.empty = true
		e.develop(image.Rectangle{area.Min.Sub(haze), area.Max.Add(haze)}.Intersect(image.Rectangle{Max: size}))
		t.empty = false
		for k, p := range seen {
			at := area.Min.Add(image.Pt(k%area.Dx(), k/area.Dx()))
			g.Change[at.Y*size.X+at.X] = e.strangeness(p, at, haze)
		}
		g.Area = g.Area.Union(area)
	}
}

// haze is how many pixels out a memory of the room may be. Nobody remembers just where each leaf and book was.
func (f Format) haze() image.Point {
	columns := (f.Columns + 20) / 40
	return image.Pt(columns*f.Pixels().X/f.Columns, columns*f.Pixels().Y/(2*f.Rows))
}

// strangeness returns how a pixel differs, in colour or as a line,
// from the most like it of those round a point of the picture.
func (e *Eye) strangeness(p Pixel, at, haze image.Point) float32 {
	size := e.Format.Pixels()
	if p == e.Pixels[at.Y*size.X+at.X] {
		return 0
	}
	colour, nearest, boldest := p.overall(), math.MaxInt, uint8(0)
	for y := max(at.Y-haze.Y, 0); y <= min(at.Y+haze.Y, size.Y-1); y++ {
		row := e.Pixels[y*size.X:][max(at.X-haze.X, 0):min(at.X+haze.X+1, size.X)]
		for i := range row {
			nearest, boldest = min(nearest, distance(colour, row[i].overall())), max(boldest, row[i].Edge)
		}
	}
	return max(contrast(nearest), e.Format.lineContrast()*float32(p.Edge-min(p.Edge, boldest))/255)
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
			rayX, rayY := t.snap(x, t.size.X), t.snap(y, t.size.Y)
			r := newRay(t.frame.Eye, t.frame.through(t.aim(rayX, rayY)))
			if in, out := th.span(&r); in > out {
				continue
			}
			if _, hit := th.body.cast(r.from, r.dir); hit && int(t.trace(rayX, rayY).figure) == th.figure {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if area.Empty() {
		return area
	}
	each := e.Format.raysEach()
	area = image.Rect(area.Min.X/each.X, area.Min.Y/each.Y, (area.Max.X+each.X-1)/each.X, (area.Max.Y+each.Y-1)/each.Y)
	return area.Inset(-1).Intersect(image.Rectangle{Max: e.Format.Pixels()})
}
