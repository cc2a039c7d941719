package screens

import (
	"fmt"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/scene"
)

func (g *game) openBag() {
	m := &menu{app: g.app, width: 76, aside: true, tips: []tip{{"enter", "use"}, {"x", "drop"}, {"g", "give"}, {"t", "throw"}}}
	handle := func(verb play.Verb) {
		bag := g.View.Me.Bag
		if m.cursor >= len(bag) {
			return
		}
		it := bag[m.cursor]
		if verb == play.Throw || verb == play.Use && it.Kind.Slot == content.Consumable {
			g.close() // to see what it does
		}
		g.do(play.Intent{Verb: verb, Object: it.ID})
	}
	m.entries = func() (entries []entry) {
		bag := g.View.Me.Bag
		m.title = fmt.Sprintf("Bag: %d of %d", len(bag), play.BagSize)
		for _, it := range bag {
			e := entry{glyph: rune(it.Kind.Glyph), ink: it.Kind.Colour, label: it.Kind.Title(), about: describeCarried(it, bag), choose: func() { handle(play.Use) }}
			if it.Equipped {
				e.value = it.Kind.Slot.String()
			}
			entries = append(entries, e)
		}
		if len(entries) == 0 {
			return []entry{{label: "Nothing yet", off: true}}
		}
		return entries
	}
	m.other = func(key string) {
		if verb, ok := map[string]play.Verb{"x": play.Drop, "g": play.Give, "t": play.Throw}[key]; ok {
			handle(verb)
		} else {
			g.closesOn(keys.Bag)(key)
		}
	}
	g.open(m)
}

// describeCarried says what an item does, and what it would replace.
func describeCarried(it play.Carried, bag []play.Carried) string {
	text := fmt.Sprintf("%s\n%s · %s\n\n%s", it.Kind.Title(), it.Kind.Rarity, it.Kind.Slot, scene.DescribeItem(it.Kind))
	if i := slices.IndexFunc(bag, func(o play.Carried) bool { return o.Equipped && o.Kind.Slot == it.Kind.Slot }); i >= 0 && !it.Equipped {
		text += "\n\nIn place of " + bag[i].Kind.Title() + ": " + scene.DescribeItem(bag[i].Kind)
	}
	return text
}
