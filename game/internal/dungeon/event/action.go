package event

import (
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/net/messenger"
)

// Execute is the number of a script.
type Execute = messenger.Execute

// The engine's two scripts that are laid out as actions.
const (
	Burn  messenger.Execute = 13 // a tile catches fire
	Blast messenger.Execute = 23 // the target, a cloud of gas, explodes
)

// Action runs a script of the catalogue: someone at Origin acts toward Aim.
// It is sent as a HostAction, an EnemyAction or a HeroAction.
type Action struct {
	Execute     messenger.Execute
	Who, Target play.Instance
	Origin, Aim floor.Point
	Power       int
	play.Form
}

func (e *Action) layout() layout {
	return layout{
		execute: e.Execute, main: &e.Who, target: &e.Target, at: &e.Aim, facing: new(floor.Toward(e.Origin, e.Aim)),
		ints:   ints{number(&e.Origin.X), number(&e.Origin.Y), number(&e.Power), flag{&e.True}},
		floats: floats{number(&e.Body), number(&e.Relic)},
	}
}

// HostAction is the action of a trap, a shrine or the elements.
type HostAction Action

func (*HostAction) sentByHost()      {}
func (e *HostAction) layout() layout { return (*Action)(e).layout() }

// EnemyAction is a part of an enemy's move, or its last act.
type EnemyAction Action

func (*EnemyAction) sentByOwner()     {}
func (e *EnemyAction) layout() layout { return (*Action)(e).layout() }

// HeroAction is a strike, a skill or the use of an item.
type HeroAction Action

func (*HeroAction) sentByHero()      {}
func (e *HeroAction) layout() layout { return (*Action)(e).layout() }
