// Package relics is the screens of a hero's build: the choice of a relic, the list of those held, and the party's vows.
package relics

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/theme"
	"lanternfall/ui/internal/words"
)

const (
	choiceWidth = 66
	cardRows    = 5 // a name, two lines of rule, what it suits, and a gap
	// notableWait is the least cooldown that a card mentions.
	notableWait = 3 * tick.Second
	// deafTime is how long a new offer ignores Enter and clicks, which may have been meant for what came before it.
	deafTime = 400 * time.Millisecond
)

// Choice offers relics, one offer after another, until the hero is owed no more.
type Choice struct {
	env     *screen.Env
	party   *party.Party
	cursor  int
	owed    int // when the offer was first shown
	shownAt time.Time
	open    bool
	covered bool
	singly  bool // the player would rather not take a ready build
}

// What the mouse does to an offer, by its index.
type (
	hovered int
	clicked int
)

// NewChoice returns the screen, not yet open.
func NewChoice(env *screen.Env, p *party.Party) *Choice { return &Choice{env: env, party: p} }

// Open shows the offer, if there is one, and reports whether there is.
func (c *Choice) Open() bool {
	if len(c.offers()) > 0 && !c.open {
		c.open, c.covered, c.singly = true, false, false
		c.begin()
		c.env.Open(c)
	}
	return c.open
}

// IsOpen reports whether the screen is on the stack.
func (c *Choice) IsOpen() bool { return c.open }

// Endangered reports whether the hero had better not be reading: time runs for a party, and an enemy is after it.
func (c *Choice) Endangered() bool {
	v := &c.party.View
	return len(c.party.Members) > 1 && !v.Camp &&
		slices.ContainsFunc(v.Enemies, func(e play.Enemy) bool { return e.After == v.Me.Seat })
}

// card is one thing to choose.
type card struct {
	name, kind, text string
	ink              canvas.Colour
	verdict          panel.Span
	take             func()
}

func (c *Choice) ready() bool { return len(c.party.View.Me.Builds) > 0 && !c.singly }

func (c *Choice) offers() (cards []card) {
	me := &c.party.View.Me
	if c.ready() {
		for i, build := range me.Builds {
			cards = append(cards, buildCard(build, func() { c.party.Do(play.Intent{Verb: play.TakeBuild, Slot: i}) }))
		}
		return append(cards, card{
			name: "Choose each yourself", ink: theme.Paper, text: fmt.Sprintf("%d choices, and no kit.", me.RelicsOwed),
			take: func() {
				c.singly = true
				c.begin()
			},
		})
	}
	for _, offer := range me.Offers {
		cards = append(cards, relicCard(offer, func() { c.party.Do(play.Intent{Verb: play.TakeRelic, Relic: offer.ID}) }))
	}
	return cards
}

func buildCard(build play.Build, take func()) card {
	first := build.Relics[0]
	return card{
		name: "A build of " + build.Family, kind: fmt.Sprint(len(build.Relics), " relics"), ink: inkOf(first),
		text: first.Name + ": " + first.Description, take: take,
	}
}

func relicCard(offer play.Offer, take func()) card {
	kind := offer.Family
	if offer.Cooldown >= notableWait {
		kind = fmt.Sprintf("once in %d s · %s", offer.Cooldown.Seconds(), kind)
	}
	return card{offer.Name, kind, offer.Description, inkOf(offer.Relic), verdict(offer), take}
}

func (c *Choice) begin() { c.cursor, c.owed, c.shownAt = 0, c.party.View.Me.RelicsOwed, c.env.Now() }

// Traits implements screen.Model.
func (c *Choice) Traits() screen.Traits { return screen.Traits{Cursor: c.cursor} }

// Update implements screen.Model.
func (c *Choice) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Closed:
		c.open = false
	case screen.Focus:
		c.covered = !msg.On
	case party.Refreshed:
		c.follow()
	case keys.Press:
		c.press(msg.Name)
	case tea.MouseWheelMsg:
		c.move(menu.WheelSteps(msg))
	case hovered:
		c.cursor = int(msg)
	case clicked:
		c.cursor = int(msg)
		c.take()
	}
	return nil
}

func (c *Choice) follow() {
	switch {
	case c.covered:
	case len(c.offers()) == 0:
		c.env.Close()
	case c.Endangered():
		c.env.Close()
		c.party.Tell(words.Remark("An enemy is after you. Your relic will wait: " +
			c.env.Keys.Label(keys.Hero) + " shows it again."))
	case c.party.View.Me.RelicsOwed != c.owed:
		c.begin()
	}
}

func (c *Choice) press(name string) {
	switch action := c.env.Keys.Action(name); {
	case name == "esc" || action == keys.Hero:
		c.env.Close()
	case name == "up" || action == keys.Up:
		c.move(-1)
	case name == "down" || name == "tab" || action == keys.Down:
		c.move(1)
	case name == "enter":
		c.take()
	}
}

func (c *Choice) move(by int) { c.cursor = menu.Round(c.cursor, by, max(1, len(c.offers()))) }

func (c *Choice) take() {
	if offers := c.offers(); c.cursor < len(offers) && c.env.Now().Sub(c.shownAt) >= deafTime {
		offers[c.cursor].take()
	}
}

// Draw implements screen.Model.
func (c *Choice) Draw(f *panel.Frame) {
	title, intro := "Choose a relic", "A relic acts by itself, and is yours for the rest of this run."
	if owed := c.party.View.Me.RelicsOwed; c.ready() {
		title, intro = "Catch up with the party", "A build comes with talents, and with gear fit for this depth."
	} else if owed > 1 {
		title += fmt.Sprintf(" (%d to choose)", owed)
	}
	cards, tips := c.offers(), []key.Binding{panel.Tip("enter", "take"), panel.Tip("esc", "later")}
	inside := f.Dialog(choiceWidth, 1+cardRows*len(cards), panel.Box{Title: title, Tips: tips})
	f.Label(panel.Row(inside, 0), lipgloss.Left, panel.Ink(theme.Ash, intro))
	for i, offer := range cards {
		top := inside.Min.Y + 2 + i*cardRows
		area := image.Rect(inside.Min.X, top, inside.Max.X, top+cardRows-1)
		offer.draw(f, area, i == c.cursor)
		f.Offer(panel.Hotspot{Area: panel.Pad(area, -1), Hover: hovered(i), Click: clicked(i)})
	}
}

func (c card) draw(f *panel.Frame, area image.Rectangle, selected bool) {
	name, kind := theme.Text.Ink(c.ink), theme.Dim
	if selected {
		name, kind = theme.Selected, theme.Selected
	}
	f.Line(panel.Pad(panel.Row(area, 0), -1),
		panel.Line{Text: panel.In(name, c.name), Value: panel.In(kind, c.kind), Padding: 1})
	area.Min = area.Min.Add(image.Pt(2, 1))
	f.Labels(area, lipgloss.Left, append(panel.Wrap(area.Dx(), panel.In(theme.Text, c.text)), c.verdict))
}

// verdict says how an offer goes with what the hero has.
func verdict(offer play.Offer) panel.Span {
	switch {
	case offer.Idle:
		return panel.Ink(theme.Ash, "Little that you have now would set it off.")
	case len(offer.Suits) > 0:
		return panel.Ink(theme.Leaf, "Goes with your "+strings.Join(offer.Suits, ", ")+".")
	default:
		return panel.Span{}
	}
}
