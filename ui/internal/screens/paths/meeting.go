package paths

import (
	"fmt"
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/sprite"
	"lanternfall/ui/internal/theme"
)

// noOption is the option being given an item, when none is.
const noOption = -1

// meeting is an event's scene or a talk with one of the folk, with a second page for an option that takes an item.
type meeting struct {
	box
	with    play.Meeting
	picking int
}

func newMeeting(u *Usher, with *play.Meeting) *meeting {
	m := &meeting{box: newBox(u, with.Name), with: *with, picking: noOption}
	m.Intro, m.Entries = m.intro, m.entries
	picture := m.Env.Art.Card(with.Name, 0)
	if with.Folk != nil {
		picture = m.Env.Art.Sprites.Find(sprite.Fixtures, with.Name).Drawing(sprite.Paint{Dye: with.Colour, Bare: true})
	}
	m.Portrait = func(f *panel.Frame, area image.Rectangle) { picture.Print(&f.Canvas, area, theme.Slate) }
	return m
}

// Update implements screen.Model.
func (m *meeting) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case keys.Press:
		if msg.Name == "esc" && m.picking != noOption {
			m.turnTo(noOption)
			return nil
		}
	case party.Refreshed:
		m.refresh()
	}
	return m.box.Update(msg)
}

// refresh shows what came of a service, and puts away an event that has been answered, perhaps by a friend.
func (m *meeting) refresh() {
	i := slices.IndexFunc(m.view.Meetings, func(o play.Meeting) bool { return o.Fixture == m.with.Fixture })
	if i >= 0 {
		m.with = m.view.Meetings[i]
	}
	if m.with.Folk == nil && !m.with.Open() {
		m.close()
	}
	for _, cue := range m.usher.party.Cues {
		if m.with.Folk != nil && cue.Kind == play.Narrated && cue.Name == m.with.Name {
			m.Tell(cue.Quote)
			m.usher.told = "" // or it would show twice
		}
	}
}

func (m *meeting) turnTo(option int) {
	back := max(0, m.picking)
	m.picking = option
	m.Select(back)
}

func (m *meeting) intro() string {
	switch {
	case m.picking != noOption:
		option := &m.with.Options[m.picking]
		return option.Name + ". " + option.Description + " Which one?"
	case m.with.Folk != nil:
		return `"` + m.with.Folk.Line(m.view.Depth) + `"`
	case m.with.Shared && len(m.view.Heroes) > 1:
		return m.with.Description + " You choose for the whole party."
	default:
		return m.with.Description
	}
}

func (m *meeting) entries() (entries []menu.Entry) {
	m.Title = fmt.Sprintf("%s · you have %d gold", m.with.Name, m.view.Me.Gold)
	if m.picking != noOption {
		return append(m.items(m.picking), menu.Entry{Label: "None of them", Choose: func() { m.turnTo(noOption) }})
	}
	for i := range m.with.Options {
		entries = append(entries, m.option(i))
	}
	leave := menu.Entry{
		Label: "Walk on", About: "Nothing happens. You can come back while you are on this floor.", Choose: m.close,
	}
	if m.with.Folk != nil {
		leave.Label, leave.About = "Goodbye", m.with.Description
	}
	return append(entries, leave)
}

func (m *meeting) option(i int) menu.Entry {
	option := &m.with.Options[i]
	price := option.Price(m.view.Depth)
	e := menu.Entry{Label: option.Name, About: option.Description, Choose: func() { m.choose(i, 0) }}
	if price > 0 {
		e.Value = fmt.Sprint(price, " gold")
	}
	switch {
	case m.with.Closed[i]:
		e.Off, e.Value = true, "bought"
	case price > m.view.Me.Gold:
		e.Off, e.About = true, fmt.Sprintf("%s You need %d more gold.", e.About, price-m.view.Me.Gold)
	case option.Takes != content.NoItem && m.items(i) == nil:
		e.Off, e.About = true, fmt.Sprintf("%s You have no %v that will do.", e.About, option.Takes)
	case option.Takes != content.NoItem:
		e.Label, e.Choose = e.Label+"…", func() { m.turnTo(i) }
	}
	return e
}

func (m *meeting) items(i int) (entries []menu.Entry) {
	option := &m.with.Options[i]
	for _, it := range m.view.Me.Bag {
		if !option.Accepts(it.Kind) {
			continue
		}
		e := menu.Entry{
			Glyph: rune(it.Kind.Glyph), Ink: it.Kind.Colour, Label: it.Kind.Title(),
			Value: it.Kind.Rarity.String(), About: scene.DescribeItem(it.Kind),
		}
		if it.Equipped {
			e.Value = "in use · " + e.Value
		}
		if lost := it.Kind.Affixes[1]; lost != nil && option.Tempers() != nil {
			e.About = "It would no longer be " + lost.Name + ". " + e.About
		}
		e.Choose = func() { m.choose(i, it.ID) }
		entries = append(entries, e)
	}
	return entries
}

func (m *meeting) choose(option int, item play.Instance) {
	m.usher.party.Do(play.Intent{Verb: play.Choose, Object: m.with.Fixture, Slot: option, Item: item})
	if m.picking != noOption {
		m.turnTo(noOption)
	}
	if m.with.Folk == nil {
		m.close()
	}
}
