package sshd

import (
	"cmp"
	"context"
	"io"
	"regexp"
	"strconv"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// probeTime is how long a terminal that answers nothing is waited for.
const probeTime = time.Second

// questions find out what ssh does not pass on. They leave no mark on the screen.
const questions = "" +
	// A terminal that takes UTF-8, and draws the game's glyphs one cell wide, moves on by one column.
	"\r·" + ansi.RequestCursorPositionReport +
	// The cursor stops in the window's corner.
	ansi.SaveCursor + "\x1b[999;999H" + ansi.RequestCursorPositionReport + ansi.RestoreCursor +
	// One that has true colour, asked for its style (DECRQSS), gives this colour back.
	"\x1b[38;2;1;2;3m\x1bP$qm\x1b\\" + ansi.ResetStyle +
	// Every terminal answers this, and only after the others.
	"\r" + ansi.EraseEntireLine + ansi.RequestPrimaryDeviceAttributes

var (
	positionAnswer   = regexp.MustCompile(`\x1b\[(\d{1,4});(\d{1,4})R`)
	trueColourAnswer = regexp.MustCompile(`\x1bP1\$r[0-9;:]*38[;:]2[0-9:]*[;:]1[;:]2[;:]3`)
	lastAnswer       = regexp.MustCompile(`\x1b\[\?[0-9;]*c`)
)

// probe returns the terminal's answers, as far as they come in time.
func (g *Guest) probe(stay context.Context) (answers string) {
	ctx, cancel := context.WithTimeout(stay, probeTime)
	defer cancel()
	_, _ = io.WriteString(g.out, questions) // then nothing answers
	for ctx.Err() == nil && !lastAnswer.MatchString(answers) {
		select {
		case chunk := <-g.in.chunks:
			answers += string(chunk)
		case <-ctx.Done():
		}
	}
	return answers
}

// learn puts the answers in the guest's environment, where a local terminal would have said as much.
func (g *Guest) learn(answers string) {
	locale := cmp.Or(g.env["LC_ALL"], g.env["LC_CTYPE"], g.env["LANG"], "C")
	if positions := positionAnswer.FindAllStringSubmatch(answers, 2); len(positions) == 2 {
		locale = "C"
		if positions[0][2] == "2" {
			locale = "C.UTF-8"
		}
		rows, _ := strconv.ParseUint(positions[1][1], 10, 32) // they are a few digits
		columns, _ := strconv.ParseUint(positions[1][2], 10, 32)
		g.mu.Lock()
		g.window.Columns, g.window.Rows = cmp.Or(g.window.Columns, uint32(columns)), cmp.Or(g.window.Rows, uint32(rows))
		g.mu.Unlock()
	}
	g.env["LC_ALL"], g.env["TERM"] = locale, cmp.Or(g.env["TERM"], "xterm")
	if trueColourAnswer.MatchString(answers) {
		g.env["COLORTERM"] = "truecolor"
	}
}
