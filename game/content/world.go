package content

import (
	"lanternfall/game/floor"
	"lanternfall/game/tick"
)

// Gait is how a species moves when it has a target.
type Gait uint8

// Gaits.
const (
	Chase Gait = iota
	Kite       // keeps its distance
	Flank      // goes round to the target's back
	Steal      // chases until it has something, then flees
	Flit       // chases, and darts off after each attack
	Rooted
)

// UnmarshalText reads a gait's name.
func (g *Gait) UnmarshalText(text []byte) error {
	return oneOf(g, text, "chase", "kite", "flank", "steal", "flit", "rooted")
}

// Aim is what a move is directed at.
type Aim uint8

// Aims.
const (
	AtTarget Aim = iota
	AtEach       // each cue takes the next hero
	AtAlly       // the most wounded enemy in range
	AtLight      // a lit brazier in range
)

// UnmarshalText reads an aim's name.
func (a *Aim) UnmarshalText(text []byte) error {
	return oneOf(a, text, "target", "each", "ally", "light")
}

// Cue is a script that an animation sets off.
type Cue struct {
	At tick.Count
	Script
}

// Move is one of a species' animations. The first that can be made is.
type Move struct {
	Name     string
	Aim      Aim
	Range    int
	Straight bool  // only along a row or a column
	Phases   []int // the boss phases that have it; empty means all
	Lasts    tick.Count
	Cooldown tick.Count
	Cues     []Cue
}

// Phase is a stage of a boss fight after the first.
type Phase struct {
	Below Percent // of its health
	Says  string
}

// Species is a kind of enemy: its figures and its behaviour, with none of the code.
type Species struct {
	Entry
	Look
	Health, Power int
	Guard         Percent
	XP, Gold      int
	Drops         Percent    // the chance of an item
	Step          tick.Count // the time that one step takes
	Gait          Gait
	Notice        int // how far off it sees a hero
	Light         int
	Pack          int // how many more come with it
	Immune        []Ref[Ailment]
	Immunities    Ailments `toml:"-"`
	Disguised     bool     // passes for a chest until it wakes
	Boss          bool
	Dummy         bool // mends instead of dying
	Phases        []Phase
	Moves         []Move
	OnDeath       *Script `toml:"on_death"`
}

// Phase returns which phase, from 1, an enemy with that much health is in.
func (s *Species) Phase(health, full int) int {
	phase := 1
	for _, p := range s.Phases {
		if health < p.Below.Of(full) {
			phase++
		}
	}
	return phase
}

// HardestBlow returns the most damage that one of its moves does at that power.
func (s *Species) HardestBlow(power int) (damage int) {
	for _, move := range s.Moves {
		for _, cue := range move.Cues {
			for _, step := range cue.Steps {
				if a := step.Attack.Get(); a != nil {
					damage = max(damage, a.Damage.Of(power))
				}
			}
		}
	}
	return damage
}

// Trap is a kind of trap. It catches enemies too.
type Trap struct {
	Entry
	Look
	Script
}

// FloorsPerBiome is the floors from one camp to the next. The last has the boss.
const FloorsPerBiome = 3

// Dweller is a species' place in a biome.
type Dweller struct {
	Species Ref[Species]
	Weight  int
	From    int // the first of the biome's floors that has it
}

// Surface is how a biome draws a kind of tile, in full light.
type Surface struct {
	Tile        floor.Tile
	Name        string
	Description string
	Glyphs      []string // of two cells each; one is picked for each tile
	Colour      Colour
	Back        Colour
}

// Biome is three floors and the camp before them.
type Biome struct {
	Entry
	Boss     Ref[Species]
	Dummy    Ref[Species]
	Dwellers []Dweller
	Traps    []Ref[Trap]
	Surfaces []Surface // in the order of the tiles
	CampName string    `toml:"camp_name"`
	Camp     string    // a drawing; the legend is in the file
}

// Biome returns the biome of a floor, counted from 1. Past the last they come round again.
func (c *Catalogue) Biome(depth int) *Biome {
	return c.Biomes[(max(depth, 1)-1)/FloorsPerBiome%len(c.Biomes)]
}

// LastFloor is the floor whose boss ends the story.
func (c *Catalogue) LastFloor() int { return len(c.Biomes) * FloorsPerBiome }
