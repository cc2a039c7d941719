package dungeon

import (
	"errors"
	"fmt"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/net/messenger"
	"lanternfall/net/room"
)

// The dungeon's kinds of record.
const (
	KindBatch room.Kind = room.FirstGameKind + iota
	kindCheck
	kindRefetch
	kindFacts
	kindSwap
)

var (
	errNotTheirs = errors.New("not its sender's to send")
	errBadFields = errors.New("impossible fields")
)

// call is an event as its steps see it.
type call struct {
	event
	content.Step
	sender       room.PlayerID
	pos          floor.Point // the vector
	main, target object
}

// verb is what a step does.
type verb struct {
	run func(*World, *call) error
	// lasting steps outlive the floor, so they run even when the rest of their event is dropped.
	lasting bool
	// needs names what a step in the catalogue must be given.
	needs func(content.Step) bool
}

func verbs() map[content.Verb]verb {
	table := map[content.Verb]verb{
		"attack": {run: (*World).launch, needs: func(s content.Step) bool { return s.Attack.Get() != nil && s.Body.Get() != nil }},
		"ail":    {run: (*World).ail, needs: func(s content.Step) bool { return s.Ailment.Get() != nil }},
		"summon": {run: (*World).summon, needs: func(s content.Step) bool { return s.Species.Get() != nil }},
		"spend":  {run: (*World).spend, lasting: true},
	}
	for name, run := range map[content.Verb]func(*World, *call) error{
		"heal": (*World).heal, "cure": (*World).cure, "dash": (*World).dash, "retreat": (*World).retreat,
		"blink": (*World).blink, "join": (*World).join, "descend": (*World).descend,
		"reveal": (*World).reveal, "snuff": (*World).snuff, "kindle": (*World).kindle, "unlock": (*World).unlock,
		"refresh": (*World).refresh, "bleed": (*World).bleed, "enrich": (*World).enrich, "teach": (*World).teach,
		"bestow": (*World).bestow, "perish": (*World).perish,

		"enter-floor": (*World).enterFloor, "lay-terrain": (*World).layTerrain, "begin-floor": (*World).beginFloor,
		"make-fixture": (*World).makeFixture, "set-fixture": (*World).setFixture, "scorch": (*World).scorch,
		"set-rules": (*World).setRules, "set-pause": (*World).setPause, "request-pause": (*World).requestPause,
		"set-countdown": (*World).setCountdown, "shift-tile": (*World).shiftTile, "end-attack": (*World).endAttack,

		"keep-part": (*World).keepPart, "make-hero": (*World).makeHero, "seat-hero": (*World).seatHero,
		"forget-hero": (*World).forgetHero, "request-seat": (*World).requestSeat, "ping": (*World).ping,
		"show-hurt": (*World).showHurt, "raise-healer-threat": (*World).raiseHealerThreat, "note-theft": (*World).noteTheft,

		"make-item": (*World).makeItem, "request-move": (*World).requestMove, "move-item": (*World).moveItem,
		"remove-item": (*World).removeItem, "deny-move": (*World).denyMove, "clear-corpse": (*World).clearCorpse,
		"request-trade": (*World).requestTrade, "pay": (*World).pay,

		"make-enemy": (*World).makeEnemy, "set-destination": (*World).setDestination, "set-animation": (*World).setAnimation,
		"set-threat": (*World).setThreat, "hand-over": (*World).handOver, "take-enemy": (*World).takeEnemy,
		"keep-hit": (*World).keepHit, "settle-hit": (*World).settleHit, "wound": (*World).wound,
		"reward": (*World).reward, "remove-enemy": (*World).removeEnemy,
	} {
		table[name] = verb{run: run}
	}
	return table
}

// CheckScripts reports the steps of a catalogue that are unknown or lack an argument.
func CheckScripts(cat *content.Catalogue) error {
	var problems []error
	table := verbs()
	for _, script := range cat.Scripts {
		for _, step := range script.Steps {
			if v, known := table[step.Do]; !known || v.needs != nil && !v.needs(step) {
				problems = append(problems, fmt.Errorf("%s: %s: step %q is unknown or lacks an argument", script.File, script.Title, step.Do))
			}
		}
	}
	return errors.Join(problems...)
}

// Apply runs a record of another peer. What is malformed or not the sender's is skipped, and reported.
func (w *World) Apply(rec room.Record) error {
	defer w.settle()
	switch rec.Kind {
	case KindBatch:
		return w.runBatch(rec)
	case kindCheck:
		return w.takeCheck(rec)
	case kindRefetch:
		return w.takeRefetch(rec)
	case kindFacts:
		return w.takeFacts(rec)
	case kindSwap:
		return w.takeSwap(rec)
	default:
		return fmt.Errorf("unknown kind %d", rec.Kind)
	}
}

func (w *World) runBatch(rec room.Record) error {
	var batch messenger.Batch
	if err := batch.UnmarshalBinary(rec.Payload); err != nil {
		return err
	}
	if batch.Owner != rec.Sender {
		return errNotTheirs
	}
	if !w.Receiver.Accept(batch) {
		return nil
	}
	var refused []error
	stale := rec.Stage != w.Ground.Stage
	for _, e := range batch.Events {
		if err := w.run(e, rec.Sender, stale); err != nil {
			refused = append(refused, fmt.Errorf("event %d, execute %d: %w", e.ID, e.Execute, err))
		}
	}
	w.parts = nil
	return errors.Join(refused...)
}

func (w *World) runOwn(e event) {
	w.stats.EventsSent++
	if err := w.run(e, w.self, false); err != nil {
		// The others refuse it in the same way, so the worlds still agree.
		w.Log.Error("own event refused", "event", e, "cause", err)
	}
}

// run is the event manager: it finds the script and the two objects, and runs the steps in order.
func (w *World) run(e event, sender room.PlayerID, stale bool) error {
	script := w.Catalogue.Scripts[e.Execute]
	pos, onFloor := tileOf(e.Vector)
	if script == nil || !onFloor {
		return errBadFields
	}
	c := &call{event: e, sender: sender, pos: pos, main: w.find(e.Main), target: w.find(e.Target)}
	if !w.maySend(script.By, c) {
		if stale {
			return nil // its object went with the old floor
		}
		return errNotTheirs
	}
	if !stale {
		w.stats.EventsApplied++
		if w.Witness != nil {
			w.Witness(e)
		}
		if owned := c.main.enemy; owned != nil && isCue(owned, script) {
			owned.Facts.Cued++
		}
	}
	for _, c.Step = range script.Steps {
		if v := w.verbs[c.Do]; !stale || v.lasting {
			if err := v.run(w, c); err != nil {
				return err
			}
		}
	}
	return nil
}

// maySend is the one-writer rule. Writers change only by events that every peer runs in the same order.
func (w *World) maySend(by content.Writer, c *call) bool {
	playsMain := c.main.hero != nil && c.main.hero.Peer == c.sender
	switch by {
	case content.ByHost:
		return c.sender == w.Room.Roster().Host()
	case content.ByOwner:
		return c.main.enemy != nil && c.main.enemy.Facts.Owner == c.sender
	case content.ByAttacker:
		return playsMain || c.Main == 0
	default:
		return playsMain
	}
}

// send runs events here and queues them for the others. Those of one call share a batch, and so are applied together.
func (w *World) send(events ...event) {
	if w.outbox.Room() < len(events) {
		w.flush()
	}
	if w.messenger.Waiting() == 0 {
		w.batchFrom = w.Ground.Stage
	}
	if err := w.outbox.Offer(events...); err != nil {
		w.Log.Error("event not sent", "cause", err)
	}
}

func (w *World) flush() {
	err := w.outbox.Flush(func(b messenger.Batch) error {
		data, err := b.MarshalBinary()
		if err == nil {
			w.Receiver.Accept(b) // so that a snapshot says how far this peer had got, too
			w.Room.Broadcast(KindBatch, w.batchFrom, data)
		}
		return err
	})
	if err != nil {
		w.Log.Error("batch not sent", "cause", err)
	}
}
