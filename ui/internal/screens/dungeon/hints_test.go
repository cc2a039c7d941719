package dungeon

import (
	"strings"
	"testing"

	"lanternfall/game/content"
	"lanternfall/ui/internal/keys"
)

func TestHintsNameNoGlyphOnAMapInPixels(t *testing.T) {
	const signs = "$[]^>&*?{}=!¤¬"
	keymap, mistake := keys.New("wasd", nil)
	if mistake != nil {
		t.Fatal(mistake)
	}
	named := 0
	sword := content.BuiltIn().Weapons[0]
	for _, h := range hints {
		if strings.ContainsAny(h.text(reader{Map: keymap, weapon: sword}), signs) {
			named++
		}
		if text := h.text(reader{Map: keymap, pixels: true, weapon: sword}); strings.ContainsAny(text, signs) ||
			strings.Contains(text, "underlined") {
			t.Errorf("%s: %q", h.name, text)
		}
	}
	if named == 0 {
		t.Error("no hint names a glyph in glyphs either")
	}
}
