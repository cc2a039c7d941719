package dungeon

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/play"
)

const (
	sightRadius = 14 // how far off a lit tile can be seen
	sightOfFoes = 9  // how near an enemy must be to be targeted, or to stop a hero exploring

	fireColour    content.Colour = 0xffa850
	candleColour  content.Colour = 0xc8c0d8
	goldColour    content.Colour = 0xffd860
	glowRadius                   = 2
	brazierRadius                = 5
	campRadius                   = 11
)

// sight is what the party sees: tiles that are both lit and in some hero's line of sight.
type sight struct {
	eye  floor.Eye
	eyes [play.Seats]vantage
	// recent keeps the last few vantages, since friends tread in each other's steps.
	recent  [32]vantage
	fixed   []play.Light // of the floor itself; nil when out of date
	lit     floor.Mask   // by those
	lights  []play.Light
	visible floor.Mask
	inLine  floor.Mask // of some hero's sight, lit or not
	// Where nothing stays hidden: beside a hero if it is visible, and within a hero's senses in any case.
	close, sensed floor.Mask
}

type vantage struct {
	from  floor.Point
	sees  floor.Mask
	fresh bool
}

func (s *sight) lightsChanged() { s.fixed = nil }

func (s *sight) terrainChanged() {
	clear(s.eyes[:])
	clear(s.recent[:])
	s.lightsChanged()
}

func (s *sight) vantageAt(terrain *floor.Map, p floor.Point) *vantage {
	v := &s.recent[(p.X+7*p.Y)%len(s.recent)]
	if !v.fresh || v.from != p {
		*v = vantage{p, s.eye.Sees(terrain, p, sightRadius), true}
	}
	return v
}

// look brings sight up to date, and adds it to the party's memory of the floor.
func (w *World) look() {
	s := &w.sight
	lit := *w.floorLight()
	for _, light := range w.gatherLights()[len(s.fixed):] {
		lit.AddDisc(light.Pos, light.Radius)
	}
	s.visible, s.close, s.sensed = floor.Mask{}, floor.Mask{}, floor.Mask{}
	for h := range w.party() {
		if s.close.AddDisc(h.Status.Pos, hiddenNotice); w.figures(h).Senses > 0 {
			s.sensed.AddDisc(h.Status.Pos, w.figures(h).Senses)
		}
		v := &s.eyes[h.Seat]
		if !v.fresh || v.from != h.Status.Pos {
			*v = *s.vantageAt(&w.Ground.Terrain, h.Status.Pos)
		}
		s.visible.Union(&v.sees)
	}
	s.inLine = s.visible
	s.visible.Intersect(&lit)
	w.Seen.Union(&s.visible)
}

// floorLight returns the tiles that the floor's own fires and glows light.
func (w *World) floorLight() *floor.Mask {
	s := &w.sight
	if s.fixed == nil {
		s.fixed, s.lit = w.fixedLights(), floor.Mask{}
		for _, light := range s.fixed {
			s.lit.AddDisc(light.Pos, light.Radius)
		}
	}
	return &s.lit
}

func (w *World) gatherLights() []play.Light {
	s := &w.sight
	s.lights = append(s.lights[:0], s.fixed...)
	for h := range w.party() {
		light := play.Light{Pos: h.Status.Pos, Radius: w.figures(h).LightRadius(), Colour: candleColour}
		if held := w.figures(h).Equipment[1]; held.Item != nil && held.Glow != 0 {
			light.Colour = held.Glow
		}
		s.lights = append(s.lights, light)
	}
	for _, e := range w.Enemies {
		if radius := e.Species.Light + w.glowOf(e); radius > 0 {
			s.lights = append(s.lights, play.Light{Pos: e.Pos, Radius: radius, Colour: e.Species.Colour})
		}
	}
	for _, o := range w.attacks.Live {
		for i, t := range o.Tiles {
			// Every third tile is light enough for a large body.
			if phase, _, drawn := o.Phase(t); drawn && phase != play.Warning && o.Body.Light > 0 && i%3 == 0 {
				s.lights = append(s.lights, play.Light{Pos: t.Point, Radius: o.Body.Light, Colour: o.Body.Colour, Flickers: true})
			}
		}
	}
	return s.lights
}

func (w *World) fixedLights() []play.Light {
	lights := []play.Light{}
	for _, f := range w.Ground.Fixtures {
		switch {
		case f.Kind == play.Campfire:
			lights = append(lights, play.Light{Pos: f.Pos, Radius: campRadius, Colour: fireColour, Flickers: true})
		case f.Kind == play.Brazier && !f.Spent:
			lights = append(lights, play.Light{Pos: f.Pos, Radius: brazierRadius, Colour: fireColour, Flickers: true})
		case f.Kind == play.Shrine && !f.Spent:
			lights = append(lights, play.Light{Pos: f.Pos, Radius: glowRadius, Colour: w.Catalogue.Shrines.ByID(f.Which).Colour})
		case (f.Kind == play.Key || f.Kind == play.Trove || f.Kind == play.Hoard) && !f.Spent:
			lights = append(lights, play.Light{Pos: f.Pos, Radius: glowRadius, Colour: goldColour})
		}
	}
	// A glowing field needs only a light here and there.
	var covered floor.Mask
	surfaces := w.Catalogue.Biome(w.Ground.Place.Depth).Surfaces
	for p := range floor.Points() {
		if s := &surfaces[w.Ground.Terrain.At(p)]; s.Light > 0 && !covered.Has(p) {
			lights = append(lights, play.Light{Pos: p, Radius: s.Light, Colour: s.Colour})
			covered.AddDisc(p, s.Light-1)
		}
	}
	return lights
}

// glowOf returns how far an enemy's ailments make it shine.
func (w *World) glowOf(e *enemy.Enemy) (radius int) {
	for a := range w.Catalogue.Each(e.Facts.Ailments) {
		radius += a.Light
	}
	return radius
}

// shows reports whether the party can see an enemy for what it is. Grass hides one that lies in wait, and some need none.
func (w *World) shows(e *enemy.Enemy) bool {
	visible := w.sight.visible.Has(e.Pos)
	hidden := e.Species.Lurks && w.glowOf(e) <= 0 || !e.Awake() && w.Ground.Terrain.At(e.Pos) == floor.Grass
	switch {
	case e.Disguised():
		return false
	case w.sight.sensed.Has(e.Pos), visible && !hidden:
		return true
	case e.Move() != nil && w.sight.inLine.Has(e.Pos): // an attack from the dark gives its maker away
		return true
	default:
		return visible && w.sight.close.Has(e.Pos)
	}
}
