package state

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// Stored is the state as a saved run holds it.
type Stored struct {
	Facts
	Attacks []*attack.Object `json:"attacks"`
	Clock   tick.Count       `json:"clock"`
	Calls   []play.HeroCall  `json:"calls"`
	// Own is the hero of the player whose copy this is.
	Own play.Instance `json:"own"`
	// Shared is true if other players were in the room, who may have played on.
	Shared bool `json:"shared"`
	// Yardsticks let a build with another balance, or a smaller party, scale the figures.
	Yardsticks map[play.Instance]Yardstick `json:"yardsticks"`
}

// Yardstick is the health and power that the build which saved a hero or an enemy would give an unhurt one.
type Yardstick struct {
	Health int `json:"health"`
	Power  int `json:"power"`
}

// Store returns the state for a hero's player to keep. It shares memory with the state: encode it at once.
func (s *State) Store(own *hero.Hero) Stored {
	stored := Stored{
		Facts: s.Facts, Attacks: s.Attacks.Live, Clock: s.Clock, Calls: s.calls,
		Own: own.ID, Shared: !s.Alone(), Yardsticks: map[play.Instance]Yardstick{},
	}
	for _, h := range s.Heroes {
		stored.Yardsticks[h.ID] = Yardstick{Health: s.Figures(h).MaxHealth}
	}
	for _, e := range s.Enemies {
		stored.Yardsticks[e.Facts.ID] = s.yardstick(e.Species, e.MadeFor)
	}
	if stored.Shared {
		// What anyone could still come by stays with the room, so only the last to leave has it, and nobody gains it
		// twice.
		stored.Requests = nil
		stored.Ground.Store.Items = slices.DeleteFunc(slices.Clone(s.Ground.Store.Items), func(it *item.Item) bool {
			holder := s.Hero(it.Bag)
			return holder == nil || holder.Bot
		})
	}
	return stored
}

// People returns the heroes that players have brought to the run, whether or not they are still here.
func (s *State) People() []*hero.Hero {
	return slices.DeleteFunc(slices.Clone(s.Heroes), func(h *hero.Hero) bool { return h.Bot })
}

// Check makes sure that the state can be taken up. Work in hand that this build's catalogue lacks is dropped.
func (t *Stored) Check(cat *content.Catalogue) error {
	t.Errands = slices.DeleteFunc(t.Errands, func(e Errand) bool { return !e.valid(cat) })
	t.Attacks = slices.DeleteFunc(t.Attacks, func(o *attack.Object) bool { return o == nil || o.Link(cat) != nil })
	for _, e := range t.Enemies {
		if e != nil && e.Link(cat) != nil {
			e.Facts.Animation = enemy.Idle
		}
	}
	if id := t.Ground.Room.ID; id >= content.FirstAddedRoom && cat.Rooms.ByID(id) == nil {
		t.Ground.clearRoom()
	}
	if err := Check(cat, &t.Facts); err != nil {
		return err
	}
	if !slices.ContainsFunc(t.Heroes, func(h *hero.Hero) bool { return h.ID == t.Own && !h.Bot && !h.Away }) {
		return errImpossible
	}
	return nil
}

// TakeUp replaces the dungeon with a stored one, which waits for a key. It needs no event, since a room's founder
// is alone. The other players' heroes are left with no peer, so the host sees that they have gone.
func (s *State) TakeUp(t *Stored) {
	s.Facts, s.Attacks, s.Clock, s.calls = t.Facts, attack.Pool{Live: t.Attacks}, t.Clock, t.Calls
	s.Ground.Paused, s.Ground.Waits = true, true
	for _, h := range s.Heroes {
		if h.ID == t.Own || h.Bot {
			h.Peer = s.Self
		} else {
			h.Deals = h.Deals.Arrivals()
		}
		if h.Bot && t.Shared {
			h.Status.Hands, h.Status.Worn = [2]hero.Hand{}, 0
		}
	}
	for _, e := range s.Enemies {
		e.Facts.Owner = s.Self
		if t.Shared {
			e.HandTo(s.Self, e.Facts.Tenure)
		}
	}
	for _, o := range s.Attacks.Live {
		o.Judge = s.Self
	}
	s.recount()
	s.terrainChanged()
	s.See(&s.Sight)
	if s.Ground.Begun {
		announcePlace(s)
	}
}

// Refit scales the stored enemies to this build's balance, and to a party of at most that many.
func (s *State) Refit(yardsticks map[play.Instance]Yardstick, party int) {
	for _, e := range s.Enemies {
		was, stored := yardsticks[e.Facts.ID]
		if !stored {
			continue
		}
		e.MadeFor = min(e.MadeFor, party)
		f, now := &e.Facts, s.yardstick(e.Species, e.MadeFor)
		f.Health, f.MaxHealth = Scale(f.Health, was.Health, now.Health), Scale(f.MaxHealth, was.Health, now.Health)
		f.Power = Scale(f.Power, was.Power, now.Power)
	}
}

// Scale changes a figure as its yardstick has changed, if it had one. Nothing is scaled away altogether.
func Scale(figure, was, now int) int {
	if was <= 0 || figure <= 0 {
		return figure
	}
	return max(1, figure*now/was)
}
