package dungeon

import (
	"cmp"
	"encoding/json"
	"slices"

	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

// Each writer sums up its facts once a second, in the order of its events.
// When that record is applied elsewhere, exactly the same events have set
// those facts, so any difference is a fault.

// maxChecked bounds the enemies in one check or repair, to fit a frame. The rest get their turn later.
const maxChecked = 256

type checker struct {
	dueIn  tick.Count
	offset int
	asked  []room.PlayerID // writers whose facts this peer awaits
}

type check struct {
	_       struct{}    `cbor:",toarray"`
	Host    wire.Digest // zero from a guest
	Enemies []enemyCheck
}

type enemyCheck struct {
	_     struct{} `cbor:",toarray"`
	ID    play.Instance
	Epoch enemy.Epoch
	Sum   uint32
}

type hostFacts struct {
	Ground Ground
	Heroes []hero.Facts
}

// facts is what one writer's events have set.
type facts struct {
	Host    *hostFacts
	Enemies []enemy.Facts
}

func (w *World) hostFacts() *hostFacts {
	f := &hostFacts{Ground: w.Ground}
	for _, h := range w.Heroes {
		f.Heroes = append(f.Heroes, h.Facts)
	}
	return f
}

func (w *World) factsOf(writer room.PlayerID) (f facts) {
	if writer == w.Room.Roster().Host() {
		f.Host = w.hostFacts()
	}
	for _, e := range w.Enemies {
		if e.Facts.Owner == writer {
			f.Enemies = append(f.Enemies, e.Facts)
		}
	}
	if n := len(f.Enemies); n > maxChecked {
		f.Enemies = slices.Concat(f.Enemies, f.Enemies)[w.checks.offset%n:][:maxChecked]
	}
	return f
}

// Digest sums up the facts of all writers. Peers that have applied the same events have the same one.
func (w *World) Digest() wire.Digest {
	all := facts{Host: w.hostFacts()}
	for _, e := range w.Enemies {
		all.Enemies = append(all.Enemies, e.Facts)
	}
	slices.SortFunc(all.Enemies, func(a, b enemy.Facts) int { return cmp.Compare(a.ID, b.ID) })
	return wire.Sum(all)
}

// keepInTouch sends this peer's check, and its statuses again in case one was dropped.
func (w *World) keepInTouch() {
	if w.checks.dueIn.Down(); w.checks.dueIn > 0 || len(w.Room.Roster().Members) == 1 {
		return
	}
	w.checks.dueIn = tick.Second
	w.checks.offset += maxChecked
	var c check
	own := w.factsOf(w.self)
	if own.Host != nil {
		c.Host = wire.Sum(own.Host)
	}
	for _, f := range own.Enemies {
		c.Enemies = append(c.Enemies, enemyCheck{ID: f.ID, Epoch: f.Epoch, Sum: uint32(wire.Sum(f))})
	}
	w.Room.Broadcast(kindCheck, w.Ground.Stage, wire.Marshal(c))
	for _, p := range w.pilots {
		p.sent = hero.Status{}
	}
	w.sendStatuses()
}

func (w *World) takeCheck(rec room.Record) error {
	c, err := wire.Unmarshal[check](rec.Payload)
	fromHost := rec.Sender == w.Room.Roster().Host()
	if err != nil || !fromHost && rec.Stage != w.Ground.Stage || slices.Contains(w.checks.asked, rec.Sender) {
		return err
	}
	w.stats.Checks++
	if (!fromHost || c.Host == wire.Sum(w.hostFacts())) && !slices.ContainsFunc(c.Enemies, w.differs) {
		return nil
	}
	w.stats.Desyncs++
	w.checks.asked = append(w.checks.asked, rec.Sender)
	w.Log.Error("desync: asking for the facts again", "writer", rec.Sender)
	w.Room.Broadcast(kindRefetch, w.Ground.Stage, wire.Marshal(rec.Sender))
	return nil
}

// differs passes over an enemy that has since died or changed hands.
func (w *World) differs(c enemyCheck) bool {
	e := w.enemy(c.ID)
	if e == nil {
		return !slices.Contains(w.Slain, c.ID)
	}
	return e.Facts.Epoch <= c.Epoch && uint32(wire.Sum(e.Facts)) != c.Sum
}

func (w *World) takeRefetch(rec room.Record) error {
	writer, err := wire.Unmarshal[room.PlayerID](rec.Payload)
	if err == nil && writer == w.self {
		w.Room.Broadcast(kindFacts, w.Ground.Stage, wire.Marshal(w.factsOf(w.self)))
	}
	return err
}

// takeFacts overwrites this peer's copy with the writer's, if it asked for them.
func (w *World) takeFacts(rec room.Record) error {
	i := slices.Index(w.checks.asked, rec.Sender)
	if i < 0 {
		return nil
	}
	w.checks.asked = slices.Delete(w.checks.asked, i, i+1)
	theirs, err := wire.Unmarshal[facts](rec.Payload)
	if err != nil {
		return err
	}
	w.Log.Error("desync: both states", "writer", rec.Sender, "ours", asJSON(w.factsOf(rec.Sender)), "theirs", asJSON(theirs))
	if theirs.Host != nil && rec.Sender == w.Room.Roster().Host() {
		if err := w.repairHostFacts(theirs.Host); err != nil {
			return err
		}
	}
	for _, f := range theirs.Enemies {
		if rec.Stage == w.Ground.Stage && f.Owner == rec.Sender && !slices.Contains(w.Slain, f.ID) {
			if err := w.repairEnemy(f); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *World) repairHostFacts(f *hostFacts) error {
	repaired := state{Ground: f.Ground}
	for _, facts := range f.Heroes {
		job := w.Catalogue.Jobs[0]
		h := hero.Hero{Status: hero.Status{Hero: facts.ID, Job: job.ID, Health: job.Health}}
		if known := w.hero(facts.ID); known != nil {
			h = *known
		}
		h.Facts = facts
		repaired.Heroes = append(repaired.Heroes, &h)
	}
	if err := w.checkState(&repaired); err != nil {
		return err
	}
	repaired.Ground.Store.Revision = w.Ground.Store.Revision + 1
	w.Ground, w.Heroes = repaired.Ground, repaired.Heroes
	w.sight.terrainChanged()
	w.syncPilots()
	return nil
}

func (w *World) repairEnemy(f enemy.Facts) error {
	repaired := &enemy.Enemy{Facts: f, Pos: f.Dest}
	if err := repaired.Link(w.Catalogue); err != nil {
		return err
	}
	if e := w.enemy(f.ID); e == nil {
		w.addEnemy(repaired)
	} else if e.Facts.Epoch <= f.Epoch && e.Facts != f {
		*e = *repaired
	}
	return nil
}

func asJSON(f facts) string {
	text, _ := json.Marshal(f) // plain data cannot fail
	return string(text)
}
