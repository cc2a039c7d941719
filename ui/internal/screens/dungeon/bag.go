package dungeon

import (
	"fmt"
	"image"
	"slices"

	"charm.land/bubbles/v2/key"

	"lanternfall/game/content"
	"lanternfall/game/guide"
	"lanternfall/game/play"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/theme"
)

// bag is the menu of what the hero carries.
type bag struct {
	menu.Model
	party *party.Party
}

func newBag(env *screen.Env, p *party.Party) *bag {
	b := &bag{party: p}
	b.Model = menu.Model{
		Env: env, Width: 80, Aside: image.Pt(36, 16), ClosedBy: keys.Bag, Entries: b.entries, OtherKey: b.press,
		Tips: []key.Binding{panel.Tip("enter", "use"), panel.Tip("x", "drop"), panel.Tip("g", "give"), panel.Tip("t", "throw")},
	}
	return b
}

func (b *bag) entries() (entries []menu.Entry) {
	carried := b.party.View.Me.Bag
	b.Title = fmt.Sprintf("Bag: %d of %d", len(carried), play.BagSize)
	for _, it := range carried {
		e := itemEntry(&b.party.View, it.Kind, it.Equipped)
		e.Choose = func() { b.handle(play.Use) }
		if it.Equipped {
			e.Value = it.Kind.Slot.String()
		}
		entries = append(entries, e)
	}
	if len(entries) == 0 {
		return []menu.Entry{{Label: "Nothing yet", Off: true}}
	}
	return entries
}

func (b *bag) press(name string) {
	if verb, ok := map[string]play.Verb{"x": play.Drop, "g": play.Give, "t": play.Throw}[name]; ok {
		b.handle(verb)
	}
}

// handle does something with the item under the cursor.
func (b *bag) handle(verb play.Verb) {
	carried := b.party.View.Me.Bag
	if b.Cursor >= len(carried) {
		return
	}
	it := carried[b.Cursor]
	if verb == play.Throw || verb == play.Use && it.Kind.Slot == content.Consumable {
		// The player goes back to the map, to see what it does. The hero must be out of the menu first.
		b.Env.Close()
		b.party.Do(play.Intent{Verb: play.Browse})
	}
	b.party.Do(play.Intent{Verb: verb, Object: it.ID})
}

// itemEntry says what a piece does, and for equipment what would change if it were put on.
func itemEntry(v *play.View, piece content.Piece, equipped bool) menu.Entry {
	e := menu.Entry{Glyph: rune(piece.Glyph), Ink: piece.Colour, Label: piece.Title(), About: piece.Title(), Notes: []panel.Span{
		panel.Ink(theme.Rarity(piece.Rarity), fmt.Sprintf("%s · %s", piece.Rarity, piece.Slot)),
		panel.Ink(theme.Paper, scene.DescribeItem(piece)),
		panel.Ink(theme.Ash, guide.Figures(content.BuiltIn(), piece)),
	}}
	if equipped || piece.Slot == content.Consumable {
		return e
	}
	bag, worn, heading := v.Me.Bag, content.Piece{}, "\nIf you put it on:"
	if i := slices.IndexFunc(bag, func(o play.Carried) bool { return o.Equipped && o.Kind.Slot == piece.Slot }); i >= 0 {
		worn, heading = bag[i].Kind, "\nIn place of "+bag[i].Kind.Title()+":"
	}
	e.Notes = append(e.Notes, panel.Ink(theme.Paper, heading))
	changes := guide.Compare(content.BuiltIn(), piece, worn)
	for _, change := range changes {
		if change.Better {
			e.Notes = append(e.Notes, panel.Ink(theme.Leaf, "↑ "+change.Text))
		} else {
			e.Notes = append(e.Notes, panel.Ink(theme.Ember, "↓ "+change.Text))
		}
	}
	if len(changes) == 0 {
		e.Notes = append(e.Notes, panel.Ink(theme.Ash, "the figures are the same"))
	}
	return e
}
