// Package content is the catalogue: jobs, items, species and the scripts that
// they run. It is read from the TOML files in assets, checked, and then never changed.
package content

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"lanternfall/assets"
	"lanternfall/game/floor"
	"lanternfall/game/internal/tomlfile"
	"lanternfall/net/messenger"
)

type entry[T any] interface {
	*T
	entry() *Entry
}

// List is the entries of one kind, in the order of their ids.
type List[T any, P entry[T]] []*T

// ByID returns the entry with that id, or nil.
func (l List[T, P]) ByID(id ID) *T {
	if i := int(id) - 1; i >= 0 && i < len(l) && P(l[i]).entry().ID == id {
		return l[i] // ids seldom have gaps
	}
	for _, e := range l {
		if P(e).entry().ID == id {
			return e
		}
	}
	return nil
}

// ByName returns the entry with that name in any case, or nil.
func (l List[T, P]) ByName(name string) *T {
	for _, e := range l {
		if strings.EqualFold(P(e).entry().Name, name) {
			return e
		}
	}
	return nil
}

// Names returns the entries' names.
func (l List[T, P]) Names() []string {
	names := make([]string, len(l))
	for i, e := range l {
		names[i] = P(e).entry().Name
	}
	return names
}

// add takes in the entries of one file.
func (l *List[T, P]) add(file string, more List[T, P]) {
	for _, e := range more {
		P(e).entry().file = file
	}
	*l = append(*l, more...)
	slices.SortStableFunc(*l, func(a, b *T) int { return cmp.Compare(P(a).entry().ID, P(b).entry().ID) })
}

// Catalogue is all the content.
type Catalogue struct {
	// Revision rises with each release that changes the content, so peers can tell whose is older.
	Revision int
	// Digest is a hash of the files.
	Digest uint64 `toml:"-"`

	Named    []*NamedScript                `toml:"script"`
	Ailments List[Ailment, *Ailment]       `toml:"ailment"`
	Attacks  List[Attack, *Attack]         `toml:"attack"`
	Bodies   List[Body, *Body]             `toml:"body"`
	Jobs     List[Job, *Job]               `toml:"job"`
	Skills   List[Skill, *Skill]           `toml:"skill"`
	Items    List[Item, *Item]             `toml:"item"`
	Weapons  List[WeaponKind, *WeaponKind] `toml:"weapon"`
	Affixes  List[Affix, *Affix]           `toml:"affix"`
	Species  List[Species, *Species]       `toml:"species"`
	Traps    List[Trap, *Trap]             `toml:"trap"`
	Shrines  List[Shrine, *Shrine]         `toml:"shrine"`
	Biomes   List[Biome, *Biome]           `toml:"biome"`
	Combos   List[Combo, *Combo]           `toml:"combo"`
	Relics   List[Relic, *Relic]           `toml:"relic"`
	Vows     List[Vow, *Vow]               `toml:"vow"`
	Marks    List[PartyMark, *PartyMark]   `toml:"mark"`

	Elites     List[Elite, *Elite]         `toml:"elite"`
	Twists     List[Twist, *Twist]         `toml:"twist"`
	Encounters List[Encounter, *Encounter] `toml:"event"`
	Folk       List[Folk, *Folk]           `toml:"folk"`
	Story      *Story

	Rooms List[Room, *Room] `toml:"-"`
	// OnTrial, if set, is all that any floor has. It is for whoever makes a room.
	OnTrial *Room `toml:"-"`

	Town      Site
	Lamps     List[Lamp, *Lamp]         `toml:"lamp"`
	Keepsakes List[Keepsake, *Keepsake] `toml:"keepsake"`
	KitPieces []KitPiece                `toml:"kit"`
	School    Site
	Lessons   List[Lesson, *Lesson] `toml:"lesson"`

	Reactions []Reaction `toml:"reaction"`
	// Surfaces are how tiles look where a biome does not say.
	Surfaces []Surface `toml:"surface"`

	// Scripts is every script, wherever it was written.
	Scripts map[messenger.Execute]*Script `toml:"-"`

	boons     Ailments
	underfoot [floor.TileKinds]Ailments
}

var builtIn = sync.OnceValue(func() *Catalogue {
	c, err := Load(assets.Content())
	if err != nil {
		panic(err) // the tests load the same files
	}
	return c
})

// BuiltIn returns the game's own catalogue.
func BuiltIn() *Catalogue { return builtIn() }

// Load reads and checks a catalogue. An error names the file and the entry.
func Load(files fs.FS) (*Catalogue, error) {
	names, err := fs.Glob(files, "*.toml")
	if err != nil {
		return nil, err
	}
	if len(names) == 0 {
		return nil, errors.New("the folder has no .toml files")
	}
	c := &Catalogue{Scripts: map[messenger.Execute]*Script{}}
	digest := fnv.New64a()
	rooms, _ := fs.Glob(files, "rooms/*.room") // fails only for a malformed pattern
	for _, name := range append(names, rooms...) {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		// A Windows checkout may have other line ends, and is the same game.
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
		digest.Write(data)
		if slices.Contains(rooms, name) {
			room, err := readOurRoom(name, string(data))
			if err != nil {
				return nil, err
			}
			c.Rooms.add(name, List[Room, *Room]{room})
			continue
		}
		var part Catalogue
		if err := tomlfile.Decode(data, &part); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		c.merge(name, &part)
	}
	c.Digest = digest.Sum64()
	return c, link(c)
}

func (c *Catalogue) merge(file string, part *Catalogue) {
	c.Revision = max(c.Revision, part.Revision)
	for _, s := range part.Named {
		s.File = file
	}
	c.Named = append(c.Named, part.Named...)
	c.Reactions = append(c.Reactions, part.Reactions...)
	c.Surfaces = append(c.Surfaces, part.Surfaces...)
	c.Ailments.add(file, part.Ailments)
	c.Attacks.add(file, part.Attacks)
	c.Bodies.add(file, part.Bodies)
	c.Jobs.add(file, part.Jobs)
	c.Skills.add(file, part.Skills)
	c.Items.add(file, part.Items)
	c.Weapons.add(file, part.Weapons)
	c.Affixes.add(file, part.Affixes)
	c.Species.add(file, part.Species)
	c.Traps.add(file, part.Traps)
	c.Shrines.add(file, part.Shrines)
	c.Elites.add(file, part.Elites)
	c.Twists.add(file, part.Twists)
	c.Encounters.add(file, part.Encounters)
	c.Folk.add(file, part.Folk)
	c.Story = cmp.Or(c.Story, part.Story)
	c.Town, c.School = cmp.Or(c.Town, part.Town), cmp.Or(c.School, part.School)
	c.Lamps.add(file, part.Lamps)
	c.Keepsakes.add(file, part.Keepsakes)
	c.Lessons.add(file, part.Lessons)
	c.KitPieces = append(c.KitPieces, part.KitPieces...)
	c.Biomes.add(file, part.Biomes)
	c.Combos.add(file, part.Combos)
	c.Relics.add(file, part.Relics)
	c.Vows.add(file, part.Vows)
	c.Marks.add(file, part.Marks)
}
