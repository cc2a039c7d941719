package dungeon

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"lanternfall/game/content"
	"lanternfall/game/guide"
	"lanternfall/game/play"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/theme"
)

// bag is the menu of what the hero carries.
type bag struct {
	menu.Model
	dungeon *Model
	held    content.Piece // under the cursor when it was last used, for the cursor to follow as the bag is sorted again
}

func newBag(m *Model) *bag {
	b := &bag{dungeon: m}
	b.Model = menu.Model{
		Env: m.env, Width: 80, Aside: image.Pt(36, 16), ClosedBy: keys.Bag, Entries: b.entries, OtherKey: b.press,
	}
	return b
}

// tips names what Enter would do to the thing under the cursor, and the keys that suit it.
func (b *bag) tips() []key.Binding {
	s, filled := b.current()
	tips := []key.Binding{panel.Tip("enter", "put on"), panel.Tip("x", "drop"), panel.Tip("g", "give")}
	switch {
	case !filled:
		tips = tips[:0]
	case s.Equipped:
		tips[0] = panel.Tip("enter", "take off")
	case s.Kind.Slot == content.Consumable:
		tips[0] = panel.Tip("enter", "use")
		tips = append(tips, b.Env.Tip(keys.Belt()[0], "and on: to the belt"))
	}
	if b.nearShop() {
		tips = slices.Insert(tips, 0, panel.Tip("right", "shop"))
	}
	return tips
}

func (b *bag) nearShop() bool { return b.dungeon.view.Trades() && !b.dungeon.view.Watching() }

// Update implements screen.Model.
func (b *bag) Update(msg tea.Msg) tea.Cmd {
	if _, refreshed := msg.(party.Refreshed); refreshed && b.held.Item != nil {
		b.Cursor = max(0, slices.IndexFunc(stacksOf(&b.dungeon.view.Me), func(s stack) bool {
			return s.Kind == b.held
		}))
		b.held = content.Piece{}
	}
	return b.Model.Update(msg)
}

func (b *bag) entries() (entries []menu.Entry) {
	v := b.dungeon.view
	b.Tips = b.tips()
	b.Title = fmt.Sprintf("Bag: %d of %d", len(v.Me.Bag), play.BagSize)
	for _, s := range stacksOf(&v.Me) {
		e := stackEntry(b.Env.Art, v, s)
		e.Choose = func() { b.handle(play.Use) }
		switch slot := slices.Index(b.dungeon.belt.slots[:], s.Kind.Item); {
		case s.Equipped:
			e.Value = "in use"
		case slot >= 0:
			e.Value = "key " + b.Env.Keys.Label(keys.Belt()[slot])
		case v.Me.IsJunk(s.Carried):
			e.Value = "junk"
		}
		entries = append(entries, e)
	}
	if len(entries) == 0 {
		return []menu.Entry{{Label: "Nothing yet", Off: true}}
	}
	return entries
}

func (b *bag) current() (stack, bool) {
	if stacks := stacksOf(&b.dungeon.view.Me); b.Cursor < len(stacks) {
		return stacks[b.Cursor], true
	}
	return stack{}, false
}

func (b *bag) press(name string) {
	s, filled := b.current()
	verb, handles := map[string]play.Verb{"x": play.Drop, "g": play.Give}[name]
	switch action := b.Env.Keys.Action(name); {
	case b.nearShop() && menu.Sideways(b.Env.Keys, name) != 0:
		b.Env.Close()
		b.dungeon.openShop()
	case handles:
		b.handle(verb)
	case filled && s.Kind.Slot == content.Consumable && slices.Contains(keys.Belt(), action):
		b.dungeon.belt.assign(slices.Index(keys.Belt(), action), s.Kind.Item)
		b.dungeon.noteBelt()
	}
}

// handle does something with the item under the cursor.
func (b *bag) handle(verb play.Verb) {
	m := b.dungeon
	s, ok := b.current()
	if !ok {
		return
	}
	consumable := s.Kind.Slot == content.Consumable
	if verb == play.Use && consumable {
		// The player goes back to the map, to see what it does. The hero must be out of the menu first.
		b.Env.Close()
		m.party.Do(play.Intent{Verb: play.Browse})
	}
	if verb == play.Use {
		b.held = s.Kind
	}
	if consumable && verb == play.Use {
		m.useItem(s.Kind.Item)
	} else {
		m.party.Do(play.Intent{Verb: verb, Object: s.ID})
	}
}

func stackEntry(art scene.Art, v *play.View, s stack) menu.Entry {
	e := itemEntry(art, v, s.Kind, s.Equipped)
	e.Label = strings.TrimSpace(e.Label + " " + s.times())
	return e
}

// itemEntry says what a piece does, and for equipment what would change if it were put on.
func itemEntry(art scene.Art, v *play.View, piece content.Piece, equipped bool) menu.Entry {
	e := menu.Entry{Glyph: rune(piece.Glyph), Ink: piece.Colour, Label: piece.Title(), Picture: art.Item(piece.Item),
		LabelInk: theme.Rarity(piece.Rarity), About: piece.Title(), Notes: []panel.Span{
			panel.Ink(theme.Rarity(piece.Rarity), fmt.Sprintf("%s · %s", piece.Rarity, piece.Slot)),
			panel.Ink(theme.Paper, scene.DescribeItem(piece)),
			panel.Ink(theme.Ash, guide.Figures(v.Catalogue, piece)),
		}}
	if equipped && v.Me.Hold.Holds() {
		e.Notes = append(e.Notes, panel.Ink(theme.Flame, "\n"+describeHold(v.Me.Hold)))
	}
	if equipped || piece.Slot == content.Consumable {
		return e
	}
	worn, heading := v.Me.Worn(piece.Slot), "\nIf you put it on:"
	if worn.Item != nil {
		heading = "\nIn place of " + worn.Title() + ":"
	}
	e.Notes = append(e.Notes, panel.Ink(theme.Paper, heading))
	changes := guide.Compare(v.Catalogue, piece, worn)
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

func describeHold(h content.Hold) string {
	return fmt.Sprintf("This floor holds your gear to %v of its attack and %v of its defence. Deeper, it gives more.",
		h.Offence, h.Defence)
}
