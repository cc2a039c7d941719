package dungeon

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"lanternfall/game/aim"
	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/ui/internal/keys"
)

// stack is the things in a bag that are alike.
type stack struct {
	play.Carried // the first of them
	count        int
}

func (s stack) times() string {
	if s.count == 1 {
		return ""
	}
	return fmt.Sprint("×", s.count)
}

// stacksOf sorts a bag: what is worn, then supplies by their purpose, spare gear with the best first, and junk.
func stacksOf(me *play.Me) (stacks []stack) {
	for _, it := range me.Bag {
		alike := func(s stack) bool { return s.Kind == it.Kind && s.Equipped == it.Equipped }
		if i := slices.IndexFunc(stacks, alike); i >= 0 {
			stacks[i].count++
		} else {
			stacks = append(stacks, stack{it, 1})
		}
	}
	purposes := []content.Purpose{
		content.Heal, content.Cure, content.Revive, content.Harm, content.Protect, content.Boost, content.Escape,
		content.Other,
	}
	rank := func(s stack) []int {
		switch {
		case s.Equipped:
			return []int{0, int(s.Kind.Slot)}
		case s.Kind.Slot == content.Consumable:
			return []int{1, slices.Index(purposes, s.Kind.Purpose)}
		case me.IsJunk(s.Carried):
			return []int{3, int(s.Kind.Slot)}
		default:
			return []int{2, int(s.Kind.Slot), -s.Kind.Grade()}
		}
	}
	slices.SortFunc(stacks, func(a, b stack) int {
		return cmp.Or(slices.Compare(rank(a), rank(b)), cmp.Compare(a.Kind.Title(), b.Kind.Title()))
	})
	return stacks
}

func suppliesOf(me *play.Me) []stack {
	return slices.DeleteFunc(stacksOf(me), func(s stack) bool { return s.Kind.Slot != content.Consumable })
}

// belt gives kinds of consumable a key each. A kind keeps its key for as long as any is left, so that no key changes
// under a finger.
type belt struct {
	wearer     play.Instance
	slots      [keys.BeltSlots]*content.Item
	restsUntil [keys.BeltSlots]time.Time
	supplies   []stack // all in the bag
}

// restTime is how long an emptied slot stays so, in case its key is pressed once too often.
const restTime = 3 * time.Second

// useItem is the message of a click on a consumable.
type useItem struct{ kind *content.Item }

func (b *belt) find(kind *content.Item) (stack, bool) {
	if i := slices.IndexFunc(b.supplies, func(s stack) bool { return s.Kind.Item == kind }); i >= 0 {
		return b.supplies[i], true
	}
	return stack{}, false
}

// refill follows the bag. Healing potions have a key of their own. A new thing to aim takes the place of one that needs
// no aim.
func (b *belt) refill(me *play.Me, now time.Time) {
	before := *b
	b.supplies = suppliesOf(me)
	for slot, kind := range b.slots {
		if _, left := b.find(kind); kind != nil && !left {
			b.slots[slot], b.restsUntil[slot] = nil, now.Add(restTime)
		}
	}
	for _, s := range b.supplies {
		kind := s.Kind.Item
		if kind.Purpose == content.Heal && !aim.Needed(&kind.Action) || slices.Contains(b.slots[:], kind) {
			continue
		}
		slot := b.freeSlot(now)
		if _, known := before.find(kind); slot < 0 && !known && aim.Needed(&kind.Action) {
			slot = slices.IndexFunc(b.slots[:], func(other *content.Item) bool {
				return other != nil && !aim.Needed(&other.Action)
			})
		}
		if slot >= 0 {
			b.slots[slot] = kind
		}
	}
}

// followBelt refills the belt, which starts as the hero's save has it, and notes its places for the next save.
func (m *Model) followBelt(now time.Time) {
	b, me := &m.belt, &m.view.Me
	if me.ID == 0 {
		return
	}
	if b.wearer != me.ID {
		b.wearer, b.slots = me.ID, [keys.BeltSlots]*content.Item{}
		saved := m.party.Session.Belt()
		for slot, id := range saved[:min(len(saved), len(b.slots))] {
			b.slots[slot] = m.env.Pack.Catalogue.Items.ByID(id)
		}
	}
	b.refill(me, now)
	m.noteBelt()
}

func (m *Model) noteBelt() {
	var ids [keys.BeltSlots]content.ID
	for slot, kind := range m.belt.slots {
		if kind != nil {
			ids[slot] = kind.ID
		}
	}
	m.party.Session.SetBelt(ids[:])
}

func (b *belt) freeSlot(now time.Time) int {
	for slot, kind := range b.slots {
		if kind == nil && !now.Before(b.restsUntil[slot]) {
			return slot
		}
	}
	return -1
}

// assign puts a kind in a slot, and what was there in the slot that it came from.
func (b *belt) assign(slot int, kind *content.Item) {
	if from := slices.Index(b.slots[:], kind); from >= 0 {
		b.slots[from] = b.slots[slot]
	}
	b.slots[slot] = kind
}
