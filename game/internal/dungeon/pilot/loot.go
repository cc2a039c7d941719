package pilot

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
)

// isJunk reports whether what the hero wears outclasses an item, or it has the very same already.
func (b *bag) isJunk(it *item.Item) bool {
	kind := b.world.KindOf(it)
	if kind.Slot == content.Consumable || *b.Status.Slot(kind.Slot) == it.ID {
		return false
	}
	for other := range b.world.Carried(b.Hero) {
		first := it.Bag != b.ID || other.ID < it.ID || *b.Status.Slot(kind.Slot) == other.ID
		if other != it && first && b.world.KindOf(other) == kind {
			return true
		}
	}
	return b.figures().Equipment[kind.Slot-content.RightHand].Outclasses(kind)
}

// junk returns what the hero could drop or sell now and not miss, the cheapest first.
func (b *bag) junk() []*item.Item {
	junk := slices.DeleteFunc(slices.Collect(b.world.Carried(b.Hero)), func(it *item.Item) bool {
		return !b.atHand(it) || !b.isJunk(it)
	})
	slices.SortStableFunc(junk, func(x, y *item.Item) int {
		return b.world.KindOf(x).Worth() - b.world.KindOf(y).Worth()
	})
	return junk
}

func (b *bag) sellJunk() {
	junk := b.junk()
	switch {
	case !b.world.Floor().HasShop():
		b.tell(play.Cue{Kind: play.NoShop})
	case len(junk) == 0:
		b.tell(play.Cue{Kind: play.NoJunk})
	default:
		gold := 0
		for _, it := range junk {
			gold += b.world.KindOf(it).Worth()
			b.send(&event.AskTrade{Hero: b.ID, What: it.ID})
		}
		b.tell(play.Cue{Kind: play.SoldJunk, Amount: gold})
	}
}

// mayTake reports whether an item is on the ground, and kept for no other hero.
func (b *bag) mayTake(it *item.Item) bool { return it.Bag == 0 && (it.For == 0 || it.For == b.ID) }

// wants reports whether the hero would pick an item up. Bots leave shared loot to people.
func (b *bag) wants(it *item.Item) bool {
	if !b.mayTake(it) || slices.Contains(b.Discarded, it.ID) {
		return false
	}
	leftForPeople := b.Bot && it.For == 0 && b.world.PersonPlays()
	return !leftForPeople && b.hasPlaceFor(it)
}

// hasPlaceFor leaves junk lying unless it is asked for, and counts junk in a full bag as room.
func (b *bag) hasPlaceFor(it *item.Item) bool {
	if b.isJunk(it) && it.ID != b.Chosen {
		return false
	}
	return b.world.Ground.Store.HasRoom(b.ID) || len(b.junk()) > 0
}

// lootAt returns the first item on a tile that the hero wants, or nil.
func (b *bag) lootAt(at floor.Point) *item.Item {
	return pick.First(b.world.Ground.Store.Items, func(it *item.Item) bool { return it.Pos == at && b.wants(it) })
}

func (b *bag) pickUp() {
	it := b.lootAt(b.Status.Pos)
	if it == nil || b.askedFor(it) {
		return
	}
	if !b.world.Ground.Store.HasRoom(b.ID) {
		b.discard(b.junk()[0], b.Status.Pos)
	}
	b.ask(it, b.ID, b.Status.Pos)
}

// lookDown is the hero stepping onto a tile on purpose: it takes back what it dropped there, or learns why not.
// One who was sent to that very tile takes junk too. A bot takes nothing back, or it could swap a pile for ever.
func (b *bag) lookDown(sent bool) {
	if b.Status.Auto {
		return
	}
	for _, it := range b.world.Ground.Store.Items {
		if it.Pos != b.Status.Pos || !b.mayTake(it) {
			continue
		}
		b.Discarded = slices.DeleteFunc(b.Discarded, func(id play.Instance) bool { return id == it.ID })
		if sent {
			b.Chosen = it.ID
		}
		switch piece := b.world.KindOf(it); {
		case b.hasPlaceFor(it):
		case b.world.Ground.Store.HasRoom(b.ID):
			b.tell(play.Cue{Kind: play.LeftJunk, Item: piece})
		default:
			b.tell(play.Cue{Kind: play.BagFull, Item: piece})
		}
	}
}
