package play

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Limits on what players type, in characters.
const (
	MaxName = 12
	MaxChat = 160
)

// Two invisible characters are part of spelling, as in Persian and Sinhala. The first also holds emoji together.
const (
	joiner    = '\u200d'
	nonJoiner = '\u200c'
)

// Clean makes text from a player, a peer or a file safe to show on one line:
// control and direction characters go, white space becomes single spaces, and
// what lies past the limit is cut.
func Clean(text string, limit int) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == utf8.RuneError || !unicode.IsGraphic(r) && r != joiner && r != nonJoiner:
			return -1
		}
		return r
	}, text)
	text = strings.Join(strings.Fields(text), " ")
	if utf8.RuneCountInString(text) <= limit {
		return text // in the form that it came in, since a saved name must stay as it is
	}
	return strings.TrimSpace(cut([]rune(norm.NFC.String(text)), limit))
}

// cut keeps at most limit characters, and leaves no letter without its vowel sign or accent.
func cut(text []rune, limit int) string {
	if len(text) <= limit {
		return string(text)
	}
	for end := limit; end > 0; end-- {
		if !unicode.IsMark(text[end]) {
			return string(text[:end])
		}
	}
	return string(text[:limit])
}

// CleanName is Clean for a hero's name, which is never empty, and is the same however its accents were typed.
func CleanName(name string) string {
	name = strings.ReplaceAll(name, string(nonJoiner), "") // the first format of a hero's code cannot hold it
	return cmp.Or(Clean(norm.NFC.String(name), MaxName), "Wanderer")
}
