package host

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/fixture"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/internal/verb"
	"lanternfall/game/play"
)

// answerOption grants an option if it is still open, so of two answers to a shared event the first wins.
func (h *Host) answerOption(r state.Request) []event.ByHost {
	w := h.world
	f := w.Find(r.Meeting).Fixture
	if !state.MayChoose(w, w.Hero(r.Hero), f, r.Option, r.Item) {
		return []event.ByHost{&event.Deny{Request: r.ID, Why: event.NotThere}}
	}
	option, target := w.Floor().Option(f, r.Option), r.Hero
	if option.Takes != content.NoItem {
		target = r.Item
	}
	drawn := h.chance.Dice.IntN(len(option.Outcomes))
	return []event.ByHost{
		&event.Pay{Request: r.ID, Gold: -option.Price(w.Ground.Place.Depth)},
		&event.Answer{Meeting: f.ID, Hero: r.Hero, Option: r.Option, Outcome: drawn},
		h.hazard(option.Outcomes[drawn].Execute, f.ID, target, f.Pos),
	}
}

// doDealing carries out the steps that events, services and twists are made of.
func (h *Host) doDealing(d state.HostDeed) {
	w := h.world
	it := w.Ground.Store.Find(d.Target)
	switch {
	case d.Do == verb.Gift:
		h.gift(d)
	case d.Do == verb.Ambush:
		h.Ambush(d.Origin)
	case d.Do == verb.Champion:
		w.GatherCrowd()
		elite := floorgen.Champion(w.Catalogue, w.Ground.Place.Depth, h.chance.Dice)
		places := w.FreeNear(d.Origin, ambushDistance, 1)
		if elite != nil && places != nil {
			h.Spawn(elite, places[0])
		}
	case it == nil:
	case d.Do == verb.Forfeit:
		h.send(&event.Remove{Item: it.ID, Why: event.UsedUp})
	case d.Do == verb.Temper:
		h.temper(it, d.Affix.Get())
	case d.Do == verb.Transmute:
		h.transmute(it)
	}
}

// gift gives an item, or with none named a treasure, to the hero who chose, or with none to each.
func (h *Host) gift(d state.HostDeed) {
	for member := range h.world.Party() {
		if d.Hero != nil && d.Hero != member {
			continue
		}
		for range d.Amount {
			kind := d.Item.Get()
			if kind == nil {
				kind = h.loot(floorgen.Treasure)
			}
			h.give(member, kind)
		}
	}
}

// give puts a new item in a hero's bag, or at its feet if that is full.
func (h *Host) give(to *hero.Hero, kind *content.Item) {
	if kind == nil {
		return
	}
	h.giveWith(to, kind, floorgen.Affixes(h.world.Catalogue, h.chance.Dice, kind))
}

func (h *Host) giveWith(to *hero.Hero, kind *content.Item, affixes content.Affixes) {
	w := h.world
	made := &event.Item{
		GUID: h.newGUID(), Kind: kind.ID, Affixes: affixes,
		Bag: to.ID, At: to.Status.Pos, Found: !w.Ground.Place.Camp,
	}
	if !w.Ground.Store.HasRoom(to.ID) {
		made.Bag, made.KeptFor = 0, to.ID
	}
	h.send(made)
}

// temper adds an affix to an item: the one named, or else any that it lacks.
func (h *Host) temper(it *item.Item, affix *content.Affix) {
	if affix == nil {
		lacking := slices.DeleteFunc(slices.Clone(h.world.Catalogue.Affixes), func(a *content.Affix) bool {
			return slices.Contains(it.Affixes[:], a.ID)
		})
		if len(lacking) == 0 {
			return
		}
		affix = lacking[h.chance.Dice.IntN(len(lacking))]
	}
	h.send(&event.Temper{Item: it.ID, Affixes: it.Affixes.With(affix.ID)})
}

// transmute replaces an item with another for the same slot, one rarity better if there is any.
func (h *Host) transmute(it *item.Item) {
	old, holder := h.world.KindOf(it), h.world.Hero(it.Bag)
	better := h.loot(func(kind *content.Item) bool {
		return kind.Slot == old.Slot && kind != old.Item && kind.Rarity == min(old.Rarity+1, content.Legendary)
	})
	if better != nil && holder != nil {
		h.send(&event.Remove{Item: it.ID, Why: event.UsedUp})
		h.give(holder, better)
	}
}

// pitches are where the folk stand, from a camp's fire.
var pitches = []floor.Point{{X: -3, Y: -2}, {X: 3, Y: -2}, {X: -3, Y: 2}, {X: 3, Y: 2}, {Y: -3}, {Y: 3}}

// houseFolk brings to a camp the folk that anyone here has freed, whenever that hero comes.
func (h *Host) houseFolk() {
	w := h.world
	fire := w.Floor().Find(play.Campfire, false)
	if !w.Ground.Place.Camp || fire == nil {
		return
	}
	var freed content.Set
	for _, o := range w.Heroes {
		if !o.Away {
			freed |= o.Status.Folk
		}
	}
	for i, folk := range w.Catalogue.Folk {
		housed := func(f *fixture.Fixture) bool { return f.Kind == play.Resident && f.Which == folk.ID }
		if !freed.Has(folk.ID) || slices.ContainsFunc(w.Ground.Fixtures, housed) {
			continue
		}
		for reach := range w.Finder.Flood(fire.Pos.Add(pitches[i%len(pitches)]), floor.Inside) {
			if w.Ground.Terrain.At(reach.Point).Bare() && w.FixtureAt(reach.Point) == nil {
				h.send(&event.Fixture{Kind: play.Resident, Which: folk.ID, At: reach.Point})
				break
			}
		}
	}
}

// lightLamps keeps the town as bright as anyone here has made it.
func (h *Host) lightLamps() {
	w := h.world
	if w.Ground.Place != play.Town {
		return
	}
	light := w.Light()
	for _, f := range w.Ground.Fixtures {
		if f.Kind == play.Lamp && f.Spent != (w.Catalogue.Lamps.ByID(f.Which).Light > light) {
			h.Switch(f, !f.Spent, 0)
		}
	}
}
