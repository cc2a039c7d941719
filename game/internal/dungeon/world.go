// Package dungeon is the dungeon mode: one peer's copy of the world, and the
// rules by which it acts for its own hero, the enemies that it owns and, as
// host, the floor.
//
// The package has two halves. Steps (steps_*.go) run on every peer when an
// event arrives: they change state and send nothing. Everything else decides,
// for the facts that this peer writes, and sends events; an event runs here
// the moment that it is sent, so each decision sees all earlier ones.
package dungeon

import (
	"io"
	"log/slog"
	"math/rand/v2"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/messenger"
	"lanternfall/net/room"
)

// Room is what the dungeon needs of the room that it is played in.
type Room interface {
	Roster() room.Roster
	Broadcast(room.Kind, room.Stage, []byte)
	SendStatus(room.Stage, []byte)
}

// Config is what a world is made with.
type Config struct {
	Catalogue *content.Catalogue
	Room      Room
	// Dice draws everything that this peer decides by chance.
	Dice *rand.Rand
	// GUIDs is a random stream apart from Dice, so that two runs of one seed share no item.
	GUIDs io.Reader
	Log   *slog.Logger
	// Witness, if set, sees each event before it runs.
	Witness func(messenger.Event)
}

// Stats counts what this peer did and saw.
type Stats struct {
	EventsSent, EventsApplied int
	Kills, Handovers          int
	Checks, Desyncs           int
}

// Ground is the host's facts, but for those of heroes.
type Ground struct {
	Stage room.Stage
	Place play.Place
	Seed  uint64
	Rules play.Rules
	Wipes int
	// Begun is false while a floor is still arriving.
	Begun     bool
	Paused    bool
	Countdown play.Countdown
	Terrain   floor.Map
	Fixtures  []*Fixture
	Store     item.Store
}

// Fixture is an event object: a door, a chest, the stairs and the like.
type Fixture struct {
	_     struct{} `cbor:",toarray"`
	ID    play.Instance
	Kind  play.FixtureKind
	Pos   floor.Point
	Which content.ID // the trap, the shrine or the stall's ware
	Spent bool
}

// state is all that a snapshot carries, but for the attack objects.
type state struct {
	Ground  Ground
	Heroes  []*hero.Hero
	Enemies []*enemy.Enemy
	Slain   []play.Instance // on this floor

	// Work that waits for its writer. Every peer keeps it, in case it becomes that writer.
	Hits     []enemy.Hit
	Requests []request
	Corpses  []corpse
	Spent    []play.Instance

	Receiver messenger.Receiver
	LeavesIn tick.Count
	Seen     floor.Mask
	Tally    play.Tally
	Before   play.Feats // when the party came to this floor
}

// World is one peer's dungeon.
type World struct {
	Config
	state
	attacks attack.Pool

	self      room.PlayerID
	messenger *messenger.Messenger
	outbox    *messenger.Outbox
	verbs     map[content.Verb]verb
	parts     []byte   // of a fact that spans several events
	pending   []func() // decisions that a step called for
	batchFrom room.Stage

	pilots []*pilot
	swap   *swap // a change of hero that waits for the host
	sight  sight
	finder floor.Finder
	crowd  floor.Mask // tiles with a body on them
	census census
	host   hostTimers
	checks checker
	clock  tick.Count
	turns  bool
	cues   []play.Cue
	stats  Stats
}

// New returns a world with nothing in it. Call Found or Restore.
func New(config Config) *World {
	w := &World{Config: config, verbs: verbs()}
	w.messenger = messenger.New(w.runOwn)
	w.messenger.Living = func(n play.Instance) bool { return w.find(n) != object{} }
	w.outbox = messenger.NewOutbox(w.messenger)
	w.recount()
	return w
}

// Stats returns the counts so far.
func (w *World) Stats() Stats { return w.stats }

// TakeCues returns what happened since the last call.
func (w *World) TakeCues() []play.Cue {
	cues := w.cues
	w.cues = nil
	return cues
}

// Pace returns how fast Tick should be called.
func (w *World) Pace() play.Pace { return w.Ground.Rules.Pace }

// Run returns where the party is, and what made the floor.
func (w *World) Run() play.Run {
	return play.Run{Seed: w.Ground.Seed, Place: w.Ground.Place, Rules: w.Ground.Rules, Wipes: w.Ground.Wipes, Before: w.Before}
}

// Tick moves game time on by one tick, unless it stands still.
func (w *World) Tick() {
	if w.timeRuns() {
		w.clock++
		if !w.Ground.Place.Camp {
			w.Tally.Time++
		}
		w.look()
		w.gatherCrowd()
		for _, p := range w.pilots {
			w.tickHero(p)
		}
		w.tickEnemies()
		w.tickAttacks()
		w.tickFloor()
		w.attacks.Age()
	}
	w.settle()
	w.keepInTouch()
}

func (w *World) timeRuns() bool {
	if !w.Ground.Begun || w.Ground.Paused {
		return false
	}
	me := w.ownPilot()
	if me == nil || !me.Seated() || len(w.Room.Roster().Members) > 1 {
		return true
	}
	waitsForHero := w.waitsForActs() && me.Standing() && !me.busy() && w.Ground.Countdown == play.NotCalled
	return !me.Status.Browsing && !waitsForHero
}

func (w *World) waitsForActs() bool { return w.turns && len(w.Room.Roster().Members) == 1 }

// settle makes the decisions that are due and sends everything. Every input ends with it.
func (w *World) settle() {
	for again := true; again; {
		sent := w.stats.EventsSent
		w.runPending()
		if w.isHost() {
			w.settleAsHost()
		}
		w.settleHits()
		again = len(w.pending) > 0 || w.stats.EventsSent > sent
	}
	w.flush()
	w.sendStatuses()
}

// later is how a step asks for a decision. It is made once the whole batch has run.
func (w *World) later(decide func()) { w.pending = append(w.pending, decide) }

func (w *World) runPending() {
	for len(w.pending) > 0 {
		decide := w.pending[0]
		w.pending = w.pending[1:]
		decide()
	}
}

func (w *World) isHost() bool { return w.self == w.Room.Roster().Host() }

func (w *World) cue(c play.Cue) { w.cues = append(w.cues, c) }

func (w *World) say(kind play.CueKind, text string) { w.cue(play.Cue{Kind: kind, Text: text}) }

// tell says something to this peer's player, if the hero is theirs.
func (w *World) tell(h *hero.Hero, kind play.CueKind, text string) {
	if w.isOwn(h) {
		w.say(kind, text)
	}
}
