package screens

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"lanternfall/game/guide"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/theme"
)

// openGuide shows what `lanternfall guide` prints, a topic at a time.
func (a *app) openGuide() {
	book, topic := guide.Write(catalogue()), 0
	m := &menu{app: a, width: 80, aside: image.Pt(23, 22)}
	turned := func(by int) int { return (topic + by + len(book)) % len(book) }
	m.entries = func() (entries []entry) {
		name := book[topic].Topic
		m.title = fmt.Sprintf("Guide: %s (%d)", strings.ToUpper(name[:1])+name[1:], len(book[topic].Entries))
		m.tips = []tip{{"left", book[turned(-1)].Topic}, {"right", book[turned(1)].Topic}}
		for _, e := range book[topic].Entries {
			notes := []note{{e.Description + "\n", theme.Paper}}
			for _, figure := range e.Figures {
				notes = append(notes, note{"· " + figure, theme.Sky})
			}
			entries = append(entries, entry{label: e.Name, glyph: cmp.Or(rune(e.Look.Glyph), ' '), ink: e.Look.Colour, about: e.Name, notes: notes})
		}
		return entries
	}
	m.other = func(key string) {
		switch action := a.keymap.Action(key); {
		case key == "left" || action == keys.Left:
			topic, m.cursor, m.page = turned(-1), 0, 0
		case key == "right" || action == keys.Right:
			topic, m.cursor, m.page = turned(1), 0, 0
		}
	}
	a.open(m)
}
