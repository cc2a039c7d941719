package saves

import (
	"os"
	"testing"

	"lanternfall/game/board"
	"lanternfall/net/dotlog"
)

// sampleBoard has a cell in each corner. testdata/format1-board.txt is its code, and is never written again.
func sampleBoard() *board.Board {
	var b board.Board
	red, odd := board.Of(dotlog.Colour{255, 0, 0}), board.Of(dotlog.Colour{1, 2, 3})
	b[0][0] = board.Cell{Glyph: 'A'}
	b[0][board.Width-1] = board.Cell{Glyph: '┼', Ink: red, Bold: true}
	b[board.Height-1][0] = board.Cell{Glyph: '▀', Ink: odd, Ground: red}
	b[board.Height-1][board.Width-1] = board.Cell{Glyph: '░', Ground: odd}
	return &b
}

func TestABoardsCodeLoads(t *testing.T) {
	released, err := os.ReadFile("testdata/format1-board.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, code := range [][]byte{released, []byte(EncodeBoard(sampleBoard()))} {
		if got, err := DecodeBoard(code); err != nil || *got != *sampleBoard() {
			t.Errorf("%s does not come back: %v", code, err)
		}
	}
}
