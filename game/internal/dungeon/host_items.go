package dungeon

import (
	"slices"

	"github.com/google/uuid"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/play"
	"lanternfall/net/room"
)

func (w *World) settleItems() {
	spent := w.Spent
	w.Spent = nil
	for _, id := range spent {
		if w.Ground.Store.Find(id) != nil {
			w.send(event{Execute: doRemove, Main: id, Ints: ints{0, int32(usedUp)}})
		}
	}
	for _, r := range slices.Clone(w.Requests) {
		if r.Trade {
			w.send(w.answerTrade(r)...)
		} else {
			w.send(w.answer(r))
		}
	}
	for _, c := range slices.Clone(w.Corpses) {
		w.send(event{Execute: doLooted, Ints: ints{int32(c.ID)}})
		switch species := w.Catalogue.Species.ByID(c.Species); {
		case species.Boss:
			w.dropForEach(floorgen.Treasure, c.Pos)
		case species.Disguised:
			w.dropForEach(floorgen.Gear, c.Pos)
		case w.Dice.IntN(100) < int(species.Drops):
			w.drop(w.loot(floorgen.Supplies), c.Pos, 0)
		}
	}
}

// answer judges a request by where the item is now, so the first to ask wins.
func (w *World) answer(r request) event {
	store := &w.Ground.Store
	it, to := store.Find(r.Item), w.hero(r.To)
	switch {
	case it == nil || r.To != 0 && (to == nil || !to.Seated()):
		return r.denial(notThere)
	case !mayMove(r, it) || r.To == 0 && !w.Ground.Terrain.Walkable(r.Pos):
		return r.denial(notThere)
	case store.Copies(it.GUID) > 1:
		return event{Execute: doRemove, Main: it.ID, Ints: ints{int32(r.ID), int32(duplicate)}}
	case r.To != 0 && !store.HasRoom(r.To):
		return r.denial(bagFull)
	default:
		return event{Execute: doMove, Main: it.ID, Target: r.To, Ints: ints{int32(r.ID)}, Vector: vector(r.Pos)}
	}
}

// answerTrade sells a stall's ware to a hero, or buys what the hero carries. The gold moves with the answer, so a lost request costs nothing.
func (w *World) answerTrade(r request) []event {
	store, what := &w.Ground.Store, w.find(r.Item)
	pay := func(gold int) event { return event{Execute: doPay, Ints: ints{int32(r.ID), int32(gold)}} }
	switch stall, it := what.fixture, what.item; {
	case !w.Ground.Place.Camp || w.hero(r.Hero) == nil:
	case stall != nil && stall.Kind == play.Stall:
		if !store.HasRoom(r.Hero) {
			return []event{r.denial(bagFull)}
		}
		ware := itemEvent(play.RecordItem{GUID: w.newGUID(), Kind: stall.Which}, stall.Pos)
		ware.Target = r.Hero
		return []event{pay(-w.priceAt(stall)), ware}
	case it == nil || it.Bag != r.Hero:
	case store.Copies(it.GUID) > 1:
		return []event{{Execute: doRemove, Main: it.ID, Ints: ints{int32(r.ID), int32(duplicate)}}}
	default:
		return []event{pay(w.kindOf(it).Worth()), {Execute: doRemove, Main: it.ID, Ints: ints{0, int32(usedUp)}}}
	}
	return []event{r.denial(notThere)}
}

func (w *World) priceAt(stall *Fixture) int {
	return w.Catalogue.Items.ByID(stall.Which).Price(w.Ground.Place.Depth)
}

func (r request) denial(why outcome) event {
	return event{Execute: doDeny, Ints: ints{int32(r.ID), int32(why)}}
}

func (w *World) loot(pass func(*content.Item) bool) *content.Item {
	return floorgen.Loot(w.Catalogue, w.Ground.Place.Depth, w.Dice, pass)
}

func mayMove(r request, it *item.Item) bool {
	if it.Bag != 0 {
		return it.Bag == r.Hero && r.To != r.Hero
	}
	return r.To == r.Hero && it.Pos == r.Pos && (it.For == 0 || it.For == r.Hero)
}

func (w *World) newGUID() play.GUID {
	// Neither the system's source nor a seeded one can fail.
	return uuid.Must(uuid.NewRandomFromReader(w.GUIDs))
}

func itemEvent(it play.RecordItem, at floor.Point) event {
	floats := [2]float32{float32(it.Kind), float32(it.Affixes[0] | it.Affixes[1]<<8)}
	return event{Execute: doItem, Floats: floats, Ints: item.Pack(it.GUID), Vector: vector(at)}
}

// drop makes a new item on the ground, kept for one hero or, with zero, for any.
func (w *World) drop(kind *content.Item, at floor.Point, keptFor play.Instance) {
	e := itemEvent(play.RecordItem{GUID: w.newGUID(), Kind: kind.ID, Affixes: floorgen.Affixes(w.Catalogue, w.Dice, kind)}, at)
	e.Main, e.Vector.Z = keptFor, 1
	w.send(e)
}

func (w *World) dropForEach(pass func(*content.Item) bool, at floor.Point) {
	for h := range w.party() {
		w.drop(w.loot(pass), at, h.ID)
	}
}

// Award lays a prize of that rarity beside a player's hero, kept for that hero. Only the host can, and only at a camp.
func (w *World) Award(player room.PlayerID, rarity content.Rarity) {
	h := first(w.Heroes, func(h *hero.Hero) bool { return h.Peer == player && !h.Bot && !h.Away })
	kind := w.loot(func(it *content.Item) bool { return it.Rarity == rarity })
	if h == nil || kind == nil || !w.isHost() || !w.Ground.Place.Camp {
		return
	}
	at := w.meetingPlace()
	if h.Seated() {
		at = h.Status.Pos
	}
	w.drop(kind, at, h.ID)
	w.settle()
}
