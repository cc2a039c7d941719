//go:build soak

package sim

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// sabotage replaces one piece of the source. Sign is a pattern of the failure that must follow.
type sabotage struct{ name, file, old, with, sign string }

const dungeonFolder = "game/internal/dungeon/"

// brokenRules are for the simulator's checks to catch.
var brokenRules = []sabotage{
	{
		"a message waits for its causes", "net/room/waiting.go",
		" && p.covers(e.After)", "", "refused a frame|digest check failed",
	},
	{
		"the host takes only enemies whose owner has left", dungeonFolder + "host/host.go",
		"!h.world.Owns(e) && !roster.Has(e.Facts.Owner)",
		"!h.world.Owns(e) && roster.Has(h.world.Self) && h.world.Clock%90 == 0", "both act for enemy",
	},
	{
		"what a hero sold elsewhere stays sold", dungeonFolder + "host/belongings.go",
		"place < 0 || place >= play.BagSize ||", "place >= play.BagSize || place >= 0 &&", "had parted with",
	},
	{
		"the deals that a hero missed are made again", dungeonFolder + "deal/deal.go",
		"missed.replay(&hero)", "", "never got|escaped",
	},
	{
		"a wipe takes only from those who were in it", dungeonFolder + "state/belongings.go",
		"!sharesFate(h)", "false", "is lost|came back with",
	},
	{
		"a new host finishes what the old one had not", dungeonFolder + "state/errands.go",
		"s.Errands = append(s.Errands, errand)", "if s.IsHost() { s.Errands = append(s.Errands, errand) }",
		"nothing happened",
	},
	{
		"what lies about is only in the last player's copy of a run", dungeonFolder + "state/stored.go",
		"if stored.Shared {", "if false {", "could be gained twice",
	},
	{
		"a result settles its hit", dungeonFolder + "state/steps_enemies.go",
		"return h.ID == e.Hit", "return h.ID == e.Hit && s.Owns(s.Enemy(e.Enemy))", "counted twice",
	},
}

const otherwise = "the game behaves otherwise"

// quietChanges keep the peers in step, so that only the test that they are listed under can notice.
var quietChanges = map[string][]sabotage{
	"TestGoldenTraces": {
		{
			"kill gold is doubled", dungeonFolder + "pilot/hearing.go",
			"scale.Of(e.Species.Gold)", "2*scale.Of(e.Species.Gold)", otherwise,
		},
		{
			"the damage cue is gone", dungeonFolder + "state/steps_enemies.go",
			"s.Cue(play.Cue{Kind: play.EnemyHurt", "_ = (play.Cue{Kind: play.EnemyHurt", otherwise,
		},
		{"fire spreads more readily", dungeonFolder + "host/elements.go", "= 7, 16", "= 8, 16", otherwise},
		{
			"a brazier lights less", dungeonFolder + "fixture/kinds.go",
			"flame(f, brazierRadius)", "flame(f, brazierRadius-1)", otherwise,
		},
		{
			"enemies flee farther", dungeonFolder + "owner/walking.go",
			"prey, fleeSteps,", "prey, fleeSteps+1,", otherwise,
		},
	},
	"TestALoneBotWinsItsShareOfWholeRuns": {{
		"blows on heroes are twice as hard", dungeonFolder + "pilot/touches.go",
		"Lessen(kind.Damage.Of(o.Power))", "Lessen(kind.Damage.Of(o.Power) * 2)", "it fared too badly",
	}},
	"TestFourPeersForTwoHours": {{
		"eight bytes are kept for each cue", dungeonFolder + "state/state.go",
		"func (s *State) Cue(c play.Cue) {",
		"var kept []int; func (s *State) Cue(c play.Cue) { kept = append(kept, 0);", "it grew",
	}},
}

// TestSabotagesCompile is quick enough for every change, so that none of them rots unseen.
func TestSabotagesCompile(t *testing.T) {
	all := slices.Clone(brokenRules)
	for _, changes := range quietChanges {
		all = append(all, changes...)
	}
	for _, s := range all {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			if out, err := s.run(t, "build", "lanternfall/"+path.Dir(s.file)); err != nil {
				t.Error(out)
			}
		})
	}
}

func TestSabotageIsCaughtByTheSimulator(t *testing.T) {
	for _, s := range brokenRules {
		t.Run(s.name, func(t *testing.T) {
			out, err := s.run(t, "run", "lanternfall", "sim", "--faults", "--minutes", "2", "--runs", "20")
			failure := regexp.MustCompile(`seed \d+ failed: .*(?:` + s.sign + `).*\n  replay: lanternfall sim`)
			caught := len(failure.FindAllString(out, -1))
			t.Logf("caught in %d of 20 seeds", caught)
			if err == nil || caught == 0 {
				t.Error(out)
			}
		})
	}
}

func TestSabotageIsCaughtByItsTest(t *testing.T) {
	for test, changes := range quietChanges {
		for _, s := range changes {
			t.Run(s.name, func(t *testing.T) {
				out, err := s.run(t, "test", "-tags", "soak", "-run", "^"+test+"$", ".")
				if err == nil || !regexp.MustCompile(s.sign).MatchString(out) {
					t.Errorf("%s did not say %q: %s", test, s.sign, out)
				}
			})
		}
	}
}

// run runs a go command on the sabotaged source. No file of the project's is changed.
func (s sabotage) run(t *testing.T, verb string, args ...string) (string, error) {
	t.Helper()
	original, _ := filepath.Abs(filepath.Join("../..", s.file))
	source, err := os.ReadFile(original)
	if n := strings.Count(string(source), s.old); n != 1 {
		t.Fatalf("%s has %q %d times, and not once: %v", s.file, s.old, n, err)
	}
	dir := t.TempDir()
	broken, overlay := filepath.Join(dir, "broken.go"), filepath.Join(dir, "overlay.json")
	replace, _ := json.Marshal(map[string]map[string]string{"Replace": {original: broken}})
	source = []byte(strings.Replace(string(source), s.old, s.with, 1))
	if err := errors.Join(os.WriteFile(broken, source, 0o600), os.WriteFile(overlay, replace, 0o600)); err != nil {
		t.Fatal(err)
	}
	args = append([]string{verb, "-overlay", overlay}, args...)
	out, err := exec.CommandContext(t.Context(), "go", args...).CombinedOutput()
	return string(out), err
}
