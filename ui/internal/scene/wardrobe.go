package scene

import (
	"cmp"
	"image"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/doll"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/sprite"
	"lanternfall/ui/internal/theme"
)

// Wardrobe dresses each seat's hero in the colours of their doll. What is unpainted is in the seat's own colour.
type Wardrobe [play.Seats]outfit

type outfit struct {
	// Of the doll that it was taken from.
	dots, revision int
	last           dotlog.Dot

	hat, coat, legs canvas.Colour // or 0
}

// Points on the front of a doll at rest, in metres.
var (
	onHead = []doll.Vec{
		{Y: 1.45, Z: 0.12}, {X: 0.1, Y: 1.4, Z: 0.11}, {X: -0.1, Y: 1.4, Z: 0.11}, {Y: 1.51}, {Y: 1.33, Z: 0.16},
	}
	onBody = []doll.Vec{
		{Y: 1.03, Z: 0.17}, {Y: 0.9, Z: 0.17}, {Y: 0.77, Z: 0.17},
		{X: 0.11, Y: 0.92, Z: 0.13}, {X: -0.11, Y: 0.92, Z: 0.13},
	}
	onLegs = []doll.Vec{
		{X: 0.11, Y: 0.5, Z: 0.09}, {X: -0.11, Y: 0.5, Z: 0.09},
		{X: 0.14, Y: 0.25, Z: 0.08}, {X: -0.14, Y: 0.25, Z: 0.08},
	}
)

// Dress takes a seat's doll. It costs nothing unless that has changed.
func (w *Wardrobe) Dress(seat play.Seat, p dotlog.Picture) {
	o, last := &w[seat], dotlog.Dot{}
	if len(p.Dots) > 0 {
		last = p.Dots[len(p.Dots)-1]
	}
	if o.dots != len(p.Dots) || o.revision != p.Revision || o.last != last {
		*o = outfit{
			len(p.Dots), p.Revision, last, commonest(p.Dots, onHead),
			commonest(p.Dots, onBody), commonest(p.Dots, onLegs),
		}
	}
}

// commonest returns the paint that most of some points have, made light enough to show against an outline,
// or 0 for none.
func commonest(dots []dotlog.Dot, points []doll.Vec) (colour canvas.Colour) {
	counts, most := map[dotlog.Colour]int{}, 0
	for _, point := range points {
		paint := paintAt(dots, point)
		counts[paint]++
		if paint != doll.White && counts[paint] > most {
			colour, most = canvas.Colour(paint[0])<<16|canvas.Colour(paint[1])<<8|canvas.Colour(paint[2]), counts[paint]
		}
	}
	for most > 0 && canvas.Contrast(colour, sprite.Outline) < canvas.Readable {
		colour = canvas.Mix(colour, theme.White, 0.08)
	}
	return colour
}

func paintAt(dots []dotlog.Dot, point doll.Vec) dotlog.Colour {
	for _, d := range slices.Backward(dots) {
		way := point.Minus(doll.Vec{X: float64(d.X), Y: float64(d.Y), Z: float64(d.Z)})
		if way.Dot(way) <= float64(d.Radius*d.Radius) {
			return d.Colour
		}
	}
	return doll.White
}

// PrintJob draws a job's figure in an area of a menu, in a seat's colours.
func (a Art) PrintJob(c *canvas.Canvas, area image.Rectangle, back canvas.Colour, job *content.Job, seat play.Seat) {
	book, err := a.Sprites()
	if err != nil {
		panic(err) // the tests read the same files
	}
	book.Find(sprite.Jobs, job.Name).Print(c, area, back, sprite.Paint{Dyes: new(Wardrobe).dyes(seat)})
}

func (w *Wardrobe) dyes(seat play.Seat) sprite.Dyes {
	o, own := w[seat], canvas.Mix(theme.Seat(seat), 0, 0.12)
	return sprite.Dyes{
		Main: cmp.Or(o.coat, own), Hat: cmp.Or(o.hat, own), Legs: cmp.Or(o.legs, canvas.Mix(own, 0, 0.4)),
	}
}
