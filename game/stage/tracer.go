package stage

import (
	"cmp"
	"image"
	"math"
	"slices"

	"lanternfall/game/doll"
)

// tileSize is in rays. Each tile lists the things that its rays can meet, nearest first, so a ray tests only a few.
const tileSize = 6

// shadeBelow is the light at which the 256 look turns to a paint's darker tone.
const shadeBelow = 0.79

// thing is a solid, a statue, a figure, or a stain on any of them.
type thing struct {
	box
	solid   *solid
	body    *body
	paint   func(doll.Hit) doll.Paint
	stain   *stain
	figure  int // from 1, or 0 for a part of the room
	nearest float64
	area    image.Rectangle // the tiles that it may show in
}

// side is which way a surface faces, as far as drawing its edges goes.
type side uint8

const (
	curved side = iota
	level
	facingX
	facingZ
)

func sideOf(normal Vec) side {
	switch {
	case math.Abs(normal.Y) > 0.9:
		return level
	case normal.X*normal.X == 1:
		return facingX
	case normal.Z*normal.Z == 1:
		return facingZ
	default:
		return curved
	}
}

// sample is what one ray found.
type sample struct {
	colour   Colour // lit, if the look has shading
	paint    Colour
	distance float32
	thing    int16 // from 1, or 0 for the walls
	figure   int16
	glyph    doll.Glyph
	side     side
	doll     bool // a figure or a statue
	glows    bool
	moves    bool      // with the clock
	figures  figureSet // of its tile
}

// tracer casts the rays of one picture.
type tracer struct {
	scene    *Scene
	frame    frame
	look     Look
	seconds  float64
	lighting *lighting   // nil if the look has no shading
	size     image.Point // in rays
	step     Aim         // from one ray to the next
	// kept is the share of the rays, each way, that the cap on sharpness leaves.
	kept    float64
	things  []thing
	halos   []halo
	columns int
	tiles   []tile
	// empty leaves the figures out.
	empty bool
}

// tile is a square of rays.
type tile struct {
	things []listed
	// figures are those that may show in it, or whose shadows may.
	figures figureSet
}

// figureSet has a bit for each figure's number. Past 31 they share bits, which costs only time.
type figureSet uint32

func setOf(figure int) figureSet { return 1 << (figure % 32) }

// listed is a thing, by its index, and if it is a doll those of its limbs that the tile's rays may meet.
type listed struct {
	index int16
	limbs doll.Limbs
}

func (t *tracer) aim(x, y float64) Aim {
	return Aim{(x - float64(t.size.X)/2) * t.step.X, (float64(t.size.Y)/2 - y) * t.step.Y}
}

// place undoes aim.
func (t *tracer) place(a Aim) (x, y float64) {
	return a.X/t.step.X + float64(t.size.X)/2, float64(t.size.Y)/2 - a.Y/t.step.Y
}

func (t *tracer) begin(s Sight, f Format) {
	t.scene, t.frame, t.look, t.seconds, t.lighting = s.Scene, s.Camera.frame(), f.Look, s.Seconds, nil
	t.size = image.Pt(f.Pixels().X*f.raysEach().X, f.Pixels().Y*f.raysEach().Y)
	t.step, t.kept = f.step(t.size), f.kept(t.size.X)
	if f.Look.lit() {
		t.lighting = s.Scene.lighting()
	}
	t.things, t.columns = t.things[:0], (t.size.X+tileSize-1)/tileSize
}

// snap returns the middle of the ray that serves a column or a row, of which there are that many.
func (t *tracer) snap(at, of int) float64 {
	return min((math.Floor((float64(at)+0.5)*t.kept)+0.5)/t.kept, float64(of)-0.5)
}

// addDoll adds a doll, and its shadow where the look has any.
func (t *tracer) addDoll(b body, paint func(doll.Hit) doll.Paint, figure int) {
	t.add(thing{box: b.box, body: &b, paint: paint, figure: figure})
	if t.lighting != nil {
		shadow, bounds := t.scene.shadowOf(&b)
		t.add(thing{box: bounds, stain: shadow, figure: figure})
	}
}

// addRoom adds all but the figures, and gets ready to trace.
func (t *tracer) addRoom(splats []Splat) {
	for i := range t.scene.solids {
		t.add(thing{box: t.scene.solids[i].box, solid: &t.scene.solids[i]})
	}
	for _, st := range t.scene.statues {
		t.addDoll(bodyIn(st.Place, doll.Movement{}), st.material.onDoll, 0)
	}
	for _, s := range splats {
		reach := Vec{X: splatReach, Y: splatReach, Z: splatReach}
		t.add(thing{box: box{s.At.Minus(reach), s.At.Plus(reach)}, stain: &stain{splat: s}})
	}
	t.findHalos()
	t.sortIntoTiles()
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
	th.nearest = Vec{
		X: max(math.Abs(off.X)-half.X, 0), Y: max(math.Abs(off.Y)-half.Y, 0), Z: max(math.Abs(off.Z)-half.Z, 0),
	}.Length()
	t.things = append(t.things, th)
}

func (t *tracer) sortIntoTiles() {
	count := t.columns * ((t.size.Y + tileSize - 1) / tileSize)
	t.tiles = slices.Grow(t.tiles[:0], count)[:count]
	for i := range t.tiles {
		t.tiles[i] = tile{things: t.tiles[i].things[:0]}
	}
	order := make([]int16, len(t.things))
	for i := range order {
		order[i] = int16(i)
	}
	slices.SortFunc(order, func(a, b int16) int {
		return cmp.Or(cmp.Compare(t.things[a].nearest, t.things[b].nearest), int(a-b))
	})
	for _, i := range order {
		area := t.things[i].area
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				t.list(i, x, y)
			}
		}
	}
}

// list adds a thing to a tile, unless it is a doll that all of the tile's rays miss.
func (t *tracer) list(index int16, x, y int) {
	th, at, limbs := &t.things[index], &t.tiles[y*t.columns+x], doll.AllLimbs
	if b := th.body; b != nil {
		middle := t.frame.through(t.aim((float64(x)+0.5)*tileSize, (float64(y)+0.5)*tileSize))
		spread := t.frame.Spread * math.Hypot(t.step.X, t.step.Y) * tileSize / 2
		limbs = b.shape.Within(b.own(t.frame.Eye.Minus(b.At)), b.own(middle), spread)
	}
	if limbs != 0 {
		at.things, at.figures = append(at.things, listed{index, limbs}), at.figures|setOf(th.figure)
	}
}

func (t *tracer) tileAt(x, y float64) *tile {
	return &t.tiles[int(y)/tileSize*t.columns+int(x)/tileSize]
}

// meeting is the nearest thing on a ray, and the stains that may lie on it.
type meeting struct {
	thing    int16 // from 1, or 0 for the walls
	distance float64
	skin     doll.Hit
	stains   [6]*stain
	stained  int
}

func (t *tracer) meet(r *ray, things []listed, m *meeting) {
	m.distance = t.scene.shell(r)
	for _, l := range things {
		i, th := l.index, &t.things[l.index]
		if th.nearest >= m.distance {
			break
		}
		if th.solid != nil {
			if d := th.solid.enter(r); d < m.distance {
				m.thing, m.distance = i+1, d
			}
			continue
		}
		switch in, out := th.span(r); {
		case in > out || in >= m.distance || th.figure == 0 && out <= r.near || th.figure != 0 && t.empty:
		case th.body != nil:
			b := th.body
			if hit, ok := b.shape.Cast(b.own(r.from.Minus(b.At)), b.own(r.dir), l.limbs); ok &&
				hit.Distance < m.distance {
				hit.Normal = turned(hit.Normal, b.facing.X, b.facing.Z)
				m.thing, m.distance, m.skin = i+1, hit.Distance, hit
			}
		case m.stained < len(m.stains):
			m.stains[m.stained] = th.stain
			m.stained++
		}
	}
}

// trace follows the ray through a point of the picture, in rays.
func (t *tracer) trace(x, y float64) (s sample) {
	r := newRay(t.frame.Eye, t.frame.through(t.aim(x, y)))
	r.seconds = t.seconds
	if t.frame.Near > 0 {
		r.near = t.frame.Near / r.dir.Dot(t.frame.ahead)
	}
	var m meeting
	in := t.tileAt(x, y)
	t.meet(&r, in.things, &m)
	var found Surface
	switch {
	case m.thing == 0:
		found = t.scene.shellSurface(&r, m.distance)
	case t.things[m.thing-1].solid != nil:
		found = t.things[m.thing-1].solid.surfaceAt(&r, m.distance)
	default:
		met := &t.things[m.thing-1]
		paint := met.paint(m.skin)
		found = Surface{At: r.at(m.distance), Normal: m.skin.Normal, Distance: m.distance, Paint: paint.Colour}
		s.figure, s.glyph, s.doll = int16(met.figure), paint.Glyph, true
	}
	shade := float32(1)
	for _, st := range m.stains[:m.stained] {
		if !s.doll && !found.sky {
			shade = min(shade, st.apply(&found))
		}
	}
	s.moves, s.figures = found.moves, in.figures
	s.colour, s.paint, s.distance = found.Paint, found.Paint, float32(min(m.distance, largestSide*2))
	s.thing, s.side, s.glows = m.thing, sideOf(found.Normal), found.glows
	switch {
	case found.sky && t.look != TrueColour && found.Paint[0] < starlight:
		s.colour, s.paint = plainSky, plainSky
	case t.lighting != nil && !found.glows:
		s.colour = t.shade(&found, r.dir, shade)
	case t.look == Colours256:
		s.colour = t.scene.palette.twoTone(s.paint, false)
	}
	for i := range t.halos {
		t.halos[i].lighten(&s, x, y)
	}
	return s
}

// shade lights a surface, of whose light only a share is let through by shadows.
func (t *tracer) shade(s *Surface, dir Vec, share float32) Colour {
	r, g, b := t.lighting.at(s.At, &t.scene.Size)
	k := share * form(s.Normal, dir, s.Distance)
	if t.look == Colours256 {
		return t.scene.palette.twoTone(s.Paint, (0.62+0.4*light{r, g, b}.luma())*k < shadeBelow)
	}
	return Colour{
		clip(float32(s.Paint[0]) * r * k), clip(float32(s.Paint[1]) * g * k), clip(float32(s.Paint[2]) * b * k),
	}
}

func clip(channel float32) uint8 {
	if channel >= 255 {
		return 255
	}
	return uint8(channel)
}
