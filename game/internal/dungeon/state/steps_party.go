package state

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// comboEvery is how often one enemy can suffer a combo.
const comboEvery = 3 * tick.Second

// ComboMade is a notice of a combo, by the hero who finished it and, unless it is nil, the friend who set it up.
type ComboMade struct {
	notice
	Hero, Partner *hero.Hero
	Combo         *content.Combo
	At            floor.Point
}

// WindUpBroken is a notice that a hero has stunned an enemy out of an attack.
type WindUpBroken struct {
	notice
	Hero *hero.Hero
}

func ping(s *State, c *Call, e *event.Ping) error {
	if !e.Shout.Valid() {
		return ErrBadFields
	}
	h := c.Main.Hero
	s.calls = slices.DeleteFunc(s.calls, func(old play.HeroCall) bool { return old.Hero == h.ID })
	s.calls = append(s.calls, play.HeroCall{Hero: h.ID, Shout: e.Shout, Pos: e.At, Until: s.Clock + play.CallTime})
	partOf(s, h).Pings++
	s.Cue(play.Cue{
		Kind: play.Pinged, Name: h.Name, Seat: h.Seat, Pos: e.At, Shout: e.Shout, Other: nameAt(s, e.At, e.Shout),
	})
	return nil
}

// nameAt says what a ping is about, or "" for bare ground.
func nameAt(s *State, at floor.Point, shout play.Shout) string {
	if e := s.EnemyAt(at); e != nil && shout == play.GetThat {
		return e.Species.Name
	}
	if !s.Seen.Has(at) {
		return ""
	}
	if it := pick.First(s.Ground.Store.Items, func(it *item.Item) bool {
		return it.Bag == 0 && it.Pos == at
	}); it != nil {
		return s.KindOf(it).Title()
	}
	if f := s.FixtureAt(at); f != nil {
		return f.Kind.Name()
	}
	return ""
}

// Calls returns the shouts that still stand, the newest last.
func (s *State) Calls() []play.HeroCall {
	return slices.DeleteFunc(slices.Clone(s.calls), func(c play.HeroCall) bool {
		return c.Until <= s.Clock || c.Shout == play.WantLantern && c.Hero == s.Ground.Lantern.Bearer
	})
}

func countCombo(s *State, c *Call, e *event.Combo) error {
	combo, h, partner := s.Catalogue.Combos.ByID(e.Combo), c.Main.Hero, s.InSeat(e.Partner)
	if combo == nil {
		return ErrBadFields
	}
	if foe := c.Target.Enemy; foe != nil {
		foe.ComboIn = comboEvery
	}
	news := play.Cue{Kind: play.Combined, Name: h.Name, Pos: e.At, Combo: combo, Symbol: combo.Symbol}
	partOf(s, h).Combos++
	if partner != nil {
		partOf(s, partner).Combos++
		news.Other = partner.Name
	}
	s.Cue(news)
	s.notify(ComboMade{Hero: h, Partner: partner, Combo: combo, At: e.At})
	return nil
}

// noteCauses remembers which hero gave an enemy its new ailments, for the credit of a combo.
func noteCauses(cat *content.Catalogue, foe *enemy.Enemy, gained content.Ailments, by *hero.Hero) {
	for a := range cat.Each(gained) {
		foe.Causes[a.ID] = play.NoSeat
		if by != nil {
			foe.Causes[a.ID] = by.Seat
		}
	}
}

// stun ends what an enemy was doing. A hero who has broken a wind-up by it is rewarded.
func stun(s *State, foe *enemy.Enemy, at floor.Point, by *hero.Hero) {
	live := len(s.Attacks.Live)
	foe.Animate(enemy.Idle, at)
	breakAttacks(s, foe)
	if by != nil && len(s.Attacks.Live) < live {
		partOf(s, by).Breaks++
		s.Cue(play.Cue{Kind: play.BrokeWindUp, Name: by.Name, Other: foe.Species.Name, Pos: at})
		s.notify(WindUpBroken{Hero: by})
	}
}
