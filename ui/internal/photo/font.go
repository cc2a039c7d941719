package photo

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
	"sync"

	typeface "golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

var goMono = sync.OnceValue(func() map[bool]*opentype.Font {
	plain, _ := opentype.Parse(gomono.TTF) // Go's own fonts are sound
	bold, _ := opentype.Parse(gomonobold.TTF)
	return map[bool]*opentype.Font{false: plain, true: bold}
})

// font is how much of each pixel of a cell a glyph covers.
type font map[letter]drawn

type letter struct {
	glyph rune
	bold  bool
	cell  image.Point
}

type drawn struct {
	mask  *image.Alpha
	known bool
}

func (f *font) mask(glyph rune, bold bool, cell image.Point) (mask *image.Alpha, known bool) {
	if *f == nil {
		*f = font{}
	}
	l := letter{max(glyph, ' '), bold, cell}
	if _, kept := (*f)[l]; !kept {
		(*f)[l] = l.draw()
	}
	return (*f)[l].mask, (*f)[l].known
}

func (l letter) draw() drawn {
	mask := image.NewAlpha(image.Rectangle{Max: l.cell})
	if parts, cover := shapeOf(l.glyph, l.cell); parts != nil {
		for _, part := range parts {
			draw.Draw(mask, part, image.NewUniform(color.Alpha{cover}), image.Point{}, draw.Src)
		}
		return drawn{mask, true}
	}
	const widthOfEm = 0.6
	options := &opentype.FaceOptions{Size: float64(l.cell.X) / widthOfEm, DPI: 72, Hinting: typeface.HintingFull}
	face, _ := opentype.NewFace(goMono()[l.bold], options) // it has no error to give
	pen := typeface.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.P(0, l.cell.Y*7/9)}
	pen.DrawString(string(l.glyph))
	_, known := face.GlyphAdvance(l.glyph)
	return drawn{mask, known}
}

// Each glyph's place in these is a set of bits: of corners from the upper left, and of arms from the left, clockwise.
var (
	quadrants = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")
	lines     = []rune(" ╴╵┘╶─└┴╷┐│┤┌┬├┼")
	corners   = strings.NewReplacer("╭", "┌", "╮", "┐", "╰", "└", "╯", "┘")
)

// shapeOf returns the parts of a cell that a block or a line fills. Terminals draw these to meet their neighbours.
func shapeOf(glyph rune, cell image.Point) (parts []image.Rectangle, cover uint8) {
	w, h, x, y := cell.X, cell.Y, cell.X/2, cell.Y/2
	choose := func(set []rune, from ...image.Rectangle) {
		for bits, other := range set {
			for i := range from {
				if string(other) == corners.Replace(string(glyph)) && bits>>i&1 == 1 {
					parts = append(parts, from[i])
				}
			}
		}
	}
	switch {
	case glyph >= '░' && glyph <= '▓':
		return []image.Rectangle{{Max: cell}}, uint8(glyph-'░'+1) * 64
	case glyph == '▔':
		parts = append(parts, image.Rect(0, 0, w, h/8))
	case glyph == '▕':
		parts = append(parts, image.Rect(w-max(1, w/8), 0, w, h))
	case glyph >= '▁' && glyph <= '▇':
		parts = append(parts, image.Rect(0, h-h*int(glyph-'▀')/8, w, h))
	case glyph >= '▉' && glyph <= '▏':
		parts = append(parts, image.Rect(0, 0, w*int('▐'-glyph)/8, h))
	default:
		choose(quadrants, image.Rect(0, 0, x, y), image.Rect(x, 0, w, y), image.Rect(0, y, x, h),
			image.Rect(x, y, w, h))
		choose(lines, image.Rect(0, y, x+1, y+1), image.Rect(x, 0, x+1, y+1), image.Rect(x, y, w, y+1),
			image.Rect(x, y, x+1, h))
	}
	return parts, 255
}
