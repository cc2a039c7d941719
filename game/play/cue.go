package play

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
)

// CueKind is a kind of moment that a screen shows.
type CueKind uint8

// Kinds of cue, each with the fields of Cue that it sets.
const (
	Note       CueKind = iota // Text
	Good                      // Text
	Bad                       // Text
	Chat                      // Name, Text, Seat
	Speech                    // Name, Text: a boss's
	EnemyHurt                 // Pos, Amount
	HeroHurt                  // Pos, Amount, Seat
	Healed                    // Pos, Amount
	Slain                     // Pos, Look, Text
	Pinged                    // Pos, Seat, Text
	LevelledUp                // Pos, Text
	Arrived                   // Name, Text: of the floor or camp
	Wiped                     // Text
	Won                       // Text
)

// Cue is something that just happened. Nothing depends on anyone reading it.
type Cue struct {
	Kind       CueKind
	Name, Text string
	Pos        floor.Point
	Amount     int
	Seat       Seat
	Look       content.Look
}
