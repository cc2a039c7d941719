// Package likeness turns a painted doll into a hero: the colours of its figure in pixels, and its face in cells.
package likeness

import (
	"image"
	"math"
	"slices"
	"sync"

	"lanternfall/game/doll"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/sprite"
)

// Likeness is never changed, so any number of screens can share one.
type Likeness struct {
	Front, Back sprite.Skin
	// Coat is the colour that most of the trunk has.
	Coat canvas.Colour
	// Busts are the head and shoulders, larger and smaller.
	Busts [2]canvas.Bitmap
}

// heads are the sizes of those of the busts, which are square.
var heads = [...]image.Point{{8, 7}, {6, 5}}

// fine is how many points of the skin a pixel looks at, across and down.
const fine = 3

// patch is the points of the skin under a part's pixels, pixel by pixel.
type patch []doll.Vec

// patchOf looks from the front if side is 1, and from behind if it is -1.
func patchOf(part sprite.Part, size image.Point, side float64) patch {
	points := make(patch, size.X*size.Y*fine*fine)
	for i := range points {
		pixel := i / (fine * fine)
		across := (float64(pixel%size.X*fine+i%fine)+0.5)/float64(size.X*fine)*2 - 1
		down := (float64(pixel/size.X*fine+i/fine%fine) + 0.5) / float64(size.Y*fine)
		points[i] = pointOf(part, across, down, side)
	}
	return points
}

// pattern is the patches of a likeness. They are the same on every doll, and slow to find.
type pattern struct {
	front, back      [sprite.Parts]patch
	heads, shoulders [len(heads)]patch
}

var findPattern = sync.OnceValue(func() *pattern {
	p := new(pattern)
	for part := range sprite.Part(sprite.Parts) {
		p.front[part], p.back[part] = patchOf(part, part.Size(), 1), patchOf(part, part.Size(), -1)
	}
	for i, head := range heads {
		p.heads[i], p.shoulders[i] = patchOf(sprite.Head, head, 1), patchOf(sprite.Trunk, image.Pt(head.X, 4), 1)
	}
	return p
})

// Of returns a doll's.
func Of(skin *doll.Skin) *Likeness {
	l, p := new(Likeness), findPattern()
	for part := range sprite.Parts {
		l.Front[part], l.Back[part] = p.front[part].sample(skin), p.back[part].sample(skin)
	}
	l.Coat = commonest(l.Front[sprite.Trunk])
	for i, head := range heads {
		pixels := append(p.heads[i].sample(skin), p.shoulders[i].sample(skin)[head.X:]...)
		l.Busts[i] = canvas.Bitmap{Size: image.Pt(head.X, head.X), Pix: pixels[:head.X*head.X]}
	}
	return l
}

// sample returns the colours of the pixels. Each keeps a mark that covers only a little of it,
// or no face would have eyes.
func (p patch) sample(skin *doll.Skin) []canvas.Colour {
	const leastMark = 3
	all := make([]canvas.Colour, len(p))
	for i, point := range p {
		all[i] = easel.Colour(skin.At(point))
	}
	ground, pixels, inAll := commonest(all), make([]canvas.Colour, len(p)/(fine*fine)), map[canvas.Colour]int{}
	for _, c := range all {
		inAll[c]++
	}
	for i := range pixels {
		here := all[i*fine*fine:][:fine*fine]
		pixels[i] = ground
		if len(here)-count(here, ground) >= leastMark {
			// The rarer a colour is, the more of it counts: an eye wins over the mask round it.
			weight := func(c canvas.Colour) int { return count(here, c) * count(here, c) * len(all) / inAll[c] }
			pixels[i] = slices.MaxFunc(here, func(a, b canvas.Colour) int { return weight(a) - weight(b) })
		}
	}
	return pixels
}

// pointOf returns the skin that shows at a place in a part. Across runs from -1 to 1, and down from 0 to 1.
func pointOf(part sprite.Part, across, down, side float64) doll.Vec {
	region := [sprite.Parts]doll.Region{
		doll.Face, doll.Trunk, doll.WholeArm, doll.WholeArm, doll.WholeLeg, doll.WholeLeg,
	}
	if part == sprite.FrontArm || part == sprite.FrontLeg {
		across = -across
	}
	at := region[part].Point(across*0.85, down)
	if part == sprite.FrontArm || part == sprite.FrontLeg {
		at.X = -at.X
	}
	return doll.Vec{X: at.X * side, Y: at.Y, Z: math.Copysign(at.Z, side)}
}

func count(colours []canvas.Colour, c canvas.Colour) (n int) {
	for _, other := range colours {
		if other == c {
			n++
		}
	}
	return n
}

func commonest(colours []canvas.Colour) (most canvas.Colour) {
	counts := map[canvas.Colour]int{}
	for _, c := range colours {
		if counts[c]++; counts[c] > counts[most] {
			most = c
		}
	}
	return most
}

// Mistaken returns the likeness with one thing wrong: its head is in negative.
func (l *Likeness) Mistaken() *Likeness {
	wrong := *l
	for _, skin := range [...]*sprite.Skin{&wrong.Front, &wrong.Back} {
		skin[sprite.Head] = append([]canvas.Colour(nil), skin[sprite.Head]...)
		for i := range skin[sprite.Head] {
			skin[sprite.Head][i] ^= 0xffffff
		}
	}
	return &wrong
}

// Sitter follows a doll as it is painted. The zero value has seen none.
type Sitter struct {
	skin     doll.Skin
	taken    *Likeness
	dots     int
	revision int
	last     dotlog.Dot
}

// Follow bakes a little more of a doll, and returns its last whole likeness. That of a blank doll is nil.
func (s *Sitter) Follow(p dotlog.Picture) *Likeness {
	if len(p.Dots) == 0 {
		*s = Sitter{}
		return nil
	}
	last := p.Dots[len(p.Dots)-1]
	if s.dots == len(p.Dots) && s.revision == p.Revision && s.last == last {
		return s.taken
	}
	if s.dots > 0 && s.dots <= len(p.Dots) && p.Dots[s.dots-1] != s.last { // it is another's doll
		s.skin, s.dots = doll.Skin{}, 0
	}
	if s.skin.Bake(p) {
		s.taken, s.dots, s.revision, s.last = Of(&s.skin), len(p.Dots), p.Revision, last
	}
	return s.taken
}

// PrintFace draws one of the busts in cells, from a corner.
func (l *Likeness) PrintFace(c *canvas.Canvas, corner image.Point, which int, back canvas.Colour) {
	side, chin := l.Busts[which].Size.X, heads[which].Y-1
	bust := canvas.Bitmap{Size: l.Busts[which].Size, Pix: slices.Clone(l.Busts[which].Pix)}
	for _, y := range [...]int{0, chin} { // a head is round
		bust.Row(y)[0], bust.Row(y)[side-1] = back, back
	}
	sprite.PrintBitmap(c, image.Rect(0, 0, side, side/2).Add(corner), &bust, back)
}
