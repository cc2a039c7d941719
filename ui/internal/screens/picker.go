package screens

import (
	"image"

	tea "charm.land/bubbletea/v2"
	"github.com/lucasb-eyer/go-colorful"

	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/theme"
)

// The picker has a column for each hue and one of greys, and a row for each shade.
const (
	hues   = 24
	shades = 11
)

type picker struct {
	studio *studio
	at     image.Point
}

func (s *studio) openPicker() {
	c := s.brush.Colour
	hue, saturation, lightness := colorful.Color{R: float64(c[0]) / 255, G: float64(c[1]) / 255, B: float64(c[2]) / 255}.Hsl()
	at := image.Pt(int(hue/360*hues+0.5)%hues, min(max(int((1-lightness)*(shades+1)-0.5), 0), shades-1))
	if saturation < 0.1 {
		at.X = hues
	}
	s.stroke = nil
	s.open(&picker{s, at})
}

func pickerColour(at image.Point) dotlog.Colour {
	colour := colorful.Hsl(float64(at.X)*360/hues, 0.8, 1-float64(at.Y+1)/(shades+1))
	if at.X == hues {
		colour = colorful.Hsl(0, 0, 1-float64(at.Y)/(shades-1))
	}
	r, g, b := colour.RGB255()
	return dotlog.Colour{r, g, b}
}

func (p *picker) choose() {
	p.studio.brush.Colour = pickerColour(p.at)
	p.studio.close()
}

func (p *picker) press(key string, _ tea.KeyPressMsg) {
	switch dir, moves := p.studio.keymap.Action(key).Dir(); {
	case moves:
		d := dir.Delta()
		p.at = image.Pt((p.at.X+d.X+hues+1)%(hues+1), min(max(p.at.Y+d.Y, 0), shades-1))
	case key == "enter" || key == "space":
		p.choose()
	case key == "esc" || key == "c":
		p.studio.close()
	}
}

func (p *picker) draw() {
	s := p.studio
	inside := s.page("Hue across, shade down; Enter takes it", (hues+1)*swatchWidth, shades)
	for y := range shades {
		for x := range hues + 1 {
			at := image.Pt(x, y)
			area := image.Rect(0, 0, swatchWidth, 1).Add(inside.Min).Add(image.Pt(x*swatchWidth, y))
			if s.drawSwatch(area, pickerColour(at)); at == p.at {
				s.canvas.Set(area.Max.X-1, area.Min.Y, '◄', theme.Selected)
			}
			s.hotspots = append(s.hotspots, hotspot{area, func() { p.at = at }, p.choose})
		}
	}
}
