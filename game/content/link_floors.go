package content

import (
	"slices"
	"unicode/utf8"

	"lanternfall/game/floor"
)

// These checks make sure that floors and camps can be made from the catalogue.

// enough requires the entries that the rules draw from by chance.
func (l *linker) enough() {
	items := func(pass func(*Item) bool) (n int) {
		for _, it := range l.Items {
			if it.Rarity != Never && pass(it) {
				n++
			}
		}
		return n
	}
	stalls := 1
	for _, b := range l.Biomes {
		stalls = max(stalls, b.Camp.Count('$'))
	}
	l.file = "the catalogue"
	for _, list := range []struct {
		name        string
		has, needed int
	}{
		{"jobs", len(l.Jobs), 1},
		{"biomes", len(l.Biomes), 1},
		{"shrines", len(l.Shrines), 1},
		{"affixes", len(l.Affixes), len(Affixes{})},
		{"items that heal", items(func(it *Item) bool { return it.Purpose == Heal }), 1},
		{"consumables", items(func(it *Item) bool { return it.Slot == Consumable }), stalls},
		{
			"equipment that is rare or better",
			items(func(it *Item) bool { return it.Slot != Consumable && it.Rarity >= Rare }), stalls,
		},
	} {
		if list.has < list.needed {
			l.title = list.name
			l.failf("it has %d, and needs %d or more", list.has, list.needed)
		}
	}
}

func (l *linker) biome(b *Biome) {
	require(l, &b.Boss, l.Species)
	require(l, &b.Dummy, l.Species)
	requireAll(l, b.Traps, l.Traps)
	if len(b.Traps) == 0 {
		l.failf("it has no traps")
	}
	for i := range b.Dwellers {
		require(l, &b.Dwellers[i].Species, l.Species)
	}
	for i := range b.Bands {
		band := &b.Bands[i]
		requireAll(l, band.Front, l.Species)
		requireAll(l, band.Behind, l.Species)
		resolve(l, &band.Near, l.Traps)
		if band.On != floor.Rock && !band.On.Soil() {
			l.failf("a band cannot stand on %s", band.On)
		}
	}
	if !slices.ContainsFunc(b.Dwellers, canAmbushFromTheStart) {
		l.failf("its first floor has no dweller that walks")
	}
	for _, growth := range b.Growths {
		if !growth.Tile.Soil() {
			l.failf("%s cannot grow on a floor", growth.Tile)
		}
	}
	l.drawing("camp", b.Camp, "@>")
	l.arena(b)
	l.surfaces(b)
}

func canAmbushFromTheStart(d Dweller) bool {
	s := d.Species.Get()
	return s != nil && d.Weight > 0 && d.From <= 1 && !s.Disguised && s.Gait != Rooted
}

// drawing requires a map that is a rectangle, fits the floor, and has each of some marks.
func (l *linker) drawing(name string, drawing Drawing, marks string) {
	rows := drawing.Rows()
	uneven := slices.ContainsFunc(rows, func(row string) bool { return len(row) != len(rows[0]) })
	if len(rows) == 0 || uneven || len(rows) > floor.Height || len(rows[0]) > floor.Width {
		l.failf("its %s must be a rectangle of at most %d by %d", name, floor.Width, floor.Height)
	}
	for _, mark := range marks {
		if drawing.Count(mark) == 0 {
			l.failf("its %s has no %c", name, mark)
		}
	}
}

func (l *linker) surfaces(b *Biome) {
	own := b.Surfaces
	b.Surfaces = make([]Surface, floor.TileKinds)
	for _, s := range slices.Concat(l.Surfaces, own) {
		b.Surfaces[s.Tile] = s
	}
	for i, s := range b.Surfaces {
		if len(s.Glyphs) == 0 {
			l.failf("it has no surface for %s", floor.Tile(i))
		}
		l.radius("a surface's light", s.Light)
		for _, glyphs := range s.Glyphs {
			if utf8.RuneCountInString(glyphs) != 2 {
				l.failf("%q is not two cells", glyphs)
			}
		}
	}
}

// radius requires a distance that makes sense on a floor.
func (l *linker) radius(name string, tiles int) {
	if tiles < 0 || tiles > floor.Width {
		l.failf("%s must be from 0 to %d tiles", name, floor.Width)
	}
}
