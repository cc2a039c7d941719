package sound

import (
	"math"
	"time"

	"lanternfall/game/floor"
)

// The effects of hide-and-seek, and those that it shares with the dungeon.
const (
	Scatter Effect = "scatter"
	Gong    Effect = "gong"
	Whistle Effect = "whistle"
	Shot    Effect = "shot"
	Splat   Effect = "splat"
	Found   Effect = "found"
	Caught  Effect = "caught"
	Unveil  Effect = "unveil"

	Chat      Effect = "chat"
	Step      Effect = "step"
	Ready     Effect = "ready"
	Countdown Effect = "countdown"
	Victory   Effect = "victory"
)

// PlayFrom sounds an effect from a side, between -1 for the left and 1 for the right, and softer if it is not near.
func (p *Player) PlayFrom(effect Effect, side float64, near bool, now time.Time) {
	from := floor.Point{X: int(math.Round(side * fullPan * 0.7)), Y: int(math.Round((1 - math.Abs(side)) * fullPan * 0.7))}
	if !near {
		from.X, from.Y = 2*from.X, 2*from.Y
	}
	p.sound(noise{effect, from}, now)
}
