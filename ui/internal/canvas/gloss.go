package canvas

import (
	"image"
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// filler takes one cell in Lip Gloss's layout, and is not drawn.
const filler = "\ue000"

// Safe makes a line from any source fit to give to Lip Gloss. Only what can be drawn is left.
// Lip Gloss counts a cluster such as कि as one cell and most terminals as two, so such a cluster is padded.
func Safe(text string) string {
	var b strings.Builder
	for rest := plain(text, Width(text)); rest != ""; {
		cluster, counted := ansi.FirstGraphemeCluster(rest, ansi.GraphemeWidth)
		b.WriteString(cluster)
		if len(cluster) > 1 {
			b.WriteString(strings.Repeat(filler, max(0, Width(cluster)-counted)))
		}
		rest = rest[len(cluster):]
	}
	return b.String()
}

// Gloss returns the style for Lip Gloss. Solid is reverse video there, as it is in a terminal with no colour.
func (s Style) Gloss() lipgloss.Style {
	fg, bg := rgba(s.Fg), rgba(s.Bg)
	style := lipgloss.NewStyle().Bold(s.Attr&Bold != 0).Faint(s.Attr&Faint != 0)
	if s.Attr&Solid != 0 {
		return style.Reverse(true).Foreground(bg).Background(fg)
	}
	return style.Foreground(fg).Background(bg)
}

func rgba(c Colour) color.RGBA { return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 255} }

func colourOf(c color.Color, otherwise Colour) Colour {
	if c == nil {
		return otherwise
	}
	r, g, b, _ := c.RGBA()
	return Colour(r>>8<<16 | g>>8<<8 | b>>8)
}

// Compose returns a canvas that holds Lip Gloss's layers. What they leave unstyled is in the base style.
func Compose(look Look, base Style, layers ...*lipgloss.Layer) *Canvas {
	compositor, c := lipgloss.NewCompositor(layers...), &Canvas{Look: look}
	c.Reset(compositor.Bounds().Max.X, compositor.Bounds().Max.Y, base)
	compositor.Draw(surface{c, base}, c.Bounds())
	return c
}

// surface is a canvas as Lip Gloss draws on it.
type surface struct {
	*Canvas
	base Style
}

func (surface) WidthMethod() uv.WidthMethod { return ansi.GraphemeWidth }

func (surface) CellAt(int, int) *uv.Cell { return nil }

func (s surface) SetCell(x, y int, c *uv.Cell) {
	if c == nil || !image.Pt(x, y).In(s.Bounds()) {
		s.Set(x, y, ' ', s.base)
		return
	}
	style := Style{Fg: colourOf(c.Style.Fg, s.base.Fg), Bg: colourOf(c.Style.Bg, s.base.Bg)}
	if c.Style.Attrs&uv.AttrBold != 0 {
		style.Attr |= Bold
	}
	if c.Style.Attrs&uv.AttrFaint != 0 {
		style.Attr |= Faint
	}
	if c.Style.Attrs&uv.AttrReverse != 0 {
		style = Style{Fg: style.Bg, Bg: style.Fg, Attr: style.Attr | Solid}
	}
	s.Text(x, y, c.Content, style)
}
