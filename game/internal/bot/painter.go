package bot

import (
	"math"
	"math/rand/v2"

	"lanternfall/game/doll"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/dotlog"
)

const (
	// PaintEvery is how often Paint should be called. Each call lays dotsAtOnce, which makes 30 a second.
	PaintEvery = tick.Second / 5
	dotsAtOnce = 6

	wobbleStep = 0.015 // metres
)

// Painter covers a doll in wobbly strokes, and sometimes thinks better of one.
type Painter struct {
	dice    *rand.Rand
	stroke  doll.Stroke
	lens    doll.Lens
	brush   doll.Brush
	at      doll.Spot
	heading float64
	left    int // calls before the stroke ends
}

// NewPainter returns a painter.
func NewPainter(dice *rand.Rand) *Painter { return &Painter{dice: dice} }

// Paint returns what to do now to a doll that has that many dots.
func (p *Painter) Paint(dots int) (work []play.Brushwork) {
	verb := play.GoOn
	if p.left--; p.left < 0 {
		verb, work = play.BeginStroke, p.reconsider(dots)
		p.begin()
	}
	var laid []dotlog.Dot
	for len(laid) < dotsAtOnce {
		p.heading += p.dice.NormFloat64() * 0.25
		if _, onDoll := p.lens.At(p.at); !onDoll {
			p.heading = math.Atan2(-p.at.Y, -p.at.X) + p.dice.NormFloat64()*0.6 // back toward the middle
		}
		p.at = doll.Spot{X: p.at.X + wobbleStep*math.Cos(p.heading), Y: p.at.Y + wobbleStep*math.Sin(p.heading)}
		laid = append(laid, p.stroke.To(p.at, p.lens, p.brush)...)
	}
	return append(work, play.Brushwork{Verb: verb, Dots: laid[:dotsAtOnce]})
}

func (p *Painter) reconsider(dots int) []play.Brushwork {
	switch roll := p.dice.IntN(200); {
	case dots == 0 || dots > dotlog.MaxDots-100 || roll == 0:
		return []play.Brushwork{{Verb: play.FillDoll, Colour: p.colour()}}
	case roll < 25:
		return []play.Brushwork{{Verb: play.Undo}}
	case roll < 30:
		return []play.Brushwork{{Verb: play.Undo}, {Verb: play.Undo}, {Verb: play.Redo}}
	case roll < 40:
		return []play.Brushwork{{Verb: play.Strike, Pose: doll.Pose(p.dice.IntN(int(doll.Poses)))}}
	default:
		return nil
	}
}

func (p *Painter) colour() dotlog.Colour {
	inks := doll.Inks()
	return inks[p.dice.IntN(len(inks))].Colour
}

func (p *Painter) begin() {
	p.stroke, p.left = doll.Stroke{}, 1+p.dice.IntN(5)
	p.lens = doll.Camera{Yaw: 180 * float64(p.dice.IntN(3)/2)}.Lens()
	p.brush = doll.Brush{Colour: p.colour(), Radius: doll.Radii()[p.dice.IntN(2)]}
	p.at, p.heading = doll.Spot{X: p.dice.Float64() - 0.5, Y: 1.4*p.dice.Float64() - 0.7}, p.dice.Float64()*2*math.Pi
}
