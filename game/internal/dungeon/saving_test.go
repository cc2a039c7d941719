package dungeon

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lanternfall/game/floor"
	"lanternfall/game/internal/bot"
	"lanternfall/game/internal/dungeon/pilot"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/room"
)

const (
	wiring   = "it is handed in, and holds no state"
	derived  = "it is worked out again from what is saved"
	scratch  = "it is empty, or only spare memory, between two inputs"
	network  = "it belongs to one room's peers, and a saved run opens a new room"
	ofPlayer = "the player's game says it again at the start"
)

// passing is each field of the state that a saved run leaves out, and why.
var passing = map[string]string{
	"dungeon.Config.Catalogue": wiring, "dungeon.Config.Room": wiring, "dungeon.Config.Log": wiring,
	"dungeon.Config.Witness": wiring, "dungeon.Config.GUIDs": "no two runs may name an item alike",
	"dungeon.World.Facts": wiring, "dungeon.World.owner": wiring, "dungeon.World.steps": wiring,
	"dungeon.World.newName": ofPlayer, "dungeon.World.viewSight": derived, "dungeon.World.stats": network,
	"dungeon.World.messenger": network, "dungeon.World.outbox": network, "dungeon.World.batchFrom": network,
	"dungeon.World.checks": network, "dungeon.World.knockedAs": network,

	"state.State.Catalogue": wiring, "state.State.Roster": wiring, "state.State.Self": network,
	"state.State.Kills": network, "state.State.Handovers": network, "state.Facts.Receiver": network,
	"state.State.Sight": derived, "state.State.Crowd": derived, "state.State.census": derived,
	"state.State.stock":  derived,
	"state.State.optics": derived, "state.State.Finder": scratch, "state.State.markPool": scratch,
	"state.State.parts": scratch, "state.State.notices": scratch, "state.State.chores": scratch,
	"state.State.cues":    "it is news, on which nothing depends",
	"state.Ground.Paused": "a saved run always waits", "state.Ground.Waits": "a saved run always waits",

	"attack.Pool.free": scratch, "attack.Pool.finder": scratch, "attack.Spec.Judge": network,
	"attack.Object.Type": derived, "attack.Object.Body": derived,
	"enemy.Facts.Owner": network, "enemy.Enemy.Species": derived, "item.Store.Revision": derived,
	"hero.Facts.Peer": network, "hero.Hero.heardFrom": network, "hero.Hero.heardSeq": network,
	"hero.Hero.basis": derived, "hero.Hero.figures": derived, "hero.Hero.Unpacking": scratch,
	"hero.Hero.Cued": derived, "hero.Hero.CuedIn": derived,
	"hero.Status.Browsing": ofPlayer, "hero.Status.Auto": ofPlayer,

	"host.Host.world": wiring, "host.Host.chance": wiring, "host.Host.send": wiring, "host.Host.reserve": wiring,
	"host.Host.lantern": wiring,

	"pilot.Crew.world": wiring, "pilot.Crew.send": wiring, "pilot.Crew.turns": ofPlayer,
	"pilot.Crew.swap":      "no run is saved while the hero is being changed",
	"pilot.Pilot.receipts": "the hero's own save has it", "pilot.Pilot.undecided": "the hero's own save has it",
	"pilot.Pilot.keepsakes": derived,
	"pilot.Pilot.sent":      network, "pilot.Pilot.actor": wiring, "pilot.eyes.actor": wiring,
	"pilot.rules.actor": wiring, "pilot.rules.eyes": wiring,
	"pilot.arms.actor": wiring, "pilot.arms.eyes": wiring, "pilot.arms.rules": wiring,
	"pilot.bag.actor": wiring, "pilot.bag.eyes": wiring, "pilot.bag.arms": wiring,
	"pilot.legs.actor": wiring, "pilot.legs.eyes": wiring, "pilot.legs.arms": wiring, "pilot.legs.bag": wiring,
	"pilot.legs.turns": ofPlayer, "pilot.wings.actor": wiring,
}

// savedByName is the fields with no json tag that Save copies itself.
var savedByName = []string{
	"dungeon.Config.Dice", "dungeon.World.state", "dungeon.World.host", "dungeon.World.crew",
	"state.State.Attacks", "state.State.Clock", "state.State.calls", "attack.Pool.Live",
	"pilot.Crew.pilots", "pilot.Pilot.rules", "pilot.Pilot.bag", "pilot.Pilot.legs", "pilot.Pilot.wings",
}

func fieldName(of reflect.Type, f reflect.StructField) string { return of.String() + "." + f.Name }

func storedName(f reflect.StructField) string {
	name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
	return name
}

// ourStruct returns the struct of this module that a type holds, or nil.
func ourStruct(t reflect.Type) reflect.Type {
	for slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map}, t.Kind()) {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct || !strings.HasPrefix(t.PkgPath(), "lanternfall/") {
		return nil
	}
	return t
}

func TestEveryFieldOfTheStateIsSavedOrListedAsPassing(t *testing.T) {
	unmet := maps.Clone(passing)
	var walk func(reflect.Type)
	walk = func(of reflect.Type) {
		for f := range of.Fields() {
			name, tag := fieldName(of, f), storedName(f)
			saved := tag != "-" && (f.Anonymous || f.IsExported() && tag != "") || slices.Contains(savedByName, name)
			switch {
			case tag == "-" && f.IsExported() && f.Tag.Get("cbor") == "":
				t.Errorf("%s needs a cbor tag, or it is left off the wire too", name)
			case passing[name] != "":
				delete(unmet, name)
			case f.Name == "_":
			case !saved:
				t.Errorf("%s would be lost: give it a json tag, or list it as passing, with the reason", name)
			case ourStruct(f.Type) != nil:
				walk(ourStruct(f.Type))
			}
		}
	}
	walk(reflect.TypeFor[World]())
	if len(unmet) > 0 {
		t.Errorf("these are listed, and are gone: %v", slices.Sorted(maps.Keys(unmet)))
	}
}

var rewrite = flag.Bool("rewrite", false, "write the list of a saved run's fields again")

// Once a format is released, a name that changes or goes needs a migration.
func TestTheStoredFormIsAsDocumented(t *testing.T) {
	const path, heading = "../../../docs/run-fields.txt",
		"The fields of a saved run's state. formats.md explains them.\n\n"
	text := bytes.NewBufferString(heading)
	var keys func(reflect.Type) []string
	listed, queue := map[reflect.Type]bool{}, []reflect.Type{reflect.TypeFor[stored](), reflect.TypeFor[pilot.Memory]()}
	keys = func(of reflect.Type) (names []string) {
		for f := range of.Fields() {
			switch name, inner := storedName(f), ourStruct(f.Type); {
			case f.Anonymous && name == "" && inner == nil:
				names = append(names, "X", "Y")
			case f.Anonymous && name == "":
				names = append(names, keys(inner)...)
			case name == "" || name == "-":
			case inner == nil:
				names = append(names, name)
			default:
				names, queue = append(names, name+":"+inner.String()), append(queue, inner)
			}
		}
		return names
	}
	for ; len(queue) > 0; queue = queue[1:] {
		if of := queue[0]; !listed[of] {
			listed[of] = true
			line := fmt.Sprintf("%-16s", of)
			for _, name := range keys(of) {
				if len(line)+len(name) >= 120 {
					fmt.Fprintln(text, line)
					line = strings.Repeat(" ", 16)
				}
				line += " " + name
			}
			fmt.Fprintln(text, line)
		}
	}
	if *rewrite {
		if err := os.WriteFile(path, text.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if documented, err := os.ReadFile(path); err != nil || !bytes.Equal(documented, text.Bytes()) {
		t.Errorf("the stored form has changed; if that is meant, run make traces (%v):\n%s", err, text)
	}
}

// difference returns the first field in which two states differ, leaving out those that pass.
func difference(a, b reflect.Value) string {
	switch a.Kind() {
	case reflect.Pointer:
		return difference(a.Elem(), b.Elem())
	case reflect.Struct:
		for f := range a.Type().Fields() {
			if passing[fieldName(a.Type(), f)] == "" {
				if where := difference(a.FieldByIndex(f.Index), b.FieldByIndex(f.Index)); where != "" {
					return "." + f.Name + where
				}
			}
		}
	case reflect.Slice, reflect.Array, reflect.Map:
		if a.Len() != b.Len() {
			return fmt.Sprintf(" has %d, and not %d", b.Len(), a.Len())
		}
		for key, value := range a.Seq2() {
			var other reflect.Value
			if a.Kind() == reflect.Map {
				other = b.MapIndex(key)
			} else {
				other = b.Index(int(key.Int()))
			}
			if where := difference(value, other); where != "" {
				return fmt.Sprintf("[%v]%s", key, where)
			}
		}
	default:
		if !a.Equal(b) {
			return fmt.Sprintf(" is %v, and not %v", b, a)
		}
	}
	return ""
}

// lone is a room of one.
type lone struct{}

var founder = room.Member{ID: 1, Name: "Ada", Pass: room.Pass{1}, Key: 7}

func (lone) Roster() room.Roster                     { return room.Roster{Members: []room.Member{founder}} }
func (lone) Broadcast(room.Kind, room.Epoch, []byte) {}
func (lone) SendStatus(room.Epoch, []byte)           {}

func loneWorld(tb testing.TB, seed uint64) *World {
	return New(Config{
		Catalogue: cat, Room: lone{}, Log: slog.New(failOnError{TB: tb}),
		Dice: rand.NewPCG(seed, 0), GUIDs: rand.NewChaCha8([32]byte{byte(seed)}),
	})
}

// goOn returns the game that a player gets who quits now, and continues.
func goOn(tb testing.TB, w *World) *World {
	tb.Helper()
	run, _ := w.Save()
	record, _ := w.Record()
	next := loneWorld(tb, 0)
	if err := next.Reopen(founder, record, run, 0, false); err != nil {
		tb.Fatal(err)
	}
	return next
}

var wholeRuns = flag.Int("whole-runs", 2, "how many runs to stop and go on with")

// One game is never stopped. Its twin is saved and loaded at random ticks, and both get the same intents.
func TestGoingOnIsTheSameAsNeverHavingStopped(t *testing.T) {
	for seed := range uint64(*wholeRuns) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			dice, game, bots := rand.New(rand.NewPCG(seed, 1)), loneWorld(t, seed), map[play.Instance]*bot.Bot{}
			hero := play.NewHero("Ada", cat.Jobs[int(seed)%len(cat.Jobs)])
			run := play.Run{Seed: seed, Place: play.CampBefore(1), Rules: play.Rules{Difficulty: play.Gentle}}
			if err := game.Found(founder, hero, run, int(seed%2)); err != nil {
				t.Fatal(err)
			}
			var twin *World
			var view play.View
			same := func(when string) {
				if where := difference(reflect.ValueOf(game), reflect.ValueOf(twin)); where != "" {
					t.Fatalf("at %+v, tick %d, %s: %s", game.Ground.Place, game.Clock(), when, where)
				}
			}
			for stopIn := 0; !game.Tally.Won; stopIn-- {
				if game.Clock() > 2*60*60*tick.Second {
					t.Fatalf("the run is stuck at %+v", game.Ground.Place)
				}
				if stopIn == 0 {
					if twin != nil {
						same("having played on")
					}
					twin, stopIn = goOn(t, game), 1+dice.IntN(int(20*tick.Second))
					same("just loaded")
					resumeAlike(t, game, twin)
				}
				for _, who := range append(game.Bots(), game.Own()) {
					if bots[who] == nil {
						bots[who] = bot.New(bot.Style{})
					}
					if game.Clock()%bot.ThinkEvery == 0 {
						game.View(who, &view)
						if intent, ok := bots[who].Decide(&view); ok {
							game.Do(who, intent)
							twin.Do(who, intent)
						}
					}
				}
				for _, w := range []*World{game, twin} {
					w.Tick()
					w.TakeCues()
				}
			}
		})
	}
}

// resumeAlike ends the twin's wait. It gives both games the same names for things yet to be made, as those are a
// room's.
func resumeAlike(t *testing.T, game, twin *World) {
	game.Do(game.Own(), play.Intent{Verb: play.Pause, On: true})
	names := [32]byte{1, byte(game.Clock()), byte(game.Clock() >> 8), byte(game.Clock() >> 16)}
	for _, w := range []*World{game, twin} {
		if err := w.become(founder.ID); err != nil {
			t.Fatal(err)
		}
		w.SetAuto(true)
		w.GUIDs.(*rand.ChaCha8).Seed(names)
		w.Do(w.Own(), play.Intent{Verb: play.Pause})
	}
}

// inAFight returns a game in which a blow is on its way.
func inAFight(tb testing.TB, depth, companions int) *World {
	tb.Helper()
	w := loneWorld(tb, 3)
	run := play.Run{Seed: 3, Place: play.Place{Depth: depth}}
	if err := w.Found(founder, play.NewHero("Ada", cat.Jobs[0]), run, companions); err != nil {
		tb.Fatal(err)
	}
	var view play.View
	for player := bot.New(bot.Style{}); w.state.Attacks.Hazards() == (floor.Mask{}); w.Tick() {
		w.View(w.Own(), &view)
		if intent, ok := player.Decide(&view); ok {
			w.Do(w.Own(), intent)
		}
	}
	return w
}

func TestASavedRunWaitsForAKeyWhichThenCounts(t *testing.T) {
	left := inAFight(t, 2, 1)
	w := goOn(t, left)
	for range 10 * tick.Second {
		w.Tick()
	}
	w.Do(w.Own(), play.Intent{Verb: play.Browse})
	if w.Clock() != left.Clock() || !w.Ground.Waits {
		t.Fatalf("%d ticks passed before a key", w.Clock()-left.Clock())
	}
	w.Do(w.Own(), play.Intent{Verb: play.Walk, Dir: floor.North})
	var view play.View
	w.View(w.Own(), &view)
	if view.Paused || view.Waits || view.Me.Doing != play.Walk && view.Me.Facing != floor.North {
		t.Fatalf("after a key it is paused %v, and doing %v", view.Paused, view.Me.Doing)
	}
}

func TestASavedRunTakesOnAnotherBalance(t *testing.T) {
	left := inAFight(t, 2, 0)
	foe, own := left.Enemies[0], left.crew.Own()
	foe.Facts.Health, own.Status.Health = foe.Facts.MaxHealth/2, 10
	run, _ := left.Save()
	// The build that saved it had everything twice as strong.
	var whole stored
	if err := json.Unmarshal(run.State, &whole); err != nil {
		t.Fatal(err)
	}
	for id, y := range whole.Yardsticks {
		whole.Yardsticks[id] = state.Yardstick{Health: 2 * y.Health, Power: 2 * y.Power}
	}
	whole.Heroes[0].Status.Health *= 2
	for _, e := range whole.Enemies {
		e.Facts.Health, e.Facts.MaxHealth, e.Facts.Power = 2*e.Facts.Health, 2*e.Facts.MaxHealth, 2*e.Facts.Power
	}
	run.State, _ = json.Marshal(whole)
	w := loneWorld(t, 0)
	if err := w.Reopen(founder, own.Record(), run, 0, false); err != nil {
		t.Fatal(err)
	}
	if where := difference(reflect.ValueOf(left), reflect.ValueOf(w)); where != "" {
		t.Error(where)
	}
}

func FuzzReopen(f *testing.F) {
	left := inAFight(f, 3, 1)
	run, _ := left.Save()
	record, _ := left.Record()
	f.Add([]byte(run.State))
	f.Add(bytes.Replace(run.State, []byte(`"species":`), []byte(`"species":99`), 1))
	f.Fuzz(func(t *testing.T, data []byte) {
		w := loneWorld(t, 0)
		w.Log = slog.New(slog.DiscardHandler)
		if w.Reopen(founder, record, play.SavedRun{State: data}, 0, false) == nil {
			w.Do(w.Own(), play.Intent{Verb: play.Explore})
			for range tick.Second {
				w.Tick()
			}
			if _, ok := w.Save(); !ok {
				t.Fatal("it opened with no hero")
			}
		}
	})
}
