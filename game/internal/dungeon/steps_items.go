package dungeon

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/play"
)

const (
	maxItems    = maxHeroes*play.BagSize + 256
	maxRequests = 256
)

// request asks the host to move an item into a bag, or onto the ground if To is zero.
type request struct {
	_              struct{} `cbor:",toarray"`
	ID             play.Instance
	Hero, Item, To play.Instance
	Pos            floor.Point
	Trade          bool // Item is a stall to buy from, or a thing to sell
}

// corpse is a death whose loot the host has yet to draw.
type corpse struct {
	_       struct{} `cbor:",toarray"`
	ID      play.Instance
	Species content.ID
	Pos     floor.Point
}

// outcome is why the host did not do as asked, or why an item ceased to be.
type outcome int32

const (
	usedUp outcome = iota
	duplicate
	notThere
	bagFull
)

func (w *World) makeItem(c *call) error {
	it := &item.Item{
		ID: c.Instance(), Kind: idOf(c.Floats[0]), GUID: item.Unpack(c.Ints),
		Bag: c.Target, Pos: c.pos, For: c.Main, Found: c.Vector.Z != 0,
		Affixes: content.Affixes{idOf(c.Floats[1]) & 0xff, idOf(c.Floats[1]) >> 8},
	}
	if !w.validItem(it) || !w.canHold(c) || len(w.Ground.Store.Items) >= maxItems {
		return errBadFields
	}
	w.Ground.Store.Add(it)
	w.stow(c.target.hero, it)
	return nil
}

// canHold reports whether the call's target is the ground, or a bag with room.
func (w *World) canHold(c *call) bool {
	return c.Target == 0 || c.target.hero != nil && w.Ground.Store.HasRoom(c.Target)
}

// stow has the hero's own peer put a new item to use, if its slot is empty.
func (w *World) stow(h *hero.Hero, it *item.Item) {
	if w.pilotOf(h) != nil {
		w.equipIfBare(h, it)
	}
}

func (w *World) equipIfBare(h *hero.Hero, it *item.Item) {
	if kind := w.kindOf(it); kind.Slot != content.Consumable && w.figures(h).Equipment[kind.Slot-content.RightHand].Item == nil {
		h.Status.Equip(it.ID, kind.Item)
	}
}

func (w *World) requestMove(c *call) error {
	if len(w.Requests) >= maxRequests {
		return errBadFields
	}
	w.Requests = append(w.Requests, request{ID: c.Instance(), Hero: c.Main, Item: c.Target, To: play.Instance(c.Ints[0]), Pos: c.pos})
	return nil
}

func (w *World) requestTrade(c *call) error {
	if err := w.requestMove(c); err != nil {
		return err
	}
	w.Requests[len(w.Requests)-1].Trade = true
	return nil
}

// pay has the hero's own peer settle a trade that the host has made.
func (w *World) pay(c *call) error {
	if p := w.pilotOf(w.answered(c)); p != nil {
		p.Status.Gold = min(max(0, p.Status.Gold+int(c.Ints[1])), play.MaxFigure)
	}
	return nil
}

// answered drops the request that a host's event names, and returns who made it.
func (w *World) answered(c *call) (asker *hero.Hero) {
	w.Requests = slices.DeleteFunc(w.Requests, func(r request) bool {
		if r.ID != play.Instance(c.Ints[0]) {
			return false
		}
		asker = w.hero(r.Hero)
		return true
	})
	return asker
}

func (w *World) moveItem(c *call) error {
	it := c.main.item
	if it == nil || !w.canHold(c) {
		return errBadFields
	}
	w.answered(c)
	from, to, name := w.hero(it.Bag), c.target.hero, w.kindOf(it).Title()
	w.Ground.Store.Move(it, c.Target, c.pos)
	w.unequip(from, it)
	w.stow(to, it)
	switch {
	case from != nil && to != nil:
		w.say(play.Good, from.Name+" gives "+to.Name+": "+name+".")
	case to != nil:
		w.tell(to, play.Good, "You pick up: "+name+".")
	default:
		w.tell(from, play.Note, "You let go of: "+name+".")
	}
	return nil
}

func (w *World) unequip(h *hero.Hero, it *item.Item) {
	if slot := w.kindOf(it).Slot; w.pilotOf(h) != nil && slot != content.Consumable && *h.Status.Slot(slot) == it.ID {
		*h.Status.Slot(slot) = 0
	}
}

func (w *World) removeItem(c *call) error {
	it := c.main.item
	if it == nil {
		return errBadFields
	}
	if asker := w.answered(c); outcome(c.Ints[1]) == duplicate {
		w.tell(asker, play.Bad, w.kindOf(it).Title()+" crumbles: the very same one is already in this dungeon.")
	}
	w.unequip(w.hero(it.Bag), it)
	w.Ground.Store.Destroy(func(o *item.Item) bool { return o == it })
	w.Spent = slices.DeleteFunc(w.Spent, func(id play.Instance) bool { return id == it.ID })
	return nil
}

func (w *World) denyMove(c *call) error {
	if asker := w.answered(c); outcome(c.Ints[1]) == bagFull {
		w.tell(asker, play.Bad, "There is no room in the bag.")
	} else {
		w.tell(asker, play.Note, "Too late: it is gone.")
	}
	return nil
}

func (w *World) clearCorpse(c *call) error {
	w.Corpses = slices.DeleteFunc(w.Corpses, func(o corpse) bool { return o.ID == play.Instance(c.Ints[0]) })
	return nil
}
