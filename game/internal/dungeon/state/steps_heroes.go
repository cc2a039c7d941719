package state

import (
	"bytes"
	"cmp"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
	"lanternfall/net/room"
)

// MaxHeroes bounds those that a room remembers: its members', its bots, and some of the absent.
const MaxHeroes = 2*room.MaxMembers + play.Seats

// CleanName leaves space for the number that the room gives to a name already taken.
func CleanName(name string) string { return play.Clean(name, play.MaxName+2) }

func keepPart(s *State, _ *Call, e *event.Part) error {
	s.parts = append(s.parts, e.Bytes[:]...)
	return nil
}

func makeHero(s *State, c *Call, e *event.Hero) error {
	data, keySize := s.parts, len(room.Pass{})
	s.parts = nil
	job := s.Catalogue.Jobs.ByID(e.Job)
	if len(data) < keySize || job == nil || len(s.Heroes) >= MaxHeroes {
		return ErrBadFields
	}
	name := CleanName(string(bytes.TrimRight(data[keySize:], "\x00")))
	s.Heroes = append(s.Heroes, &hero.Hero{
		Facts: hero.Facts{
			ID: c.id(), Key: room.Pass(data[:keySize]), Name: name, Seat: play.NoSeat, Bot: e.Bot, Away: true,
		},
		Status: hero.Status{Hero: c.id(), Job: job.ID, Health: job.Health},
	})
	return nil
}

func renameHero(s *State, c *Call, _ *event.Rename) error {
	h, name := c.Main.Hero, CleanName(string(bytes.TrimRight(s.parts, "\x00")))
	s.parts = nil
	if h == nil || name == "" {
		return ErrBadFields
	}
	s.Cue(play.Cue{Kind: play.Renamed, Name: h.Name, Other: name})
	h.Name = name
	return nil
}

func seatHero(s *State, c *Call, e *event.Seat) error {
	h := c.Main.Hero
	if h == nil || !validSeat(e.Seat) {
		return ErrBadFields
	}
	if taken := s.InSeat(e.Seat); taken != nil && taken != h {
		return ErrBadFields
	}
	was := h.Facts
	h.Peer, h.Seat, h.Away, h.Watching = e.Peer, e.Seat, e.Away, e.Watching
	h.LeftFallen, h.Unpacking = e.LeftFallen && !h.Seated(), false
	if h.Seated() && was.Seat == play.NoSeat {
		h.Status.Pos, h.Status.Ready = e.At, false
		bringWaiting(s, h)
	}
	s.notify(SeatsChanged{})
	switch {
	case !s.Ground.Begun || h.Away || was.Seat == h.Seat:
	case !h.Seated():
		s.Cue(play.Cue{Kind: play.LeftSeat, Name: h.Name})
	case !was.Away:
		s.Cue(play.Cue{Kind: play.TookSeat, Name: h.Name})
	}
	return nil
}

func forgetHero(s *State, c *Call, e *event.Forget) error {
	if c.Main.Hero == nil || !c.Main.Hero.Away {
		return ErrBadFields
	}
	s.Heroes = slices.DeleteFunc(s.Heroes, func(h *hero.Hero) bool { return h == c.Main.Hero })
	s.Ground.Store.Forget(e.Hero)
	return nil
}

func requestSeat(s *State, c *Call, e *event.AskSeat) error {
	s.Later(SeatAsked{Hero: c.Main.Hero, Sit: e.Sit})
	return nil
}

// partOf returns where what a hero does is counted.
func partOf(s *State, h *hero.Hero) *play.Part {
	if h == nil || !h.Seated() {
		return new(play.Part)
	}
	return &s.Tally.Parts[h.Seat]
}

func showHurt(s *State, c *Call, e *event.Hurt) error {
	h := c.Main.Hero
	if e.Damage < 0 {
		partOf(s, cmp.Or(c.Target.Hero, h)).Healed -= e.Damage
		if e.Fell {
			partOf(s, c.Target.Hero).Raised++
		}
		s.Cue(play.Cue{Kind: play.Healed, Who: h.ID, Pos: e.At, Amount: -e.Damage})
		return nil
	}
	cause := causeOf(s.Catalogue, e, c.Target)
	partOf(s, h).Taken += e.Damage
	s.Cue(play.Cue{Kind: play.HeroHurt, Who: h.ID, Pos: e.At, Amount: e.Damage, Seat: h.Seat})
	s.notify(Wounded{Hero: h, Wound: play.Wound{Cause: cause, Damage: e.Damage, At: s.Clock}})
	if e.Attack != 0 && s.Laden(h) {
		s.Later(CarrierStruck{Hero: h.ID})
	}
	if e.Fell {
		s.Tally.Falls++
		partOf(s, h).Falls++
		hastenFury(s)
		s.Cue(play.Cue{Kind: play.Fell, Name: h.Name, Pos: e.At, Cause: cause})
		loseWager(s, h)
	}
	return nil
}

func causeOf(cat *content.Catalogue, e *event.Hurt, by Object) play.Cause {
	if blow := cat.Attacks.ByID(e.Attack); blow != nil {
		return play.Cause{By: by.name(cat), Attack: blow.Name}
	}
	if ailment := cat.Ailments.ByID(e.Ailment); ailment != nil {
		return play.Cause{Ailment: ailment.Name}
	}
	return play.Cause{}
}

func raiseHealerThreat(s *State, c *Call, e *event.Hurt) error {
	if healer := c.Target.Hero; healer != nil && e.Damage < 0 {
		s.notify(HealerNoticed{Seat: healer.Seat, Amount: -e.Damage})
	}
	return nil
}

func noteTheft(s *State, c *Call, e *event.Hurt) error {
	if h, thief := c.Main.Hero, c.Target.Enemy; e.Stolen > 0 && thief != nil && h.Seated() {
		thief.Stolen[h.Seat] += e.Stolen
		s.Tell(h, play.Cue{Kind: play.Robbed, Amount: e.Stolen, Other: thief.Species.Name})
	}
	return nil
}
