package pilot

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/pick"
	"lanternfall/game/internal/verb"
	"lanternfall/game/play"
)

// giveReach is how far a thing can be thrown to a friend.
const giveReach = 8

// bag is the part of a pilot that handles items. Only the host moves them, so it mostly asks.
type bag struct {
	actor `json:"-"`
	eyes  *eyes
	arms  *arms

	Discarded []play.Instance `json:"discarded"` // not to be picked up again by standing there
	Chosen    play.Instance   `json:"chosen"`    // to be picked up even if it is junk
}

// atHand reports whether the hero is free to do something with an item: not used, and not waiting on the host.
func (b *bag) atHand(it *item.Item) bool {
	return it != nil && it.Bag == b.ID && !slices.Contains(b.world.Spent, it.ID) && !b.askedFor(it)
}

func (b *bag) askedFor(it *item.Item) bool {
	return slices.ContainsFunc(b.world.Requests, func(r state.Request) bool {
		return r.Hero == b.ID && r.Item == it.ID
	})
}

func (b *bag) ask(it *item.Item, to play.Instance, at floor.Point) {
	b.send(&event.AskMove{Hero: b.ID, Item: it.ID, To: to, At: at})
}

func (b *bag) discard(it *item.Item, at floor.Point) {
	b.Discarded = append(b.Discarded, it.ID)
	b.ask(it, 0, at)
}

// handle acts on an intent that names an item in the bag.
func (b *bag) handle(in play.Intent) {
	it := b.world.Ground.Store.Find(in.Object)
	if !b.atHand(it) || !b.canAct() {
		return
	}
	switch in.Verb {
	case play.Use:
		if in.On {
			b.hurl(it, in.Pos)
		} else {
			b.use(it)
		}
	case play.Drop:
		b.discard(it, b.Status.Pos)
	case play.Give:
		if friend := b.nearestFriend(giveReach); friend != nil {
			b.ask(it, friend.ID, b.Status.Pos)
		} else {
			b.tell(play.Cue{Kind: play.NoFriendNear})
		}
	default:
	}
}

// trade asks to buy or sell. One trade waits at a time, so that no gold is promised twice.
func (b *bag) trade(id play.Instance) {
	w, what := b.world, b.world.Find(id)
	buying := what.Fixture != nil && what.Fixture.Kind == play.Stall
	switch {
	case !w.Floor().HasShop() || b.trading():
	case buying && w.PriceAt(what.Fixture) > b.Status.Gold:
		b.tell(play.Cue{Kind: play.TooLittleGold})
	case buying || b.atHand(what.Item):
		b.send(&event.AskTrade{Hero: b.ID, What: id})
	}
}

func (b *bag) nearestFriend(within int) *hero.Hero {
	return pick.Nearest(b.world.Heroes, b.Status.Pos, func(h *hero.Hero) (floor.Point, bool) {
		return h.Status.Pos, h != b.Hero && h.Seated() && floor.Within(b.Status.Pos, h.Status.Pos, within)
	})
}

// use drinks, reads or hurls a consumable, and puts anything else on or takes it off.
func (b *bag) use(it *item.Item) {
	kind := b.world.KindOf(it)
	switch {
	case kind.Slot == content.Consumable && b.forbids(kind.Item):
		b.tell(play.Cue{Kind: play.HealingVowed})
	case kind.Slot == content.Consumable:
		if aim, _, ok := b.eyes.aimFor(&kind.Action, kind.Name); ok {
			b.arms.consume(it, aim)
		}
	case *b.Status.Slot(kind.Slot) == it.ID:
		b.unequip(it)
	default:
		b.Status.Equip(it.ID, kind.Item)
	}
}

// hurl uses a consumable on a tile of the player's choice.
func (b *bag) hurl(it *item.Item, at floor.Point) {
	switch kind := b.world.KindOf(it); {
	case kind.Slot != content.Consumable || kind.Range == 0:
		b.use(it)
	case !b.world.Ground.Terrain.Walkable(at) || !b.world.InReach(b.Status.Pos, at, kind.Range):
		b.tell(play.Cue{Kind: play.OutOfRange, Name: kind.Name})
	default:
		b.arms.consume(it, at)
	}
}

// armFor puts a weapon in the hero's hand that suits a new job:
// the one that is there, the best in the bag, or else the job's own.
func (b *bag) armFor(job *content.Job) {
	w, hand := b.world, b.Status.Slot(content.RightHand)
	var best *item.Item
	for it := range w.Carried(b.Hero) {
		kind := w.KindOf(it)
		if !job.Suits(kind.Item) || kind.Issued() {
			continue
		}
		better := best == nil || best.ID != *hand && kind.Grade() > w.KindOf(best).Grade()
		if better || it.ID == *hand {
			best = it
		}
	}
	if best != nil {
		b.Status.Equip(best.ID, w.KindOf(best).Item)
		return
	}
	*hand = 0
	b.send(&event.AskWeapon{Hero: b.ID, Job: job.ID})
}

// equipIfBare also puts on a piece of the kit, in place of anything worse.
func (b *bag) equipIfBare(it *item.Item) {
	kind := b.world.KindOf(it)
	if kind.Slot == content.Consumable {
		return
	}
	worn := b.figures().Equipment[kind.Slot-content.RightHand]
	ofKit := slices.Contains(b.world.Catalogue.Kit(b.figures().Job), kind)
	if worn.Item == nil || ofKit && worn.Grade() <= kind.Grade() {
		b.Status.Equip(it.ID, kind.Item)
	}
}

// unequip reports whether the item was on.
func (b *bag) unequip(it *item.Item) bool {
	kind := b.world.KindOf(it)
	wasOn := b.Status.HasOn(it.ID, kind.Item)
	if wasOn {
		*b.Status.Slot(kind.Slot) = 0
	}
	return wasOn
}

// replace puts on the best that the bag has for the slot of an item that is gone.
func (b *bag) replace(gone *item.Item) {
	var best content.Piece
	for it := range b.world.Carried(b.Hero) {
		kind := b.world.KindOf(it)
		if kind.Slot == b.world.KindOf(gone).Slot && (best.Item == nil || kind.Grade() > best.Grade()) {
			best = kind
			b.Status.Equip(it.ID, kind.Item)
		}
	}
}

// quaff drinks the potion that does most good now, with least to spare.
func (b *bag) quaff() {
	var best *item.Item
	for _, it := range b.world.Ground.Store.Items {
		if b.atHand(it) && b.world.KindOf(it).Purpose == content.Heal &&
			(best == nil || b.goodOf(it) > b.goodOf(best)) {
			best = it
		}
	}
	switch {
	case !b.canAct():
	case best == nil:
		b.tell(play.Cue{Kind: play.NoPotion})
	case b.Status.Health >= b.figures().MaxHealth && !b.ails():
		b.tell(play.Cue{Kind: play.NotHurt})
	default:
		b.use(best)
	}
}

func (b *bag) ails() bool { return b.Status.Ailments != b.world.Catalogue.Boons(b.Status.Ailments) }

// goodOf scores a potion, in percent of full health. What it would waste counts half against it.
func (b *bag) goodOf(potion *item.Item) (score int) {
	const ofCure = 40
	missing := 100 - 100*b.Status.Health/b.figures().MaxHealth
	for _, step := range b.world.KindOf(potion).Steps {
		switch {
		case step.Do == verb.Heal:
			score += min(step.Amount, missing) - max(0, step.Amount-missing)/2
		case step.Do == verb.Cure && b.ails():
			score += ofCure
		}
	}
	return score
}
