package screens

import (
	"fmt"
	"image"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/ui/internal/keys"
)

// shop is the camp's stalls, with a second page for selling.
type shop struct {
	*game
	menu    *menu
	selling bool
}

func (g *game) openShop() {
	if !g.View.Camp || g.View.Watching() {
		g.log.take(play.Cue{Kind: play.Note, Text: "Shops are at camps, for those who play."})
		return
	}
	s := &shop{game: g}
	s.menu = &menu{app: g.app, width: 80, aside: image.Pt(36, 16), entries: s.entries, other: s.press, cursor: max(0, g.stallUnderfoot())}
	g.open(s.menu)
}

// stallUnderfoot returns which ware the hero stands at, or -1.
func (g *game) stallUnderfoot() int {
	return slices.IndexFunc(g.View.Wares, func(w play.Ware) bool { return w.Pos == g.View.Me.Pos })
}

func (s *shop) press(key string) {
	if action := s.keymap.Action(key); key == "left" || key == "right" || action == keys.Left || action == keys.Right {
		s.selling, s.menu.cursor, s.menu.message = !s.selling, 0, ""
	} else {
		s.closesOn(keys.Shop)(key)
	}
}

func (s *shop) entries() []entry {
	me := &s.View.Me
	purse := fmt.Sprintf(" · you have %d gold · bag %d of %d", me.Gold, len(me.Bag), play.BagSize)
	if s.selling {
		s.menu.title, s.menu.tips = "Selling"+purse, []tip{{"enter", "sell"}, {"left", "buy instead"}}
		return s.offers()
	}
	s.menu.title, s.menu.tips = "Shop"+purse, []tip{{"enter", "buy"}, {"right", "sell instead"}}
	return s.wares()
}

func (s *shop) wares() (entries []entry) {
	for _, ware := range s.View.Wares {
		e := s.itemEntry(content.Piece{Item: ware.Kind}, false)
		e.value, e.choose = fmt.Sprint(ware.Price), func() { s.buy(ware) }
		entries = append(entries, e)
	}
	return entries
}

func (s *shop) buy(ware play.Ware) {
	switch me := &s.View.Me; {
	case ware.Price > me.Gold:
		s.menu.fail(fmt.Errorf("you need %d more gold", ware.Price-me.Gold))
	case len(me.Bag) == play.BagSize:
		s.menu.fail(fmt.Errorf("your bag holds %d things; sell one first", play.BagSize))
	default:
		s.do(play.Intent{Verb: play.Trade, Object: ware.Stall})
	}
}

// offers leaves out what is held or worn, so that no slip of a key sells it.
func (s *shop) offers() (entries []entry) {
	for _, it := range s.View.Me.Bag {
		if !it.Equipped {
			e := s.itemEntry(it.Kind, false)
			e.value, e.choose = fmt.Sprint("+", it.Kind.Worth()), func() { s.do(play.Intent{Verb: play.Trade, Object: it.ID}) }
			entries = append(entries, e)
		}
	}
	if len(entries) == 0 {
		return []entry{{label: "Nothing to sell", about: "What you hold and wear is not for sale.", off: true}}
	}
	return entries
}
