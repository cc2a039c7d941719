package event

import (
	"lanternfall/game/content"
	"lanternfall/game/play"
)

// AskOption asks the host for an option of an event, or a service of one of the folk.
type AskOption struct {
	byHero
	Hero, Meeting play.Instance
	Option        int
	Item          play.Instance // the one that it takes, or zero
}

func (e *AskOption) layout() layout {
	return layout{execute: 85, main: &e.Hero, target: &e.Meeting, ints: ints{number(&e.Option), number(&e.Item)}}
}

// Answer grants an option, and says which of its outcomes was drawn. That outcome's script follows.
type Answer struct {
	byHost
	Meeting, Hero   play.Instance
	Option, Outcome int
}

func (e *Answer) layout() layout {
	return layout{execute: 86, main: &e.Meeting, target: &e.Hero, ints: ints{number(&e.Option), number(&e.Outcome)}}
}

// Temper gives an item new affixes.
type Temper struct {
	byHost
	Item    play.Instance
	Affixes content.Affixes
}

func (e *Temper) layout() layout {
	return layout{execute: 87, main: &e.Item, ints: ints{affixPair{&e.Affixes}}}
}
