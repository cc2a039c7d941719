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
	giveReach  = 3
	throwReach = 6
)

// atHand reports whether a hero is free to do something with an item: not used, and not waiting on the host.
func (w *World) atHand(p *pilot, it *item.Item) bool {
	return it != nil && it.Bag == p.ID && !slices.Contains(w.Spent, it.ID) && !w.askedFor(p, it)
}

func (w *World) askedFor(p *pilot, it *item.Item) bool {
	return slices.ContainsFunc(w.Requests, func(r request) bool { return r.Hero == p.ID && r.Item == it.ID })
}

func (w *World) ask(p *pilot, it *item.Item, to play.Instance, at floor.Point) {
	w.send(event{Execute: askMove, Main: p.ID, Target: it.ID, Ints: ints{int32(to)}, Vector: vector(at)})
}

func (w *World) handleItem(p *pilot, in play.Intent) {
	it, s := w.Ground.Store.Find(in.Object), &p.Status
	if !w.atHand(p, it) || !w.canAct(p) {
		return
	}
	switch in.Verb {
	case play.Use:
		w.use(p, it)
	case play.Drop:
		p.discarded = append(p.discarded, it.ID)
		w.ask(p, it, 0, s.Pos)
	case play.Throw:
		w.throw(p, it)
	case play.Give:
		if friend := w.nearestFriend(p, giveReach); friend != nil {
			w.ask(p, it, friend.ID, s.Pos)
		} else {
			w.tell(p.Hero, play.Note, "No friend is near enough. Throw it instead.")
		}
	default:
	}
}

// trade asks to buy or sell. One trade waits at a time, so that no gold is promised twice.
func (w *World) trade(p *pilot, what play.Instance) {
	stall, it := w.find(what).fixture, w.find(what).item
	switch {
	case !w.Ground.Place.Camp || slices.ContainsFunc(w.Requests, func(r request) bool { return r.Trade && r.Hero == p.ID }):
	case stall != nil && stall.Kind == play.Stall && w.priceAt(stall) > p.Status.Gold:
		w.tell(p.Hero, play.Note, "You have too little gold for that.")
	case stall != nil && stall.Kind == play.Stall || w.atHand(p, it):
		w.send(event{Execute: askTrade, Main: p.ID, Target: what})
	}
}

func (w *World) nearestFriend(p *pilot, within int) *hero.Hero {
	return nearest(w.Heroes, p.Status.Pos, func(h *hero.Hero) (floor.Point, bool) {
		return h.Status.Pos, h != p.Hero && h.Seated() && floor.Within(p.Status.Pos, h.Status.Pos, within)
	})
}

// throw hurls a weapon of war at the target, and anything else toward a friend, or else ahead.
func (w *World) throw(p *pilot, it *item.Item) {
	if kind := w.kindOf(it); kind.Slot == content.Consumable && kind.Range > 0 {
		w.use(p, it)
		return
	}
	lands := p.Status.Pos
	toward := lands.Add(p.Status.Facing.Delta().Mul(throwReach))
	if friend := w.nearestFriend(p, throwReach); friend != nil {
		toward = friend.Status.Pos
	}
	for q := range floor.Line(lands, toward) {
		if !w.Ground.Terrain.Walkable(q) {
			break
		}
		lands = q
	}
	p.discarded = append(p.discarded, it.ID)
	w.ask(p, it, 0, lands)
}

func (w *World) use(p *pilot, it *item.Item) {
	kind := w.kindOf(it)
	switch {
	case kind.Slot == content.Consumable:
		if aim, _, ok := w.aimFor(p, &kind.Action, kind.Name); ok {
			p.spending = momentTime
			w.perform(p, &kind.Action, it.ID, aim)
		}
	case *p.Status.Slot(kind.Slot) == it.ID:
		w.unequip(p.Hero, it)
	default:
		p.Status.Equip(it.ID, kind.Item)
	}
}

// quaff drinks the potion that does most good now, with least to spare.
func (w *World) quaff(p *pilot) {
	s, figures := &p.Status, w.figures(p.Hero)
	ails := s.Ailments != w.Catalogue.Boons(s.Ailments)
	missing := 100 - 100*s.Health/figures.MaxHealth
	good := func(kind content.Piece) (score int) {
		for _, step := range kind.Steps {
			switch {
			case step.Do == "heal":
				score += min(step.Amount, missing) - max(0, step.Amount-missing)/2
			case step.Do == "cure" && figures.Withers:
				score += 100
			case step.Do == "cure" && ails:
				score += 40
			}
		}
		return score
	}
	var best *item.Item
	for _, it := range w.Ground.Store.Items {
		if kind := w.kindOf(it); w.atHand(p, it) && kind.Purpose == content.Heal && (best == nil || good(kind) > good(w.kindOf(best))) {
			best = it
		}
	}
	switch {
	case !w.canAct(p):
	case best == nil:
		w.tell(p.Hero, play.Note, "You have no healing potion.")
	case s.Health >= figures.MaxHealth && !ails:
		w.tell(p.Hero, play.Note, "You are not hurt.")
	default:
		w.use(p, best)
	}
}

// wants reports whether a hero would pick an item up. Bots leave shared loot to people.
func (w *World) wants(p *pilot, it *item.Item) bool {
	if it.Bag != 0 || it.For != 0 && it.For != p.ID || slices.Contains(p.discarded, it.ID) {
		return false
	}
	leftForPeople := p.Bot && it.For == 0 && first(w.Heroes, func(h *hero.Hero) bool { return h.Seated() && !h.Status.Auto }) != nil
	return !leftForPeople && w.Ground.Store.HasRoom(p.ID)
}

func (w *World) pickUp(p *pilot) {
	at := p.Status.Pos
	if it := first(w.Ground.Store.Items, func(it *item.Item) bool { return it.Pos == at && w.wants(p, it) }); it != nil && !w.askedFor(p, it) {
		w.ask(p, it, p.ID, at)
	}
}

// noticeItems is a hero stepping onto a tile on purpose: it takes back what it dropped there, or learns why not.
func (w *World) noticeItems(p *pilot) {
	for _, it := range w.Ground.Store.Items {
		if it.Bag != 0 || it.Pos != p.Status.Pos || it.For != 0 && it.For != p.ID {
			continue
		}
		p.discarded = slices.DeleteFunc(p.discarded, func(id play.Instance) bool { return id == it.ID })
		if !w.Ground.Store.HasRoom(p.ID) {
			w.tell(p.Hero, play.Bad, "Your bag is full, so you leave: "+w.kindOf(it).Name+".")
		}
	}
}
