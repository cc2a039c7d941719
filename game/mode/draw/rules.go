package draw

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"lanternfall/game/mode"
	"lanternfall/game/tick"
)

// Phase is how far a match of Draw it has got. The numbers go on the wire, as do those of a Style.
type Phase uint8

// Phases of Draw it. Each style takes those that it needs.
const (
	Lobby   Phase = iota
	Writing       // prompts
	Painting
	Titling  // a friend's picture: falsely in a bluff, and honestly in a telephone
	Guessing // which title is true
	Parade
	Voting
	Verdict
	Album // ends the match
)

// Style is a way to play.
type Style uint8

// Styles.
const (
	Same      Style = iota // all paint one prompt, and vote
	Bluff                  // each paints a secret, and the others write false titles and guess
	Telephone              // a phrase is painted, described and painted again
	Styles    = iota
)

var styleNames = [Styles]string{"same", "bluff", "telephone"}

func (s Style) String() string { return styleNames[s] }

// UsualRounds is how many make a match of about ten minutes.
func (s Style) UsualRounds() int { return [Styles]int{3, 2, 1}[s] }

// FewestToBluff is how many a bluff or a telephone needs. Fewer play the same prompt.
const FewestToBluff = 3

// Rules are what the host sets.
type Rules struct {
	_         struct{} `cbor:",toarray"`
	Style     Style
	PaintTime tick.Count
	Rounds    int
	// OwnPrompts has the players write them.
	OwnPrompts bool
}

// UsualRules are a new room's.
func UsualRules() Rules { return Rules{PaintTime: 90 * tick.Second, Rounds: Same.UsualRounds()} }

// Valid reports whether the rules can be played by.
func (r Rules) Valid() bool {
	return r.Style < Styles && r.PaintTime >= mode.ShortestPhase && r.PaintTime <= mode.LongestPhase &&
		r.Rounds >= 1 && r.Rounds <= mode.MaxRounds
}

func askedRules(o mode.Options) (mode.Intent, error) {
	style := slices.Index(styleNames[:], cmp.Or(o.Style, Same.String()))
	if style < 0 {
		return nil, fmt.Errorf("there is no style %q; pick one of %q", o.Style, styleNames)
	}
	r := UsualRules()
	r.Style, r.PaintTime = Style(style), o.Time("--paint-for", r.PaintTime)
	r.Rounds = cmp.Or(o.Rounds, r.Style.UsualRounds())
	switch {
	case !r.Valid():
		return nil, fmt.Errorf("--paint-for takes %v to %v, and --rounds 1 to %d",
			mode.ShortestPhase.Duration(), mode.LongestPhase.Duration(), mode.MaxRounds)
	case o.Bots > 0:
		return nil, errors.New("bots cannot paint to a prompt, so --bots cannot go with --mode draw")
	default:
		return Intent{Verb: SetRules, Rules: r}, nil
	}
}

func shortRules(dice *rand.Rand) mode.Intent {
	return Intent{Verb: SetRules, Rules: Rules{
		Style: Style(dice.IntN(Styles)), PaintTime: tick.Count(6+dice.IntN(8)) * tick.Second,
		Rounds: 1 + dice.IntN(3), OwnPrompts: dice.IntN(3) == 0,
	}}
}
