package canvas

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

const (
	maxMarks    = 3
	viramaClass = 9 // of the marks that join one letter to the next
)

type character struct {
	glyph rune
	marks string
	width int
}

// characters yields what of a text can be drawn. Terminals disagree on the
// width of joined emoji, flags and variation selectors, so a cluster keeps only
// its first character and its accents, and panels stay straight everywhere.
func characters(text string) iter.Seq[character] {
	return func(yield func(character) bool) {
		for text != "" {
			ch, size := character{glyph: rune(text[0]), width: 1}, 1
			if text[0] >= utf8.RuneSelf || len(text) > 1 && text[1] >= utf8.RuneSelf {
				cluster, _ := ansi.FirstGraphemeCluster(text, ansi.WcWidth)
				ch, size = simplify(cluster), max(1, len(cluster))
			}
			text = text[size:]
			if ch.width > 0 && unicode.IsGraphic(ch.glyph) && !yield(ch) {
				return
			}
		}
	}
}

func simplify(cluster string) (ch character) {
	first, size := utf8.DecodeRuneInString(cluster)
	if unicode.Is(unicode.Regional_Indicator, first) {
		return character{glyph: '⚑', width: 1}
	}
	ch.glyph, ch.width = first, min(2, ansi.StringWidthWc(string(first)))
	marks := 0
	for _, r := range cluster[size:] {
		joins := norm.NFC.PropertiesString(string(r)).CCC() == viramaClass
		if unicode.Is(unicode.Mn, r) && !unicode.Is(unicode.Variation_Selector, r) && !joins && marks < maxMarks {
			ch.marks += string(r)
			marks++
		}
	}
	return ch
}

// Width returns how many cells Text needs for a line.
func Width(text string) (width int) {
	for ch := range characters(text) {
		width += ch.width
	}
	return width
}

// plain returns a line as it will be drawn.
func plain(text string) string {
	var b strings.Builder
	for ch := range characters(text) {
		b.WriteRune(ch.glyph)
		b.WriteString(ch.marks)
	}
	return b.String()
}
