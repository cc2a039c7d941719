package screens

import (
	"fmt"
	"image"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/guide"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/theme"
)

func (g *game) openBag() {
	m := &menu{app: g.app, width: 80, aside: image.Pt(36, 16), tips: []tip{{"enter", "use"}, {"x", "drop"}, {"g", "give"}, {"t", "throw"}}}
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
			e := g.itemEntry(it.Kind, it.Equipped)
			if e.choose = func() { handle(play.Use) }; it.Equipped {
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

var rarityInks = [...]canvas.Colour{theme.Paper, theme.Leaf, theme.Sky, theme.Flame, theme.Ash}

// itemEntry says what a piece does, and for equipment what would change if it were put on.
func (g *game) itemEntry(piece content.Piece, equipped bool) entry {
	e := entry{glyph: rune(piece.Glyph), ink: piece.Colour, label: piece.Title(), about: piece.Title(), notes: []note{
		{fmt.Sprintf("%s · %s", piece.Rarity, piece.Slot), rarityInks[piece.Rarity]},
		{scene.DescribeItem(piece), theme.Paper},
		{guide.Figures(catalogue(), piece), theme.Ash},
	}}
	if equipped || piece.Slot == content.Consumable {
		return e
	}
	bag, worn, heading := g.View.Me.Bag, content.Piece{}, "\nIf you put it on:"
	if i := slices.IndexFunc(bag, func(o play.Carried) bool { return o.Equipped && o.Kind.Slot == piece.Slot }); i >= 0 {
		worn, heading = bag[i].Kind, "\nIn place of "+bag[i].Kind.Title()+":"
	}
	e.notes = append(e.notes, note{heading, theme.Paper})
	changes := guide.Compare(catalogue(), piece, worn)
	for _, change := range changes {
		if change.Better {
			e.notes = append(e.notes, note{"↑ " + change.Text, theme.Leaf})
		} else {
			e.notes = append(e.notes, note{"↓ " + change.Text, theme.Ember})
		}
	}
	if len(changes) == 0 {
		e.notes = append(e.notes, note{"the figures are the same", theme.Ash})
	}
	return e
}
