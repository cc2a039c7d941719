package dungeon

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/dialog"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/scene/glyphs"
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
	{"<>", "step here for a true strike", scene.TrueColour},
	{"!▅", "red is about to be hit", theme.Ember},
	{"@!", "this hero is about to be hit", theme.Ember},
	{"12", "damage; in gold if heavy", theme.Flame},
	{"$]", "a chest", theme.Flame},
	{"^^", "a trap", theme.Paper},
	{">>", "the stairs", theme.White},
	{"&*", "a shrine", theme.Violet},
	{"__", "ice: you slide on it", theme.Sky},
	{`""`, "grass: hides you, and burns", theme.Leaf},
}

const pixelSigns = "You have the white outline. Red ground is about to be hit: step off before it fills. " +
	"An enemy with a red outline is winding up, and a hurt one has an amber bar. " +
	"Arrows at the edge point to what is out of view. Ctrl+G switches to glyphs, and back."

// helpKeys lists the keys in force, with one line each for walking, the skills and the belt.
func helpKeys(env *screen.Env) (bindings []key.Binding) {
	groups := map[keys.Action]struct {
		actions []keys.Action
		does    string
	}{
		keys.Skill1:    {keys.Skills(), "skills"},
		keys.Belt()[0]: {keys.Belt(), "belt: aim, then throw"},
	}
	for _, b := range env.Keys {
		group, leads := groups[b.Action]
		var labels []string
		for _, action := range group.actions {
			labels = append(labels, env.Keys.Label(action))
		}
		grouped := b.Action.Walks() || slices.Contains(keys.Skills(), b.Action) ||
			slices.Contains(keys.Belt(), b.Action)
		switch {
		case b.Action == keys.Up:
			bindings = append(bindings, panel.Tip(walkKeys(env.Keys), "walk"))
		case leads:
			bindings = append(bindings, panel.Tip(strings.Join(labels, " "), group.does))
		case grouped, b.Action == keys.Help, b.Action == keys.Zoom && !env.Look.HasPictures():
		default:
			bindings = append(bindings, panel.Tip(b.List(env.Look.ASCII), b.Does))
		}
	}
	return bindings
}

// walkKeys names the arrows, and the last key of each direction.
func walkKeys(keymap keys.Map) string {
	text := "Arrows/"
	for _, b := range keymap {
		if n := len(b.Keys); b.Action.Walks() && n > 0 && b.Keys[n-1] != string(b.Action) {
			text += keys.Label(b.Keys[n-1])
		}
	}
	return strings.TrimSuffix(text, "/")
}

func newHelp(env *screen.Env) screen.Model {
	var columns []string
	for half := range slices.Chunk(signs, len(signs)/2) {
		var glyphs, meanings []panel.Span
		for _, sign := range half {
			glyphs = append(glyphs, panel.In(theme.Text.Ink(sign.ink).With(canvas.Bold), sign.glyphs+"  "))
			meanings = append(meanings, panel.In(theme.Text, sign.means))
		}
		columns = append(columns, panel.Render(glyphs...),
			lipgloss.PlaceHorizontal(helpWidth/2-3, lipgloss.Left, panel.Render(meanings...)))
	}
	if env.Look.HasPictures() {
		columns = []string{panel.Render(panel.Wrap(helpWidth, panel.In(theme.Text, pixelSigns))...)}
	}
	moments := "Ctrl+R replays 15 s. "
	if env.Disk.IsHere() {
		moments = "Ctrl+R replays 15 s, and Ctrl+S makes a GIF. "
	}
	rest := panel.Ink(theme.Ash,
		"Walk into an enemy to attack it. Click to walk or attack, right-click to ping, and hover to look. "+
			"Esc has the menu and a guide to everything. "+moments+"Ctrl+C saves and quits.")
	keyPage := lipgloss.JoinVertical(lipgloss.Left, panel.KeyTable(helpWidth, helpKeys(env)), "",
		panel.Render(panel.Wrap(helpWidth, rest)...))
	return &help{env: env, pages: [...]string{keyPage, lipgloss.JoinHorizontal(lipgloss.Top, columns...)}}
}

const helpWidth = 74

// help is the keys and the signs: together if the window is high enough, and otherwise a page of each.
type help struct {
	env   *screen.Env
	pages [2]string
	page  int
	split bool // in the last frame
}

func (*help) Traits() screen.Traits { return screen.Traits{} }

func (h *help) Update(msg tea.Msg) tea.Cmd {
	if press, ok := msg.(keys.Press); ok && h.split && press.Name == "tab" {
		h.page = 1 - h.page
	} else {
		dialog.Dismiss(h.env, msg)
	}
	return nil
}

func (h *help) Draw(f *panel.Frame) {
	box := dialog.Box("Help", lipgloss.JoinVertical(lipgloss.Left, h.pages[0], "", h.pages[1]))
	h.split = lipgloss.Height(box.Body)+panel.BoxMargin.Y > f.Size().Y
	if h.split {
		box.Body = h.pages[h.page]
		box.Tips = slices.Insert(box.Tips, 0, panel.Tip("tab", [...]string{"what the map shows", "the keys"}[h.page]))
	}
	f.Dialog(helpWidth, lipgloss.Height(box.Body), box)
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
	name := v.Biome.Name
	if v.Camp {
		name = v.Catalogue.Camp(v.Depth).Name
	}
	box := dialog.Box(name+", "+almanac.DescribePlace(v.Place), "")
	inside := f.Dialog(glyphs.OverviewSize.X, glyphs.OverviewSize.Y, box)
	glyphs.Overview(&f.Canvas, inside.Min, &o.dungeon.Scene.List)
}
