package scene

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
)

var wireColours = []canvas.Colour{0x60c8ff, 0xff90d8, 0x90f070, 0xffb050, 0xc0a0ff}

// wireColour is shared by a device and what it sets off, so that a room shows how it is wired.
func wireColour(room *content.Room, d *content.Device) canvas.Colour {
	var groups [][]byte // of the letters that work together
	for _, other := range room.Devices {
		for _, wires := range other.If {
			letters := []byte{other.Letter}
			for _, wire := range wires {
				letters = append(letters, wire.Letter)
			}
			shares := func(g []byte) bool {
				return slices.ContainsFunc(letters, func(l byte) bool { return slices.Contains(g, l) })
			}
			if i := slices.IndexFunc(groups, shares); i >= 0 {
				groups[i] = append(groups[i], letters...)
			} else {
				groups = append(groups, letters)
			}
		}
	}
	group := slices.IndexFunc(groups, func(g []byte) bool { return slices.Contains(g, d.Letter) })
	return wireColours[max(0, group)%len(wireColours)]
}

// listBeam lays the sun's light on the tiles that have nothing else on them.
func (s *Scene) listBeam() {
	room := s.view.Room
	if room.Drawn == nil {
		return
	}
	turned := func(p floor.Point) bool {
		return slices.ContainsFunc(s.view.Fixtures, func(f play.Fixture) bool {
			return f.Pos == room.Corner.Add(p) && f.Spent
		})
	}
	for p, dir := range room.Drawn.Beam(turned) {
		look, mark := "beam", room.Drawn.Rows[p.Y][p.X]
		if dir.Delta().X == 0 {
			look = "upright beam"
		}
		if room.Drawn.Device(mark) == nil && room.Drawn.Tile(mark).Clear() {
			s.Props = append(s.Props, s.dimmed(s.thing(room.Corner.Add(p), look, content.Symbol{})))
		}
	}
}

// listCarried shows the burden or the idol with whoever has it.
func (s *Scene) listCarried() {
	room := s.view.Room
	if carrier := s.view.Hero(room.Carrier); carrier != nil {
		if d := room.Drawn.Has(content.Burden, content.Idol); d != nil {
			behind := carrier.Pos.Sub(carrier.Facing.Delta())
			s.Props = append(s.Props,
				s.thing(behind, string(d.Kind), content.Symbol{Colour: wireColour(room.Drawn, d)}))
		}
	}
}

func (s *Scene) listMoths() {
	for _, moth := range s.view.Moths {
		look := "moth"
		if moth.Ember {
			look = "ember"
		} else if moth == s.view.Me.Moth {
			look = "own moth"
		}
		p := s.thing(moth.Pos, look, content.Symbol{Colour: 0xffffff})
		p.Bright = 1
		s.Props = append(s.Props, p)
	}
}

// labelDevices names the prize and one device of each kind, in a room that the viewer has yet to solve.
func (s *Scene) labelDevices() {
	v := s.view
	if !v.Room.Waits() || !v.Room.Near(v.Me.Pos, 1) {
		return
	}
	if oil, found := v.Room.Drawn.Spark(); found {
		s.Labels = append(s.Labels, Label{v.Room.Corner.Add(oil), "Oil", v.Biome.Surfaces[floor.Oil].Colour})
	}
	named := map[string]bool{}
	for _, p := range s.Props {
		if v.Room.Holds(p.Pos) && p.Labelled && !named[p.Title] {
			named[p.Title], s.Labels = true, append(s.Labels, Label{p.Pos, p.Title, canvas.Mix(p.Marks[0].Ink, 0, 0.2)})
		}
	}
}

// unneeded reports whether a device is for a larger party than this, and so is left out of the picture.
func (s *Scene) unneeded(d *content.Device) bool {
	if d == nil || d.With == 0 {
		return false
	}
	return d.With > len(slices.DeleteFunc(slices.Clone(s.view.Heroes), func(h play.Hero) bool { return h.Fallen() }))
}
