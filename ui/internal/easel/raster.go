package easel

import (
	"image"

	"lanternfall/game/doll"
	"lanternfall/ui/internal/canvas"
)

// raster draws a doll in real pixels. It casts its rays again only when the framing or the font changes.
type raster struct {
	framing Framing
	cell    image.Point
	hits    []rasterHit
	bitmap  canvas.Bitmap
}

type rasterHit struct {
	sample
	pixel int32
}

func (r *raster) draw(c *canvas.Canvas, skin *doll.Skin, f Framing) {
	if f.Area.Empty() {
		return
	}
	scale, cell := c.Look.CastScale(f.Area), c.Look.Cell
	r.bitmap.Resize(c.Look.BitmapSize(f.Area, scale))
	// The framing is of cells, so the doll is where the mouse and the cursor expect it in any font.
	first, width := f.SpotAt(image.Point{}), r.bitmap.Size.X
	step := doll.Spot{
		X: f.Pixel() * float64(scale) / float64(cell.X), Y: 2 * f.Pixel() * float64(scale) / float64(cell.Y),
	}
	first.X, first.Y = first.X+(step.X-f.Pixel())/2, first.Y-(step.Y-f.Pixel())/2
	spotOf := func(pixel int) doll.Spot {
		return doll.Spot{X: first.X + float64(pixel%width)*step.X, Y: first.Y - float64(pixel/width)*step.Y}
	}
	photo := photo{skin: skin, lens: f.Lens()} // with no letters, which are set as text
	if f != r.framing || cell != r.cell {
		r.framing, r.cell, r.hits = f, cell, r.hits[:0]
		for pixel := range r.bitmap.Pix {
			if hit, ok := photo.lens.At(spotOf(pixel)); ok {
				r.hits = append(r.hits, rasterHit{sample{hit.Rest, float32(hit.Light())}, int32(pixel)})
			}
		}
	}
	for i := range r.bitmap.Pix {
		r.bitmap.Pix[i] = Ground
	}
	for _, hit := range r.hits {
		r.bitmap.Pix[hit.pixel] = photo.colour(spotOf(int(hit.pixel)), hit.sample)
	}
	c.Show(f.Area, &r.bitmap, scale)
}

// PixelAt returns the real pixel that shows a spot, or nil if none does.
func (f Framing) PixelAt(c *canvas.Canvas, s doll.Spot) *canvas.Colour {
	if !f.CellOf(s).In(f.Area) {
		return nil
	}
	x, y := f.place(s)
	return c.PixelAt(float64(f.Area.Min.X)+x, float64(f.Area.Min.Y)+y/2)
}
