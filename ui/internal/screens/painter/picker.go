package painter

import (
	"fmt"
	"image"
	"math"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/lucasb-eyer/go-colorful"

	"lanternfall/game/doll"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/theme"
)

// The picker has a column for each hue and a row for each shade, over a bar of saturations from grey to pure.
const (
	hues        = 24
	shades      = 13
	saturations = 12
)

// mix is a place in the picker.
type mix struct{ hue, shade, saturation int }

func (m mix) colour() dotlog.Colour {
	r, g, b := colorful.Hsl(float64(m.hue)*360/hues, float64(m.saturation)/(saturations-1),
		1-float64(m.shade)/(shades-1)).RGB255()
	return dotlog.Colour{r, g, b}
}

func mixNearest(c dotlog.Colour) mix {
	colour := colorful.Color{R: float64(c[0]) / 255, G: float64(c[1]) / 255, B: float64(c[2]) / 255}
	hue, saturation, lightness := colour.Hsl()
	return mix{
		int(math.Round(hue/360*hues)) % hues, int(math.Round((1 - lightness) * (shades - 1))),
		int(math.Round(saturation * (saturations - 1))),
	}
}

type picker struct {
	painter *kit
	at      mix
	// colour is the brush's own until the cursor moves, since that may lie between two swatches.
	colour dotlog.Colour
	hex    *menu.Field // nil unless it is being typed
}

// What the mouse does to the picker.
type (
	overSwatch    mix
	clickedSwatch mix
)

func (k *kit) openPicker() {
	p := &picker{painter: k, at: mixNearest(k.Brush.Colour), colour: k.Brush.Colour}
	if p.at.saturation == 0 { // or it would open with nothing but greys
		p.at.saturation = saturations - 3
	}
	k.env.Open(p)
}

func (k *picker) Traits() screen.Traits {
	return screen.Traits{Typing: k.hex != nil, Nimble: true, Repeats: func(name string) bool { return name != "c" }}
}

func (k *picker) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case keys.Press:
		if k.hex != nil {
			k.pressInHex(msg)
		} else {
			k.press(msg.Name)
		}
	case tea.PasteMsg:
		k.hex.Paste(k.painter.env, strings.TrimSpace(msg.Content))
	case tea.MouseWheelMsg:
		k.moveBy(mix{saturation: -menu.WheelSteps(msg)})
	case overSwatch:
		k.at, k.colour = mix(msg), mix(msg).colour()
	case clickedSwatch:
		k.colour = mix(msg).colour()
		k.choose()
	}
	return nil
}

func (k *picker) choose() {
	k.painter.Brush.Colour = k.colour
	k.painter.env.Close()
}

func (k *picker) moveBy(d mix) {
	k.at = mix{
		menu.Round(k.at.hue, d.hue, hues), min(max(k.at.shade+d.shade, 0), shades-1),
		min(max(k.at.saturation+d.saturation, 0), saturations-1),
	}
	k.colour = k.at.colour()
}

func (k *picker) press(name string) {
	switch dir, moves := k.painter.env.Keys.Action(name).Dir(); {
	case moves:
		k.moveBy(mix{hue: dir.Delta().X, shade: dir.Delta().Y})
	case name == "-":
		k.moveBy(mix{saturation: -1})
	case name == "+" || name == "=":
		k.moveBy(mix{saturation: 1})
	case name == "#":
		k.hex = menu.NewField(hexOf(k.colour), 16)
		k.hex.Offered = true
	case name == "enter" || name == "space":
		k.choose()
	case name == "esc" || name == "c":
		k.painter.env.Close()
	}
}

func hexOf(c dotlog.Colour) string { return fmt.Sprintf("#%x", c[:]) }

func (k *picker) pressInHex(press keys.Press) {
	switch press.Name {
	case "esc":
		k.hex = nil
	case "enter":
		colour, err := colorful.Hex("#" + strings.Trim(k.hex.Text(), "# "))
		if err != nil {
			k.painter.env.Say("A colour is six hex digits, such as #ff8700, or three.")
			return
		}
		k.colour[0], k.colour[1], k.colour[2] = colour.RGB255()
		k.choose()
	default:
		k.hex.Press(press)
	}
}

func (k *picker) Draw(f *panel.Frame) {
	const width, rowsBelow = hues * swatchWidth, 4
	inside := f.Dialog(width, shades+rowsBelow, panel.Box{Title: "Hue across, shade down", Tips: []key.Binding{
		panel.Tip("enter", "take"), panel.Tip("-", "dull"), panel.Tip("+", "pure"),
		panel.Tip("#", "hex"), panel.Tip("esc", "back"),
	}})
	swatch := func(spot panel.Hotspot, m mix) {
		k.painter.drawSwatch(f, spot.Area, doll.Paint{Colour: m.colour()})
		if m == k.at {
			f.Set(spot.Area.Max.X-1, spot.Area.Min.Y, '◄', theme.Selected)
		}
		f.Offer(spot)
	}
	for i := range hues * shades {
		m := mix{i % hues, i / hues, k.at.saturation}
		area := image.Rect(0, 0, swatchWidth, 1).Add(inside.Min).Add(image.Pt(m.hue*swatchWidth, m.shade))
		swatch(panel.Hotspot{Area: area, Hover: overSwatch(m), Click: clickedSwatch(m)}, m)
	}
	f.Label(panel.Row(inside, shades), lipgloss.Left, panel.In(theme.Dim, "Saturation"))
	for i := range saturations {
		m := mix{k.at.hue, k.at.shade, i}
		area := image.Rect(0, 0, width/saturations, 1).Add(inside.Min).Add(image.Pt(i*width/saturations, shades+1))
		swatch(panel.Hotspot{Area: area, Click: overSwatch(m)}, m)
	}
	k.drawChoice(f, panel.Row(inside, -1))
}

func (k *picker) drawChoice(f *panel.Frame, row image.Rectangle) {
	hex := row
	hex.Min.X = row.Max.X - 10
	row.Max.X = hex.Min.X - 1
	k.painter.drawSwatch(f, row, doll.Paint{Colour: k.colour})
	f.Offer(panel.Hotspot{Area: row, Click: keys.Press{Name: "enter"}})
	if k.hex != nil {
		k.hex.Draw(f, hex, true)
		return
	}
	f.Label(hex, lipgloss.Left, panel.Ink(theme.Sky, hexOf(k.colour)))
	f.Offer(panel.Hotspot{Area: hex, Click: keys.Press{Name: "#"}})
}
