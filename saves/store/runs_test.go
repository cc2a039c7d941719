package store_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/input"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/peer"
	"lanternfall/game/play"
	"lanternfall/saves"
	"lanternfall/saves/store"
	"lanternfall/saves/store/storetest"
)

func must(tb testing.TB, errs ...error) {
	tb.Helper()
	if err := errors.Join(errs...); err != nil {
		tb.Fatal(err)
	}
}

func newHero(tb testing.TB) (store.Store, *store.Slot) {
	s := store.Open(tb.TempDir())
	slot := s.Adopt(play.NewHero("Ada", packtest.BuiltIn().Catalogue.Jobs[0]))
	tb.Cleanup(slot.Release)
	return s, slot
}

func onlyRun(tb testing.TB, s store.Store) store.Run {
	tb.Helper()
	runs, err := s.Runs()
	if err != nil || len(runs) != 1 {
		tb.Fatalf("there are %d runs: %v", len(runs), err)
	}
	return runs[0]
}

// openOld goes on with the run in a copy of a released version's data directory, after its hero has been saved again.
func openOld(t *testing.T, name string) (*peer.Peer, *play.View) {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", name))))
	s := store.Open(dir)
	before := onlyRun(t, s)
	slot := s.ClaimLast(func(play.Record) bool { return true })
	t.Cleanup(slot.Release)
	must(t, slot.Write())
	run := onlyRun(t, s)
	if !run.Own || !run.Is(before) || !bytes.Equal(run.State, before.State) {
		t.Fatal("saving the hero has changed its run")
	}
	game, view := storetest.Open(t, slot, input.Open{Saved: &run.SavedRun}), new(play.View)
	game.View(view)
	got, was := game.Hero(), slot.Hero
	if !was.New && (got.XP != was.XP || got.Gold != was.Gold || !slices.Equal(got.Items, was.Items)) {
		t.Errorf("the hero is %+v, and was %+v", got, was)
	}
	return game, view
}

// The files are never written again: every later version must read them.
func TestRunsOfFormats1And2Open(t *testing.T) {
	_, v := openOld(t, "format1")
	if v.Seed != 1<<63+5 || v.Depth != 2 || v.Tally.Wipes != 1 || v.Pace != play.Calm || v.Difficulty != play.Harsh {
		t.Errorf("format 1: seed %d, floor %d, %+v, %+v", v.Seed, v.Depth, v.Tally, v.Rules)
	}
	_, v = openOld(t, "format1-deep")
	if v.Depth != 14 || v.Tally.Feats != (play.Feats{Time: 9000, Kills: 80, Falls: 2, From: 1, Deepest: 14}) {
		t.Errorf("format 1, deep: floor %d, %+v", v.Depth, v.Tally)
	}
	game, v := openOld(t, "format2")
	if v.Seed != 20270131 || v.Depth != 5 || v.Vows != content.SetOf(2, 3) || v.Path != (play.Path{1: 4, 4: 10}) ||
		v.Lantern.Fuel != 65 || game.World().Relics() != content.DraftOf(1, 4, 10, 27) {
		t.Errorf("format 2: seed %d, floor %d, %+v, %v, %+v", v.Seed, v.Depth, v.Rules, v.Path, v.Lantern)
	}
	if !slices.ContainsFunc(game.TakeCues(), func(c play.Cue) bool {
		return c.Kind == play.RelicsRecast && c.Name == "Tinder thumb, Pocket bellows, Horseshoe, Lamp chain"
	}) {
		t.Error("its player is not told what the relics have become")
	}
}

func TestARunOfFormat3Opens(t *testing.T) {
	game, v := openOld(t, "format3")
	if v.Seed != 30 || v.Depth != 1 || !v.Waits || v.Tally.Time == 0 || game.Hero().Name != "Ada" {
		t.Errorf("seed %d, floor %d, %+v", v.Seed, v.Depth, v.Tally)
	}
}

// releasedSave is as much of a save of format 1 or 2 as the test compares.
type releasedSave struct {
	Run struct {
		Seed  uint64 `json:",string"`
		Floor int
	}
	Bookmark *struct {
		Terrain           []byte
		Fixtures, Enemies []struct{ Tile int }
		Items             []struct{ GUID play.GUID }
		Arena             struct{ Act play.Act }
		Tile, Health      int
	}
}

// Builds of those commits wrote the files, as a bot played. The first kept no more of a floor than its number.
func TestRunsThatReleasedBuildsLeftInMidFloorAndInAnArenaOpenWhole(t *testing.T) {
	for _, name := range []string{"da0791b-floor", "da0791b-arena", "054e96f-floor", "054e96f-arena"} {
		t.Run(name, func(t *testing.T) {
			var old releasedSave
			files, _ := filepath.Glob(filepath.Join("testdata", name, "heroes", "*", "*.json"))
			data, err := os.ReadFile(files[0])
			must(t, err, json.Unmarshal(data, &old))
			game, v := openOld(t, name)
			if v.Seed != old.Run.Seed || v.Place != (play.Place{Depth: old.Run.Floor}) || !v.Waits {
				t.Fatalf("it is at %+v of seed %d", v.Place, v.Seed)
			}
			left, w := old.Bookmark, game.World()
			if (left != nil) != strings.HasPrefix(name, "054e96f") {
				t.Fatal("the test data is not what its name says")
			} else if left == nil {
				return
			}
			tile := func(p floor.Point) int { return p.Y*floor.Width + p.X }
			if tile(v.Me.Pos) != left.Tile || v.Me.Health != left.Health || v.Arena.Act != left.Arena.Act ||
				len(w.Enemies) != len(left.Enemies) || len(w.Ground.Fixtures) != len(left.Fixtures) {
				t.Fatalf("the hero is %+v, in %+v, among %d enemies", v.Me.Hero, v.Arena, len(w.Enemies))
			}
			for i, e := range w.Enemies {
				if tile(e.Pos) != left.Enemies[i].Tile || e.Facts.Health == 0 {
					t.Errorf("an enemy is %+v", e.Facts)
				}
			}
			for n, was := range left.Terrain {
				if w.Ground.Terrain[n] != floor.Tile(was) {
					t.Fatalf("tile %d has changed", n)
				}
			}
			for _, it := range left.Items {
				if w.Ground.Store.Copies(it.GUID) != 1 {
					t.Errorf("item %s is gone", it.GUID)
				}
			}
		})
	}
}

func TestAnOldRunThatIsDroppedStaysDropped(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/format2")))
	s := store.Open(dir)
	must(t, s.Drop(onlyRun(t, s)))
	runs, err := s.Runs()
	if heroes, _ := s.Heroes(); err != nil || len(runs) != 0 || len(heroes) != 1 {
		t.Fatalf("%d runs and %d heroes are left: %v", len(runs), len(heroes), err)
	}
}

func savesOfRuns(s store.Store) []string {
	files, _ := filepath.Glob(s.Path("runs", "*", "*.json"))
	return files
}

func TestADamagedRunCostsItsLastSaveAndIsNamed(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"emptied": func([]byte) []byte { return nil },
		"cut":     func(data []byte) []byte { return data[:len(data)/2] },
		"changed": func(data []byte) []byte { return bytes.Replace(data, []byte(`"gold":0`), []byte(`"gold":9`), 1) },
	} {
		s, slot := newHero(t)
		run := storetest.Plant(t, slot, play.Run{Seed: 1, Place: play.Place{Depth: 5}})
		run.Place.Depth++
		must(t, slot.WriteRun(&run))
		spoil := func(path string) {
			data, err := os.ReadFile(path)
			must(t, err, os.WriteFile(path, damage(data), 0o600))
		}
		files := savesOfRuns(s)
		spoil(files[1])
		if got := onlyRun(t, s); got.Place.Depth != 5 || !strings.Contains(got.Warning, files[1]) {
			t.Errorf("%s: it is at %+v, with the warning %q", name, got.Place, got.Warning)
		}
		spoil(files[0])
		runs, err := s.Runs()
		if len(runs) != 0 || err == nil || !strings.Contains(err.Error(), files[1]) {
			t.Errorf("%s twice: %d runs, %v", name, len(runs), err)
		}
		if heroes, err := s.Heroes(); len(heroes) != 1 || err != nil || heroes[0].Warning != "" {
			t.Errorf("%s twice: the heroes are %+v, %v", name, heroes, err)
		}
	}
}

func TestARunOfANewerVersionIsNotPassedOver(t *testing.T) {
	s, slot := newHero(t)
	run := storetest.Plant(t, slot, play.Run{Seed: 1, Place: play.Place{Depth: 5}})
	must(t, slot.WriteRun(&run))
	must(t, os.WriteFile(savesOfRuns(s)[1], []byte(`{"format": 99, "state": 7}`), 0o600))
	if runs, err := s.Runs(); len(runs) != 0 || !errors.Is(err, saves.ErrNewer) {
		t.Fatalf("%d runs, %v", len(runs), err)
	}
}

// BenchmarkSave has the two halves of saving a deep floor with four heroes. Only the copy holds the game's lock.
func BenchmarkSave(b *testing.B) {
	_, slot := newHero(b)
	game := storetest.Open(b, slot, input.Open{Run: play.Run{Seed: 1, Place: play.Place{Depth: 14}}, Bots: 3})
	var run store.Run
	b.Run("copy", func(b *testing.B) {
		for b.Loop() {
			run.SavedRun, _ = game.SavedRun()
			slot.Hero = game.Hero()
		}
		b.ReportMetric(float64(len(run.State)), "B/run")
	})
	b.Run("write", func(b *testing.B) {
		run.SavedRun, _ = game.SavedRun()
		for b.Loop() {
			must(b, slot.WriteRun(&run), slot.Write())
		}
	})
}
