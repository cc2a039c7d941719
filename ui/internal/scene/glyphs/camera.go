package glyphs

import (
	"image"

	"lanternfall/game/floor"
	"lanternfall/ui/internal/scene"
)

// The tiles that the camera tries to show round a boss, and round the focus in a camp.
const bossRoom, campRoom = 5, 2

// follow keeps the focus in the middle third, and within that moves as little as it can.
func (p *Painter) follow(shot *scene.Shot) {
	focus, size := shot.Focus.Pos, floor.Point{X: p.area.Dx() / 2, Y: p.area.Dy()}
	if p.floor != shot.Floor || size != p.size {
		p.floor, p.size, p.camera = shot.Floor, size, focus.Sub(size.Div(2))
		if shot.Camp {
			p.camera = floor.Point{X: floor.Width, Y: floor.Height}.Sub(size).Div(2)
		}
	}
	switch {
	case shot.Camp: // it fits, so it need not move
		p.camera = p.showing(focus, floor.Point{X: campRoom, Y: campRoom})
	case p.showsArena():
		p.camera = shot.Min.Add(shot.Max).Sub(size).Shift(1, 1).Div(2)
	default:
		if shot.Boss != nil { // a pan of one tile, and not a jump
			p.camera = floor.Clamp(p.showing(shot.Boss.Pos, floor.Point{X: bossRoom, Y: bossRoom}), p.camera, 1)
		} else if shot.Fight != focus {
			p.camera = floor.Clamp(p.showing(shot.Fight, size.Mul(2).Div(5)), p.camera, 1)
		}
		p.camera = p.showing(focus, size.Shift(2, 2).Div(3))
	}
}

// showsArena reports whether a boss's fight is on, and all of its arena fits the screen. The camera then stands still.
func (p *Painter) showsArena() bool {
	span := p.list.Shot.Max.Sub(p.list.Shot.Min)
	return p.list.Shot.Shut && span.X < p.size.X && span.Y < p.size.Y
}

// showing returns the nearest camera that has a tile at least that far from the edges.
func (p *Painter) showing(pos, margin floor.Point) floor.Point {
	return between(p.camera, pos.Add(margin).Shift(1, 1).Sub(p.size), pos.Sub(margin))
}

// edgeToward returns the tile on screen that is nearest to one beyond it.
func (p *Painter) edgeToward(pos floor.Point) floor.Point {
	return between(pos, p.camera, p.camera.Add(p.size).Shift(-1, -1))
}

func between(pos, low, high floor.Point) floor.Point {
	return floor.Point{X: min(max(pos.X, low.X), high.X), Y: min(max(pos.Y, low.Y), high.Y)}
}

// CellOf returns the left cell of a tile, and whether it is on screen.
func (p *Painter) CellOf(pos floor.Point) (image.Point, bool) {
	d := pos.Sub(p.camera)
	return p.area.Min.Add(image.Pt(2*d.X, d.Y)), d.X >= 0 && d.X < p.size.X && d.Y >= 0 && d.Y < p.size.Y
}

// TileAt returns the tile under a cell of the last frame.
func (p *Painter) TileAt(cell image.Point) (floor.Point, bool) {
	d := cell.Sub(p.area.Min)
	pos := p.camera.Shift(d.X/2, d.Y)
	return pos, cell.In(p.area) && floor.Inside(pos)
}
