package panel

import (
	"image"
	"slices"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/theme"
)

// Tip returns a key, by its name, and what it does.
func Tip(name, does string) key.Binding {
	return key.NewBinding(key.WithKeys(name), key.WithHelp(keys.Label(name), does))
}

// helpView is Bubbles' help in the game's styles.
func helpView() help.Model {
	h := help.New()
	h.Styles = help.Styles{
		ShortKey: theme.Heading.Gloss(), ShortDesc: theme.Dim.Gloss(),
		FullKey: theme.Heading.Gloss().PaddingRight(1), FullDesc: theme.Text.Gloss(),
	}
	return h
}

// tip is a binding as it is shown, with the gap that follows it.
type tip key.Help

const tipGap = "  "

func (t tip) layers() []*lipgloss.Layer {
	binding := key.NewBinding(key.WithKeys(t.Key), key.WithHelp(canvas.Safe(t.Key), t.Desc+tipGap))
	return oneLayer(helpView().ShortHelpView([]key.Binding{binding}))
}

// Tips draws as many as fit in a row, and the last one in any case. A click on one presses its key.
func (f *Frame) Tips(row image.Rectangle, tips []key.Binding) {
	tips = slices.DeleteFunc(slices.Clone(tips), func(b key.Binding) bool { return !b.Enabled() })
	width := func(b key.Binding) int { return f.cellsOf(tip(b.Help())).Bounds().Dx() }
	for i, b := range tips {
		if last := len(tips) - 1; i < last && width(b)+width(tips[last]) > row.Dx()+len(tipGap) {
			continue
		}
		area := f.place(row.Min, tip(b.Help()))
		row.Min.X = area.Max.X
		area.Max.X -= len(tipGap)
		f.Offer(Hotspot{Area: area, Click: keys.Press{Name: b.Keys()[0]}})
	}
}

// KeyTable returns keys and what they do, in two columns that share a width, for a box's body.
func KeyTable(width int, bindings []key.Binding) string {
	safe := slices.Clone(bindings)
	for i, b := range safe {
		safe[i].SetHelp(canvas.Safe(b.Help().Key), b.Help().Desc)
	}
	half := (len(safe) + 1) / 2
	left := helpView().FullHelpView([][]key.Binding{safe[:half]})
	right := helpView().FullHelpView([][]key.Binding{safe[half:]})
	return lipgloss.JoinHorizontal(lipgloss.Top, lipgloss.PlaceHorizontal(width/2, lipgloss.Left, left), " ", right)
}
