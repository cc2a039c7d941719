package studio

import (
	"image"
	"math"
	"math/rand/v2"

	"lanternfall/game/board"
	"lanternfall/game/doll"
	"lanternfall/game/tick"
	"lanternfall/net/dotlog"
)

const (
	// PaintEvery is how often Paint should be called. Each call lays dotsAtOnce, which makes 30 a second.
	PaintEvery = tick.Second / 5
	dotsAtOnce = 6

	wobbleStep = 0.015 // metres
)

// Bot covers a doll in wobbly strokes, and sometimes thinks better of one.
type Bot struct {
	dice    *rand.Rand
	stroke  doll.Stroke
	lens    doll.Lens
	brush   doll.Brush
	at      doll.Spot
	heading float64
	left    int // calls before the stroke ends
}

// NewBot returns one that rolls these dice.
func NewBot(dice *rand.Rand) *Bot { return &Bot{dice: dice} }

// Paint returns what to do now to a doll that has that many dots.
func (b *Bot) Paint(dots int) (work []Brushwork) {
	verb := GoOn
	if b.left--; b.left < 0 {
		verb, work = BeginStroke, b.reconsider(dots)
		b.begin()
	}
	var laid []dotlog.Dot
	for len(laid) < dotsAtOnce {
		b.heading += b.dice.NormFloat64() * 0.25
		if _, onDoll := b.lens.At(b.at); !onDoll {
			b.heading = math.Atan2(-b.at.Y, -b.at.X) + b.dice.NormFloat64()*0.6 // back toward the middle
		}
		b.at = doll.Spot{X: b.at.X + wobbleStep*math.Cos(b.heading), Y: b.at.Y + wobbleStep*math.Sin(b.heading)}
		laid = append(laid, b.stroke.To(b.at, b.lens, b.brush)...)
	}
	return append(work, Brushwork{Verb: verb, Dots: laid[:dotsAtOnce]})
}

func (b *Bot) reconsider(dots int) []Brushwork {
	switch roll := b.dice.IntN(200); {
	case dots == 0 || dots > dotlog.MaxDots-100 || roll == 0:
		return []Brushwork{{Verb: FillDoll, Colour: b.colour()}}
	case roll < 25:
		return []Brushwork{{Verb: Undo}}
	case roll < 30:
		return []Brushwork{{Verb: Undo}, {Verb: Undo}, {Verb: Redo}}
	case roll < 40:
		return []Brushwork{{Verb: Strike, Pose: doll.Pose(b.dice.IntN(int(doll.CommonPoses)))}}
	default:
		return nil
	}
}

func (b *Bot) colour() dotlog.Colour {
	inks := doll.Inks()
	return inks[b.dice.IntN(len(inks))].Colour
}

func (b *Bot) begin() {
	b.stroke, b.left = doll.Stroke{}, 1+b.dice.IntN(5)
	b.lens = doll.Camera{Yaw: 180 * float64(b.dice.IntN(3)/2)}.Lens()
	b.brush = doll.Brush{Colour: b.colour(), Radius: doll.Radii()[b.dice.IntN(2)]}
	b.at, b.heading = doll.Spot{X: b.dice.Float64() - 0.5, Y: 1.4*b.dice.Float64() - 0.7}, b.dice.Float64()*2*math.Pi
}

// Sketch returns a short line on a board whose log is that, in about as many dots as Paint lays.
func (b *Bot) Sketch(log []dotlog.Dot) Brushwork {
	if len(log) > 0 && b.dice.IntN(20) == 0 {
		return Brushwork{Verb: Undo}
	}
	was, stroke := board.Merge(log)
	brush := board.Brush{Tip: board.Tip(b.dice.IntN(int(board.Rubber))), Glyph: '*', Ink: board.Of(b.colour())}
	from := image.Pt(b.dice.IntN(board.Width), b.dice.IntN(board.Height*brush.Rows()))
	line := board.Line(from, from.Add(image.Pt(dotsAtOnce-1, b.dice.IntN(3)-1)))
	return Brushwork{Verb: BeginStroke, Dots: board.Changes(was, brush.Drawn(was, line), stroke)}
}
