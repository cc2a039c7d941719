package host

import (
	"slices"

	"github.com/google/uuid"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/net/room"
)

// removeSpent destroys the items that heroes have used.
func (h *Host) removeSpent() {
	spent := h.world.Spent
	h.world.Spent = nil
	for _, id := range spent {
		if h.world.Ground.Store.Find(id) != nil {
			h.send(&event.Remove{Item: id, Why: event.UsedUp})
		}
	}
}

func (h *Host) answerRequests() {
	for _, r := range slices.Clone(h.world.Requests) {
		switch {
		case r.Meeting != 0:
			h.send(h.answerOption(r)...)
		case r.WeaponOf != 0:
			h.issueWeapon(r)
		case r.Kit:
			h.reserve(withKit)
			h.send(&event.Pay{Request: r.ID})
			h.Outfit(h.world.Hero(r.Hero))
		case r.Trade:
			h.send(h.answerTrade(r)...)
		default:
			h.send(h.answerMove(r))
		}
	}
}

// issueWeapon gives a hero a job's first weapon, and takes back any that was issued before.
func (h *Host) issueWeapon(r state.Request) {
	w, asker := h.world, h.world.Hero(r.Hero)
	h.send(&event.Pay{Request: r.ID})
	if asker == nil {
		return
	}
	for _, it := range slices.Clone(w.Ground.Store.Items) {
		if (it.Bag == asker.ID || it.Bag == 0 && it.For == asker.ID) && w.KindOf(it).Issued() {
			h.send(&event.Remove{Item: it.ID, Why: event.UsedUp})
		}
	}
	h.unpack(asker, play.RecordItem{GUID: h.newGUID(), Kind: w.Catalogue.Jobs.ByID(r.WeaponOf).Weapon().ID})
}

// answerMove judges a request by where the item is now, so the first to ask wins.
func (h *Host) answerMove(r state.Request) event.ByHost {
	store := &h.world.Ground.Store
	it, to := store.Find(r.Item), h.world.Hero(r.To)
	switch {
	case it == nil || r.To != 0 && (to == nil || !to.Seated()):
		return &event.Deny{Request: r.ID, Why: event.NotThere}
	case !mayMove(r, it) || r.To == 0 && !h.world.Ground.Terrain.Walkable(r.Pos):
		return &event.Deny{Request: r.ID, Why: event.NotThere}
	case store.Copies(it.GUID) > 1:
		return &event.Remove{Request: r.ID, Item: it.ID, Why: event.Duplicate}
	case r.To != 0 && !store.HasRoom(r.To):
		return &event.Deny{Request: r.ID, Why: event.BagFull}
	default:
		return &event.Move{Request: r.ID, Item: it.ID, Bag: r.To, At: r.Pos}
	}
}

func mayMove(r state.Request, it *item.Item) bool {
	if it.Bag != 0 {
		return it.Bag == r.Hero && r.To != r.Hero
	}
	return r.To == r.Hero && it.Pos == r.Pos && (it.For == 0 || it.For == r.Hero)
}

// answerTrade sells a stall's ware to a hero, or buys what the hero carries.
// The gold moves with the answer, so a lost request costs nothing.
func (h *Host) answerTrade(r state.Request) []event.ByHost {
	w, store := h.world, &h.world.Ground.Store
	what := w.Find(r.Item)
	switch stall, it := what.Fixture, what.Item; {
	case !w.Floor().HasShop() || w.Hero(r.Hero) == nil:
	case stall != nil && stall.Kind == play.Stall:
		if !store.HasRoom(r.Hero) {
			return []event.ByHost{&event.Deny{Request: r.ID, Why: event.BagFull}}
		}
		return []event.ByHost{
			&event.Pay{Request: r.ID, Gold: -w.PriceAt(stall)},
			&event.Item{GUID: h.newGUID(), Kind: stall.Which, Bag: r.Hero, At: stall.Pos, Found: !w.Ground.Place.Camp},
		}
	case it == nil || it.Bag != r.Hero:
	case store.Copies(it.GUID) > 1:
		return []event.ByHost{&event.Remove{Request: r.ID, Item: it.ID, Why: event.Duplicate}}
	default:
		return []event.ByHost{
			&event.Pay{Request: r.ID, Gold: w.KindOf(it).Worth()}, &event.Remove{Item: it.ID, Why: event.UsedUp},
		}
	}
	return []event.ByHost{&event.Deny{Request: r.ID, Why: event.NotThere}}
}

func (h *Host) lootCorpses() {
	for _, c := range slices.Clone(h.world.Corpses) {
		h.reserve(withLoot)
		h.send(&event.Looted{Corpse: c.ID})
		h.markDeath(c)
		switch species := h.world.Catalogue.Species.ByID(c.Species); {
		case species.Boss:
			h.DropForEach(floorgen.Treasure, c.Pos)
		case species.Disguised:
			h.DropForEach(floorgen.Gear, c.Pos)
		case h.chance.Dice.IntN(100) < h.dropChance(species):
			h.Drop(h.loot(floorgen.Supplies), c.Pos, 0)
		}
	}
}

// loot draws a kind of item that passes the test, or returns nil if none does.
func (h *Host) loot(pass func(*content.Item) bool) *content.Item {
	depth := h.world.Ground.Place.Depth
	if h.world.Ground.Lantern.Low() {
		depth += lowLanternFloors
	}
	return floorgen.Loot(h.world.Stock(), depth, h.chance.Dice, pass)
}

// While the Lantern is low, loot is as rare as it is this many floors down, and drops twice as often.
const lowLanternFloors = 8

func (h *Host) dropChance(species *content.Species) int {
	if h.world.Ground.Lantern.Low() {
		return 2 * int(species.Drops)
	}
	return int(species.Drops)
}

func (h *Host) newGUID() play.GUID {
	// Neither the system's source nor a seeded one can fail.
	return uuid.Must(uuid.NewRandomFromReader(h.chance.GUIDs))
}

// Drop makes a new item on the ground, kept for one hero or, with zero, for any.
func (h *Host) Drop(kind *content.Item, at floor.Point, keptFor play.Instance) {
	h.send(&event.Item{
		GUID: h.newGUID(), Kind: kind.ID, Affixes: floorgen.Affixes(h.world.Catalogue, h.chance.Dice, kind),
		At: at, KeptFor: keptFor, Found: true,
	})
}

// DropForEach draws an item for each hero with a seat, and keeps it for that hero. Gear is of a kind that it lacks.
func (h *Host) DropForEach(pass func(*content.Item) bool, at floor.Point) {
	for member := range h.world.Party() {
		has := map[*content.Item]bool{}
		for it := range h.world.Carried(member) {
			has[h.world.KindOf(it).Item] = true
		}
		fresh := h.loot(func(it *content.Item) bool { return pass(it) && (it.Slot == content.Consumable || !has[it]) })
		if fresh == nil {
			fresh = h.loot(pass)
		}
		h.Drop(fresh, at, member.ID)
	}
}

// Outfit gives a hero who has joined far down each piece of the kit that it has nothing better than, and potions.
func (h *Host) Outfit(who *hero.Hero) {
	w := h.world
	if who == nil || w.Ground.Place.Depth <= content.FloorsPerBiome {
		return
	}
	var has []content.Piece
	potions := kitPotions
	for it := range w.Carried(who) {
		has = append(has, w.KindOf(it))
		if w.KindOf(it).Purpose == content.Heal {
			potions--
		}
	}
	for _, piece := range w.Catalogue.Kit(w.Figures(who).Job) {
		if !slices.ContainsFunc(has, func(own content.Piece) bool { return own.Outclasses(piece) }) {
			h.giveWith(who, piece.Item, piece.AffixIDs())
		}
	}
	for range potions {
		h.give(who, w.Catalogue.Potion())
	}
}

// Award lays a prize of that rarity beside a player's hero, kept for that hero. Only the host can.
// If it is a weapon, it suits the hero's job.
func (h *Host) Award(player room.PlayerID, rarity content.Rarity) (awarded bool) {
	winner := pick.First(h.world.Heroes, func(o *hero.Hero) bool { return o.Peer == player && !o.Bot && !o.Away })
	if winner == nil || !h.world.IsHost() {
		return false
	}
	job := h.world.Catalogue.Jobs.ByID(winner.Status.Job)
	kind := h.loot(func(it *content.Item) bool {
		return it.Rarity == rarity && (it.Slot != content.RightHand || job.Suits(it))
	})
	if kind == nil {
		return false
	}
	at := h.meetingPlace()
	if winner.Seated() {
		at = winner.Status.Pos
	}
	h.Drop(kind, at, winner.ID)
	return true
}
