package state

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/play"
)

const (
	// SightOfFoes is how near an enemy must be to be targeted, or to stop a hero exploring.
	SightOfFoes = 9
	// CloseUp is the distance within which nothing stays hidden, hero or enemy.
	CloseUp = 2

	sightRadius                 = 14 // how far off a lit tile can be seen
	candleColour content.Colour = 0xc8c0d8
)

// Sight is what the party sees at one moment.
type Sight struct {
	Visible floor.Mask // lit, and in some hero's line of sight
	InLine  floor.Mask // of some hero's sight, lit or not
	Lights  []play.Light

	eyes [play.Seats]vantage
	// Where nothing stays hidden: beside a hero if it is visible, and within a hero's senses in any case.
	close, sensed floor.Mask
}

// InLineOf reports whether the hero in a seat has a clear line to a tile.
func (v *Sight) InLineOf(seat play.Seat, p floor.Point) bool { return v.eyes[seat].sees.Has(p) }

// vantage is what can be seen from one tile.
type vantage struct {
	from    floor.Point
	sees    floor.Mask
	version int // of the terrain
}

// optics keeps what is slow to work out and depends on the floor alone.
type optics struct {
	eye floor.Eye
	// version rises, from 1, whenever the terrain changes what can be seen.
	version int
	// recent keeps the last few vantages, since friends tread in each other's steps.
	recent [32]vantage
	lights []play.Light // of the floor itself; nil when out of date
	lit    floor.Mask   // by those
}

func (o *optics) vantageAt(terrain *floor.Map, p floor.Point) *vantage {
	v := &o.recent[(p.X+7*p.Y)%len(o.recent)]
	if v.version != o.version || v.from != p {
		*v = vantage{p, o.eye.Sees(terrain, p, sightRadius), o.version}
	}
	return v
}

func (s *State) lightsChanged() { s.optics.lights = nil }

func (s *State) terrainChanged() {
	s.optics.version++
	s.lightsChanged()
}

// Look brings Sight up to date, and adds it to the party's memory of the floor.
func (s *State) Look() {
	s.See(&s.Sight)
	s.Seen.Union(&s.Sight.Visible)
}

// See works out what the party sees now.
func (s *State) See(v *Sight) {
	lit := *s.FloorLight()
	v.Lights = appendMovingLights(s, append(v.Lights[:0], s.optics.lights...))
	for _, light := range v.Lights[len(s.optics.lights):] {
		lit.AddDisc(light.Pos, light.Radius)
	}
	v.InLine, v.close, v.sensed = floor.Mask{}, floor.Mask{}, floor.Mask{}
	for h := range s.Party() {
		at, eyes := h.Status.Pos, &v.eyes[h.Seat]
		v.close.AddDisc(at, CloseUp)
		if senses := s.Figures(h).Senses; senses > 0 {
			v.sensed.AddDisc(at, senses)
		}
		if eyes.version != s.optics.version || eyes.from != at {
			*eyes = *s.optics.vantageAt(&s.Ground.Terrain, at)
		}
		v.InLine.Union(&eyes.sees)
	}
	if arena := &s.Ground.Arena; arena.Act.Shut() { // the whole of it shows, so that a party can plan
		for y := arena.Min.Y - 1; y <= arena.Max.Y+1; y++ {
			for x := arena.Min.X - 1; x <= arena.Max.X+1; x++ {
				v.InLine.Add(floor.Point{X: x, Y: y})
				lit.Add(floor.Point{X: x, Y: y})
			}
		}
	}
	showRoom(s, v, &lit)
	v.Visible = v.InLine
	v.Visible.Intersect(&lit)
}

// FloorLight returns the tiles that the floor's own fires and glows light.
func (s *State) FloorLight() *floor.Mask {
	o := &s.optics
	if o.lights == nil {
		o.lights, o.lit = floorLights(s), floor.Mask{}
		for _, light := range o.lights {
			o.lit.AddDisc(light.Pos, light.Radius)
		}
	}
	return &o.lit
}

func floorLights(s *State) []play.Light {
	lights := []play.Light{}
	for _, f := range s.Ground.Fixtures {
		if shine := f.Does().Light; shine != nil {
			if light := shine(s.Floor(), f); light.Radius > 0 {
				lights = append(lights, light)
			}
		}
	}
	// A glowing field needs only a light here and there.
	var covered floor.Mask
	surfaces := s.Catalogue.Biome(s.Ground.Place.Depth).Surfaces
	for p := range floor.Points() {
		if surface := &surfaces[s.Ground.Terrain.At(p)]; surface.Light > 0 && !covered.Has(p) {
			lights = append(lights, play.Light{Pos: p, Radius: surface.Light, Colour: surface.Colour})
			covered.AddDisc(p, surface.Light-1)
		}
	}
	return lights
}

// appendMovingLights adds those of heroes, the Lantern, enemies and attacks.
func appendMovingLights(s *State, lights []play.Light) []play.Light {
	dimmed := 0
	if twist := s.TwistInForce(); twist != nil {
		dimmed = twist.Dims
	}
	for h := range s.Party() {
		figures := s.Figures(h)
		light := play.Light{Pos: h.Status.Pos, Radius: max(CloseUp, figures.LightRadius()-dimmed), Colour: candleColour}
		if held := figures.Equipment[1]; held.Item != nil && held.Glow != 0 {
			light.Colour = held.Glow
		}
		lights = append(lights, light)
	}
	for _, h := range s.Heroes {
		if moth := h.Status.Moth; moth.Flies() && !h.Away {
			lights = append(lights, play.Light{Pos: moth.Pos, Radius: 1, Colour: candleColour})
		}
	}
	lantern := s.Lantern()
	lights = append(lights, play.Light{Pos: lantern.Pos, Radius: lantern.Radius(), Colour: lanternColour})
	for _, e := range s.Enemies {
		if radius := e.Species.Light + glow(s.Catalogue, e); radius > 0 && !e.Hidden {
			lights = append(lights, play.Light{Pos: e.Pos, Radius: radius, Colour: e.Species.Colour})
		}
	}
	for _, o := range s.Attacks.Live {
		for i, t := range o.Tiles {
			// Every third tile is light enough for a large body.
			if phase, _, drawn := o.Phase(t); drawn && phase != play.Warning && o.Body.Light > 0 && i%3 == 0 {
				lights = append(lights, play.Light{
					Pos: t.Point, Radius: o.Body.Light, Colour: o.Body.Colour, Flickers: true,
				})
			}
		}
	}
	return lights
}

// glow returns how far an enemy's ailments make it shine.
func glow(cat *content.Catalogue, e *enemy.Enemy) (radius int) {
	for a := range cat.Each(e.Facts.Ailments) {
		radius += a.Light
	}
	return radius
}

// Shows reports whether the party can see an enemy for what it is.
// Grass hides one that lies in wait, and some need none.
func (v *Sight) Shows(s *State, e *enemy.Enemy) bool {
	visible := v.Visible.Has(e.Pos)
	hidden := e.Species.Lurks && glow(s.Catalogue, e) <= 0 || !e.Awake() && s.Ground.Terrain.At(e.Pos) == floor.Grass
	switch {
	case e.Disguised(), e.Hidden:
		return false
	case s.Ground.Arena.ShutsIn(e.Pos): // nobody should lose a boss in the dark
		return true
	case v.sensed.Has(e.Pos), visible && !hidden:
		return true
	case e.Move() != nil && v.InLine.Has(e.Pos): // an attack from the dark gives its maker away
		return true
	default:
		return visible && v.close.Has(e.Pos)
	}
}

// Shows reports whether the party could see an enemy at the last Look.
func (s *State) Shows(e *enemy.Enemy) bool { return s.Sight.Shows(s, e) }
