package event

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/play"
)

// AskMove asks the host to put an item in a hero's bag, or on the ground if To is zero.
type AskMove struct {
	byHero
	Hero, Item, To play.Instance
	At             floor.Point
}

func (e *AskMove) layout() layout {
	return layout{execute: 30, main: &e.Hero, target: &e.Item, at: &e.At, ints: ints{number(&e.To)}}
}

// AskPause asks the host to stop or start time.
type AskPause struct {
	byHero
	Hero play.Instance
	On   bool
}

func (e *AskPause) layout() layout {
	return layout{execute: 31, main: &e.Hero, ints: ints{flag{&e.On}}}
}

// AskSeat asks the host for a seat, or to be let off one.
type AskSeat struct {
	byHero
	Hero play.Instance
	Sit  bool
}

func (e *AskSeat) layout() layout {
	return layout{execute: 32, main: &e.Hero, ints: ints{flag{&e.Sit}}}
}

// Ping points at the map, and says something of what is there.
type Ping struct {
	byHero
	Hero  play.Instance
	At    floor.Point
	Shout play.Shout
}

func (e *Ping) layout() layout {
	return layout{execute: 33, main: &e.Hero, at: &e.At, floats: floats{number(&e.Shout)}}
}

// Hurt tells everyone what a hero's own peer has already done to its health.
type Hurt struct {
	byHero
	Hero, By        play.Instance // By is the attacker or the healer, if there is one
	At              floor.Point
	Damage          int // negative for a heal
	Attack, Ailment content.ID
	Stolen          int  // gold
	Fell            bool // by this wound, or before this heal
}

func (e *Hurt) layout() layout {
	return layout{
		execute: 34, main: &e.Hero, target: &e.By, at: &e.At, floats: floats{number(&e.Ailment)},
		ints: ints{number(&e.Damage), number(&e.Attack), number(&e.Stolen), flag{&e.Fell}},
	}
}

// AskTrade asks the host to sell a stall's ware to a hero, or to buy an item from it.
type AskTrade struct {
	byHero
	Hero, What play.Instance
}

func (e *AskTrade) layout() layout { return layout{execute: 35, main: &e.Hero, target: &e.What} }

// AskWeapon asks the host for a job's first weapon, in exchange for any other job's.
type AskWeapon struct {
	byHero
	Hero play.Instance
	Job  content.ID
}

func (e *AskWeapon) layout() layout {
	return layout{execute: 37, main: &e.Hero, ints: ints{number(&e.Job)}}
}

// AskKit asks the host for what a hero needs who has joined a run far down.
type AskKit struct {
	byHero
	Hero play.Instance
}

func (e *AskKit) layout() layout { return layout{execute: 38, main: &e.Hero} }

// Hit is the first step of damage: what the attacker saw. An owner sends it too, when an enemy heals or ails itself.
type Hit struct {
	byHero
	byOwner
	enemy.Hit
}

func (e *Hit) layout() layout {
	return layout{
		execute: 50, main: &e.Attacker, target: &e.Enemy, at: &e.From, floats: floats{high(&e.Ailments)},
		ints: ints{number(&e.Raw), low(&e.Ailments), number(&e.Threat), number(&e.Push)},
	}
}
