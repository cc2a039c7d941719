package content

import (
	"slices"
	"strings"

	"lanternfall/game/internal/verb"
)

// Idea names what makes a boss drop its armour. Package boss has the ideas, and checks the names.
type Idea string

// NoIdea is that of a boss who is always open, and of any other enemy.
const NoIdea Idea = ""

// Occasion is when an enemy may make a move.
type Occasion uint8

// Occasions.
const (
	AnyTime Occasion = iota
	WhileOpen
	WhileArmoured
	AgainstOne // only one hero is standing
	AgainstMany
)

var occasionNames = []string{"", "open", "armoured", "alone", "party"}

func (c Occasion) String() string { return occasionNames[c] }

// UnmarshalText reads a condition's name.
func (c *Occasion) UnmarshalText(text []byte) error { return oneOf(c, text, occasionNames...) }

// Charges reports whether the move ends in a charge.
func (m *Move) Charges() bool {
	return slices.ContainsFunc(m.Beats, func(c Beat) bool { return c.Steps[0].Do == verb.Charge })
}

// Teacher is a species that shows the party a mark before the biome's boss uses it.
type Teacher struct {
	Species Ref[Species]
	On      int // which of the biome's floors has one, from 1
}

// An arena is at most this large, with its walls, so that the rest of its floor still fits.
const arenaWidth, arenaHeight = 25, 17

func (l *linker) arena(b *Biome) {
	for i := range b.Teachers {
		require(l, &b.Teachers[i].Species, l.Species)
	}
	boss := b.Boss.Get()
	if boss == nil || b.Arena == "" && boss.Idea == NoIdea && boss.Size == 0 {
		return // a plain boss waits on the stairs
	}
	l.drawing("arena", b.Arena, "@>XG")
	rows := b.Arena.Rows()
	if len(rows) > arenaHeight || slices.ContainsFunc(rows, func(row string) bool { return len(row) > arenaWidth }) {
		l.failf("its arena is larger than %d by %d", arenaWidth, arenaHeight)
	}
	if !slices.ContainsFunc(rows, func(row string) bool { return strings.HasSuffix(row, "G") }) {
		l.failf("its arena's gate must be in the east wall")
	}
}
