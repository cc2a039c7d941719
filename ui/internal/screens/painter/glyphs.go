package painter

import (
	"image"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"lanternfall/game/board"
	"lanternfall/game/doll"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/theme"
)

const glyphsAcross, glyphWidth = 19, 3

// boardGlyphs come before ASCII in the board's table.
const boardGlyphs = "█▓▒░▀▄▌▐▘▝▖▗▚▞▛▜▙▟■─│┌┐└┘├┤┬┴┼╭╮╰╯═║╬▲▼►◄•·°○●♥♦♣♠♪☼☺≈«»"

func asciiGlyphs() (all []rune) {
	for r := ' '; r <= '~'; r++ {
		all = append(all, r)
	}
	return all
}

// glyphPicker chooses what a brush paints with, by typing it or from a table.
type glyphPicker struct {
	env    *screen.Env
	glyphs []rune
	at     int
	// take is given 0 for plain paint. It returns why it cannot take a glyph, or "".
	take func(rune) (refusal string)
}

type (
	overGlyph    int
	clickedGlyph rune
)

func glyphName(g rune) string {
	switch g {
	case 0:
		return "none"
	case ' ':
		return "blank"
	default:
		return string(g)
	}
}

func (p *Model) openGlyphs() {
	p.pen = nil
	p.env.Open(&glyphPicker{p.env, asciiGlyphs(), max(0, int(p.Brush.Glyph)-' '), func(r rune) string {
		glyph, fits := doll.GlyphOf(r)
		if !fits && r != 0 {
			return "A doll takes only ASCII. The board takes any glyph."
		}
		p.Brush.Glyph, p.cursor.onPixel = glyph, false // a glyph fills its cell
		return ""
	}})
}

func (b *Board) openGlyphs() {
	glyphs := append([]rune(boardGlyphs), asciiGlyphs()...)
	b.env.Open(&glyphPicker{b.env, glyphs, max(0, slices.Index(glyphs, b.glyph)), func(r rune) string {
		switch {
		case r == 0:
			b.tip = board.Halves
		case !board.Fits(r):
			return notOneCell
		default:
			b.tip, b.glyph = board.Glyphs, r
		}
		return ""
	}})
}

func (*glyphPicker) Traits() screen.Traits { return screen.Traits{Typing: true} }

func (g *glyphPicker) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case keys.Press:
		g.press(msg)
	case tea.PasteMsg:
		g.chooseTyped(msg.Content)
	case overGlyph:
		g.at = int(msg)
	case clickedGlyph:
		g.choose(rune(msg))
	}
	return nil
}

func (g *glyphPicker) press(k keys.Press) {
	switch k.Name {
	case "esc":
		g.env.Close()
	case "enter":
		g.choose(g.glyphs[g.at])
	case "backspace", "delete":
		g.choose(0)
	default:
		steps := map[string]int{"left": -1, "right": 1, "up": -glyphsAcross, "down": glyphsAcross}
		g.at = menu.Round(g.at, steps[k.Name], len(g.glyphs))
		g.chooseTyped(k.Event.Text)
	}
}

func (g *glyphPicker) chooseTyped(text string) {
	if text != "" {
		g.choose([]rune(text)[0])
	}
}

func (g *glyphPicker) choose(glyph rune) {
	if refusal := g.take(glyph); refusal != "" {
		g.env.Say(refusal)
	} else {
		g.env.Close()
	}
}

func (g *glyphPicker) Draw(f *panel.Frame) {
	inside := f.Dialog(glyphsAcross*glyphWidth, (len(g.glyphs)+glyphsAcross-1)/glyphsAcross, panel.Box{
		Title: "Type the glyph to paint with, or pick it",
		Tips:  []key.Binding{panel.Tip("backspace", "plain paint"), panel.Tip("esc", "close")},
	})
	for i, glyph := range g.glyphs {
		area := image.Rect(0, 0, glyphWidth, 1).Add(inside.Min).Add(image.Pt(i%glyphsAcross*glyphWidth, i/glyphsAcross))
		style := theme.Text
		if i == g.at {
			style = theme.Selected
		}
		f.Fill(area, ' ', style)
		f.Text(area.Min.X+1, area.Min.Y, string(glyph), style)
		f.Offer(panel.Hotspot{Area: area, Hover: overGlyph(i), Click: clickedGlyph(glyph)})
	}
}
