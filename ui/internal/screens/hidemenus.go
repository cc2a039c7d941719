package screens

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/play"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/theme"
)

const lobbyWidth, scoresWidth = 36, 46

var styleAbout = [play.Styles]string{
	play.AutoStyle: "Double for two players, and Classic for more.",
	play.Classic:   "Some hide and some hunt, and the roles go round.",
	play.Infection: "Whoever is found joins the hunt.",
	play.Double:    "Everyone hides, and then everyone hunts.",
}

// step returns the next of some rising values that lies that way, round the ends.
func step[T cmp.Ordered](values []T, current T, by int) T {
	i, exact := slices.BinarySearch(values, current)
	if by < 0 || exact {
		i += by
	}
	return values[(i+len(values))%len(values)]
}

func round[T ~uint8 | ~int](current T, by, count int) T {
	return T((int(current) + by + count) % count)
}

func (h *hideScreen) newLobby() *menu {
	var times []tick.Count
	for _, seconds := range []tick.Count{15, 30, 45, 60, 90, 120, 150, 180, 240, 300} {
		times = append(times, seconds*tick.Second)
	}
	return &menu{app: h.app, entries: func() []entry {
		rules, stages := h.Hide.Rules, stage.BuiltIn().Stages
		begin := func(label, about string, practice bool) entry {
			return entry{label: label, about: about, off: !h.Host, choose: func() { h.intend(play.HideIntent{Verb: play.BeginMatch, On: practice}); h.refresh() }}
		}
		setting := func(label, value, about string, change func(by int)) entry {
			return entry{label: label, value: value, about: about, off: !h.Host, turn: func(by int) {
				change(by)
				h.intend(play.HideIntent{Verb: play.SetHideRules, Rules: rules})
				h.refresh()
			}}
		}
		where, rounds, look := "each in turn", "auto", "their own"
		if rules.Stage > 0 {
			where = strings.TrimPrefix(stages[rules.Stage-1].Name, "The ")
		}
		if rules.Rounds > 0 {
			rounds = fmt.Sprint(rules.Rounds)
		}
		if rules.OneLook {
			look = rules.Look.String()
		}
		return []entry{
			begin("Start", "Paint a doll until it vanishes into the room, or hunt those who have.", false),
			begin("Practice", "Hide and then hunt, with no clock, no scores and all the shots you like.", true),
			setting("Style", rules.Style.String(), styleAbout[rules.Style], func(by int) { rules.Style = round(rules.Style, by, play.Styles) }),
			setting("Stage", where, h.Hide.Scene.About, func(by int) { rules.Stage = round(rules.Stage, by, len(stages)+1) }),
			setting("Rounds", rounds, "Auto gives each person a turn at hunting, in 2 to 6 rounds.", func(by int) { rules.Rounds = round(rules.Rounds, by, play.MaxRounds+1) }),
			setting("Time to hide", clockFace(rules.HideTime), "It ends early when every hider is ready.", func(by int) { rules.HideTime = step(times, rules.HideTime, by) }),
			setting("Time to hunt", clockFace(rules.HuntTime), "It ends early when all are found, or the shots run out.", func(by int) { rules.HuntTime = step(times, rules.HuntTime, by) }),
			setting("Bots", fmt.Sprint(rules.Bots), "They take the places, of 16, that people leave free.", func(by int) { rules.Bots = round(rules.Bots, by, play.MaxContestants) }),
			setting("Bots are", rules.Strength.String(), "How well they paint and spot. They see only pixels, as you do.", func(by int) { rules.Strength = round(rules.Strength, by, play.Strengths) }),
			setting("Everyone's look", look, "Put everyone in one look, so that no terminal has an edge.", func(by int) {
				if !rules.OneLook {
					rules.Look = stage.TrueColour
				}
				rules.Look = round(rules.Look, by, stage.Looks)
				rules.OneLook = rules.Look != stage.TrueColour
			}),
		}
	}}
}

func (h *hideScreen) selected() int { return h.lobby.cursor }

func (h *hideScreen) lobbyAdvice() string {
	if !h.Host && len(h.Members) > 0 {
		return "Waiting for " + h.Members[0].Name + " to start. Press ? to learn how it is played."
	}
	return h.lobby.current().about
}

func (h *hideScreen) drawLobby(area image.Rectangle) {
	c, entries := &h.canvas, h.lobby.entries()
	var names []string
	for _, p := range h.Hide.Players {
		names = append(names, p.Name)
	}
	notes := "Playing: " + strings.Join(names, ", ")
	if h.Hide.ForPrize {
		notes = "Everyone wins an item, and the winner a rare one.\n" + notes
	}
	if addrs := h.invitation.Addresses; len(addrs) > 0 {
		h.canvas.Right(area.Max.X, area.Min.Y, " Friends type: lanternfall --join "+addrs[0]+" ", theme.Text)
		area.Min.Y++
	}
	height := min(len(entries)+3+len(canvas.Wrap(notes, lobbyWidth-4)), area.Dy())
	top := area.Min.Y + (area.Dy()-height)/2
	inside := c.Box(image.Rect(1, top, 1+lobbyWidth, top+height), "The match", theme.Frame, theme.Heading)
	h.lobby.drawList(image.Rect(inside.Min.X, inside.Min.Y, inside.Max.X, inside.Min.Y+len(entries)), entries)
	inside.Min.Y += len(entries) + 1
	c.Paragraph(inside, notes, theme.Text.Ink(theme.Ash))
}

// standings returns the contestants, the highest total first.
func (h *hideScreen) standings() []play.Contestant {
	return slices.SortedStableFunc(slices.Values(h.Hide.Players), func(a, b play.Contestant) int { return b.Total - a.Total })
}

func (h *hideScreen) scoresAdvice() string {
	v, next := &h.Hide, "for the next round"
	if v.Phase == play.Podium {
		next = map[bool]string{true: "to go back to the camp, where any prize waits by your hero", false: "to go back to the lobby"}[v.FromCamp]
	}
	if v.Me.Ready {
		return "Waiting for the others."
	}
	return "Press Enter " + next + "."
}

func deeds(c play.Contestant) string {
	var said []string
	switch {
	case c.Best:
		said = append(said, "best")
	case c.Hidden():
		said = append(said, "unseen")
	case c.Hides:
		said = append(said, "hid "+clockFace(c.Lasted))
	}
	if c.Hunts {
		said = append(said, fmt.Sprint("found ", c.Finds))
	}
	return strings.Join(said, ", ")
}

func (h *hideScreen) drawScores(area image.Rectangle) {
	c, v, players := &h.canvas, &h.Hide, h.standings()
	title := fmt.Sprintf("After round %d of %d", v.Round, v.Rounds)
	if v.Phase == play.Podium && len(players) > 0 {
		if title = players[0].Name + " wins the match"; len(players) > 1 && players[1].Total == players[0].Total {
			title = "The match is a tie"
		}
	}
	height := min(len(players)+3, area.Dy())
	top := area.Min.Y + (area.Dy()-height)/2
	table := &column{Canvas: c, Rectangle: c.Box(image.Rect(1, top, 1+scoresWidth, top+height), title, theme.Frame, theme.Heading)}
	line := func(name, did, points, total string, style canvas.Style) {
		y := table.row()
		c.Text(table.Min.X, y, 13, name, style)
		c.Text(table.Min.X+14, y, 17, did, theme.Text.Ink(theme.Ash))
		c.Right(table.Max.X-6, y, points, style)
		c.Right(table.Max.X, y, total, style)
	}
	line("", "", "round", "total", theme.Dim)
	for _, p := range players {
		style := theme.Text
		if p.ID == v.Me.ID {
			style = theme.Heading
		}
		line(p.Name, deeds(p), fmt.Sprintf("+%d", p.Points), fmt.Sprint(p.Total), style)
	}
	if best := h.onShow(); best.Best {
		c.Right(area.Max.X, area.Min.Y, " Best disguise: "+best.Name+" ", theme.Selected)
	}
}

func (h *hideScreen) openHideMenu() {
	m := &menu{app: h.app, title: "Hide-and-seek", width: 56}
	m.entries = func() []entry {
		v := &h.Hide
		return []entry{
			{label: "Back to the game", choose: h.close},
			{label: "How to play", choose: func() { h.open(hideHelp{h}) }},
			{label: "Messages", about: "What has happened, and what was said.", choose: func() { h.open(history{h.game}) }},
			{label: "Who is here", about: "The room, and how friends get in.", choose: h.openRoster},
			{label: "End the match", off: !h.Host || v.Phase == play.Lobby || v.Phase == play.Podium, about: "The host ends it for all. Finished rounds count.", choose: func() {
				h.close()
				h.intend(play.HideIntent{Verb: play.EndMatch})
			}},
			h.modeEntry(play.Dungeon),
			h.modeEntry(play.Studio),
			{label: "Settings", off: v.Hunting(), about: "Not while you hunt: a hunter's look is fixed.", choose: h.openSettings},
			{label: "Save and leave", about: "Back to the title. The others play on.", choose: h.toTitle},
		}
	}
	h.open(m)
}

type hideHelp struct{ screen *hideScreen }

func (p hideHelp) press(key string, _ tea.KeyPressMsg) { p.screen.dismiss(key) }

func (p hideHelp) draw() {
	h := p.screen
	inside := h.page("How to play hide-and-seek", 74, 16)
	inside.Min.Y = 1 + h.canvas.Paragraph(inside,
		"Hiders walk a white doll up to something, pose it, and paint it to match: e takes the colour behind the cursor, f fills, and Space lowers the pen. "+
			"They score for lasting, for each still second in a hunter's view, and for whistling.\n\n"+
			"Hunters have five shots. A miss costs one, and a find gives one back. Paint is flat and dolls are round, so go close and look from the side. "+
			"Every doll whistles now and then. Statues and dummies are only furniture.", theme.Text)
	pair := func(a, b keys.Action) string { return h.keymap.Label(a) + " " + h.keymap.Label(b) }
	tips := []tip{
		{pair(keys.Up, keys.Down), "walk"}, {pair(keys.Left, keys.Right), "turn; also the wheel"}, {", .", "sidestep; also q and e"}, {"r f", "look or climb, up and down"},
		{"click", "shoot, or walk there"}, {"right click", "walk there"}, {"v", "ASCII look, or back"},
		{"space", "paint, shoot or vote"}, {"p", "next pose"}, {"x", "spin the doll"}, {"tab", "preview, or watch"},
		{"g", "whistle, for points"}, {"enter", "ready"}, {h.keymap.Key(keys.Chat), "chat"},
	}
	for i, t := range tips {
		x, y, width := inside.Min.X, inside.Min.Y+i, 12
		if rows := len(tips) / 2; i >= rows {
			x, y, width = x+42, y-rows, 7
		}
		h.canvas.Text(x, y, width, keys.Label(t.key), theme.Heading)
		h.canvas.Text(x+width, y, 28, t.does, theme.Text)
	}
}
