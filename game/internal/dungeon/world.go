// Package dungeon is the dungeon mode, as one peer plays it.
//
// World is only its front: the order of a tick, the outbox and the view. The
// facts, and the steps that change them on every peer, are in state. The
// decisions are in three roles: host, owner and pilot. A role sends events, and
// each runs here the moment that it is sent, so every decision sees all earlier ones.
package dungeon

import (
	"io"
	"log/slog"
	"math/rand/v2"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/boss"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/host"
	"lanternfall/game/internal/dungeon/owner"
	"lanternfall/game/internal/dungeon/pilot"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/messenger"
	"lanternfall/net/room"
)

// Room is what the dungeon needs of the room that it is played in.
type Room interface {
	Roster() room.Roster
	Broadcast(room.Kind, room.Epoch, []byte)
	SendStatus(room.Epoch, []byte)
}

// Config is what a world is made with.
type Config struct {
	Catalogue *content.Catalogue
	Room      Room
	// Dice are the host's. GUIDs is a random stream apart from them, so that two runs of one seed share no item.
	Dice  *rand.PCG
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

// World is one peer's dungeon.
type World struct {
	Config
	*state.Facts

	state *state.State
	host  *host.Host
	owner *owner.Owner
	crew  *pilot.Crew

	newName string // that the player has asked for, if any

	steps     map[content.Verb]state.Step
	messenger *messenger.Messenger
	outbox    *messenger.Outbox
	batchFrom room.Epoch  // the floor on which the waiting batch was begun
	viewSight state.Sight // apart from the one that the rules read
	checks    checks
	knockedAs *play.Record // the hero as it last asked to join a room
	stats     Stats
}

// New returns a world with nothing in it. Call Found or Restore.
func New(config Config) *World {
	w := &World{Config: config, steps: state.Steps(boss.Changed)}
	w.state = state.New(w.Catalogue, func() room.Roster { return w.Room.Roster() })
	w.Facts = &w.state.Facts
	w.host = host.New(w.state, host.Chance{Dice: rand.New(w.Dice), GUIDs: w.GUIDs}, sender[event.ByHost](w), w.reserve)
	w.owner = owner.New(w.state, sender[event.ByOwner](w))
	w.crew = pilot.NewCrew(w.state, sender[event.ByHero](w))
	w.messenger = messenger.New(w.runOwn)
	w.messenger.Living = func(id play.Instance) bool { return w.state.Find(id) != state.Object{} }
	w.outbox = messenger.NewOutbox(w.messenger)
	return w
}

// SetCatalogue changes it for one with other rooms, before a Restore.
func (w *World) SetCatalogue(cat *content.Catalogue) {
	w.Catalogue = cat
	w.state.SetCatalogue(cat)
}

// Stats returns the counts so far.
func (w *World) Stats() Stats {
	stats := w.stats
	stats.Kills, stats.Handovers = w.state.Kills, w.state.Handovers
	return stats
}

// TakeCues returns what happened since the last call.
func (w *World) TakeCues() []play.Cue { return w.state.TakeCues() }

// Clock returns how long the run has been played, camps and all.
func (w *World) Clock() tick.Count { return w.state.Clock }

// Pace returns how fast Tick should be called.
func (w *World) Pace() play.Pace { return w.Ground.Rules.Pace }

// Run returns where the party is, and what made the floor.
func (w *World) Run() play.Run {
	return play.Run{Seed: w.Ground.Seed, Place: w.Ground.Place, Rules: w.Ground.Rules}
}

// Do acts on an intent for a hero that this peer plays, and sends the outcome at once.
func (w *World) Do(who play.Instance, in play.Intent) {
	p := w.crew.Of(w.state.Hero(who))
	if p == nil {
		return
	}
	waited := w.Ground.Waits
	p.Do(in)
	if waited {
		w.settle()
		if !w.Ground.Paused && in.Verb != play.Pause {
			p.Do(in) // the key that ends the wait counts too, as it may be a dodge
		}
	}
	w.host.Obey(in)
	w.settle()
}

// Tick moves game time on by one tick, unless it stands still.
func (w *World) Tick() {
	if w.Ground.Begun && !w.Ground.Paused && !w.crew.HoldsTime() {
		w.state.BeginTick()
		w.crew.Tick()
		w.tickEnemies()
		w.crew.JudgeAttacks()
		w.crew.JudgeMarks()
		w.host.Tick()
		w.state.Attacks.Age()
	}
	w.settle()
	w.sendDigests()
}

// tickEnemies walks every enemy, and thinks for those that this peer owns.
func (w *World) tickEnemies() {
	// Thinking can add enemies but removes none: deaths wait for settle.
	for _, e := range w.Enemies {
		effect := w.Catalogue.Effect(e.Facts.Ailments)
		lasting := w.state.Age(e)
		w.owner.Tick(e, &effect, lasting)
		w.state.WalkOn(e, &effect)
	}
}

// settle has the roles make every decision that is due, and sends the outcome. Every input ends with it.
func (w *World) settle() {
	for again := true; again; {
		sent := w.stats.EventsSent
		w.doChores()
		w.host.Settle()
		w.owner.SettleHits()
		w.owner.BuryDead(w.doChores)
		again = w.state.HasChores() || w.stats.EventsSent > sent
	}
	w.state.CueStatuses()
	w.flush()
	w.sendStatuses(false)
}

// doChores offers each chore to the roles, of which one at most takes it.
func (w *World) doChores() {
	for chore := w.state.NextChore(); chore != nil; chore = w.state.NextChore() {
		w.host.Do(chore)
		w.owner.Do(chore)
		w.crew.Do(chore)
	}
}

// passNotices tells the roles what a step has just done.
func (w *World) passNotices() {
	for notice := w.state.NextNotice(); notice != nil; notice = w.state.NextNotice() {
		w.host.Hear(notice)
		w.owner.Hear(notice)
		w.crew.Hear(notice)
	}
}
