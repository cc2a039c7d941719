package floorgen

import (
	"image"
	"iter"
	"slices"
	"strings"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

var (
	arenaTiles = map[rune]floor.Tile{
		'#': floor.Rock, 'P': floor.Rock, 'o': floor.Plinth, '_': floor.Chasm, 'G': floor.Doorway,
		',': floor.Moss, ':': floor.Glowcap, '=': floor.Ice, '%': floor.Ash, ';': floor.Embers,
	}
	arenaFixtures = map[rune]play.FixtureKind{
		'B': play.Brazier, '>': play.Stairs, 'G': play.ArenaGate, 'P': play.Pillar, 'S': play.Sluice, 'T': play.Trough,
		'<': play.WayHome,
	}
)

func (d *digger) hasArena() bool { return d.hasBoss() && d.biome.Arena != "" }

// clearForArena takes the floor's west edge for the arena, whatever was dug there,
// and joins its gate to the nearest room.
func (d *digger) clearForArena() {
	rows := d.biome.Arena.Rows()
	top := d.between(0, floor.Height-len(rows))
	d.arena = chamber{image.Rect(0, top, len(rows[0]), top+len(rows))}
	d.rooms = slices.DeleteFunc(d.rooms, func(room chamber) bool { return room.Overlaps(d.arena.Rectangle) })
	d.Fixtures = slices.DeleteFunc(d.Fixtures, func(f Fixture) bool { return chamber{d.arena.Inset(-1)}.holds(f.Pos) })
	d.lay(floor.Ground, chamber{d.arena.Inset(-1)}, func(p floor.Point) bool { return d.Terrain.At(p) == floor.Door })
	d.layArena()

	gateRow := slices.IndexFunc(rows, func(row string) bool { return strings.HasSuffix(row, "G") })
	porch := floor.Point{X: d.arena.Max.X, Y: top + gateRow}
	beyond := slices.DeleteFunc(slices.Clone(d.rooms), func(room chamber) bool { return room.Min.X < porch.X })
	if len(beyond) > 0 {
		to := slices.MinFunc(beyond, func(a, b chamber) int {
			return floor.Steps(a.centre(), porch) - floor.Steps(b.centre(), porch)
		}).centre()
		bend := floor.Point{X: to.X, Y: porch.Y}
		d.tunnel(slices.Concat(slices.Collect(floor.Line(porch, bend)), slices.Collect(floor.Line(bend, to))),
			3, floor.Ground)
	}
	d.rooms = slices.Insert(d.rooms, 0, d.arena)
}

// Gate returns a boss's arena with only a porch before it, where a party wakes that fell in the fight.
func Gate(cat *content.Catalogue, depth int) *Plan {
	d := &digger{Plan: &Plan{}, cat: cat, biome: cat.Biome(depth), depth: depth}
	rows := d.biome.Arena.Rows()
	d.arena = chamber{image.Rect(0, 0, len(rows[0]), len(rows)).Add(image.Pt(0, (floor.Height-len(rows))/2))}
	d.furnishArena()
	gate := d.Fixtures[slices.IndexFunc(d.Fixtures, func(f Fixture) bool { return f.Kind == play.ArenaGate })].Pos
	d.Start = gate.Shift(3, 0)
	d.clear(around(d.Start, 5, 5), everywhere)
	d.furnish(play.Brazier, d.Start.Shift(2, 0))
	return d.Plan
}

// drawnArena yields each tile of the arena with its mark in the drawing.
func (d *digger) drawnArena() iter.Seq2[floor.Point, rune] {
	return func(yield func(floor.Point, rune) bool) {
		for y, row := range d.biome.Arena.Rows() {
			for x, mark := range row {
				if !yield(floor.Point{X: x, Y: d.arena.Min.Y + y}, mark) {
					return
				}
			}
		}
	}
}

func (d *digger) layArena() {
	for at, mark := range d.drawnArena() {
		tile, drawn := arenaTiles[mark]
		if !drawn {
			tile = floor.Ground
		}
		d.Terrain.Set(at, tile)
	}
}

// furnishArena lays it again, over whatever has grown there, with its fixtures and its boss.
func (d *digger) furnishArena() {
	d.layArena()
	inside := d.arena.Inset(1)
	d.Arena = play.Arena{
		Min: floor.Point{X: inside.Min.X, Y: inside.Min.Y}, Max: floor.Point{X: inside.Max.X - 1, Y: inside.Max.Y - 1},
	}
	for at, mark := range d.drawnArena() {
		d.taken.AddDisc(at, 1)
		switch kind, isFixture := arenaFixtures[mark]; {
		case isFixture:
			d.furnish(kind, at)
		case mark == 'X':
			d.Enemies = append(d.Enemies, Enemy{Species: d.biome.Boss.Get(), Pos: at})
		case mark == '@':
			d.Arena.Entry = at
		}
	}
}

// putTeachers places the enemies that show a party mark before the boss does.
func (d *digger) putTeachers() {
	for _, teacher := range d.biome.Teachers {
		if teacher.On == storey(d.depth) {
			d.putAnywhere(func(p floor.Point) {
				d.Enemies = append(d.Enemies, Enemy{Species: teacher.Species.Get(), Pos: p})
			})
		}
	}
}
