package dungeon

import (
	"image"

	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/scene/pixels"
)

// field is the map on the screen, in glyphs or in pixels.
type field interface {
	Draw(c *canvas.Canvas, area image.Rectangle, list *scene.List)
	CellOf(floor.Point) (image.Point, bool)
	TileAt(cell image.Point) (floor.Point, bool)
	Highlight(floor.Point)
}

// field returns the map of the look in force. The pixel one is made when it is first needed.
func (m *Model) field() field {
	if !m.env.Look.HasPictures() {
		return &m.Glyphs
	}
	if m.pixels == nil {
		m.pixels = pixels.New(m.env.Art.Sprites)
	}
	return m.pixels
}

func (m *Model) zoom() {
	if m.pixels != nil && m.env.Look.HasPictures() {
		m.pixels.Zoom()
	}
}
