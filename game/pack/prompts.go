package pack

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"lanternfall/game/play"
)

// LongestPrompt bounds a prompt, and any title that a player writes, in characters.
const LongestPrompt = 40

// Subject is what kind of picture a prompt is for.
type Subject uint8

// Subjects. A scene is for the board too, and is odd enough for a bluff or a telephone.
const (
	ForDoll Subject = iota
	ForBoard
	ForScene
	Subjects = iota
)

// Prompt is something to paint.
type Prompt struct {
	_    struct{} `cbor:",toarray"`
	Text string
	For  Subject
}

var headings = map[string]Subject{"[doll]": ForDoll, "[board]": ForBoard, "[scene]": ForScene}

// readPrompts takes a prompt to a line, under headings. Those before any heading are scenes.
func readPrompts(file, text string) (prompts []Prompt, err error) {
	subject := ForScene
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		switch heading, isHeading := headings[strings.ToLower(line)]; {
		case line == "" || line[0] == '#':
		case isHeading:
			subject = heading
		case line[0] == '[':
			return nil, fmt.Errorf("%s:%d: a heading is [doll], [board] or [scene]", file, i+1)
		case utf8.RuneCountInString(line) > LongestPrompt:
			return nil, fmt.Errorf("%s:%d: a prompt has at most %d characters", file, i+1, LongestPrompt)
		case play.Clean(line, LongestPrompt) != "":
			prompts = append(prompts, Prompt{Text: play.Clean(line, LongestPrompt), For: subject})
		}
	}
	return prompts, nil
}
