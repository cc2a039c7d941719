package saves

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"

	"lanternfall/game/board"
)

// A board's code is its cells, row by row, deflated.
type storedCell struct {
	Glyph       int32
	Ink, Ground board.Colour
	Bold        bool
}

// EncodeBoard returns a board's code.
func EncodeBoard(b *board.Board) string {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestCompression) // fails only for an unknown level
	for p := range board.Points(board.Bounds) {
		_ = binary.Write(w, binary.LittleEndian, storedCell(b.At(p))) // a buffer cannot fail
	}
	_ = w.Close()
	return boardCode.encode(boardCode.format, packed.Bytes())
}

// DecodeBoard finds a board's code in text, as forgivingly as DecodeHero does a hero's.
func DecodeBoard(text []byte) (*board.Board, error) {
	r, err := boardCode.open(text)
	if err != nil {
		return nil, err
	}
	var cells [board.Height][board.Width]storedCell
	if err := binary.Read(flate.NewReader(r.data), binary.LittleEndian, &cells); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrImpossible, err)
	}
	b := new(board.Board)
	for p := range board.Points(board.Bounds) {
		b.Set(p, board.Cell(cells[p.Y][p.X]))
	}
	return b, nil
}
