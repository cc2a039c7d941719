// Package theme is the colours and styles that all screens share.
package theme

import (
	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
)

// Colours.
const (
	Night  canvas.Colour = 0x07070d // behind everything
	Slate  canvas.Colour = 0x12121c // behind panels
	Paper  canvas.Colour = 0xd2cdc4
	White  canvas.Colour = 0xffffff
	Ash    canvas.Colour = 0x8c8a98
	Iron   canvas.Colour = 0x55556a
	Flame  canvas.Colour = 0xffc15e
	Ember  canvas.Colour = 0xff6a5a
	Leaf   canvas.Colour = 0x8be28b
	Sky    canvas.Colour = 0x8fd3ff
	Violet canvas.Colour = 0xd0a8ff
)

// Styles for panels and menus.
var (
	Text     = canvas.Style{Fg: Paper, Bg: Slate}
	Dim      = canvas.Style{Fg: Ash, Bg: Slate, Attr: canvas.Faint}
	Frame    = canvas.Style{Fg: Iron, Bg: Slate}
	Heading  = canvas.Style{Fg: Flame, Bg: Slate, Attr: canvas.Bold}
	Good     = canvas.Style{Fg: Leaf, Bg: Slate}
	Bad      = canvas.Style{Fg: Ember, Bg: Slate}
	Selected = canvas.Style{Fg: 0x1a1206, Bg: Flame, Attr: canvas.Solid}
	Void     = canvas.Style{Fg: Paper, Bg: Night}
)

// Seat returns a hero's own colour.
func Seat(seat play.Seat) canvas.Colour {
	if seat == play.NoSeat {
		return Paper
	}
	return [play.Seats]canvas.Colour{0xffe066, 0x5fe3ff, 0xff8ae0, 0x8dff8a}[seat]
}

// Badge names a seat where colour cannot.
func Badge(seat play.Seat) rune { return [play.Seats]rune{'♦', '♣', '♠', '♥'}[seat] }

// Rarity returns the colour in which an item is named.
func Rarity(r content.Rarity) canvas.Colour {
	return [...]canvas.Colour{Paper, Leaf, Sky, Flame, Ash}[r]
}
