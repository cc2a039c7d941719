package slate

import (
	"image"
	"math"
	"time"

	"lanternfall/game/board"
	"lanternfall/game/doll"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/photo"
	"lanternfall/ui/internal/theme"
)

// Framed is a finished doll or board, and what is written under it.
type Framed struct {
	Dots    []dotlog.Dot
	Pose    doll.Pose
	Caption string
}

// Sheet lays pictures out in rows at their full size, to be photographed.
func Sheet(pictures ...Framed) *canvas.Canvas {
	frame, across := image.Pt(board.Width+2, board.Height+3), int(math.Ceil(math.Sqrt(float64(len(pictures)))))
	c := &canvas.Canvas{Look: canvas.Look{Depth: canvas.TrueColour, UTF8: true, Cell: photo.Cell}}
	c.Reset(across*frame.X, (len(pictures)+across-1)/across*frame.Y, theme.Text)
	for i, p := range pictures {
		area := board.Bounds.Add(image.Pt(i%across*frame.X+1, i/across*frame.Y+1))
		work := Work{}
		if !board.IsBoard(p.Dots) {
			work.doll = easel.Picture{Skin: *doll.Baked(p.Dots)}
		}
		work.Draw(c, area, dotlog.Picture{Dots: p.Dots}, doll.Camera{Pose: p.Pose})
		for row, line := range canvas.Wrap(p.Caption, board.Width) {
			c.Text(area.Min.X+(board.Width-canvas.Width(line))/2, area.Max.Y+row, line, theme.Heading)
		}
	}
	return c
}

// AlbumPNG returns pictures as one. Many are drawn smaller.
func AlbumPNG(pictures []Framed) []byte {
	const widest = 4000 // pixels
	sheet := Sheet(pictures...)
	width := max(2, min(photo.Cell.X, widest/sheet.Bounds().Dx()))
	return photo.PNG((&photo.Camera{Cell: image.Pt(width, 2*width)}).Take(sheet))
}

// StrokesGIF returns a film of a picture being painted.
func StrokesGIF(p Framed) []byte {
	const frames, each, atTheEnd = 40, 100 * time.Millisecond, 3 * time.Second
	whole := dotlog.Picture{Dots: p.Dots}
	return photo.GIF(frames, func(i int) (*canvas.Canvas, time.Duration) {
		p.Dots = SoFar(whole, float64(i+1)/frames).Dots
		if i == frames-1 {
			return Sheet(p), atTheEnd
		}
		return Sheet(p), each
	})
}
