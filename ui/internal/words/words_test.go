package words

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/play"
)

// declaredKinds reads every kind of cue from the game's source, so that none can be left out of a list.
func declaredKinds(t *testing.T) (kinds []play.CueKind) {
	t.Helper()
	game, constant := os.DirFS("../../../game"), regexp.MustCompile(`CueKind = "(.+?)"`)
	err := fs.WalkDir(game, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		source, err := fs.ReadFile(game, path)
		for _, match := range constant.FindAllSubmatch(source, -1) {
			kinds = append(kinds, play.CueKind(match[1]))
		}
		return err
	})
	if err != nil || len(kinds) == 0 {
		t.Fatal("no kind of cue was found:", err)
	}
	return kinds
}

var sword = content.Piece{Item: &content.Item{Entry: content.Entry{Name: "Sword"}}}

func TestEveryCueHasOneWording(t *testing.T) {
	seen := map[play.CueKind]bool{}
	for _, kind := range declaredKinds(t) {
		wordings := 0
		for _, book := range books {
			if book[kind] != nil {
				wordings++
			}
		}
		if wordings != 1 || seen[kind] {
			t.Errorf("%q has %d wordings, and is declared twice: %v", kind, wordings, seen[kind])
		}
		seen[kind] = true
		text := Of(play.Cue{Kind: kind, Item: sword, Combo: &content.Combo{}}).Text
		if strings.ContainsAny(text, "{}%") {
			t.Errorf("%q reads %q", kind, text)
		}
	}
}

func TestWordingsFillTheirBlanks(t *testing.T) {
	for want, cue := range map[string]play.Cue{
		"Ada gives {item}: Sword.":   {Kind: play.Gave, Name: "Ada", Other: "{item}", Item: sword},
		"{name}: 100%d":              {Kind: play.Chat, Name: "{name}", Quote: "100%d"},
		"Ada: Throw me the Lantern!": {Kind: play.Pinged, Name: "Ada", Shout: play.WantLantern},
		"Ada falls to an ailment (burning)!": {
			Kind: play.Fell, Name: "Ada", Cause: play.Cause{Ailment: "Burning"},
		},
		"Ada falls to Gnawer's bite!": {
			Kind: play.Fell, Name: "Ada", Cause: play.Cause{By: "Gnawer", Attack: "bite"},
		},
		"Ada: Get this one: Gnawer!": {
			Kind: play.Pinged, Name: "Ada", Shout: play.GetThat, Other: "Gnawer",
		},
		"The room has kept for you: Sword, Sword.": {Kind: play.ItemsKept, Items: []content.Piece{sword, sword}},
		"Cistern. The camp before floor 4.": {
			Kind: play.Arrived, Name: "Cistern", Place: play.Place{Depth: 4, Camp: true},
		},
		"You reach level 6! Health +9, power +1.": {
			Kind: play.LevelledUp, Amount: 6, Growth: play.Growth{Health: 9, Power: 1},
		},
		"": {Kind: play.LevelledUp, Amount: 7}, // a level that this floor holds back
	} {
		if got := Of(cue).Text; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
