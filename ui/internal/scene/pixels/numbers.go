package pixels

import (
	"image"
	"iter"
	"slices"
	"strings"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/sprite"
)

// numberSpots are where a number may go, from the middle of its victim, the best first.
var numberSpots = []image.Point{{0, -20}, {0, -28}, {-16, -16}, {16, -16}, {0, -38}, {-22, -4}, {22, -4}, {0, -52}}

func (p *Painter) drawNumbers() {
	const rise = 5
	for _, n := range p.list.Numbers {
		n.Place(len(numberSpots), func(spot int) bool {
			r := p.measure(n.Text, p.middleOf(n.Pos).Add(numberSpots[spot]))
			way := r.Union(r.Sub(image.Pt(0, rise))).Inset(-1)
			if p.room(way) {
				p.claim(way.Inset(-2))
				p.write(n.Text, r.Sub(image.Pt(0, int(n.Progress*rise))), n.Ink)
				return true
			}
			return false
		})
	}
}

// letters yields the sprites of a text, which has only capitals.
func (p *Painter) letters(text string) iter.Seq[*sprite.Sprite] {
	return func(yield func(*sprite.Sprite) bool) {
		for _, letter := range strings.ToUpper(text) {
			if !yield(p.book.Find(sprite.Font, string(letter), "space")) {
				return
			}
		}
	}
}

// measure returns the pixels that a text takes, with the middle of its top at a point.
func (p *Painter) measure(text string, top image.Point) image.Rectangle {
	var size image.Point
	for art := range p.letters(text) {
		size = image.Pt(size.X+art.Size(0).X+1, max(size.Y, art.Size(0).Y))
	}
	return image.Rectangle{Max: size}.Add(top).Sub(image.Pt(size.X/2, 0))
}

func (p *Painter) write(text string, in image.Rectangle, ink canvas.Colour) {
	at := image.Pt(in.Min.X, in.Max.Y)
	for art := range p.letters(text) {
		art.Draw(&p.bitmap, at.Sub(image.Pt(0, art.Size(0).Y)), dyed(ink))
		at.X += art.Size(0).X + 1
	}
}

// drawLabels writes each over its tile, or else under it.
func (p *Painter) drawLabels() {
	for _, label := range p.list.Labels {
		for _, down := range [...]int{-tile - 2, tile/2 + 2} {
			r := p.measure(label.Text, p.middleOf(label.Pos).Add(image.Pt(0, down)))
			hidden := func(threat scene.Threat) bool { return p.rectOf(threat.Pos).Overlaps(r) }
			if p.room(r) && !slices.ContainsFunc(p.list.Threats, hidden) {
				p.write(label.Text, p.claim(r.Inset(-1)).Inset(1), label.Ink)
				break
			}
		}
	}
}
