package event

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/play"
	"lanternfall/net/room"
)

// Walk gives an enemy a destination. Each peer works out the route for itself.
type Walk struct {
	byOwner
	Enemy, Target play.Instance
	From, To      floor.Point
}

func (e *Walk) layout() layout {
	return layout{
		execute: 40, main: &e.Enemy, target: &e.Target, at: &e.To, ints: ints{number(&e.From.X), number(&e.From.Y)},
	}
}

// Animate has an enemy stand at a tile and start an animation.
type Animate struct {
	byOwner
	Enemy     play.Instance
	Animation enemy.Animation
	At        floor.Point
	Facing    floor.Dir
	Thrown    bool // so its warnings go with it
}

func (e *Animate) layout() layout {
	return layout{
		execute: 41, main: &e.Enemy, at: &e.At, facing: &e.Facing,
		ints: ints{number(&e.Animation), flag{&e.Thrown}},
	}
}

// Threat is an enemy's threat table, and whom it is after.
type Threat struct {
	byOwner
	Enemy, Target play.Instance
	Table         enemy.Threat
}

func (e *Threat) layout() layout {
	t := &e.Table
	return layout{
		execute: 42, main: &e.Enemy, target: &e.Target,
		ints: ints{number(&t[0]), number(&t[1]), number(&t[2]), number(&t[3])},
	}
}

// HandOver gives an enemy to another peer. With the Threat before it, it holds all of the enemy's state.
type HandOver struct {
	byOwner
	Enemy    play.Instance
	Owner    room.PlayerID
	Tenure   enemy.Tenure
	Health   int
	Ailments content.Ailments
	At       floor.Point
}

func (e *HandOver) layout() layout {
	return layout{
		execute: 43, main: &e.Enemy, at: &e.At, floats: floats{high(&e.Ailments)},
		ints: ints{number(&e.Owner), number(&e.Tenure), number(&e.Health), low(&e.Ailments)},
	}
}

// Result is the second step of damage: what a hit really does. Hit is zero for the work of ailments and time.
type Result struct {
	byOwner
	Enemy, Attacker, Hit play.Instance
	At                   floor.Point
	enemy.Result
}

func (e *Result) layout() layout {
	return layout{
		execute: 44, main: &e.Enemy, target: &e.Attacker, at: &e.At, floats: floats{high(&e.Gained), high(&e.Ended)},
		ints: ints{number(&e.Hit), number(&e.Damage), low(&e.Gained), low(&e.Ended)},
	}
}

// Death removes an enemy, and rewards the party.
type Death struct {
	byOwner
	Enemy play.Instance
	At    floor.Point
}

func (e *Death) layout() layout { return layout{execute: 45, main: &e.Enemy, at: &e.At} }

// Summon makes an enemy, which the summoner's owner owns.
type Summon struct {
	byOwner
	Summoner play.Instance
	Birth
}

func (e *Summon) layout() layout { return e.layoutAs(46, &e.Summoner) }
