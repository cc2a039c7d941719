package dungeon

import (
	"errors"
	"slices"

	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/play"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

type snapshot struct {
	State   state
	Attacks []attack.Spec
}

var errImpossible = errors.New("it describes an impossible dungeon")

// Snapshot returns the whole dungeon, for a newcomer. Nothing may be waiting to be sent.
func (w *World) Snapshot() []byte {
	s := snapshot{State: w.state}
	for _, o := range w.attacks.Live {
		s.Attacks = append(s.Attacks, o.Spec)
	}
	return wire.Marshal(s)
}

// Restore replaces the dungeon with a snapshot, in which this peer is self and
// brought the given hero. After an error nothing has changed.
func (w *World) Restore(self room.PlayerID, data []byte, own play.Record) error {
	s, err := wire.Unmarshal[snapshot](data)
	if err != nil {
		return err
	}
	if err := w.checkState(&s.State); err != nil {
		return err
	}
	var attacks attack.Pool
	for _, spec := range s.Attacks {
		if _, err := attacks.Launch(w.Catalogue, &s.State.Ground.Terrain, spec); err != nil {
			return err
		}
	}
	if err := w.become(self); err != nil {
		return err
	}
	w.state, w.attacks = s.State, attacks
	w.swap, w.pilots, w.pending, w.host, w.checks = nil, nil, nil, hostTimers{}, checker{}
	w.recount()
	w.sight.terrainChanged()
	w.syncPilots()
	w.resume(own)
	w.announcePlace()
	return nil
}

func (w *World) become(self room.PlayerID) error {
	if err := w.messenger.SetOwner(self); err != nil {
		return err
	}
	w.self = self
	return nil
}

// checkState makes sure that no later lookup can fail, whatever bytes a state came from.
func (w *World) checkState(s *state) error {
	if err := w.checkGround(&s.Ground); err != nil {
		return err
	}
	for _, h := range s.Heroes {
		if h == nil || !validFacts(&h.Facts) || h.Status.Check(w.Catalogue) != nil {
			return errImpossible
		}
	}
	for _, e := range s.Enemies {
		if e == nil || e.Link(w.Catalogue) != nil {
			return errImpossible
		}
	}
	if len(s.Heroes) > maxHeroes || slices.ContainsFunc(s.Corpses, func(c corpse) bool { return w.Catalogue.Species.ByID(c.Species) == nil }) {
		return errImpossible
	}
	return nil
}

func validFacts(f *hero.Facts) bool {
	return f.Seat >= play.NoSeat && f.Seat < play.Seats && f.Name == cleanName(f.Name)
}

func (w *World) checkGround(g *Ground) error {
	for _, t := range g.Terrain {
		if !t.Valid() {
			return errImpossible
		}
	}
	if g.Place.Depth < 1 || g.Place.Depth > play.MaxDepth || !g.Rules.Valid() ||
		slices.ContainsFunc(g.Fixtures, func(f *Fixture) bool { return !w.validFixture(f) }) ||
		slices.ContainsFunc(g.Store.Items, func(it *item.Item) bool { return !w.validItem(it) }) {
		return errImpossible
	}
	return nil
}

// Audit is what a simulator compares between peers. It shares memory with the world: read it at once.
type Audit struct {
	Stage   room.Stage
	Enemies []*enemy.Enemy
	Store   *item.Store
	Tally   play.Tally
	Paused  bool
	// Unsettled counts the work that still waits for its writer.
	Unsettled int
}

// Audit opens the books.
func (w *World) Audit() Audit {
	return Audit{
		Stage: w.Ground.Stage, Enemies: w.Enemies, Store: &w.Ground.Store, Tally: w.Tally, Paused: w.Ground.Paused,
		Unsettled: len(w.Hits) + len(w.Requests) + len(w.Corpses),
	}
}

// SettledHit returns the hit that an event is the result of, or zero.
func SettledHit(e event) play.Instance {
	if e.Execute != doResult {
		return 0
	}
	return play.Instance(e.Ints[0])
}

// SpentItem returns the item that an event uses up, or zero.
func (w *World) SpentItem(e event) play.Instance {
	if w.Catalogue.Scripts[e.Execute].Steps[0].Do != "spend" {
		return 0
	}
	return e.Target
}
