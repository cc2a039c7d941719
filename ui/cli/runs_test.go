//go:build unix

package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lanternfall/game/pack/packtest"
	"lanternfall/game/play"
	"lanternfall/saves"
	"lanternfall/saves/store"
	"lanternfall/saves/store/storetest"
	"lanternfall/ui/internal/ptytest"
)

// withRuns returns a machine on which Ada has that many runs on floor 5, of seeds from 1.
func withRuns(t *testing.T, count int) machine {
	m := newMachine(t)
	slot := store.Open(m.dir).Adopt(play.NewHero("Ada", packtest.BuiltIn().Catalogue.Jobs[0]))
	defer slot.Release()
	for seed := range uint64(count) {
		storetest.Plant(t, slot, play.Run{Seed: seed + 1, Place: play.Place{Depth: 5}})
	}
	return m
}

// runOf returns the oldest that has a seed, or none.
func (m machine) runOf(seed uint64) play.SavedRun {
	m.Helper()
	runs, err := store.Open(m.dir).Runs()
	if err != nil {
		m.Fatal(err)
	}
	slices.Reverse(runs)
	if i := slices.IndexFunc(runs, func(r store.Run) bool { return r.Seed == seed }); i >= 0 {
		return runs[i].SavedRun
	}
	return play.SavedRun{}
}

// leavesTheRunAlone starts a game beside a deep run, and quits as soon as it has begun.
func leavesTheRunAlone(t *testing.T, start func(machine) *ptytest.Terminal) {
	t.Parallel()
	m := withRuns(t, 1)
	before := m.runOf(1)
	game := start(m)
	game.Type("\x03")
	if status, after := game.Wait(), m.runOf(1); status != 0 || !reflect.DeepEqual(after, before) {
		t.Fatalf("status %d. The run was\n%s\nand is\n%s", status, before.State, after.State)
	}
}

// inAGame is on the screen once a game has begun.
const inAGame = `Esc menu|Catch up with this floor`

func TestNoFlagTouchesAWaitingRun(t *testing.T) {
	_, friend := newMachine(t).host("--name", "Bo")
	code := saves.EncodeHero(play.NewHero("Cy", packtest.BuiltIn().Catalogue.Jobs[1]))
	const listen = " --listen 127.0.0.1:0"
	ways := []string{
		"--solo", "--run 1", "--daily", "--seed 5", "--seed 1 --name Cy", "--name Ada", "--hero Ada", "--new",
		"--job cutpurse", "--load " + strings.Join(strings.Fields(code), ""), "--join " + friend,
		"--mode studio --look ascii", "--mode hide --bots 2", "--mode draw --host" + listen,
		"--host --ssh --open --no-announce" + listen, "--host --daily" + listen, "--autoplay --seed 5",
		"--solo --pack " + filepath.Join("..", "..", "assets", "starter"),
	}
	flags, _, _ := strings.Cut(newMachine(t).output("--help"), "Paint games\n")
	for _, flag := range regexp.MustCompile(`(?m)^  (--[a-z-]+)`).FindAllStringSubmatch(flags, -1) {
		if !slices.Contains(strings.Fields(strings.Join(ways, " ")), flag[1]) {
			t.Errorf("no way to start has %s", flag[1])
		}
	}
	for _, way := range ways {
		t.Run(strings.Fields(way)[0], func(t *testing.T) {
			leavesTheRunAlone(t, func(m machine) *ptytest.Terminal {
				game := m.play(strings.Fields(way)...)
				game.Expect(inAGame)
				return game
			})
		})
	}
}

func TestNoEntryOfTheTitleTouchesAWaitingRun(t *testing.T) {
	// Each is what to click, and then what shows. A room is joined in the test of the flags.
	for _, clicks := range [][]string{
		{"Continue", inAGame}, {"More", "Runs", "Ada, floor 5", "Go on alone", inAGame},
		{"More", "Runs", "Ada, floor 5", "Host it", "Open the room", inAGame},
		{"New run", "New hero", "Enter take this one", "Enter begin", inAGame},
		{"New run", "Ada, level 1 Warden  ", inAGame},
		{"With friends", "Host a room", "Open the room", inAGame},
		{"With friends", "Host a room", "Run ", "Open the room", inAGame},
		{"With friends", "Join a room", "cannot look for rooms"},
		{"With friends", "Host the daily run", "Open the room", inAGame},
		{"Paint games", "Hide-and-seek  ", inAGame}, {"Paint games", "Draw it  ", "Open the room", inAGame},
		{"Paint games", "Doll studio", inAGame}, {"More", "Daily run", inAGame},
		{"More", "Jukebox", "Esc"}, {"More", "Load a code", "code"}, {"More", "Settings", "Look"},
	} {
		t.Run(clicks[0], func(t *testing.T) {
			leavesTheRunAlone(t, func(m machine) *ptytest.Terminal {
				game := m.play("--listen", "127.0.0.1:0")
				for _, label := range clicks[:len(clicks)-1] {
					click(game, label)
				}
				game.Expect(clicks[len(clicks)-1])
				return game
			})
		})
	}
}

func TestRunsAreListedAndChosenByNumber(t *testing.T) {
	t.Parallel()
	if got := strings.Join(strings.Fields(newMachine(t).output("runs", "--json")), ""); got != `{"runs":[]}` {
		t.Errorf("with none it prints %s", got)
	}
	m := withRuns(t, 2)
	type shown struct {
		Hero, Seed string
		Floor      int
	}
	var list struct{ Runs []shown }
	err := json.Unmarshal([]byte(m.output("runs", "--json")), &list)
	if err != nil || !slices.Equal(list.Runs, []shown{{"Ada", "2", 5}, {"Ada", "1", 5}}) {
		t.Fatalf("%+v, %v", list, err)
	}
	first, second := m.runOf(1), m.runOf(2)
	m.output("--run", "2", "--headless", "--for", "500ms")
	if reflect.DeepEqual(m.runOf(1), first) || !reflect.DeepEqual(m.runOf(2), second) {
		t.Error("it did not play just the run of seed 1")
	}
	if _, problem, _ := m.run("", "--run", "3", "--headless"); !strings.Contains(problem, "there is no run 3") {
		t.Errorf("a wrong number gives %q", problem)
	}
	files, _ := filepath.Glob(filepath.Join(m.dir, "runs", "*", "*.json"))
	for _, file := range files {
		if err := os.WriteFile(file, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	out, problem, status := m.run("", "--headless", "--for", "1ms")
	if status != 0 || !strings.Contains(out, "Ada is saved") || !strings.Contains(problem, files[len(files)-1]) {
		t.Errorf("with every run damaged: status %d, %s%s", status, out, problem)
	}
}

func TestAtTheLimitThePlayerChoosesWhichRunGoes(t *testing.T) {
	t.Parallel()
	m := withRuns(t, store.MostRuns)
	game := m.play("--seed", "77")
	game.Expect("Which run can go")
	game.Type("\r")
	click(game, "Yes, drop it")
	game.Expect(inAGame)
	game.Type("\x03")
	game.Wait()
	if oldest, next, added := m.runOf(1), m.runOf(2), m.runOf(77); oldest.State != nil || next.State == nil ||
		added.State == nil {
		t.Fatal("the new run has not taken the oldest one's place")
	}
}
