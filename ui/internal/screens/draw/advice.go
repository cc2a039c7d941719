package draw

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"charm.land/bubbles/v2/key"

	"lanternfall/game/mode/draw"
	"lanternfall/game/pack"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
)

func (m *Model) heading() string {
	switch v := m.view; {
	case v.Phase == draw.Lobby:
		return "Draw it"
	case v.Phase == draw.Writing:
		return "Write a prompt"
	case m.painting():
		return "Paint " + v.Prompt.Text
	case v.Phase == draw.Painting:
		return "Painting"
	case v.Phase == draw.Album:
		return "The album: " + m.winner()
	case v.Style == draw.Bluff:
		return fmt.Sprintf("Picture %d of %d: what is it?", v.Turn+1, v.Shows)
	case v.Phase == draw.Titling:
		return "What is this?"
	case v.Phase == draw.Parade && v.Style == draw.Telephone && v.Shown != nil:
		return fmt.Sprintf("Chain %d, picture %d", v.Shown.Chain, v.Shown.Step+1)
	case v.Phase == draw.Parade:
		return fmt.Sprintf("%s, %d of %d: %s", lettered(v.Turn), v.Turn+1, v.Shows, v.Prompt.Text)
	case v.Phase == draw.Voting:
		return "The vote: " + cmp.Or(v.Prompt.Text, "the best picture")
	default:
		return "The verdict: " + cmp.Or(v.Prompt.Text, "the best picture")
	}
}

func (m *Model) winner() string {
	switch artists := m.standings(); {
	case len(artists) < 2:
		return "your pictures"
	case artists[0].Total == artists[1].Total:
		return "it is a tie"
	default:
		return artists[0].Name + " wins"
	}
}

// interlude is for a player who has no picture to look at.
func (m *Model) interlude() string {
	switch v := m.view; {
	case v.Phase == draw.Writing && v.Style == draw.Same:
		return "Write something for everyone to paint."
	case v.Phase == draw.Writing:
		return "Write something odd, and keep it to yourself. You paint it next."
	case v.Phase == draw.Titling:
		return "The others are saying what they see."
	default:
		return "The others are painting " + cmp.Or(v.Prompt.Text, "their secrets") + "."
	}
}

// advice says in one line what to do now, and with which keys.
func (m *Model) advice() (string, []key.Binding) {
	v := m.view
	with := func(tips ...key.Binding) []key.Binding {
		return append(tips, m.env.Tip(keys.Chat, "chat"), panel.Tip("esc", "menu"), panel.Tip("?", "help"))
	}
	reacting := func(tips ...key.Binding) []key.Binding {
		for r, name := range reactionKeys {
			tips = append(tips, panel.Tip(name, draw.Reaction(r).String()))
		}
		return with(tips...)
	}
	onward := panel.Tip("enter", "move on")
	if v.Me.Done {
		onward = panel.Tip("enter", "wait for me")
	}
	switch {
	case v.Phase == draw.Lobby && !m.party.Host && len(m.party.Members) > 0:
		return "Waiting for " + m.party.Members[0].Name + " to start. Press ? to learn how it is played.", with()
	case v.Phase == draw.Lobby:
		return m.lobby.Current().About, with(panel.Tip("enter", "choose"))
	case m.painting():
		return m.paintingAdvice(with)
	case m.writing():
		return m.writingAdvice()
	case v.Me.Writes:
		return `You wrote "` + v.Written + `".`, reacting(panel.Tip("enter", "change it"))
	case v.Phase <= draw.Titling:
		return "Waiting for the others.", reacting()
	case v.Phase == draw.Guessing && v.Shown != nil && v.Shown.Mine:
		return "Will they find the true title? You score for each who does.", reacting()
	case v.Choice != 0 && v.Phase < draw.Verdict:
		return "That is your answer. You can change it until all have chosen.", reacting(panel.Tip("enter", "choose"))
	case v.Phase == draw.Guessing:
		return "One title is true. Which?", reacting(panel.Tip("down", "next"), panel.Tip("enter", "choose"))
	case v.Phase == draw.Voting && len(v.Entries) == 2:
		return "Which is the better? Between two, you may vote for your own.",
			reacting(panel.Tip("down", "next"), panel.Tip("enter", "vote"))
	case v.Phase == draw.Voting:
		return "Which is the best?", reacting(panel.Tip("down", "next"), panel.Tip("enter", "vote"))
	case v.Phase == draw.Parade:
		return "Pick a favourite. The vote comes after the last.", reacting(onward)
	case v.Phase == draw.Album:
		return "Every picture is kept in your gallery, in the studio.",
			with(panel.Tip("space", "look closer"), m.env.SaveTip("save as one PNG"), onward)
	default:
		return m.verdict(), reacting(onward)
	}
}

func (m *Model) paintingAdvice(with func(...key.Binding) []key.Binding) (string, []key.Binding) {
	switch advice, tips := m.tools().Advice(); {
	case tips != nil:
		return advice, tips
	case m.view.Me.Done:
		return "You are done. It goes on when everyone is.", with(panel.Tip("enter", "not done"))
	default:
		return cmp.Or(advice, "Drag to paint, or lower the pen."),
			with(panel.Tip("space", "pen down"), panel.Tip("tab", "ink"), panel.Tip("enter", "done"))
	}
}

func (m *Model) writingAdvice() (string, []key.Binding) {
	const nearlyFull = 10
	send, menu := panel.Tip("enter", "send"), panel.Tip("esc", "menu")
	if left := pack.LongestPrompt - utf8.RuneCountInString(m.words.Text()); left <= nearlyFull {
		send = panel.Tip("enter", fmt.Sprintf("send (%s left)", count(left, "letter")))
	}
	switch {
	case m.view.Phase == draw.Titling:
		return "It is", []key.Binding{send, menu}
	case m.forDoll:
		return "On the doll, paint", []key.Binding{send, panel.Tip("tab", "on the board"), menu}
	default:
		return "On the board, paint", []key.Binding{send, panel.Tip("tab", "on the doll"), menu}
	}
}

func (m *Model) verdict() string {
	winners := slices.DeleteFunc(slices.Clone(m.view.Entries), func(e draw.Entry) bool { return !e.Won })
	switch v := m.view; {
	case !m.truthIsOut():
		return "And the truth is…"
	case v.Shown != nil:
		return fmt.Sprintf(`%s painted "%s".`, v.Shown.Name, v.Shown.Prompt.Text)
	case len(winners) == 0:
		return "Nobody voted, so nobody wins the round."
	case len(winners) > 1:
		return "The round is a tie."
	default:
		return winners[0].Name + " wins the round."
	}
}
