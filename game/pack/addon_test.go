package pack_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"lanternfall/game/pack"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/stage"
)

func starterFile(kind pack.Kind) pack.File {
	for _, f := range packtest.Starter().Files {
		if pack.KindOf(f.Name) == kind {
			return f
		}
	}
	panic(kind)
}

func TestAMistakeIsNamedByItsFileAndLine(t *testing.T) {
	for _, c := range []struct {
		kind               pack.Kind
		right, wrong, says string
	}{
		{pack.RoomFile, "biome: The Rootcellars", "biome: Cellar", "the biomes are"},
		{pack.RoomFile, "G: gate if a", "G: vent of Bees if a", "the traps are"},
		{pack.RoomFile, "#~~...|.....#", "#~~...|....#", "this row has 12"},
		{pack.StageFile, `floor = "planks"`, `floor = "plonks"`, "no material"},
		{pack.StageFile, `"box brick 11`, `"cube brick 11`, "its form is"},
		{pack.StageFile, `"tun 4 9.3 0 3`, `"tun 4 9.3 0 300`, "over 300 shapes"},
		{pack.StageFile, "size = [14, 4, 11]", "size = [140, 4, 11]", "2 to 30"},
		{pack.StageFile, "door = [7, 1.5]", "door = [4, 9.3]", "can be walked to"},
		{pack.StageFile, "door = [7, 1.5]", "door = [nan, 1]", "inside the walls"},
		{pack.StageFile, `paints = "fern pine`, `paints = "fern pain`, "no paint"},
		{pack.StageFile, "props = [", "prop = [", "unknown key"},
		{pack.PromptsFile, "[board]", "[bored]", "a heading is"},
		{pack.PromptsFile, "a barrel", strings.Repeat("a", 40), "at most 40"},
		{pack.PromptsFile, "a barrel", "caf\xe9", "not UTF-8"},
	} {
		f := starterFile(c.kind)
		before, _, _ := strings.Cut(f.Text, c.right)
		f.Text = strings.Replace(f.Text, c.right, c.wrong, 1)
		_, err := packtest.BuiltIn().OnTrial(f)
		if place := fmt.Sprintf("%s:%d: ", f.Name, 1+strings.Count(before, "\n")); err == nil ||
			!strings.HasPrefix(err.Error(), place) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%q gives %v; want %s and %q", c.wrong, err, place, c.says)
		}
	}
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	for _, f := range packtest.Starter().Files {
		wide := []byte{0xff, 0xfe}
		for _, unit := range utf16.Encode([]rune(f.Text)) {
			wide = append(wide, byte(unit), byte(unit>>8))
		}
		for _, data := range [][]byte{wide, []byte("\ufeff" + strings.ReplaceAll(f.Text, "\n", "\r\n"))} {
			if got, err := pack.ReadFile(fstest.MapFS{f.Name: {Data: data}}, f.Name); got != f || err != nil {
				t.Errorf("%s reads otherwise: %v", f.Name, err)
			}
		}
	}
}

func TestAPackPastItsLimitsIsRefused(t *testing.T) {
	folder := func(files, size int) fstest.MapFS {
		all := fstest.MapFS{}
		for i := range files {
			all[fmt.Sprint(i, "-prompts.txt")] = &fstest.MapFile{Data: []byte(strings.Repeat("\n", size))}
		}
		return all
	}
	for says, files := range map[string]fstest.MapFS{
		"is over 16 KiB": folder(1, 10*pack.LargestFile), "at most 24 files": folder(240, 1),
		"96 KiB in all": folder(20, pack.LargestFile), "it has no .room": {"notes.txt": {}},
	} {
		if _, err := pack.ReadAddon("big", files); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("want %q; got %v", says, err)
		}
	}
	if _, err := packtest.BuiltIn().With(make([]pack.Addon, pack.MostAddons+1)...); err == nil {
		t.Error("too many packs are taken")
	}
}

// FuzzFiles reads any text as each kind of file. What is taken must be only text, and a stage must draw and be walked.
func FuzzFiles(f *testing.F) {
	for _, file := range packtest.Starter().Files {
		f.Add(file.Text)
		f.Add(strings.NewReplacer("Cooperage", `\u001b[2J`, "barrel with", "\x1b[2J").Replace(file.Text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{"a.room", "a.toml", "prompts.txt"} {
			p, err := packtest.BuiltIn().OnTrial(pack.File{Name: name, Text: text})
			if err != nil {
				continue
			}
			s, room := p.Stages.Stages[0], p.Catalogue.Rooms[len(p.Catalogue.Rooms)-1]
			if strings.Contains(s.Name+s.About+room.Name+room.Description+p.Prompts[0].Text, "\x1b") {
				t.Error("an escape got through")
			}
			if name == "a.toml" {
				scene := s.Arrange(1)
				scene.Route(scene.Door, scene.Somewhere(1))
				new(stage.Eye).Draw(stage.Sight{Scene: scene, Camera: stage.Standing(scene.Door, 10, 0)},
					stage.Format{Columns: 20, Rows: 6})
			}
		}
	})
}
