package scene

import (
	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
)

// Room is one way to furnish a part of a biome: what stands against its walls, and what lies on its floor.
type Room struct{ Walls, Floor []string }

// Piece is furniture in glyphs. In pixels it is the sprite of its name.
type Piece struct {
	Glyphs string
	Ink    canvas.Colour
}

// Hash is a fixed random number for a place.
func Hash(x, y int) int {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca6b
	h = (h ^ h>>15) * 0x2c1b3c6d
	return int((h ^ h>>13) >> 4)
}

// Face reports whether a tile is a wall that shows its face, to the south.
func (l *List) Face(p floor.Point) bool {
	return l.Terrain.At(p) == floor.Rock && l.Terrain.At(p.Shift(0, 1)) != floor.Rock
}

// Furniture names what belongs to a tile, or is empty. It is fixed by chance, and is in nobody's way.
func (l *List) Furniture(p floor.Point) string {
	const roomWidth, roomHeight = 11, 8
	room := l.Style.Rooms[Hash(p.X/roomWidth+int(l.Shot.Floor), p.Y/roomHeight)%len(l.Style.Rooms)]
	switch luck := Hash(p.Y, p.X); {
	case l.Sconce(p):
		return l.Style.Sconce
	case l.Face(p) && luck%5 < 3:
		return room.Walls[(p.X+p.X/3)%len(room.Walls)]
	case l.Terrain.At(p) == floor.Ground && (luck%37 == 0 || luck%5 == 0 && l.Face(p.Shift(0, -1))):
		return room.Floor[luck/64%len(room.Floor)]
	default:
		return ""
	}
}

// SconceRadius is how many tiles one lights.
const SconceRadius = 3

// Sconce reports whether a wall has a light on it.
func (l *List) Sconce(p floor.Point) bool {
	return (p.X+2*p.Y)%6 == 0 && l.Style.Sconce != "" && l.Face(p)
}

// Piece returns how a tile's furniture looks in glyphs, or nil.
func (l *List) Piece(p floor.Point) *Piece { return l.furniture[l.Furniture(p)] }
