package hide

import (
	"lanternfall/game/mode"
	"lanternfall/game/mode/studio"
	"lanternfall/game/play"
	"lanternfall/game/stage"
	"lanternfall/net/room"
)

// Verb is what a contestant does.
type Verb uint8

// Verbs of hide-and-seek, each with the fields of Intent that it reads.
const (
	Move       Verb = iota // Motion: each part that is not zero takes the place of what was left of it
	WalkTo                 // To; On: right up to it, and not only to the nearest open floor
	StandFast              //
	Spin                   // Motion.Turn: the doll, and not the view
	Daub                   // Work
	Shoot                  // Aim, Sight
	Call                   // whistle, for points
	LeaveDecoy             //
	BeReady                // On
	VoteFor                // Who
	Rest                   // On: alone, time stops

	// Only for the host.
	SetRules   // Rules
	BeginMatch // On: a practice round
	EndMatch

	// For anyone.
	SetEyes // Eyes: the most that the player's window shows
)

// Intent is what a keyboard, a mouse or a bot sends.
type Intent struct {
	Verb   Verb
	Motion stage.Motion
	To     stage.Vec
	Work   studio.Brushwork
	Aim    stage.Aim
	// Sight is the picture that was aimed in. With no Scene, it is the view as it is now.
	Sight stage.Sight
	On    bool
	Who   room.PlayerID
	Rules Rules

	Eyes Eyes
}

// IsInput lets a peer take it.
func (Intent) IsInput() {}

// Mode implements mode.Intent.
func (Intent) Mode() mode.ID { return ID }

// The cues of hide-and-seek.
const (
	WonPrize    play.CueKind = "hide/won-prize"   // Rarity
	WasFound    play.CueKind = "hide/was-found"   // Name: the finder
	FoundDoll   play.CueKind = "hide/found-doll"  // Other: the one found
	OtherFound  play.CueKind = "hide/other-found" // Name: the finder; Other: the one found
	ShotOwnDoll play.CueKind = "hide/shot-own-doll"
	DecoySprung play.CueKind = "hide/decoy-sprung" // Name: its owner
	Whistled    play.CueKind = "hide/whistled"     // the player's own doll
)
