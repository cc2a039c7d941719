package assets

import (
	_ "embed" // for the prompts
	"strings"
)

//go:embed prompts.txt
var prompts string

// Prompts returns what a round of Draw it can ask for.
func Prompts() []string {
	return strings.FieldsFunc(prompts, func(r rune) bool { return r == '\n' || r == '\r' })
}
