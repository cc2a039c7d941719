package canvas

import (
	"strconv"
	"unicode/utf8"
)

// pen is a style as the terminal is told it.
type pen struct {
	fg, bg int // in the look's own numbers
	attr   Attr
}

func (l Look) pen(s Style) pen {
	p := pen{int(s.Fg), int(s.Bg), s.Attr & (Bold | Underline)}
	switch l.Depth {
	case Colours256:
		p.fg, p.bg = to256(s.Fg), to256(s.Bg)
	case Colours16:
		if p.fg, p.bg = to16(s.Fg), black; s.Attr&Solid != 0 {
			p.bg = to16(s.Bg)
		}
		if hue := p.bg % bright; hue == green || hue == yellow || hue == cyan || hue == white {
			p.fg = black // these are light in most palettes
		} else if p.bg > bright {
			p.bg = hue
		}
		if p.fg == p.bg {
			p.fg ^= bright
		}
	case Mono:
		p = pen{attr: s.Attr}
	case TrueColour:
	}
	return p
}

// String returns the screen as lines of text, with a sequence wherever the style changes. Each line stands alone.
func (c *Canvas) String() string {
	out := c.out[:0]
	for y := range c.height {
		var style Style
		now := pen{fg: -1, bg: -1}
		for x, cell := range c.cells[y*c.width : (y+1)*c.width] {
			if cell.glyph == rightHalf {
				continue
			}
			if x > 0 && cell.glyph == ' ' && cell.Attr&(Underline|Solid) == 0 {
				cell.Fg = style.Fg // it does not show, so it need not be sent
			}
			if x == c.width-1 && cell.glyph == ' ' && c.Look.Depth != Mono {
				// Trailing blanks would be erased and not painted, and not every terminal erases
				// to the background. A blank in reverse video has to be painted.
				last := c.Look.pen(cell.Style)
				out = append(c.Look.change(out, now, pen{last.bg, last.bg, Solid}), ' ')
				continue
			}
			if x == 0 || cell.Style != style {
				next := c.Look.pen(cell.Style)
				out = c.Look.change(out, now, next)
				style, now = cell.Style, next
			}
			out = append(utf8.AppendRune(out, cell.glyph), cell.marks...)
		}
		out = append(out, "\x1b[m\n"...)
	}
	c.out = out
	return string(out[:max(0, len(out)-1)])
}

func (l Look) change(out []byte, from, to pen) []byte {
	if l.Depth == Mono {
		from.fg, from.bg = 0, 0
	}
	if from == to {
		return out
	}
	out = append(out, "\x1b["...)
	if from.attr != to.attr {
		out, from = append(out, "0;"...), pen{fg: -1, bg: -1}
		for i, code := range [...]string{"1;", "4;", "7;", "2;"} {
			if to.attr&(1<<i) != 0 {
				out = append(out, code...)
			}
		}
	}
	if from.fg != to.fg {
		out = l.colour(out, 30, to.fg)
	}
	if from.bg != to.bg {
		out = l.colour(out, 40, to.bg)
	}
	out[len(out)-1] = 'm'
	return out
}

// colour appends the parameters of a foreground (base 30) or a background (base 40).
func (l Look) colour(out []byte, base, colour int) []byte {
	put := func(numbers ...int) {
		for _, n := range numbers {
			out = append(strconv.AppendInt(out, int64(n), 10), ';')
		}
	}
	switch l.Depth {
	case TrueColour:
		put(base+8, 2, colour>>16, colour>>8&255, colour&255)
	case Colours256:
		put(base+8, 5, colour)
	case Colours16:
		put(base + colour%bright + colour/bright*60)
	case Mono:
	}
	return out
}
