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
	brazierRadius                = 5
	campRadius                   = 11
	glowRadius                   = 2
)

// sight is what the party sees: tiles that are both lit and in some hero's line of sight.
type sight struct {
	eye     floor.Eye
	eyes    [play.Seats]vantage
	fixed   []play.Light // of the floor itself; nil when out of date
	lights  []play.Light
	visible floor.Mask
}

type vantage struct {
	from  floor.Point
	sees  floor.Mask
	fresh bool
}

func (s *sight) lightsChanged() { s.fixed = nil }

func (s *sight) terrainChanged() {
	s.eyes = [play.Seats]vantage{}
	s.lightsChanged()
}

// look brings sight up to date, and adds it to the party's memory of the floor.
func (w *World) look() {
	s := &w.sight
	var lit floor.Mask
	for _, light := range w.gatherLights() {
		lit.AddDisc(light.Pos, light.Radius)
	}
	s.visible = floor.Mask{}
	for h := range w.party() {
		v := &s.eyes[h.Seat]
		if !v.fresh || v.from != h.Status.Pos {
			*v = vantage{h.Status.Pos, s.eye.Sees(&w.Ground.Terrain, h.Status.Pos, sightRadius), true}
		}
		s.visible.Union(&v.sees)
	}
	s.visible.Intersect(&lit)
	w.Seen.Union(&s.visible)
}

func (w *World) gatherLights() []play.Light {
	s := &w.sight
	if s.fixed == nil {
		s.fixed = w.fixedLights()
	}
	s.lights = append(s.lights[:0], s.fixed...)
	for h := range w.party() {
		light := play.Light{Pos: h.Status.Pos, Radius: w.figures(h).LightRadius(), Colour: candleColour}
		if held := w.equipment(h)[1]; held.Item != nil && held.Glow != 0 {
			light.Colour = held.Glow
		}
		s.lights = append(s.lights, light)
	}
	for _, e := range w.Enemies {
		if radius := e.Species.Light + w.Catalogue.Effect(e.Facts.Ailments).Light; radius > 0 {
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
		}
	}
	glow := w.Catalogue.Biome(w.Ground.Place.Depth).Surfaces[floor.Glowcap].Colour
	for p := range floor.Points() {
		if w.Ground.Terrain.At(p) == floor.Glowcap {
			lights = append(lights, play.Light{Pos: p, Radius: glowRadius, Colour: glow})
		}
	}
	return lights
}

// shows reports whether the party can see an enemy for what it is. Grass hides one that lies in wait.
func (w *World) shows(e *enemy.Enemy) bool {
	if !w.sight.visible.Has(e.Pos) || e.Disguised() {
		return false
	}
	if e.Awake() || w.Ground.Terrain.At(e.Pos) != floor.Grass {
		return true
	}
	for h := range w.party() {
		if floor.Within(h.Status.Pos, e.Pos, hiddenNotice) {
			return true
		}
	}
	return false
}
