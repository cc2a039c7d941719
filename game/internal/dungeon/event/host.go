package event

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/play"
	"lanternfall/net/messenger"
	"lanternfall/net/room"
)

// Enter empties the floor for the next one, whose terrain and objects follow.
type Enter struct {
	byHost
	Epoch room.Epoch
	Place play.Place
	Start floor.Point
	Wiped bool // all the heroes had fallen
	Anew  bool // the run ends, and this is the first place of the next
	Twist content.ID
}

func (e *Enter) layout() layout {
	return layout{
		execute: 1, at: &e.Start, z: flag{&e.Anew}, floats: floats{number(&e.Twist)},
		ints: ints{number(&e.Epoch), number(&e.Place.Depth), flag{&e.Place.Camp}, flag{&e.Wiped}},
	}
}

// Terrain lays a run of tiles, from a place eastward.
type Terrain struct {
	byHost
	From  floor.Point
	Tiles [ChunkSize]byte
}

func (e *Terrain) layout() layout { return layout{execute: 2, at: &e.From, ints: chunk(&e.Tiles)} }

// Fixture makes a door, a chest or the like.
type Fixture struct {
	byHost
	Kind  play.FixtureKind
	Which content.ID
	At    floor.Point
}

func (e *Fixture) layout() layout {
	return layout{execute: 3, at: &e.At, ints: ints{number(&e.Kind), number(&e.Which)}}
}

// Birth is what a new enemy is made of.
type Birth struct {
	Species, Elite content.ID
	Health, Power  int
	At             floor.Point
	Facing         floor.Dir
}

func (b *Birth) layoutAs(execute messenger.Execute, parent *play.Instance) layout {
	return layout{
		execute: execute, main: parent, at: &b.At, facing: &b.Facing,
		ints: ints{number(&b.Species), number(&b.Health), number(&b.Power), number(&b.Elite)},
	}
}

// Spawn makes an enemy, which the host owns at first.
type Spawn struct {
	byHost
	Birth
}

func (e *Spawn) layout() layout { return e.layoutAs(4, nil) }

// Begin says that the whole floor has been sent.
type Begin struct{ byHost }

func (*Begin) layout() layout { return layout{execute: 5} }

// Rules sets the run's seed, pace and difficulty.
type Rules struct {
	byHost
	Seed  uint64
	Rules play.Rules
}

func (e *Rules) layout() layout {
	return layout{
		execute: 6, z: flag{&e.Rules.Lessons}, floats: floats{number(&e.Rules.Vows)},
		ints: ints{low(&e.Seed), high(&e.Seed), number(&e.Rules.Pace), number(&e.Rules.Difficulty)},
	}
}

// Pause stops or starts time.
type Pause struct {
	byHost
	Asker play.Instance
	On    bool
}

func (e *Pause) layout() layout { return layout{execute: 7, main: &e.Asker, ints: ints{flag{&e.On}}} }

// Countdown changes the party's call to go down.
type Countdown struct {
	byHost
	State play.Countdown
}

func (e *Countdown) layout() layout { return layout{execute: 8, ints: ints{number(&e.State)}} }

// Part is a piece of a fact that is too large for one event.
type Part struct {
	byHost
	Bytes [ChunkSize]byte
}

func (e *Part) layout() layout { return layout{execute: 9, ints: chunk(&e.Bytes)} }

// Parts spreads bytes over as many events as they need.
func Parts(data []byte) (events []ByHost) {
	for piece := range slices.Chunk(data, ChunkSize) {
		part := new(Part)
		copy(part.Bytes[:], piece)
		events = append(events, part)
	}
	return events
}

// Hero makes a hero. It follows parts that hold the hero's key and then its name.
type Hero struct {
	byHost
	Job content.ID
	Bot bool
}

func (e *Hero) layout() layout { return layout{execute: 10, ints: ints{number(&e.Job), flag{&e.Bot}}} }

// Rename gives a hero another name. It follows parts that hold the name.
type Rename struct {
	byHost
	Hero play.Instance
}

func (e *Rename) layout() layout { return layout{execute: 28, main: &e.Hero} }

// Seat says who plays a hero, and whether it is in the dungeon.
type Seat struct {
	byHost
	Hero           play.Instance
	Peer           room.PlayerID
	Seat           play.Seat
	Away, Watching bool
	LeftFallen     bool
	At             floor.Point // where it appears, if it had no seat before
}

func (e *Seat) layout() layout {
	return layout{
		execute: 11, main: &e.Hero, at: &e.At, z: flag{&e.LeftFallen},
		ints: ints{number(&e.Peer), number(&e.Seat), flag{&e.Away}, flag{&e.Watching}},
	}
}

// Switch spends a fixture, or sets it again.
type Switch struct {
	byHost
	Fixture, By play.Instance
	Spent       bool
}

func (e *Switch) layout() layout {
	return layout{execute: 12, main: &e.Fixture, target: &e.By, ints: ints{flag{&e.Spent}}}
}

// Item makes an item, in a bag or on the ground.
type Item struct {
	byHost
	GUID    play.GUID
	Kind    content.ID
	Affixes content.Affixes
	Bag     play.Instance // or zero for the ground
	At      floor.Point
	KeptFor play.Instance // the one hero who may pick it up, or zero
	Found   bool          // in the dungeon, and so lost if all fall
}

func (e *Item) layout() layout {
	return layout{
		execute: 14, main: &e.KeptFor, target: &e.Bag, at: &e.At, z: flag{&e.Found},
		floats: floats{number(&e.Kind), affixPair{&e.Affixes}}, ints: chunk((*[ChunkSize]byte)(&e.GUID)),
	}
}

// Move grants a request, and puts an item in a bag or on the ground.
type Move struct {
	byHost
	Request, Item, Bag play.Instance
	At                 floor.Point
}

func (e *Move) layout() layout {
	return layout{execute: 15, main: &e.Item, target: &e.Bag, at: &e.At, ints: ints{number(&e.Request)}}
}

// Reason is why the host did not do as it was asked, or why an item ceased to be.
type Reason int32

// Reasons.
const (
	UsedUp Reason = iota
	Duplicate
	NotThere
	BagFull
	Elsewhere // it changed hands away from this room
)

// Remove destroys an item, perhaps in answer to a request.
type Remove struct {
	byHost
	Request, Item play.Instance
	Why           Reason
}

func (e *Remove) layout() layout {
	return layout{execute: 16, main: &e.Item, ints: ints{number(&e.Request), number(&e.Why)}}
}

// Deny refuses a request.
type Deny struct {
	byHost
	Request play.Instance
	Why     Reason
}

func (e *Deny) layout() layout {
	return layout{execute: 17, ints: ints{number(&e.Request), number(&e.Why)}}
}

// Take gives the host an enemy whose owner has gone.
type Take struct {
	byHost
	Enemy  play.Instance
	Owner  room.PlayerID
	Tenure enemy.Tenure
}

func (e *Take) layout() layout {
	return layout{execute: 18, main: &e.Enemy, ints: ints{number(&e.Owner), number(&e.Tenure)}}
}

// Looted says that the host has drawn a slain enemy's loot.
type Looted struct {
	byHost
	Corpse play.Instance
}

func (e *Looted) layout() layout { return layout{execute: 19, ints: ints{number(&e.Corpse)}} }

// Forget removes an absent hero, and what it carries.
type Forget struct {
	byHost
	Hero play.Instance
}

func (e *Forget) layout() layout { return layout{execute: 20, main: &e.Hero} }

// PatchSize is the side of the square that one Shift covers.
const PatchSize = 8

// Shift turns some soil into another kind.
type Shift struct {
	byHost
	At    floor.Point // the corner of a patch
	Tiles uint64      // a bit for each of its tiles, row by row
	To    floor.Tile
}

func (e *Shift) layout() layout {
	return layout{execute: 21, at: &e.At, ints: ints{number(&e.To), low(&e.Tiles), high(&e.Tiles)}}
}

// Quench puts out a flame.
type Quench struct {
	byHost
	Attack play.Instance
}

func (e *Quench) layout() layout { return layout{execute: 22, target: &e.Attack} }

// Pay settles a trade. The gold is negative for one who buys.
type Pay struct {
	byHost
	Request play.Instance
	Gold    int
}

func (e *Pay) layout() layout {
	return layout{execute: 24, ints: ints{number(&e.Request), number(&e.Gold)}}
}

// Arrive gives a hero its figures, as the host has settled them. Its items and its seat follow.
type Arrive struct {
	byHost
	Hero               play.Instance
	XP, Gold, SafeGold int
}

func (e *Arrive) layout() layout {
	return layout{execute: 25, main: &e.Hero, ints: ints{number(&e.XP), number(&e.Gold), number(&e.SafeGold)}}
}

// Done says that the host has carried out a step which an action left to it.
type Done struct {
	byHost
	Action play.Instance
}

func (e *Done) layout() layout { return layout{execute: 26, ints: ints{number(&e.Action)}} }
