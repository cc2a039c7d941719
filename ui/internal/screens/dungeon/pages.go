package dungeon

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/dialog"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/almanac"
	"lanternfall/ui/internal/theme"
)

// signs are the things on the map that most need explaining.
var signs = []struct {
	glyphs, means string
	ink           canvas.Colour
}{
	{"@/", "a hero; you are the white one", theme.White},
	{"r«", "an enemy that is after you", theme.Flame},
	{"r♣", "after the friend with a ♣", theme.Seat(1)},
	{"!▅", "about to be hit: step off", theme.Ember},
	{"$]", "a chest", theme.Flame},
	{"^^", "a trap", theme.Paper},
	{">>", "the stairs", theme.White},
	{`""`, "grass: hides you, and burns", theme.Leaf},
}

const pixelSigns = "You are under the white arrow. Red tiles are about to be hit: step off. An enemy has an amber bar, " +
	"with a white ! if it is after you. Arrows at the edge point to what is out of view. Ctrl+G switches to glyphs, and back."

func newHelp(env *screen.Env) screen.Model {
	const width = 74
	var bindings []key.Binding
	for _, b := range env.Keys {
		if b.Action == keys.Zoom && !env.Look.HasPictures() {
			continue
		}
		bindings = append(bindings, panel.Tip(b.List(env.Look.ASCII), b.Does))
	}
	var columns []string
	for half := range slices.Chunk(signs, len(signs)/2) {
		var glyphs, meanings []panel.Span
		for _, sign := range half {
			glyphs = append(glyphs, panel.In(theme.Text.Ink(sign.ink).With(canvas.Bold), sign.glyphs+"  "))
			meanings = append(meanings, panel.In(theme.Text, sign.means))
		}
		columns = append(columns, panel.Render(glyphs...), lipgloss.PlaceHorizontal(width/2-3, lipgloss.Left, panel.Render(meanings...)))
	}
	if env.Look.HasPictures() {
		columns = []string{panel.Render(panel.Wrap(width, panel.In(theme.Text, pixelSigns))...)}
	}
	rest := panel.Ink(theme.Ash, "Walk into an enemy to attack it. Click to walk, attack or pick up; right-click to ping; hover to look. "+
		"Esc opens the menu, which has a guide to every item and enemy. Ctrl+C saves and quits.")
	return dialog.NewPage(env, "Help", width,
		panel.KeyTable(width, bindings), panel.Render(panel.Wrap(width, rest)...), lipgloss.JoinHorizontal(lipgloss.Top, columns...))
}

// overview is the whole floor, small.
type overview struct{ dungeon *Model }

func (overview) Traits() screen.Traits { return screen.Traits{} }

func (o overview) Update(msg tea.Msg) tea.Cmd {
	if press, ok := msg.(keys.Press); ok && o.dungeon.env.Keys.Action(press.Name) == keys.Ping {
		o.dungeon.act(keys.Ping)
	} else {
		dialog.Dismiss(o.dungeon.env, msg)
	}
	return nil
}

func (o overview) Draw(f *panel.Frame) {
	v := o.dungeon.view
	inside := f.Dialog(scene.OverviewSize.X, scene.OverviewSize.Y, dialog.Box(v.Biome.Name+", "+almanac.DescribePlace(v.Place), ""))
	scene.Overview(&f.Canvas, inside.Min, v, o.dungeon.Scene.Pings())
}
