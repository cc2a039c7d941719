package board

import (
	"cmp"
	"image"
	"slices"

	"lanternfall/net/dotlog"
)

// A cell travels as one dot, whose four numbers each hold a whole number of up to 24 bits exactly:
//
//	x       the cell's place and its flags
//	y       its ground
//	z       the number of its stroke, counted from 2 m behind the doll, where no doll has a dot
//	radius  its glyph
//
// Its ink is the dot's colour. To a program that knows only dolls, it is a speck that touches no skin.
const (
	unit, strokeUnit = 1 << 24, 1 << 22
	behind           = -2
)

const (
	hasInk = 1 << iota
	hasGround
	isBold
	flagBits = iota
)

// Stroke orders the changes of several painters. Of two to one cell, that of the higher stroke shows.
type Stroke int32

func dotOf(at image.Point, c Cell, stroke Stroke) dotlog.Dot {
	head := (at.Y*Width + at.X) << flagBits
	for bit, on := range [...]bool{c.Ink.Set, c.Ground.Set, c.Bold} {
		if on {
			head |= 1 << bit
		}
	}
	ground := int(c.Ground.RGB[0])<<16 | int(c.Ground.RGB[1])<<8 | int(c.Ground.RGB[2])
	return dotlog.Dot{
		X: float32(head) / unit, Y: float32(ground) / unit, Z: behind - float32(min(stroke, strokeUnit))/strokeUnit,
		Radius: float32(c.Glyph) / unit, Colour: c.Ink.RGB,
	}
}

// cellOf reports false for a dot that is no cell.
func cellOf(d dotlog.Dot) (at image.Point, c Cell, stroke Stroke, ok bool) {
	head, ground := int(d.X*unit), int(d.Y*unit)
	at = image.Pt(head>>flagBits%Width, head>>flagBits/Width)
	c = Cell{Glyph: rune(d.Radius * unit), Bold: head&isBold != 0}
	if head&hasInk != 0 {
		c.Ink = Of(d.Colour)
	}
	if head&hasGround != 0 {
		c.Ground = Of(dotlog.Colour{uint8(ground >> 16), uint8(ground >> 8), uint8(ground)})
	}
	return at, c, Stroke((behind - d.Z) * strokeUnit), d.Z <= behind && head >= 0 && at.In(Bounds)
}

// IsBoard reports whether a log is a board's, and not a doll's.
func IsBoard(dots []dotlog.Dot) bool { return len(dots) > 0 && dots[0].Z <= behind }

// Merge returns the board that some painters' logs make together, and the number for its next stroke.
// Where strokes of one number meet, the later log shows.
func Merge(logs ...[]dotlog.Dot) (b *Board, next Stroke) {
	var strokes [Height][Width]Stroke
	b = new(Board)
	for _, log := range logs {
		for _, d := range log {
			if at, cell, stroke, ok := cellOf(d); ok && stroke >= strokes[at.Y][at.X] {
				b.Set(at, cell)
				strokes[at.Y][at.X], next = stroke, max(next, stroke+1)
			}
		}
	}
	return b, next
}

// Changes returns the dots that turn one board into another.
func Changes(from, to *Board, stroke Stroke) (dots []dotlog.Dot) {
	for p := range Points(Bounds) {
		if from.At(p) != to.At(p) {
			dots = append(dots, dotOf(p, to.At(p), stroke))
		}
	}
	return dots
}

// Dots returns a log that draws it.
func (b *Board) Dots() []dotlog.Dot { return Changes(new(Board), b, 0) }

// Thinned returns a log without the dots that later ones of its own cover.
func Thinned(log []dotlog.Dot) (thin []dotlog.Dot) {
	var covered [Height][Width]bool
	for _, d := range slices.Backward(log) {
		if at, _, _, ok := cellOf(d); ok && !covered[at.Y][at.X] {
			thin, covered[at.Y][at.X] = append(thin, d), true
		}
	}
	slices.Reverse(thin)
	return thin
}

// Joined returns one log that shows what several do together, and has their strokes in order if it has room for them.
func Joined(logs ...[]dotlog.Dot) []dotlog.Dot {
	all := slices.Concat(logs...)
	slices.SortStableFunc(all, func(a, b dotlog.Dot) int { return cmp.Compare(b.Z, a.Z) })
	if len(all) > dotlog.MaxDots {
		return Thinned(all)
	}
	return all
}
