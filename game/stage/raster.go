package stage

import (
	"image"
	"runtime"
	"sync"
	"sync/atomic"
)

// bandRows is how many rows of a picture one core takes at a time.
const bandRows = 8

// developRaster makes a whole picture in real pixels. That has too many rays for one core.
func (e *Eye) developRaster() {
	size := e.Format.Raster
	inBands(size.Y, func(top, bottom int) {
		e.cast(image.Rect(0, top, size.X, bottom))
		for i := top * size.X; i < bottom*size.X; i++ {
			e.Pixels[i] = Pixel{Colour: e.samples[i].colour}
		}
	})
	for i := range e.samples {
		if s := &e.samples[i]; s.figure != 0 && e.figures[s.figure-1].Outline != (Colour{}) {
			e.outlineRound(image.Pt(i%size.X, i/size.X))
		}
	}
}

// outlineRound draws a figure's line on those neighbours of one of its pixels that lie outside it.
func (e *Eye) outlineRound(p image.Point) {
	size, inside := e.Format.Raster, e.sample(p.X, p.Y)
	for _, side := range neighbours {
		at := p.Add(side)
		if outside := e.sample(at.X, at.Y); outside.figure != inside.figure {
			if line, ok := e.outline(outside, inside); ok {
				e.Pixels[at.Y*size.X+at.X].Colour = line
			}
		}
	}
}

// inBands shares out that many rows, and waits until all are done.
func inBands(rows int, work func(top, bottom int)) {
	var taken atomic.Int64
	take := func() {
		for {
			top := int(taken.Add(bandRows)) - bandRows
			if top >= rows {
				return
			}
			work(top, min(top+bandRows, rows))
		}
	}
	var helpers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) - 1 {
		helpers.Go(take)
	}
	take()
	helpers.Wait()
}
