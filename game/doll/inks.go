package doll

import "lanternfall/net/dotlog"

// Ink is a colour of the palette, with how it is shown where there are few colours or none.
type Ink struct {
	Name   string
	Colour dotlog.Colour
	Glyph  rune // its own, in the ASCII looks
	ANSI   int  // the one of the 16 that is chosen for it
}

var inks = [...]Ink{
	{"white", White, '.', 15},
	{"stone", dotlog.Colour{175, 175, 175}, ':', 7},
	{"slate", dotlog.Colour{95, 95, 95}, '=', 8},
	{"soot", dotlog.Colour{24, 24, 28}, '#', 8},
	{"red", dotlog.Colour{215, 40, 40}, '@', 9},
	{"orange", dotlog.Colour{255, 135, 0}, '%', 3},
	{"yellow", dotlog.Colour{255, 215, 40}, '*', 11},
	{"lime", dotlog.Colour{135, 215, 60}, '"', 10},
	{"green", dotlog.Colour{20, 135, 60}, '&', 2},
	{"teal", dotlog.Colour{0, 175, 175}, '+', 6},
	{"sky", dotlog.Colour{135, 215, 255}, '~', 14},
	{"blue", dotlog.Colour{30, 95, 215}, 'O', 12},
	{"violet", dotlog.Colour{135, 70, 215}, 'V', 5},
	{"pink", dotlog.Colour{255, 135, 175}, 'o', 13},
	{"sand", dotlog.Colour{235, 200, 150}, '-', 7},
	{"brown", dotlog.Colour{135, 85, 40}, 'W', 1},
}

// Inks returns the palette.
func Inks() []Ink { return inks[:] }

// NearestInk returns the ink that a colour looks most like.
func NearestInk(c dotlog.Colour) (best Ink) {
	least := -1
	for _, ink := range inks {
		away := 0
		for i, weight := range [...]int{3, 4, 2} {
			d := int(c[i]) - int(ink.Colour[i])
			away += weight * d * d
		}
		if least < 0 || away < least {
			best, least = ink, away
		}
	}
	return best
}
