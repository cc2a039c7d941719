package dungeon

import (
	"fmt"
	"image"
	"slices"

	"charm.land/bubbles/v2/key"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screens/party"
)

// shop is the camp's stalls, with a second page for selling.
type shop struct {
	menu.Model
	party   *party.Party
	selling bool
}

func (m *Model) openShop() {
	s := &shop{party: m.party}
	s.Model = menu.Model{
		Env: m.env, Width: 80, Aside: image.Pt(36, 16), ClosedBy: keys.Bag, Entries: s.entries, Cards: true,
		OtherKey: s.press, Cursor: max(0, m.stallUnderfoot()),
	}
	m.env.Open(s)
}

// stallUnderfoot returns which ware the hero stands at, or -1.
func (m *Model) stallUnderfoot() int {
	return slices.IndexFunc(m.view.Wares, func(w play.Ware) bool { return w.Pos == m.view.Me.Pos })
}

func (s *shop) press(name string) {
	if name == "tab" {
		s.selling, s.Cards = !s.selling, s.selling
		s.Select(0)
	}
}

func (s *shop) entries() []menu.Entry {
	me := &s.party.View.Me
	purse := fmt.Sprintf(" · you have %d gold · bag %d of %d", me.Gold, len(me.Bag), play.BagSize)
	if s.selling {
		s.Title = "Selling" + purse
		s.Tips = []key.Binding{panel.Tip("enter", "sell"), panel.Tip("tab", "buy instead")}
		return s.offers()
	}
	s.Title = "Shop" + purse
	s.Tips = []key.Binding{panel.Tip("enter", "buy"), panel.Tip("right", "another"), panel.Tip("tab", "sell instead")}
	return s.wares()
}

func junkWorth(me *play.Me) (gold int) {
	for _, it := range me.Bag {
		if me.IsJunk(it) {
			gold += it.Kind.Worth()
		}
	}
	return gold
}

func (s *shop) wares() (entries []menu.Entry) {
	for _, ware := range s.party.View.Wares {
		e := itemEntry(s.Env.Art, &s.party.View, content.Piece{Item: ware.Kind}, false)
		e.Value, e.Choose = fmt.Sprint(ware.Price, " gold"), func() { s.buy(ware) }
		entries = append(entries, e)
	}
	return entries
}

func (s *shop) buy(ware play.Ware) {
	switch me := &s.party.View.Me; {
	case ware.Price > me.Gold:
		s.Fail(fmt.Errorf("you need %d more gold", ware.Price-me.Gold))
	case len(me.Bag) == play.BagSize:
		s.Fail(fmt.Errorf("your bag holds %d things; sell one first", play.BagSize))
	default:
		s.party.Do(play.Intent{Verb: play.Trade, Object: ware.Stall})
	}
}

// offers leaves out what is held or worn, so that no slip of a key sells it.
func (s *shop) offers() (entries []menu.Entry) {
	if gold := junkWorth(&s.party.View.Me); gold > 0 {
		entries = append(entries, menu.Entry{
			Label: "All your junk", Value: fmt.Sprint("+", gold), About: "Spare gear that is worse than what you wear.",
			Choose: func() { s.party.Do(play.Intent{Verb: play.SellJunk}) },
		})
	}
	for _, it := range stacksOf(&s.party.View.Me) {
		if !it.Equipped {
			e := stackEntry(s.Env.Art, &s.party.View, it)
			e.Value, e.Choose = fmt.Sprint("+", it.Kind.Worth()), func() {
				s.party.Do(play.Intent{Verb: play.Trade, Object: it.ID})
			}
			entries = append(entries, e)
		}
	}
	if len(entries) == 0 {
		return []menu.Entry{{Label: "Nothing to sell", About: "What you hold and wear is not for sale.", Off: true}}
	}
	return entries
}
