package event

import (
	"lanternfall/game/content"
	"lanternfall/game/play"
)

// TookRelic tells the party of a hero's choice. The hero's status is what holds the relic.
type TookRelic struct {
	byHero
	Hero  play.Instance
	Relic content.ID
	Rank  content.Rank
}

func (e *TookRelic) layout() layout {
	return layout{execute: 70, main: &e.Hero, ints: ints{number(&e.Relic), number(&e.Rank)}}
}
