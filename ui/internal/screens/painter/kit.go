package painter

import (
	"image"
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"lanternfall/game/doll"
	"lanternfall/game/mode/studio"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/dialog"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/theme"
)

const recentColours = 8

// Tool is something that a key does. No layout walks with any of these keys.
type Tool struct {
	Key, Does string
	Use       func()
	// turn, in place of Use, goes on through some choices, or with Shift back.
	turn func(by int)
	// repeats says that it goes on acting while its key is held.
	repeats bool
}

func once(name, does string, use func()) Tool { return Tool{Key: name, Does: does, Use: use} }

func again(name, does string, use func()) Tool {
	return Tool{Key: name, Does: does, Use: use, repeats: true}
}

func cycle(name, does string, turn func(int)) Tool {
	return Tool{Key: name, Does: does, turn: turn, repeats: true}
}

// kit is what the doll and the board are both painted with: the colours, and the way that keys work tools.
type kit struct {
	Brush doll.Brush
	// Tools are the screen's own, and Note ends the help.
	Tools []Tool
	Note  string

	env    *screen.Env
	party  *party.Party
	swatch func(doll.Paint) (rune, canvas.Style)
	recent []dotlog.Colour

	lastKey   string
	lastKeyAt time.Time
}

// picked is the message of a click on a swatch.
type picked dotlog.Colour

// with returns a painter's tools, and then those that all have.
func (k *kit) with(own ...Tool) []Tool {
	all := slices.Concat(own, []Tool{
		cycle("tab", "next ink", k.nextInk),
		cycle("y", "a recent colour", k.recallColour),
		once("c", "mix a colour", k.openPicker),
		once("m", "mirror", func() { k.Brush.Mirror = !k.Brush.Mirror }),
		once("v", "ASCII look, or back", k.env.ToggleASCII),
	}, k.Tools, []Tool{once("t", "chat", k.party.OpenChat), once("o", "who is here", k.party.OpenRoster)})
	return append(all, once("?", "help", func() { k.openHelp(all) }))
}

// use works the first tool that has a key.
func (k *kit) use(tools []Tool, press keys.Press) {
	held := k.held(press)
	switch i := slices.IndexFunc(tools, func(t Tool) bool { return t.Key == toolKey(press) }); {
	case i < 0 || held && !tools[i].repeats:
	case tools[i].turn == nil:
		tools[i].Use()
	case press.Event.Mod.Contains(tea.ModShift):
		tools[i].turn(-1)
	default:
		tools[i].turn(1)
	}
}

// toolKey returns the key of the tool that a press stands for, since hands come with habits.
func toolKey(k keys.Press) string {
	switch {
	case k.Name == "ctrl+y", k.Name == "ctrl+z" && k.Event.Mod.Contains(tea.ModShift):
		return "r"
	case k.Name == "ctrl+z":
		return "u"
	case k.Name == "=":
		return "+" // the same key, without Shift
	default:
		return k.Name
	}
}

// held reports whether a key is only repeating.
// No finger taps as fast as that, and keys that a link has bunched come faster.
func (k *kit) held(press keys.Press) bool {
	const bunched, fastestTap = 3 * time.Millisecond, 50 * time.Millisecond
	gap, again := k.env.Now().Sub(k.lastKeyAt), press.Name == k.lastKey
	k.lastKey, k.lastKeyAt = press.Name, k.env.Now()
	return press.Event.IsRepeat || again && gap > bunched && gap < fastestTap
}

// numbered returns which of a row of choices a key picks, or -1.
func (k *kit) numbered(press keys.Press) int {
	return max(slices.Index(keys.Skills(), k.env.Keys.Action(press.Name)),
		slices.Index([]string{"1", "2", "3", "4", "5", "6"}, press.Name))
}

// traits get every key, since a quick tap looks like a key that is held.
func (k *kit) traits(typing bool) screen.Traits {
	return screen.Traits{
		Fills: true, Typing: typing || k.party.Chatting(), Undoes: true,
		Nimble: true, Repeats: func(string) bool { return true },
	}
}

// lay paints dots as one step for undo, together with those before them if it has begun.
func (k *kit) lay(paint func(studio.Brushwork), dots []dotlog.Dot, begun *bool) {
	if len(dots) == 0 {
		return
	}
	verb := studio.GoOn
	if !*begun {
		verb, *begun = studio.BeginStroke, true
	}
	k.remember()
	paint(studio.Brushwork{Verb: verb, Dots: dots})
}

func (k *kit) nextInk(by int) {
	k.Brush.Colour = menu.Cycle(doll.Inks(), doll.NearestInk(k.Brush.Colour), by).Colour
}

func (k *kit) recallColour(by int) {
	if len(k.recent) > 0 {
		k.Brush.Colour = menu.Cycle(k.recent, k.Brush.Colour, by)
	}
}

// remember puts the brush's colour first among the recent ones.
func (k *kit) remember() {
	others := slices.DeleteFunc(k.recent, func(c dotlog.Colour) bool { return c == k.Brush.Colour })
	k.recent = slices.Insert(others[:min(len(others), recentColours-1)], 0, k.Brush.Colour)
}

func (k *kit) openHelp(tools []Tool) {
	const width = 74
	var bindings []key.Binding
	for _, t := range tools {
		bindings = append(bindings, panel.Tip(t.Key, t.Does))
	}
	rest := panel.Ink(theme.Ash, "The arrows move the cursor, and paint while the pen is down. So does a drag. "+
		"With Shift, a key for the next of something goes back. "+k.Note)
	k.env.Open(dialog.NewPage(k.env, "Painting", width, panel.KeyTable(width, bindings),
		panel.Render(panel.Wrap(width, rest)...)))
}

// rack is the column of tools, as it is drawn from the top.
type rack struct {
	*panel.Frame
	column panel.Column
}

func newRack(f *panel.Frame, top, bottom int) *rack {
	return &rack{f, panel.Column{Area: image.Rect(1, top, ToolsWidth-1, bottom), Roomy: f.Size().Y >= 30}}
}

func (r *rack) rule(title string) { r.Rule(&r.column, title) }

func (r *rack) button(area image.Rectangle, name, label, value string) {
	r.Line(area, panel.Line{
		Lead: panel.In(theme.Heading, name+" "), Text: panel.In(theme.Text, label), Value: panel.Ink(theme.Sky, value),
	})
	r.Offer(panel.Hotspot{Area: area, Click: keys.Press{Name: name}})
}

func (r *rack) tool(name, label, value string) { r.button(r.column.Next(), name, label, value) }

func (r *rack) halves() (left, right image.Rectangle) {
	left = r.column.Next()
	right = left
	left.Max.X = left.Min.X + left.Dx()/2
	right.Min.X = left.Max.X
	return left, right
}

func (r *rack) pair(leftName, leftLabel, rightName, rightLabel string) {
	left, right := r.halves()
	r.button(left, leftName, leftLabel, "")
	r.button(right, rightName, rightLabel, "")
}

const swatchWidth, swatchesAcross = 2, 8

// drawColours shows the brush's paint, the inks and the recent colours.
func (k *kit) drawColours(r *rack, name string) {
	r.rule("Colour: " + name)
	brush := r.column.Next()
	brush.Max.X = brush.Min.X + swatchesAcross*swatchWidth
	k.drawSwatch(r.Frame, brush, doll.Paint{Colour: k.Brush.Colour, Glyph: k.Brush.Glyph})
	for inks := range slices.Chunk(doll.Inks(), swatchesAcross) {
		colours := make([]dotlog.Colour, len(inks))
		for i, ink := range inks {
			colours[i] = ink.Colour
		}
		k.drawSwatches(r.Frame, r.column.Next(), colours)
	}
	r.tool("y", "recent", "")
	k.drawSwatches(r.Frame, r.column.Next(), k.recent)
	r.pair("c", "mix", "e", "take")
}

func (k *kit) drawSwatch(f *panel.Frame, area image.Rectangle, paint doll.Paint) {
	glyph, style := k.swatch(paint)
	f.Fill(area, glyph, style)
}

func (k *kit) drawSwatches(f *panel.Frame, row image.Rectangle, colours []dotlog.Colour) {
	for i, colour := range colours {
		area := image.Rect(row.Min.X+i*swatchWidth, row.Min.Y, row.Min.X+(i+1)*swatchWidth, row.Max.Y)
		k.drawSwatch(f, area, doll.Paint{Colour: colour})
		if colour == k.Brush.Colour && !area.Empty() {
			f.Set(area.Max.X-1, area.Min.Y, '◄', theme.Selected)
		}
		f.Offer(panel.Hotspot{Area: area, Click: picked(colour)})
	}
}
