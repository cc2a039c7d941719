package board

import (
	"image"
	"slices"
	"strings"
	"testing"

	"lanternfall/game/doll"
	"lanternfall/net/dotlog"
)

var red, blue = Of(dotlog.Colour{255}), Of(dotlog.Colour{0, 0, 255})

func glyphsOf(b *Board) string {
	var rows []string
	for _, row := range b[:b.Used().Max.Y] {
		var text []rune
		for _, c := range row {
			text = append(text, max(c.Glyph, ' '))
		}
		rows = append(rows, strings.TrimRight(string(text), " "))
	}
	return "\n" + strings.Join(rows, "\n")
}

func want(t *testing.T, b *Board, picture string) {
	t.Helper()
	if got := glyphsOf(b); got != picture {
		t.Errorf("the board is%s\nwant%s", got, picture)
	}
}

func TestLinesJoin(t *testing.T) {
	lines := Brush{Tip: Lines}
	b := lines.Drawn(new(Board), Box(image.Pt(0, 0), image.Pt(4, 2)))
	b = lines.Drawn(b, Line(image.Pt(2, 0), image.Pt(2, 3)))
	b = lines.Drawn(b, Line(image.Pt(2, 3), image.Pt(5, 3)))
	want(t, b, `
┌─┬─┐
│ │ │
└─┼─┘
  └───`)
}

func TestAnOvalIsEvenAndHoldsAFlood(t *testing.T) {
	stars := Brush{Tip: Glyphs, Glyph: '*'}
	b := stars.Drawn(new(Board), Oval(image.Pt(0, 0), image.Pt(10, 4)))
	if piece := new(*b).Cut(b.Used()); piece.Size != image.Pt(11, 5) || *piece.Flipped() != *piece {
		t.Errorf("it is lopsided:%s", glyphsOf(b))
	}
	if stars.Glyph = '.'; stars.Flooded(b, image.Pt(5, 2)).Used() != b.Used() {
		t.Errorf("the flood leaks out of%s", glyphsOf(b))
	}
}

func TestHalvesShareACell(t *testing.T) {
	b := Brush{Ink: red}.Drawn(new(Board), []image.Point{{0, 0}, {1, 1}, {2, 0}, {2, 1}})
	b = Brush{Ink: blue}.Drawn(b, []image.Point{{0, 1}})
	cells := []Cell{{Glyph: '▀', Ink: red, Ground: blue}, {Glyph: '▄', Ink: red}, {Glyph: '█', Ink: red}}
	if !slices.Equal(b[0][:3], cells) {
		t.Errorf("the cells are %v", b[0][:3])
	}
}

func TestEachStrokeShadesOnceAndAMirrorTurnsGlyphsRound(t *testing.T) {
	shade, there := Brush{Tip: Shades}, []image.Point{{0, 0}, {1, 0}, {0, 0}}
	want(t, shade.Drawn(shade.Drawn(new(Board), there), there[:1]), "\n▒░")
	if b := (Brush{Tip: Glyphs, Glyph: '(', Mirror: true}).Drawn(new(Board), there); b[0][Width-1].Glyph != ')' {
		t.Errorf("the mirror gives%s", glyphsOf(b))
	}
}

func TestTheLaterStrokeShowsWhicheverLogItIsIn(t *testing.T) {
	first, second := Board{{{Glyph: 'a'}, {Glyph: 'a'}}}, Board{{{Glyph: 'a'}, {Glyph: 'b'}}}
	ada, bo := first.Dots(), Changes(&first, &second, 1)
	for _, logs := range [][][]dotlog.Dot{{ada, bo}, {bo, ada}, {Joined(bo, ada)}, {Thinned(Joined(bo, ada))}} {
		if b, next := Merge(logs...); *b != second || next != 2 {
			t.Errorf("they make%s\nwith %d next", glyphsOf(b), next)
		}
	}
}

func TestCellsAreValidDotsThatLeaveADollWhite(t *testing.T) {
	white := Of(doll.White)
	b := Board{{{Glyph: '\U0001FB00', Ink: red, Ground: white, Bold: true}}}
	b[Height-1][Width-1] = b[0][0]
	dots := Changes(new(Board), &b, 1<<30)
	if back, _ := Merge(dots); *back != b || !IsBoard(dots) || slices.ContainsFunc(dots, func(d dotlog.Dot) bool {
		return !d.Valid() || d.Z+d.Radius > -1
	}) {
		t.Errorf("its dots are %v", dots)
	}
}
