package play

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Limits on what players type, in characters.
const (
	MaxName = 12
	MaxChat = 160
)

// Clean makes text from a player, a peer or a file safe to show on one line:
// control and direction characters go, white space becomes single spaces, and
// what lies past the limit is cut.
func Clean(text string, limit int) string {
	const joiner = '\u200d' // holds emoji together
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == utf8.RuneError || !unicode.IsGraphic(r) && r != joiner:
			return -1
		}
		return r
	}, text)
	runes := []rune(strings.Join(strings.Fields(text), " "))
	return strings.TrimSpace(string(runes[:min(len(runes), limit)]))
}

// CleanName is Clean for a hero's name, which is never empty.
func CleanName(name string) string {
	if name = Clean(name, MaxName); name == "" {
		return "Wanderer"
	}
	return name
}
