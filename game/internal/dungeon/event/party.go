package event

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// Lantern says who has the party's Lantern, and how much it has left to burn.
type Lantern struct {
	byHost
	play.Lantern
}

func (e *Lantern) layout() layout {
	return layout{execute: 51, main: &e.Bearer, at: &e.Pos, ints: ints{number(&e.Fuel)}}
}

// AskLantern asks the host to give the Lantern to a hero, or to set it down if To is zero.
type AskLantern struct {
	byHero
	Hero, To play.Instance
	At       floor.Point
}

func (e *AskLantern) layout() layout {
	return layout{execute: 52, main: &e.Hero, target: &e.To, at: &e.At}
}

// Combo announces one, just before the Hit that finishes it.
type Combo struct {
	byHero
	Hero, Enemy play.Instance
	Combo       content.ID
	Partner     play.Seat // who set it up, if that was a friend
	At          floor.Point
}

func (e *Combo) layout() layout {
	return layout{
		execute: 54, main: &e.Hero, target: &e.Enemy, at: &e.At, ints: ints{number(&e.Combo), number(&e.Partner)},
	}
}
