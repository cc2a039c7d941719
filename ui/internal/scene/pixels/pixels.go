// Package pixels paints a scene's list in real pixels.
//
// Places are in the floor's pixels, of which a tile has 16 each way, until they are drawn.
package pixels

import (
	"image"
	"time"

	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/sprite"
	"lanternfall/ui/internal/theme"
)

const tile, outline = scene.Tile, sprite.Outline

// Painter remembers its camera, the ground and the light from frame to frame.
type Painter struct {
	book      *sprite.Book
	bitmap    canvas.Bitmap
	ground    ground
	groundRow groundRow
	light     lighting
	floor     uint32
	drawnAt   time.Time
	lens

	// These are of the frame being drawn.
	canvas *canvas.Canvas
	list   *scene.List
	actors []actor // in the order that they are drawn
	// claimed are the parts of the bitmap that no number or name may cover.
	claimed []image.Rectangle
}

// New returns a painter that takes its sprites from a book.
func New(book *sprite.Book) *Painter { return &Painter{book: book} }

// layers are drawn in this order. What comes after the heroes keeps off them.
var layers = []func(*Painter){
	(*Painter).drawGround,
	(*Painter).drawScenery,
	(*Painter).drawSmallMap,
	(*Painter).drawDanger,
	(*Painter).drawProps,
	(*Painter).drawLoot,
	(*Painter).drawFields,
	(*Painter).drawSpots,
	(*Painter).drawZones,
	(*Painter).drawAim,
	each((*Painter).drawSlain, scene.Slain),
	each((*Painter).drawBoss, scene.Boss),
	each((*Painter).drawPointer, scene.Enemy, scene.Boss, scene.Friend, scene.Viewer),
	(*Painter).drawLantern,
	(*Painter).drawStrokes,
	each((*Painter).drawEnemy, scene.Enemy),
	(*Painter).drawFlourishes,
	each((*Painter).signEnemy, scene.Enemy, scene.Boss),
	(*Painter).signZones,
	(*Painter).signEffects,
	each((*Painter).drawGear, scene.Friend, scene.Viewer),
	each((*Painter).signHero, scene.Friend, scene.Viewer),
	each((*Painter).drawHero, scene.Friend, scene.Viewer),
	(*Painter).drawNumbers,
	(*Painter).drawLabels,
}

// Draw paints a list over an area of the canvas.
func (p *Painter) Draw(c *canvas.Canvas, area image.Rectangle, list *scene.List) {
	if list.Loading {
		c.Fill(area, ' ', theme.Void)
		return
	}
	since := max(0, list.Now.Sub(p.drawnAt))
	if p.floor != list.Shot.Floor || since > scene.LongestGap {
		since, p.lean = time.Hour, [2]float32{} // long enough for the camera and the light to get where they are going
	}
	p.canvas, p.list, p.floor, p.drawnAt, p.claimed = c, list, list.Shot.Floor, list.Now, p.claimed[:0]
	p.lineUp()
	p.frame(area, since)
	p.ground.update(list)
	p.castLights(since)
	c.Show(area, &p.bitmap, p.scale)
	for _, layer := range layers {
		layer(p)
	}
}

func tileAt(at image.Point) floor.Point {
	return floor.Point{X: floorTo(at.X, tile) / tile, Y: floorTo(at.Y, tile) / tile}
}

// floorTo rounds down to a multiple of a power of two, negative numbers too.
func floorTo(n, power int) int { return n &^ (power - 1) }

func bit(on bool) int {
	if on {
		return 1
	}
	return 0
}
