package scene

import (
	"image"
	"time"

	"lanternfall/game/floor"
)

const (
	// Tile is how many pixels a tile has, each way.
	Tile = 16
	// glideTime is a hero's step. A glide starts a little way along, so that the frame after a key already shows it.
	glideTime, headStart = 150 * time.Millisecond, 20 * time.Millisecond
	longestGlide         = 4 // tiles; anything farther is a jump
)

// MiddleOf returns the pixel in the middle of a tile.
func MiddleOf(p floor.Point) image.Point { return image.Pt(p.X*Tile+Tile/2, p.Y*Tile+Tile/2) }

// Glide is a move to a tile.
type Glide struct {
	Pos  floor.Point
	At   image.Point // the pixel that it has got to
	Step float32     // from 0, to 1 once it has arrived

	from  image.Point
	since time.Time
}

func restingOn(p floor.Point) Glide { return Glide{Pos: p, from: MiddleOf(p), Step: 1} }

func (g *Glide) goTo(p floor.Point, now time.Time) {
	g.advance(now)
	switch steps := floor.Steps(g.Pos, p); {
	case steps > longestGlide:
		*g = restingOn(p)
	case steps > 0:
		*g = Glide{Pos: p, from: g.At, since: now.Add(-headStart)}
	}
	g.advance(now)
}

func (g *Glide) advance(now time.Time) {
	way := MiddleOf(g.Pos).Sub(g.from)
	g.Step = min(1, share(now.Sub(g.since), glideTime))
	g.At = g.from.Add(image.Pt(int(float32(way.X)*g.Step), int(float32(way.Y)*g.Step)))
}
