package slate

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

	"lanternfall/game/board"
)

// onTerminal returns what an emulator shows of a text.
func onTerminal(text string) (b board.Board) {
	terminal := vt.NewEmulator(board.Width+1, board.Height+2)
	_, _ = terminal.WriteString(strings.ReplaceAll(text, "\n", "\r\n")) // it cannot fail
	for p := range board.Points(board.Bounds) {
		cell, t := terminal.CellAt(p.X, p.Y), typist{}
		t.pen = cell.Style
		t.print([]rune(cell.Content + " ")[0])
		b.Set(p, t.At(image.Point{}))
	}
	return b
}

// The files are what each program wrote, by the command in testdata/README.md.
func TestTheOutputOfOtherProgramsComesBackTheSame(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.ans")
	for _, file := range files {
		text, _ := os.ReadFile(file)
		b, err := Read(text)
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		if want := onTerminal(string(text)); *b != want || onTerminal(Text(b)) != want || b.Used().Dx() < 10 {
			t.Errorf("%s comes back as\n%s", file, Text(b))
		}
	}
	if len(files) < 4 {
		t.Errorf("there are only %v", files)
	}
}

func TestTextThatNoBoardHoldsIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("a\n", 21): "1 by 21", "灯": "not one cell wide", "\xdb\xdb": "not in UTF-8",
		"\n \n\x1b[2J": "nothing",
	} {
		if _, err := Read([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("\x1b[1;7;38;5;9ma\tb\x1b[m\r\n\x1b]8;;x\x1b\\é\u202e\u009b2J")
	f.Fuzz(func(t *testing.T, text string) {
		b, err := Read([]byte(text))
		if err != nil || *b == (board.Board{}) {
			return
		}
		again, err := Read([]byte(Text(b)))
		if err != nil || *again != *b {
			t.Errorf("it changes on the way, to %q: %v", Text(b), err)
		}
	})
}
