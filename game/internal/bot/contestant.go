package bot

import (
	"math/rand/v2"

	"lanternfall/game/play"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
)

// ContestEvery is how often a Contestant should be asked to Decide.
const ContestEvery = tick.Second / 5

// Knack is how well a bot plays hide-and-seek.
type Knack struct {
	// Strokes is how many it paints over its first fill. With none it stays white.
	Strokes int
	// Choosiness is how many hiding places it weighs against its first.
	Choosiness int
	// Pallor is how many levels too light it mixes every colour.
	Pallor uint8
	// Sure is the suspicion at which it shoots. At two thirds of that it goes for a closer look.
	Sure     float64
	Reaction tick.Count
	// Rashness is the chance, at each look, that it shoots at nothing.
	Rashness float64
}

// KnackOf returns the knack of a strength.
func KnackOf(s play.Strength) Knack {
	return [play.Strengths]Knack{
		play.Sleepy: {Strokes: 5, Pallor: 30, Sure: 1.85, Reaction: 2 * tick.Second, Rashness: 0.012},
		play.Fair:   {Strokes: 18, Pallor: 14, Sure: 1.58, Reaction: tick.Second * 6 / 5, Rashness: 0.006},
		play.Sharp:  {Strokes: 45, Choosiness: 4, Sure: 1.3, Reaction: tick.Second * 4 / 5, Rashness: 0.003},
	}[s]
}

// Contestant plays one round of hide-and-seek.
type Contestant struct {
	hider  hider
	hunter hunter
}

// NewContestant returns a bot for one round.
func NewContestant(k Knack, dice *rand.Rand) *Contestant {
	return &Contestant{hider{Knack: k, dice: dice}, hunter{Knack: k, dice: dice, arrived: true}}
}

// Decide returns what to do now. The view must hold no figures: a bot learns of dolls only by looking.
func (c *Contestant) Decide(v *play.HideView, look func() *stage.Glimpse) []play.HideIntent {
	const linger = 3 * tick.Second
	switch {
	case v.InDoll():
		return c.hider.decide(v)
	case v.Hunting():
		return c.hunter.decide(v, look)
	case v.Me.Ready || v.Me.Bot() || v.Phase == play.Lobby || v.Phase == play.Hunt || v.Elapsed < linger:
		return nil
	}
	// It sits in a person's seat, so the room is waiting for it.
	intents := []play.HideIntent{{Verb: play.BeReady, On: true}}
	if v.Phase == play.Reveal {
		intents = append([]play.HideIntent{{Verb: play.VoteFor, Who: v.Players[c.hider.dice.IntN(len(v.Players))].ID}}, intents...)
	}
	return intents
}

func move(m play.Motion) []play.HideIntent { return []play.HideIntent{{Verb: play.Move, Motion: m}} }

func walkTo(p stage.Vec) []play.HideIntent { return []play.HideIntent{{Verb: play.WalkTo, To: p}} }
