package sprite

import (
	"cmp"
	"maps"
	"slices"

	"lanternfall/game/content"
)

// Sheet is a file of sprites.
type Sheet string

// Sheets.
const (
	Jobs     Sheet = "jobs"
	Species  Sheet = "species"
	Bosses   Sheet = "bosses"
	Items    Sheet = "items"
	Fixtures Sheet = "fixtures"
	Scenery  Sheet = "scenery"
	Spells   Sheet = "spells"
	Signs    Sheet = "signs"
	Cards    Sheet = "cards"
	Font     Sheet = "font"
)

// Sheets returns them all.
func Sheets() []Sheet {
	return []Sheet{Jobs, Species, Bosses, Items, Fixtures, Scenery, Spells, Signs, Cards, Font}
}

// Book is all the sprites. It reads a sheet when that is first needed, and then panics at a mistake which Check finds.
type Book struct {
	sheets map[Sheet]func() (page, error)
}

// page is a sheet that has been read.
type page map[string]*Sprite

// Check reads all sheets. An error names the file and the line.
func (b *Book) Check() error {
	for _, sheet := range Sheets() {
		if _, err := b.sheets[sheet](); err != nil {
			return err
		}
	}
	return nil
}

func (b *Book) page(sheet Sheet) page {
	sprites, err := b.sheets[sheet]()
	if err != nil {
		panic(err)
	}
	return sprites
}

// Find returns the first of some names that a sheet has, or else the Unknown sprite.
func (b *Book) Find(sheet Sheet, names ...string) *Sprite {
	for _, name := range names {
		if s := b.page(sheet)[name]; s != nil {
			return s
		}
	}
	return b.Unknown()
}

// Unknown stands in for a sprite that has not been drawn. A test fails while anything in the catalogue needs it.
func (b *Book) Unknown() *Sprite { return b.page(Signs)["unknown"] }

// Names returns those of a sheet, in order.
func (b *Book) Names(sheet Sheet) []string { return slices.Sorted(maps.Keys(b.page(sheet))) }

// Hero returns the body that all heroes have.
func (b *Book) Hero() *Sprite { return b.Find(Jobs, "hero") }

// Species returns an enemy's sprite. An elite has its species'.
func (b *Book) Species(s *content.Species) *Sprite {
	if s.Boss {
		return b.Find(Bosses, s.Name)
	}
	return b.Find(Species, cmp.Or(s.Plain, s).Name)
}

// Item returns an item's own sprite, or else its family's.
func (b *Book) Item(kind *content.Item) *Sprite {
	return b.Find(Items, kind.Name, "glyph "+string(kind.Glyph))
}
