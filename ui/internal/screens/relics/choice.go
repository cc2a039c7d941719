// Package relics is the screens of a hero's build: the choice of a relic, the list of those held, and the party's vows.
package relics

import (
	"fmt"
	"image"
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"lanternfall/game/play"
	"lanternfall/ui/internal/cards"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/sprite"
	"lanternfall/ui/internal/theme"
	"lanternfall/ui/internal/words"
)

const (
	choiceWidth = 76
	detailRows  = 8 // its name, two of description, one of figures, one of what it suits, and three of its family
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
	wasOpen bool // the card at the cursor could be taken, when the cursor came to it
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

func (c *Choice) ready() bool { return len(c.party.View.Me.Builds) > 0 && !c.singly }

func (c *Choice) offers() (all []card) {
	v := &c.party.View
	if c.ready() {
		for i, build := range v.Me.Builds {
			all = append(all, buildCard(c.env.Art, v, build, func() {
				c.party.Do(play.Intent{Verb: play.TakeBuild, Slot: i})
			}))
		}
		return append(all, card{
			Card: cards.Card{
				Name: "Choose each yourself", Note: fmt.Sprint(v.Me.RelicsOwed, " choices"),
				Picture: c.env.Art.Sprites.Find(sprite.Signs, "question").Drawing(sprite.Paint{Dye: theme.Paper}),
			},
			take: func() {
				c.singly = true
				c.begin()
			},
		})
	}
	for _, offer := range v.Me.Offers {
		card := relicCard(c.env.Art, v, offer)
		if offer.Open {
			card.take = func() { c.party.Do(play.Intent{Verb: play.TakeRelic, Relic: offer.ID}) }
		}
		all = append(all, card)
	}
	return all
}

func (c *Choice) begin() {
	c.owed, c.shownAt = c.party.View.Me.RelicsOwed, c.env.Now()
	c.point(max(0, slices.IndexFunc(c.offers(), func(c card) bool { return c.take != nil })))
}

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
		c.point(int(msg))
	case clicked:
		c.point(int(msg))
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
	case c.party.View.Me.RelicsOwed != c.owed || c.wasOpen && !c.onOpenCard(): // the last, if a friend was quicker
		c.begin()
	}
}

func (c *Choice) onOpenCard() bool {
	offers := c.offers()
	return c.cursor < len(offers) && offers[c.cursor].take != nil
}

func (c *Choice) press(name string) {
	switch action := c.env.Keys.Action(name); {
	case name == "esc" || action == keys.Hero:
		c.env.Close()
	case name == "up" || action == keys.Up:
		c.move(-1)
	case name == "down" || name == "tab" || action == keys.Down:
		c.move(1)
	case menu.Sideways(c.env.Keys, name) != 0:
		c.move(menu.Sideways(c.env.Keys, name))
	case name == "enter":
		c.take()
	}
}

func (c *Choice) move(by int) { c.point(menu.Round(c.cursor, by, max(1, len(c.offers())))) }

func (c *Choice) point(at int) {
	c.cursor = at
	c.wasOpen = c.onOpenCard()
}

func (c *Choice) take() {
	if c.onOpenCard() && c.env.Now().Sub(c.shownAt) >= deafTime {
		c.offers()[c.cursor].take()
	}
}

// Draw implements screen.Model.
func (c *Choice) Draw(f *panel.Frame) {
	title, intro := "Choose a relic", "Yours for this run. Taking one again triples its strength."
	if len(c.party.View.Heroes) > 1 {
		intro = "The party shares these cards. Taking one again triples its strength."
	}
	if owed := c.party.View.Me.RelicsOwed; c.ready() {
		title, intro = "Catch up with this floor", "A build comes with talents, and with gear fit for this depth."
	} else if owed > 1 {
		title += fmt.Sprintf(" (%d to choose)", owed)
	}
	offers := c.offers()
	tips := []key.Binding{panel.Tip("right", "another"), panel.Tip("enter", "take"), panel.Tip("esc", "later")}
	inside := f.Dialog(choiceWidth, 1+cards.Rows+detailRows, panel.Box{Title: title, Tips: tips})
	f.Label(panel.Row(inside, 0), lipgloss.Left, panel.Ink(theme.Ash, intro))
	var row []cards.Card
	for _, offer := range offers {
		row = append(row, offer.Card)
	}
	inside.Min.Y++
	cards.Draw(f, panel.Pad(inside, -1), row, c.cursor, func(i int, at image.Rectangle) {
		f.Offer(panel.Hotspot{Area: at, Hover: hovered(i), Click: clicked(i)})
	})
	if inside.Min.Y += cards.Rows; c.cursor < len(offers) {
		f.Labels(inside, lipgloss.Left, panel.Wrap(inside.Dx(), offers[c.cursor].details...))
	}
}
