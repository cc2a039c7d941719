package state

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/fixture"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
)

// Dealings is what heroes have chosen at events and bought from the folk. It ends at the next camp.
type Dealings struct {
	Answers  []Answer        `json:"answers"` // on this floor
	Bonds    []Bond          `json:"bonds"`
	Charted  bool            `json:"charted"`  // each floor is mapped on arrival
	Wagers   []play.Instance `json:"wagers"`   // heroes who have bet that they will not fall
	Bounties []play.Instance `json:"bounties"` // heroes who have put a price on elites
}

// Answer is an option that a hero has chosen.
type Answer struct {
	_       struct{}      `cbor:",toarray"`
	Meeting play.Instance `json:"meeting"`
	Hero    play.Instance `json:"hero"`
	Option  int           `json:"option"`
}

// Bond is an ailment that stays with a hero for whole floors.
type Bond struct {
	_        struct{}         `cbor:",toarray"`
	Hero     play.Instance    `json:"hero"`
	Ailments content.Ailments `json:"ailments"`
	Until    int              `json:"until"` // the first floor that is free of it
}

// Freed is a captive whom the party has let out.
type Freed struct {
	notice
	Folk content.ID
}

// Bound returns the ailments that a hero cannot shake off.
func (d *Dealings) Bound(h *hero.Hero) (set content.Ailments) {
	for _, b := range d.Bonds {
		if b.Hero == h.ID {
			set |= b.Ailments
		}
	}
	return set
}

// moveOn keeps what still holds at the next place.
func (d *Dealings) moveOn(to play.Place) {
	d.Answers = nil
	d.Bonds = slices.DeleteFunc(d.Bonds, func(b Bond) bool { return b.Until <= to.Depth })
	if to.Camp {
		*d = Dealings{}
	}
}

// Closed reports whether a hero can no longer choose an option that a fixture has.
func Closed(s *State, f *fixture.Fixture, who play.Instance, option int) bool {
	on := s.Floor()
	return slices.ContainsFunc(s.Dealings.Answers, func(a Answer) bool {
		if f.Kind == play.Encounter {
			return a.Meeting == f.ID && (a.Hero == who || on.Shared(f))
		}
		return a.Meeting == f.ID && a.Hero == who && a.Option == option && on.Option(f, option).Once
	})
}

// MayChoose reports whether an option exists and is open to a hero, and the item, if it takes one, will do.
func MayChoose(s *State, h *hero.Hero, f *fixture.Fixture, option int, with play.Instance) bool {
	o := s.Floor().Option(f, option)
	if o == nil || h == nil || !h.Standing() || Closed(s, f, h.ID, option) {
		return false
	}
	it := s.Ground.Store.Find(with)
	carried := it != nil && it.Bag == h.ID && !slices.Contains(s.Spent, with)
	return o.Takes == content.NoItem || carried && o.Accepts(s.KindOf(it))
}

func requestOption(s *State, c *Call, e *event.AskOption) error {
	return keepRequest(s, Request{
		ID: c.id(), Hero: e.Hero, Item: e.Item, Trade: true, Meeting: e.Meeting, Option: e.Option,
	})
}

func noteAnswer(s *State, c *Call, e *event.Answer) error {
	f, h, on := c.Main.Fixture, c.Target.Hero, s.Floor()
	option := on.Option(f, e.Option)
	if option == nil || h == nil || e.Outcome < 0 || e.Outcome >= len(option.Outcomes) {
		return ErrBadFields
	}
	if answer := (Answer{Meeting: f.ID, Hero: h.ID, Option: e.Option}); !slices.Contains(s.Dealings.Answers, answer) {
		s.Dealings.Answers = append(s.Dealings.Answers, answer)
	}
	name := on.Meeting(f).Name
	if f.Kind == play.Encounter && !s.IsOwn(h) {
		s.Cue(play.Cue{Kind: play.Chose, Name: h.Name, Other: option.Name})
	}
	if s.IsOwn(h) || on.Shared(f) {
		s.Cue(play.Cue{Kind: play.Narrated, Name: name, Quote: option.Outcomes[e.Outcome].Says})
	}
	return nil
}

func temperItem(s *State, c *Call, e *event.Temper) error {
	it := c.Main.Item
	if it == nil {
		return ErrBadFields
	}
	piece, known := s.Catalogue.Piece(it.Kind, e.Affixes)
	if !known {
		return ErrBadFields
	}
	it.Affixes = e.Affixes
	s.Ground.Store.Revision++
	s.Tell(s.Hero(it.Bag), play.Cue{Kind: play.Tempered, Item: piece})
	return nil
}

// forChooser makes a step of a function that needs the hero whom its script acts on.
func forChooser(run func(*State, *Call, *hero.Hero)) Step {
	return on(func(s *State, c *Call, _ *event.Action) error {
		if h := c.actingHero(s); h != nil {
			run(s, c, h)
		}
		return nil
	})
}

// pocket gives gold to one hero.
func pocket(s *State, c *Call, h *hero.Hero) {
	gold := s.Scale().Of(c.Amount)
	s.notify(Paid{Hero: h, Gold: gold})
	s.Tell(h, play.Cue{Kind: play.GainedGold, Amount: gold})
}

func bind(s *State, c *Call, h *hero.Hero) {
	s.Dealings.Bonds = append(s.Dealings.Bonds, Bond{
		Hero: h.ID, Ailments: c.Ailment.Get().Flag(), Until: s.Ground.Place.Depth + c.Amount,
	})
}

func chart(s *State, _ *Call, _ *hero.Hero) { s.Dealings.Charted = true }

func wager(s *State, _ *Call, h *hero.Hero) { s.Dealings.Wagers = append(s.Dealings.Wagers, h.ID) }

func bounty(s *State, _ *Call, h *hero.Hero) { s.Dealings.Bounties = append(s.Dealings.Bounties, h.ID) }

// loseWager settles the bet, if there is one, of a hero who has fallen.
func loseWager(s *State, h *hero.Hero) {
	if i := slices.Index(s.Dealings.Wagers, h.ID); i >= 0 {
		s.Dealings.Wagers = slices.Delete(s.Dealings.Wagers, i, i+1)
		s.Tell(h, play.Cue{Kind: play.LostBet})
	}
}
