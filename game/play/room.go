package play

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
)

// RoomFacts is what the host says of the floor's room. The rest of its state is in its fixtures.
type RoomFacts struct {
	_      struct{}    `cbor:",toarray"`
	ID     content.ID  `json:"id"` // or zero on a floor with none
	Corner floor.Point `json:"corner"`
	Met    bool        `json:"met"`
	Solved bool        `json:"solved"`
	// Carrier has its burden or its idol.
	Carrier Instance `json:"carrier"`
	// Sand is how many seconds of its hourglass have run.
	Sand int `json:"sand"`
}

// Room is the floor's room, with its drawing. On a floor with none, that is nil.
type Room struct {
	RoomFacts
	Drawn *content.Room
}

// Waits reports whether the room has a puzzle that is yet to be solved.
func (r Room) Waits() bool { return r.Drawn != nil && !r.Solved && r.Drawn.Puzzle() }

// Find returns the first tile of the floor that has a mark of the drawing.
func (r Room) Find(mark byte) floor.Point {
	at, _ := r.Drawn.Find(mark)
	return r.Corner.Add(at)
}

// Porch returns the room's doorway.
func (r Room) Porch() floor.Point { return r.Find(content.WayInMark) }

// Near reports whether a tile is within so many of the room's walls, or inside them.
func (r Room) Near(p floor.Point, margin int) bool {
	if r.Drawn == nil {
		return false
	}
	p, size := p.Sub(r.Corner), r.Drawn.Size()
	return min(p.X, p.Y) >= -margin && p.X < size.X+margin && p.Y < size.Y+margin
}

// Holds reports whether a tile is in the room, past its doorway.
func (r Room) Holds(p floor.Point) bool { return r.Near(p, -1) }

// Engages reports whether a hero on a tile is in a room that has yet to be solved.
func (r Room) Engages(p floor.Point) bool { return r.Holds(p) && r.Waits() }

// FixtureOf returns the kind of fixture that a kind of device is.
func FixtureOf(device content.DeviceKind) FixtureKind {
	switch device {
	case content.Lock:
		return LockedGate
	case content.Champion:
		return Guard
	default:
		for kind := range FixtureKinds {
			if kind.Name() == string(device) {
				return kind
			}
		}
		return FixtureKinds
	}
}

// Moth is a hero who has fallen, or has no seat, in flight.
type Moth struct {
	_     struct{}    `cbor:",toarray"`
	Pos   floor.Point `json:"pos"` // zero while it does not fly
	Ember bool        `json:"ember"`
}

// Flies reports whether there is a moth.
func (m Moth) Flies() bool { return m.Pos != floor.Point{} }
