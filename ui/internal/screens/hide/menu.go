package hide

import (
	"charm.land/bubbles/v2/key"

	"lanternfall/game/mode/hide"
	"lanternfall/ui/internal/dialog"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screens/settings"
	"lanternfall/ui/internal/theme"
)

func (h *Model) menuEntries() []menu.Entry {
	v, options := h.View, settings.Entry(h.env)
	options.Off, options.About = v.Hunting(), "Not while you hunt: a hunter's look is fixed."
	entries := []menu.Entry{
		{Label: "Back to the game", Choose: h.env.Close},
		{Label: "How to play", Choose: h.openHelp},
		h.party.HistoryEntry(),
		h.party.RosterEntry(),
		{Label: "End the match", Off: !h.party.Host || v.Phase == hide.Lobby ||
			v.Phase == hide.Podium, About: "The host ends it for all. Finished rounds count.", Choose: func() {
			h.env.Close()
			h.intend(hide.Intent{Verb: hide.EndMatch})
		}},
	}
	if !v.Gallery {
		entries = append(entries, h.party.OtherModes()...)
	}
	return append(entries, options, h.party.LeaveEntry("The others play on."))
}

const howToPlay = "Hiders walk a white doll up to something, pose it, and paint it to match: " +
	"e takes the colour behind the cursor, f fills, and Space lowers the pen. " +
	"They score for lasting, for each still second in a hunter's view, and for taunting. " +
	"A decoy scores if it is shot, but then its owner whistles.\n\n" +
	"Hunters have five shots. A miss costs one, and a find gives one back. " +
	"Paint is flat and dolls are round, so go close and look from the side. " +
	"Every doll whistles now and then. Statues and dummies are only furniture."

func (h *Model) openHelp() {
	const width = 74
	pair := func(a, b keys.Action) string { return h.env.Keys.Label(a) + " " + h.env.Keys.Label(b) }
	h.env.Open(dialog.NewPage(h.env, "How to play hide-and-seek", width,
		panel.Render(panel.Wrap(width, panel.In(theme.Text, howToPlay))...),
		panel.KeyTable(width, []key.Binding{
			panel.Tip(pair(keys.Up, keys.Down), "walk"),
			panel.Tip(pair(keys.Left, keys.Right), "turn; also the wheel"),
			panel.Tip(", .", "sidestep; also q and e"),
			panel.Tip("r f", "look or climb, up and down"),
			panel.Tip("click", "shoot, or walk there"),
			panel.Tip("right click", "walk there"),
			panel.Tip("v", "ASCII look, or back"),
			panel.Tip("space", "paint, shoot or vote"),
			panel.Tip("p", "next pose"),
			panel.Tip("x", "spin the doll"),
			panel.Tip("tab", "preview, or watch"),
			panel.Tip("!", "taunt, for points"),
			panel.Tip("y", "leave a decoy"),
			panel.Tip("enter", "ready"),
			h.env.SaveTip("save a revealed disguise"),
			h.env.Tip(keys.Chat, "chat"),
		})))
}
