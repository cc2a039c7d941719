package state

import (
	"slices"

	"lanternfall/game/internal/dungeon/deal"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/play"
)

const (
	maxItems    = MaxHeroes*play.BagSize + 256
	maxRequests = 256
)

func makeItem(s *State, c *Call, e *event.Item) error {
	it := &item.Item{
		ID: c.id(), Kind: e.Kind, Affixes: e.Affixes, GUID: e.GUID, Bag: e.Bag,
		Pos: e.At, For: e.KeptFor, Found: e.Found,
	}
	if !validItem(s.Catalogue, it) || !canHold(s, e.Bag) || len(s.Ground.Store.Items) >= maxItems {
		return ErrBadFields
	}
	s.Ground.Store.Add(it)
	if h := c.Target.Hero; h != nil && !h.Unpacking {
		logDeal(s, h, deal.Deal{Kind: deal.Gained, Item: it.Record()})
		s.Tell(h, play.Cue{Kind: play.Received})
	}
	s.notify(Gained{Hero: c.Target.Hero, Item: it})
	return nil
}

// canHold reports whether a bag is the ground, or a hero's with room in it.
func canHold(s *State, bag play.Instance) bool {
	return bag == 0 || s.Hero(bag) != nil && s.Ground.Store.HasRoom(bag)
}

func requestMove(s *State, c *Call, e *event.AskMove) error {
	return keepRequest(s, Request{ID: c.id(), Hero: e.Hero, Item: e.Item, To: e.To, Pos: e.At})
}

func requestTrade(s *State, c *Call, e *event.AskTrade) error {
	return keepRequest(s, Request{ID: c.id(), Hero: e.Hero, Item: e.What, Trade: true})
}

func requestWeapon(s *State, c *Call, e *event.AskWeapon) error {
	if s.Catalogue.Jobs.ByID(e.Job) == nil {
		return ErrBadFields
	}
	return keepRequest(s, Request{ID: c.id(), Hero: e.Hero, WeaponOf: e.Job})
}

func requestKit(s *State, c *Call, e *event.AskKit) error {
	return keepRequest(s, Request{ID: c.id(), Hero: e.Hero, Kit: true})
}

func keepRequest(s *State, r Request) error {
	if len(s.Requests) >= maxRequests {
		return ErrBadFields
	}
	s.Requests = append(s.Requests, r)
	return nil
}

// closeRequest drops a request that the host has answered, and returns who made it, or nil.
func closeRequest(s *State, id play.Instance) *hero.Hero {
	i := slices.IndexFunc(s.Requests, func(r Request) bool { return r.ID == id })
	if i < 0 {
		return nil
	}
	asker := s.Hero(s.Requests[i].Hero)
	s.Requests = slices.Delete(s.Requests, i, i+1)
	return asker
}

func pay(s *State, _ *Call, e *event.Pay) error {
	asker := closeRequest(s, e.Request)
	logDeal(s, asker, deal.Deal{Kind: deal.Paid, Gold: e.Gold})
	s.notify(Paid{Hero: asker, Gold: e.Gold})
	return nil
}

func moveItem(s *State, c *Call, e *event.Move) error {
	it := c.Main.Item
	if it == nil || !canHold(s, e.Bag) {
		return ErrBadFields
	}
	closeRequest(s, e.Request)
	from, to, kind := s.Hero(it.Bag), c.Target.Hero, s.KindOf(it)
	if from == nil && it.For == 0 {
		partOf(s, to).Grabbed++
	}
	s.Ground.Store.Move(it, e.Bag, e.At)
	logDeal(s, from, deal.Deal{Kind: deal.Lost, Item: it.Record()})
	logDeal(s, to, deal.Deal{Kind: deal.Gained, Item: it.Record()})
	s.notify(Lost{Hero: from, Item: it})
	s.notify(Gained{Hero: to, Item: it})
	switch {
	case from != nil && to != nil:
		s.Cue(play.Cue{Kind: play.Gave, Who: to.ID, Name: from.Name, Other: to.Name, Item: kind})
	case to != nil:
		s.Tell(to, play.Cue{Kind: play.PickedUp, Item: kind})
	default:
		s.Tell(from, play.Cue{Kind: play.LetGo, Item: kind})
	}
	return nil
}

func removeItem(s *State, c *Call, e *event.Remove) error {
	it := c.Main.Item
	if it == nil {
		return ErrBadFields
	}
	asker := closeRequest(s, e.Request)
	if e.Why == event.Duplicate {
		s.Tell(asker, play.Cue{Kind: play.Crumbled, Item: s.KindOf(it)})
	}
	s.notify(Lost{Hero: s.Hero(it.Bag), Item: it})
	if isIt := func(o *item.Item) bool { return o == it }; e.Why == event.Elsewhere {
		s.Ground.Store.Discard(isIt)
	} else {
		logDeal(s, s.Hero(it.Bag), deal.Deal{Kind: deal.Lost, Item: it.Record()})
		s.Ground.Store.Destroy(isIt)
	}
	s.Spent = slices.DeleteFunc(s.Spent, func(id play.Instance) bool { return id == it.ID })
	return nil
}

func denyMove(s *State, _ *Call, e *event.Deny) error {
	asker := closeRequest(s, e.Request)
	if e.Why == event.BagFull {
		s.Tell(asker, play.Cue{Kind: play.NoRoom})
	} else {
		s.Tell(asker, play.Cue{Kind: play.TooLate})
	}
	return nil
}

func clearCorpse(s *State, _ *Call, e *event.Looted) error {
	s.Corpses = slices.DeleteFunc(s.Corpses, func(c Corpse) bool { return c.ID == e.Corpse })
	return nil
}
