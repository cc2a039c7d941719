package dungeon

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/host"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/play"
	"lanternfall/net/room"
)

// stored is the whole dungeon as a saved run holds it. A field of the state is saved by having a json tag.
// One that has none fails a test, until that lists it as passing. docs/run-fields.txt pins the names.
type stored struct {
	state.Stored
	Pilots map[play.Instance]json.RawMessage `json:"pilots"` // each a pilot.Memory
	Host   host.Timers                       `json:"host"`
	Dice   []byte                            `json:"dice"`
	// Recast is true in a run whose relics a migration has replaced, until its player has been told.
	Recast bool `json:"recast"`
}

// Save returns this peer's copy of the run. There is none while it changes heroes.
func (w *World) Save() (run play.SavedRun, ok bool) {
	own := w.crew.Own()
	if own == nil || w.Ground.Epoch == 0 {
		return run, false
	}
	whole := stored{Stored: w.state.Store(own.Hero), Pilots: map[play.Instance]json.RawMessage{}, Host: w.host.Timers}
	// Plain data cannot fail to encode.
	for _, p := range w.crew.All() {
		whole.Pilots[p.ID], _ = json.Marshal(p.Memory())
	}
	whole.Dice, _ = w.Dice.MarshalBinary()
	run = play.SavedRun{Seed: w.Ground.Seed, Place: w.Ground.Place, Trail: w.Trail}
	run.State, _ = json.Marshal(whole)
	for _, h := range w.state.People() {
		removed := slices.ContainsFunc(w.Room.Roster().Removed, func(out room.Removal) bool {
			return out.Pass == h.Key
		})
		if h.Name != own.Name && !removed && !slices.Contains(run.Friends, h.Name) {
			run.Friends = append(run.Friends, h.Name)
		}
	}
	return run, true
}

// Reopen makes the dungeon of a new room from a saved run, which then waits for a key.
// Its enemies are made no stronger than for the party that is there, unless friends are expected.
func (w *World) Reopen(founder room.Member, record play.Record, run play.SavedRun, bots int, expected bool) error {
	whole := stored{Host: w.host.Timers}
	err := json.Unmarshal(run.State, &whole)
	if err == nil {
		err = errors.Join(whole.Check(w.Catalogue), w.become(founder.ID))
	}
	if err != nil {
		return fmt.Errorf("this version of the game cannot go on with that run: %w", err)
	}
	w.state.TakeUp(&whole.Stored)
	health := map[play.Instance]int{} // as saved, since putting on gear can heal
	for _, h := range w.Heroes {
		health[h.ID] = h.Status.Health
	}
	w.host.Timers = whole.Host
	w.crew.Reset()
	// What a migrated run lacks of these stays as it is for a newcomer.
	_ = w.Dice.UnmarshalBinary(whole.Dice)
	for _, p := range w.crew.All() {
		_ = json.Unmarshal(whole.Pilots[p.ID], p.Memory())
	}

	helped := slices.ContainsFunc(w.Heroes, (*hero.Hero).Standing)
	w.host.Resume(founder, w.state.Hero(whole.Own), record)
	w.crew.Resume(record)
	for _, p := range w.crew.All() {
		if p.Bot && whole.Shared {
			w.host.Rearm(p.Hero)
		}
		full := w.state.Figures(p.Hero).MaxHealth
		p.Status.Health = min(full, state.Scale(health[p.ID], whole.Yardsticks[p.ID].Health, full))
	}
	if whole.Shared && helped {
		w.crew.Own().GetUp()
	}
	w.settle()
	w.season(w.host.AddBots(bots, record.Job), record)
	party := w.state.PartySize()
	if expected {
		party = play.Seats
	}
	w.state.Refit(whole.Yardsticks, party)
	if whole.Recast {
		w.tellRecast()
	}
	w.settle()
	return nil
}
