package pixels

import (
	"image"
	"time"

	"lanternfall/game/floor"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/theme"
)

const (
	// mostPixels bounds a frame's work when the player zooms out in a large window.
	mostPixels = 450_000
	panSpeed   = 160 // pixels a second
)

// fewestTiles is what the usual zoom shows at least, if the window allows.
// Sprites that are not enlarged are specks, so doubling them is worth a few tiles more.
var fewestTiles, fewestDoubled = image.Pt(20, 14), image.Pt(18, 12)

// lens is how the floor is placed on the screen.
type lens struct {
	zoom int // 0 is the usual, 1 is farther and 2 is nearer

	area   image.Rectangle // in cells
	cell   image.Point     // in the screen's pixels
	scale  int
	fixed  *fixed      // or nil, while it follows the hero
	camera image.Point // the floor's pixel at the top left
	lean   [2]float32  // from the focus, toward a fight, or the middle of a camp or an arena
}

// Frame fixes the camera: at a scale, with a pixel of the floor under a cell.
func (p *Painter) Frame(scale int, pixel, under image.Point) { p.fixed = &fixed{scale, pixel, under} }

type fixed struct {
	scale        int
	pixel, under image.Point
}

// PixelOf returns where a pixel of the floor was in the last frame's bitmap.
func (p *Painter) PixelOf(at image.Point) image.Point { return at.Sub(p.camera) }

// Zoom goes to the next of the zooms that this window has.
func (p *Painter) Zoom() {
	if p.canvas == nil {
		return
	}
	p.zoom = (p.zoom + 1) % 3
	if p.zoom == 1 && p.scaleAt(1) == p.scaleAt(0) {
		p.zoom++
	}
}

func (p *Painter) scaleAt(zoom int) int {
	width, height := p.area.Dx()*p.cell.X, p.area.Dy()*p.cell.Y
	least := 1
	for width*height > mostPixels*least*least {
		least++
	}
	fitting := func(tiles image.Point) int { return min(width/(tile*tiles.X), height/(tile*tiles.Y)) }
	usual := max(least, fitting(fewestTiles), min(2, fitting(fewestDoubled)))
	if shot := &p.list.Shot; shot.Shut { // an arena fills the window
		usual = max(least, fitting(image.Point(shot.Max.Sub(shot.Min).Shift(1, 1))))
	}
	return [...]int{usual, max(least, usual*2/3), max(usual+1, usual*3/2)}[zoom]
}

// frame sizes the bitmap, and keeps the focus in its middle third.
func (p *Painter) frame(area image.Rectangle, since time.Duration) {
	p.area, p.cell = area, p.canvas.Look.Cell
	if f := p.fixed; f != nil {
		p.scale = f.scale
		p.bitmap.Resize(p.canvas.Look.BitmapSize(area, p.scale))
		p.camera = f.pixel.Sub(p.pixelsOf(image.Rectangle{f.under, f.under}).Min)
		return
	}
	p.scale = p.scaleAt(p.zoom)
	p.bitmap.Resize(p.canvas.Look.BitmapSize(area, p.scale))

	shot, size, step := &p.list.Shot, p.bitmap.Size, panSpeed*float32(since.Seconds())
	want, most := image.Point{}, size.Div(6)
	if shot.Camp && size.X >= fewestTiles.X*tile { // it fits, so it need not move
		want = image.Pt(floor.Width, floor.Height).Mul(tile / 2).Sub(shot.Focus.At)
		most, p.lean = size.Div(2).Sub(image.Pt(2*tile, 2*tile)), [2]float32{float32(want.X), float32(want.Y)}
	} else if span := shot.Max.Sub(shot.Min).Mul(tile); shot.Shut && span.X < size.X && span.Y < size.Y {
		want = scene.MiddleOf(shot.Min).Add(image.Point(span).Div(2)).Sub(shot.Focus.At)
		most, p.lean = size, [2]float32{float32(want.X), float32(want.Y)}
	} else if fight := scene.MiddleOf(shot.Fight).Sub(scene.MiddleOf(shot.Focus.Pos)); fight != (image.Point{}) {
		want, step = fight, step/4
	}
	lean := func(now *float32, want, most int) int {
		*now += min(max(float32(want)-*now, -step), step)
		*now = min(max(*now, float32(-most)), float32(most))
		return int(*now)
	}
	middle := shot.Focus.At.Add(image.Pt(lean(&p.lean[0], want.X, most.X), lean(&p.lean[1], want.Y, most.Y)))
	p.camera = middle.Sub(size.Div(2))
}

// middleOf returns the middle of a tile, in the bitmap.
func (p *Painter) middleOf(pos floor.Point) image.Point { return scene.MiddleOf(pos).Sub(p.camera) }

// rectOf returns a tile's pixels in the bitmap.
func (p *Painter) rectOf(pos floor.Point) image.Rectangle {
	return image.Rect(0, 0, tile, tile).Add(image.Pt(pos.X*tile, pos.Y*tile).Sub(p.camera))
}

// footOf returns where something stands on a tile, in the bitmap.
func (p *Painter) footOf(pos floor.Point) image.Point {
	return p.middleOf(pos).Add(image.Pt(0, tile/2-1))
}

// cellAt returns the cell that has a pixel of the bitmap.
func (p *Painter) cellAt(pos image.Point) image.Point {
	return p.area.Min.Add(image.Pt(pos.X*p.scale/p.cell.X, pos.Y*p.scale/p.cell.Y))
}

// pixelsOf returns the part of the bitmap that lies under some cells.
func (p *Painter) pixelsOf(cells image.Rectangle) image.Rectangle {
	corner := func(cell image.Point) image.Point {
		return image.Pt((cell.X-p.area.Min.X)*p.cell.X, (cell.Y-p.area.Min.Y)*p.cell.Y).Div(p.scale)
	}
	return image.Rectangle{corner(cells.Min), corner(cells.Max)}
}

// CellOf returns the cell in the middle of a tile, and whether it is on screen.
func (p *Painter) CellOf(pos floor.Point) (image.Point, bool) {
	if p.scale == 0 {
		return image.Point{}, false
	}
	at := p.middleOf(pos)
	return p.cellAt(at), at.In(p.bitmap.Bounds())
}

// TileAt returns the tile under the middle of a cell of the last frame. Anywhere on a boss is its tile.
func (p *Painter) TileAt(cell image.Point) (floor.Point, bool) {
	if !cell.In(p.area) {
		return floor.Point{}, false
	}
	under := p.pixelsOf(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
	at := under.Min.Add(under.Max).Div(2)
	pos := tileAt(at.Add(p.camera))
	for _, a := range p.actors {
		if a.Role != scene.Boss || p.on(pos) != nil {
			continue
		}
		if at.In(a.drawn.Inset(tile/2)) || floor.Clamp(pos, a.Pos, a.Species.Size) == pos {
			return a.Pos, true
		}
	}
	return pos, floor.Inside(pos)
}

// Highlight shows a cursor on a tile of the frame that has just been drawn.
func (p *Painter) Highlight(pos floor.Point) {
	if p.canvas != nil {
		p.brackets(p.rectOf(pos), theme.Sky)
	}
}
