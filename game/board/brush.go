package board

import (
	"cmp"
	"image"
	"slices"

	"lanternfall/net/dotlog"
)

// Tip is what a brush leaves.
type Tip uint8

// Tips.
const (
	Halves Tip = iota // half blocks, so that a cell is two square pixels
	Glyphs
	Lines  // that join into corners and crossings
	Shades // each stroke is one denser
	Rubber
	Tips = iota
)

func (t Tip) String() string { return [Tips]string{"halves", "glyph", "lines", "shade", "rubber"}[t] }

// Brush is what a path is drawn with.
type Brush struct {
	Tip         Tip
	Glyph       rune
	Ink, Ground Colour
	// Mirror draws on the other half of the board too.
	Mirror bool
}

// Rows returns how many rows of its grid make one of cells.
func (br Brush) Rows() int {
	if br.Tip == Halves {
		return 2
	}
	return 1
}

// Drawn returns a board with a path drawn on it.
func (br Brush) Drawn(on *Board, path []image.Point) *Board {
	b := *on
	br.draw(&b, on, path)
	if br.Mirror {
		twin := make([]image.Point, len(path))
		for i, p := range path {
			twin[i] = image.Pt(Width-1-p.X, p.Y)
		}
		br.Glyph = mirrored(br.Glyph)
		br.draw(&b, on, twin)
	}
	return &b
}

// Flooded returns a board with the patch at a point filled.
func (br Brush) Flooded(on *Board, at image.Point) *Board {
	same := func(p image.Point) bool { return on.At(p) == on.At(at) }
	switch br.Tip {
	case Halves:
		same = func(p image.Point) bool { return on.half(p) == on.half(at) }
	case Lines:
		br.Tip, br.Glyph = Glyphs, '█'
	default:
	}
	return br.Drawn(on, patch(at, image.Rect(0, 0, Width, Height*br.Rows()), same))
}

var shades = []rune("░▒▓█")

func (br Brush) draw(b, before *Board, path []image.Point) {
	if br.Tip == Lines {
		br.join(b, squared(path))
		return
	}
	for _, p := range path {
		switch br.Tip {
		case Halves:
			b.setHalf(p, br.Ink)
		case Shades:
			br.Put(b, p, shades[min(slices.Index(shades, before.At(p).Glyph)+1, len(shades)-1)])
		case Rubber:
			b.Set(p, Cell{})
		default:
			br.Put(b, p, br.Glyph)
		}
	}
}

// Put writes one glyph. A brush with no ground keeps the colour that was there, so that letters lie on paint.
func (br Brush) Put(b *Board, at image.Point, glyph rune) {
	under := b.At(at)
	if under.Glyph == '█' && br.Tip != Shades && glyph != ' ' {
		under.Ground = under.Ink
	}
	b.Set(at, Cell{Glyph: glyph, Ink: br.Ink, Ground: cmp.Or(br.Ground, under.Ground)})
}

// pixel is half of a cell. One that has a glyph over it is part of no patch but that glyph's.
type pixel struct {
	Colour
	glyph rune
}

// paper stands in for the terminal's own ink, where that has to be a ground.
var paper = Of(dotlog.Colour{210, 205, 196})

func (b *Board) half(p image.Point) pixel {
	switch c, lower := b.At(image.Pt(p.X, p.Y>>1)), p.Y&1 == 1; {
	case c.Glyph == '█', c.Glyph == '▀' && !lower, c.Glyph == '▄' && lower:
		return pixel{Colour: cmp.Or(c.Ink, paper)}
	case c.Glyph == '▀', c.Glyph == '▄':
		return pixel{Colour: c.Ground}
	default:
		return pixel{c.Ground, c.Glyph}
	}
}

// Halves returns the colours of a cell's upper and lower half, leaving out any glyph but a block.
func (b *Board) Halves(at image.Point) (upper, lower Colour) {
	return b.half(image.Pt(at.X, 2*at.Y)).Colour, b.half(image.Pt(at.X, 2*at.Y+1)).Colour
}

func (b *Board) setHalf(p image.Point, to Colour) {
	at := image.Pt(p.X, p.Y>>1)
	upper, lower := b.Halves(at)
	if p.Y&1 == 0 {
		upper = to
	} else {
		lower = to
	}
	switch {
	case upper == lower:
		b.Set(at, Cell{Glyph: '█', Ink: upper})
	case upper.Set:
		b.Set(at, Cell{Glyph: '▀', Ink: upper, Ground: lower})
	default:
		b.Set(at, Cell{Glyph: '▄', Ink: lower})
	}
}

// lineGlyphs has the glyph for each set of arms, whose bits are in the order of ways.
var lineGlyphs = []rune("──│┘──└┴│┐│┤┌┬├┼")

func armsOf(glyph rune) int {
	switch glyph {
	case '─':
		return 0b0101
	case '│':
		return 0b1010
	default:
		return max(0, slices.Index(lineGlyphs, glyph))
	}
}

// join draws a path of lines, each with an arm to its neighbours on the path and to the lines that it already met.
func (br Brush) join(b *Board, path []image.Point) {
	arms := map[image.Point]int{}
	for i, p := range path {
		for bit, way := range ways {
			next := p.Add(way)
			onPath := i > 0 && path[i-1] == next || i+1 < len(path) && path[i+1] == next
			met := armsOf(b.At(p).Glyph)>>bit&1 == 1 && armsOf(b.At(next).Glyph)>>(bit^2)&1 == 1
			if onPath || met {
				arms[p] |= 1 << bit
			}
		}
	}
	for _, p := range path {
		br.Put(b, p, lineGlyphs[arms[p]])
	}
}
