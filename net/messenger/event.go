// Package messenger carries fixed-size events between the players of a game
// that has no server. Each player appends to a [Messenger] of their own and
// sends its batches to the others, who run them through a [Receiver].
//
// The package does no I/O and is not safe for concurrent use. The rules that
// it follows, E1 to E8, are listed in docs/event-messenger.md.
package messenger

// PlayerID names a player. Ids run from 1 to MaxPlayer.
type PlayerID int32

const (
	// NoPlayer owns a released messenger.
	NoPlayer PlayerID = -1
	// MaxPlayer is the highest player whose event ids all fit an int32.
	MaxPlayer PlayerID = 21_473
)

// EventID is a player id × 100,000 plus a counter. Zero marks an empty slot.
type EventID int32

const idsPerPlayer = 100_000

// Player returns who issued the id.
func (id EventID) Player() PlayerID { return PlayerID(id / idsPerPlayer) }

func (p PlayerID) valid() bool { return p >= 1 && p <= MaxPlayer }

func (p PlayerID) base() EventID { return EventID(p) * idsPerPlayer }

// next wraps inside the player's own range, never into the next player's.
func (id EventID) next() EventID { return id.Player().base() + (id+1)%idsPerPlayer }

func (id EventID) aheadOf(last EventID) bool {
	distance := ((id-last)%idsPerPlayer + idsPerPlayer) % idsPerPlayer
	return distance >= 1 && distance < idsPerPlayer/2
}

// Instance names an object by the id of the event that made it. Zero is none.
type Instance int32

// Execute selects the script that an event runs.
type Execute uint16

// Vector is a place or a destination.
type Vector struct{ X, Y, Z float32 }

// Quaternion is a facing or an aim.
type Quaternion struct{ X, Y, Z, W float32 }

// Identity is the quaternion of an event that has no use for one.
func Identity() Quaternion { return Quaternion{W: 1} }

// Event is one thing that happens. Its fields stand in wire order.
type Event struct {
	ID       EventID
	Execute  Execute
	Main     Instance // who
	Target   Instance // to whom
	Floats   [2]float32
	Ints     [4]int32
	Vector   Vector
	Rotation Quaternion
}

// Instance is the number of the object that the event makes, if it makes one.
func (e Event) Instance() Instance { return Instance(e.ID) }
