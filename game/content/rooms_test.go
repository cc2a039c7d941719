package content

import (
	"io/fs"
	"strings"
	"testing"

	"lanternfall/assets"
)

const goodRoom = `id: 99
name: Trial
idea: crank
biome: The Rootcellars
says: Hold it.
#########
#.a..#..#
@....G.$#
#########
a: plate
G: gate if a
`

func TestARoomsMistakeIsNamedByFileAndLine(t *testing.T) {
	for _, text := range []string{goodRoom, "\ufeff" + strings.ReplaceAll(goodRoom, "\n", " \r\n")} {
		if _, err := ReadRoom("trial.room", text); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct{ old, bad, want string }{
		{"id: 99", "id: many", "1: an id is a number"},
		{"idea:", "ideal:", `3: "ideal" is not`},
		{"says: Hold it.", "", "1: a room needs"},
		{"Trial", "Tri\x1bal", "1: its words have a control character"},
		{"#.a..#..#", "#.a..#.#", "7: this row has 8 tiles"},
		{"#.a..#..#", "#.a.q#..#", "7: no line says what q is"},
		{"#.a..#..#", "#.a..#...", "7: a room has walls all round"},
		{"@....G", "@#...G", "8: it needs an @"},
		{"@....G", "#....G", "6: it needs an @"},
		{"G.$", "G..", "6: a room with a puzzle has one $"},
		{"a: plate", "a: dish", `10: "dish" is no kind of part`},
		{"a: plate", "a: plate for ever", "10: `for` takes a time"},
		{"a: plate", "a: plate with 9", "10: `with` takes"},
		{"a: plate", "a: eye", "10: no turning"},
		{"a: plate", "a: perch", "8: a party of 1 has no way to the prize"},
		{"#.a..#..#", "#....#a.#", "8: a party of 1 has no way"},
		{"gate if a", "gate", "11: a gate needs an `if`"},
		{"gate if a", "gate if z", "11: z is no part that can be on or off"},
	} {
		_, err := ReadRoom("trial.room", strings.Replace(goodRoom, c.old, c.bad, 1))
		if err == nil || !strings.HasPrefix(err.Error(), "trial.room:"+c.want) {
			t.Errorf("%q: %v", c.bad, err)
		}
	}
}

func TestThereAreManyIdeasAndEachBiomeHasItsRooms(t *testing.T) {
	ideas, puzzles := map[string]bool{}, map[*Biome]int{}
	for _, r := range BuiltIn().Rooms {
		if r.Puzzle() {
			ideas[r.Idea] = true
			puzzles[r.Biome.Get()]++
		}
	}
	for _, b := range BuiltIn().Biomes {
		if len(ideas) < 10 || puzzles[b] < 6 {
			t.Errorf("%s has %d puzzles, of %d ideas in all", b.Name, puzzles[b], len(ideas))
		}
	}
}

func TestEveryPartyCanSolveEachOfOurRooms(t *testing.T) {
	names, _ := fs.Glob(assets.Content(), "rooms/*.room")
	if len(names) != len(BuiltIn().Rooms) {
		t.Fatalf("%d files for %d rooms", len(names), len(BuiltIn().Rooms))
	}
	for _, name := range names {
		text, _ := fs.ReadFile(assets.Content(), name)
		if _, err := ReadRoom(name, string(text)); err != nil {
			t.Error(err)
		}
	}
}

func FuzzReadRoom(f *testing.F) {
	f.Add(goodRoom)
	for _, r := range BuiltIn().Rooms {
		text, _ := fs.ReadFile(assets.Content(), r.File())
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if room, err := ReadRoom("f", text); (room == nil) == (err == nil) {
			t.Error(room, err)
		}
	})
}
