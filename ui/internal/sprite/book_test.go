package sprite

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"lanternfall/game/content"
	"lanternfall/game/pack/packtest"
	"lanternfall/ui/internal/canvas"
)

func TestEveryCatalogueEntryHasASprite(t *testing.T) {
	book, catalogue := builtIn(), content.BuiltIn()
	check := func(sheet Sheet, name string, s *Sprite) {
		if s == book.Unknown() {
			t.Errorf("%s has no sprite; draw one in assets/sprites/%s.txt", name, sheet)
		}
	}
	for _, job := range catalogue.Jobs {
		check(Jobs, job.Name, book.Find(Jobs, job.Name))
	}
	for _, k := range catalogue.Keepsakes {
		check(Jobs, k.Name, book.Find(Jobs, k.Name))
	}
	for _, s := range catalogue.Species {
		check(Species, s.Name, book.Species(s))
		if size := book.Species(s).Size(0); s.Boss && size.Y < 40 {
			t.Errorf("%s is a boss, and only %v", s.Name, size)
		}
	}
	for _, item := range catalogue.Items {
		check(Items, item.Name, book.Item(item))
	}
	for _, relic := range catalogue.Relics {
		check(Cards, relic.Name, book.Find(Cards, relic.Name))
	}
	for _, ailment := range catalogue.Ailments {
		check(Cards, ailment.Name, book.Find(Cards, ailment.Name))
	}
	for _, event := range catalogue.Encounters {
		check(Cards, event.Name, book.Find(Cards, event.Name))
	}
	for _, folk := range catalogue.Folk {
		check(Fixtures, folk.Name, book.Find(Fixtures, folk.Name))
	}
	for _, twist := range catalogue.Twists {
		check(Signs, twist.Name, book.Find(Signs, twist.Name))
	}
	for _, elite := range catalogue.Elites {
		check(Species, elite.Name, book.Species(elite.Promote(catalogue.Species[1])))
	}
	for _, trap := range catalogue.Traps {
		check(Fixtures, trap.Name, book.Find(Fixtures, trap.Name))
	}
}

func TestEveryCreatureHasItsFiveMotionsInFramesThatDiffer(t *testing.T) {
	book := builtIn()
	check := func(name string, s *Sprite, least int) {
		frames := map[string]bool{}
		for m, motion := range s.motions {
			if motion == nil {
				t.Fatalf("%s lacks the motion %s", name, motionNames[m])
			}
			for frame := range motion.Frames() {
				var b canvas.Bitmap
				b.Resize(image.Pt(80, 64))
				motion.Stand(&b, image.Pt(40, 63), Paint{Frame: frame, Dye: 0x808080, Bare: true})
				frames[fmt.Sprint(b.Pix)] = true
			}
		}
		if len(frames) < least {
			t.Errorf("%s has %d frames that differ, and needs %d", name, len(frames), least)
		}
	}
	check("the hero", book.Hero(), 16)
	for _, s := range content.BuiltIn().Species {
		if s.Boss {
			check(s.Name, book.Species(s), 16)
		} else {
			check(s.Name, book.Species(s), 8)
		}
	}
}

func TestAThirdOfEveryCreatureIsReadableAgainstItsOutline(t *testing.T) {
	book, paint := builtIn(), Paint{Dye: 0x808080}
	for _, sheet := range []Sheet{Species, Bosses} {
		for _, name := range book.Names(sheet) {
			s, readable, all := book.Find(sheet, name), 0, 0
			for _, p := range s.frames[0].pix {
				if p < firstInk {
					continue
				}
				all++
				if canvas.Contrast(paint.colourOf(s.inks[p-firstInk]), paint.Outline) >= canvas.Readable {
					readable++
				}
			}
			if 3*readable < all {
				t.Errorf("%s: only %d of %d pixels", name, readable, all)
			}
		}
	}
}

func readSpecies(text string) (*Book, error) {
	files := fstest.MapFS{inksFile: {Data: []byte("r ff0000 red\n1 00ff00 glow\n")}}
	for _, sheet := range Sheets() {
		files[string(sheet)+".txt"] = &fstest.MapFile{}
	}
	files["species.txt"].Data = []byte(text)
	book := Open(files)
	return book, book.Check()
}

func TestAGridIsDrawnAsItReads(t *testing.T) {
	const back, edge, red, green, dyed = 9, 1, 0x800000, 0x00ff00, 0x000040
	book, err := readSpecies("# A comment.\r\n\r\n: Pair, Twin | mirrored\r\nr1 *.\r\n\r\n: Arrow | turns\n1\nr")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name  string
		paint Paint
		want  []canvas.Colour
	}{
		{"Pair", Paint{}, []canvas.Colour{edge, red, green, green, red, edge}},
		{"Twin", Paint{Frame: 1, Bare: true}, []canvas.Colour{back, dyed, back, back, dyed, back}},
		{"Arrow", Paint{Frame: 2}, []canvas.Colour{edge, red, green, edge, back, back}},
		{"Arrow", Paint{Frame: 2, Flip: true}, []canvas.Colour{edge, green, red, edge, back, back}},
	} {
		on := canvas.Bitmap{Size: image.Pt(6, 1), Pix: slices.Repeat([]canvas.Colour{back}, 6)}
		c.paint.Dye, c.paint.Outline, c.paint.Light = 0x000080, edge, canvas.RGB{0.501, 0.501, 0.501}
		book.Find(Species, c.name).Draw(&on, image.Pt(1, 0), c.paint)
		if !slices.Equal(on.Pix, c.want) {
			t.Errorf("%s: %06x, want %06x", c.name, on.Pix, c.want)
		}
	}
}

func TestAMistakeInASheetIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"rr":                   "species.txt: line 1: expected a heading",
		"\n: Rat\nrr\nr":       "line 2: Rat: row 2 is not as wide",
		": Rat\nrq":            "Rat: row 1: 'q' is no ink",
		": Rat\nré":            "Rat: row 1: 'é' is no ink",
		": Rat | upright\nr":   `"upright" is not one of`,
		": Rat | walk\nr":      "Rat must be drawn standing first",
		": Rat":                "no rows",
		": Rat\nr\n\n: Rat\nr": "line 4: Rat is drawn twice",
	} {
		if _, err := readSpecies(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

var builtIn = sync.OnceValue(func() *Book {
	book := Open(packtest.BuiltIn().Sprites)
	if err := book.Check(); err != nil {
		panic(err)
	}
	return book
})
