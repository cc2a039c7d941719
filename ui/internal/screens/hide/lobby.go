package hide

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"lanternfall/game/mode/hide"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/theme"
)

const lobbyWidth = 36

// preset is a kind of match.
type preset struct {
	name, about string
	style       hide.Style
	hide, hunt  tick.Count // seconds
	strength    hide.Strength
}

var presets = []preset{
	{"usual", "1:30 to hide and 2:00 to hunt. The roles go round.", hide.AutoStyle, 90, 120, hide.Fair},
	{"easy", "3:00 to hide, and bots that are half asleep.", hide.AutoStyle, 180, 120, hide.Sleepy},
	{"quick", "0:45 to hide and 1:00 to hunt. The bots are sharp.", hide.AutoStyle, 45, 60, hide.Sharp},
	{"infection", "Whoever is found joins the hunt.", hide.Infection, 90, 150, hide.Fair},
	{"double", "Everyone hides, and then everyone hunts.", hide.Double, 90, 120, hide.Fair},
}

func (p preset) over(r hide.Rules) hide.Rules {
	r.Style, r.HideTime, r.HuntTime, r.Strength = p.style, p.hide*tick.Second, p.hunt*tick.Second, p.strength
	return r
}

func presetOf(r hide.Rules) preset {
	if i := slices.IndexFunc(presets, func(p preset) bool { return p.over(r) == r }); i >= 0 {
		return presets[i]
	}
	about := fmt.Sprintf("The %s style, with %s to hide and %s to hunt.", r.Style, clockFace(r.HideTime),
		clockFace(r.HuntTime))
	return preset{name: "your own", about: about}
}

// fairness is a choice of what limits everyone's picture.
type fairness struct {
	name    string
	oneLook bool
	look    stage.Look
	cap     stage.Sharpness
}

var fairnesses = []fairness{
	{name: "fair to all"}, {name: "each their own", cap: stage.FullSharpness},
	{name: "ASCII for all", oneLook: true, look: stage.ASCII},
}

func fairnessOf(r hide.Rules) fairness {
	chosen := func(f fairness) bool { return f.oneLook == r.OneLook && f.cap == r.Cap }
	return fairnesses[max(0, slices.IndexFunc(fairnesses, chosen))]
}

func describeEyes(e hide.Eyes) string {
	if e.Sharpness == stage.FullSharpness && e.Look == stage.TrueColour {
		return "Each hunts with the best picture that their terminal has. That is not even."
	}
	return fmt.Sprintf("For the whole match, all hunt in %s, %d points across.", e.Look, e.Sharpness)
}

func (h *Model) lobbyEntries() []menu.Entry {
	rules, stages := h.View.Rules, h.View.Stages
	begin := func(label, about string, practice bool) menu.Entry {
		return menu.Entry{
			Label: label, About: about, Off: !h.party.Host,
			Choose: func() { h.intend(hide.Intent{Verb: hide.BeginMatch, On: practice}) },
		}
	}
	setting := func(label, value, about string, change func(by int)) menu.Entry {
		return menu.Entry{Label: label, Value: value, About: about, Off: !h.party.Host, Turn: func(by int) {
			change(by)
			h.intend(hide.Intent{Verb: hide.SetRules, Rules: rules})
		}}
	}
	where, game := "each in turn", presetOf(rules)
	if rules.Stage > 0 {
		where = strings.TrimPrefix(stages[rules.Stage-1].Name, "The ")
	}
	return []menu.Entry{
		begin("Start", "Paint a doll until it vanishes into the room, or hunt those who have.", false),
		begin("Practice", "Hide and then hunt, with no clock, no scores and all the shots you like.", true),
		setting("Game", game.name, game.about, func(by int) { rules = menu.Cycle(presets, game, by).over(rules) }),
		setting("Stage", where, h.View.Scene.About, func(by int) {
			rules.Stage = menu.Round(rules.Stage, by, len(stages)+1)
		}),
		setting("Bots", fmt.Sprint(rules.Bots), "They take the places, of 16, that people leave free.", func(by int) {
			rules.Bots = menu.Round(rules.Bots, by, hide.MaxContestants)
		}),
		setting("Picture", fairnessOf(rules).name, describeEyes(h.View.Eyes), func(by int) {
			next := menu.Cycle(fairnesses, fairnessOf(rules), by)
			rules.OneLook, rules.Look, rules.Cap = next.oneLook, next.look, next.cap
		}),
	}
}

func (h *Model) drawLobby(f *panel.Frame, area image.Rectangle) {
	var names []string
	for _, p := range h.View.Players {
		names = append(names, p.Name)
	}
	text := "Playing: " + strings.Join(names, ", ")
	if evening := h.party.Evening(); evening != "" {
		text += "\n" + evening
	}
	if h.View.ForPrize {
		text = "Everyone wins an item, and the winner a rare one.\n" + text
	}
	if addrs := h.party.Invitation.Addresses; len(addrs) > 0 {
		f.Label(panel.Row(area, 0), lipgloss.Right,
			panel.In(theme.Text, " Friends type: lanternfall --join "+addrs[0]+" "))
		area.Min.Y++
	}
	if line := h.party.Invitation.SSH; line != "" {
		f.Label(panel.Row(area, 0), lipgloss.Right, panel.In(theme.Text, " Or: "+line+" "))
		area.Min.Y++
	}
	rows, notes := len(h.lobbyEntries()), panel.Wrap(lobbyWidth-panel.BoxMargin.X, panel.Ink(theme.Ash, text))
	inside := f.Box(atLeft(area, lobbyWidth, rows+1+len(notes)), panel.Box{Title: "The match"})
	h.lobby.DrawList(f, image.Rect(inside.Min.X, inside.Min.Y, inside.Max.X, inside.Min.Y+rows))
	inside.Min.Y += rows + 1
	f.Labels(inside, lipgloss.Left, notes)
}

// atLeft returns the place, at the left of the picture, of a box with that many rows inside.
func atLeft(area image.Rectangle, width, rows int) image.Rectangle {
	height := min(rows+panel.BoxMargin.Y, area.Dy())
	top := area.Min.Y + (area.Dy()-height)/2
	return image.Rect(1, top, 1+width, top+height)
}
