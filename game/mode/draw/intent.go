package draw

import (
	"lanternfall/game/mode"
	"lanternfall/game/mode/studio"
)

// Verb is what a player does in Draw it.
type Verb uint8

// Verbs of Draw it, each with the fields of Intent that it reads.
const (
	PaintEntry Verb = iota // Work
	BeDone                 // On
	Choose                 // Choice: a picture to vote for or a title to guess, from 1
	Write                  // Text; On: a prompt is for the doll
	React                  // Reaction

	// Only for the host.
	SetRules // Rules
	BeginMatch
	EndMatch
)

// Intent is what a keyboard, a mouse or a bot sends.
type Intent struct {
	Verb     Verb
	Work     studio.Brushwork
	On       bool
	Choice   int
	Text     string
	Reaction Reaction
	Rules    Rules
}

// IsInput lets a peer take it.
func (Intent) IsInput() {}

// Mode implements mode.Intent.
func (Intent) Mode() mode.ID { return ID }
