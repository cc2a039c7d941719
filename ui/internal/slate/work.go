package slate

import (
	"errors"
	"image"

	"lanternfall/game/board"
	"lanternfall/game/doll"
	"lanternfall/net/dotlog"
	"lanternfall/saves"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/easel"
)

// Work draws a log from frame to frame, be it a doll's or a board's.
type Work struct {
	doll  easel.Picture
	board *board.Board
	// The board was merged from so many dots of that revision.
	dots, revision int
}

// Draw fits it to an area. The camera is for a doll.
func (w *Work) Draw(c *canvas.Canvas, area image.Rectangle, log dotlog.Picture, camera doll.Camera) {
	if !board.IsBoard(log.Dots) {
		w.doll.Draw(c, easel.Framing{Camera: camera, Area: area, Zoom: 1}, log)
		return
	}
	if w.dots != len(log.Dots) || w.revision != log.Revision {
		w.board, _ = board.Merge(log.Dots)
		w.dots, w.revision = len(log.Dots), log.Revision
	}
	DrawSmall(c, area, w.board)
}

// SoFar returns a log as it was when that share of it had been painted.
func SoFar(log dotlog.Picture, share float64) dotlog.Picture {
	if n := len(log.Dots); n > 0 {
		log.Dots = log.Dots[:min(n, 1+int(max(share, 0)*float64(n)))]
	}
	return log
}

// LoadCode takes a doll's code or a board's, or a .dots file of either.
func LoadCode(data []byte) ([]dotlog.Dot, error) {
	switch b, err := saves.DecodeBoard(data); {
	case err == nil:
		return b.Dots(), nil
	case errors.Is(err, saves.ErrNoCode), errors.Is(err, saves.ErrOtherKind):
		return saves.ReadDoll(data)
	default:
		return nil, err
	}
}

// Load takes those, or else text with colours.
func Load(data []byte) ([]dotlog.Dot, error) {
	if dots, err := LoadCode(data); !errors.Is(err, saves.ErrNoCode) {
		return dots, err
	}
	b, err := Read(data)
	if err != nil {
		return nil, err
	}
	return b.Dots(), nil
}

// Exact is the look in which a board is printed just as it is.
var Exact = canvas.Look{Depth: canvas.TrueColour, UTF8: true}

// Print returns a doll in so many lines of text, or a board in its own.
func Print(dots []dotlog.Dot, camera doll.Camera, look canvas.Look, rows int) string {
	if !board.IsBoard(dots) {
		return easel.Text(dots, camera, look, rows)
	}
	b, _ := board.Merge(dots)
	if look.Depth == canvas.TrueColour && !look.ASCII {
		return Text(b)
	}
	c := canvas.Canvas{Look: look}
	c.Reset(b.Used().Max.X, b.Used().Max.Y, canvas.Style{})
	Draw(&c, image.Point{}, b)
	return c.String() + "\n"
}

// PNG returns a doll or a board as a picture.
func PNG(dots []dotlog.Dot, camera doll.Camera) []byte {
	if !board.IsBoard(dots) {
		return easel.PNG(dots, camera)
	}
	return AlbumPNG([]Framed{{Dots: dots}})
}
