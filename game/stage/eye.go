package stage

import (
	"image"
	"math"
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

	last    Sight
	scene   *Scene // that the skins belong to
	skins   map[messenger.PlayerID]*skin
	tracer  tracer
	samples []sample
	figures []Figure
}

type skin struct {
	doll.Skin
	whole bool // it has caught up with its log at least once
}

// dress bakes a bounded amount of paint, and reports whether every doll can be shown, and shown as it is now.
func (e *Eye) dress(s Sight) (fit, current bool) {
	if s.Scene != e.scene {
		e.scene, e.skins = s.Scene, map[messenger.PlayerID]*skin{}
	}
	fit, current = true, true
	for _, f := range s.Figures {
		if f.Hunter {
			continue
		}
		if e.skins[f.ID] == nil {
			e.skins[f.ID] = &skin{}
		}
		sk := e.skins[f.ID]
		done := sk.Bake(f.Paint)
		sk.whole = sk.whole || done
		fit, current = fit && sk.whole, current && done
	}
	return fit, current
}

// PaintAt returns the unlit colour of a point of a doll, as it was last drawn.
func (e *Eye) PaintAt(id messenger.PlayerID, rest Vec) Colour {
	if sk := e.skins[id]; sk != nil {
		return sk.At(rest)
	}
	return doll.White
}

func sameFigure(a, b Figure) bool {
	same := func(a, b dotlog.Picture) bool { return a.Revision == b.Revision && len(a.Dots) == len(b.Dots) }
	return a.ID == b.ID && a.Place == b.Place && a.Hunter == b.Hunter && a.Outline == b.Outline && same(a.Paint, b.Paint)
}

// Draw brings the picture up to date. It reports false, with no picture, while a doll's
// paint is still being baked: shown half white, it would give itself away. Call it again.
func (e *Eye) Draw(s Sight, f Format) bool {
	if f == e.Format && s.Scene == e.last.Scene && s.Camera == e.last.Camera && slices.EqualFunc(s.Figures, e.last.Figures, sameFigure) {
		return true
	}
	fit, current := e.dress(s)
	if e.last = (Sight{}); !fit {
		return false
	}
	e.begin(s, f)
	e.tracer.addRoom()
	e.tracer.sortIntoTiles()
	e.develop(image.Rectangle{Max: f.Pixels()})
	if current {
		e.last = Sight{s.Scene, s.Camera, slices.Clone(s.Figures)}
	}
	return true
}

func (e *Eye) begin(s Sight, f Format) {
	count := f.Pixels().X * f.Pixels().Y
	e.Format, e.figures = f, s.Figures
	e.Pixels, e.samples = slices.Grow(e.Pixels[:0], count)[:count], slices.Grow(e.samples[:0], count)[:count]
	e.tracer.begin(s, f)
	for i, figure := range s.Figures {
		b, paint := bodyIn(figure.Place), cloak
		if sk := e.skins[figure.ID]; !figure.Hunter {
			paint = func(hit doll.Hit) Colour { return sk.At(hit.Rest) }
		}
		e.tracer.add(thing{box: b.box, body: &b, paint: paint, figure: i + 1})
	}
}

// cloak dresses a hunter, with a bright visor to show where it looks.
func cloak(hit doll.Hit) Colour {
	switch at := hit.Rest; {
	case at.Y > 1.3 && at.Y < 1.4 && at.Z > 0.07, at.Y > 0.7 && at.Y < 0.78:
		return Colour{255, 215, 40}
	case at.Y > 1.08 && at.Y < 1.2 || at.Y < 0.2:
		return Colour{215, 40, 40}
	default:
		return Colour{24, 24, 28}
	}
}

// develop makes the pixels of a part of the picture.
func (e *Eye) develop(area image.Rectangle) {
	t := &e.tracer
	sampled := area.Inset(-1).Intersect(image.Rectangle{Max: t.size})
	for y := sampled.Min.Y; y < sampled.Max.Y; y++ {
		for x := sampled.Min.X; x < sampled.Max.X; x++ {
			e.samples[y*t.size.X+x] = t.trace(float64(x)+0.5, float64(y)+0.5)
		}
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			e.Pixels[y*t.size.X+x] = e.pixel(x, y)
		}
	}
	if t.look == TrueColour {
		e.addHalos(area)
	}
}

// sides are the four neighbours of a pixel, with the glyph for an outline whose doll is on that side.
var sides = [...]struct {
	image.Point
	glyph byte
}{{image.Pt(1, 0), '('}, {image.Pt(-1, 0), ')'}, {image.Pt(0, 1), '_'}, {image.Pt(0, -1), '^'}}

func (e *Eye) pixel(x, y int) Pixel {
	t := &e.tracer
	here, edge, gap := &e.samples[y*t.size.X+x], false, false
	for i := range sides {
		side := &sides[i]
		if uint(x+side.X) >= uint(t.size.X) || uint(y+side.Y) >= uint(t.size.Y) {
			continue
		}
		beside := &e.samples[(y+side.Y)*t.size.X+x+side.X]
		if beside.thing == here.thing {
			edge = edge || beside.paint != here.paint && distance(beside.colour, here.colour) > softEdge
			continue
		}
		if line, ok := e.outline(here, beside); ok {
			if t.look.Glyphs() {
				return Pixel{Colour: doll.White, ANSI: 15, Glyph: side.glyph, Line: true}
			}
			return t.scene.Show(t.look, line)
		}
		edge = true
		// With no shading, a dark line keeps a prop from melting into what is behind it.
		gap = gap || here.figure == 0 && beside.figure == 0 && side.Y >= 0 && here.distance > beside.distance*1.15+0.3
	}
	switch {
	case edge && t.look.smoothed():
		return t.scene.show(t.look, e.smooth(x, y, here.colour), here.paint)
	case t.look.Glyphs() && (gap || here.paint == plainSky):
		return Pixel{Glyph: ' '}
	case t.look == Colours16 && here.paint == plainSky:
		return Pixel{Colour: ansiColours[4], ANSI: 4}
	case gap && t.look == Colours16:
		return Pixel{}
	}
	p := t.scene.show(t.look, here.colour, here.paint)
	p.Far = t.look == Mono && here.distance > farFrom
	return p
}

// outline returns the colour of the line, if a pixel lies just outside a doll that has one.
func (e *Eye) outline(here, beside *sample) (Colour, bool) {
	if beside.figure == 0 || beside.distance > here.distance+0.3 {
		return Colour{}, false
	}
	if f := &e.figures[beside.figure-1]; f.Outline != (Colour{}) || f.Hunter {
		if distance(f.Outline, beside.paint) < 9*40*40 { // a white line would be lost on a white doll
			return Colour{}, !f.Hunter
		}
		return f.Outline, !f.Hunter
	}
	if e.tracer.scene.Ink(here.paint).ANSI == 0 {
		return doll.White, beside.distance < outlineWithin[e.tracer.look]
	}
	return Colour{}, beside.distance < outlineWithin[e.tracer.look]
}

const farFrom = 7 // metres

// softEdge is the distance between colours at which a step is not worth smoothing.
const softEdge = 9 * 14 * 14

// smooth adds two rays to the one through a pixel's middle.
func (e *Eye) smooth(x, y int, middle Colour) Colour {
	r, g, b := int(middle[0]), int(middle[1]), int(middle[2])
	for _, at := range [...]Aim{{0.16, 0.8}, {0.84, 0.2}} {
		c := e.tracer.trace(float64(x)+at.X, float64(y)+at.Y).colour
		r, g, b = r+int(c[0]), g+int(c[1]), b+int(c[2])
	}
	return Colour{uint8(r / 3), uint8(g / 3), uint8(b / 3)}
}

// addHalos lights the air round each lamp, wherever nothing stands before it.
func (e *Eye) addHalos(area image.Rectangle) {
	const size = 1.1 // metres
	t := &e.tracer
	for _, l := range t.scene.lamps {
		at, ahead := t.frame.project(l.at)
		far := l.at.Minus(t.frame.Eye).Length()
		if !ahead || far < t.frame.Near {
			continue
		}
		cx, cy, radius := at.X/t.step.X+float64(t.size.X)/2, float64(t.size.Y)/2-at.Y/t.step.Y, size/max(far, 2)/t.frame.Spread/t.step.X
		glow := image.Rect(int(cx-radius), int(cy-radius), int(cx+radius)+1, int(cy+radius)+1).Intersect(area)
		for y := glow.Min.Y; y < glow.Max.Y; y++ {
			for x := glow.Min.X; x < glow.Max.X; x++ {
				dx, dy := float64(x)+0.5-cx, float64(y)+0.5-cy
				if near, i := 1-math.Sqrt(dx*dx+dy*dy)/radius, y*t.size.X+x; near > 0 && float64(e.samples[i].distance) > far-0.6 {
					for c := range l.tint {
						e.Pixels[i].Colour[c] = clip(float32(e.Pixels[i].Colour[c]) + l.tint[c]*float32(130*near*near*near))
					}
				}
			}
		}
	}
}
