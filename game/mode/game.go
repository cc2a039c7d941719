package mode

import (
	"errors"
	"math/rand/v2"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/pack"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

// Table is what a game is handed.
type Table struct {
	Pack *pack.Pack
	Room Room
	Dice *rand.Rand
	// Portrait is the doll that the player came with.
	Portrait []dotlog.Dot
	// Name says what to call a member.
	Name func(room.Member) string
	// Autoplay reports whether a bot plays for this peer's player.
	Autoplay func() bool
	// Tell gives the player a cue.
	Tell func(play.Cue)
	// Award has the dungeon give a prize. The first message that it sends is the one that makes the item.
	Award func(room.PlayerID, content.Rarity)
	// Stands reports whether a member has a hero on its feet in the dungeon.
	Stands func(room.PlayerID) bool
	// Rank adds a finished match to the evening's score. It is for the host.
	Rank func(totals map[room.Pass]int)
}

// IsHost reports whether this peer is the one that writes the match.
func (t *Table) IsHost() bool { return t.Room.Self() == t.Room.Roster().Host() }

// Game is one peer's copy of a mode. Only the one that is on ticks and takes intents, but each hears of the roster
// and takes its frames at all times, since frames can cross with a change of mode. An error counts a frame as refused.
type Game interface {
	// Begin and End are called on the host, as it moves the room. Once Finished, the room goes back to the dungeon.
	Begin(from Origin)
	End()
	Finished() bool

	Tick(now time.Duration)
	Do(Intent)
	// View returns a fresh one, or nil if the mode shows only what the room has anyway.
	View() View

	RosterChanged()
	Take(Message) error
	TakeStatus(room.Status) error
	TakePaint(from room.PlayerID, paint Paint) error
	// NoteDungeonMessage hears of each before the dungeon does, so that a game can tell when an Award has been made.
	NoteDungeonMessage(from room.PlayerID)

	// Snapshot is for the member who has just joined the roster. RosterChanged follows Restore.
	Snapshot() []byte
	Restore(snapshot []byte) error

	Score() Score
	// Check and Audit are for the simulator. Check returns a rule that is broken now.
	Check() error
	Audit() Audit
}

// Origin is where in its run a room has come from: a camp, or the Gallery. The zero value is neither.
type Origin struct {
	_     struct{} `cbor:",toarray"`
	Seed  uint64
	Depth int
	// Gallery is its door, or 0 at a camp.
	Gallery play.Instance
}

// Score is how far a room has got with a game.
type Score struct {
	// Rounds have been scored, and this peer's player has Played so many of the match's to the end.
	Rounds, Played int
	// Last sums up the scores of the last round.
	Last wire.Digest
}

// Audit is the same on every peer once the network is quiet, and is then Settled.
type Audit struct {
	Digest  wire.Digest
	Settled bool
}

// ErrUnknown refuses a frame of a sort that its mode never sends.
var ErrUnknown = errors.New("its mode sends no such frame")

// Defaults does nothing. A game embeds it for the methods that it has no use for.
type Defaults struct{}

// Begin has nothing to open.
func (Defaults) Begin(Origin) {}

// End has nothing to close.
func (Defaults) End() {}

// Finished leaves it to the host to move the room.
func (Defaults) Finished() bool { return false }

// Do takes no intent.
func (Defaults) Do(Intent) {}

// View shows nothing.
func (Defaults) View() View { return nil }

// RosterChanged takes no notice.
func (Defaults) RosterChanged() {}

// Take refuses every message.
func (Defaults) Take(Message) error { return ErrUnknown }

// TakeStatus refuses every status.
func (Defaults) TakeStatus(room.Status) error { return ErrUnknown }

// TakePaint refuses all paint.
func (Defaults) TakePaint(room.PlayerID, Paint) error { return ErrUnknown }

// NoteDungeonMessage takes no notice.
func (Defaults) NoteDungeonMessage(room.PlayerID) {}

// Snapshot has nothing for a newcomer.
func (Defaults) Snapshot() []byte { return nil }

// Restore needs nothing.
func (Defaults) Restore([]byte) error { return nil }

// Score has no rounds.
func (Defaults) Score() Score { return Score{} }

// Check has no rule to break.
func (Defaults) Check() error { return nil }

// Audit has nothing to disagree on.
func (Defaults) Audit() Audit { return Audit{Settled: true} }
