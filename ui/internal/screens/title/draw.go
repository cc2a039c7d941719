package title

import (
	"image"
	"math"
	"strings"

	"charm.land/lipgloss/v2"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/theme"
)

const logo = `
#     ###  #   # ##### #### ####  #   # ####  ###  #    #
#    #   # ##  #   #   #    #   # ##  # #    #   # #    #
#    ##### # # #   #   ###  ####  # # # ###  ##### #    #
#    #   # #  ##   #   #    #  #  #  ## #    #   # #    #
#### #   # #   #   #   #### #   # #   # #    #   # #### ####`

const lantern = `
    |
   _|_
  /___\
 |  ,  |
 | (^) |
 |_\_/_|
  \___/`

// Draw implements screen.Model.
func (t *Model) Draw(f *panel.Frame) {
	area := f.Middle(78, 24)
	area = area.Sub(image.Pt(0, area.Min.Y/3))
	fire, beats := area.Min.Add(image.Pt(22, 17)), int(t.vigil.view.Clock/beatTicks)
	if f.Look.Steady {
		beats = 0
	}
	if f.Look.Shaded() && !f.Look.ASCII {
		t.vigil.draw(f, fire, t.env.Now())
	} else {
		drawLantern(f, fire.Sub(image.Pt(0, 3)), beats)
	}
	drawLogo(f, area.Add(image.Pt(7, 1)))
	if !f.Covered {
		t.drawChoices(f, area)
	}
	f.Label(panel.Pad(panel.Row(f.Bounds(), 0), 1), lipgloss.Right,
		panel.In(theme.Void.Ink(theme.Ash), t.env.SoundStatus()))
}

func (t *Model) drawChoices(f *panel.Frame, area image.Rectangle) {
	const width = 30
	box := image.Rect(area.Max.X-width, area.Min.Y+8, area.Max.X, min(area.Min.Y+10+len(t.list()), area.Max.Y-3))
	t.menu.DrawList(f, f.Box(box, panel.Box{Title: "For one to four friends"}))
	about := t.menu.Message()
	if about.Text == "" {
		about = panel.Ink(theme.Paper, t.menu.Current().About)
	}
	about.Style.Bg = theme.Night
	lines := panel.Wrap(area.Dx(), about)
	below := image.Rect(0, f.Size().Y-max(2, len(lines)), f.Size().X, f.Size().Y)
	f.Fill(below, ' ', theme.Void)
	f.Labels(below, lipgloss.Center, lines)
}

// drawLantern is the scene where there are too few colours for the vigil. Its flame sways, and moths fly round it.
func drawLantern(f *panel.Frame, lamp image.Point, beats int) {
	const brass, flame canvas.Colour = 0xc08a48, 0xfff0b0
	for y, line := range strings.Split(lantern, "\n") {
		for x, glyph := range line {
			ink := brass
			if y >= 4 && y <= 6 && x >= 3 && x <= 5 {
				ink = flame
			}
			if glyph == ',' {
				glyph = rune(",(.)"[beats/2%4])
			}
			f.Set(lamp.X+x-4, lamp.Y+y-5, glyph, theme.Void.Ink(ink).With(canvas.Bold))
		}
	}
	for moth := range 3 {
		sin, cos := math.Sincos(float64(beats)/float64(6+moth) + float64(2*moth))
		f.Text(lamp.X+int(cos*float64(10+3*moth)), lamp.Y+int(sin*5), [...]string{"}{", "><"}[(beats+moth)%2],
			theme.Void.Ink(theme.Violet))
	}
	drawGlow(f, lamp)
}

func drawLogo(f *panel.Frame, area image.Rectangle) {
	for y, line := range strings.Split(logo, "\n")[1:] {
		ink := canvas.Mix(0xfff0b0, 0xf0701c, float32(y)/4)
		for x, pixel := range line {
			if pixel == '#' {
				f.Set(area.Min.X+2+x, area.Min.Y+y, ' ', canvas.Style{Fg: ink, Bg: ink, Attr: canvas.Solid})
			}
		}
	}
}

// drawGlow warms the background round the lantern.
func drawGlow(f *panel.Frame, lamp image.Point) {
	if f.Look.Depth < canvas.TrueColour {
		return
	}
	const radius = 13
	for y := -radius; y <= radius; y++ {
		for x := -2 * radius; x <= 2*radius; x++ {
			near := float32(max(0, 1-math.Hypot(float64(x)/2, float64(y))/radius))
			f.Restyle(lamp.X+x, lamp.Y+y, func(s canvas.Style) canvas.Style {
				if s.Bg == theme.Night {
					s.Bg = canvas.Mix(s.Bg, 0xb05a14, near*near*near*0.8)
				}
				return s
			})
		}
	}
}
