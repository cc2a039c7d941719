package scene

import (
	"image"

	"lanternfall/game/floor"
)

// bossRoom is the tiles round a boss that the camera tries to show.
const bossRoom = 5

// follow keeps the focus in the middle third, and within that moves as little as it can.
func (s *Scene) follow(focus floor.Point) {
	size := floor.Point{X: s.area.Dx() / 2, Y: s.area.Dy()}
	if s.stage != s.view.Stage || size != s.size {
		s.stage, s.size, s.camera = s.view.Stage, size, focus.Sub(size.Div(2))
		if s.view.Camp {
			s.camera = floor.Point{X: floor.Width, Y: floor.Height}.Sub(size).Div(2)
		}
	}
	if s.view.Camp { // it fits, so it need not move
		s.camera = s.showing(focus, floor.Point{X: 2, Y: 2})
		return
	}
	if a := &s.view.Arena; s.showsArena() {
		s.camera = a.Min.Add(a.Max).Sub(size).Shift(1, 1).Div(2)
		return
	}
	for _, e := range s.view.Enemies {
		if e.Species.Boss {
			way := s.showing(e.Pos, floor.Point{X: bossRoom, Y: bossRoom}).Sub(s.camera)
			s.camera = s.camera.Shift(min(max(way.X, -1), 1), min(max(way.Y, -1), 1)) // a pan, and not a jump
			break
		}
	}
	s.camera = s.showing(focus, size.Shift(2, 2).Div(3))
}

// showsArena reports whether a boss's fight is on, and all of its arena fits the screen. The camera then stands still.
func (s *Scene) showsArena() bool {
	a := &s.view.Arena
	return a.Act.Shut() && a.Max.X-a.Min.X < s.size.X && a.Max.Y-a.Min.Y < s.size.Y
}

// showing returns the nearest camera that has a tile at least that far from the edges.
func (s *Scene) showing(p, margin floor.Point) floor.Point {
	return floor.Point{
		X: min(max(s.camera.X, p.X+margin.X+1-s.size.X), p.X-margin.X),
		Y: min(max(s.camera.Y, p.Y+margin.Y+1-s.size.Y), p.Y-margin.Y),
	}
}

// floorRect returns the tiles of a rectangle that lie on the floor.
func floorRect(corner, size floor.Point) image.Rectangle {
	return image.Rect(corner.X, corner.Y, corner.X+size.X, corner.Y+size.Y).Intersect(image.Rect(0, 0, floor.Width, floor.Height))
}

// CellOf returns the left cell of a tile, and whether it is on screen.
func (s *Scene) CellOf(p floor.Point) (image.Point, bool) {
	d := p.Sub(s.camera)
	return s.area.Min.Add(image.Pt(2*d.X, d.Y)), d.X >= 0 && d.X < s.size.X && d.Y >= 0 && d.Y < s.size.Y
}

// TileAt returns the tile under a cell of the last frame.
func (s *Scene) TileAt(cell image.Point) (floor.Point, bool) {
	d := cell.Sub(s.area.Min)
	p := s.camera.Shift(d.X/2, d.Y)
	return p, cell.In(s.area) && floor.Inside(p)
}

// edgeToward returns the tile on screen that is nearest to one beyond it.
func (s *Scene) edgeToward(p floor.Point) floor.Point {
	return floor.Point{X: min(max(p.X, s.camera.X), s.camera.X+s.size.X-1), Y: min(max(p.Y, s.camera.Y), s.camera.Y+s.size.Y-1)}
}
