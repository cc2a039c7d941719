package stage

import (
	"image"
	"slices"

	"lanternfall/game/doll"
	"lanternfall/net/dotlog"
	"lanternfall/net/messenger"
)

// Eye makes pictures. It keeps the dolls' baked skins and its last picture, and casts no ray while nothing changes.
type Eye struct {
	// Format and Pixels are the last picture, row by row.
	Format Format
	Pixels []Pixel
	// Letters are those typed on the figures, each in its cell.
	Letters []doll.Printed

	last    Sight
	scene   *Scene // that the skins belong to
	skins   map[wearer]*skin
	tracer  tracer
	samples []sample
	figures []Figure
	// still says that the samples are of the same room, through the same camera, and lively that some of them move.
	still, lively bool
	// These figures have changed since the last picture, and the clock has if later is set.
	changed figureSet
	later   bool
}

// wearer names a skin. A player who has hidden a doll may hunt in another.
type wearer struct {
	id     messenger.PlayerID
	hunter bool
}

func (f *Figure) wearer() wearer { return wearer{f.ID, f.Hunter} }

type skin struct {
	doll.Skin
	whole bool // it has caught up with its log at least once
}

// dress bakes a bounded amount of paint, and reports whether every doll can be shown, and shown as it is now.
func (e *Eye) dress(s Sight) (fit, current bool) {
	if s.Scene != e.scene {
		e.scene, e.skins = s.Scene, map[wearer]*skin{}
	}
	fit, current = true, true
	for _, f := range s.Figures {
		if e.skins[f.wearer()] == nil {
			e.skins[f.wearer()] = &skin{whole: f.Hunter} // a hunter has nothing to give away
		}
		sk := e.skins[f.wearer()]
		done := sk.Bake(f.Paint)
		sk.whole = sk.whole || done
		fit, current = fit && sk.whole, current && done
	}
	return fit, current
}

// PaintAt returns the unlit colour of a point of a doll, as it was last drawn.
func (e *Eye) PaintAt(id messenger.PlayerID, rest Vec) Colour {
	if sk := e.skins[wearer{id: id}]; sk != nil {
		return sk.At(rest)
	}
	return doll.White
}

func sameFigure(a, b Figure) bool {
	same := func(a, b dotlog.Picture) bool { return a.Revision == b.Revision && len(a.Dots) == len(b.Dots) }
	return a.ID == b.ID && a.Place == b.Place && a.Hunter == b.Hunter && a.Outline == b.Outline &&
		a.Movement == b.Movement && same(a.Paint, b.Paint)
}

// shows reports whether the last picture is of this sight too.
func (e *Eye) shows(s Sight) bool {
	return s.Scene == e.last.Scene && s.Camera == e.last.Camera && (s.Seconds == e.last.Seconds || !e.lively) &&
		slices.EqualFunc(s.Figures, e.last.Figures, sameFigure) && slices.Equal(s.Splats, e.last.Splats)
}

// Draw brings the picture up to date. It reports false, with no picture, while a doll's
// paint is still being baked: shown half white, it would give itself away. Call it again.
func (e *Eye) Draw(s Sight, f Format) bool {
	if f == e.Format && e.shows(s) {
		return true
	}
	fit, current := e.dress(s)
	e.still = f == e.Format && s.Scene == e.last.Scene && s.Camera == e.last.Camera &&
		slices.Equal(s.Splats, e.last.Splats) && f.isRaster() && len(s.Figures) == len(e.last.Figures)
	e.changed, e.later = 0, s.Seconds != e.last.Seconds
	for i := 0; e.still && i < len(s.Figures); i++ {
		if !sameFigure(s.Figures[i], e.last.Figures[i]) {
			e.changed |= setOf(i + 1)
		}
	}
	e.last = Sight{}
	if !fit {
		return false
	}
	e.begin(s, f)
	e.tracer.addRoom(s.Splats)
	if f.isRaster() {
		e.developRaster()
	} else {
		e.develop(image.Rectangle{Max: f.Pixels()})
	}
	e.setLetters()
	e.lively = slices.ContainsFunc(e.samples, func(s sample) bool { return s.moves })
	if current {
		e.last = Sight{s.Scene, s.Camera, slices.Clone(s.Figures), slices.Clone(s.Splats), s.Seconds}
	}
	return true
}

func (e *Eye) begin(s Sight, f Format) {
	e.tracer.begin(s, f)
	pixels, rays := f.Pixels().X*f.Pixels().Y, e.tracer.size.X*e.tracer.size.Y
	e.Format, e.figures = f, s.Figures
	e.Pixels, e.samples = slices.Grow(e.Pixels[:0], pixels)[:pixels], slices.Grow(e.samples[:0], rays)[:rays]
	for i, figure := range s.Figures {
		paint := cloak
		if sk := e.skins[figure.wearer()]; !figure.Hunter || len(figure.Paint.Dots) > 0 {
			paint = func(hit doll.Hit) doll.Paint { return sk.PaintAt(hit.Rest) }
		}
		e.tracer.addDoll(bodyIn(figure.Place, figure.Movement), paint, i+1)
	}
}

// cloak dresses a hunter, with a bright visor to show where it looks.
func cloak(hit doll.Hit) doll.Paint {
	switch at := hit.Rest; {
	case at.Y > 1.3 && at.Y < 1.4 && at.Z > 0.07, at.Y > 0.7 && at.Y < 0.78:
		return doll.Paint{Colour: Colour{255, 215, 40}}
	case at.Y > 1.08 && at.Y < 1.2 || at.Y < 0.2:
		return doll.Paint{Colour: Colour{215, 40, 40}}
	default:
		return doll.Paint{Colour: Colour{24, 24, 28}}
	}
}

// develop makes the pixels of a part of the picture.
func (e *Eye) develop(area image.Rectangle) {
	each, width := e.Format.raysEach(), e.Format.Pixels().X
	rays := image.Rect(area.Min.X*each.X, area.Min.Y*each.Y, area.Max.X*each.X, area.Max.Y*each.Y)
	e.cast(rays.Inset(-1).Intersect(image.Rectangle{Max: e.tracer.size}))
	pixel := e.block
	if e.Format.Look.Glyphs() {
		pixel = e.glyph
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			e.Pixels[y*width+x] = pixel(x, y)
		}
	}
}

// cast fills in the samples of an area. Under a cap on sharpness, neighbours share a ray.
// In a still picture it keeps those that nothing can have changed.
func (e *Eye) cast(area image.Rectangle) {
	t := &e.tracer
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, rayY := e.samples[y*t.size.X:], t.snap(y, t.size.Y)
		if y > area.Min.Y && rayY == t.snap(y-1, t.size.Y) {
			copy(row[area.Min.X:area.Max.X], e.samples[(y-1)*t.size.X+area.Min.X:])
			continue
		}
		lastX := -1.0
		for x := area.Min.X; x < area.Max.X; x++ {
			switch rayX := t.snap(x, t.size.X); {
			case rayX == lastX:
				row[x] = row[x-1]
			case !e.still || row[x].moves && e.later || (row[x].figures|t.tileAt(rayX, rayY).figures)&e.changed != 0:
				row[x], lastX = t.trace(rayX, rayY), rayX
			}
		}
	}
}

// sample returns that of a ray, or of the nearest ray that is in the picture.
func (e *Eye) sample(x, y int) *sample {
	size := e.tracer.size
	return &e.samples[min(max(y, 0), size.Y-1)*size.X+min(max(x, 0), size.X-1)]
}

// setLetters finds the cell of each letter that is in plain sight.
func (e *Eye) setLetters() {
	t := &e.tracer
	e.Letters = e.Letters[:0]
	for i, f := range e.figures {
		b := bodyIn(f.Place, f.Movement)
		e.Letters = append(e.Letters,
			doll.Typeset(e.skins[f.wearer()].Letters(), func(l doll.Letter) (doll.Placing, bool) {
				at := b.inRoom(b.shape.Posed(l.At))
				aim, ahead := t.frame.project(at)
				if !ahead {
					return doll.Placing{}, false
				}
				way, columns := at.Minus(t.frame.Eye), float64(e.Format.Columns)
				hit, ok := b.cast(t.frame.Eye, way.Unit())
				x, y := t.place(aim)
				return doll.Placing{
					Column: x * columns / float64(t.size.X), Row: y * float64(e.Format.Rows) / float64(t.size.Y),
					Span: l.Width / way.Length() / t.frame.Spread * columns / 2,
				}, ok && hit.Shows(l.At) && int(e.sample(int(x), int(y)).figure) == i+1
			})...)
	}
}
