package pixels

import (
	"image"
	"math"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/sprite"
	"lanternfall/ui/internal/theme"
)

const eighth = math.Pi / 4

// along returns the point so far from another, at a heading.
func along(from image.Point, heading, far float64) image.Point {
	sin, cos := math.Sincos(heading)
	return from.Add(image.Pt(int(math.Round(far*cos)), int(math.Round(far*sin))))
}

// chance is a fixed random number from 0 to 1.
func chance(a, b int) float64 { return float64(hash(a, b)%1000) / 1000 }

// dab paints a square round a pixel of the floor, unless that is in a wall or out of sight.
func (p *Painter) dab(at image.Point, size int, colour canvas.Colour, share float32) {
	if pos := tileAt(at); p.list.Visible.Has(pos) && p.list.Terrain.At(pos) != floor.Rock {
		corner := at.Sub(p.camera).Sub(image.Pt(size/2, size/2))
		p.bitmap.Tint(image.Rect(0, 0, size, size).Add(corner), colour, share)
	}
}

func (p *Painter) drawStrokes() {
	for i := range p.list.Strokes {
		switch s := &p.list.Strokes[i]; s.Form {
		case scene.Slash:
			span := 0.5 + s.Reach/tile/3
			p.drawCrescent(s, s.Heading()+span*(2*min(1, 0.4+1.5*float64(s.Progress))-1),
				span*1.9*float64(1.1-s.Progress))
		case scene.Spin:
			head := 2 * math.Pi * float64(s.Tiles[0].Age) / 8
			p.drawCrescent(s, head, 2.6*float64(1.2-s.Progress))
			p.drawCrescent(s, head+math.Pi, 2.6*float64(1.2-s.Progress))
		case scene.Burst:
			p.drawWave(s, 0, math.Pi)
		case scene.Fan:
			p.drawWave(s, s.Heading(), 0.7)
		case scene.Ray:
			p.drawRay(s)
		case scene.Bolt:
			p.drawBolt(s)
		default:
		}
	}
}

// drawCrescent draws the track of a blade, which is thick behind its head and tapers to its tail.
func (p *Painter) drawCrescent(s *scene.Stroke, head, length float64) {
	for behind := 0.0; behind < length; behind += 0.7 / s.Reach {
		share := behind / length
		thick := min(8*share+0.2, 1-share) * (3 + s.Reach/5) * float64(1.1-s.Progress/2)
		for in := 0.0; in < thick; in += 0.8 {
			colour := theme.White
			if in > 1.5 || share > 0.6 {
				colour = canvas.ShareOf(float32(in/thick)/2).Mix(s.Colour, 0x405080)
			}
			p.dab(along(s.From, head-behind, s.Reach-in), 1, colour, 1)
		}
	}
}

// drawWave runs out a ring, or the part of one round a heading, with the element's sparks behind it.
func (p *Painter) drawWave(s *scene.Stroke, heading, half float64) {
	front, left := s.Front(), 1-s.Progress
	for _, t := range s.Tiles {
		if t.Phase != scene.Warning && s.Reach < 4*tile {
			p.halo(p.middleOf(t.Pos), tile, s.Colour, 0.22*left*left)
		}
	}
	for turn := -half; turn < half; turn += 1 / front {
		// It thins as it spreads, and frays behind.
		strength := left * float32(min(1, 2*tile/front)*(0.6+0.4*chance(int(turn*front/4)+99, s.Seed)))
		for behind := range 7 {
			p.dab(along(s.From, heading+turn, front-float64(behind)), 1, s.Colour, strength/float32(1+behind))
		}
	}
	for i := range min(18, 3+int(half*s.Reach/8)) {
		at := along(s.From, heading+half*(2*chance(i, s.Seed)-1), front*(0.35+0.6*chance(s.Seed, i)))
		p.drawSpark(s, at, s.Progress, i)
	}
}

// drawSpark draws a scrap of an element, which has lived that share of its life.
func (p *Painter) drawSpark(s *scene.Stroke, at image.Point, age float32, seed int) {
	size := 1 + int(2.4*(1-age))
	switch s.Element {
	case content.Fire:
		heat := [...]canvas.Colour{0xfff6c0, 0xffc838, 0xff9020, 0xb06018, 0x504040}
		p.dab(at.Sub(image.Pt(0, int(8*age))), size+1, heat[min(int(age*5), 4)], 1)
	case content.Frost:
		p.dab(at, 1, theme.White, 1)
		for _, dir := range floor.Dirs() {
			for far := 1; far < size; far++ {
				p.dab(at.Add(image.Point(dir.Delta()).Mul(far)), 1, 0xb8ecff, 1)
			}
		}
	case content.Water:
		p.dab(at.Add(image.Pt(0, int(24*age*(age-0.8)))), min(size, 2), 0x9fe0ff, 1)
	case content.Shock:
		if age < 0.6 {
			p.drawLightning(at, along(at, 7*chance(seed, s.Seed), 10), seed+p.list.Beat(2), 1)
		}
	default:
		p.dab(at.Sub(image.Pt(0, int(4*age))), min(size, 2), s.Colour, 1.4-age)
	}
}

// line visits the pixels from one point to another, with the share of the way that each is.
func line(from, to image.Point, visit func(at image.Point, share float32)) {
	way := to.Sub(from)
	steps := max(1, way.X, -way.X, way.Y, -way.Y)
	for i := range steps + 1 {
		visit(from.Add(way.Mul(i).Div(steps)), float32(i)/float32(steps))
	}
}

func (p *Painter) drawLightning(from, to image.Point, seed, thick int) {
	way := to.Sub(from)
	bends, last := 2+int(scene.Length(way))/9, from
	for i := 1; i <= bends; i++ {
		next := along(from.Add(way.Mul(i).Div(bends)), scene.Heading(way)+math.Pi/2, 9*(chance(i, seed)-0.5))
		line(last, next, func(at image.Point, _ float32) { p.dab(at, thick+2, 0x6088ff, 0.2) })
		line(last, next, func(at image.Point, _ float32) { p.dab(at, thick, 0xf0f8ff, 1) })
		last = next
	}
}

func (p *Painter) drawRay(s *scene.Stroke) {
	left, to := 1-s.Progress, along(s.To, s.Heading(), tile/3)
	if s.Element == content.Shock {
		if left > 0.25 {
			p.drawLightning(s.From, to, s.Seed+p.list.Beat(2), 1+bit(left > 0.7))
		}
		return
	}
	thick := int(4.5 * left)
	if s.Glyph == '-' || s.Glyph == '/' { // a thrust
		thick = min(thick, 2)
	}
	line(s.From, to, func(at image.Point, share float32) {
		if share > s.Progress*s.Progress {
			p.dab(at, 1+int(float32(thick+1)*share), s.Colour, 0.12*left+0.03)
		}
	})
	line(s.From, to, func(at image.Point, share float32) {
		if share > s.Progress {
			p.dab(at, 1, canvas.ShareOf(left*share).Mix(s.Colour, theme.White), 0.3+0.6*share)
		}
	})
	length := scene.Length(to.Sub(s.From))
	for i := range int(length) / 12 * bit(s.Element != content.Plain) {
		at := along(s.From, s.Heading(), length*chance(i, s.Seed))
		p.drawSpark(s, along(at, s.Heading()+math.Pi/2, 10*(chance(s.Seed, i)-0.5)), s.Progress, i)
	}
}

func (p *Painter) drawBolt(s *scene.Stroke) {
	const trail = 30
	left := 1 - s.Progress
	tail := along(s.To, s.Heading(), -min(trail*float64(left), scene.Length(s.To.Sub(s.From))))
	line(tail, s.To, func(at image.Point, share float32) { p.dab(at, 1+int(3*share*left), s.Colour, 0.2+0.5*share) })
	if left > 0.6 {
		p.halo(s.To.Sub(p.camera), 9, s.Colour, 0.6)
		p.dab(s.To, 3, theme.White, 1)
	}
	for i := 0; i < 5 && s.Progress > 0.2; i++ {
		p.drawSpark(s, along(s.To, 1.3*float64(i+s.Seed), 11*float64(s.Progress)), s.Progress, i)
	}
}

// drawFields draws what lies on tiles: a haze of its colour, and here and there its element at work.
func (p *Painter) drawFields() {
	var drawn floor.Mask
	for i := range p.list.Strokes {
		s := &p.list.Strokes[i]
		for _, t := range s.Tiles {
			if s.Form == scene.Field && t.Phase != scene.Warning && !drawn.Has(t.Pos) && p.list.Visible.Has(t.Pos) {
				drawn.Add(t.Pos)
				p.drawFieldOn(s, t)
			}
		}
	}
}

func (p *Painter) drawFieldOn(s *scene.Stroke, t scene.Attack) {
	const life = 24 // ticks of a spark
	luck, left := hash(t.Pos.X, t.Pos.Y), float32(1)
	if t.Phase == scene.Fading {
		left -= float32(t.Progress) / 100
	}
	beat := p.list.Beat(1) + luck%life
	at := scene.MiddleOf(t.Pos).Add(image.Pt(hash(luck, beat/life)%11-5, hash(beat/life, luck)%11-5))
	middle, age := p.middleOf(t.Pos).Add(image.Pt(luck%5-2, luck/5%5-2)), float32(beat%life)/life
	art := p.book.Find(sprite.Spells, t.Body.Name, s.Element.String())
	if !t.Threatens() {
		p.halo(p.middleOf(t.Pos), tile-1, s.Colour, 0.2*left)
	}
	switch {
	case art != p.book.Unknown() && (len(s.Tiles) < 6 || luck%3 > 0):
		paint := sprite.Paint{Bare: true, Faded: 1 - 0.9*left, Frame: p.list.Beat(4) + luck%8, Flip: luck%2 == 0}
		paint.Dye = s.Colour
		art.Centre(&p.bitmap, middle, paint)
	case s.Glyph == '%': // a puff swells and thins
		p.halo(at.Sub(p.camera), 4+int(7*age), s.Colour, 0.9*left*(1-age))
	case s.Element != content.Shock || hash(luck, beat/life)%3 == 0:
		p.drawSpark(s, at, age, luck)
	}
}
