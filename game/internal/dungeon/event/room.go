package event

import "lanternfall/game/play"

// Room says where the floor's room lies, and how far the party has got with it.
type Room struct {
	byHost
	play.RoomFacts
}

func (e *Room) layout() layout {
	return layout{
		execute: 72, main: &e.Carrier, at: &e.Corner,
		ints: ints{number(&e.ID), flag{&e.Met}, flag{&e.Solved}, number(&e.Sand)},
	}
}

// Ember is the script, laid out as an action, by which a moth feeds the Lantern.
const Ember Execute = 71
