package state

import (
	"cmp"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/verb"
	"lanternfall/game/play"
)

// contentSteps are those that skills, items, moves, traps and shrines are made of.
// Most are deeds, which the pilot, owner and host packages carry out.
func contentSteps() map[content.Verb]Step {
	return map[content.Verb]Step{
		verb.Attack: on(launch),
		verb.Spend:  {Run: on(spend).Run, Lasting: true},
		verb.Heal:   on(heal),
		verb.Enrich: on(enrich),
		verb.Teach:  on(teach),
		verb.Reveal: on(reveal),

		verb.Ail:     on(leaveToActor),
		verb.Bleed:   on(leaveToActor),
		verb.Blink:   on(leaveToActor),
		verb.Charge:  on(leaveToActor),
		verb.Mark:    on(leaveToActor),
		verb.Stagger: on(leaveToActor),
		verb.Cure:    on(leaveToActor),
		verb.Dash:    on(leaveToActor),
		verb.Descend: on(leaveToActor),
		verb.Join:    on(leaveToActor),
		verb.Perish:  on(leaveToActor),
		verb.Refresh: on(leaveToActor),
		verb.Retreat: on(leaveToActor),
		verb.Summon:  on(leaveToActor),

		verb.Bestow: {Run: on(leaveToHost).Run, Lasting: true},
		verb.Feed:   {Run: on(leaveToHost).Run, Lasting: true},
		verb.Trick:  on(leaveToHost),
		verb.Kindle: on(leaveToHost),
		verb.Snuff:  on(leaveToHost),
		verb.Starve: on(leaveToHost),
		verb.Unlock: on(leaveToHost),

		verb.Ambush:    on(leaveToHost),
		verb.Champion:  on(leaveToHost),
		verb.Forfeit:   on(leaveToHost),
		verb.Gift:      on(leaveToHost),
		verb.Temper:    on(leaveToHost),
		verb.Transmute: on(leaveToHost),

		verb.Bind:   forChooser(bind),
		verb.Bounty: forChooser(bounty),
		verb.Chart:  forChooser(chart),
		verb.Pocket: forChooser(pocket),
		verb.Wager:  forChooser(wager),
	}
}

func (c *Call) deed(e *event.Action) Deed { return Deed{Step: c.Step, Origin: e.Origin, Aim: e.Aim} }

// actingHero returns the hero that a step acts on, or nil. For a shrine it is the hero who woke it,
// and for an option that takes an item, the one who carries that.
func (c *Call) actingHero(s *State) *hero.Hero {
	switch {
	case c.Main.Fixture == nil:
		return c.Main.Hero
	case c.Target.Item != nil:
		return s.Hero(c.Target.Item.Bag)
	default:
		return c.Target.Hero
	}
}

// leaveToActor leaves a deed to the hero's own peer, or to the enemy's owner.
func leaveToActor(s *State, c *Call, e *event.Action) error {
	if h := c.actingHero(s); h != nil {
		s.notify(HeroDeed{Hero: h, Deed: c.deed(e)})
	}
	if actor := c.Main.Enemy; actor != nil && s.Owns(actor) {
		s.Later(EnemyDeed{Enemy: e.Who, Deed: c.deed(e)})
	}
	return nil
}

// heal is a chore for a hero too, since its peer tells the others by an event.
func heal(s *State, c *Call, e *event.Action) error {
	if h := c.actingHero(s); h != nil {
		s.Later(Healing{Hero: h, Share: content.Percent(c.Amount)})
		return nil
	}
	return leaveToActor(s, c, e)
}

func launch(s *State, c *Call, e *event.Action) error {
	spec := attack.Spec{
		ID: c.id(), TypeID: c.Attack.Get().ID, BodyID: cmp.Or(e.Body, c.Body.Get().ID), Form: e.Form,
		Script: c.packed.Execute, Maker: e.Who, Judge: c.sender, Origin: e.Origin, Aim: e.Aim, Power: e.Power,
		Breakable: c.Main.Enemy != nil && c.Main.Enemy.Facts.Health > 0,
		Wild:      c.Main.Enemy != nil && !c.Main.Enemy.Species.Boss && c.Attack.Get().Hostile(),
	}
	if maker := c.Main.Enemy; maker != nil && maker.Species.Size > 0 {
		spec.Core, spec.Girth = e.Origin, maker.Species.Size
		if !c.Body.Get().Centred { // a blow starts from the edge of its body
			spec.Origin = floor.Clamp(e.Aim, spec.Core, spec.Girth)
		}
	}
	launched, err := s.Attacks.Launch(s.Catalogue, &s.Ground.Terrain, spec)
	if err == nil {
		s.cueAttack(launched)
		cueTruth(s, c, e)
	}
	s.notify(AttackLaunched{})
	return err
}

func cueTruth(s *State, c *Call, e *event.Action) {
	if h := c.Main.Hero; h != nil && e.True {
		s.Cue(play.Cue{Kind: play.StruckTrue, Who: h.ID, Seat: h.Seat, Pos: e.Aim})
	}
}

// spend marks an item as used. The host then removes it.
func spend(s *State, c *Call, e *event.Action) error {
	it := c.Target.Item
	switch {
	case it == nil:
		return nil // lost with the old floor
	case it.Bag != e.Who || s.KindOf(it).Execute != c.packed.Execute || slices.Contains(s.Spent, it.ID):
		return ErrNotTheirs
	}
	s.Spent = append(s.Spent, it.ID)
	partOf(s, c.Main.Hero).Used++
	s.Cue(play.Cue{Kind: play.UsedItem, Who: e.Who, Name: c.Main.name(s.Catalogue), Item: s.KindOf(it)})
	return nil
}

// enrich gives gold to the whole party.
func enrich(s *State, c *Call, _ *event.Action) error {
	s.notify(Earned{Gold: s.Scale().Of(c.Amount)})
	return nil
}

// teach gives experience to the whole party.
func teach(s *State, c *Call, _ *event.Action) error {
	s.notify(Earned{XP: s.Scale().Of(c.Amount)})
	return nil
}

// reveal maps the whole floor.
func reveal(s *State, _ *Call, _ *event.Action) error {
	mapFloor(s)
	return nil
}

func mapFloor(s *State) {
	for p := range floor.Points() {
		if s.Ground.Terrain.Walkable(p) {
			s.Seen.AddDisc(p, 1)
		}
	}
}
