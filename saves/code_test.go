package saves

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/saves/internal/textcode"
)

// The cases are the same in every run, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }

var cat = content.BuiltIn()

func anyHero(t *rapid.T) play.Record {
	h := play.NewHero(rapid.String().Draw(t, "name"), rapid.SampledFrom(cat.Jobs).Draw(t, "job"))
	h.New = rapid.Bool().Draw(t, "new")
	h.XP, h.Gold = rapid.IntRange(0, play.MaxFigure).Draw(t, "xp"), rapid.IntRange(0, play.MaxFigure).Draw(t, "gold")
	h.Camp = play.CampBefore(rapid.IntRange(1, play.MaxDepth).Draw(t, "depth")).Depth
	h.Folk = content.Set(rapid.Uint64Max(1<<6-1).Draw(t, "folk"))
	h.Vows = content.Set(rapid.Uint64Max(1<<10-1).Draw(t, "vows"))
	h.Light = content.Lumens(rapid.IntRange(0, play.MaxFigure).Draw(t, "light"))
	h.Keepsakes = cat.Finery(content.Set(rapid.Uint64().Draw(t, "keepsakes"))).Set()
	for i := range h.Picks {
		h.Picks[i] = rapid.Uint8Max(2).Draw(t, "pick")
	}
	filled := map[content.Slot]bool{content.Consumable: true}
	for i := range rapid.IntRange(0, play.BagSize).Draw(t, "items") {
		canDrop := func(it *content.Item) bool { return it.Rarity != content.Never }
		kind := rapid.SampledFrom(cat.Items).Filter(canDrop).Draw(t, "kind")
		it := play.RecordItem{Kind: kind.ID, GUID: play.GUID(rapid.SliceOfN(rapid.Byte(), 16, 16).Draw(t, "guid"))}
		it.GUID[0] = byte(i)
		if kind.Slot != content.Consumable {
			for k := range it.Affixes {
				it.Affixes[k] = content.ID(rapid.IntRange(0, len(cat.Affixes)).Draw(t, "affix"))
			}
			it.Equipped = !filled[kind.Slot] && rapid.Bool().Draw(t, "equipped")
			filled[kind.Slot] = filled[kind.Slot] || it.Equipped
		}
		h.Items = append(h.Items, it)
	}
	return h
}

// fullHero is as large as format 1 can hold. testdata/format1-full.txt is its code.
func fullHero() play.Record {
	h := play.Record{Name: strings.Repeat("🕯", 12), Job: 2, XP: 99_999_999, Gold: 99_999_999, Camp: 9997}
	h.Picks = content.Picks{1, 2, 1, 2, 1, 2}
	for i := range play.BagSize {
		h.Items = append(h.Items, play.RecordItem{
			GUID: play.GUID(bytes.Repeat([]byte{byte(13 * i)}, 16)), Kind: content.ID(13 + i%14),
			Affixes: content.Affixes{1, 7}, Equipped: i == 0 || i == 7 || i == 11,
		})
	}
	return h
}

// swornHero is as large as a hero gets. testdata/format2-full.txt is its code.
func swornHero() play.Record {
	h := fullHero()
	h.Folk, h.Vows = 1<<6-1, 1<<10-1
	return h
}

// youngHero has only its kit. testdata/format1-new.txt is its code.
func youngHero() play.Record {
	return play.Record{Name: "Ada", Job: 1, Camp: 1, Items: []play.RecordItem{
		{GUID: play.GUID{1, 2, 3}, Kind: 13, Equipped: true},
		{GUID: play.GUID{15: 4}, Kind: 20, Equipped: true},
		{GUID: play.GUID{7: 5}, Kind: 1},
	}}
}

func TestRandomHeroesComeBackWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hero := anyHero(t)
		if got, err := DecodeHero([]byte(EncodeHero(hero))); err != nil || !reflect.DeepEqual(got, hero) {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

// These files are never written again: every later version must read them.
func TestCodesOfEachFormatLoad(t *testing.T) {
	for name, want := range map[string]play.Record{
		"1-new": youngHero(), "1-full": fullHero(), "2-full": swornHero(), "3-full": swornHero(),
	} {
		code, err := os.ReadFile("testdata/format" + name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		want.Light = map[string]content.Lumens{"1-full": 33330, "2-full": 33473, "3-full": 123}[name]
		if name == "3-full" {
			want.Keepsakes = content.SetOf(5, 13)
		}
		if got, err := DecodeHero(code); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestCodesAreShort(t *testing.T) {
	young := youngHero()
	young.Name = fullHero().Name
	full := swornHero()
	full.Light, full.Keepsakes = play.MaxFigure, content.SetOf(13, 14)
	if short, long := len(EncodeHero(young)), len(EncodeHero(full)); short > 250 || long > 1200 {
		t.Fatalf("a new hero takes %d characters, and a full one %d", short, long)
	}
	for line := range strings.Lines(EncodeHero(fullHero())) {
		if len(line) > 56 {
			t.Fatalf("a long line: %s", line)
		}
	}
}

func TestEverySingleWrongCharacterIsCaught(t *testing.T) {
	same := func(a, b rune) bool {
		fold := strings.NewReplacer("O", "0", "I", "1", "L", "1")
		return fold.Replace(string(a)) == fold.Replace(string(b))
	}
	hero := youngHero()
	code := EncodeHero(hero)
	for at, right := range code {
		for _, wrong := range "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ!" {
			got, err := DecodeHero([]byte(code[:at] + string(wrong) + code[at+1:]))
			separator := right == '-' || right == '\n' // these carry nothing, so losing one may be harmless
			if err == nil && !reflect.DeepEqual(got, hero) || !separator && same(right, wrong) != (err == nil) {
				t.Fatalf("%c for %c at %d: %v", wrong, right, at, err)
			}
		}
	}
}

func TestAWrongCharacterInAnyHeroIsFound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lines := strings.Split(EncodeHero(anyHero(t)), "\n")
		line := rapid.IntRange(0, len(lines)-1).Draw(t, "line")
		groups := strings.Split(lines[line], "-")
		group := rapid.IntRange(bit(line == 0), len(groups)-1).Draw(t, "group")
		symbols := []byte(groups[group])
		at := rapid.IntRange(0, len(symbols)-1).Draw(t, "at")
		differs := func(b byte) bool { return b != symbols[at] }
		symbols[at] = rapid.SampledFrom([]byte("23456789ABCDEFUXYZ")).Filter(differs).Draw(t, "wrong")
		groups[group] = string(symbols)
		lines[line] = strings.Join(groups, "-")
		_, err := DecodeHero([]byte(strings.Join(lines, "\n")))
		want := fmt.Sprintf("line %d, group %d", line+1, group+1)
		if !errors.Is(err, ErrMistyped) || !strings.Contains(err.Error(), want) {
			t.Fatalf("want %s, got: %v", want, err)
		}
	})
}

func TestACodeLoadsAsPeoplePassItOn(t *testing.T) {
	hero := fullHero()
	code := EncodeHero(hero)
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(code) }
	utf16 := func(order textunicode.Endianness, bom textunicode.BOMPolicy) string {
		text, _ := textunicode.UTF16(order, bom).NewEncoder().String(replace("\n", "\r\n"))
		return text
	}
	var rewrapped strings.Builder
	for i, r := range replace("\n", "-") {
		if rewrapped.WriteRune(r); i%5 == 3 {
			rewrapped.WriteString("\n   ")
		}
	}
	for name, text := range map[string]string{
		"lower case":     strings.ToLower(code),
		"rewrapped":      rewrapped.String(),
		"CRLF":           replace("\n", "\r\n"),
		"quotes":         "“" + replace("\n", "\"\n\"") + "”",
		"a fence":        "```text\n" + code + "\n```",
		"a reply":        "> " + replace("\n", "\n> "),
		"sentences":      "I made myself hero no. 2, an elf-hero: " + code + " Have fun, and don't lose it!",
		"odd spaces":     replace("-", "\u00a0-\u200b", "\n", "\u2060\u00ad\ufeff"),
		"other dashes":   replace("-", "–", "\n", "−"),
		"look-alikes":    replace("0", "O", "1", "l", "L", "I"),
		"a BOM":          "\ufeff" + code,
		"UTF-16":         utf16(textunicode.LittleEndian, textunicode.UseBOM),
		"UTF-16, big":    utf16(textunicode.BigEndian, textunicode.UseBOM),
		"UTF-16, no BOM": utf16(textunicode.LittleEndian, textunicode.IgnoreBOM),
		"full width": strings.Map(func(r rune) rune {
			if unicode.IsSpace(r) {
				return '\u3000'
			}
			return r + 0xfee0
		}, code),
	} {
		if got, err := DecodeHero([]byte(text)); err != nil || !reflect.DeepEqual(got, hero) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestABadCodeSaysWhatIsWrong(t *testing.T) {
	code, spare := EncodeHero(youngHero()), youngHero().Items[2]
	edited := func(edit func(*play.Record)) string {
		h := fullHero()
		edit(&h)
		return EncodeHero(h)
	}
	for name, c := range map[string]struct {
		text string
		want error
	}{
		"nothing":           {"see you at eight", ErrNoCode},
		"cut":               {code[:len(code)/2], ErrCut},
		"cut by one":        {code[:len(code)-1], ErrCut},
		"cut, then words":   {code[:60] + strings.Repeat(" and then some more words", 20), ErrCut},
		"only the prefix":   {"LFHERO-", ErrCut},
		"a symbol dropped":  {code[:30] + code[31:], ErrMistyped},
		"a symbol added":    {code[:30] + "7" + code[30:], ErrMistyped},
		"two typos":         {code[:15] + "X" + code[16:30] + "X" + code[31:], ErrMistyped},
		"newer":             {textcode.Encode(heroCode.prefix, heroCode.format+1, []byte("whatever")), ErrNewer},
		"over 1 MiB":        {code + strings.Repeat(" ", MaxInput), ErrTooLarge},
		"21 items":          {edited(func(h *play.Record) { h.Items = append(h.Items, spare) }), ErrImpossible},
		"an unknown item":   {edited(func(h *play.Record) { h.Items[3].Kind = 999 }), ErrNewer},
		"an unknown affix":  {edited(func(h *play.Record) { h.Items[3].Affixes[0] = 200 }), ErrNewer},
		"an unknown job":    {edited(func(h *play.Record) { h.Job = 99 }), ErrNewer},
		"one item twice":    {edited(func(h *play.Record) { h.Items[3].GUID = h.Items[4].GUID }), ErrImpossible},
		"two weapons":       {edited(func(h *play.Record) { h.Items[1].Equipped = true }), ErrImpossible},
		"escapes in a name": {edited(func(h *play.Record) { h.Name = "\x1b[2J" }), ErrImpossible},
	} {
		if got, err := DecodeHero([]byte(c.text)); !errors.Is(err, c.want) || !reflect.DeepEqual(got, play.Record{}) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func FuzzDecodeHero(f *testing.F) {
	f.Add([]byte(EncodeHero(youngHero())), false)
	f.Add([]byte("\x03Ada\x00\x01\x00\x00\x01\x00\x00"), true)
	f.Fuzz(func(t *testing.T, input []byte, wrap bool) {
		if wrap && len(input) < 1000 { // past the checksum, to the layout
			input = []byte(heroCode.encode(heroCode.format, input))
		}
		hero, err := DecodeHero(input)
		if err != nil {
			return
		}
		again, err := DecodeHero([]byte(EncodeHero(hero)))
		if err != nil || !reflect.DeepEqual(again, hero) || hero.Check(cat) != nil {
			t.Fatalf("%+v came back as %+v, %v", hero, again, err)
		}
	})
}
