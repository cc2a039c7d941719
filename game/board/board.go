// Package board is the flat grid that ASCII art is drawn on: its cells, the tools that change them, and the dots
// that they travel as.
package board

import (
	"image"
	"iter"
	"unicode"

	"golang.org/x/text/width"

	"lanternfall/net/dotlog"
)

// The size of every board, in cells. It fits the smallest window beside the tools.
const (
	Width  = 60
	Height = 20
)

// Bounds holds every cell.
var Bounds = image.Rect(0, 0, Width, Height)

// Colour is an ink or a ground. The zero value is the terminal's own.
type Colour struct {
	RGB dotlog.Colour
	Set bool
}

// Of returns a colour that is set.
func Of(rgb dotlog.Colour) Colour { return Colour{rgb, true} }

// Cell is a glyph on a ground. The zero value is blank.
type Cell struct {
	Glyph       rune // 0 for a space
	Ink, Ground Colour
	Bold        bool
}

// Fits reports whether a character can be a glyph: it shows, and takes one cell.
func Fits(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return unicode.IsGraphic(r) && !unicode.IsMark(r) && kind != width.EastAsianWide && kind != width.EastAsianFullwidth
}

// Board is a picture. The zero value is blank.
type Board [Height][Width]Cell

// At returns a cell. Off the board it is blank.
func (b *Board) At(p image.Point) (c Cell) {
	if p.In(Bounds) {
		return b[p.Y][p.X]
	}
	return c
}

// Set changes a cell, if it is on the board. A space keeps only its ground, so cells that look alike are equal.
func (b *Board) Set(p image.Point, c Cell) {
	if c.Glyph <= ' ' || !Fits(c.Glyph) {
		c = Cell{Ground: c.Ground}
	}
	if p.In(Bounds) {
		b[p.Y][p.X] = c
	}
}

// Points yields those of a rectangle, row by row.
func Points(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for i := range r.Dx() * r.Dy() {
			if !yield(r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx()))) {
				return
			}
		}
	}
}

// Used returns the least rectangle that holds all that is drawn.
func (b *Board) Used() (used image.Rectangle) {
	for p := range Points(Bounds) {
		if b.At(p) != (Cell{}) {
			used = used.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
		}
	}
	return used
}

// Stamp is a piece of a board, which lies in the corner of another.
type Stamp struct {
	Board
	Size image.Point
}

// Cut takes a piece out, and leaves its place blank.
func (b *Board) Cut(r image.Rectangle) *Stamp {
	s := &Stamp{Size: r.Size()}
	for p := range Points(r) {
		s.Set(p.Sub(r.Min), b.At(p))
		b.Set(p, Cell{})
	}
	return s
}

// Press puts a piece down. What is blank in it lets the board show.
func (b *Board) Press(s *Stamp, corner image.Point) {
	for p := range Points(image.Rectangle{Max: s.Size}) {
		if s.At(p) != (Cell{}) {
			b.Set(corner.Add(p), s.At(p))
		}
	}
}

// Flipped returns its mirror image.
func (s *Stamp) Flipped() *Stamp {
	flipped := &Stamp{Size: s.Size}
	for p := range Points(image.Rectangle{Max: s.Size}) {
		cell := s.At(p)
		cell.Glyph = mirrored(cell.Glyph)
		flipped.Set(image.Pt(s.Size.X-1-p.X, p.Y), cell)
	}
	return flipped
}

// mirrorPairs has each glyph beside its mirror image.
var mirrorPairs = []rune(`/\()[]{}<>bdpq┌┐└┘├┤╭╮╰╯╔╗╚╝▌▐▘▝▖▗▛▜▙▟◄►«»` + "`'")

func mirrored(glyph rune) rune {
	for i, other := range mirrorPairs {
		if other == glyph {
			return mirrorPairs[i^1]
		}
	}
	return glyph
}
