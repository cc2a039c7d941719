package scene

import (
	"time"

	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
)

// Passing is what still shows of recent cues, for a look that draws them in its own way.
type Passing struct {
	Cues       []play.Cue // blows, heals and pings
	Flourishes []Flourishing
	Numbers    []Number // the one that matters most first
}

// Flourishing is a flourish, and how far it has got from 0 to 1.
type Flourishing struct {
	Flourish
	Progress float32
}

// Number is damage as it is shown.
type Number struct {
	Pos      floor.Point
	Text     string
	Colour   canvas.Colour
	Attr     canvas.Attr
	Progress float32
	// Spot is for whoever draws it, to remember where that was.
	Spot *int
}

// Passing returns what shows at a moment, and forgets what is over.
func (s *Scene) Passing(v *play.View, now time.Time) (p Passing) {
	s.view, s.now = v, now
	s.expire()
	for _, e := range s.effects {
		if e.flourish.Radius > 0 {
			p.Flourishes = append(p.Flourishes, Flourishing{e.flourish, float32(now.Sub(e.since)) / float32(e.lasts)})
		} else {
			p.Cues = append(p.Cues, e.cue)
		}
	}
	p.Numbers = s.shownNumbers()
	return p
}
