package painter

import (
	"image"

	tea "charm.land/bubbletea/v2"
	"github.com/lucasb-eyer/go-colorful"

	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/dialog"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/theme"
)

// The picker has a column for each hue and one of greys, and a row for each shade.
const (
	hues   = 24
	shades = 11
)

type picker struct {
	painter *Model
	at      image.Point
}

// What the mouse does to a swatch of the picker.
type (
	overSwatch    image.Point
	clickedSwatch image.Point
)

func (p *Model) openPicker() {
	c := p.Brush.Colour
	hue, saturation, lightness := colorful.Color{R: float64(c[0]) / 255, G: float64(c[1]) / 255, B: float64(c[2]) / 255}.Hsl()
	at := image.Pt(int(hue/360*hues+0.5)%hues, min(max(int((1-lightness)*(shades+1)-0.5), 0), shades-1))
	if saturation < 0.1 {
		at.X = hues
	}
	p.stroke = nil
	p.env.Open(&picker{p, at})
}

func pickerColour(at image.Point) dotlog.Colour {
	colour := colorful.Hsl(float64(at.X)*360/hues, 0.8, 1-float64(at.Y+1)/(shades+1))
	if at.X == hues {
		colour = colorful.Hsl(0, 0, 1-float64(at.Y)/(shades-1))
	}
	r, g, b := colour.RGB255()
	return dotlog.Colour{r, g, b}
}

func (*picker) Traits() screen.Traits { return screen.Traits{} }

func (k *picker) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case keys.Press:
		k.press(msg.Name)
	case overSwatch:
		k.at = image.Point(msg)
	case clickedSwatch:
		k.at = image.Point(msg)
		k.choose()
	}
	return nil
}

func (k *picker) choose() {
	k.painter.Brush.Colour = pickerColour(k.at)
	k.painter.env.Close()
}

func (k *picker) press(name string) {
	switch dir, moves := k.painter.env.Keys.Action(name).Dir(); {
	case moves:
		d := dir.Delta()
		k.at = image.Pt(menu.Round(k.at.X, d.X, hues+1), min(max(k.at.Y+d.Y, 0), shades-1))
	case name == "enter" || name == "space":
		k.choose()
	case name == "esc" || name == "c":
		k.painter.env.Close()
	}
}

func (k *picker) Draw(f *panel.Frame) {
	inside := f.Dialog((hues+1)*swatchWidth, shades, dialog.Box("Hue across, shade down; Enter takes it", ""))
	for y := range shades {
		for x := range hues + 1 {
			at := image.Pt(x, y)
			area := image.Rect(0, 0, swatchWidth, 1).Add(inside.Min).Add(image.Pt(x*swatchWidth, y))
			k.painter.drawSwatch(f, area, pickerColour(at))
			if at == k.at {
				f.Set(area.Max.X-1, area.Min.Y, '◄', theme.Selected)
			}
			f.Offer(panel.Hotspot{Area: area, Hover: overSwatch(at), Click: clickedSwatch(at)})
		}
	}
}
