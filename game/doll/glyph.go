package doll

import (
	"math"

	"lanternfall/net/dotlog"
)

// A dot has no field for a glyph, and its bytes are fixed. So a glyph is carried by the radius, which
// is that many of float32's smallest steps over a whole millimetre. To a program that knows nothing of
// glyphs, the dot is a ball of the same size and colour.

// Glyph is a printable ASCII character. Zero is none.
type Glyph byte

// GlyphOf returns the glyph for a character, and whether there is one.
func GlyphOf(r rune) (Glyph, bool) {
	if r < ' ' || r > '~' {
		return 0, false
	}
	return Glyph(r), true
}

const (
	// glyphSteps is how many steps the glyphs take up. A letter adds that many again for each millimetre of its width.
	glyphSteps = 128
	// A letter is a speck of letterRadius, and is at most widestLetter. Both are in millimetres.
	letterRadius, widestLetter = 1, 127
)

// Millimetres returns a whole number of them as a dot holds it.
func Millimetres(n int) float32 { return float32(n) / 1000 }

func stepsOver(millimetres, steps int) float32 {
	return math.Float32frombits(math.Float32bits(Millimetres(millimetres)) + uint32(steps))
}

// markOf returns a dot's glyph, and a width in metres if it is a typed letter.
func markOf(d dotlog.Dot) (g Glyph, width float64) {
	millimetres := int(math.Round(float64(d.Radius) * 1000))
	steps := int(math.Float32bits(d.Radius)) - int(math.Float32bits(Millimetres(millimetres)))
	most := glyphSteps
	if millimetres == letterRadius {
		most *= widestLetter + 1
	}
	g, ok := GlyphOf(rune(steps % glyphSteps))
	if !ok || steps >= most || millimetres == 0 {
		return 0, 0
	}
	return g, float64(steps/glyphSteps) / 1000
}

// HasGlyph reports whether a dot is glyph paint or a typed letter.
func HasGlyph(d dotlog.Dot) bool {
	g, _ := markOf(d)
	return g != 0
}

// Letter is a character typed on the skin. Unlike glyph paint it shows once, however near the doll is.
type Letter struct {
	At     Vec // in the rest pose
	Glyph  Glyph
	Colour dotlog.Colour
	Width  float64 // in metres
}

// Dot returns the dot that types the letter. A space rubs out the letter under it.
func (l Letter) Dot() dotlog.Dot {
	d := dotAt(l.At, fineGrid)
	width := min(max(int(math.Round(l.Width*1000)), 1), widestLetter)
	d.Radius, d.Colour = stepsOver(letterRadius, width*glyphSteps+int(l.Glyph)), l.Colour
	return d
}
