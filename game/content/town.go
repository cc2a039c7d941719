package content

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"lanternfall/game/floor"
)

// Drawing is a map as text, with one mark for each tile.
type Drawing string

// Rows returns its lines.
func (d Drawing) Rows() []string { return strings.Fields(string(d)) }

// Count returns how often it has a mark.
func (d Drawing) Count(mark rune) int { return strings.Count(string(d), string(mark)) }

// Marks yields each mark with its tile, when the drawing lies in the middle of the floor.
func (d Drawing) Marks() iter.Seq2[floor.Point, rune] {
	return func(yield func(floor.Point, rune) bool) {
		rows := d.Rows()
		corner := floor.Point{X: (floor.Width - len(rows[0])) / 2, Y: (floor.Height - len(rows)) / 2}
		for y, row := range rows {
			for x, mark := range row {
				if !yield(corner.Shift(x, y), mark) {
					return
				}
			}
		}
	}
}

// Site is a place that is drawn, not generated: the town, a camp, or the floor of lessons.
type Site struct {
	Name    string
	Drawing Drawing
}

// Camp returns the one before a floor. The first is the town.
func (c *Catalogue) Camp(depth int) Site {
	if depth == 1 {
		return c.Town
	}
	return Site{c.Biome(depth).CampName, c.Biome(depth).Camp}
}

// Lesson is what one room of a hero's first floor teaches.
type Lesson struct{ Entry }

// KitPiece is part of what a hero is given who joins a run far down.
type KitPiece struct {
	Item    Ref[Item] // or none for the job's first weapon
	Affixes [2]Ref[Affix]
}

// Kit returns those pieces for a job.
func (c *Catalogue) Kit(job *Job) (kit []Piece) {
	for _, p := range c.KitPieces {
		piece := Piece{p.Item.Get(), [2]*Affix{p.Affixes[0].Get(), p.Affixes[1].Get()}}
		if piece.Item == nil {
			piece.Item = job.Weapon()
		}
		kit = append(kit, piece)
	}
	return kit
}

// Lumens is the light that runs bring home.
type Lumens int

// Lamp is one of the town's. What it names is kept out of a run until someone in the party has lit it.
type Lamp struct {
	Entry
	Light    Lumens // in all, that lights it
	Families []string
	Items    []Ref[Item]
	Twists   []Ref[Twist]
	Events   []Ref[Encounter]
}

// LampsLit returns those that so much light is enough for. They are lit in the order of their ids.
func (c *Catalogue) LampsLit(light Lumens) List[Lamp, *Lamp] {
	if dark := slices.IndexFunc(c.Lamps, func(l *Lamp) bool { return l.Light > light }); dark >= 0 {
		return c.Lamps[:dark]
	}
	return c.Lamps
}

// Stock returns the catalogue that one run draws from: what the lamps have opened, with a dozen of the consumables.
func (c *Catalogue) Stock(seed uint64, light Lumens) *Catalogue {
	stock := *c
	for _, dark := range c.Lamps[len(c.LampsLit(light)):] {
		stock.Items = without(stock.Items, dark.Items)
		stock.Twists = without(stock.Twists, dark.Twists)
		stock.Encounters = without(stock.Encounters, dark.Events)
		stock.Relics = slices.DeleteFunc(slices.Clone(stock.Relics), func(r *Relic) bool {
			return slices.Contains(dark.Families, r.Family)
		})
	}
	supplies := c.drawSupplies(seed, stock.Items)
	stock.Items = slices.DeleteFunc(slices.Clone(stock.Items), func(it *Item) bool {
		return it.Slot == Consumable && !slices.Contains(supplies, it)
	})
	return &stock
}

func without[L ~[]*T, T any](list L, refs []Ref[T]) L {
	return slices.DeleteFunc(slices.Clone(list), func(e *T) bool {
		return slices.ContainsFunc(refs, func(ref Ref[T]) bool { return ref.Get() == e })
	})
}

// Potion returns the plainest thing that heals, which every run has.
func (c *Catalogue) Potion() *Item {
	return c.Items[slices.IndexFunc(c.Items, func(it *Item) bool { return it.Purpose == Heal })]
}

// drawSupplies shuffles them all, so that one more lamp changes as little of a seed's dozen as can be.
func (c *Catalogue) drawSupplies(seed uint64, open []*Item) []*Item {
	wanted := map[Purpose]int{Heal: 1, Harm: 5, Boost: 2, Protect: 1, Cure: 1, Other: 1}
	countsAs := map[Purpose]Purpose{Escape: Protect, Revive: Cure}
	supplies := []*Item{c.Potion()}
	for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(c.Items)) {
		it := c.Items[i]
		purpose, grouped := countsAs[it.Purpose]
		if !grouped {
			purpose = it.Purpose
		}
		if it.Slot == Consumable && it != supplies[0] && wanted[purpose] > 0 && slices.Contains(open, it) {
			wanted[purpose]--
			supplies = append(supplies, it)
		}
	}
	return supplies
}

func (l *linker) town() {
	each(l, l.Lamps, l.lamp)
	each(l, l.Keepsakes, l.keepsake)
	each(l, l.Lessons, func(*Lesson) {})
	l.file, l.title = "town.toml", "the town"
	l.drawing("drawing", l.Town.Drawing, "@>")
	if posts := l.Town.Drawing.Count('L'); posts != len(l.Lamps) {
		l.failf("it has %d places for %d lamps", posts, len(l.Lamps))
	}
	if !slices.IsSortedFunc(l.Lamps, func(a, b *Lamp) int { return int(a.Light - b.Light) }) {
		l.failf("no lamp may take less light than the one before it")
	}
	for i := range l.KitPieces {
		resolve(l, &l.KitPieces[i].Item, l.Items)
		requireAll(l, l.KitPieces[i].Affixes[:], l.Affixes)
	}
	l.file, l.title = "lessons.toml", "the school"
	l.drawing("drawing", l.School.Drawing, "@>")
}

func (l *linker) lamp(lamp *Lamp) {
	requireAll(l, lamp.Items, l.Items)
	requireAll(l, lamp.Twists, l.Twists)
	requireAll(l, lamp.Events, l.Encounters)
	for _, family := range lamp.Families {
		if !slices.ContainsFunc(l.Relics, func(r *Relic) bool { return r.Family == family }) {
			l.failf("no relic is of the family %q", family)
		}
	}
}
