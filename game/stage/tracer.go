package stage

import (
	"cmp"
	"image"
	"math"
	"slices"

	"lanternfall/game/doll"
)

// tileSize is in pixels. Each tile lists the things that its rays can meet, nearest first, so a ray tests only a few.
const tileSize = 4

// shadeBelow is the light at which the 256 look turns to a paint's darker tone.
const shadeBelow = 0.79

// thing is a solid, a statue or a figure.
type thing struct {
	box
	solid   *solid
	body    *body
	paint   func(doll.Hit) Colour
	figure  int // from 1, or 0 for a part of the room
	nearest float64
	area    image.Rectangle // the tiles that it may show in
}

// sample is what one ray found.
type sample struct {
	colour   Colour // lit, if the look has shading
	paint    Colour
	distance float32
	thing    int16 // from 1, or 0 for the walls
	figure   int16
}

// tracer casts the rays of one picture.
type tracer struct {
	scene    *Scene
	frame    frame
	look     Look
	lighting *lighting // nil if the look has no shading
	size     image.Point
	step     Aim // from one pixel to the next
	things   []thing
	columns  int
	tiles    [][]int16
	// empty leaves the figures out.
	empty bool
}

func (t *tracer) aim(x, y float64) Aim {
	return Aim{(x - float64(t.size.X)/2) * t.step.X, (float64(t.size.Y)/2 - y) * t.step.Y}
}

func (t *tracer) begin(s Sight, f Format) {
	t.scene, t.frame, t.look, t.size, t.step, t.lighting = s.Scene, s.Camera.frame(), f.Look, f.Pixels(), f.step(), nil
	if f.Look.lit() {
		t.lighting = s.Scene.lighting()
	}
	t.things, t.columns = t.things[:0], (t.size.X+tileSize-1)/tileSize
}

func (t *tracer) addRoom() {
	for i := range t.scene.solids {
		t.add(thing{box: t.scene.solids[i].box, solid: &t.scene.solids[i]})
	}
	for _, st := range t.scene.statues {
		b := bodyIn(st.Place)
		t.add(thing{box: b.box, body: &b, paint: st.material.onDoll})
	}
}

// add keeps a thing if it may be in the picture.
func (t *tracer) add(th thing) {
	f, off, half := &t.frame, th.middle().Minus(t.frame.Eye), th.size().Times(0.5)
	// reach returns how far the box gets to the inner side of a plane through the eye.
	reach := func(n Vec) float64 {
		return off.Dot(n) + half.X*math.Abs(n.X) + half.Y*math.Abs(n.Y) + half.Z*math.Abs(n.Z)
	}
	if reach(f.ahead) <= 0 {
		return
	}
	strips := func(count int, plane func(edge float64) Vec) (first, end int) {
		for first < count && reach(plane(float64((first+1)*tileSize)).Times(-1)) < 0 {
			first++
		}
		for end = count; end > first && reach(plane(float64((end-1)*tileSize))) < 0; {
			end--
		}
		return first, end
	}
	left := func(x float64) Vec { return f.right.Minus(f.ahead.Times(f.Shift.X + t.aim(x, 0).X*f.Spread)) }
	top := func(y float64) Vec { return f.ahead.Times(f.Shift.Y + t.aim(0, y).Y*f.Spread).Minus(f.up) }
	if th.area.Min.X, th.area.Max.X = strips(t.columns, left); th.area.Dx() == 0 {
		return
	}
	if th.area.Min.Y, th.area.Max.Y = strips((t.size.Y+tileSize-1)/tileSize, top); th.area.Dy() == 0 {
		return
	}
	th.nearest = Vec{X: max(math.Abs(off.X)-half.X, 0), Y: max(math.Abs(off.Y)-half.Y, 0), Z: max(math.Abs(off.Z)-half.Z, 0)}.Length()
	t.things = append(t.things, th)
}

func (t *tracer) sortIntoTiles() {
	count := t.columns * ((t.size.Y + tileSize - 1) / tileSize)
	t.tiles = slices.Grow(t.tiles[:0], count)[:count]
	for i := range t.tiles {
		t.tiles[i] = t.tiles[i][:0]
	}
	order := make([]int16, len(t.things))
	for i := range order {
		order[i] = int16(i)
	}
	slices.SortFunc(order, func(a, b int16) int { return cmp.Or(cmp.Compare(t.things[a].nearest, t.things[b].nearest), int(a-b)) })
	for _, i := range order {
		area := t.things[i].area
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				t.tiles[y*t.columns+x] = append(t.tiles[y*t.columns+x], i)
			}
		}
	}
}

// trace follows the ray through a point of the picture, in pixels.
func (t *tracer) trace(x, y float64) (s sample) {
	r := newRay(t.frame.Eye, t.frame.through(t.aim(x, y)))
	r.near = t.frame.Near
	var met *thing
	var skin doll.Hit
	distance := t.scene.shell(&r)
	for _, i := range t.tiles[int(y)/tileSize*t.columns+int(x)/tileSize] {
		th := &t.things[i]
		if th.nearest >= distance {
			break
		}
		if th.solid != nil {
			if d := th.solid.enter(&r); d < distance {
				met, distance, s.thing = th, d, i+1
			}
		} else if in, out := th.span(&r); in <= out && in < distance && (th.figure == 0 && out > r.near || th.figure != 0 && !t.empty) {
			if hit, ok := th.body.cast(r.from, r.dir); ok && hit.Distance < distance {
				met, distance, s.thing, skin = th, hit.Distance, i+1, hit
			}
		}
	}
	var found Surface
	switch {
	case met == nil:
		found = t.scene.shellSurface(&r, distance)
	case met.solid != nil:
		found = met.solid.surfaceAt(&r, distance)
	default:
		found, s.figure = Surface{At: r.at(distance), Normal: skin.Normal, Distance: distance, Paint: met.paint(skin)}, int16(met.figure)
	}
	s.colour, s.paint, s.distance = found.Paint, found.Paint, float32(min(distance, largestSide*2))
	switch {
	case found.sky && t.look != TrueColour && found.Paint[0] < starlight:
		s.colour, s.paint = plainSky, plainSky
	case t.lighting != nil && !found.glows:
		s.colour = t.shade(&found, r.dir)
	case t.look == Colours256:
		s.colour = t.scene.palette.twoTone(s.paint, false)
	}
	return s
}

func (t *tracer) shade(s *Surface, dir Vec) Colour {
	r, g, b := t.lighting.at(s.At, &t.scene.Size)
	k := form(s.Normal, dir, s.Distance)
	if t.look != TrueColour {
		r = 0.62 + 0.4*light{r, g, b}.luma() // plain and shallow, or thin glyphs would be lost in the dark
		if g, b = r, r; t.look == Colours256 {
			return t.scene.palette.twoTone(s.Paint, r*k < shadeBelow)
		}
		k = 0.6 + 0.4*k // the glyphs show a doll's faults well enough
	}
	return Colour{clip(float32(s.Paint[0]) * r * k), clip(float32(s.Paint[1]) * g * k), clip(float32(s.Paint[2]) * b * k)}
}

func clip(channel float32) uint8 {
	if channel >= 255 {
		return 255
	}
	return uint8(channel)
}
