package content

import (
	"slices"

	"lanternfall/game/floor"
)

// Trap is a kind of trap. It catches enemies too.
type Trap struct {
	Entry
	Symbol
	Script
}

// Shrine is a kind of shrine. It answers once, to the first hero who steps on it.
type Shrine struct {
	Entry
	Symbol
	Script
}

// Costs reports whether the shrine takes as well as gives, so that a hero should choose it.
func (s *Shrine) Costs() bool {
	return slices.ContainsFunc(s.Steps, func(step Step) bool { return step.Do == "bleed" })
}

// Layout is the way in which a biome's floors are dug.
type Layout uint8

// Layouts.
const (
	Cellars Layout = iota
	Cistern
	Caverns
	Foundry
	Islands
)

// UnmarshalText reads a layout's name.
func (l *Layout) UnmarshalText(text []byte) error {
	return oneOf(l, text, "cellars", "cistern", "caverns", "foundry", "islands")
}

// Growth is patches of one terrain, scattered over a floor.
type Growth struct {
	Tile            floor.Tile
	Patches, Extent int
}

// FloorsPerBiome is the floors from one camp to the next. The last has the boss.
const FloorsPerBiome = 3

// Dweller is a species' place in a biome.
type Dweller struct {
	Species Ref[Species]
	Weight  int
	From    int // the first of the biome's floors that has it
}

// Band is a pack that is put together for a purpose. It stands facing the way in.
type Band struct {
	Front, Behind []Ref[Species]
	From          int // the first of the biome's floors that has it
	// On is ground, and Near a trap, that the party can turn against it.
	On   floor.Tile
	Near Ref[Trap]
}

// Surface is how a biome draws a kind of tile, in full light.
type Surface struct {
	Tile        floor.Tile
	Name        string
	Description string
	Glyphs      []string // of two cells each; one is picked for each tile
	Colour      Colour
	Back        Colour
	Light       int // the radius that it lights
}

// Biome is three floors and the camp before them.
type Biome struct {
	Entry
	Layout   Layout
	Growths  []Growth
	Boss     Ref[Species]
	Dummy    Ref[Species]
	Dwellers []Dweller
	Bands    []Band
	Traps    []Ref[Trap]
	Surfaces []Surface // once loaded, one for each tile, in their order
	CampName string    `toml:"camp_name"`
	Camp     Drawing   // the legend is in the file
	Arena    Drawing
	Teachers []Teacher
}

// Biome returns the biome of a floor, counted from 1. Past the last they come round again.
func (c *Catalogue) Biome(depth int) *Biome {
	if c.OnTrial != nil {
		return c.OnTrial.Biome.Get()
	}
	return c.Biomes[(max(depth, 1)-1)/FloorsPerBiome%len(c.Biomes)]
}

// LastFloor is the floor whose boss ends the story.
func (c *Catalogue) LastFloor() int { return len(c.Biomes) * FloorsPerBiome }
