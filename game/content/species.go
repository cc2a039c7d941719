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

// Beat is a script that an animation sets off.
type Beat struct {
	At tick.Count
	Script
	Everyone bool // it goes off once at each hero in reach
}

// Move is one of a species' animations. The first that can be made is.
type Move struct {
	Name     string
	Aim      Aim
	Range    int
	Beyond   int   // only at a target more steps away than this
	Straight bool  // only along a row or a column
	Phases   []int // the boss phases that have it; empty means all
	Lasts    tick.Count
	Cooldown tick.Count
	Beats    []Beat `toml:"cues"`

	If        Occasion
	After     tick.Count // not until a boss's fight has lasted this long
	Blind     bool       // it needs no line of sight
	Breakable bool       // a boss can be stunned out of it
}

// Phase is a stage of a fight after the first.
type Phase struct {
	Below Percent // of its health
	Says  string
}

// Species is a kind of enemy: its figures and its behaviour, with none of the code.
type Species struct {
	Entry
	Symbol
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
	Immunities    Ailments   `toml:"-"`
	DarkGuard     Percent    `toml:"dark_guard"` // more guard, unless a brazier or an ailment lights it
	Thrives       floor.Tile // it heals while it stands on this
	Lurks         bool       // is unseen from afar, unless an ailment lights it
	Disguised     bool       // passes for a chest until it wakes
	Boss          bool
	Dummy         bool   // mends instead of dying
	Epitaph       string // said when a boss dies
	Phases        []Phase
	Moves         []Move
	OnDeath       *Script  `toml:"on_death"`
	Elite         *Elite   `toml:"-"` // its trait, if Promote made it
	Plain         *Species `toml:"-"` // and what from

	Size      int // how far its body reaches from its middle; 1 makes three tiles by three
	Idea      Idea
	Armour    Percent      // of damage that it stops; a boss's counts only while it is not open
	Advice    string       // how to open it
	ByLantern bool         `toml:"by_lantern"` // that is to set the Lantern down, so the screen tells its key
	OnOpen    *Script      `toml:"on_open"`
	Apes      bool         // it looks like one of the party
	Decoy     Ref[Species] // what comes with it when it steals the Lantern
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

// Yields reports whether the species can be thrown.
func (s *Species) Yields() bool { return !s.Boss && s.Gait != Rooted }

// OfTheDark reports whether the species is drawn to whoever bears the Lantern.
func (s *Species) OfTheDark() bool { return s.DarkGuard > 0 || s.Lurks || s.Gait == Flit }

// Scripts returns those of its moves, and then those of its opening and its death.
func (s *Species) Scripts() (scripts []*Script) {
	for _, move := range s.Moves {
		for i := range move.Beats {
			scripts = append(scripts, &move.Beats[i].Script)
		}
	}
	if s.OnOpen != nil {
		scripts = append(scripts, s.OnOpen)
	}
	if s.OnDeath != nil {
		scripts = append(scripts, s.OnDeath)
	}
	return scripts
}

// HardestBlow returns the most damage that one of its moves does at that power.
func (s *Species) HardestBlow(power int) (damage int) {
	for _, script := range s.Scripts() {
		if a, _ := script.Blow(); a != nil {
			damage = max(damage, a.Damage.Of(power))
		}
	}
	return damage
}
